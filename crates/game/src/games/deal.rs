//! A puzzle of either game, with and without its par.

use decant_engine::{Category, Difficulty, Variation};
use decant_protocol::{Cause, ErrorCode, OwnPuzzle, PuzzleData, PuzzleError, Refusal, Task};
use decant_solver::blocks::Recipe as BlocksRecipe;
use decant_solver::{DealError, Limit, Limits, Recipe as TubesRecipe};
use serde::{Deserialize, Serialize};

use super::objective::objective;
use super::{GameKind, LineMove, State, blocks, tubes};

/// A puzzle that is well formed, and may have no solution.
#[derive(Clone, Debug, PartialEq)]
pub enum Puzzle {
    Tubes(decant_engine::Puzzle),
    Blocks(decant_engine::blocks::Puzzle),
}

/// A puzzle with its exact par.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Deal {
    Tubes(tubes::Deal),
    Blocks(blocks::Deal),
}

/// What a race's puzzle is dealt by. Format 1 stored the first two fields as a list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub difficulty: Difficulty,
    pub variation: Variation,
    #[serde(default, skip_serializing_if = "GameKind::is_tubes")]
    pub game: GameKind,
}

/// Why a puzzle can't be raced.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoDeal {
    #[error("it is already solved")]
    AlreadySolved,
    #[error("that puzzle is unsolvable")]
    Unsolvable,
    #[error("its par can't be worked out: {0}")]
    TooHard(Limit),
    #[error("give every colour: the server hides them")]
    Incomplete,
}

impl From<NoDeal> for Refusal {
    fn from(why: NoDeal) -> Self {
        let refusal = Self::new(ErrorCode::InvalidPuzzle, why.to_string());
        match why {
            NoDeal::AlreadySolved => refusal.because(Cause::AlreadySolved),
            NoDeal::Unsolvable => refusal.because(Cause::Unsolvable),
            NoDeal::TooHard(_) => refusal.because(Cause::TooHard),
            NoDeal::Incomplete => refusal,
        }
    }
}

impl Recipe {
    pub fn classic(game: GameKind, difficulty: Difficulty) -> Self {
        Self { game, difficulty, variation: Variation::Classic }
    }

    /// Refuses a variation that its game doesn't have.
    pub fn check(self) -> Result<(), Refusal> {
        match (self.game, self.variation) {
            (GameKind::Tubes, _) | (GameKind::Blocks, Variation::Classic) => Ok(()),
            (GameKind::Blocks, variation) => {
                let why =
                    format!("{variation} is a variation of tubes, and Blocks has only classic");
                Err(Refusal::new(ErrorCode::InvalidSettings, why))
            }
        }
    }
}

impl Puzzle {
    /// Checks one that comes from outside. It runs any `rules.match`, which can block for some
    /// milliseconds.
    pub fn from_data(data: &PuzzleData) -> Result<Self, PuzzleError> {
        match data.game() {
            GameKind::Tubes => data.to_puzzle_with(tubes::checked).map(Self::Tubes),
            GameKind::Blocks => Self::trusted(data),
        }
    }

    /// Reads one that a server has written, taking its `match_table` as it stands.
    pub fn trusted(data: &PuzzleData) -> Result<Self, PuzzleError> {
        match data.game() {
            GameKind::Tubes => data.to_puzzle().map(Self::Tubes),
            GameKind::Blocks => data.to_blocks().map(Self::Blocks),
        }
    }

    /// With nothing hidden.
    pub fn to_data(&self, par: Option<u32>) -> PuzzleData {
        match self {
            Self::Tubes(puzzle) => PuzzleData::new(puzzle, par),
            Self::Blocks(puzzle) => PuzzleData::of_blocks(puzzle, par),
        }
    }

    pub fn game(&self) -> GameKind {
        match self {
            Self::Tubes(_) => GameKind::Tubes,
            Self::Blocks(_) => GameKind::Blocks,
        }
    }

    /// Works out its par, if a host may bring it.
    pub fn deal(&self, limits: &Limits) -> Result<Deal, NoDeal> {
        match self {
            Self::Tubes(puzzle) => tubes::Deal::solve(puzzle, limits).map(Deal::Tubes),
            Self::Blocks(puzzle) => blocks::Deal::solve(puzzle, limits).map(Deal::Blocks),
        }
    }

    /// Whether every move is legal, and the last one wins.
    pub fn is_won_by(&self, moves: &[LineMove]) -> bool {
        let mut state = State::of(self);
        moves.iter().all(|play| state.play((*play).into()).is_ok()) && state.is_won()
    }
}

impl Deal {
    /// A fresh one for a race.
    pub fn race(recipe: Recipe, seed: &str) -> Result<Self, DealError> {
        let Recipe { game, difficulty, variation } = recipe;
        match game {
            GameKind::Tubes => Self::tubes(&TubesRecipe::race(difficulty, variation), seed),
            GameKind::Blocks => {
                blocks::Deal::new(BlocksRecipe::Race(difficulty), seed).map(Self::Blocks)
            }
        }
    }

