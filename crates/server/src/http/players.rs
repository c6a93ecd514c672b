//! A player's own data.

use std::sync::Arc;

use axum::extract::State;
use axum::response::NoContent;
use axum::{Extension, Json};
use decant_game::api::{Campaign, Code, Export, Friends, ProfileChange, ProfileView};
use decant_game::profile::Profile;
use decant_node::access;
use decant_node::guard::{Act, Visitor};
use decant_progress::accounts::Account;
use decant_progress::{Error, archive, campaign, friends, library, players, replays};
use decant_protocol::{Cause, ErrorCode, RaceId};
use futures::{StreamExt, stream};

use super::api::{Answer, Body, ById, Caller, Here, Holder, Path, Records, Refused};
use super::openapi::Like;
use super::replays::send_with_replays;

pub(super) async fn profile(State(cx): Records, Caller(account): Caller) -> Answer<ProfileView> {
    let profile = cx.records.profile(&account.player.id).await?;
    Ok(Json(players::view(&cx, &profile, account.player).await?))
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
        let choose = |profile: &mut Profile| {
            change.cosmetics.iter().try_for_each(|id| Ok(profile.choose(id)?))
        };
        node.progress.records.change_profile(&id, choose).await?;
    }
    if let Some(name) = name {
        let rename = |account: &mut Account| {
            require_unlocked(account)?;
            account.player.name.clone_from(&name);
            Ok(())
        };
        account = node.progress.records.change_account(&id, rename).await?;
        library::people::rename(&node.progress, &id).await?;
        // The name has changed, whether or not their room can be told.
        let _ = node.show_name(&account.player).await;
    }
    profile(State(node.progress.clone()), Caller(account)).await
}

fn require_unlocked(account: &Account) -> Result<(), Error> {
    if account.name_locked {
        let why = "the server's operator has locked your name";
        return Err(Error::refused(ErrorCode::NameRefused, why).because(Cause::NameLocked));
    }
    Ok(())
}

pub(super) async fn delete(
    State(node): Here,
    Holder(account): Holder,
) -> Result<NoContent, Refused> {
    node.delete_player(&account.player.id).await?;
    Ok(NoContent)
}

/// The replays are sent as they are read. If the store or the archive then fails, the connection breaks.
pub(super) async fn export(
    State(cx): Records,
    Holder(account): Holder,
) -> Result<Like<Json<Export>>, Refused> {
    archive::require(&cx).await?;
    let turn = cx.bulk.read(account.player.id.as_str()).await;
    let caller = Arc::new((account.player.clone(), cx.records.profile(&account.player.id).await?));
    let export = players::export(&cx, account).await?;
    let races = stream::iter(players::races(&cx, &caller.0.id, &caller.1).await?);
    drop(turn);
    let reader = cx.clone();
    let open = move |race: RaceId| {
        let (cx, caller) = (reader.clone(), caller.clone());
        async move { replays::open_own(&cx, &race, &caller).await.transpose() }
    };
    send_with_replays(cx, &export, races.filter_map(open))
}

pub(super) async fn campaign(State(cx): Records, Caller(account): Caller) -> Answer<Campaign> {
    let own = campaign::levels(&cx).await?;
    Ok(Json(cx.records.profile(&account.player.id).await?.campaign(own.as_deref())))
}

pub(super) async fn list_friends(State(cx): Records, Caller(account): Caller) -> Answer<Friends> {
    // Like an export, it reads every friend's profile.
    let _turn = cx.bulk.read(account.player.id.as_str()).await;
    Ok(Json(friends::list(&cx, &cx.records.profile(&account.player.id).await?).await?))
}

pub(super) async fn friend_code(State(cx): Records, caller: Caller) -> Answer<Friends> {
    friends::make_code(&cx, &caller.0.player.id).await?;
    list_friends(State(cx), caller).await
}

pub(super) async fn add_friend(
    State(cx): Records,
    Extension(visitor): Extension<Visitor>,
    caller: Caller,
    Body(body): Body<Code>,
) -> Answer<Friends> {
    visitor.allow(Act::TryCode, Some(&caller.0.player.id))?;
    friends::add(&cx, &caller.0.player.id, &body.code).await?;
    list_friends(State(cx), caller).await
}

pub(super) async fn remove_friend(
    State(cx): Records,
    caller: Caller,
    Path(ById { id }): Path<ById>,
) -> Answer<Friends> {
    friends::remove(&cx, &caller.0.player.id, &id.as_str().into()).await?;
    list_friends(State(cx), caller).await
}
