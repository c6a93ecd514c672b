//! Settlement: the effects of a finished race. They span many keys with no transaction, so each is
//! keyed by the race's id, and the whole is simply run again until it gets through. A part that no
//! retry here can help goes to the outbox, and holds up nobody else.
//!
//! These futures reach most of the crate. Unboxed, each crate that awaits one would compile it again.

mod earning;
pub mod flagged;

use std::collections::BTreeMap;

use decant_game::challenge::KeyedChallenge;
use decant_game::groups::Addition;
use decant_game::history::Summary;
use decant_game::profile::{Played, Profile, Settled};
use decant_game::replay::Replay;
use decant_game::room::{Room, RoomId};
use decant_protocol::{BoardKind, ErrorCode, Outcome, PlayerId, Results, RoomKind};
use futures::FutureExt;
use futures::future::{BoxFuture, try_join_all};

use crate::accounts::Account;
use crate::boards::{self, Board};
use crate::context::Progress;
use crate::error::Result;
use crate::outbox::{self, Earning, Task};
use crate::{archive, deletion, feed, groups, histories, inbox, library, replays};

/// Gives what the race earned each player.
pub fn race<'a>(
    cx: &'a Progress,
    id: &'a RoomId,
    room: &'a Room,
    replay: Replay,
) -> BoxFuture<'a, Result<BTreeMap<PlayerId, Outcome>>> {
    settle_race(cx, id, room, replay).boxed()
}

/// Does a task from the outbox. Before a deletion is finished, its player must be out of their room.
pub fn perform<'a>(cx: &'a Progress, task: &'a Task) -> BoxFuture<'a, Result<()>> {
    perform_task(cx, task).boxed()
}

async fn settle_race(
    cx: &Progress,
    id: &RoomId,
    room: &Room,
    replay: Replay,
) -> Result<BTreeMap<PlayerId, Outcome>> {
    let (lobby, all) = (room.lobby(), Played::all(room, cx.settings().fastest_pour));
    match replays::store(cx, replay).await {
        Err(error) if !error.is_transient() => {
            tracing::error!(race = %lobby.race, %error, "a replay can't be stored");
        }
        stored => stored?,
    }
    let ids: Vec<_> = all.iter().map(|played| played.standing.id.as_str()).collect();
    let (accounts, profiles) = tokio::try_join!(
        cx.records.get_each::<Account>(&ids),
        cx.records.known_each::<Profile>(&ids)
    )?;
    let records = accounts.into_iter().zip(profiles);
    let earnings = all.iter().zip(records).map(|(played, (account, profile))| async move {
        let player = played.standing.id.clone();
        let room_name =
            lobby.history().map(|id| (id.clone(), lobby.room_names.get(&player).cloned()));
        let earning = Box::new(Earning { room: id.clone(), played: played.clone(), room_name });
        let earned = async { earning::settle(cx, &earning, account?, profile).await }.await;
        let earned =
            or_note(cx, lobby.race.as_str(), player.as_str(), Task::Earn(earning), earned).await?;
        Result::Ok(earned.flatten().map(|outcome| (player, outcome)))
    });
    let rest = other_tasks(room, &all)
        .into_iter()
        .map(|task| perform_or_note(cx, lobby.race.as_str(), task.name(), task));
    let (outcomes, _) = tokio::try_join!(try_join_all(earnings), try_join_all(rest))?;
    Ok(outcomes.into_iter().flatten().collect())
}

