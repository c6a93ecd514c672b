//! Events that run through the faults, and the check of their standings afterwards.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use decant_bot::{Client, Config};
use decant_game::events::Record;
use decant_game::race::Merit;
use decant_protocol::{
    ClientMessage, EntrantStatus, EventPhase, Format, JoinEvent, PlayerId, ServerMessage, YourEntry,
};
use decant_solver::{Bot, Skill};
use futures::future::try_join_all;
use serde_json::{Value, json};
use tokio::task::JoinHandle;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use decant_testing::ledger::Ledger;
use decant_testing::{PATIENCE, Process, eventually, request};

/// One of each format, each long enough to outlast the faults.
pub(super) fn programmes() -> [Value; 3] {
    [
        json!([{"format": "series", "races": 50}]),
        json!(vec![json!({"format": "knockout", "best_of": 3}); 10]),
        json!([{"format": "arena", "duration_ms": 3_600_000}]),
    ]
}

pub(super) struct Event {
    node: SocketAddr,
    token: String,
    id: String,
    entrants: Vec<JoinHandle<(Ledger, YourEntry)>>,
}

impl Event {
    /// Starts one that `node` owns. Its entrants come through `door`, and move once every `pace`.
    pub(super) async fn start(
        node: &Process,
        door: SocketAddr,
        stages: Value,
        entrants: u64,
        pace: Duration,
    ) -> Self {
        let (token, node) = (node.guest("Organiser").await.token.clone(), node.address);
        let settings = json!({"players": 3, "difficulty": "easy"});
        let wish = json!({"name": "Cup", "stages": stages, "settings": settings, "break_ms": 0});
        let made = request(node, "POST", "/api/v1/events", Some(&token), Some(wish)).await.json();
        let [id, code] = ["id", "code"].map(|field| made[field].as_str().unwrap().to_owned());
        let enter = |seed| tokio::spawn(play(door, code.clone(), seed, pace));
        let event = Self { node, token, id, entrants: (0..entrants).map(enter).collect() };
        let all_in = async || (event.call("GET", "").await["entrants"] == entrants).then_some(());
        eventually("everyone has entered", all_in).await;
        event.call("POST", "/start").await;
        event
    }

    async fn call(&self, method: &str, rest: &str) -> Value {
        let path = format!("/api/v1/events/{}{rest}", self.id);
        eventually("the event's node answers", async || {
            let response = request(self.node, method, &path, Some(&self.token), None).await;
            assert!([200, 503].contains(&response.status), "{method} {path}: {response:?}");
            (response.status == 200).then(|| response.json())
        })
        .await
    }

    async fn finished_races(&self) -> usize {
        let races = self.call("GET", "").await["races"].take();
        races.as_array().unwrap().iter().filter(|race| race["finished"] == true).count()
    }

    /// Ends it, once it has shown that it still runs by itself. Gives a line about what was checked.
    pub(super) async fn audit(mut self) -> String {
        let before = self.finished_races().await;
        let goes_on = async || (self.finished_races().await > before).then_some(());
        eventually("a race ends after the faults", goes_on).await;
        self.call("POST", "/end").await;
        let entrants = timeout(PATIENCE, try_join_all(self.entrants.drain(..))).await;
        let entrants = entrants.expect("an entrant is stuck").unwrap();

        let record = self.call("GET", "/record").await;
        decant::verify::check(record.to_string().as_bytes()).unwrap();
        let record: Record = serde_json::from_value(record).unwrap();
        let (points, replays) = (points(&record), Vec::from_iter(&record.replays));
        assert_eq!(record.event.standings.len(), entrants.len());
        for (mut ledger, told) in entrants {
            // So no race that it was dealt is missing, or has another result than it was told.
            ledger.compare(&replays);
            assert!(ledger.violations.is_empty(), "{:#?}", ledger.violations);
            let id = ledger.player.as_ref().unwrap();
            let results = ledger.races.values().flat_map(|race| &race.results);
            let standings = results.flat_map(|results| &results.standings);
            let races = standings.filter(|own| own.id == *id && !own.absent).count() as u32;
            let row = record.event.standings.iter().find(|row| row.id == *id).unwrap();
            let earned = points.get(id).copied().unwrap_or(0);
            assert_eq!((row.races, row.points), (races, earned), "{row:?}");
            assert_eq!((told.rank, told.points), (Some(row.rank), row.points));
        }
        let seats = || replays.iter().flat_map(|replay| &replay.standings);
        format!(
            "{}: {} entrants, {} races, {} of {} seats played to the finish",
            json!(record.event.stages[0])["format"].as_str().unwrap(),
            record.event.entrants,
            replays.len(),
            seats().filter(|seat| seat.finished).count(),
            seats().count()
        )
    }
}

