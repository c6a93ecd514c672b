//! The library's lists against a plain filter and sort, and duplicates against trying every colouring.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use decant_engine::{Category, Difficulty};
use decant_game::Time;
use decant_game::api::{PuzzleFilter, Sort};
use decant_game::entropy::Entropy;
use decant_game::games::{GameKind, Puzzle};
use decant_game::library::{Audience, Catalogue, Listing, Position, Query, Row, Shelf, Tally};
use serde_json::{Value, json};

struct Dice(Entropy);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0.number() as usize % count
    }

    fn pick<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())].clone()
    }

    fn maybe<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        (self.below(3) == 0).then(|| self.pick(all))
    }

    fn shuffled<T>(&mut self, mut all: Vec<T>) -> Vec<T> {
        (1..all.len()).for_each(|last| all.swap(last, self.below(last + 1)));
        all
    }

    fn text(&mut self, most: usize) -> String {
        (0..=self.below(most)).map(|_| self.pick(&['a', 'a', 'a', 'b', '水'])).collect()
    }
}

#[test]
fn every_page_is_what_filtering_and_sorting_everything_gives() {
    let (mut dice, mut catalogue) = (Dice(Entropy::new([1; 32])), Catalogue::default());
    let (mut rows, mut names) = (BTreeMap::<String, Row>::new(), BTreeMap::new());
    let (creators, categories) = (["p", "q", "r", "s"], &Category::ALL[..2]);
    let group = Listing::For(Audience::Group("g".into()));
    let public = Listing::For(Audience::Public);
    let listings =
        [public.clone(), public.clone(), public, group, Listing::Pending, Listing::Hidden];
    let mut found_any = 0;
    for _ in 0..1_500 {
        let (number, [plays, up, down, reports]) =
            (dice.below(120), [60, 4, 2, 2].map(|n| dice.below(n) as u64));
        let row = Row {
            title: dice.text(20),
            creator: creators[number % 4].into(),
            created: Time(number as u64 / 3),
            game: dice.pick(&[GameKind::Tubes, GameKind::Blocks]),
            category: dice.maybe(categories),
            difficulty: dice.pick(Difficulty::ALL),
            listing: dice.pick(&listings),
            daily: None,
            tally: Tally { plays, solvers: 0, up, down, reports },
        };
        let (id, row) = (number.to_string(), (dice.below(8) > 0).then_some(row));
        catalogue.set(&id.as_str().into(), row.clone());
        rows.remove(&id);
        rows.extend(row.map(|row| (id, row)));
        let (creator, name) = (dice.pick(&creators), dice.text(6));
        catalogue.name(&creator.into(), &name);
        names.insert(creator, name);

        let long = rows.values().nth(dice.below(60)).map(|row| row.title.chars().skip(1).collect());
        let searches = [dice.text(3), dice.text(8), long.unwrap_or_default()];
        let filter = PuzzleFilter {
            sort: dice.pick(&[Sort::New, Sort::Popular, Sort::Top, Sort::Gems]),
            game: dice.maybe(&[GameKind::Tubes, GameKind::Blocks]),
            category: dice.maybe(categories),
            difficulty: dice.maybe(Difficulty::ALL),
            creator: dice.maybe(&creators).map(Into::into),
            search: (dice.below(2) == 0).then(|| dice.pick(&searches)),
        };
        let shelves = [Shelf::All, Shelf::Public, Shelf::Public, Shelf::Reported, Shelf::Hidden];
        let (shelf, text) = (dice.pick(&shelves), filter.search.clone().unwrap_or_default());
        let passes = |row: &Row| {
            let name = names.get(row.creator.as_str());
            row.is_on(&shelf, |_| false)
                && row.tally.score(filter.sort).is_some()
                && filter.game.is_none_or(|game| game == row.game)
                && filter.category.is_none_or(|category| Some(category) == row.category)
                && filter.difficulty.is_none_or(|difficulty| difficulty == row.difficulty)
                && filter.creator.as_ref().is_none_or(|creator| *creator == row.creator)
                && (row.title.contains(&text) || name.is_some_and(|name| name.contains(&text)))
        };
        let mut expected: Vec<_> = rows.iter().filter(|(_, row)| passes(row)).collect();
        expected
            .sort_by_key(|(id, row)| (Reverse((row.tally.score(filter.sort), row.created)), *id));

        let mut query = Query { shelf, filter, after: None, limit: 1 + dice.below(9) };
        for page in expected.chunks(query.limit).chain([&[][..]]) {
            let found = catalogue.find(&query, |_| false);
            let ids = found.iter().map(|place| place.id.as_str());
            assert!(ids.eq(page.iter().map(|(id, _)| id.as_str())), "{query:?}: {found:?}");
            query.after = found.last().and_then(|last| Position::parse(&last.to_string()));
        }
        found_any += usize::from(!expected.is_empty());
    }
    assert!(found_any > 700, "{found_any}");
    for (creator, totals) in catalogue.creators() {
        let own = rows
            .values()
            .filter(|row| row.creator == *creator && row.is_on(&Shelf::Public, |_| false));
        assert_eq!(totals.plays, own.map(|row| row.tally.plays).sum::<u64>());
    }
}