async fn perform_task(cx: &Progress, task: &Task) -> Result<()> {
    let done = match task {
        Task::Earn(earning) => {
            let id = earning.played.standing.id.as_str();
            let (account, profile) =
                (cx.records.get(id).await?, cx.records.known::<Profile>(id).await?);
            earning::settle(cx, earning, account, profile).await.map(drop)
        }
        Task::Tell { to, at, about, news } => {
            inbox::deliver(cx, to, *at, about.as_ref(), news.clone()).await
        }
        Task::AddToHistory(race) => histories::add(cx, race).await,
        Task::AddToTable(addition) => groups::add_to_table(cx, addition).await,
        Task::AddToFeed(item) => feed::add(cx, item).await,
        Task::NoteHosted { host, race } => histories::note_hosted(cx, host, race).await,
        Task::Delete(player) => deletion::finish(cx, player).await,
        Task::PayCreator(solve) => library::plays::pay_creator(cx, solve).await,
        Task::RefreshPuzzle(id) => library::upkeep::refresh(cx, id).await,
        Task::RefreshPlayer(player) => library::people::refresh(cx, player).await,
    };
    // Whoever it was for has been deleted.
    done.or_else(|error| if error.is(ErrorCode::UnknownToken) { Ok(()) } else { Err(error) })
}

/// Does one part of what follows from a race or an event, or leaves it to the outbox if no retry
/// here could help.
pub async fn perform_or_note(cx: &Progress, cause: &str, part: &str, task: Task) -> Result<()> {
    let done = perform(cx, &task).await;
    or_note(cx, cause, part, task, done).await.map(drop)
}

/// The results of a game that has been settled, for a player who missed them.
pub async fn recall(cx: &Progress, settled: &Settled) -> Result<Results> {
    // Whoever is told to try again is disconnected, and races must go on without the archive.
    let passed_over = |error| if error == archive::AWAY { replays::not_found() } else { error };
    let replay = replays::heading(cx, settled.race.as_str()).await.map_err(passed_over)?;
    let mut outcome = settled.outcome.clone();
    // A profile notes the outcome before the boards are written, so the rank is the present one.
    if let (Some(_), None, [player]) = (&settled.run, outcome.unranked, &replay.players[..])
        && let Some(Ok(challenge)) = replay.challenge.clone().map(KeyedChallenge::try_from)
    {
        let board = Board { challenge: challenge.key, kind: BoardKind::Best, bots: player.bot };
        let (board, _) = boards::summary(cx, board, Some(&player.id)).await?;
        (outcome.rank, outcome.total) = board.you.map(|row| (row.rank, board.total)).unzip();
    }
    if let (RoomKind::Library, Some(id), [seat]) =
        (replay.kind, &replay.puzzle_id, &replay.players[..])
        && replay.standings.iter().all(|standing| standing.finished)
    {
        library::plays::recall(cx, id, &seat.id, seat.bot, &replay.race, &mut outcome).await?;
    }
    let results = Results::builder().race(replay.race.clone()).replay(replay.race);
    Ok(results.standings(replay.standings).outcome(Box::new(outcome)).build())
}

/// All that follows from a race besides its replay and its racers' earnings. Each is of another kind.
fn other_tasks(room: &Room, all: &[Played]) -> Vec<Task> {
    let tell = |played: &Played| {
        let (to, news) = played.news_for_ghost(room)?;
        let (at, about) = (played.started_at.plus(played.played_ms), played.standing.id.clone());
        Some(Task::Tell { to, at, about: Some(about), news })
    };
    let summary = Summary::of(room);
    let hosted = room.lobby().host.clone().zip(summary.as_ref().map(Summary::hosted));
    let hosted = hosted.map(|(host, race)| Task::NoteHosted { host, race });
    let history = summary.map(Box::new).map(Task::AddToHistory);
    let table = Addition::of(room).map(Box::new).map(Task::AddToTable);
    let feed = feed::Item::of(room).map(Task::AddToFeed);
    [all.iter().find_map(tell), history, hosted, table, feed].into_iter().flatten().collect()
}

async fn or_note<T>(
    cx: &Progress,
    cause: &str,
    part: &str,
    task: Task,
    done: Result<T>,
) -> Result<Option<T>> {
    match done {
        Err(error) if !error.is_transient() => {
            outbox::note_failed(cx, &format!("{cause}/{part}"), task, &error).await.map(|()| None)
        }
        done => done.map(Some),
    }
}
