//! A challenge's task in English.

use decant_protocol::{GameKind, Task, TaskGoal, TaskNote};

/// Worded from the task, so that it can't disagree with what a client words for itself.
pub(super) fn objective(game: GameKind, task: &Task) -> String {
    let (color, count) = (task.color.map_or("", |color| color.name()), task.count.unwrap_or(1));
    let mut text = match (task.goal, game) {
        (TaskGoal::Complete, _) => format!("Complete the {color} tube"),
        (TaskGoal::Pattern, GameKind::Tubes) => {
            "Reach the arrangement shown, in any order of tubes".into()
        }
        (TaskGoal::Pattern, GameKind::Blocks) => "Fill exactly the cells shown".into(),
        (TaskGoal::Clear, _) => "Clear the board".into(),
        (TaskGoal::Fill, _) => "Fill every cell".into(),
        (TaskGoal::Stars, _) => "Free every star".into(),
        (TaskGoal::Color, _) => format!("Clear every {color} block"),
        (TaskGoal::Lines, _) => format!("Complete {}", counted(count, "line")),
        (TaskGoal::Waves, _) => format!("Set off {} with one piece", counted(count, "wave")),
        _ => "Sort the board".into(),
    };
    text.extend(task.move_limit.map(|limit| format!(" in {}", moves(game, limit))));
    text.extend(task.first.map(|color| format!(", completing {color} before any other")));
    text.extend(task.combo.map(|n| format!(", completing {n} tubes in {n} pours in a row")));
    text.extend(task.keep.map(|color| format!(", without hitting {color}")));
    text.push('.');
    text.extend(task.run.map(|len| format!(" A run of {len} or more of one colour clears.")));
    text.extend(task.notes.iter().map(|note| match note {
        TaskNote::ShortTubes => " The spare tubes are short.",
        TaskNote::WholeRun => " A run pours only where all of it fits.",
        TaskNote::MatchRule => " This puzzle has its own rule for what pours onto what.",
        TaskNote::RestrictedTubes => " The spare tubes accept only certain colours.",
        TaskNote::LockedTubes => " Locked tubes open as others are completed.",
        TaskNote::Diagonal => " It may be diagonal.",
        TaskNote::NothingClears => " Nothing clears.",
        TaskNote::Gravity => " Blocks fall after each wave.",
        _ => "",
    }));
    text.extend(task.slots.map(|n| format!(" You hold {} at a time.", counted(n as u32, "piece"))));
    text
}

/// "3 pours", or "1 move".
pub(super) fn moves(game: GameKind, number: u32) -> String {
    match game {
        GameKind::Tubes => counted(number, "pour"),
        GameKind::Blocks => counted(number, "move"),
    }
}

fn counted(number: u32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
