//! Challenge runs: reviewing those that are held, and removing those that rank.

use std::sync::Arc;

use decant_game::calendar::Period;
use decant_game::challenge::ChallengeKey;
use decant_node::Node;
use decant_progress::boards::FlaggedRun;
use decant_progress::settlement::flagged;
use decant_progress::{Error, Progress, Result, challenges, rows};
use decant_protocol::{ChallengeKind, ErrorCode, GameKind};

use super::bodies::{Cleared, Filter, HeldView, Listing, Removed, WhichResult, WhichRun};
use super::players::stored_id;

/// Each page has its oldest first.
pub async fn held(cx: &Progress, filter: Filter) -> Result<Listing<HeldView>> {
    let mut views = Vec::new();
    for run in cx.records.find(filter.after.as_deref(), filter.limit() + 1, |_| true).await? {
        views.push(view(cx, &run).await?);
    }
    let mut listing = Listing::new(views, filter.limit(), |run| run.replay.to_string());
    listing.items.sort_by_key(|run| run.finished_ms);
    Ok(listing)
}

pub async fn clear(node: Arc<Node>, which: WhichRun) -> Result<Cleared> {
    let run = find(&node.progress, &which).await?;
    let (rank, tier_coins) = flagged::clear(&node.progress, &run).await?;
    Ok(Cleared { run: view(&node.progress, &run).await?, rank, tier_coins })
}

pub async fn reject(node: Arc<Node>, which: WhichRun) -> Result<HeldView> {
    let flagged = find(&node.progress, &which).await?;
    node.progress.records.remove::<FlaggedRun>(flagged.run.replay.as_str()).await?;
    view(&node.progress, &flagged).await
}

pub async fn remove(node: Arc<Node>, which: WhichResult) -> Result<Removed> {
    let cx = &node.progress;
    let (player, game) = (stored_id(&which.player), which.game);
    let challenge = challenge(cx, game, &which.challenge)?;
    if !rows::remove_from(cx, &player, challenge).await? {
        let why = format!("no player with that id has a result in {challenge}");
        return Err(Error::refused(ErrorCode::PlayerNotFound, why));
    }
    let name = cx.records.names(&[player.as_str()]).await?.concat();
    Ok(Removed { player, name, game, challenge: challenge.id() })
}

/// The challenge that an id names, or `daily` or `weekly` the current one of.
pub fn challenge(cx: &Progress, game: GameKind, typed: &str) -> Result<ChallengeKey> {
    match typed.trim().to_uppercase().as_str() {
        "DAILY" => challenges::find(cx, game, ChallengeKind::Daily, None),
        "WEEKLY" => challenges::find(cx, game, ChallengeKind::Weekly, None),
        id => {
            let why = "name a challenge as daily, weekly, or an id like 20261225 or 2026-W53";
            let period =
                Period::parse(id).ok_or_else(|| Error::refused(ErrorCode::BadMessage, why))?;
            challenges::find(cx, game, period.kind, Some(id))
        }
    }
}

async fn find(cx: &Progress, which: &WhichRun) -> Result<FlaggedRun> {
    let flagged = cx.records.get(&which.replay.trim().to_lowercase()).await?;
    flagged.ok_or_else(|| Error::refused(ErrorCode::ReplayNotFound, "no held run has that id"))
}

async fn view(
    cx: &Progress,
    FlaggedRun { player, challenge, run }: &FlaggedRun,
) -> Result<HeldView> {
    Ok(HeldView {
        replay: run.replay.clone(),
        game: challenge.game,
        challenge: challenge.id(),
        player: player.clone(),
        name: cx.records.names(&[player.as_str()]).await?.concat(),
        time_ms: run.time_ms,
        moves: run.moves,
        finished_ms: run.finished_at.0,
    })
}
