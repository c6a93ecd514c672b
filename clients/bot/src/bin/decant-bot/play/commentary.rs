//! A race in sentences. Whatever comes from the server is made safe here.

use decant_bot::{AnyGame, Event, Session};
use decant_protocol::{
    EntrantStatus, EventPhase, EventUpdate, Move, Phase, Results, RoomPlayer, Seat, ServerMessage,
    Snapshot,
};
use decant_term::{Palette, blocks, clock, counted, describe_rules, plain, shorten};

/// Leaves room on an 80-column line for all that is said of a player.
const NAME_WIDTH: usize = 24;

/// A line about an event, if it is worth one. Results have [`standings`].
pub(super) fn remark(event: &Event, session: &Session) -> Option<String> {
    let room = session.room();
    let line = match event {
        Event::Reconnecting { cause, delay, .. } => {
            format!("Reconnecting in {:.1} s: {cause}.", delay.as_secs_f64())
        }
        Event::Unreadable(error) => format!("Skipped a message that can't be read: {error}."),
        Event::Message(ServerMessage::Welcome(welcome)) => {
            format!("Connected as {}.", shorten(&welcome.player.name, NAME_WIDTH))
        }
        Event::Message(ServerMessage::Queued(ticket)) => {
            format!("Waiting for a race of {} ({}).", ticket.players, ticket.difficulty)
        }
        Event::Message(ServerMessage::Room(room)) => phase(room)?,
        Event::Message(ServerMessage::Event(event)) => position(event)?,
        Event::Message(ServerMessage::Reject(reject)) => {
            format!("The server rejected a move: {}.", reject.code)
        }
        Event::Message(ServerMessage::Error(notice)) if notice.request.is_none() => {
            format!("The server says: {}.", notice.message)
        }
        Event::Message(ServerMessage::Announcement(word)) if word.expires_in_ms > 0 => {
            format!("Announcement: {}", word.message)
        }
        Event::Message(ServerMessage::Racer(status)) => {
            let player = room?.players.iter().find(|player| player.seat == status.seat)?;
            format!(
                "{}: {}.",
                name(&player.name, player.seat, room),
                state(player).unwrap_or("back".into())
            )
        }
        _ => return None,
    };
    Some(plain(&line))
}

fn phase(room: &Snapshot) -> Option<String> {
    let names: Vec<String> =
        room.players.iter().map(|p| name(&p.name, p.seat, Some(room))).collect();
    Some(match room.phase {
        Phase::Lobby => {
            let ready = room.players.iter().filter(|player| player.ready).count();
            let (seated, seats) = (names.len(), room.settings.players);
            format!("{}: {seated} of {seats} seats taken, {ready} ready.", title(room))
        }
        Phase::Countdown => {
            format!("Starting in {} s.", room.starts_in_ms.unwrap_or(0).div_ceil(1000))
        }
        Phase::Racing => {
            let racing = format!("Racing: {}.", names.join(", "));
            [racing].into_iter().chain(rules(room)).collect::<Vec<_>>().join(" ")
        }
        _ => return None,
    })
}

/// Where the bot stands in an event that is yet to finish, and what it waits for.
fn position(event: &EventUpdate) -> Option<String> {
    let you = event.you.as_ref().filter(|_| event.phase != EventPhase::Finished)?;
    let name = shorten(&event.name, NAME_WIDTH);
    let doing = match you.status {
        EntrantStatus::BeforeStart => return Some(format!("{name}: waiting for the start.")),
        EntrantStatus::OthersRacing => "others are racing",
        EntrantStatus::Break => "waiting for the next race",
        EntrantStatus::Paused => "paused",
        EntrantStatus::NoOpponent => "waiting for an opponent",
        EntrantStatus::Bye => "through with a bye",
        EntrantStatus::Out => "out of the knock-out",
        _ => return None,
    };
    Some(format!("{name}: {}, {doing}.", rank(event)?))
}

