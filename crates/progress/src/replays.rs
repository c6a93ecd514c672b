//! Keeping replays and their reviews, and who may see them.
//!
//! Players' names aren't stored in a replay but looked up when it is read, so that deleting a
//! player takes their name out of every race that they were in.

use std::time::Duration;

use decant_game::Time;
use decant_game::challenge::ChallengeKey;
use decant_game::events::HeatResults;
use decant_game::profile::Profile;
use decant_game::replay::{Replay, ReplayEvent, Review, ReviewedPour, ghost_owner};
use decant_game::visibility::{self, Access, Open};
use decant_protocol::{ErrorCode, Player, RaceId, Seat};
use tokio::sync::MutexGuard;

use crate::accounts::Account;
use crate::archive::Shelf;
use crate::challenges::is_open;
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::parts::{self, Long, Stored};
use crate::records::{Kind, Retention};
use crate::solvers::{Lane, PATIENCE};
use crate::{archive, events, feed, groups, library};

/// Enough for fifty racers who each take a hundred pours.
const FEW_PARTS: usize = 5;

impl Kind for Replay {
    const KIND: &'static str = "replay";
    const VERSION: u32 = 2;

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.replays)
    }
}

impl Kind for Review {
    const KIND: &'static str = "review";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        // It is only a cache.
        Some(retention.replays.min(Duration::from_secs(7 * 24 * 3600)))
    }
}

impl Long for Replay {
    type Item = ReplayEvent;
    const LIST: &'static str = "events";
    const PART: &'static str = "replay_part";
    const ARCHIVED: bool = true;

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

pub fn not_found() -> Error {
    Error::refused(ErrorCode::ReplayNotFound, "there is no such replay or seat, or it has expired")
}

pub async fn store(cx: &Progress, mut replay: Replay) -> Result<()> {
    // The server's own bots have no account to take a name from.
    let bots: Vec<_> =
        replay.players.iter().filter(|player| player.bot).map(|p| ghost_owner(&p.id)).collect();
    let accounts = cx.records.get_readable::<Account>(&bots).await?;
    let unlisted = bots.iter().zip(accounts).filter(|(_, account)| account.is_none());
    let unlisted: Vec<_> = unlisted.map(|(id, _)| (*id).to_owned()).collect();
    replay.rename(|id, _| unlisted.iter().all(|bot| bot != ghost_owner(id)).then(String::new));
    let (race, ended) = (replay.race.clone(), Time(replay.started_ms).plus(replay.duration_ms));
    parts::create(&cx.records, race.as_str(), replay).await?;
    if let Some(archiving) = &cx.archiving {
        archiving.schedule.lock().add(race, ended + archiving.after);
    }
    Ok(())
}

pub async fn delete(cx: &Progress, id: &str) -> Result<()> {
    parts::delete::<Replay>(cx, id).await?;
    archive::erasure::begin(cx, id).await
}

/// A replay whose events may be yet to read, whoever is asking.
pub async fn open(cx: &Progress, id: &str) -> Result<Stored<Replay>> {
    let mut stored = parts::open::<Replay>(cx, id).await?.ok_or_else(not_found)?;
    let ids = stored.head.players.iter().map(|player| player.id.clone()).collect();
    let Replay { event, history, group, .. } = &stored.head;
    let scope = event.as_ref().map(|of| events::scope(&of.id)).or(history.clone());
    let names = groups::names(cx, ids, scope.as_ref(), group.as_ref()).await?;
    stored.head.rename(|id, kept| names.get(id).filter(|_| kept.is_empty()).cloned());
    Ok(stored)
}

/// A replay without its events.
pub async fn heading(cx: &Progress, id: &str) -> Result<Replay> {
    Ok(Replay { events: Vec::new(), ..open(cx, id).await?.head })
}

/// A whole replay, in memory. The largest takes 50 MB, so prefer [`open`] or [`heading`].
pub async fn load(cx: &Progress, id: &str) -> Result<Replay> {
    let stored = open(cx, id).await?;
    let _turn = turn_to_decode(cx, &stored).await?;
    stored.filled(cx, |_, _| true).await
}

pub async fn exists(cx: &Progress, race: &RaceId) -> Result<bool> {
    Ok(is_in_store(cx, race).await?
        || archive::find(cx, Shelf::Replays, race.as_str()).await?.is_some())
}

/// Whether a heat, or a race of the last few seconds, has been settled. It doesn't ask the archive,
/// so play never waits for that.
pub async fn was_stored(cx: &Progress, race: &RaceId) -> Result<bool> {
    Ok(is_in_store(cx, race).await? || feed::has_race(cx, race).await?)
}

async fn is_in_store(cx: &Progress, race: &RaceId) -> Result<bool> {
    Ok(cx.records.store.value(Replay::KIND, race.as_str()).await?.is_some())
}

/// How each racer of a heat did, once that has been settled.
pub async fn results_of(cx: &Progress, race: &RaceId) -> Result<Option<HeatResults>> {
    let Some(stored) = parts::open::<Replay>(cx, race.as_str()).await? else { return Ok(None) };
    let _turn = turn_to_decode(cx, &stored).await?;
    let merits = stored.filled(cx, |_, _| true).await?.merits();
    merits
        .map(Some)
        .ok_or_else(|| Error::failed(format_args!("the replay {race} can't be played through")))
}

/// Only a replay that is longer than people play needs one.
async fn turn_to_decode<'a>(
    cx: &'a Progress,
    stored: &Stored<Replay>,
) -> Result<Option<MutexGuard<'a, ()>>> {
    if stored.parts() <= FEW_PARTS {
        return Ok(None);
    }
    let turn = tokio::time::timeout(PATIENCE, cx.bulk.decode()).await;
    turn.map(Some).map_err(|_| Error::Unavailable("other long replays are being read"))
}

