//! Recognising a challenge's board in disguise, so that the server solves it for nobody.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use decant_engine::{Board, Color, Game, Pour, Puzzle};

use super::Deal;

/// A board this few pours into the challenge still gives most of its solution away.
const POURS_IN: u32 = 3;
/// Each round lets a colour's label take in tubes one step further away.
const ROUNDS: usize = 4;

impl Deal {
    /// Whether a puzzle is this one, or a few pours into it, in any order of tubes and colours,
    /// under any rules, and with any empty or complete tubes added.
    pub(in crate::games) fn resembles(&self, puzzle: &Puzzle) -> bool {
        let capacity = self.puzzle.capacity();
        if puzzle.capacity() != capacity {
            return false;
        }
        let mut games = vec![Game::new(self.puzzle.clone())];
        let mut seen = BTreeSet::from([shape(games[0].board(), capacity)]);
        // Nearer the end than that, innocent boards look the same.
        for _ in 0..POURS_IN.min(self.solution.len() as u32 / 4) {
            let next = games.iter().flat_map(after_each_pour);
            games = next.filter(|game| seen.insert(shape(game.board(), capacity))).collect();
        }
        seen.contains(&shape(puzzle.board(), capacity))
    }
}

fn after_each_pour(game: &Game) -> impl Iterator<Item = Game> {
    let tubes = game.board().tubes().len();
    let pours = (0..tubes).flat_map(move |from| (0..tubes).map(move |to| Pour::new(from, to)));
    pours.filter_map(|pour| {
        let mut after = game.clone();
        after.pour(pour).ok().map(|_| after)
    })
}

/// A label that boards share if they differ only in the order of their tubes and colours. Colours
/// are labelled by where they sit, and tubes by their colours, in turn.
fn shape(board: &Board, capacity: usize) -> u64 {
    let unsorted = board.tubes().iter().filter(|tube| !tube.is_empty());
    let tubes: Vec<Vec<usize>> = unsorted
        .filter(|tube| tube.runs() > 1 || tube.len() < capacity)
        .map(|tube| tube.units().iter().filter_map(|unit| unit.color()).map(Color::index).collect())
        .collect();
    let mut colors = [0; Color::COUNT];
    for _ in 0..ROUNDS {
        let mut places: [Vec<(u64, usize)>; Color::COUNT] = Default::default();
        for tube in &tubes {
            let label = label(tube.iter().map(|color| colors[*color]).collect::<Vec<_>>());
            tube.iter()
                .enumerate()
                .for_each(|(height, color)| places[*color].push((label, height)));
        }
        colors = places.map(|mut places| {
            places.sort_unstable();
            label(places)
        });
    }
    let labelled = |tube: &Vec<usize>| tube.iter().map(|color| colors[*color]).collect::<Vec<_>>();
    let mut tubes: Vec<_> = tubes.iter().map(labelled).collect();
    tubes.sort_unstable();
    label(tubes)
}

fn label(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