fn rank(event: &EventUpdate) -> Option<String> {
    let you = event.you.as_ref()?;
    let points = counted(you.points as usize, "point");
    Some(format!("rank {} of {} with {points}", you.rank?, event.entrants))
}

/// A finished event's leaders, and where the bot came.
pub(super) fn final_standings(event: &EventUpdate) -> Vec<String> {
    let name = plain(&event.name);
    if event.stage.is_none() {
        return vec![format!("{name} ended before its first race.")];
    }
    let leaders = event.leaders.iter().map(|row| {
        let points = counted(row.points as usize, "point");
        format!("{:2}. {}: {points}", row.rank, shorten(&row.name, NAME_WIDTH))
    });
    let own = rank(event).map(|rank| format!("You finished at {rank}."));
    [format!("{name} has finished")].into_iter().chain(leaders).chain(own).collect()
}

pub(super) fn title(room: &Snapshot) -> String {
    if let Some(heat) = &room.event {
        return format!("Stage {}, round {}", u64::from(heat.stage) + 1, u64::from(heat.round) + 1);
    }
    room.code.as_ref().map_or("Room".into(), |code| format!("Room {}", shorten(code.as_str(), 12)))
}

/// The par, and what isn't classic.
pub(super) fn rules(room: &Snapshot) -> Vec<String> {
    let Some(data) = &room.puzzle else { return Vec::new() };
    let palette = Palette::default();
    let rules = AnyGame::new(data).map(|game| match game {
        AnyGame::Tubes(game) => describe_rules(game.puzzle(), &palette),
        AnyGame::Blocks(game) => blocks::describe_rules(game.puzzle().rules(), &palette),
    });
    data.par.map(|par| format!("Par {par}.")).into_iter().chain(rules.unwrap_or_default()).collect()
}

pub(super) fn name(name: &str, seat: Seat, room: Option<&Snapshot>) -> String {
    let own = room.is_some_and(|room| room.seat == Some(seat));
    format!("{}{}", shorten(name, NAME_WIDTH), if own { " (you)" } else { "" })
}

/// What has become of a racer, unless they are just playing.
pub(super) fn state(player: &RoomPlayer) -> Option<String> {
    Some(match player {
        RoomPlayer { time_ms: Some(ms), .. } => format!("finished in {}", clock(*ms)),
        RoomPlayer { finished: true, .. } => "finished".into(),
        RoomPlayer { left: true, .. } => "left".into(),
        RoomPlayer { out: true, .. } => "out of moves".into(),
        RoomPlayer { away: true, .. } => "away".into(),
        _ => return None,
    })
}

pub(super) fn action(action: Move) -> String {
    match action {
        Move::Pour(pour) => format!("Pour tube {} into tube {}.", pour.from + 1, pour.to + 1),
        Move::Place(at) => {
            format!("Put piece {} at row {}, column {}.", at.piece + 1, at.row + 1, at.col + 1)
        }
        Move::Undo => "Undo.".into(),
        Move::Restart => "Restart.".into(),
    }
}

pub(super) fn standings(results: &Results, room: Option<&Snapshot>) -> Vec<String> {
    let room = room.filter(|room| room.race == results.race);
    let rows = results.standings.iter().map(|standing| {
        let moves = counted(standing.moves as usize, "move");
        let outcome = match standing.time_ms {
            Some(ms) => {
                let stars = counted(standing.stars.into(), "star");
                format!("{}, {moves}, {} points, {stars}", clock(ms), standing.score)
            }
            None if standing.forfeited => "left".into(),
            None => format!("did not finish, {moves}"),
        };
        format!("{:2}. {}: {outcome}", standing.place, name(&standing.name, standing.seat, room))
    });
    let replay = format!("Replay: {}", plain(results.replay.as_str()));
    ["Results".into()].into_iter().chain(rows).chain([replay]).collect()
}
