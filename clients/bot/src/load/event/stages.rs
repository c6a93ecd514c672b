//! An event's programme, as the command line gives it.

use std::str::FromStr;

use decant_protocol::{EventStage, Format, GameKind};

#[derive(Clone, Debug)]
pub(in crate::load) struct Stages(pub Vec<EventStage>);

impl FromStr for Stages {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split(',').map(str::trim).map(stage).collect::<Result<_, _>>().map(Self)
    }
}

fn stage(text: &str) -> Result<EventStage, String> {
    let (text, game) = text.split_once(':').map_or((text, None), |(a, b)| (a, Some(b)));
    let game = game.map(GameKind::from_str).transpose().map_err(|why| why.to_string())?;
    Ok(EventStage { format: format(text)?, limit_ms: None, game })
}

/// The bounds are the server's to judge.
fn format(text: &str) -> Result<Format, String> {
    let number = |text: &str| text.parse().map_err(|_| format!("{text:?} is not a whole number"));
    let (text, best_of) = text.split_once('/').map_or((text, None), |(a, b)| (a, Some(b)));
    let (name, value) = text.split_once('=').map_or((text, None), |(a, b)| (a, Some(b)));
    Ok(match (name, value, best_of) {
        ("series", Some(races), None) => Format::Series { races: number(races)? },
        ("knockout", top, best_of) => Format::Knockout {
            top: top.map(number).transpose()?,
            best_of: best_of.map_or(Ok(1), number)?,
        },
        ("arena", Some(time), None) => {
            let time = humantime::parse_duration(time).map_err(|why| why.to_string())?;
            Format::Arena { duration_ms: time.as_millis().try_into().unwrap_or(u64::MAX) }
        }
        _ => return Err("a stage is series=RACES, knockout[=TOP][/BEST_OF] or arena=TIME".into()),
    })
}
