//! What sort of puzzle one is that nobody dealt to a recipe.

use decant_engine::{Category, Difficulty, Goal, PourRule, blocks};
use decant_solver::Estimate;

use super::Deal;

impl Deal {
    /// The category whose idea its rules have, if any.
    pub fn category(&self) -> Option<Category> {
        let (own, move_limit) = match self {
            Self::Tubes(deal) => {
                let rules = deal.puzzle.rules();
                let own = match rules.goal {
                    Goal::Pattern(_) => Some(Category::Pattern),
                    Goal::Complete(_) => Some(Category::BlockBreaker),
                    _ if rules.combo.is_some() => Some(Category::ChainReaction),
                    _ if rules.first.is_some() => Some(Category::ColorMatch),
                    _ if rules.tubes.iter().any(|tube| tube.accepts.is_some()) => {
                        Some(Category::Restricted)
                    }
                    _ => (rules.pour == PourRule::WholeRun).then_some(Category::PerfectFit),
                };
                (own, rules.move_limit)
            }
            Self::Blocks(deal) => {
                let rules = deal.puzzle.rules();
                let own = match rules.goal {
                    blocks::Goal::Clear => None,
                    blocks::Goal::Fill => Some(Category::PerfectFit),
                    blocks::Goal::Stars => Some(Category::BlockBreaker),
                    blocks::Goal::Color(_) => Some(Category::ColorMatch),
                    blocks::Goal::Lines(_) => Some(Category::Restricted),
                    blocks::Goal::Waves(_) => Some(Category::ChainReaction),
                    blocks::Goal::Pattern(_) => Some(Category::Pattern),
                };
                (own, rules.move_limit)
            }
        };
        own.or((self.par() == 1).then_some(Category::ClearInOne))
            .or((move_limit == Some(self.par())).then_some(Category::MinimumMoves))
    }

    /// By how often careless play wins it. That takes many games, so it belongs on a solver's thread.
    pub fn estimate(&self) -> Difficulty {
        /// A game on the largest grid tries 50,000 moves.
        const BLOCKS_GAMES: u32 = 100;
        let estimate = match self {
            Self::Tubes(deal) => Estimate::of(&deal.puzzle, self.par()),
            Self::Blocks(deal) => decant_solver::blocks::estimate(&deal.puzzle, BLOCKS_GAMES),
        };
        estimate.rating()
    }
}
