//! A room as one screenful: the clock, the bot's board, and as many others as fit.

use anstyle::Style;
use decant_bot::{AnyGame, Session};
use decant_engine::blocks::{Game, Goal};
use decant_protocol::{Phase, RoomPlayer, Snapshot};
use decant_term::{Palette, Picture, blocks, clock, counted, shorten};

use super::commentary;

const BOLD: Style = Style::new().bold();
/// The columns between two boards.
const GAP: usize = 4;

/// At most `rows` lines. `age_ms` is the time since the room's snapshot.
pub(super) fn scene(session: &Session, age_ms: u64, columns: usize, rows: usize) -> Vec<String> {
    let Some(room) = session.room() else { return Vec::new() };
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", shorten(&headline(room, age_ms), columns))];
    lines.extend(commentary::rules(room).chunks(2).map(|two| shorten(&two.join(" "), columns)));

    let mut players: Vec<&RoomPlayer> = room.players.iter().collect();
    players.sort_by_key(|player| Some(player.seat) != room.seat);
    let mut drawn = 0;
    for (shelf, boards) in shelves(session, room, &players, columns) {
        // One line is kept for those who get no picture.
        let others = usize::from(drawn + boards < players.len());
        if lines.len() + 1 + shelf.lines().len() + others > rows {
            break;
        }
        lines.push(String::new());
        lines.extend(shelf.lines().map(String::from));
        drawn += boards;
    }

    let rest = &players[drawn..];
    let room_for = rows.saturating_sub(lines.len());
    let listed = if rest.len() > room_for { room_for.saturating_sub(1) } else { rest.len() };
    lines.extend(rest[..listed].iter().map(|p| shorten(&caption(session, room, p), columns)));
    if listed < rest.len() {
        lines.push(format!("and {} more", rest.len() - listed));
    }
    for part in session.blocks().map(|game| tray(game, columns)).unwrap_or_default() {
        if lines.len() + part.len() <= rows {
            lines.extend(part);
        }
    }
    lines.truncate(rows);
    lines
}

/// The bot's unplaced pieces, and any pattern that it must make.
fn tray(game: &Game, columns: usize) -> Vec<Vec<String>> {
    let (puzzle, placed) = (game.puzzle(), game.placed().collect::<Vec<_>>());
    let pieces = blocks::unplaced(puzzle.pieces(), &placed, &Palette::default(), columns);
    match &puzzle.rules().goal {
        Goal::Pattern(pattern) => vec![pieces, blocks::pattern(pattern)],
        _ => vec![pieces],
    }
}

fn headline(room: &Snapshot, age_ms: u64) -> String {
    let state = match room.phase {
        Phase::Lobby => "waiting for players".into(),
        Phase::Countdown => {
            let left = room.starts_in_ms.unwrap_or(0).saturating_sub(age_ms);
            format!("starting in {}", left.div_ceil(1000))
        }
        Phase::Racing => {
            let now = room.elapsed_ms.saturating_add(if room.clock_held { 0 } else { age_ms });
            let end = room.ends_at_ms.or(room.limit_ms);
            let left = end.map(|end| format!(", {} left", clock(end.saturating_sub(now))));
            clock(now) + &left.unwrap_or_default()
        }
        _ => "finished".into(),
    };
    format!("{}: {state}", commentary::title(room))
}

/// The players' boards side by side, row after row, with how many each row holds.
fn shelves(
    session: &Session,
    room: &Snapshot,
    players: &[&RoomPlayer],
    columns: usize,
) -> Vec<(Picture, usize)> {
    let Some(Ok(start)) = room.puzzle.as_ref().map(AnyGame::new) else {
        return Vec::new();
    };
    let palette = Palette::default();
    let mut shelves: Vec<(Picture, usize)> = Vec::new();
    for player in players {
        let own = Some(player.seat) == room.seat;
        let picture = match &start {
            AnyGame::Tubes(start) => (session.board().filter(|_| own).or(player.tubes.as_ref()))
                .map(|board| Picture::of_puzzle(start.puzzle(), board, &palette, columns)),
            AnyGame::Blocks(_) => (session.grid().filter(|_| own).or(player.grid.as_ref()))
                .map(|grid| blocks::picture(grid, &palette)),
        };
        let Some(picture) = picture.filter(|picture| picture.width() <= columns) else { break };
        // No wider than its board, so that boards stay put as captions change.
        let width = picture.width();
        let style = if own { BOLD } else { Style::new() };
        let picture = picture.captioned(&caption(session, room, player), style, width);
        match shelves.last_mut() {
            Some((shelf, boards)) if shelf.width() + GAP + width <= columns => {
                (*shelf, *boards) = (shelf.beside(&picture, GAP), *boards + 1);
            }
            _ => shelves.push((picture, 1)),
        }
    }
    shelves
}

fn caption(session: &Session, room: &Snapshot, player: &RoomPlayer) -> String {
    let own_moves = session.moves().filter(|_| Some(player.seat) == room.seat);
    let state = match room.phase {
        Phase::Lobby if !player.away => if player.ready { "ready" } else { "not ready" }.into(),
        Phase::Countdown => "ready".into(),
        _ => commentary::state(player)
            .unwrap_or_else(|| counted(own_moves.unwrap_or(player.moves) as usize, "move")),
    };
    format!("{}: {state}", commentary::name(&player.name, player.seat, Some(room)))
}
