//! Players that a group's owner makes for pupils who have no accounts.

use decant_game::api::{Card, Role};
use decant_game::groups::Group;
use decant_protocol::{ErrorCode, PlayerId};

use crate::accounts::Account;
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::{groups, sign_in, transfers};

/// Makes a member of the group. `made_up` and `most` are as for joining it.
pub async fn make(
    cx: &Progress,
    group: &Group,
    owner: &Account,
    name: String,
    made_up: &str,
    most: usize,
) -> Result<Card> {
    let id = sign_in::make_player(cx, &name).await?;
    // The owner has given the server's password for them.
    let admit = |account: &mut Account| {
        account.admission.clone_from(&owner.admission);
        Ok(())
    };
    cx.records.change_account(&id, admit).await?;
    let code = transfers::card(cx, &group.id, &id, true).await?;
    groups::join(cx, &id, &group.code, made_up, most).await?;
    Ok(Card { id, name, code })
}

/// A card in place of a pupil's last. One who is no longer a member keeps the card that they have.
pub async fn new_card(cx: &Progress, group: &Group, player: PlayerId) -> Result<Card> {
    let account = cx.records.get::<Account>(player.as_str()).await?;
    let is_pupil =
        |account: &Account| account.is_active() && group.role_of(&player) == Some(Role::Member);
    let Some(account) = account.filter(is_pupil) else {
        return Err(Error::refused(ErrorCode::PlayerNotFound, "no pupil of the group has that id"));
    };
    let code = transfers::card(cx, &group.id, &player, false).await?;
    Ok(Card { id: player, name: account.player.name, code })
}
