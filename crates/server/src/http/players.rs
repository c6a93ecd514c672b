//! A player's own data.

use axum::extract::State;
use axum::http::StatusCode;
use axum::{Extension, Json};
use decant_game::api::{
    Campaign, Code, Credentials, Export, Friends, ProfileChange, ProfileView, Transfer,
};
use decant_game::profile::Profile;
use decant_protocol::{ErrorCode, PlayerId, Refusal};

use super::api::{Answer, Body, Caller, Here, Holder, Path, Refused};
use crate::data::account::Account;
use crate::guard::{Act, Guess, Visitor};
use crate::progress::{access, deletion, friends, players, transfers};

pub(super) async fn profile(State(node): Here, Caller(account): Caller) -> Answer<ProfileView> {
    let profile = node.data.profile(&account.player.id).await?;
    Ok(Json(players::view(&node, &profile, account.player)))
}

pub(super) async fn change(
    State(node): Here,
    Caller(mut account): Caller,
    Body(change): Body<ProfileChange>,
) -> Answer<ProfileView> {
    let id = account.player.id.clone();
    let name = change.name.filter(|name| *name != account.player.name);
    let name = name.map(|name| access::choose_name(&node, &name)).transpose()?;
    if name.is_some() {
        require_unlocked(&account)?;
    }
    if !change.cosmetics.is_empty() {
        let choose =
            |profile: &mut Profile| change.cosmetics.iter().try_for_each(|id| profile.choose(id));
        node.data.change_profile(&id, choose).await?;
    }
    if let Some(name) = name {
        let rename = |account: &mut Account| {
            require_unlocked(account)?;
            account.player.name.clone_from(&name);
            Ok(())
        };
        account = node.data.change_account(&id, rename).await?;
        // The name has changed, whether or not their room can be told.
        let _ = node.show_name(&account.player).await;
    }
    profile(State(node), Caller(account)).await
}

fn require_unlocked(account: &Account) -> Result<(), Refusal> {
    if account.name_locked {
        let why = "the server's operator has locked your name";
        return Err(Refusal::new(ErrorCode::NameRefused, why));
    }
    Ok(())
}

pub(super) async fn delete(
    State(node): Here,
    Holder(account): Holder,
) -> Result<StatusCode, Refused> {
    deletion::delete(&node, &account.player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn export(State(node): Here, Holder(account): Holder) -> Answer<Export> {
    let _turn = node.caches.bulk.read(account.player.id.as_str()).await;
    Ok(Json(players::export(&node, account).await?))
}

pub(super) async fn campaign(State(node): Here, Caller(account): Caller) -> Answer<Campaign> {
    Ok(Json(node.data.profile(&account.player.id).await?.campaign()))
}

pub(super) async fn list_friends(State(node): Here, Caller(account): Caller) -> Answer<Friends> {
    // Like an export, it reads every friend's profile.
    let _turn = node.caches.bulk.read(account.player.id.as_str()).await;
    Ok(Json(friends::list(&node, &node.data.profile(&account.player.id).await?).await?))
}

pub(super) async fn friend_code(State(node): Here, caller: Caller) -> Answer<Friends> {
    friends::make_code(&node, &caller.0.player.id).await?;
    list_friends(State(node), caller).await
}

pub(super) async fn add_friend(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    caller: Caller,
    Body(body): Body<Code>,
) -> Answer<Friends> {
    visitor.allow(Act::TryCode, Some(&caller.0.player.id))?;
    friends::add(&node, &caller.0.player.id, &body.code).await?;
    list_friends(State(node), caller).await
}

pub(super) async fn remove_friend(
    State(node): Here,
    caller: Caller,
    Path(friend): Path<PlayerId>,
) -> Answer<Friends> {
    friends::remove(&node, &caller.0.player.id, &friend).await?;
    list_friends(State(node), caller).await
}

pub(super) async fn offer_transfer(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Caller(account): Caller,
) -> Answer<Transfer> {
    visitor.allow(Act::TryCode, Some(&account.player.id))?;
    Ok(Json(transfers::offer(&node, &account.player.id).await?))
}

pub(super) async fn claim_transfer(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Body(body): Body<Code>,
) -> Answer<Credentials> {
    let turn = visitor.turn(Guess::TransferCode).await?;
    let claimed = transfers::claim(&node, &body.code).await;
    turn.judged(claimed.is_ok());
    Ok(Json(claimed?))
}
