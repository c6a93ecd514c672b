//! Each kind of deal keeps its idea, differs from day to day, and is no giveaway.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use decant_engine::blocks::{Clear, Effect, Game, Goal, Place, Puzzle, Rules, Tile};
use decant_engine::{Category, Difficulty};
use decant_solver::Limits;
use decant_solver::blocks::{Deal, Recipe, deal, solve};

use crate::puzzles::{Random, recipes, wins};

/// Two weeks of each recipe, and a month of weeklies.
static DEALS: LazyLock<HashMap<Recipe, Vec<Deal>>> = LazyLock::new(|| {
    let days = |recipe| 1..=if recipe == Recipe::Weekly { 4 } else { 14 };
    let dealt = |recipe| days(recipe).map(move |day| deal(recipe, &format!("day {day}")).unwrap());
    recipes().map(|recipe| (recipe, dealt(recipe).collect())).collect()
});

fn dailies(category: Category) -> &'static [Deal] {
    &DEALS[&Recipe::Daily(category)]
}

fn effects(deal: &Deal) -> Vec<Effect> {
    let mut game = Game::new(deal.puzzle.clone());
    deal.solution.iter().map(|&place| game.place(place).unwrap()).collect()
}

fn par_under(puzzle: &Puzzle, change: impl FnOnce(&mut Rules)) -> Option<u32> {
    let mut rules = puzzle.rules().clone();
    change(&mut rules);
    let outcome = solve(&puzzle.with_rules(rules).unwrap(), &Limits::default());
    outcome.into_result().unwrap().map(|moves| moves.len() as u32)
}

/// Whether one wall is hit twice.
fn breaks_a_wall(deal: &Deal) -> bool {
    let hits: Vec<_> = effects(deal).iter().flat_map(Effect::hits).copied().collect();
    let cracked = |cell| hits.iter().any(|hit| hit.cell == cell && hit.before == Tile::Wall);
    hits.iter().any(|hit| hit.before == Tile::CrackedWall && cracked(hit.cell))
}

#[test]
fn every_deal_is_8_by_8_and_its_solution_wins_in_par() {
    for (recipe, deals) in DEALS.iter() {
        for Deal { puzzle, par, solution, .. } in deals {
            assert_eq!((puzzle.board().rows(), puzzle.board().cols()), (8, 8));
            assert!(wins(&Game::new(puzzle.clone()), solution), "{recipe:?}");
            assert_eq!(par_under(puzzle, |_| {}), Some(*par), "{recipe:?}");
            assert_eq!(solution.len(), *par as usize);
        }
    }
}

#[test]
fn no_two_days_fill_the_same_cells() {
    for (recipe, deals) in DEALS.iter() {
        let filled = |deal: &Deal| deal.puzzle.board().items().map(|(cell, _)| cell).collect();
        let layouts: HashSet<Vec<_>> = deals.iter().map(filled).collect();
        assert_eq!(layouts.len(), deals.len(), "{recipe:?}");
    }
}

#[test]
fn a_harder_race_has_a_higher_par() {
    let pars = |&level| DEALS[&Recipe::Race(level)].iter().map(|deal| deal.par).collect();
    let pars: Vec<HashSet<u32>> = Difficulty::ALL.iter().map(pars).collect();
    assert_eq!(pars, [3, 4, 5, 7].map(|par| HashSet::from([par])));
}

/// A player that the generator knows nothing of. It takes the move that leaves least of the goal,
/// and of those one that sets off the most lines.
fn greedy_play_wins(puzzle: &Puzzle, random: &mut Random) -> bool {
    let mut game = Game::new(puzzle.clone());
    loop {
        let judged = puzzle.legal_moves(game.position()).map(|place| {
            let mut after = game.position().clone();
            let lines = puzzle.play(&mut after, place).unwrap().lines();
            (puzzle.left(&after), usize::MAX - lines, random.below(1000), place)
        });
        let best = judged.min();
        if best.is_none_or(|(.., place)| game.place(place).is_err()) {
            return game.is_won();
        }
    }
}

#[test]
fn careless_play_mostly_fails_on_medium_and_above() {
    let easy = [Recipe::Race(Difficulty::Easy), Recipe::Daily(Category::ClearInOne)];
    for recipe in recipes().filter(|recipe| !easy.contains(recipe)) {
        let (deals, mut random) = (&DEALS[&recipe], Random::new(0));
        let games = deals.iter().flat_map(|deal| [&deal.puzzle; 5]);
        let won = games.filter(|puzzle| greedy_play_wins(puzzle, &mut random)).count();
        assert!(won * 4 <= deals.len() * 5, "{recipe:?}: {won} won");
        for estimate in deals.iter().take(2).map(Deal::difficulty) {
            assert!(estimate.rating() > Difficulty::Easy, "{recipe:?}: {estimate:?}");
        }
    }
}

