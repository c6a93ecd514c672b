//! What players do with a puzzle: play it, rank on it, vote on it and report it.

use decant_game::Time;
use decant_game::api::{BestRun, LibraryPaging, PuzzleEntry, PuzzleLeaderboard, PuzzleRank};
use decant_game::library::{LibraryPuzzle, Play, Report};
use decant_game::profile::{FirstSolve, Played, Profile};
use decant_protocol::{ErrorCode, Outcome, Player, PlayerId, PuzzleId, RaceId};

use super::rows::{self, RowKind};
use super::upkeep::{self, MOST_ROUNDS};
use super::{lists, play_of};
use crate::accounts::Account;
use crate::context::Progress;
use crate::error::Result;
use crate::notices::PlayerNotice;
use crate::{feed, groups};

/// Notes that a player has been dealt a puzzle, which counts as playing it.
pub async fn start(cx: &Progress, id: &PuzzleId, player: &PlayerId) -> Result<()> {
    if play_of(cx, player, id).await?.is_some_and(|play| play.played) {
        return Ok(());
    }
    let start = |play: &mut Play| {
        play.played = true;
        Ok(())
    };
    change(cx, id, player, start).await
}

pub async fn vote(
    cx: &Progress,
    id: &PuzzleId,
    player: &PlayerId,
    up: bool,
) -> Result<PuzzleEntry> {
    super::shown(cx, id, Some(player)).await?;
    change(cx, id, player, |play| Ok(play.vote(up)?)).await?;
    super::entry(cx, id, Some(player)).await
}

/// It works on a hidden puzzle too, whose races somebody may need to see.
pub async fn give_up_ranking(cx: &Progress, id: &PuzzleId, player: &PlayerId) -> Result<()> {
    super::require_audience(cx, &super::get(cx, id).await?, Some(player)).await?;
    if !super::keeps_back(cx, id, Some(player)).await? {
        return Ok(());
    }
    let give_up = |play: &mut Play| {
        play.give_up_ranking();
        Ok(())
    };
    change(cx, id, player, give_up).await
}

/// A player's first report of a puzzle stands.
pub async fn report(cx: &Progress, id: &PuzzleId, player: &PlayerId, reason: &str) -> Result<()> {
    let reviewed = super::shown(cx, id, Some(player)).await?.status.reviewed;
    let report = Report::new(reason, cx.clock.now().max(reviewed.plus(1)))?;
    let note = |play: &mut Play| Ok(play.report.get_or_insert_with(|| report.clone()).at);
    let at: Time = change(cx, id, player, note).await?;
    if at <= reviewed {
        return Ok(());
    }
    feed::add(cx, &feed::Item { at, topic: feed::Topic::Report(id.clone(), player.clone()) }).await
}

/// Applies a race on a puzzle to one racer. Gives what its creator is owed for, if anything.
pub(crate) async fn settle(
    cx: &Progress,
    id: &PuzzleId,
    player: &Player,
    played: &Played,
    outcome: &mut Outcome,
) -> Result<Option<FirstSolve>> {
    let settle = |play: &mut Play| {
        play.settle(played, outcome);
        Ok(!play.author && play.solved.as_ref() == Some(&played.race))
    };
    let is_first = change(cx, id, &player.id, settle).await?;
    if played.mode.rules().ranks_on_puzzle && played.standing.finished && outcome.unranked.is_none()
    {
        (outcome.rank, outcome.total) = standing(cx, id, &player.id, player.bot).await?.unzip();
    }
    let (puzzle, solver, race) = (id.clone(), player.id.clone(), played.race.clone());
    Ok((is_first && !player.bot).then_some(FirstSolve { puzzle, solver, race }))
}

/// Completes the outcome of a solve whose player missed it. The rank is the present one.
pub(crate) async fn recall(
    cx: &Progress,
    id: &PuzzleId,
    player: &PlayerId,
    bot: bool,
    race: &RaceId,
    outcome: &mut Outcome,
) -> Result<()> {
    let best = play_of(cx, player, id).await?.and_then(|play| play.best);
    outcome.new_best = best.is_some_and(|best| best.run.replay == *race);
    (outcome.rank, outcome.total) = standing(cx, id, player, bot).await?.unzip();
    Ok(())
}

