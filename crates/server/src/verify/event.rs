//! Verifying an event's record.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use decant_game::events::{RECORD_FORMAT, Record};
use decant_solver::Limits;
use decant_term::plain;
use serde::Deserialize;
use serde_json::value::RawValue;

/// An arena of a thousand entrants takes about half of this in an hour.
const MOST_HEADING_MIB: usize = 48;

/// `None` if the text is no event's record.
pub(super) fn format_of(text: &str) -> Option<u32> {
    #[derive(Deserialize)]
    struct Versioned {
        event_format: u32,
    }
    serde_json::from_str(text).ok().map(|Versioned { event_format }| event_format)
}

pub(super) fn check(text: &str, format: u32) -> anyhow::Result<String> {
    const NO_RECORD: &str = "it is not an event's record";
    ensure!(
        format <= RECORD_FORMAT,
        "it has event_format {format}, and this version reads up to {RECORD_FORMAT}: upgrade Decant"
    );
    let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).context(NO_RECORD)?;
    let replays = fields
        .insert("replays".into(), serde_json::from_str("[]")?)
        .context("it has no replays")?;
    ensure!(
        text.len() - replays.get().len() <= MOST_HEADING_MIB << 20,
        "its fields other than replays pass the limit of {MOST_HEADING_MIB} MiB"
    );
    let mut record: Record =
        decant_protocol::decode(&serde_json::to_string(&fields)?).context(NO_RECORD)?;
    for (index, replay) in serde_json::from_str::<Vec<&RawValue>>(replays.get())
        .context(NO_RECORD)?
        .into_iter()
        .enumerate()
    {
        record
            .replays
            .push(super::read(replay.get()).with_context(|| format!("replays[{index}]"))?);
    }
    record.verify(&Limits::default())?;
    let (name, races) = (plain(&record.event.heading.name), record.replays.len());
    let rows = record.event.standings.iter().map(|row| {
        let seconds = format!("{}.{:03} s", row.total_ms / 1000, row.total_ms % 1000);
        format!(
            "{:>3}. {}: points {}, races {}, {seconds}\n",
            row.rank,
            plain(&row.name),
            row.points,
            row.races
        )
    });
    Ok(format!(
        "The record of {name} is sound: its {races} races give these standings.\n{}",
        rows.collect::<String>()
    ))
}
