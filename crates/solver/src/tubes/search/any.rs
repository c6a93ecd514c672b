//! The greedy search: always on from the state with the lowest bound.
//!
//! Its line may be longer than the shortest. It drops only states that are proven lost, so
//! finding none is as sure a proof as the exact search's.

use decant_engine::Pour;

use super::visited::{Node, Visited};
use super::{Space, Stacks};
use crate::Limit;
use crate::limits::Budget;

/// Some line to the aim, or `None` if there is none.
pub(super) fn any(
    space: &Space<impl Stacks>,
    budget: &mut Budget,
) -> Result<Option<Vec<Pour>>, Limit> {
    let mut visited = Visited::new(space, budget)?;
    let mut borders = space.borders.clone();
    let mut moves = Vec::new();
    let mut bound = space.bound(&space.start()) as usize;
    let mut by_bound: Vec<Vec<Node>> = vec![Vec::new(); bound];
    by_bound.push(vec![Node::START]);

    while let Some(waiting) = by_bound.get_mut(bound) {
        let Some(parent) = waiting.pop() else {
            bound += 1;
            continue;
        };
        let state = visited.state(parent);
        if bound == 0 && space.is_goal(&state) {
            return Ok(Some(visited.line_to(parent)));
        }
        if let Some(borders) = &mut borders
            && !borders.may_sort(space.border_key(&state), budget)?
        {
            continue;
        }
        by_bound.resize_with(by_bound.len().max(bound + 2), Vec::new);
        space.moves(&state, &mut moves);
        for step in &moves {
            let node = visited.insert(&state.sorted_after(step), parent, budget)?;
            by_bound[step.bound_after(bound as u32) as usize].extend(node);
        }
        bound = bound.saturating_sub(1);
    }
    Ok(None)
}
