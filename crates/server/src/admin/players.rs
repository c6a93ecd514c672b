//! Finding, renaming and banning players.

use std::sync::Arc;

use decant_game::api::News;
use decant_game::likeness::{Likeness, Pattern};
use decant_game::name;
use decant_game::replay::ghost_owner;
use decant_node::Node;
use decant_node::access;
use decant_node::sign_in::subject;
use decant_progress::accounts::Account;
use decant_progress::bans::{self, Ban};
use decant_progress::whereabouts::Whereabouts;
use decant_progress::{Error, Progress, Result, events, groups, inbox, library, players, sign_in};
use decant_protocol::{ErrorCode, Player, PlayerId};

use super::bodies::{
    BanPlayer, BanView, Filter, Listing, PlayerPage, PlayerView, Rename, WhichDevices, WhichPlayer,
};
use super::cluster::one_line;

pub async fn list(node: &Node, filter: Filter) -> Result<Listing<PlayerView>> {
    let cx = &node.progress;
    let (search, limit) = (filter.search.as_deref().map(str::trim), filter.limit());
    let pattern = search.map(Pattern::within);
    let wanted = |account: &Account| {
        (account.banned || !filter.banned)
            && pattern.as_ref().is_none_or(|text| Likeness::of(&account.player.name).matches(text))
    };
    let by_id = match (&filter.sub, search) {
        (Some(sub), _) => sign_in::find(cx, &subject(node, sub)?).await?,
        (None, Some(typed)) => look_up(node, typed).await?,
        (None, None) => None,
    };
    let accounts = match by_id {
        None if filter.sub.is_some() => vec![],
        Some(account) => Vec::from_iter((account.banned || !filter.banned).then_some(account)),
        None => cx.records.find(filter.after.as_deref(), limit + 1, wanted).await?,
    };
    let mut listing =
        Listing::new(views(cx, accounts).await?, limit, |view| view.player.id.to_string());
    listing.items.sort_by_cached_key(|view| view.player.name.to_lowercase());
    Ok(listing)
}

/// The list of refused names doesn't bind the operator.
pub async fn rename(node: Arc<Node>, wish: Rename) -> Result<PlayerView> {
    let id = find(&node, &wish.player).await?;
    let name = match &wish.name {
        Some(name) => name::normalize(name)?,
        None => access::invent_name(&node),
    };
    let rename = |account: &mut Account| {
        account.player.name.clone_from(&name);
        account.name_locked = wish.lock;
        account.room_names.clear();
        Ok(())
    };
    let account = node.progress.records.change_account(&id, rename).await?;
    library::people::rename(&node.progress, &id).await?;
    node.impose_name(&account.player).await?;
    let news = News::Renamed { name, locked: wish.lock };
    inbox::deliver(&node.progress, &id, node.progress.clock.now(), None, news).await?;
    view(&node.progress, &id).await
}

pub async fn ban(node: Arc<Node>, wish: BanPlayer) -> Result<PlayerView> {
    let reason = wish.reason.map(|reason| one_line("a reason", &reason)).transpose()?;
    let id = find(&node, &wish.player).await?;
    bans::impose(&node.progress, &id, reason).await?;
    node.change_operator_state(|state| state.ban(&id, true)).await?;
    node.expel(&id).await?;
    view(&node.progress, &id).await
}

pub async fn unban(node: Arc<Node>, which: WhichPlayer) -> Result<PlayerView> {
    if let Ok(subject) = subject(&node, &which.player)
        && let Some(id) = sign_in::pardon(&node.progress, &subject).await?
    {
        let player = Player::builder().id(id).name(name::FORMER_PLAYER).build();
        let (sub, name_locked, created_ms, room, ban) = Default::default();
        return Ok(PlayerView { player, sub, name_locked, created_ms, room, ban });
    }
    let id = find(&node, &which.player).await?;
    bans::lift(&node.progress, &id).await?;
    node.change_operator_state(|state| state.ban(&id, false)).await?;
    view(&node.progress, &id).await
}

/// An id as someone copied it. A ghost's stands for its player's.
pub(super) fn stored_id(typed: &str) -> PlayerId {
    ghost_owner(&typed.trim().to_lowercase().as_str().into()).into()
}

pub async fn page(node: &Node, typed: &str) -> Result<PlayerPage> {
    let (cx, account) = (&node.progress, look_up(node, typed).await?.ok_or_else(not_found)?);
    let id = &account.player.id;
    Ok(PlayerPage {
        player: view(cx, id).await?,
        seen_ms: account.seen.0,
        profile: players::view(cx, &cx.records.profile(id).await?, account.player.clone()).await?,
        devices: account.device_views(None),
        groups: groups::memberships(cx, id).await?,
        events: events::of_player(cx, id).await?,
    })
}

pub async fn sign_out(node: Arc<Node>, which: WhichDevices) -> Result<PlayerView> {
    let account = look_up(&node, &which.player).await?.ok_or_else(not_found)?;
    let devices = match &which.device {
        Some(device) => vec![device.trim().into()],
        None => account.device_ids().collect(),
    };
    for device in devices {
        players::sign_out(&node.progress, &account.player.id, &device).await?;
    }
    view(&node.progress, &account.player.id).await
}

pub(super) async fn find(node: &Node, typed: &str) -> Result<PlayerId> {
    look_up(node, typed).await?.map(|account| account.player.id).ok_or_else(not_found)
}

/// By id, or else by `sub`.
async fn look_up(node: &Node, typed: &str) -> Result<Option<Account>> {
    match (node.progress.records.get(stored_id(typed).as_str()).await?, subject(node, typed)) {
        (None, Ok(subject)) => sign_in::find(&node.progress, &subject).await,
        (found, _) => Ok(found),
    }
}

fn not_found() -> Error {
    let why = "no player has that id: `decant admin players NAME` finds one by name";
    Error::refused(ErrorCode::PlayerNotFound, why)
}

async fn view(cx: &Progress, id: &PlayerId) -> Result<PlayerView> {
    let account = cx.records.get::<Account>(id.as_str()).await?;
    views(cx, Vec::from_iter(account)).await?.pop().ok_or_else(not_found)
}

async fn views(cx: &Progress, accounts: Vec<Account>) -> Result<Vec<PlayerView>> {
    /// Each call to the store must end within its deadline.
    const AT_ONCE: usize = 500;
    let mut views = Vec::new();
    for accounts in accounts.chunks(AT_ONCE) {
        let ids: Vec<_> = accounts.iter().map(|account| account.player.id.as_str()).collect();
        let places = cx.records.get_many::<Whereabouts>(&ids).await?;
        let bans = cx.records.get_many::<Ban>(&ids).await?;
        for ((account, place), ban) in accounts.iter().zip(places).zip(bans) {
            let ban = account.banned.then(|| ban.unwrap_or_default());
            views.push(PlayerView {
                player: account.player.clone(),
                sub: account.sub().map(String::from),
                name_locked: account.name_locked,
                created_ms: account.created.0,
                room: place.and_then(|place| place.room).map(|room| room.to_string()),
                ban: ban.map(|ban| BanView { since_ms: ban.since.0, reason: ban.reason }),
            });
        }
    }
    Ok(views)
}
