//! What players do over and over: gather in a room, and pour.

use std::net::SocketAddr;

use decant_engine::{Puzzle, blocks};
use decant_solver::{Limits, Outcome};
use serde_json::{Value, json};

use super::Client;

/// A host's puzzle that (0, 2), (1, 0), (1, 2) solves.
pub fn tiny_puzzle() -> Value {
    json!({"capacity": 2, "tubes": [[0, 1], [1, 0], []]})
}

/// A shortest solution of a puzzle that hides nothing.
pub fn solution(puzzle: &Value) -> Vec<(usize, usize)> {
    let puzzle: Puzzle = serde_json::from_value(puzzle.clone()).unwrap();
    match decant_solver::solve(&puzzle, &Limits::default()) {
        Outcome::Solved(found) => found.into_pours().iter().map(|p| (p.from, p.to)).collect(),
        other => panic!("{puzzle:?} has no solution: {other:?}"),
    }
}

/// The same for Blocks, as `[piece, row, col]`.
pub fn blocks_solution(puzzle: &Value) -> Vec<[usize; 3]> {
    let puzzle: blocks::Puzzle = serde_json::from_value(puzzle.clone()).unwrap();
    let found = decant_solver::blocks::solve(&puzzle, &Limits::default()).into_result();
    found.unwrap().unwrap().iter().map(|place| [place.piece, place.row, place.col]).collect()
}

/// `N` new players, by seat, in a private room. It has `N` seats unless the settings say otherwise.
pub async fn lobby<const N: usize>(server: SocketAddr, mut settings: Value) -> [Client; N] {
    settings.as_object_mut().unwrap().entry("players").or_insert(json!(N));
    let mut players: Vec<Client> = Vec::new();
    for seat in 0..N {
        let hello = json!({"name": format!("Player {seat}"), "games": ["tubes", "blocks"]});
        let mut player = Client::hello(server, hello).await;
        match players.first() {
            None => player.create_room(settings.clone()).await,
            Some(host) => player.join(&host.code()).await,
        };
        players.push(player);
    }
    players.try_into().unwrap()
}

impl Client {
    /// The code of its room.
    pub fn code(&self) -> String {
        self.room["code"].as_str().expect("a room with a code").into()
    }

    /// Gives the first snapshot, as `join` and `spectate` do.
    pub async fn create_room(&mut self, settings: Value) -> Value {
        self.enter(json!({"type": "create_room", "settings": settings})).await
    }

    pub async fn join(&mut self, code: &str) -> Value {
        self.enter(json!({"type": "join_room", "code": code})).await
    }

    pub async fn spectate(&mut self, code: &str) -> Value {
        self.enter(json!({"type": "spectate", "code": code})).await
    }

    /// Sends a request that should get `room`, and fails at once on any `error` but `try_again`.
    pub async fn enter(&mut self, request: Value) -> Value {
        self.sync().await;
        let answer = |message: &Value| message["type"] == "room" || message["type"] == "error";
        let attempt = async {
            loop {
                self.send(request.clone()).await;
                let room = self.expect_that("room", answer).await;
                // A busy machine can keep a room from answering in time.
                if room["code"] != "try_again" {
                    return room;
                }
            }
        };
        let room = tokio::time::timeout(crate::PATIENCE, attempt).await.unwrap();
        assert_eq!(room["type"], "room", "{request} got {room}");
        room
    }

    /// Sends a `pour`, `undo` or `restart` with the race and the next `seq`, and gives that.
    pub async fn command(&mut self, mut message: Value) -> u64 {
        self.seq += 1;
        (message["seq"], message["race"]) = (json!(self.seq), self.room["race"].clone());
        self.send(message).await;
        self.seq
    }

    pub async fn pour(&mut self, from: usize, to: usize) -> u64 {
        self.command(json!({"type": "pour", "from": from, "to": to})).await
    }

    pub async fn place(&mut self, [piece, row, col]: [usize; 3]) -> u64 {
        self.command(json!({"type": "place", "piece": piece, "row": row, "col": col})).await
    }

    pub async fn undo(&mut self) -> u64 {
        self.command(json!({"type": "undo"})).await
    }

    /// Sends pours, without waiting.
    pub async fn play(&mut self, pours: &[(usize, usize)]) {
        for &(from, to) in pours {
            self.pour(from, to).await;
        }
    }

    /// Sends a shortest solution from the board as dealt, without waiting.
    pub async fn solve(&mut self) {
        if self.room["puzzle"]["game"] != "blocks" {
            return self.play(&solution(&self.room["puzzle"])).await;
        }
        for place in blocks_solution(&self.room["puzzle"]) {
            self.place(place).await;
        }
    }

    /// Waits for an `ack` of every command sent. `results` may come in place of the last one.
    pub async fn acked(&mut self) {
        let seq = self.seq;
        let covers = |m: &Value| m["type"] == "ack" && m["seq"].as_u64() >= Some(seq);
        self.expect_that(&format!("an ack of {seq}"), covers).await;
    }

    /// The results of the race that it is in.
    pub async fn results(&mut self) -> Value {
        self.expect(json!({"type": "results", "race": self.room["race"]})).await
    }
}
