//! Finding, renaming and banning players.

use std::sync::Arc;

use decant_game::api::News;
use decant_game::likeness::{Likeness, Pattern};
use decant_game::name;
use decant_game::replay::ghost_owner;
use decant_protocol::{ErrorCode, PlayerId, Refusal};

use super::bodies::{BanView, Banish, Filter, Listing, PlayerView, Rename, WhichPlayer};
use super::cluster::one_line;
use crate::data::account::Account;
use crate::data::whereabouts::Whereabouts;
use crate::node::Node;
use crate::progress::bans::{self, Ban};
use crate::progress::{access, inbox};

pub async fn list(node: &Node, filter: Filter) -> Result<Listing<PlayerView>, Refusal> {
    let (search, limit) = (filter.search.as_deref().map(str::trim), filter.limit());
    let pattern = search.map(Pattern::within);
    let wanted = |account: &Account| {
        (account.banned || !filter.banned)
            && pattern.as_ref().is_none_or(|text| Likeness::of(&account.player.name).matches(text))
    };
    let by_id = match search {
        Some(id) => node.data.get::<Account>(stored_id(id).as_str()).await?,
        None => None,
    };
    let accounts = match by_id {
        Some(account) => Vec::from_iter((account.banned || !filter.banned).then_some(account)),
        None => node.data.find(limit + 1, wanted).await?,
    };
    let mut listing = Listing::new(views(node, accounts).await?, limit);
    listing.items.sort_by_cached_key(|view| view.player.name.to_lowercase());
    Ok(listing)
}

/// The list of refused names doesn't bind the operator.
pub async fn rename(node: Arc<Node>, wish: Rename) -> Result<PlayerView, Refusal> {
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
    let account = node.data.change_account(&id, rename).await?;
    node.impose_name(&account.player).await?;
    let news = News::Renamed { name, locked: wish.lock };
    inbox::deliver(&node, &id, node.clock.now(), None, news).await?;
    view(&node, &id).await
}

pub async fn ban(node: Arc<Node>, wish: Banish) -> Result<PlayerView, Refusal> {
    let reason = wish.reason.map(|reason| one_line("a reason", &reason)).transpose()?;
    let id = find(&node, &wish.player).await?;
    bans::impose(&node, &id, reason).await?;
    view(&node, &id).await
}

pub async fn unban(node: Arc<Node>, which: WhichPlayer) -> Result<PlayerView, Refusal> {
    let id = find(&node, &which.player).await?;
    bans::lift(&node, &id).await?;
    view(&node, &id).await
}

/// An id as someone copied it. A ghost's stands for its player's.
pub(super) fn stored_id(typed: &str) -> PlayerId {
    ghost_owner(&typed.trim().to_lowercase().as_str().into()).into()
}

async fn find(node: &Node, typed: &str) -> Result<PlayerId, Refusal> {
    let account = node.data.get::<Account>(stored_id(typed).as_str()).await?;
    account.map(|account| account.player.id).ok_or_else(not_found)
}

fn not_found() -> Refusal {
    let why = "no player has that id: `decant admin players NAME` finds one by name";
    Refusal::new(ErrorCode::PlayerNotFound, why)
}

async fn view(node: &Node, id: &PlayerId) -> Result<PlayerView, Refusal> {
    let account = node.data.get::<Account>(id.as_str()).await?;
    views(node, Vec::from_iter(account)).await?.pop().ok_or_else(not_found)
}

async fn views(node: &Node, accounts: Vec<Account>) -> Result<Vec<PlayerView>, Refusal> {
    /// Each call to the store must end within its deadline.
    const AT_ONCE: usize = 500;
    let mut views = Vec::new();
    for accounts in accounts.chunks(AT_ONCE) {
        let ids: Vec<_> = accounts.iter().map(|account| account.player.id.as_str()).collect();
        let places = node.data.get_many::<Whereabouts>(&ids).await?;
        let bans = node.data.get_many::<Ban>(&ids).await?;
        for ((account, place), ban) in accounts.iter().zip(places).zip(bans) {
            let ban = account.banned.then(|| ban.unwrap_or_default());
            views.push(PlayerView {
                player: account.player.clone(),
                name_locked: account.name_locked,
                created_ms: account.created.0,
                room: place.and_then(|place| place.room).map(|room| room.to_string()),
                ban: ban.map(|ban| BanView { since_ms: ban.since.0, reason: ban.reason }),
            });
        }
    }
    Ok(views)
}
