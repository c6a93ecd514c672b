//! The engine against `protocol/vectors`, which the browser's predictor passes too.

use std::error::Error;
use std::path::Path;

use decant_engine::{Action, Board, Game, Illegal, Puzzle, Score, blocks};
use serde::Deserialize;
use serde::de::DeserializeOwned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case<Puzzle, Step> {
    name: String,
    puzzle: Puzzle,
    steps: Vec<Step>,
    score: Option<Scoring>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    action: Action,
    refused: Option<Illegal>,
    tubes: Option<Board>,
    #[serde(default)]
    uncovers: bool,
    moves: Option<u32>,
    won: Option<bool>,
    stuck: Option<bool>,
    out_of_moves: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BlocksStep {
    action: blocks::Action,
    refused: Option<blocks::Illegal>,
    grid: Option<blocks::Board>,
    placed: Option<Vec<usize>>,
    waves: Option<Vec<usize>>,
    progress: Option<blocks::Progress>,
    moves: Option<u32>,
    won: Option<bool>,
    stuck: Option<bool>,
    out_of_moves: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scoring {
    par: u32,
    time_ms: u64,
    expected: Option<Score>,
}

#[test]
fn the_engine_gives_the_outcome_of_every_vector() -> Result<(), Box<dyn Error>> {
    for file in ["pours.json", "refusals.json", "games.json", "matches.json", "scores.json"] {
        read(file)?.into_iter().for_each(play);
    }
    read("blocks.json")?.into_iter().for_each(play_blocks);
    Ok(())
}

fn read<Case: DeserializeOwned>(file: &str) -> Result<Vec<Case>, Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../protocol/vectors");
    let cases: Vec<Case> = serde_json::from_slice(&std::fs::read(folder.join(file))?)?;
    assert!(!cases.is_empty(), "{file} has no vectors");
    Ok(cases)
}

fn play_blocks(case: Case<blocks::Puzzle, BlocksStep>) {
    let mut game = blocks::Game::new(case.puzzle);
    for (index, step) in case.steps.into_iter().enumerate() {
        let (at, before) = (format!("{}, step {index}", case.name), game.clone());
        let waves = match step.action {
            blocks::Action::Place(place) => game.place(place).map(|effect| effect.waves),
            action => game.act(action).map(|()| Vec::new()),
        };
        assert_eq!(waves.as_ref().err(), step.refused.as_ref(), "{at}");
        assert!(step.refused.is_none() || game == before, "{at}");
        agree(step.waves, waves.iter().flatten().map(|wave| wave.lines.len()).collect(), &at);
        agree(step.grid, game.board().clone(), &at);
        agree(step.placed, game.placed().collect(), &at);
        agree(step.progress, game.progress(), &at);
        agree(step.moves, game.moves(), &at);
        agree(step.won, game.is_won(), &at);
        agree(step.stuck, game.is_stuck(), &at);
        agree(step.out_of_moves, game.is_out_of_moves(), &at);
    }
    if let Some(Scoring { par, time_ms, expected }) = case.score {
        assert_eq!(game.score(par, time_ms), expected.unwrap_or_default(), "{}", case.name);
    }
}

fn play(case: Case<Puzzle, Step>) {
    let mut game = Game::new(case.puzzle);
    for (index, step) in case.steps.into_iter().enumerate() {
        let at = format!("{}, step {index}", case.name);
        let before = game.clone();
        let uncovers = match step.action {
            Action::Pour(pour) => game.pour(pour).map(|transfer| transfer.uncovers),
            action => game.act(action).map(|()| false),
        };
        assert_eq!(uncovers, step.refused.map_or(Ok(step.uncovers), Err), "{at}");
        if step.refused.is_some() {
            assert_eq!(game, before, "{at}");
        }
        agree(step.tubes, game.board().seen_by_player(), &at);
        agree(step.moves, game.moves(), &at);
        agree(step.won, game.is_won(), &at);
        agree(step.stuck, game.is_stuck(), &at);
        agree(step.out_of_moves, game.is_out_of_moves(), &at);
    }
    if let Some(Scoring { par, time_ms, expected }) = case.score {
        assert_eq!(game.score(par, time_ms), expected.unwrap_or_default(), "{}", case.name);
    }
}

#[track_caller]
fn agree<T: PartialEq + std::fmt::Debug>(expected: Option<T>, found: T, at: &str) {
    if let Some(expected) = expected {
        assert_eq!(found, expected, "{at}");
    }
}
