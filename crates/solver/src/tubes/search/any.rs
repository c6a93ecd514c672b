//! The greedy search: always on from the state with the lowest bound.
//!
//! Its line may be longer than the shortest. It drops only states that are proven lost, so
//! finding none is as sure a proof as the exact search's.

use decant_engine::Pour;

use super::Model;
use super::visited::{Node, Visited};
use crate::Limit;
use crate::limits::Budget;

/// Some line to the model's aim, or `None` if there is none.
pub(crate) fn any(model: &Model, budget: &mut Budget) -> Result<Option<Vec<Pour>>, Limit> {
    budget.begin()?;
    let mut visited = Visited::new(model, budget)?;
    let mut borders = model.borders.clone();
    let mut moves = Vec::new();
    let mut bound = model.bound(&model.start()) as usize;
    let mut by_bound: Vec<Vec<Node>> = vec![Vec::new(); bound];
    by_bound.push(vec![Visited::START]);

    while let Some(waiting) = by_bound.get_mut(bound) {
        let Some(parent) = waiting.pop() else {
            bound += 1;
            continue;
        };
        let state = visited.state(parent);
        if bound == 0 && model.is_goal(&state) {
            return Ok(Some(visited.line_to(parent)));
        }
        if let Some(borders) = &mut borders
            && !borders.may_sort(model.border_key(&state), budget)?
        {
            continue;
        }
        by_bound.resize_with(by_bound.len().max(bound + 2), Vec::new);
        model.moves(&state, &mut moves);
        for step in &moves {
            let node = visited.insert(&state.sorted_after(step), parent, budget)?;
            by_bound[step.bound_after(bound as u32) as usize].extend(node);
        }
        bound = bound.saturating_sub(1);
    }
    Ok(None)
}