/// A player's rank on a puzzle, and how many have one.
async fn standing(
    cx: &Progress,
    id: &PuzzleId,
    player: &PlayerId,
    bot: bool,
) -> Result<Option<(u64, u64)>> {
    let kind = RowKind::run(bot);
    let Some((rank, _)) = rows::rank(cx, id, kind, player).await? else { return Ok(None) };
    Ok(Some((rank, rows::count_of(cx, id, kind).await?)))
}

pub(crate) async fn pay_creator(cx: &Progress, solve: &FirstSolve) -> Result<()> {
    let puzzle = super::find(cx, &solve.puzzle).await?;
    let puzzle = puzzle.filter(|own| !own.status.hidden && !own.status.creator_banned);
    let Some(LibraryPuzzle { creator, title, .. }) = puzzle else { return Ok(()) };
    let pay = |profile: &mut Profile| {
        profile.pay_creator(solve, &title, cx.today(), cx.clock.now());
        Ok(profile.inbox.unread())
    };
    // A class that solves it at once would otherwise keep overwriting each other.
    let _turn = cx.library.turn(&solve.puzzle).await;
    match cx.records.change_profile(&creator, pay).await {
        // A puzzle outlasts a guest who has expired.
        Err(error) if error.is(ErrorCode::UnknownToken) => {}
        unread => PlayerNotice::Inbox(creator, unread?).publish(cx).await,
    }
    Ok(())
}

pub async fn leaderboard(
    cx: &Progress,
    id: &PuzzleId,
    bots: bool,
    paging: &LibraryPaging,
    viewer: Option<&PlayerId>,
) -> Result<PuzzleLeaderboard> {
    let (puzzle, kind) = (super::shown(cx, id, viewer).await?, RowKind::run(bots));
    let offset = lists::offset(paging)?;
    let (runs, total) = rows::page::<BestRun>(cx, id, kind, offset, paging.limit()).await?;
    let (shown, mut ranked) = (runs.len(), Vec::new());
    ranked.extend(runs.into_iter().zip(1..).map(|((id, run), nth)| (offset + nth, id, run)));
    if let Some(viewer) = viewer {
        let own = rows::rank(cx, id, kind, viewer).await?;
        ranked.extend(own.map(|(rank, run)| (rank, viewer.clone(), run)));
    }
    let ids = ranked.iter().map(|(_, id, _)| id.clone()).collect();
    let names = groups::names(cx, ids, None, puzzle.audience.group()).await?;
    let row = |(rank, id, BestRun { time_ms, moves, stars, replay })| {
        let name = names.get(&id).cloned().unwrap_or_default();
        PuzzleRank { rank, id, name, time_ms, moves, stars, replay }
    };
    let mut items: Vec<_> = ranked.into_iter().map(row).collect();
    let you = items.split_off(shown).pop();
    Ok(PuzzleLeaderboard { items, next: lists::next(offset, shown, total), total, you })
}

/// Changes a player's part in a puzzle, and all that follows from it.
pub(super) async fn change<R>(
    cx: &Progress,
    id: &PuzzleId,
    player: &PlayerId,
    mut change: impl FnMut(&mut Play) -> Result<R>,
) -> Result<R> {
    let change = |play: &mut Option<Play>| change(play.get_or_insert_default());
    let answer = cx.records.update(&Play::id(player, id.as_str()), change).await?;
    refresh(cx, id, player).await.map(|()| answer)
}

/// A banned player's part has no rows. A deleted one's goes, and so does their own puzzle: this is
/// asked after each write, since a ban or a deletion may have come too early to see that.
pub(super) async fn refresh(cx: &Progress, id: &PuzzleId, player: &PlayerId) -> Result<()> {
    let mut is_deleted = false;
    for _ in 0..MOST_ROUNDS {
        let (play, account) =
            tokio::try_join!(play_of(cx, player, id), cx.records.get::<Account>(player.as_str()))?;
        is_deleted = account.as_ref().is_none_or(|account| account.deleted);
        let account = account.filter(Account::is_active);
        let play = play.filter(|_| account.is_some()).unwrap_or_default();
        let bot = account.is_some_and(|account| account.player.bot);
        if !rows::write(cx, id, player, bot, &play).await? {
            break;
        }
    }
    if !is_deleted {
        return upkeep::refresh(cx, id).await;
    }
    match cx.records.get_undamaged::<LibraryPuzzle>(id.as_str()).await? {
        Some(own) if own.creator == *player => upkeep::delete(cx, &own).await?,
        Some(_) => upkeep::refresh(cx, id).await?,
        None => {}
    }
    cx.records.remove::<Play>(&Play::id(player, id.as_str())).await
}
