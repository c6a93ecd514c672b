//! Results as a table for a chat, in which no name can mention anyone or break the layout.

use decant_progress::feed::{Finished, PuzzleNews};
use decant_protocol::{ChallengeKind, GameKind, RoomKind, Standing};
use decant_term::{clock, counted};
use serde_json::{Value, json};

/// With the longest names, these still fit in Discord's 2,000 characters.
const MOST_ROWS: usize = 16;

pub(super) fn for_discord(data: &Finished) -> Value {
    json!({"content": table(data), "allowed_mentions": {"parse": []}})
}

pub(super) fn for_slack(data: &Finished) -> Value {
    json!({"text": table(data).replace('&', "&amp;"), "unfurl_links": false, "unfurl_media": false})
}

/// All of it is in a block of code, where nothing is markup. It holds no `sub` and no room's code.
fn table(data: &Finished) -> String {
    let (title, total, rows): (_, _, Vec<_>) = match data {
        Finished::Submitted(puzzle) => return notice("waits for approval", puzzle),
        Finished::Reported(puzzle) => return notice("has been reported", puzzle),
        Finished::Race(race) => {
            let rows = race
                .standings
                .iter()
                .map(|one| (one.row.place.into(), outcome(&one.row), &one.row.name));
            (of(race.game, title_of(race.kind)), race.standings.len(), rows.collect())
        }
        Finished::Event(event) => {
            let points = |points: u32| counted(points as usize, "point");
            let rows = event
                .standings
                .iter()
                .map(|one| (one.row.rank.into(), points(one.row.points), &one.row.name));
            (
                format!("{}: final standings", inert(&event.name)),
                event.standings.len(),
                rows.collect(),
            )
        }
        Finished::Challenge(board) => {
            let kind = if board.kind == ChallengeKind::Weekly { "Weekly" } else { "Daily" };
            let rows = board
                .standings
                .iter()
                .map(|one| (one.row.rank, run(one.row.time_ms, one.row.moves), &one.row.name));
            let title = of(board.game, &format!("{kind} {} has closed", board.id));
            (title, board.total as usize, rows.collect())
        }
    };
    let rows: &[(u64, String, &String)] = &rows[..rows.len().min(MOST_ROWS)];
    let width = rows.iter().map(|(_, result, _)| result.len()).max().unwrap_or(0);
    // Names go last, since no padding suits every script.
    let lines = rows
        .iter()
        .map(|(rank, result, name)| format!("{rank:>2}  {result:width$}  {}\n", inert(name)));
    let rest = (total > rows.len()).then(|| format!("and {} more\n", total - rows.len()));
    format!("```\n{title}\n{}```", lines.chain(rest).collect::<String>())
}

/// Tubes go without saying.
fn of(game: GameKind, title: &str) -> String {
    if game.is_tubes() { title.into() } else { format!("{title} ({})", game.title()) }
}

fn notice(what: &str, puzzle: &PuzzleNews) -> String {
    let reason = puzzle.report.as_ref().map(|report| &report.reason);
    let lines = puzzle.title.iter().chain(reason).map(|text| inert(text) + "\n");
    format!("```\nPuzzle {} {what}\n{}```", puzzle.id, lines.collect::<String>())
}

fn title_of(kind: RoomKind) -> &'static str {
    match kind {
        RoomKind::Heat => "A heat has finished",
        RoomKind::Challenge => "An attempt at a challenge has ended",
        RoomKind::Level => "A level has ended",
        RoomKind::Library => "An attempt at a puzzle has ended",
        _ => "A race has finished",
    }
}

fn outcome(standing: &Standing) -> String {
    match standing.time_ms {
        Some(time_ms) => run(time_ms, standing.moves),
        None if standing.absent => "absent".into(),
        None if standing.forfeited => "left".into(),
        None => "unfinished".into(),
    }
}

fn run(time_ms: u64, moves: u32) -> String {
    format!("{}, {}", clock(time_ms), counted(moves as usize, "move"))
}

/// Swaps what starts a mention, or ends the block, for a character that only looks like it.
fn inert(name: &str) -> String {
    name.replace('@', "＠").replace('<', "‹").replace('>', "›").replace('`', "ˋ")
}
