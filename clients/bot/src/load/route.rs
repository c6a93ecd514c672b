//! Which pours a racer makes: one solution for the whole race, drawn out with detours.
//!
//! A detour is a pour and the pour that reverses it. So a race lasts as long as is wanted with no
//! further search, nobody gets stuck, and a board's `moves` is the `seq` of the pour that made it.
//! Nothing reverses a move of Blocks, so its plans have no detours.

use decant_engine::{Position, Pour, Puzzle};
use decant_protocol::LineMove;
use decant_solver::{Limits, blocks, solve};

use crate::AnyGame;

const UNSOLVABLE: &str = "it has no solution";

/// A shortest solution, each move with a detour that can be made before it.
#[derive(Debug)]
pub(super) struct Plan(Vec<(LineMove, Option<Pour>)>);

impl Plan {
    /// It blocks while it searches.
    pub(super) fn find(start: &AnyGame) -> Result<Self, String> {
        match start {
            AnyGame::Tubes(start) => Self::with_detours(start.puzzle()),
            AnyGame::Blocks(start) => {
                let solution = blocks::solve_from(start, &Limits::default()).into_result();
                let solution = solution.map_err(|why| why.to_string())?.ok_or(UNSOLVABLE)?;
                Ok(Self(solution.into_iter().map(|place| (LineMove::Place(place), None)).collect()))
            }
        }
    }

    fn with_detours(puzzle: &Puzzle) -> Result<Self, String> {
        let solution = solve(puzzle, &Limits::default()).into_result();
        let solution = solution.map_err(|why| why.to_string())?.ok_or(UNSOLVABLE)?;
        // Under these rules, a detour would lose the game.
        let strict = puzzle.rules().move_limit.is_some() || puzzle.rules().combo.is_some();
        let (mut position, mut steps) = (puzzle.start(), Vec::new());
        for &pour in solution.pours() {
            let mut legal = puzzle.legal_pours(&position).map(|transfer| transfer.pour);
            let detour = legal.find(|out| !strict && is_detour(puzzle, &position, *out));
            steps.push((LineMove::Pour(pour), detour));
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
    pub(super) fn next(&mut self, plan: &Plan) -> Option<LineMove> {
        if let Some(back) = self.back.take() {
            return Some(LineMove::Pour(back));
        }
        let (&(play, detour), later) = plan.0.get(self.step..)?.split_first()?;
        // These odds spread the detours evenly, and the last chance takes all that are left.
        let chances = later.iter().filter(|(_, detour)| detour.is_some()).count() as u32;
        if let Some(out) = detour
            && self.detours > 0
            && fastrand::u32(..self.detours + chances) < self.detours
        {
            (self.detours, self.back) = (self.detours - 1, Some(Pour::new(out.to, out.from)));
            return Some(LineMove::Pour(out));
        }
        self.step += 1;
        Some(play)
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
            let mut game = crate::AnyGame::Tubes(Game::new(deal.puzzle));
            let (plan, mut route) =
                (super::Plan::find(&game).unwrap(), super::Route::new(seed * 7));
            while let Some(pour) = route.next(&plan) {
                game.play(pour.into()).unwrap();
            }
            assert!(game.is_won());
            assert_eq!(game.moves(), deal.par + seed * 14);
        }
    }
}
