//! Keeping replays and their reviews, and who may see them.
//!
//! Players' names aren't stored in a replay but looked up when it is read, so that deleting a
//! player takes their name out of every race that they were in.

use std::collections::HashMap;
use std::time::Duration;

use decant_game::calendar::Period;
use decant_game::profile::Profile;
use decant_game::replay::{Replay, Review};
use decant_protocol::{Challenge, ErrorCode, Player, PlayerId, Refusal, Seat, Standing};
use serde::Deserialize;

use super::challenges::require_unranked;
use super::help;
use crate::config::Retention;
use crate::data::account::Account;
use crate::data::{Kind, codec, failed, internal};
use crate::node::Node;

/// A ghost's id is its player's with this in front.
pub const GHOST: &str = "ghost-";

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

pub fn not_found() -> Refusal {
    Refusal::new(ErrorCode::ReplayNotFound, "there is no such replay or seat, or it has expired")
}

/// The player whose seat it is, or whose ghost.
pub fn owner(id: &PlayerId) -> &str {
    id.as_str().trim_start_matches(GHOST)
}

pub async fn store(node: &Node, mut replay: Replay) -> Result<(), Refusal> {
    // The server's own bots have no account to take a name from.
    let bots: Vec<_> =
        replay.players.iter().filter(|player| player.bot).map(|p| owner(&p.id)).collect();
    let accounts = node.data.get_many::<Account>(&bots).await?;
    let unlisted = bots.iter().zip(accounts).filter(|(_, account)| account.is_none());
    let unlisted: Vec<_> = unlisted.map(|(id, _)| (*id).to_owned()).collect();
    replay.rename(|id, _| unlisted.iter().all(|bot| bot != owner(id)).then(String::new));
    node.data.create(replay.race.as_str(), &replay).await.map(drop)
}

/// A whole replay, whoever is asking.
pub async fn load(node: &Node, id: &str) -> Result<Replay, Refusal> {
    let mut replay: Replay = node.data.get(id).await?.ok_or_else(not_found)?;
    let ids: Vec<_> = replay.players.iter().map(|player| player.id.clone()).collect();
    let names = node.data.names(&ids.iter().map(owner).collect::<Vec<_>>()).await?;
    let names: HashMap<_, _> = ids.iter().zip(names).collect();
    replay.rename(|id, stored| names.get(id).filter(|_| stored.is_empty()).cloned());
    Ok(replay)
}

/// A replay without its events.
pub async fn heading(node: &Node, id: &str) -> Result<Replay, Refusal> {
    Ok(Replay { events: Vec::new(), ..load(node, id).await? })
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

/// The part of a stored replay that says who may have which review. Reading its events is slow
/// enough to hold up sockets, and is left to the solver's thread.
#[derive(Deserialize)]
struct Heading {
    challenge: Option<Challenge>,
    standings: Vec<Standing>,
}

/// Without a seat it is the caller's own, or failing that the winner's.
pub async fn review(
    node: &Node,
    id: &str,
    seat: Option<Seat>,
    caller: Option<&(Player, Profile)>,
) -> Result<Review, Refusal> {
    let stored = node.data.store.get(Replay::KIND, id).await.map_err(failed)?;
    let bytes = stored.ok_or_else(not_found)?.value;
    let Heading { challenge, standings } = codec::decode(&bytes).map_err(|e| internal(&e))?;
    require_whole(node, challenge.as_ref(), caller)?;
    let own = caller.and_then(|(player, _)| standings.iter().find(|s| s.id == player.id));
    let seat = seat.or(own.or(standings.first()).map(|s| s.seat)).ok_or_else(not_found)?;
    let key = format!("{id}/{}", seat.0);
    if let Some(review) = node.data.get(&key).await? {
        return Ok(review);
    }
    let limits = node.config.limits.solver();
    let work = move || codec::decode(&bytes).map(|replay: Replay| replay.review(seat, limits));
    let review = help::solve(node, work).await?.map_err(|e| internal(&e))?.ok_or_else(not_found)?;
    // If it can't be cached it is worked out again next time.
    let _ = node.data.create(&key, &review).await;
    Ok(review)
}
