//! What a challenge's card tells of its rules.

use decant_engine::{Goal, PourRule, Rules, TubeRule};
use decant_protocol::{Task, TaskGoal, TaskNote};

pub(in crate::games) fn task(rules: &Rules) -> Task {
    let (goal, color) = match &rules.goal {
        Goal::Complete(color) => (TaskGoal::Complete, Some(*color)),
        Goal::Pattern(_) => (TaskGoal::Pattern, None),
        _ => (TaskGoal::Sort, None),
    };
    let any_tube = |has: fn(&TubeRule) -> bool| rules.tubes.iter().any(has);
    let notes = [
        (any_tube(|tube| tube.capacity.is_some()), TaskNote::ShortTubes),
        (rules.pour == PourRule::WholeRun, TaskNote::WholeRun),
        (rules.match_table.is_some(), TaskNote::MatchRule),
        (any_tube(|tube| tube.accepts.is_some()), TaskNote::RestrictedTubes),
        (any_tube(|tube| tube.opens_after.is_some()), TaskNote::LockedTubes),
    ];
    Task::builder()
        .goal(goal)
        .maybe_color(color)
        .maybe_move_limit(rules.move_limit)
        .maybe_first(rules.first)
        .maybe_combo(rules.combo)
        .notes(notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect())
        .build()
}
