//! The server's answers, as lines for a person.

use decant_config::Span;
use decant_game::Time;
use decant_game::api::{EventHeading, Ratings};
use decant_progress::webhooks::Delivery;
use decant_protocol::{Announcement, GameKind, Leaderboard, Player};
use decant_term::{clock, counted};
use serde::Serialize;

use super::table::table;
use crate::admin::bodies::{
    Announced, Cleared, Drained, ForgottenArchive, HeldView, Listing, NodeView, PlayerView,
    Removed, Retried, RoomView, Status, TaskView,
};
use crate::admin::log::LoggedAction;
use crate::admin::results::{Resent, WebhookView};

type Lines = Vec<String>;

pub(super) fn status(status: Status) -> Lines {
    let (players, rooms) = (counted(status.players, "player"), counted(status.rooms, "room"));
    let access = if status.private { "Players need the password." } else { "Anyone may play." };
    let mut lines = vec![format!("{players} connected, {rooms} open. {access}")];
    lines.extend(status.announcement.map(announcement));
    lines.extend(archive(&status.nodes));
    let row = |node: NodeView| {
        let state = if node.drained { "drained" } else { "serving" };
        let (players, rooms) = (node.players.to_string(), node.rooms.to_string());
        [node.id, node.address, node.version, state.into(), players, rooms]
    };
    let headings = ["NODE", "ADDRESS", "VERSION", "STATE", "PLAYERS", "ROOMS"];
    [lines, vec![String::new()], table(headings, status.nodes.into_iter().map(row))].concat()
}

fn archive(nodes: &[NodeView]) -> Lines {
    let views = || nodes.iter().filter_map(|node| Some((&node.address, node.archive.as_ref()?)));
    let waiting = counted(views().map(|(_, own)| own.waiting).sum::<usize>(), "replay");
    let url = views().find_map(|(_, own)| own.url.as_ref());
    let summary = url.map(|url| format!("The archive is {url}, with {waiting} due to move there."));
    let problems = views().filter_map(|(address, own)| {
        Some(format!("The archive is held up at {address}: {}", own.problem.as_ref()?))
    });
    summary.into_iter().chain(problems).collect()
}

pub(super) fn forgotten(answer: ForgottenArchive) -> Lines {
    let forgotten =
        |url| format!("Forgot the archive at {url}. Its replays no longer exist for players.");
    vec![answer.url.map_or("The store knows of no archive.".into(), forgotten)]
}

pub(super) fn rooms(rooms: Listing<RoomView>) -> Lines {
    let rows = |room: RoomView| {
        let seats = format!("{}/{}", room.players.len(), room.seats);
        let mut facts =
            Some([room.id, of(room.game, word(room.kind)), word(room.phase), seats, room.node]);
        let host = room.host.as_ref();
        let note = |player: &Player| match (player.bot, host == Some(&player.id)) {
            (_, true) => "host",
            (true, _) => "bot",
            _ => "",
        };
        let seated = room.players.iter().map(|p| (p.id.as_str(), note(p), p.name.as_str()));
        let watching = host.filter(|host| room.players.iter().all(|player| player.id != **host));
        let mut people: Vec<_> =
            seated.chain(watching.map(|id| (id.as_str(), "host", ""))).collect();
        people.resize(people.len().max(1), ("", "", ""));
        let row = |(id, note, name): (&str, &str, &str)| {
            let [room, kind, phase, seats, node] = facts.take().unwrap_or_default();
            [room, kind, phase, seats, node, id.into(), note.into(), name.into()]
        };
        people.into_iter().map(row).collect::<Vec<_>>()
    };
    let headings = ["ROOM", "KIND", "PHASE", "SEATS", "NODE", "PLAYER", "", "NAME"];
    listed(rooms, "No room found.", |rooms| table(headings, rooms.into_iter().flat_map(rows)))
}

pub(super) fn closed(room: RoomView) -> Lines {
    vec![format!("Closed room {}, which had {}.", room.id, counted(room.players.len(), "player"))]
}

pub(super) fn announced(answer: Announced) -> Lines {
    vec![answer.announcement.map_or("Nothing is announced now.".into(), announcement)]
}

pub(super) fn drained(answer: Drained) -> Lines {
    let line = |node: &NodeView| {
        let state = match (node.drained, answer.serving) {
            (false, _) => "takes players again",
            (true, 0) => "is drained: running races will finish, and no new ones start",
            (true, _) => "is drained: its rooms and players are moving to the other nodes",
        };
        format!("Node {} at {} {state}.", node.id, node.address)
    };
    answer.nodes.iter().map(line).collect()
}