/// From the replays alone, since `decant verify` scores with the server's own code.
fn points(record: &Record) -> BTreeMap<PlayerId, u32> {
    let (mut points, mut streaks) = (BTreeMap::new(), BTreeMap::new());
    let mut replays = Vec::from_iter(&record.replays);
    let round = |replay: &decant_game::replay::Replay| replay.event.as_ref().unwrap().round;
    replays.sort_by_key(|replay| round(replay));
    let format = record.event.stages[0].format;
    let is_series = matches!(format, Format::Series { .. });
    for heats in replays.chunk_by(|a, b| is_series && round(a) == round(b)) {
        let field: Vec<_> = heats.iter().flat_map(|heat| heat.merits().unwrap()).collect();
        for (id, own) in &field {
            let beaten = || field.iter().filter(|(_, other)| own < other);
            let finished = u32::from(own.time_ms().is_some());
            let streak = streaks.entry(id.clone()).or_insert(0);
            *streak = if beaten().count() > 0 { *streak + 1 } else { 0 };
            *points.entry(id.clone()).or_insert(0) += match (format, *streak) {
                (Format::Knockout { .. }, _) => 0,
                (Format::Series { .. }, _) => {
                    beaten().filter(|(_, other)| *other != Merit::Absent).count() as u32 + finished
                }
                (Format::Arena { .. }, 0) => finished * u32::from(field[0].1 == field[1].1),
                (Format::Arena { .. }, 1 | 2) => 2,
                (Format::Arena { .. }, _) => 4,
            };
        }
    }
    points
}

/// Plays until the event has finished, and gives where it was then told that it stood.
async fn play(door: SocketAddr, code: String, seed: u64, pace: Duration) -> (Ledger, YourEntry) {
    let config = Config::builder().bot(false).connect_within(PATIENCE).build();
    let mut client = Client::new(&format!("ws://{door}/ws"), config).unwrap();
    let entry = ClientMessage::JoinEvent(JoinEvent::builder().code(code).build());
    client.send(entry.clone());
    let (mut ledger, mut bot) = (Ledger::default(), Bot::new(Skill::Perfect, seed));
    let mut turns = interval_at(Instant::now() + pace.mul_f64(fastrand::f64()), pace);
    turns.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        tokio::select! {
            event = client.next() => if let decant_bot::Event::Message(message) = event.unwrap() {
                ledger.hear(&message);
                if let ServerMessage::Event(event) = message
                    && event.you.is_some_and(|you| you.status == EntrantStatus::Away)
                {
                    client.send(entry.clone());
                }
            },
            _ = turns.tick() => {
                let game = client.session().game().filter(|game| !game.is_won());
                if let Some(turn) = game.and_then(|game| bot.turn(game))
                    && let Ok(seq) = client.act(turn.action)
                {
                    ledger.sent(&client.session().room().unwrap().race, seq, turn.action);
                }
            }
        }
        let finished = client.session().event().filter(|event| event.phase == EventPhase::Finished);
        if let Some(event) = finished
            && ledger.races.keys().all(|race| ledger.has_results(race))
        {
            return (ledger, event.you.clone().unwrap());
        }
    }
}
