//! Bots finish, keep to their skill, and never peek.

use std::time::Duration;

use decant_engine::{Action, Category, Difficulty, Game, Puzzle, Variation};
use decant_solver::{Bot, Recipe, Skill, Turn};
use proptest::prelude::*;

use crate::boards::{matching_game, played_game, puzzle, seeded};
use crate::dealing::dealt;
use crate::oracle;

/// Far above what any game here needs, so that a bot that goes round in circles fails.
const MAX_TURNS: usize = 3000;

/// Lets a bot play on until it stops, showing it only what a player sees.
fn play(bot: &mut Bot, game: &mut Game) -> Vec<Turn> {
    let mut turns = Vec::new();
    while let Some(turn) = bot.turn(&game.seen_by_player()) {
        game.act(turn.action).unwrap();
        turns.push(turn);
        assert!(turns.len() < MAX_TURNS, "{game:?}");
    }
    turns
}

fn played(skill: Skill, seed: u64, puzzle: &Puzzle) -> (Game, Vec<Turn>) {
    let mut game = Game::new(puzzle.clone());
    let turns = play(&mut Bot::new(skill, seed), &mut game);
    (game, turns)
}

fn time_taken(turns: &[Turn]) -> Duration {
    turns.iter().map(|turn| turn.think).sum()
}

#[test]
fn every_skill_finishes_every_kind_of_puzzle_and_perfect_play_takes_par() {
    let races = Variation::ALL.iter().flat_map(|&variation| {
        Difficulty::ALL.iter().map(move |&difficulty| Recipe::race(difficulty, variation))
    });
    let dailies = Category::ALL.iter().map(|&category| Recipe::category(category));
    let others = [Recipe::weekly(), Recipe::level(140).unwrap()];
    for (seed, recipe) in (0..).zip(races.chain(dailies).chain(others)) {
        let deal = dealt(&recipe, seed);
        let rules = deal.puzzle.rules();
        for &skill in Skill::ALL {
            let (game, turns) = played(skill, seed, &deal.puzzle);
            let about = format!("{skill} took {} turns at {recipe:?}", turns.len());
            assert!(game.is_won() || (game.is_out_of_moves() && skill < Skill::Skilled), "{about}");
            assert!(turns.len() as u32 <= deal.par * if rules.hidden { 8 } else { 4 }, "{about}");
            let ms = time_taken(&turns).as_millis() as u64;
            assert!(rules.time_limit_ms.is_none_or(|limit| ms < limit), "{about}");
            if skill == Skill::Perfect && !rules.hidden {
                assert_eq!(turns.len() as u32, deal.par, "{about}");
                assert_eq!(ms, 150 * u64::from(deal.par), "{about}");
            }
        }
    }
}

#[test]
fn each_skill_is_quicker_and_surer_than_the_last_and_a_beginner_can_be_beaten() {
    const RACES: u32 = 40;
    let recipe = Recipe::race(Difficulty::Easy, Variation::Classic);
    let puzzles: Vec<Puzzle> = (0..RACES).map(|seed| dealt(&recipe, seed).puzzle).collect();
    let races = |&skill: &Skill| -> Vec<Turn> {
        (0..).zip(&puzzles).flat_map(|(seed, puzzle)| played(skill, seed, puzzle).1).collect()
    };
    let by_skill: Vec<Vec<Turn>> = Skill::ALL.iter().map(races).collect();
    assert!(by_skill.is_sorted_by(|weaker, better| weaker.len() > better.len()));
    assert!(by_skill.is_sorted_by(|weaker, better| time_taken(weaker) > time_taken(better)));

    let beginner = &by_skill[0];
    assert!((65..100).contains(&(time_taken(beginner) / RACES).as_secs()));
    assert!(beginner.iter().filter(|turn| turn.action == Action::Undo).count() > RACES as usize);
}

#[test]
fn a_bot_plays_the_same_when_it_is_handed_the_hidden_colours() {
    let mystery = dealt(&Recipe::race(Difficulty::Hard, Variation::Mystery), "peek").puzzle;
    for &skill in Skill::ALL {
        let (mut game, mut bot) = (Game::new(mystery.clone()), Bot::new(skill, 1));
        for blind in played(skill, 1, &mystery).1 {
            assert_eq!(bot.turn(&game), Some(blind));
            game.act(blind.action).unwrap();
        }
    }
}

#[test]
fn a_mystery_with_one_empty_tube_is_solved_though_nearly_every_guess_is_lost() {
    let tight = dealt(&Recipe::classic(10, 1).unwrap(), "tight").puzzle;
    let mut rules = tight.rules().clone();
    rules.hidden = true;
    let mystery = Puzzle::new(tight.capacity(), tight.board().clone(), rules).unwrap();
    let (game, turns) = played(Skill::Expert, 1, &mystery);
    assert!(game.is_won() && turns.len() < 600, "{} turns", turns.len());
}

#[test]
fn a_bot_takes_up_whatever_game_it_is_shown() {
    let recipe = Recipe::race(Difficulty::Medium, Variation::Classic);
    let (first, rematch) = (dealt(&recipe, "first"), dealt(&recipe, "rematch"));
    let (mut game, mut bot) = (Game::new(first.puzzle), Bot::new(Skill::Perfect, 1));

    // Every other turn is lost on its way, as if rejected.
    for sent in 0..10 {
        let turn = bot.turn(&game).unwrap();
        if sent % 2 == 0 {
            game.act(turn.action).unwrap();
        }
    }
    assert_eq!(play(&mut bot, &mut game).len() as u32, first.par - 5);
    assert_eq!(bot.turn(&game), None);
    assert_eq!(play(&mut bot, &mut Game::new(rematch.puzzle)).len() as u32, rematch.par);
}

#[test]
fn a_bot_gives_up_on_an_unsolvable_board() {
    let lost = puzzle(
        r#"{"capacity":2,"tubes":[[0,1],[1,0],[]],"rules":{"tubes":[{"tube":2,"accepts":[]}]}}"#,
    );
    assert_eq!(Bot::new(Skill::Beginner, 1).turn(&Game::new(lost)), None);
}

#[test]
fn skills_are_read_by_name_and_a_wrong_name_lists_them() {
    for &skill in Skill::ALL {
        assert_eq!(skill.to_string().to_uppercase().parse(), Ok(skill));
    }
    let refusal = "master".parse::<Skill>().unwrap_err().to_string();
    assert_eq!(refusal, "expected one of: beginner, casual, skilled, expert, perfect");
}

#[test]
fn a_bot_can_move_to_another_thread() {
    let game = Game::new(dealt(&Recipe::level(1).unwrap(), "thread").puzzle);
    let mut bot = Bot::new(Skill::Casual, 1);
    assert!(std::thread::spawn(move || bot.turn(&game)).join().unwrap().is_some());
}

fn stops_only_when_no_undo_would_help(mut bot: Bot, mut game: Game) {
    play(&mut bot, &mut game);
    if !game.is_won() && !game.is_out_of_moves() {
        assert_eq!((game.moves(), oracle::distance(&game)), (0, None));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_bot_stops_only_when_no_undo_would_help(
        game in played_game(),
        skill in prop::sample::select(Skill::ALL),
        seed: u64,
    ) {
        stops_only_when_no_undo_would_help(Bot::new(skill, seed), game);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_bot_finishes_under_a_match_table_too(
        game in matching_game(),
        skill in prop::sample::select(Skill::ALL),
        seed: u64,
    ) {
        stops_only_when_no_undo_would_help(Bot::new(skill, seed), game);
    }
}