fn canonical(puzzle: Value) -> String {
    Puzzle::from_data(&serde_json::from_value(puzzle).unwrap()).unwrap().canonical()
}

fn recoloured(tubes: &[Vec<usize>], colors: &[usize]) -> Vec<Vec<usize>> {
    tubes.iter().map(|tube| tube.iter().map(|color| colors[*color]).collect()).collect()
}

fn orders(count: usize) -> Vec<Vec<usize>> {
    let longer = |order: Vec<usize>| {
        (0..count).map(move |at| [&order[..at], &[count - 1], &order[at..]].concat())
    };
    if count == 0 { vec![vec![]] } else { orders(count - 1).into_iter().flat_map(longer).collect() }
}

#[test]
fn two_boards_are_duplicates_exactly_when_some_colouring_makes_one_the_other() {
    let mut dice = Dice(Entropy::new([2; 32]));
    // Short tubes make the most symmetrical boards.
    for (colors, capacity) in [(6, 2), (4, 3)] {
        let (orders, mut classes) = (orders(colors), BTreeMap::new());
        for _ in 0..250 {
            let units = dice.shuffled((0..colors * capacity).map(|unit| unit % colors).collect());
            let tubes: Vec<_> = units.chunks(capacity).map(<[_]>::to_vec).collect();
            let sorted = |order: &Vec<usize>| {
                let mut tubes = recoloured(&tubes, order);
                tubes.sort();
                tubes
            };
            let own = canonical(json!({"capacity": capacity, "tubes": tubes}));
            assert_eq!(*classes.entry(orders.iter().map(sorted).min()).or_insert(own.clone()), own);
        }
        let distinct: std::collections::BTreeSet<_> = classes.values().collect();
        assert!(distinct.len() == classes.len() && classes.len() > 8);
    }
}

#[test]
fn rules_are_recoloured_and_reordered_with_the_board() {
    let mut dice = Dice(Entropy::new([3; 32]));
    // Two rings of four colours and four pairs, in which every colour looks like many others.
    let next = [1, 2, 3, 0, 5, 6, 7, 4, 9, 8, 11, 10, 13, 12, 15, 14];
    let tubes: Vec<_> = (0..16).map(|color| vec![color, next[color]]).collect();
    let written = |kind: usize, colors: &[usize], places: &[usize]| {
        let (mut board, mut table) = (vec![vec![]; 16], vec![vec![]; 16]);
        for (index, tube) in recoloured(&tubes, colors).into_iter().enumerate() {
            (board[places[index]], table[colors[index]]) = (tube, vec![colors[index]]);
        }
        table[colors[0]].push(colors[kind % 16]);
        table[colors[0]].sort();
        table[colors[0]].dedup();
        let rules = match kind {
            0 => json!({}),
            1..=4 => json!({"match_table": table}),
            5 => json!({"first": colors[0]}),
            6 => json!({"first": colors[8]}),
            7 => json!({"goal": {"complete": colors[0]}}),
            8 | 9 => json!({"tubes": [{"tube": places[0], "accepts": [colors[kind - 8]]}]}),
            _ => json!({"move_limit": kind}),
        };
        canonical(json!({"capacity": 2, "tubes": board, "rules": rules}))
    };
    let (plain, mut seen): (Vec<_>, Vec<_>) = ((0..16).collect(), Vec::new());
    for kind in 0..12 {
        let own = written(kind, &plain, &plain);
        assert_eq!(
            written(kind, &dice.shuffled(plain.clone()), &dice.shuffled(plain.clone())),
            own
        );
        assert!(!seen.contains(&own), "{kind}");
        seen.push(own);
    }
}

#[test]
fn in_blocks_the_hand_has_no_order_and_only_colours_that_a_rule_looks_at_count() {
    let of = |row: &str, pieces: [(&str, u8); 2], rules: &Value| {
        let pieces = pieces.map(|(shape, color)| json!({"shape": [shape], "color": color}));
        canonical(
            json!({"game": "blocks", "grid": [row, "...", "..."], "pieces": pieces, "rules": rules}),
        )
    };
    let (pieces, swapped) = ([("x", 1), ("xx", 2)], [("xx", 2), ("x", 1)]);
    let (lines, runs, queue) = (json!({}), json!({"clear": {"match": 3}}), json!({"slots": 1}));
    assert_eq!(of("11.", pieces, &lines), of("79.", swapped, &lines));
    assert_eq!(of("11.", pieces, &runs), of("ee.", [("xx", 0), ("x", 14)], &runs));
    assert_ne!(of("11.", pieces, &runs), of("22.", pieces, &runs));
    assert_ne!(of("11.", pieces, &queue), of("11.", swapped, &queue));
    assert_ne!(of("11.", pieces, &lines), of("1W.", pieces, &lines));
    assert_ne!(of("12.", pieces, &json!({"keep": 1})), of("12.", pieces, &json!({"keep": 2})));
}

/// Libraries store its hash, and would take old puzzles again if it changed.
#[test]
fn a_description_never_changes() {
    let tubes = canonical(json!({"capacity": 2, "tubes": [[0, 1], [1, 0], []]}));
    assert_eq!(tubes, "[2,{},[[0,2,0,4294967295],[0,2,0,4294967295,0,1],[0,2,0,4294967295,1,0]]]");
}