#[test]
fn clear_in_one_has_one_winning_move_among_several_that_complete_a_line() {
    for deal in dailies(Category::ClearInOne) {
        let (puzzle, game) = (&deal.puzzle, Game::new(deal.puzzle.clone()));
        let completes = |&place: &Place| puzzle.judge(game.position(), place).unwrap().lines() > 0;
        let tempting: Vec<Place> = puzzle.legal_moves(game.position()).filter(completes).collect();
        assert!(tempting.len() >= 5);
        assert_eq!(tempting.iter().filter(|&&place| wins(&game, &[place])).count(), 1);
        assert_eq!((puzzle.rules().goal, puzzle.rules().move_limit), (Goal::Clear, Some(1)));
    }
}

#[test]
fn perfect_fit_fills_the_grid_with_every_piece() {
    for Deal { puzzle, par, .. } in dailies(Category::PerfectFit) {
        assert_eq!((puzzle.rules().goal, puzzle.rules().clear), (Goal::Fill, Clear::None));
        assert_eq!(*par as usize, puzzle.pieces().len());
    }
}

#[test]
fn chain_reaction_ends_in_a_cascade_that_gravity_drives() {
    for deal in dailies(Category::ChainReaction) {
        let waves = effects(deal).pop().unwrap().waves;
        assert!(deal.par == 2 && waves.len() >= 3 && !waves[0].falls.is_empty());
    }
}

#[test]
fn restricted_deals_only_ls() {
    for Deal { puzzle, .. } in dailies(Category::Restricted) {
        assert!(matches!(puzzle.rules().goal, Goal::Lines(6..)));
        for shape in puzzle.pieces().iter().map(|piece| piece.shape) {
            let (bottom, right) = (shape.rows() - 1, shape.cols() - 1);
            let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
            assert_eq!((shape.rows() * shape.cols(), shape.cells().count()), (6, 4));
            assert_eq!(corners.iter().filter(|&&cell| shape.contains(cell)).count(), 3);
        }
    }
}

#[test]
fn in_color_match_the_colour_to_keep_is_in_the_way() {
    for Deal { puzzle, par, .. } in dailies(Category::ColorMatch) {
        let Goal::Color(target) = puzzle.rules().goal else { panic!() };
        assert!(puzzle.pieces().iter().all(|piece| piece.color != target));
        assert!(par_under(puzzle, |rules| rules.keep = None).unwrap() < *par);
    }
}

#[test]
fn a_pattern_is_symmetrical_and_needs_a_line_cleared() {
    for Deal { puzzle, .. } in dailies(Category::Pattern) {
        let Goal::Pattern(pattern) = puzzle.rules().goal else { panic!() };
        assert!(pattern.cells().all(|(row, col)| pattern.contains((row, 7 - col))));
        assert_eq!(par_under(puzzle, |rules| rules.clear = Clear::None), None);
    }
}

#[test]
fn minimum_moves_allows_only_par_and_has_pieces_to_spare() {
    for Deal { puzzle, par, .. } in dailies(Category::MinimumMoves) {
        assert_eq!((puzzle.rules().goal, puzzle.rules().move_limit), (Goal::Clear, Some(*par)));
        assert_eq!(puzzle.pieces().len(), *par as usize + 3);
    }
}

#[test]
fn in_block_breaker_each_star_is_behind_walls_that_take_two_hits() {
    for deal in dailies(Category::BlockBreaker) {
        let board = deal.puzzle.board();
        let stars: Vec<_> = board.items().filter(|&(_, &tile)| tile == Tile::Star).collect();
        assert!(stars.len() == 2 && deal.puzzle.rules().goal == Goal::Stars);
        for ((row, col), _) in stars {
            assert!(board.row(row).any(|tile| tile == Some(&Tile::Wall)));
            assert!(board.column(col).any(|tile| tile == Some(&Tile::Wall)));
        }
        assert!(breaks_a_wall(deal));
    }
}

#[test]
fn the_weekly_combines_walls_locked_cells_and_a_small_hand() {
    for deal in &DEALS[&Recipe::Weekly] {
        assert!(deal.puzzle.board().items().any(|(_, &tile)| tile == Tile::Locked));
        assert!(breaks_a_wall(deal) && deal.par == 9 && deal.puzzle.rules().slots == Some(3));
    }
}
