//! Which pours a racer makes: one solution for the whole race, drawn out with detours.
//!
//! A detour is a pour and the pour that reverses it. So a race lasts as long as is wanted with no
//! further search, nobody gets stuck, and a board's `moves` is the `seq` of the pour that made it.

use decant_engine::{Position, Pour, Puzzle};
use decant_solver::{Limits, solve};

/// A shortest solution, each pour with a detour that can be made before it.
#[derive(Debug)]
pub(super) struct Plan(Vec<(Pour, Option<Pour>)>);

impl Plan {
    /// It blocks while it searches.
    pub(super) fn find(puzzle: &Puzzle) -> Result<Self, String> {
        let solution = solve(puzzle, &Limits::default()).into_result();
        let solution = solution.map_err(|why| why.to_string())?.ok_or("it has no solution")?;
        // Under these rules, a detour would lose the game.
        let strict = puzzle.rules().move_limit.is_some() || puzzle.rules().combo.is_some();
        let (mut position, mut steps) = (puzzle.start(), Vec::new());
        for &pour in solution.pours() {
            let mut legal = puzzle.legal_pours(&position).map(|transfer| transfer.pour);
            steps.push((pour, legal.find(|out| !strict && is_detour(puzzle, &position, *out))));
            drop(legal);
            puzzle.play(&mut position, pour).map_err(|why| why.to_string())?;
        }
        Ok(Self(steps))
    }

    pub(super) fn par(&self) -> u32 {
        self.0.len() as u32
    }
}

fn is_detour(puzzle: &Puzzle, start: &Position, out: Pour) -> bool {
    let mut position = start.clone();
    puzzle.play(&mut position, out).is_ok()
        && !puzzle.is_won(&position)
        && puzzle.play(&mut position, Pour::new(out.to, out.from)).is_ok()
        && position.board == start.board
}

/// One racer's way through a plan.
#[derive(Debug)]
pub(super) struct Route {
    step: usize,
    detours: u32,
    back: Option<Pour>,
}

impl Route {
    pub(super) fn new(detours: u32) -> Self {
        Self { step: 0, detours, back: None }
    }

    /// `None` once the puzzle is solved.
    pub(super) fn next(&mut self, plan: &Plan) -> Option<Pour> {
        if let Some(back) = self.back.take() {
            return Some(back);
        }
        let (&(pour, detour), later) = plan.0.get(self.step..)?.split_first()?;
        // These odds spread the detours evenly, and the last chance takes all that are left.
        let chances = later.iter().filter(|(_, detour)| detour.is_some()).count() as u32;
        if let Some(out) = detour
            && self.detours > 0
            && fastrand::u32(..self.detours + chances) < self.detours
        {
            (self.detours, self.back) = (self.detours - 1, Some(Pour::new(out.to, out.from)));
            return Some(out);
        }
        self.step += 1;
        Some(pour)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_route_is_legal_as_long_as_asked_and_wins() {
        use decant_engine::{Difficulty, Game, Variation};
        use decant_solver::{Recipe, deal};

        fastrand::seed(7);
        for seed in 0..50 {
            let recipe = Recipe::race(Difficulty::Easy, Variation::Classic);
            let deal = deal(&recipe, &seed.to_string()).unwrap();
            let plan = super::Plan::find(&deal.puzzle).unwrap();
            let (mut game, mut route) = (Game::new(deal.puzzle), super::Route::new(seed * 7));
            while let Some(pour) = route.next(&plan) {
                game.pour(pour).unwrap();
            }
            assert!(game.is_won());
            assert_eq!(game.moves(), deal.par + seed * 14);
        }
    }
}
