//! Challenge runs: reviewing those that are held, and removing those that rank.

use std::sync::Arc;

use decant_game::calendar::Period;
use decant_game::challenge::{tier_for, tiers};
use decant_game::profile::Profile;
use decant_protocol::{ChallengeKind, ErrorCode, Player, Refusal};

use super::bodies::{Cleared, Filter, HeldView, Listing, Removed, WhichResult, WhichRun};
use super::players::stored_id;
use crate::data::account::Account;
use crate::data::failed;
use crate::node::Node;
use crate::progress::boards::{self, Board, ENTRANTS, Held};
use crate::progress::{bans, challenges, rows};

/// Oldest first.
pub async fn held(node: &Node, filter: Filter) -> Result<Listing<HeldView>, Refusal> {
    let held = node.data.find(filter.limit() + 1, |_: &Held| true).await?;
    let mut views = Vec::new();
    for held in &held {
        views.push(view(node, held).await?);
    }
    let mut listing = Listing::new(views, filter.limit());
    listing.items.sort_by_key(|run| run.finished_ms);
    Ok(listing)
}

/// Puts a held run on the boards. Its record goes last, so that a failure leaves it to try again.
pub async fn clear(node: Arc<Node>, which: WhichRun) -> Result<Cleared, Refusal> {
    let held = find(&node, &which).await?;
    let account = node.data.get::<Account>(held.player.as_str()).await?;
    let Some(account) = account.filter(|account| !account.deleted) else {
        let why = "that run's player no longer exists: reject it instead";
        return Err(Refusal::new(ErrorCode::PlayerNotFound, why));
    };
    if account.banned {
        return Err(Refusal::new(
            ErrorCode::Banned,
            "that run's player is banned: unban them first",
        ));
    }
    let period = period(&node, held.challenge.as_str())?;
    let (rank, _) = boards::place(&node, period, &account.player, &held.run).await?;
    bans::recheck(&node, &held.player).await?;
    let tier_coins = pay_late(&node, period, &account.player).await?;
    node.data.set::<Held>(held.run.replay.as_str(), None).await?;
    Ok(Cleared { run: view(&node, &held).await?, rank, tier_coins })
}

pub async fn reject(node: Arc<Node>, which: WhichRun) -> Result<HeldView, Refusal> {
    let held = find(&node, &which).await?;
    node.data.set::<Held>(held.run.replay.as_str(), None).await?;
    view(&node, &held).await
}

/// Takes a player off all of one challenge's boards. They stay an entrant, and may rank again.
pub async fn remove(node: Arc<Node>, which: WhichResult) -> Result<Removed, Refusal> {
    let (player, period) = (stored_id(&which.player), period(&node, &which.challenge)?);
    let is_its_board = |index: &str| {
        boards::period_of(index).is_some_and(|(of, name)| of == period && name != ENTRANTS)
    };
    let found = rows::of(&node, &player, is_its_board).await?;
    if found.is_empty() {
        let why = format!("no player with that id has a result in {}", period.id());
        return Err(Refusal::new(ErrorCode::PlayerNotFound, why));
    }
    rows::remove(&node, &player, &found).await?;
    let name = node.data.names(&[player.as_str()]).await?.concat();
    Ok(Removed { player, name, challenge: period.id() })
}

/// The challenge that an id names, or `daily` or `weekly` the current one of.
pub fn period(node: &Node, typed: &str) -> Result<Period, Refusal> {
    match typed.trim().to_uppercase().as_str() {
        "DAILY" => challenges::find(node, ChallengeKind::Daily, None),
        "WEEKLY" => challenges::find(node, ChallengeKind::Weekly, None),
        id => {
            let why = "name a challenge as daily, weekly, or an id like 20261225 or 2026-W53";
            let period =
                Period::parse(id).ok_or_else(|| Refusal::new(ErrorCode::BadMessage, why))?;
            challenges::find(node, period.kind, Some(id))
        }
    }
}

/// Once a weekly has closed, brings a player up to the tier of their rank. Nobody else's changes.
async fn pay_late(node: &Node, week: Period, player: &Player) -> Result<Option<u32>, Refusal> {
    if !week.is_weekly() || player.bot || challenges::is_open(node, week) {
        return Ok(None);
    }
    let paying = Board::paying(node, week).index();
    let row = node.data.store.index_get(&paying, player.id.as_str()).await.map_err(failed)?;
    let tiers = tiers(node.config.challenges.weekly_tiers);
    let rank = row.map(|row| row.rank + 1);
    let Some(tier) = tier_for(&tiers, rank) else { return Ok(None) };
    let pay = |profile: &mut Profile| {
        profile.pay_tier(&week.id(), tier, rank, node.clock.now());
        Ok((profile.progress(&week.id()).view().tier_coins, profile.inbox.unread()))
    };
    let (coins, unread) = node.data.change_profile(&player.id, pay).await?;
    node.announce_inbox(&player.id, unread).await;
    Ok(coins)
}

async fn find(node: &Node, which: &WhichRun) -> Result<Held, Refusal> {
    let held = node.data.get(&which.replay.trim().to_lowercase()).await?;
    held.ok_or_else(|| Refusal::new(ErrorCode::ReplayNotFound, "no held run has that id"))
}

async fn view(node: &Node, Held { player, challenge, run }: &Held) -> Result<HeldView, Refusal> {
    Ok(HeldView {
        replay: run.replay.clone(),
        challenge: challenge.clone(),
        player: player.clone(),
        name: node.data.names(&[player.as_str()]).await?.concat(),
        time_ms: run.time_ms,
        moves: run.moves,
        finished_ms: run.finished_at.0,
    })
}