pub(super) fn players(players: Listing<PlayerView>) -> Lines {
    let row = |view: PlayerView| {
        let ban = view.ban.map(|ban| {
            let reason = ban.reason.map(|reason| format!(" ({reason})")).unwrap_or_default();
            format!("banned {}{reason}", date(ban.since_ms))
        });
        let marks = [(view.player.bot, "bot"), (view.name_locked, "name locked")];
        let marks = marks.into_iter().filter(|(is, _)| *is).map(|(_, mark)| mark.to_owned());
        let notes = marks.chain(ban).collect::<Vec<_>>().join(", ");
        let (id, room) = (view.player.id.to_string(), view.room.unwrap_or_default());
        [id, date(view.created_ms), room, notes, view.player.name]
    };
    let headings = ["PLAYER", "JOINED (UTC)", "LAST ROOM", "NOTES", "NAME"];
    listed(players, "No player found.", |players| table(headings, players.into_iter().map(row)))
}

pub(super) fn renamed(view: PlayerView) -> Lines {
    let lock = if view.name_locked { ", and can't change it" } else { "" };
    vec![format!("Player {} is now called {}{lock}.", view.player.id, view.player.name)]
}

pub(super) fn standing(view: PlayerView) -> Lines {
    let state = if view.ban.is_some() { "is banned" } else { "may play again" };
    vec![format!("{} ({}) {state}.", view.player.name, view.player.id)]
}

pub(super) fn board(board: Leaderboard) -> Lines {
    let rows = board.entries.into_iter().map(|row| {
        let (rank, time, moves) = (row.rank.to_string(), clock(row.time_ms), row.moves.to_string());
        [rank, time, moves, row.replay.to_string(), row.id.to_string(), row.name]
    });
    let players = counted(board.total as usize, "player");
    let title = format!(
        "{} {}, {}: {players}.",
        of(board.game, word(board.kind)),
        board.id,
        word(board.board)
    );
    [vec![title], table(["RANK", "TIME", "MOVES", "REPLAY", "PLAYER", "NAME"], rows)].concat()
}

pub(super) fn ratings(board: Ratings) -> Lines {
    let rows = board.entries.into_iter().map(|row| {
        let (rank, rating) = (row.rank.to_string(), row.rating.to_string());
        [rank, rating, row.races.to_string(), row.id.to_string(), row.name]
    });
    let title = format!("ratings: {}.", counted(board.total as usize, "player"));
    [vec![title], table(["RANK", "RATING", "RACES", "PLAYER", "NAME"], rows)].concat()
}

pub(super) fn removed(Removed { player, name, game, challenge }: Removed) -> Lines {
    let challenge = of(game, challenge);
    vec![format!("Took {name} ({player}) off the boards of {challenge}.")]
}

pub(super) fn held(runs: Listing<HeldView>) -> Lines {
    let row = |run: HeldView| {
        let (replay, challenge) = (run.replay.to_string(), of(run.game, run.challenge));
        let (time, moves) = (format!("{} ms", run.time_ms), run.moves.to_string());
        [replay, challenge, date(run.finished_ms), time, moves, run.player.to_string(), run.name]
    };
    let headings = ["REPLAY", "CHALLENGE", "FINISHED (UTC)", "TIME", "MOVES", "PLAYER", "NAME"];
    listed(runs, "No run is held.", |runs| table(headings, runs.into_iter().map(row)))
}

pub(super) fn cleared(Cleared { run, rank, tier_coins }: Cleared) -> Lines {
    let HeldView { name, player, game, challenge, .. } = run;
    let challenge = of(game, challenge);
    let paid = tier_coins.map(|coins| format!(" Their tier of {coins} coins is paid."));
    let paid = paid.unwrap_or_default();
    vec![format!("Cleared: {name} ({player}) has rank {rank} in {challenge}.{paid}")]
}

pub(super) fn rejected(HeldView { name, player, game, challenge, .. }: HeldView) -> Lines {
    let challenge = of(game, challenge);
    vec![format!("Rejected the run of {name} ({player}) in {challenge}.")]
}

/// "daily" in tubes, and "blocks daily" in Blocks.
pub(super) fn of(game: GameKind, what: impl std::fmt::Display) -> String {
    if game.is_tubes() { what.to_string() } else { format!("{game} {what}") }
}

