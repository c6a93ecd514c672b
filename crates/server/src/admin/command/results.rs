//! Printing the feed of results, as it grows.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Context;
use decant_game::Time;
use decant_progress::feed::{RaceResult, WithSub};
use decant_protocol::Standing;
use decant_term::{clock, plain};
use reqwest::StatusCode;
use serde_json::json;

use super::actions::Results;
use super::report::{date, of, word};
use super::{parameter, table};
use crate::admin::PREFIX;
use crate::admin::bodies::Listing;
use crate::admin::results::MOST_RESULTS;
use crate::remote::Client;
use crate::spreadsheet::{self, BYTE_ORDER_MARK, text};

const LOOK: Duration = Duration::from_millis(500);
#[rustfmt::skip]
const HEADINGS: [&str; 17] = [
    "cursor", "finished_utc", "race", "kind", "code", "event", "group", "place", "id", "sub", "name",
    "finished", "time_ms", "moves", "score", "absent", "game",
];

/// `find` finds the server afresh, since its token changes when it restarts.
pub(super) async fn print(
    mut client: Client,
    Results { mut after, follow, csv }: Results,
    json: bool,
    find: impl AsyncFn() -> anyhow::Result<Client>,
) -> anyhow::Result<()> {
    let mut output = Vec::new();
    if csv {
        output = [BYTE_ORDER_MARK, &spreadsheet::lines([HEADINGS.map(String::from)])?].concat();
    }
    let (mut has_answered, mut is_waiting) = (false, false);
    loop {
        let page = match fetch(&client, after.clone()).await? {
            Ok(page) => page,
            Err(error) if follow && has_answered => {
                if !std::mem::replace(&mut is_waiting, true) {
                    let _ = writeln!(io::stderr(), "Waiting for the server: {error}");
                }
                tokio::time::sleep(LOOK).await;
                client = find().await.unwrap_or(client);
                continue;
            }
            Err(error) => return Err(error),
        };
        (has_answered, is_waiting) = (true, false);
        for race in page.items {
            after = Some(race.cursor.clone());
            output.extend(match (csv, json) {
                (true, _) => {
                    spreadsheet::lines(race.standings.iter().map(|one| cells(&race, one)))?
                }
                (_, true) => (table::json(&json!(race)) + "\n").into(),
                _ => lines(&race).into(),
            });
        }
        match io::stdout().write_all(&std::mem::take(&mut output)) {
            // Its reader has seen enough, as `head` does.
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(()),
            written => written.context("can't write the output")?,
        }
        match (page.more, follow) {
            (true, _) => {}
            (false, true) => tokio::time::sleep(LOOK).await,
            (false, false) => return Ok(()),
        }
    }
}

/// The outer error is one that no waiting can mend.
async fn fetch(
    client: &Client,
    after: Option<String>,
) -> anyhow::Result<anyhow::Result<Listing<RaceResult>>> {
    let path = format!("{PREFIX}/results?limit={MOST_RESULTS}{}", parameter("after", after));
    let response = match client.send(&path, None).await {
        Ok(response) if response.status() == StatusCode::GONE => {
            Ok(client.require_success(response).await?)
        }
        Ok(response) => client.require_success(response).await,
        Err(error) => Err(error),
    };
    Ok(async { response?.json().await.context("the server's answer broke off") }.await)
}

fn cells(race: &RaceResult, WithSub { row, sub }: &WithSub<Standing>) -> [String; 17] {
    fn or_blank(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    [
        race.cursor.clone(),
        Time(race.finished_ms).timestamp().strftime("%F %T").to_string(),
        race.race.to_string(),
        word(race.kind),
        text(&or_blank(race.code.as_ref())),
        or_blank(race.event.as_ref()),
        or_blank(race.group.as_ref()),
        row.place.to_string(),
        row.id.to_string(),
        text(&plain(&or_blank(sub.as_ref()))),
        text(&row.name),
        row.finished.to_string(),
        or_blank(row.time_ms),
        row.moves.to_string(),
        row.score.to_string(),
        row.absent.to_string(),
        race.game.to_string(),
    ]
}

fn lines(race: &RaceResult) -> String {
    let heading = format!(
        "{} UTC  {}  race {}  cursor {}\n",
        date(race.finished_ms),
        of(race.game, word(race.kind)),
        race.race,
        race.cursor
    );
    let line = |WithSub { row, .. }: &WithSub<Standing>| {
        let time = row.time_ms.map_or("-".into(), clock);
        format!("{:>4}  {time:>9}  {}  {}\n", row.place, row.id, plain(&row.name))
    };
    heading + &race.standings.iter().map(line).collect::<String>()
}
