//! What a flood of hints and reviews does to live races, and how long a daily takes to start.
//!
//! It runs the real program on loopback for about a minute, and fails if a target is missed.
#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use decant_engine::{Game, Pour, Puzzle};
use decant_solver::Recipe;
use futures::future::join_all;
use serde_json::{Value, json};

use decant_testing::{Client, Process, get, lobby};

/// The rate limits are lifted, so that the whole flood reaches the solver.
const CONFIG: &str = r#"
race.countdown = "1ms"
limits.solves = "1000000/1s"
limits.solves_per_player = "1000000/1s"
"#;
/// Quiet and flooded spells take turns, so that whatever else the machine does falls on both.
const ROUNDS: usize = 6;
const SPELL: Duration = Duration::from_secs(4);
const TABLES: usize = 12;
/// A very quick player. With no pause, the tables alone would keep the dealer busy.
const THINK: Duration = Duration::from_millis(150);
const FLOODERS: usize = 16;
/// As often as the protocol lets a player send.
const FLOOD_PACE: Duration = Duration::from_millis(50);
const DAILY_STARTS: usize = 100;

const MOST_RATIO: f64 = 2.0;
const MOST_START: Duration = Duration::from_millis(300);

#[derive(Default)]
struct Waits {
    acks: Vec<Duration>,
    deals: Vec<Duration>,
}

