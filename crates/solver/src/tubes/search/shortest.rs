//! The exact search: A* in layers, depth first within each.
//!
//! A layer is all states for which the pours made plus the lower bound come to one total. Pours
//! that lower the bound stay in the layer and are followed at once. The others are only noted,
//! and made when their layer comes, so most are never stored. Layers come in order and a state
//! has one bound, so the first way to reach a state is a shortest, and so is the first win. No
//! state is entered twice, so pours that go round in a circle, as a match table allows, cost nothing.

use std::cmp::Reverse;

use decant_engine::Pour;

use super::visited::{Node, Visited};
use super::{Space, Stacks};
use crate::Limit;
use crate::limits::Budget;

/// A state whose moves of one waste are still to be made.
#[derive(Clone, Copy)]
struct Task {
    node: Node,
    bound: u16,
    waste: u8,
}

/// A shortest line to the aim, or `None` if there is none of at most `max_pours`.
pub(super) fn shortest(
    space: &Space<impl Stacks>,
    max_pours: Option<u32>,
    budget: &mut Budget,
) -> Result<Option<Vec<Pour>>, Limit> {
    let mut visited = Visited::new(space, budget)?;
    let mut borders = space.borders.clone();
    let mut moves = Vec::new();
    let mut total = space.bound(&space.start());
    // The tasks of this layer and of the two after it.
    let mut layers: [Vec<Task>; 3] = Default::default();
    layers[0].push(Task { node: Node::START, bound: total as u16, waste: 0 });

    while layers.iter().any(|tasks| !tasks.is_empty()) && max_pours.is_none_or(|max| total <= max) {
        budget.proved_at_least(total);
        // The nearest to the goal first: the last layer ends at its first win.
        layers[0].sort_by_key(|task| Reverse(task.bound));
        while let Some(task) = layers[0].pop() {
            let state = visited.state(task.node);
            let fresh = task.waste == 0;
            if fresh && task.bound == 0 && space.is_goal(&state) {
                return Ok(Some(visited.line_to(task.node)));
            }
            if fresh
                && let Some(borders) = &mut borders
                && !borders.may_sort(space.border_key(&state), budget)?
            {
                continue;
            }
            space.moves(&state, &mut moves);
            for step in moves.iter().filter(|step| step.waste == task.waste) {
                if let Some(node) = visited.insert(&state.sorted_after(step), task.node, budget)? {
                    let bound = step.bound_after(task.bound.into()) as u16;
                    layers[0].push(Task { node, bound, waste: 0 });
                }
            }
            let later = moves.iter().map(|step| step.waste).filter(|&waste| waste > task.waste);
            if let Some(waste) = later.min() {
                layers[usize::from(waste - task.waste)].push(Task { waste, ..task });
            }
        }
        layers[0] = Vec::new();
        layers.rotate_left(1);
        total += 1;
    }
    Ok(None)
}
