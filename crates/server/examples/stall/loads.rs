//! What some clients do to the server, and what has to be there first.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::Result;
use decant_game::race::MAX_COMMANDS;
use futures::future::try_join_all;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout_at};

use crate::client::{self, Client, call, request, text};

/// Pours that are taken back between two acks. Fifty seats' worth fit a room's unstored events.
const BATCH: usize = 100;
const FRIENDS: usize = 200;
/// The pause between one client's requests.
const PACE: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(crate) enum Load {
    /// So many clients make this request again and again.
    Read { clients: usize, line: String, token: Option<String> },
    /// So many make it once, and read only the status.
    Stall { clients: usize, line: String },
    /// So many hosts keep making rooms with hard puzzles.
    Paste { clients: usize },
}

/// How often each kind of answer came.
pub(crate) type Answers = BTreeMap<String, usize>;

impl Load {
    pub(crate) async fn run(self, server: SocketAddr, until: Instant) -> Result<Answers> {
        let (Self::Read { clients, .. } | Self::Stall { clients, .. } | Self::Paste { clients }) =
            self;
        let client = async |nth: usize| {
            let mut answers = Vec::new();
            let ended = timeout_at(until, self.keep_on(server, nth, &mut answers)).await;
            ended.unwrap_or(Ok(())).map(|()| answers)
        };
        let mut counts = Answers::new();
        for answer in try_join_all((0..clients).map(client)).await?.into_iter().flatten() {
            *counts.entry(answer).or_default() += 1;
        }
        Ok(counts)
    }

    async fn keep_on(
        &self,
        server: SocketAddr,
        nth: usize,
        answers: &mut Vec<String>,
    ) -> Result<()> {
        match self {
            Self::Read { line, token, .. } => loop {
                let mut answer = request(server, line, token.as_deref(), "").await?;
                answers.push(client::status(&mut answer).await?);
                let mut answer = tokio::io::BufReader::with_capacity(64 << 10, answer);
                tokio::io::copy_buf(&mut answer, &mut tokio::io::sink()).await?;
                answers.push("read to the end".into());
                sleep(PACE).await;
            },
            Self::Stall { line, .. } => {
                let mut answer = request(server, line, None, "").await?;
                answers.push(client::status(&mut answer).await?);
                std::future::pending().await
            }
            Self::Paste { .. } => {
                let mut host = Client::guest(server).await?;
                let mut random = fastrand::Rng::with_seed(nth as u64);
                loop {
                    let settings = json!({"players": 2, "puzzle": ball_sort(&mut random)});
                    host.send(json!({"type": "create_room", "settings": settings})).await?;
                    answers.push("pasted".into());
                    let answer =
                        host.expect(|m| m["type"] == "room" || m["type"] == "error").await?;
                    answers.push(
                        answer["code"]
                            .as_str()
                            .filter(|_| answer["type"] == "error")
                            .unwrap_or("room")
                            .into(),
                    );
                    if answer["type"] == "room" {
                        host.ask(json!({"type": "leave"}), "left").await?;
                    }
                    sleep(PACE).await;
                }
            }
        }
    }
}

fn ball_sort(random: &mut fastrand::Rng) -> Value {
    let mut balls: Vec<u8> = (0..16).flat_map(|color| [color; 4]).collect();
    random.shuffle(&mut balls);
    let tubes: Vec<&[u8]> = balls.chunks(4).chain([&[][..]; 2]).collect();
    json!({"capacity": 4, "tubes": tubes, "rules": {"pour": "unit"}})
}

/// Plays a race in which every seat sends every command that it may. Gives the request for its replay.
pub(crate) async fn longest_race(server: SocketAddr, seats: usize) -> Result<String> {
    let mut racers = Client::race(server, seats).await?;
    let play = async |racer: &mut Client| {
        for _ in 0..MAX_COMMANDS as usize / (2 * BATCH) {
            racer.dither(BATCH).await?;
        }
        anyhow::Ok(())
    };
    try_join_all(racers.iter_mut().map(play)).await?;
    let token = racers[0].token.clone();
    for racer in &mut racers {
        racer.send(json!({"type": "leave"})).await?;
    }
    loop {
        sleep(Duration::from_millis(200)).await;
        // A server that is busy storing the race may refuse.
        let profile = call(server, "GET /me", &token, "").await.unwrap_or_default();
        if let Ok(id) = text(&profile["recent"][0]["replay"]) {
            // The room still has its journal to drop.
            sleep(Duration::from_secs(2)).await;
            return Ok(format!("GET /replays/{id}"));
        }
    }
}

/// Gives the token of a player who has every friend that they may.
pub(crate) async fn popular_player(server: SocketAddr) -> Result<String> {
    let token = Client::guest(server).await?.token;
    let code = call(server, "POST /me/friend_code", &token, "").await?["code"].clone();
    for _ in 0..FRIENDS {
        let friend = Client::guest(server).await?.token;
        call(server, "POST /me/friends", &friend, &json!({"code": code}).to_string()).await?;
    }
    Ok(token)
}
