//! A challenge's goal in words.

use decant_engine::{Color, Goal, PourRule, Rules};

/// Worded from the rules, so that it can't disagree with them.
pub(in crate::games) fn objective(rules: &Rules) -> String {
    let mut text = match &rules.goal {
        Goal::Complete(color) => format!("Complete the {color} tube"),
        Goal::Pattern(_) => "Reach the arrangement shown, in any order of tubes".into(),
        _ => "Sort the board".into(),
    };
    text.extend(rules.move_limit.map(|pours| format!(" in {pours} pours")));
    text.extend(rules.first.map(|color: Color| format!(", completing {color} before any other")));
    text.extend(
        rules.combo.map(|tubes| format!(", completing {tubes} tubes in {tubes} pours in a row")),
    );
    text.push('.');
    let any_tube = |has: fn(&decant_engine::TubeRule) -> bool| rules.tubes.iter().any(has);
    let notes = [
        (any_tube(|tube| tube.capacity.is_some()), " The spare tubes are short."),
        (rules.pour == PourRule::WholeRun, " A run pours only where all of it fits."),
        (any_tube(|tube| tube.accepts.is_some()), " The spare tubes accept only certain colours."),
        (
            any_tube(|tube| tube.opens_after.is_some()),
            " Locked tubes open as others are completed.",
        ),
    ];
    text.extend(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)));
    text
}
