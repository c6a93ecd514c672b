//! What makes a puzzle well formed.

use crate::{Board, Color, Goal, MAX_CAPACITY, MAX_TUBES, Rules};

/// Why a board and rules don't make a puzzle. Fields count tubes from 0, and messages from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum InvalidPuzzle {
    #[error("there is no colour {0}: colours are 0 to 15")]
    NoSuchColor(u8),
    #[error("a tube holds at most {MAX_CAPACITY} units")]
    TubeTooLong,
    #[error("the capacity is {0}, and must be 2 to {MAX_CAPACITY}")]
    Capacity(usize),
    #[error("there are {0} tubes, and there must be 1 to {MAX_TUBES}")]
    TubeCount(usize),
    #[error("every tube is empty")]
    NoUnits,
    #[error("tube {} has {units} units, but holds {capacity}", tube + 1)]
    Overfull { tube: usize, units: usize, capacity: usize },
    #[error("colour {} ({color}) has {units} units, and needs {capacity}", color.index())]
    ColorCount { color: Color, units: usize, capacity: usize },
    #[error("tube {} has an unknown unit where the rules hide none", .0 + 1)]
    UnknownUnit(usize),
    #[error("rules.{field}: {problem}")]
    Rule { field: &'static str, problem: String },
}

pub(crate) fn validate(capacity: usize, board: &Board, rules: &Rules) -> Result<(), InvalidPuzzle> {
    if !(2..=MAX_CAPACITY).contains(&capacity) {
        return Err(InvalidPuzzle::Capacity(capacity));
    }
    if !(1..=MAX_TUBES).contains(&board.tubes().len()) {
        return Err(InvalidPuzzle::TubeCount(board.tubes().len()));
    }
    if board.units().next().is_none() {
        return Err(InvalidPuzzle::NoUnits);
    }
    tube_rules(capacity, board, rules)?;
    for (index, tube) in board.tubes().iter().enumerate() {
        let capacity = rules.tube(index).and_then(|rule| rule.capacity).unwrap_or(capacity);
        if tube.len() > capacity {
            return Err(InvalidPuzzle::Overfull { tube: index, units: tube.len(), capacity });
        }
        let hideable = if rules.hidden { tube.len().saturating_sub(1) } else { 0 };
        if tube.units()[hideable..].iter().any(|unit| unit.color().is_none()) {
            return Err(InvalidPuzzle::UnknownUnit(index));
        }
    }
    let known = board.is_known();
    for (color, units) in Color::all().zip(census(board)) {
        if units > capacity || (known && units != 0 && units != capacity) {
            return Err(InvalidPuzzle::ColorCount { color, units, capacity });
        }
    }
    goal(capacity, board, rules)?;
    require(rules.match_expression.is_none() || rules.match_table.is_some(), "match", || {
        "it needs its `match_table`, which the server adds".into()
    })?;
    require(rules.move_limit != Some(0), "move_limit", || "it must be at least 1".into())?;
    require(rules.time_limit_ms.is_none_or(|ms| ms >= 1000), "time_limit_ms", || {
        "it must be at least 1000".into()
    })
}

fn tube_rules(capacity: usize, board: &Board, rules: &Rules) -> Result<(), InvalidPuzzle> {
    for (index, rule) in rules.tubes.iter().enumerate() {
        let tube = rule.tube;
        // Both, since people count from 1 and the rule that they must mend counts from 0.
        let name = || format!("tube {} (\"tube\": {tube})", tube.saturating_add(1));
        require(tube < board.tubes().len(), "tubes", || format!("there is no {}", name()))?;
        require(rules.tubes[..index].iter().all(|other| other.tube != tube), "tubes", || {
            format!("{} is listed twice", name())
        })?;
        // Never longer: such a tube could become complete by giving, which no rule expects.
        require(rule.capacity.is_none_or(|n| (1..=capacity).contains(&n)), "tubes", || {
            format!("the capacity of {} must be 1 to {capacity}, the puzzle's", name())
        })?;
        require(
            rule.accepts.as_ref().is_none_or(|all| all.len() <= Color::COUNT),
            "tubes",
            || format!("{} lists more colours than there are", name()),
        )?;
        require(rule.opens_after.is_none_or(|n| n <= Color::COUNT), "tubes", || {
            format!("{} waits for more complete tubes than there are colours", name())
        })?;
    }
    Ok(())
}

fn goal(capacity: usize, board: &Board, rules: &Rules) -> Result<(), InvalidPuzzle> {
    let counts = census(board);
    let on_board = |field, color: Color| {
        require(counts[color.index()] > 0 || !board.is_known(), field, || {
            format!("colour {} ({color}) is not on the board", color.index())
        })
    };
    if let Some(color) = rules.first {
        on_board("first", color)?;
    }
    let colors = board.units().count() / capacity;
    require(rules.combo.is_none_or(|n| (1..=colors).contains(&(n as usize))), "combo", || {
        format!("it must be 1 to {colors}, the number of colours")
    })?;
    match &rules.goal {
        Goal::Sort => Ok(()),
        Goal::Complete(color) => on_board("goal", *color),
        Goal::Pattern(pattern) => {
            // Whether the pattern is reached would give hidden colours away.
            require(!rules.hidden, "goal", || "a pattern can't go with hidden colours".into())?;
            require(pattern.tubes().len() <= board.tubes().len(), "goal", || {
                "the pattern has more tubes than the board".into()
            })?;
            require(pattern.is_known() && census(pattern) == counts, "goal", || {
                "the pattern must have the same units as the board".into()
            })
        }
    }
}

fn census(board: &Board) -> [usize; Color::COUNT] {
    let mut counts = [0; Color::COUNT];
    board.units().filter_map(|unit| unit.color()).for_each(|color| counts[color.index()] += 1);
    counts
}

fn require(
    holds: bool,
    field: &'static str,
    problem: impl FnOnce() -> String,
) -> Result<(), InvalidPuzzle> {
    if holds { Ok(()) } else { Err(InvalidPuzzle::Rule { field, problem: problem() }) }
}