    /// A daily's in a category, or without one a weekly's.
    pub fn challenge(
        game: GameKind,
        category: Option<Category>,
        seed: &str,
    ) -> Result<Self, DealError> {
        match game {
            GameKind::Tubes => {
                Self::tubes(&category.map_or_else(TubesRecipe::weekly, TubesRecipe::category), seed)
            }
            GameKind::Blocks => {
                let recipe = category.map_or(BlocksRecipe::Weekly, BlocksRecipe::Daily);
                blocks::Deal::new(recipe, seed).map(Self::Blocks)
            }
        }
    }

    pub fn level(level: u32) -> Result<Self, DealError> {
        decant_solver::deal_level(level).map(|deal| Self::Tubes(deal.into()))
    }

    /// Another of a level's size. `None` if there is no such level, or none can be dealt.
    pub fn shuffle(level: u32, seed: &str) -> Option<Self> {
        Self::tubes(&TubesRecipe::level(level).ok()?, seed).ok()
    }

    /// A puzzle with moves that are taken to be a shortest solution. `None` if one is another game's.
    pub fn trusted(puzzle: Puzzle, solution: &[LineMove]) -> Option<Self> {
        let moves = solution.iter().copied();
        Some(match puzzle {
            Puzzle::Tubes(puzzle) => {
                let solution = moves.map(LineMove::pour).collect::<Option<_>>()?;
                Self::Tubes(tubes::Deal { puzzle, solution })
            }
            Puzzle::Blocks(puzzle) => {
                let solution = moves.map(LineMove::place).collect::<Option<_>>()?;
                Self::Blocks(blocks::Deal { puzzle, solution })
            }
        })
    }

    pub fn game(&self) -> GameKind {
        match self {
            Self::Tubes(_) => GameKind::Tubes,
            Self::Blocks(_) => GameKind::Blocks,
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Tubes(deal) => Puzzle::Tubes(deal.puzzle.clone()),
            Self::Blocks(deal) => Puzzle::Blocks(deal.puzzle.clone()),
        }
    }

    /// A shortest one.
    pub fn solution(&self) -> Vec<LineMove> {
        match self {
            Self::Tubes(deal) => deal.solution.iter().copied().map(LineMove::Pour).collect(),
            Self::Blocks(deal) => deal.solution.iter().copied().map(LineMove::Place).collect(),
        }
    }

    pub fn par(&self) -> u32 {
        match self {
            Self::Tubes(deal) => deal.solution.len() as u32,
            Self::Blocks(deal) => deal.solution.len() as u32,
        }
    }

    /// The time limit in its own rules.
    pub fn time_limit_ms(&self) -> Option<u64> {
        match self {
            Self::Tubes(deal) => deal.puzzle.rules().time_limit_ms,
            Self::Blocks(deal) => deal.puzzle.rules().time_limit_ms,
        }
    }

    /// What to do, as facts.
    pub fn task(&self) -> Task {
        match self {
            Self::Tubes(deal) => tubes::task(deal.puzzle.rules()),
            Self::Blocks(deal) => blocks::task(deal.puzzle.rules()),
        }
    }

    /// What to do, in a sentence or two.
    pub fn objective(&self) -> String {
        objective(self.game(), &self.task())
    }

    /// As a racer may see it.
    pub fn shown(&self) -> PuzzleData {
        match self {
            Self::Tubes(deal) => PuzzleData::new(&deal.puzzle.seen_by_player(), Some(self.par())),
            Self::Blocks(_) => self.revealed(),
        }
    }

    /// With nothing hidden.
    pub fn revealed(&self) -> PuzzleData {
        self.puzzle().to_data(Some(self.par()))
    }

    /// What a lobby may know of it.
    pub fn summary(&self) -> OwnPuzzle {
        let summary = OwnPuzzle::builder().par(self.par());
        match self {
            Self::Tubes(tubes::Deal { puzzle, .. }) => {
                summary.tubes(puzzle.board().tubes().len()).colors(puzzle.colors()).build()
            }
            Self::Blocks(blocks::Deal { puzzle, .. }) => {
                let summary = summary.rows(puzzle.board().rows()).cols(puzzle.board().cols());
                summary.pieces(puzzle.pieces().len()).build()
            }
        }
    }

    /// The most bytes that one racer's board takes in a snapshot.
    pub fn board_bytes(&self) -> usize {
        match self {
            Self::Tubes(deal) => deal.board_bytes(),
            Self::Blocks(deal) => deal.board_bytes(),
        }
    }

    /// The fewest moves of a run whose pace says anything of who made it. Both cover every
    /// challenge but the shortest kinds.
    pub fn fewest_moves_to_hold(&self) -> u32 {
        match self {
            Self::Tubes(_) => 10,
            Self::Blocks(_) => 5,
        }
    }

    /// Whether solving a puzzle would give this one's solution away.
    pub fn resembles(&self, puzzle: &Puzzle) -> bool {
        match (self, puzzle) {
            (Self::Tubes(deal), Puzzle::Tubes(puzzle)) => deal.resembles(puzzle),
            (Self::Blocks(deal), Puzzle::Blocks(puzzle)) => deal.resembles(puzzle),
            (Self::Tubes(_) | Self::Blocks(_), _) => false,
        }
    }

    fn tubes(recipe: &TubesRecipe, seed: &str) -> Result<Self, DealError> {
        decant_solver::deal(recipe, seed).map(|deal| Self::Tubes(deal.into()))
    }
}
