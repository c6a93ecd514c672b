//! Lets each skill play the same races, and prints its mean turns and pauses.

use std::time::Duration;

use decant_engine::{Difficulty, Game, Variation};
use decant_solver::{Bot, Recipe, Skill, deal};

const RACES: u32 = 20;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    for (difficulty, variation) in [
        (Difficulty::Easy, Variation::Classic),
        (Difficulty::Expert, Variation::Classic),
        (Difficulty::Expert, Variation::Mystery),
    ] {
        let recipe = Recipe::race(difficulty, variation);
        let deals = (0..RACES).map(|seed| deal(&recipe, &seed.to_string()));
        let deals = deals.collect::<Result<Vec<_>, _>>()?;
        println!("{difficulty} {variation}");
        for &skill in Skill::ALL {
            let (mut turns, mut pauses) = (0, Duration::ZERO);
            for (seed, deal) in (0..).zip(&deals) {
                let (mut game, mut bot) = (Game::new(deal.puzzle.clone()), Bot::new(skill, seed));
                while let Some(turn) = bot.turn(&game.seen_by_player()) {
                    game.act(turn.action)?;
                    turns += 1;
                    pauses += turn.think;
                }
            }
            println!("  {skill:9} {} turns, {} s", turns / RACES, (pauses / RACES).as_secs());
        }
    }
    Ok(())
}
