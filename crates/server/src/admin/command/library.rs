//! `decant admin puzzles` and `decant admin dailies`.

use std::fs::File;
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::NonEmptyStringValueParser;
use clap::{Args, Subcommand};
use decant_game::api::{LibraryPage, PuzzleReport};
use decant_game::games::Puzzle;
use decant_protocol::GameKind;
use decant_reader::Options;
use decant_term::{counted, plain};
use serde_json::{Value, json};

use super::report::{date, word};
use super::table::table;
use super::{Console, encoded, parameter};
use crate::admin::dailies::ScheduledDaily;
use crate::admin::puzzles::{FeaturedWeek, ManagedPuzzle};

type Lines = Vec<String>;

#[derive(Debug, Subcommand)]
pub(super) enum PuzzleAction {
    /// List them, newest first. This is what `puzzles` alone does
    List(Which),
    /// Read what players have reported of a puzzle
    Reports(One),
    /// Take a puzzle out of lists and play, or turn down one that waits for approval
    Hide {
        #[command(flatten)]
        one: One,
        /// What its creator is told
        #[arg(long)]
        reason: Option<String>,
    },
    /// Bring a hidden puzzle back
    Restore(One),
    /// Publish a puzzle that waits for approval
    Approve(One),
    /// Close a puzzle's reports, and leave it as it is
    Dismiss(One),
    /// Choose a week's featured puzzle
    Feature {
        /// Its id or link
        #[arg(required_unless_present = "none")]
        puzzle: Option<String>,
        /// Feature no puzzle
        #[arg(long, conflicts_with = "puzzle")]
        none: bool,
        /// Such as 2027-W02 [default: this week]
        #[arg(long)]
        week: Option<String>,
    },
}

#[derive(Debug, Args)]
pub(super) struct One {
    /// Its id or link
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    puzzle: String,
}

#[derive(Debug, Default, Args)]
pub(super) struct Which {
    /// Only those that are in this state
    #[arg(long, value_parser = ["reported", "pending", "hidden"])]
    state: Option<String>,
    /// Only those with this in their title or their creator's name
    #[arg(long, value_name = "TEXT")]
    search: Option<String>,
    /// Only this player's
    #[arg(long, value_name = "ID")]
    creator: Option<String>,
    /// Go on from where the last page ended
    #[arg(long, value_name = "NEXT")]
    after: Option<String>,
}

#[derive(Debug, Subcommand)]
pub(super) enum DailyAction {
    /// List those that are scheduled. This is what `dailies` alone does
    List,
    /// Make a puzzle the daily of a date, from tomorrow on
    Schedule {
        /// Such as 2027-01-05
        date: String,
        /// The id or link of a puzzle in the library
        #[arg(required_unless_present = "file")]
        puzzle: Option<String>,
        /// A file with one puzzle, in any form that `decant solve` reads
        #[arg(long, conflicts_with = "puzzle")]
        file: Option<PathBuf>,
        /// Each tube of the file is written from its top down
        #[arg(long, requires = "file")]
        top_first: bool,
        /// What players see it called [default: its own title]
        #[arg(long)]
        title: Option<String>,
    },
    /// Have a date dealt as any other
    Unschedule {
        /// Such as 2027-01-05
        date: String,
        /// Whose daily
        #[arg(long, default_value_t)]
        game: GameKind,
    },
}

impl Console {
    pub(super) async fn puzzles(&self, action: PuzzleAction) -> anyhow::Result<()> {
        let (route, puzzle, reason) = match action {
            PuzzleAction::List(Which { state, search, creator, after }) => {
                let given =
                    [("state", state), ("search", search), ("creator", creator), ("after", after)];
                let query = given.map(|(name, value)| parameter(name, value)).concat();
                return self.show(self.get(&format!("puzzles?limit=100{query}")).await?, puzzles);
            }
            PuzzleAction::Reports(One { puzzle }) => {
                let path = format!("puzzles/{}/reports?limit=100", encoded(&puzzle));
                return self.show(self.get(&path).await?, reports);
            }
            PuzzleAction::Feature { puzzle, week, .. } => {
                let body = json!({"puzzle": puzzle, "week": week});
                return self.show(self.post("puzzles/feature", body).await?, featured);
            }
            PuzzleAction::Hide { one, reason } => ("hide", one.puzzle, reason),
            PuzzleAction::Restore(one) => ("restore", one.puzzle, None),
            PuzzleAction::Approve(one) => ("approve", one.puzzle, None),
            PuzzleAction::Dismiss(one) => ("dismiss", one.puzzle, None),
        };
        let body = json!({"puzzle": puzzle, "reason": reason});
        self.show(self.post(&format!("puzzles/{route}"), body).await?, ruled)
    }

