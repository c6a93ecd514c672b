//! Reading an operator's file of levels, and proving each of them solvable.

use std::collections::HashMap;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use decant_game::games::{Deal, Puzzle};
use decant_game::name;
use decant_game::own_levels::{OwnLevel, OwnLevels};
use decant_progress::accounts::hash;
use decant_reader::{Level, Options};
use decant_solver::Limits;
use decant_term::{counted, plain};
use serde_json::json;

/// A profile holds each level that its player has completed, and is written whole.
const MOST_LEVELS: usize = 5_000;

/// The levels in a file, or an error that names every bad one.
pub fn read(path: &Path) -> anyhow::Result<OwnLevels> {
    let setting = || format!("campaign.levels, {}", plain(&path.display().to_string()));
    let bytes = File::open(path)
        .and_then(decant_reader::load)
        .with_context(|| format!("can't read {}", setting()))?;
    parse(&bytes).with_context(|| format!("can't use {}", setting()))
}

fn parse(bytes: &[u8]) -> anyhow::Result<OwnLevels> {
    let all = match decant_reader::read_each(bytes, Options::default()) {
        Ok(all) => all,
        Err(error) => bail!(error.for_a_setting()),
    };
    ensure!(all.len() <= MOST_LEVELS, "it has {} levels, and may have {MOST_LEVELS}", all.len());
    let (mut levels, mut faults, mut seen) = (Vec::new(), Vec::new(), HashMap::new());
    for (number, level) in (1..).zip(all) {
        match level.map_err(|error| error.for_a_setting()).and_then(check) {
            Ok((title, dealt)) => {
                let mut puzzle = json!(dealt.puzzle().to_data(None));
                puzzle.sort_all_objects();
                // A puzzle that is in the file twice is two levels.
                let repeat: &mut u32 = seen.entry(puzzle.to_string()).or_default();
                *repeat += 1;
                let key = hash(&format!("{repeat} {puzzle}"))[..20].into();
                levels.push(OwnLevel { key, title, dealt });
            }
            Err(why) => faults.push(format!("level {number}: {why}")),
        }
    }
    ensure!(
        faults.is_empty(),
        "it has {}\n{}",
        counted(faults.len(), "bad level"),
        faults.join("\n")
    );
    Ok(OwnLevels { levels })
}

fn check(level: Level) -> Result<(Option<String>, Deal), String> {
    let line = level.entry.line();
    let title = level.title().map(|title| name::choose_title(&title, &[])).transpose();
    let title = title.map_err(|why| format!("line {line}: its title can't be shown: {why}"))?;
    let dealt = Puzzle::from(level.entry).deal(&Limits::default());
    Ok((title, dealt.map_err(|why| format!("line {line}: {why}"))?))
}