#[tokio::main]
async fn main() -> ExitCode {
    let server = Process::start(&[], CONFIG).await;
    let starts = start_dailies(server.address).await;
    let (mut quiet, mut flooded) = (Waits::default(), Waits::default());
    let mut answers = BTreeMap::<String, usize>::new();
    for round in 0..ROUNDS {
        let (flooders, replay) = prepare_flood(server.address, round).await;
        race_for_a_spell(server.address, &mut quiet).await;
        let until = Instant::now() + SPELL;
        let mut flood = Vec::new();
        for (seat, flooder) in flooders.into_iter().enumerate() {
            let review = format!("/api/v1/replays/{replay}/review?seat={seat}");
            flood.push(tokio::spawn(ask_for_reviews(server.address, review, until)));
            flood.push(tokio::spawn(ask_for_hints(flooder, until)));
        }
        race_for_a_spell(server.address, &mut flooded).await;
        for answer in join_all(flood).await.into_iter().flat_map(Result::unwrap) {
            *answers.entry(answer).or_default() += 1;
        }
    }

    println!("The flood's answers: {answers:?}");
    assert!(answers.contains_key("hint") && answers.contains_key("review 200"));
    let mut met = true;
    for (what, quiet, flooded) in
        [("acks", quiet.acks, flooded.acks), ("deals", quiet.deals, flooded.deals)]
    {
        let counts = (quiet.len(), flooded.len());
        let (quiet, flooded) = (p99(quiet), p99(flooded));
        let ratio = flooded.div_duration_f64(quiet);
        println!(
            "p99 of {what}: {quiet:.1?} quiet ({}), {flooded:.1?} flooded ({}): \
             ratio {ratio:.2}, limit {MOST_RATIO}",
            counts.0, counts.1
        );
        met &= ratio <= MOST_RATIO;
    }
    let slowest = starts.into_iter().max().unwrap();
    println!("Slowest of {DAILY_STARTS} starts of the daily: {slowest:.1?}, limit {MOST_START:?}");
    if met && slowest < MOST_START { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn p99(mut waits: Vec<Duration>) -> Duration {
    waits.sort();
    waits[(waits.len() * 99).div_ceil(100) - 1]
}

/// The waits from `start_challenge` to the board, of one new guest after another.
async fn start_dailies(server: SocketAddr) -> Vec<Duration> {
    let mut waits = Vec::new();
    for _ in 0..DAILY_STARTS {
        let mut player = Client::guest(server, "Early bird").await;
        let (asked, start) = (Instant::now(), json!({"type": "start_challenge", "kind": "daily"}));
        player.ask(start, json!({"phase": "racing"})).await;
        waits.push(asked.elapsed());
        leave(&mut player).await;
    }
    waits
}

/// Each table plays the opening of one expert race after another.
async fn race_for_a_spell(server: SocketAddr, all: &mut Waits) {
    let until = Instant::now() + SPELL;
    let table = async |nth: usize| {
        tokio::time::sleep(Duration::from_millis(23) * nth as u32).await;
        let mut waits = Waits::default();
        let (mut host, mut guest) =
            tokio::join!(Client::guest(server, "A"), Client::guest(server, "B"));
        while Instant::now() < until {
            // A room deals as soon as it is made, so the wait for the deal counts from there.
            let asked = Instant::now();
            host.create_room(json!({"players": 2, "difficulty": "expert"})).await;
            guest.join(&host.code()).await;
            let room = host.ask(json!({"type": "start"}), json!({"phase": "racing"})).await;
            waits.deals.push(asked.elapsed());
            for pour in wander(&room["puzzle"], nth, 4) {
                tokio::time::sleep(THINK).await;
                let sent = Instant::now();
                host.command(pour).await;
                host.acked().await;
                waits.acks.push(sent.elapsed());
            }
            tokio::join!(leave(&mut host), leave(&mut guest));
        }
        waits
    };
    for waits in join_all((0..TABLES).map(table)).await {
        all.acks.extend(waits.acks);
        all.deals.extend(waits.deals);
    }
}

/// Players in the weekly with a free hint each, and a race of theirs that nobody has reviewed:
/// aimless pours on 16 colours, each of which takes a search.
async fn prepare_flood(server: SocketAddr, round: usize) -> ([Client; FLOODERS], String) {
    let deal = decant_solver::deal(&Recipe::classic(16, 2).unwrap(), &round.to_string()).unwrap();
    let mut flooders = lobby::<FLOODERS>(server, json!({"puzzle": deal.puzzle})).await;
    flooders[0].send(json!({"type": "start"})).await;
    let play = async |(seat, flooder): (usize, &mut Client)| {
        let room = flooder.expect(json!({"phase": "racing"})).await;
        for command in wander(&room["puzzle"], seat, 60) {
            flooder.command(command).await;
        }
        leave(flooder).await;
        let start = json!({"type": "start_challenge", "kind": "weekly"});
        flooder.ask(start, json!({"phase": "racing"})).await;
        room["race"].as_str().unwrap().to_owned()
    };
    let replay = join_all(flooders.iter_mut().enumerate().map(play)).await.remove(0);
    let path = format!("/api/v1/replays/{replay}");
    let stored = async || (get(server, &path).await.status == 200).then_some(());
    decant_testing::eventually("the race is settled", stored).await;
    (flooders, replay)
}

/// Legal commands that get nowhere. They restart often, while the board can still be won.
fn wander(puzzle: &Value, salt: usize, count: usize) -> Vec<Value> {
    let mut game = Game::new(serde_json::from_value::<Puzzle>(puzzle.clone()).unwrap());
    let tubes = game.board().tubes().len();
    let command = |nth: usize| {
        let pairs = (0..tubes * tubes).map(|pair| (pair + 37 * salt + 101 * nth) % (tubes * tubes));
        let mut pours = pairs.map(|pair| Pour::new(pair / tubes, pair % tubes));
        match (game.moves() < 5).then(|| pours.find(|pour| game.pour(*pour).is_ok())).flatten() {
            Some(Pour { from, to }) => json!({"type": "pour", "from": from, "to": to}),
            None => {
                game.restart().unwrap();
                json!({"type": "restart"})
            }
        }
    };
    (0..count).map(command).collect()
}

async fn ask_for_reviews(server: SocketAddr, path: String, until: Instant) -> Vec<String> {
    let mut answers = Vec::new();
    while Instant::now() < until {
        let (response, ()) = tokio::join!(get(server, &path), tokio::time::sleep(FLOOD_PACE));
        answers.push(format!("review {}", response.status));
    }
    answers
}

async fn ask_for_hints(mut flooder: Client, until: Instant) -> Vec<String> {
    let mut answers = Vec::new();
    while Instant::now() < until {
        flooder.send(json!({"type": "hint"})).await;
        let answered = |message: &Value| message["type"] == "hint" || message["type"] == "error";
        let answer = flooder.expect_that("an answer", answered);
        let (answer, ()) = tokio::join!(answer, tokio::time::sleep(FLOOD_PACE));
        answers.push(answer["code"].as_str().map_or("hint".into(), |code| format!("hint {code}")));
    }
    leave(&mut flooder).await;
    answers
}

async fn leave(player: &mut Client) {
    player.ask(json!({"type": "leave"}), json!({"type": "left"})).await;
}