pub(super) fn tasks(tasks: Listing<TaskView>) -> Lines {
    let row = |task: TaskView| {
        let next = task.due_ms.map_or("set aside".into(), date);
        let (tries, error) = (task.attempts.to_string(), task.error.unwrap_or_default());
        [task.id, task.kind, date(task.noted_ms), tries, next, error]
    };
    let headings = ["TASK", "KIND", "NOTED (UTC)", "TRIES", "NEXT TRY", "LAST ERROR"];
    listed(tasks, "The outbox is empty.", |tasks| table(headings, tasks.into_iter().map(row)))
}

pub(super) fn retried(Retried { id, still_waiting }: Retried) -> Lines {
    vec![match still_waiting {
        None => format!("Task {id} is done."),
        Some(task) => format!("Task {id} isn't done: {}", task.error.unwrap_or_default()),
    }]
}

pub(super) fn discarded(task: TaskView) -> Lines {
    vec![format!("Discarded task {}.", task.id)]
}

pub(super) fn events(events: Listing<EventHeading>) -> Lines {
    let row = |event: EventHeading| {
        let starts = event.starts_at_ms.map(date).unwrap_or_default();
        [
            event.id.to_string(),
            event.code.to_string(),
            word(event.phase),
            starts,
            event.creator.to_string(),
            event.name,
        ]
    };
    let headings = ["EVENT", "CODE", "PHASE", "START (UTC)", "MADE BY", "NAME"];
    listed(events, "No event is open or running.", |events| {
        table(headings, events.into_iter().map(row))
    })
}

pub(super) fn closed_event(event: EventHeading) -> Lines {
    vec![format!("Ended event {}, {}.", event.id, event.name)]
}

pub(super) fn webhooks(webhooks: Listing<WebhookView>) -> Lines {
    let row = |view: WebhookView| {
        [
            view.name,
            view.waiting.to_string(),
            view.behind.to_string(),
            view.missed.to_string(),
            view.origin,
        ]
    };
    let headings = ["WEBHOOK", "WAITING", "BEHIND", "MISSED", "AT"];
    listed(webhooks, "The server has no webhooks.", |all| table(headings, all.into_iter().map(row)))
}

pub(super) fn deliveries(deliveries: Listing<Delivery>) -> Lines {
    let row = |one: Delivery| {
        let (tries, error) = (one.tries.to_string(), one.error.unwrap_or_default());
        [one.id, one.topic, one.subject, word(one.state), tries, date(one.tried_ms), error]
    };
    let headings = ["DELIVERY", "TYPE", "OF", "STATE", "TRIES", "LAST TRY (UTC)", "LAST ERROR"];
    listed(deliveries, "No delivery found.", |all| table(headings, all.into_iter().map(row)))
}

pub(super) fn resent(Resent { queued, more }: Resent) -> Lines {
    let rest = if more { " There are more: repeat this once those are through." } else { "" };
    vec![format!("Queued {}.{rest}", counted(queued, "message"))]
}

pub(super) fn actions(actions: Listing<LoggedAction>) -> Lines {
    let row = |logged: LoggedAction| {
        let by = logged.by.player.map_or("token".into(), |player| player.to_string());
        let failure = logged.error.map(|why| format!(" failed: {why}")).unwrap_or_default();
        [date(logged.at_ms), by, logged.by.from, logged.action, logged.subject + &failure]
    };
    let headings = ["WHEN (UTC)", "BY", "FROM", "ACTION", "SUBJECT"];
    listed(actions, "No action found.", |all| table(headings, all.into_iter().map(row)))
}

pub(super) fn signed_out(view: PlayerView) -> Lines {
    vec![format!("{} ({}) is signed out everywhere.", view.player.name, view.player.id)]
}

fn announcement(word: Announcement) -> String {
    let left = match word.expires_in_ms.div_ceil(1000) {
        seconds @ ..60 => Span::seconds(seconds),
        seconds => Span::minutes(seconds.div_ceil(60).min(u32::MAX.into())),
    };
    format!("Announced for the next {left}: {}", word.message)
}

fn listed<T>(listing: Listing<T>, none: &str, lay_out: impl FnOnce(Vec<T>) -> Lines) -> Lines {
    if listing.items.is_empty() && !listing.more {
        return vec![none.into()];
    }
    let more = listing.more.then(|| "There are more: raise --limit.".into());
    lay_out(listing.items).into_iter().chain(more).collect()
}

/// An enum's name in the protocol.
pub(super) fn word(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().into()
}

pub(super) fn date(ms: u64) -> String {
    Time(ms).timestamp().strftime("%F %R").to_string()
}
