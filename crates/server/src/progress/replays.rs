//! Keeping replays and their reviews, and who may see them.
//!
//! Players' names aren't stored in a replay but looked up when it is read, so that deleting a
//! player takes their name out of every race that they were in.

use std::time::Duration;

use decant_game::calendar::Period;
use decant_game::profile::Profile;
use decant_game::replay::{Replay, ReplayEvent, Review, ReviewedPour, ghost_owner};
use decant_protocol::{Challenge, ErrorCode, Player, Refusal, Seat};
use tokio::sync::MutexGuard;

use super::challenges::require_unranked;
use super::help;
use super::parts::{self, Long, Stored};
use crate::config::Retention;
use crate::data::account::Account;
use crate::data::{Kind, try_again};
use crate::node::{Lane, Node};

/// Enough for fifty racers who each take a hundred pours.
const FEW_PARTS: usize = 5;

impl Kind for Replay {
    const KIND: &'static str = "replay";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(*retention.replays)
    }
}

impl Kind for Review {
    const KIND: &'static str = "review";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        // It is only a cache.
        Some((*retention.replays).min(Duration::from_secs(7 * 24 * 3600)))
    }
}

impl Long for Replay {
    type Item = ReplayEvent;
    const LIST: &'static str = "events";
    const PART: &'static str = "replay_part";

    fn list(&mut self) -> &mut Vec<ReplayEvent> {
        &mut self.events
    }
}

impl Long for Review {
    type Item = ReviewedPour;
    const LIST: &'static str = "pours";
    const PART: &'static str = "review_part";

    fn list(&mut self) -> &mut Vec<ReviewedPour> {
        &mut self.pours
    }
}

pub fn not_found() -> Refusal {
    Refusal::new(ErrorCode::ReplayNotFound, "there is no such replay or seat, or it has expired")
}

pub async fn store(node: &Node, mut replay: Replay) -> Result<(), Refusal> {
    // The server's own bots have no account to take a name from.
    let bots: Vec<_> =
        replay.players.iter().filter(|player| player.bot).map(|p| ghost_owner(&p.id)).collect();
    let accounts = node.data.get_readable::<Account>(&bots).await?;
    let unlisted = bots.iter().zip(accounts).filter(|(_, account)| account.is_none());
    let unlisted: Vec<_> = unlisted.map(|(id, _)| (*id).to_owned()).collect();
    replay.rename(|id, _| unlisted.iter().all(|bot| bot != ghost_owner(id)).then(String::new));
    let race = replay.race.clone();
    parts::create(&node.data, race.as_str(), replay).await.map(drop)
}

pub async fn delete(node: &Node, id: &str) -> Result<(), Refusal> {
    parts::delete::<Replay>(node, id).await
}

/// A replay whose events may be yet to read, whoever is asking.
pub async fn open(node: &Node, id: &str) -> Result<Stored<Replay>, Refusal> {
    let mut stored = parts::open::<Replay>(node, id).await?.ok_or_else(not_found)?;
    let ids = stored.head.players.iter().map(|player| player.id.clone()).collect();
    let names = node.data.name_map(ids, stored.head.history.as_ref()).await?;
    stored.head.rename(|id, kept| names.get(id).filter(|_| kept.is_empty()).cloned());
    Ok(stored)
}

/// A replay without its events.
pub async fn heading(node: &Node, id: &str) -> Result<Replay, Refusal> {
    Ok(Replay { events: Vec::new(), ..open(node, id).await?.head })
}

/// A whole replay, in memory. The largest takes 50 MB, so prefer [`open`] or [`heading`].
pub async fn load(node: &Node, id: &str) -> Result<Replay, Refusal> {
    let stored = open(node, id).await?;
    let _turn = turn_to_decode(node, &stored).await?;
    stored.filled(node, |_, _| true).await
}

/// Only a replay that is longer than people play needs one.
async fn turn_to_decode<'a>(
    node: &'a Node,
    stored: &Stored<Replay>,
) -> Result<Option<MutexGuard<'a, ()>>, Refusal> {
    if stored.parts() <= FEW_PARTS {
        return Ok(None);
    }
    let turn = tokio::time::timeout(help::PATIENCE, node.caches.bulk.decode()).await;
    turn.map(Some).map_err(|_| try_again("other long replays are being read"))
}

/// How much of a replay a caller may see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Whole,
    /// It is their own, of an open challenge.
    WithoutSolution,
}

pub fn access(
    node: &Node,
    replay: &Replay,
    caller: Option<&(Player, Profile)>,
) -> Result<Access, Refusal> {
    let own =
        caller.is_some_and(|(player, _)| replay.players.iter().any(|seat| seat.id == player.id));
    match require_whole(node, replay.challenge.as_ref(), caller) {
        Ok(()) => Ok(Access::Whole),
        Err(_) if own => Ok(Access::WithoutSolution),
        Err(refusal) => Err(refusal),
    }
}

fn require_whole(
    node: &Node,
    challenge: Option<&Challenge>,
    caller: Option<&(Player, Profile)>,
) -> Result<(), Refusal> {
    let period = challenge.and_then(|challenge| Period::parse(challenge.id.as_str()));
    period
        .map_or(Ok(()), |period| require_unranked(node, period, caller.map(|(_, profile)| profile)))
}

/// Without a seat it is the caller's own, or failing that the winner's.
pub async fn review(
    node: &Node,
    id: &str,
    seat: Option<Seat>,
    caller: Option<&(Player, Profile)>,
) -> Result<Stored<Review>, Refusal> {
    let stored = parts::open::<Replay>(node, id).await?.ok_or_else(not_found)?;
    let Replay { challenge, standings, .. } = &stored.head;
    require_whole(node, challenge.as_ref(), caller)?;
    let chosen = match seat {
        Some(seat) => standings.iter().find(|standing| standing.seat == seat),
        None => caller
            .and_then(|(player, _)| standings.iter().find(|standing| standing.id == player.id))
            .or(standings.first()),
    };
    let seat = chosen.ok_or_else(not_found)?.seat;
    let key = format!("{id}/{}", seat.0);
    if let Some(review) = parts::open(node, &key).await? {
        return Ok(review);
    }
    let turn = turn_to_decode(node, &stored).await?;
    // Of a crowd that asks at once, only the first has to work it out.
    if turn.is_some()
        && let Some(review) = parts::open(node, &key).await?
    {
        return Ok(review);
    }
    let review = work_out(node, stored, seat).await?;
    // If it can't be cached it is worked out again next time.
    let cached = parts::create(&node.data, &key, review.clone()).await;
    Ok(cached.unwrap_or_else(|_| Stored::whole(review)))
}

/// Only that seat's events are held.
async fn work_out(node: &Node, stored: Stored<Replay>, seat: Seat) -> Result<Review, Refusal> {
    let mut indexes = Vec::new();
    let is_own = |index, event: &ReplayEvent| {
        indexes.extend((event.seat == seat).then_some(index));
        event.seat == seat
    };
    let (replay, limits) = (stored.filled(node, is_own).await?, node.config.limits.solver());
    let review = help::solve_on(node, Lane::Slow, move || replay.review(seat, limits)).await?;
    let mut review = review.ok_or_else(not_found)?;
    review.pours.iter_mut().for_each(|pour| pour.event = indexes[pour.event]);
    Ok(review)
}
