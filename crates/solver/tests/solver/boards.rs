//! Small random games under any mixture of rules, as a host might bring.

use decant_engine::{
    Action, Board, Color, Game, Goal, MatchTable, PourRule, Puzzle, Rules, TubeRule,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use proptest::{collection, option};

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub(crate) fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |text| text.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub(crate) fn puzzle(json: &str) -> Puzzle {
    serde_json::from_str(json).unwrap()
}

/// A game at its start.
pub(crate) fn fresh_game() -> impl Strategy<Value = Game> {
    game_of(&[(2, 3), (2, 5), (3, 2), (3, 3), (3, 4), (4, 2), (4, 3)], 3)
}

/// A game under a match table, at its start or after a few pours and undos. Its board is small,
/// since far more positions can be reached.
pub(crate) fn matching_game() -> impl Strategy<Value = Game> {
    let allowed = |odds| collection::vec(prop::bool::weighted(odds), 16);
    let pairs = prop_oneof![allowed(0.2), allowed(0.5), allowed(0.8)];
    let choices = option::of(collection::vec(any::<Index>(), 1..8));
    let games =
        prop_oneof![3 => game_of(&[(2, 3), (2, 4), (3, 2)], 2), 1 => game_of(&[(3, 3), (4, 2)], 1)];
    (games, pairs, allowed(0.9), choices).prop_map(|(game, pairs, own, choices)| {
        let (puzzle, mut rules) = (game.puzzle(), game.puzzle().rules().clone());
        rules.match_table = Some(MatchTable::new(|item, top| match item == top {
            true => own[item.index()],
            false => pairs[(4 * item.index() + top.index()) % 16],
        }));
        let under = |rules| Puzzle::new(puzzle.capacity(), puzzle.board().clone(), rules).unwrap();
        let played = wander(Game::new(under(rules.clone())), &choices.unwrap_or_default(), true);
        // For a pattern, one that only the table's pours may reach.
        if matches!(rules.goal, Goal::Pattern(_)) && played.moves() > 1 {
            rules.goal = Goal::Pattern(played.board().clone());
            return Game::new(under(rules));
        }
        played
    })
}

/// `sizes` are colours with a capacity.
fn game_of(sizes: &'static [(usize, usize)], most_spare: usize) -> impl Strategy<Value = Game> {
    (prop::sample::select(sizes), 1..=most_spare)
        .prop_flat_map(|((colors, capacity), spare)| {
            let units: Vec<u8> = (0..colors * capacity).map(|n| (n / capacity) as u8).collect();
            // The largest boards would keep the oracle busy with a third spare tube.
            let tubes = colors + spare.min(if units.len() > 9 { 2 } else { 3 });
            let walk = option::weighted(0.2, collection::vec(any::<Index>(), 1..10));
            let spread = option::weighted(0.4, collection::vec(0..tubes, units.len()));
            let size = Just((capacity, tubes));
            (size, Just(units).prop_shuffle(), spread, rules(colors, capacity, tubes), walk)
        })
        .prop_filter_map("no room", |((capacity, tubes), units, spread, mut rules, walk)| {
            let board = fill(capacity, tubes, &units, spread, &rules)?;
            if let Some(walk) = walk {
                // A pattern that classic pours can reach, though these rules may forbid them.
                let free = Puzzle::new(capacity, board.clone(), Rules::default()).unwrap();
                rules.goal = Goal::Pattern(wander(Game::new(free), &walk, false).board().clone());
                rules.hidden = false;
            }
            Some(Game::new(Puzzle::new(capacity, board, rules).unwrap()))
        })
}

/// A game after a few random pours and undos.
pub(crate) fn played_game() -> impl Strategy<Value = Game> {
    (fresh_game(), collection::vec(any::<Index>(), 0..10))
        .prop_map(|(game, choices)| wander(game, &choices, true))
}

fn wander(mut game: Game, choices: &[Index], with_undo: bool) -> Game {
    for choice in choices {
        let pours = game.puzzle().legal_pours(game.position()).map(|it| Action::Pour(it.pour));
        let actions = pours.chain(with_undo.then_some(Action::Undo));
        let actions: Vec<Action> = actions.filter(|&action| game.check(action).is_ok()).collect();
        if !actions.is_empty() {
            game.act(*choice.get(&actions)).unwrap();
        }
    }
    game
}

/// Puts each unit in the first tube with room, looking from its place in `spread` or else from 0.
fn fill(
    capacity: usize,
    count: usize,
    units: &[u8],
    spread: Option<Vec<usize>>,
    rules: &Rules,
) -> Option<Board> {
    let holds = |tube| rules.tube(tube).and_then(|rule| rule.capacity).unwrap_or(capacity);
    let mut tubes = vec![Vec::new(); count];
    for (index, &unit) in units.iter().enumerate() {
        let first = spread.as_ref().map_or(0, |spread| spread[index]);
        let tube = (first..count).chain(0..first).find(|&tube| tubes[tube].len() < holds(tube))?;
        tubes[tube].push(unit);
    }
    Board::from_colors(&tubes).ok()
}

fn rules(colors: usize, capacity: usize, tubes: usize) -> impl Strategy<Value = Rules> {
    let palette: Vec<Color> = Color::all().take(colors).collect();
    let color = || prop::sample::select(palette.clone());
    let tube = (
        option::weighted(0.3, 1..=capacity),
        option::weighted(0.3, prop::sample::subsequence(palette.clone(), 0..=colors)),
        option::weighted(0.25, 0..colors),
    );
    (
        prop::sample::select(vec![PourRule::Run, PourRule::Unit, PourRule::WholeRun]),
        option::weighted(0.6, collection::vec(option::weighted(0.5, tube), tubes)),
        prop::bool::weighted(0.3),
        option::weighted(0.2, color()),
        option::weighted(0.2, color()),
        option::weighted(0.25, 1..=colors as u32),
        option::weighted(0.2, 3..16u32),
    )
        .prop_map(|(pour, tubes, hidden, star, first, combo, move_limit)| {
            let mut rules = Rules::default();
            (rules.pour, rules.hidden, rules.first) = (pour, hidden, first);
            (rules.combo, rules.move_limit) = (combo, move_limit);
            rules.goal = star.map_or(Goal::Sort, Goal::Complete);
            for (tube, parts) in tubes.into_iter().flatten().enumerate() {
                let mut rule = TubeRule::new(tube);
                (rule.capacity, rule.accepts, rule.opens_after) = parts.unwrap_or_default();
                rules.tubes.extend((rule != TubeRule::new(tube)).then_some(rule));
            }
            rules
        })
}
