//! Bots make only legal moves, finish, and differ by skill.

use std::time::Duration;

use decant_engine::Difficulty;
use decant_engine::blocks::{Game, Puzzle};
use decant_solver::Skill;
use decant_solver::blocks::{Bot, Recipe, deal};
use serde_json::json;

use crate::puzzles::{Random, puzzle, recipes};

/// Plays until the bot stops, and gives the time that it took.
fn play(game: &mut Game, bot: &mut Bot) -> Duration {
    let mut time = Duration::ZERO;
    while let Some(turn) = bot.turn(game) {
        game.act(turn.action).unwrap();
        time += turn.think;
        assert!(game.moves_in_all() < 200);
    }
    time
}

fn race(seed: u64) -> Puzzle {
    deal(Recipe::Race(Difficulty::Hard), &seed.to_string()).unwrap().puzzle
}

#[test]
fn every_skill_wins_every_kind_of_deal_unless_its_slips_use_up_a_move_limit() {
    for recipe in recipes() {
        let deal = deal(recipe, "bots").unwrap();
        for &skill in Skill::ALL {
            let mut game = Game::new(deal.puzzle.clone());
            play(&mut game, &mut Bot::new(skill, 3));
            let may_fail = game.moves_left().is_some() && skill < Skill::Skilled;
            assert!(game.is_won() || may_fail, "{skill} on {recipe:?}");
            assert!(skill != Skill::Perfect || game.moves_in_all() == deal.par, "{recipe:?}");
        }
    }
}

#[test]
fn a_better_bot_is_quicker_and_a_beginner_undoes() {
    let puzzles: Vec<Puzzle> = (0..20).map(race).collect();
    let totals = Skill::ALL.iter().map(|&skill| {
        let (mut time, mut undos) = (Duration::ZERO, 0);
        for (seed, puzzle) in (0..).zip(&puzzles) {
            let mut game = Game::new(puzzle.clone());
            time += play(&mut game, &mut Bot::new(skill, seed));
            undos += game.undos();
        }
        (time, undos)
    });
    let totals: Vec<_> = totals.collect();
    assert!(totals.is_sorted_by(|worse, better| worse.0 > better.0), "{totals:?}");
    assert!(totals[0].1 > 10, "{totals:?}");
}

#[test]
fn one_bot_takes_up_any_game_that_it_is_shown() {
    let mut bot = Bot::new(Skill::Expert, 1);
    for seed in 0..10 {
        let mut game = Game::new(race(seed));
        Random::new(seed).wander(&mut game, 3);
        play(&mut game, &mut bot);
        assert!(game.is_won(), "seed {seed}");
    }
}

#[test]
fn a_bot_gives_up_on_an_unsolvable_puzzle() {
    let game = Game::new(puzzle(&["1..", "...", "..."], &["x"], json!({})));
    assert_eq!(Bot::new(Skill::Beginner, 0).turn(&game), None);
}
