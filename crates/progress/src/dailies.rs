//! Dailies that the operator has chosen. One is stored where a dealt one would be, and its puzzle
//! stays out of the library until it has closed.

use decant_game::challenge::{self, ChallengeKey, DealtChallenge, Scheduled};
use decant_game::games::{Deal, GameKind};
use decant_game::library::LibraryPuzzle;
use decant_protocol::{ChallengeKind, ErrorCode, PlayerId, PuzzleId};
use jiff::civil::Date;

use crate::challenges;
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::library::{self, Claim, upkeep};
use crate::solvers::Lane;

/// A day can't be changed this close to its start, when another node may have begun it.
const MARGIN_MS: u64 = 60_000;

/// The daily of a date that can still be changed.
pub fn key(cx: &Progress, game: GameKind, date: Date) -> Result<ChallengeKey> {
    let today = cx.calendar().current(ChallengeKind::Daily, cx.clock.now().plus(MARGIN_MS));
    let (first, last) = (today.after(1), today.after(challenges::MOST_DAYS_AHEAD));
    if !(first.first_day..=last.first_day).contains(&date) {
        let why = format!("give a date from {} to {}", first.first_day, last.first_day);
        return Err(Error::refused(ErrorCode::InvalidSettings, why));
    }
    let mut period = today;
    period.first_day = date;
    Ok(ChallengeKey { period, game })
}

/// Makes a puzzle a date's daily, in place of any other. Without a title it has the library's.
pub async fn schedule(
    cx: &Progress,
    date: Date,
    dealt: Deal,
    title: Option<String>,
) -> Result<DealtChallenge> {
    let game = dealt.game();
    let describe = move || (library::fingerprint(&dealt.puzzle()), dealt.estimate(), dealt);
    let (fingerprint, difficulty, dealt) = cx.solvers.run(Lane::Slow, describe).await?;
    let key = key(cx, game, date)?;
    let reserve = |claim: &mut Option<Claim>| {
        let claim = claim.get_or_insert_default();
        if let Some(other) = claim.daily.filter(|day| *day != key && challenges::is_open(cx, *day))
        {
            let why = format!("that puzzle is the daily of {} already", other.period.first_day);
            return Err(Error::refused(ErrorCode::DuplicatePuzzle, why));
        }
        claim.daily = Some(key);
        Ok(claim.puzzle.clone())
    };
    let puzzle = cx.records.update(&fingerprint, reserve).await?;
    let published = mark(cx, puzzle.as_ref(), |own| own.status.daily = Some(key)).await?;
    let title = title.or(published.map(|puzzle| puzzle.title));
    let daily = challenge::chosen(key, dealt, title, difficulty, Scheduled { fingerprint, puzzle });
    let replace = |stored: &mut Option<DealtChallenge>| Ok(stored.replace(daily.clone()));
    let before = cx.records.update(&key.to_string(), replace).await?;
    let fingerprint = daily.scheduled.as_ref().map(|own| &own.fingerprint);
    let before = before.and_then(|before| before.scheduled);
    if let Some(before) = before.filter(|before| Some(&before.fingerprint) != fingerprint) {
        release(cx, key, &before).await?;
    }
    Ok(daily)
}

/// Has a day dealt as any other. Gives what it was to be.
pub async fn unschedule(cx: &Progress, key: ChallengeKey) -> Result<DealtChallenge> {
    let stored = cx.records.get::<DealtChallenge>(&key.to_string()).await?;
    let Some((scheduled, daily)) = stored.and_then(|own| Some((own.scheduled.clone()?, own)))
    else {
        let why = format!("no daily of {} is scheduled for that date", key.game.title());
        return Err(Error::refused(ErrorCode::ChallengeNotFound, why));
    };
    release(cx, key, &scheduled).await?;
    cx.records.remove::<DealtChallenge>(&key.to_string()).await.map(|()| daily)
}

/// Those that are yet to close, by date.
pub async fn list(cx: &Progress) -> Result<Vec<DealtChallenge>> {
    let is_wanted = |daily: &DealtChallenge| {
        daily.scheduled.is_some() && challenges::is_open(cx, daily.challenge.key)
    };
    let mut all = cx.records.find(None, usize::MAX, is_wanted).await?;
    all.sort_by_key(|daily| daily.challenge.key);
    Ok(all)
}

/// Whether a player met a daily's puzzle in the library, before it was taken out.
pub async fn has_seen(cx: &Progress, daily: &DealtChallenge, player: &PlayerId) -> Result<bool> {
    let Some(id) = daily.scheduled.as_ref().and_then(|own| own.puzzle.as_ref()) else {
        return Ok(false);
    };
    Ok(library::play_of(cx, player, id).await?.is_some())
}

async fn release(cx: &Progress, key: ChallengeKey, scheduled: &Scheduled) -> Result<()> {
    let unmark =
        |own: &mut LibraryPuzzle| own.status.daily = own.status.daily.filter(|day| *day != key);
    mark(cx, scheduled.puzzle.as_ref(), unmark).await?;
    let free = |claim: &mut Option<Claim>| {
        claim.iter_mut().for_each(|claim| claim.daily = claim.daily.filter(|day| *day != key));
        claim.take_if(|claim| *claim == Claim::default());
        Ok(())
    };
    cx.records.update(&scheduled.fingerprint, free).await
}

/// Changes the daily's puzzle in the library, if it is there.
async fn mark(
    cx: &Progress,
    id: Option<&PuzzleId>,
    change: impl FnMut(&mut LibraryPuzzle),
) -> Result<Option<LibraryPuzzle>> {
    let Some(id) = id else { return Ok(None) };
    match upkeep::change(cx, id, change).await {
        Err(error) if error.is(ErrorCode::PuzzleNotFound) => Ok(None),
        changed => changed.map(Some),
    }
}