/// How much of a replay a caller may see.
pub async fn access(
    cx: &Progress,
    replay: &Replay,
    caller: Option<&(Player, Profile)>,
) -> Result<Access> {
    let open = kept_back(cx, replay, caller).await?;
    let caller = caller.map(|(player, profile)| (&player.id, profile));
    Ok(visibility::replay_access(replay, caller, open)?)
}

/// A replay as its own player may see it, unless it has gone or is damaged.
pub async fn open_own(
    cx: &Progress,
    race: &RaceId,
    caller: &(Player, Profile),
) -> Result<Option<Stored<Replay>>> {
    let mut replay = match open(cx, race.as_str()).await {
        Err(Error::Refused(_)) => return Ok(None),
        Err(Error::Failed(error)) => {
            tracing::error!(%error, "a replay is passed over");
            return Ok(None);
        }
        opened => opened?,
    };
    if access(cx, &replay.head, Some(caller)).await? == Access::WithoutSolution {
        replay.head.solution = None;
    }
    Ok(Some(replay))
}

/// A ghost is a race on the replay's puzzle, with hints, so even one's own heat must be over for all.
pub async fn require_raceable(
    cx: &Progress,
    replay: &Replay,
    caller: &(Player, Profile),
) -> Result<()> {
    if let Some(id) = &replay.puzzle_id {
        library::playable(cx, id, &caller.0.id).await?;
    }
    if replay.event.is_some() || replay.puzzle_id.is_some() {
        let open = kept_back(cx, replay, Some(caller)).await?;
        visibility::require_whole(replay, Some(&caller.1), open)?;
    }
    access(cx, replay, Some(caller)).await.map(drop)
}

async fn kept_back<'a>(
    cx: &'a Progress,
    replay: &Replay,
    caller: Option<&(Player, Profile)>,
) -> Result<Open<impl Fn(ChallengeKey) -> bool + use<'a>>> {
    let round = match &replay.event {
        Some(of) => events::keeps_back(cx, &of.id, &replay.race).await?,
        None => false,
    };
    let puzzle = match &replay.puzzle_id {
        Some(id) => library::keeps_back(cx, id, caller.map(|(player, _)| &player.id)).await?,
        None => false,
    };
    Ok(Open { round, puzzle, challenge: |key| is_open(cx, key) })
}

/// Without a seat it is the caller's own, or failing that the winner's.
pub async fn review(
    cx: &Progress,
    id: &str,
    seat: Option<Seat>,
    caller: Option<&(Player, Profile)>,
) -> Result<Stored<Review>> {
    let stored = parts::open::<Replay>(cx, id).await?.ok_or_else(not_found)?;
    let standings = &stored.head.standings;
    let open = kept_back(cx, &stored.head, caller).await?;
    visibility::require_whole(&stored.head, caller.map(|(_, profile)| profile), open)?;
    let chosen = match seat {
        Some(seat) => standings.iter().find(|standing| standing.seat == seat),
        None => caller
            .and_then(|(player, _)| standings.iter().find(|standing| standing.id == player.id))
            .or(standings.first()),
    };
    let seat = chosen.ok_or_else(not_found)?.seat;
    let key = format!("{id}/{}", seat.0);
    if let Some(review) = parts::open(cx, &key).await? {
        return Ok(review);
    }
    let turn = turn_to_decode(cx, &stored).await?;
    // Of a crowd that asks at once, only the first has to work it out.
    if turn.is_some()
        && let Some(review) = parts::open(cx, &key).await?
    {
        return Ok(review);
    }
    let review = work_out(cx, stored, seat).await?;
    // If it can't be cached it is worked out again next time.
    let cached = parts::create(&cx.records, &key, review.clone()).await;
    Ok(cached.unwrap_or_else(|_| Stored::whole(review)))
}

/// Only that seat's events are held.
async fn work_out(cx: &Progress, stored: Stored<Replay>, seat: Seat) -> Result<Review> {
    let mut indexes = Vec::new();
    let is_own = |index, event: &ReplayEvent| {
        indexes.extend((event.seat == seat).then_some(index));
        event.seat == seat
    };
    let (replay, limits) = (stored.filled(cx, is_own).await?, cx.settings().solver_limits());
    let review = cx.solvers.run_soon(Lane::Slow, move || replay.review(seat, limits)).await?;
    let mut review = review.ok_or_else(not_found)?;
    review.pours.iter_mut().for_each(|pour| pour.event = indexes[pour.event]);
    Ok(review)
}