    pub(super) async fn dailies(&self, action: DailyAction) -> anyhow::Result<()> {
        match action {
            DailyAction::List => self.show(self.get("dailies").await?, dailies),
            DailyAction::Schedule { date, puzzle, file, top_first, title } => {
                let (own, own_title) = file.map(|path| read(&path, top_first)).transpose()?.unzip();
                let title = title.or(own_title.flatten());
                let body =
                    json!({"date": date, "puzzle_id": puzzle, "puzzle": own, "title": title});
                self.show(self.post("dailies/schedule", body).await?, |daily: ScheduledDaily| {
                    let game = daily.game.title();
                    vec![format!("The {game} daily of {} is \"{}\".", daily.date, daily.title)]
                })
            }
            DailyAction::Unschedule { date, game } => {
                let answer = self.post("dailies/unschedule", json!({"date": date, "game": game}));
                self.show(answer.await?, |daily: ScheduledDaily| {
                    let game = daily.game.title();
                    vec![format!("The {game} daily of {} will be dealt as usual.", daily.date)]
                })
            }
        }
    }
}

/// The one puzzle in a file, and its title.
fn read(path: &std::path::Path, top_first: bool) -> anyhow::Result<(Value, Option<String>)> {
    let name = plain(&path.display().to_string());
    let bytes = File::open(path)
        .and_then(decant_reader::load)
        .with_context(|| format!("can't read {name}"))?;
    let all = decant_reader::read_any(&bytes, Options { top_first, capacity: None });
    let mut all = all.with_context(|| format!("can't use {name}"))?;
    anyhow::ensure!(all.len() == 1, "{name} has {} puzzles: give one", all.len());
    let level = all.swap_remove(0);
    let title = level.title();
    Ok((json!(Puzzle::from(level.entry).to_data(None)), title))
}

fn puzzles(page: LibraryPage<ManagedPuzzle>) -> Lines {
    if page.items.is_empty() {
        return vec!["No puzzle is like that.".into()];
    }
    let row = |ManagedPuzzle { entry, reports, .. }| {
        let (game, state) = (word(entry.game), word(entry.state));
        let (votes, by) = (format!("+{} -{}", entry.up, entry.down), entry.creator);
        let title = format!("{}, by {}", entry.title, by.name);
        let (plays, reports) = (entry.plays.to_string(), reports.to_string());
        [entry.id.to_string(), game, state, plays, votes, reports, by.id.to_string(), title]
    };
    let headings = ["ID", "GAME", "STATE", "PLAYS", "VOTES", "REPORTS", "CREATOR", "TITLE"];
    let more = page.next.map(|next| format!("There are more: add --after {next}"));
    table(headings, page.items.into_iter().map(row)).into_iter().chain(more).collect()
}

fn reports(page: LibraryPage<PuzzleReport>) -> Lines {
    if page.items.is_empty() {
        return vec!["Nobody has reported it.".into()];
    }
    let row = |report: PuzzleReport| {
        let state = if report.open { "open" } else { "closed" };
        [date(report.at_ms), state.into(), report.player.id.to_string(), report.reason]
    };
    let more = page.next.map(|_| "There are earlier ones.".into());
    let lines = table(["UTC", "STATE", "PLAYER", "REASON"], page.items.into_iter().map(row));
    lines.into_iter().chain(more).collect()
}

fn ruled(ManagedPuzzle { entry, reports, .. }: ManagedPuzzle) -> Lines {
    let (state, reports) = (word(entry.state), counted(reports as usize, "open report"));
    vec![format!("\"{}\" ({}) is {state}, with {reports}.", entry.title, entry.id)]
}

fn featured(FeaturedWeek { week, puzzle }: FeaturedWeek) -> Lines {
    let puzzle = puzzle.map_or("No puzzle".into(), |id| format!("Puzzle {id}"));
    vec![format!("{puzzle} is featured in {week}.")]
}

fn dailies(page: LibraryPage<ScheduledDaily>) -> Lines {
    if page.items.is_empty() {
        return vec!["No daily is scheduled: each is dealt.".into()];
    }
    let row = |daily: ScheduledDaily| {
        let id = daily.puzzle_id.map_or("-".into(), |id| id.to_string());
        [daily.date, word(daily.game), daily.par.to_string(), id, daily.title]
    };
    table(["DATE", "GAME", "PAR", "PUZZLE", "TITLE"], page.items.into_iter().map(row))
}
