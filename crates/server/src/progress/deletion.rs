//! Deleting a player.

use std::sync::Arc;

use decant_game::name::FORMER_PLAYER;
use decant_game::profile::Profile;
use decant_game::room::ModeRules;
use decant_protocol::{PlayerId, RaceId, Refusal};

use super::bans::Ban;
use super::boards::Held;
use super::friends::{self, FriendCode};
use super::{replays, rows};
use crate::data::account::Account;
use crate::data::whereabouts::Whereabouts;
use crate::node::{Node, Parked};

/// The account is marked first, so that whoever is writing the player's data at this moment sees
/// that and takes it back. It goes last, so that after a failure its token works for another try.
pub async fn delete(node: &Arc<Node>, player: &PlayerId) -> Result<(), Refusal> {
    let (data, id) = (&node.data, player.as_str());
    // Only a newer version knows all that such a profile leads to.
    data.get_undamaged::<Profile>(id).await?;
    let mark = |account: &mut Option<Account>| {
        if let Some(account) = account {
            (account.deleted, account.player.name) = (true, FORMER_PLAYER.into());
            account.room_names.clear();
        }
        Ok(())
    };
    data.update(id, mark).await?;
    node.announce_deletion(player).await;
    node.expel(player).await?;

    let profile = data.get_undamaged::<Profile>(id).await?.unwrap_or_default();
    for friend in &profile.friends {
        friends::forget(node, friend, player).await?;
    }
    rows::remove_all(node, player).await?;
    for run in own_runs(&profile) {
        erase_run(node, run).await?;
    }
    if let Some(code) = &profile.friend_code {
        data.remove::<FriendCode>(code).await?;
    }
    data.remove::<Ban>(id).await?;
    data.remove::<Parked>(id).await?;
    data.remove::<Profile>(id).await?;
    data.remove::<Whereabouts>(id).await?;
    data.remove::<Account>(id).await
}

/// Deletes a game that was played alone.
pub(super) async fn erase_run(node: &Node, race: &RaceId) -> Result<(), Refusal> {
    node.data.remove::<Held>(race.as_str()).await?;
    replays::delete(node, race.as_str()).await
}

/// A race with others is theirs too, and stays without the name.
fn own_runs(profile: &Profile) -> Vec<&RaceId> {
    let is_solo = |kind| ModeRules::of(kind).is_some_and(|rules| rules.solo);
    let solo = profile.recent.iter().filter(|game| is_solo(game.kind)).map(|game| &game.replay);
    let bests = profile.challenges.values().filter_map(|progress| progress.best.as_ref());
    let levels = profile.levels.iter().map(|level| &level.replay);
    solo.chain(bests.map(|best| &best.replay)).chain(levels).collect()
}
