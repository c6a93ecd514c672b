//! A player with both a socket and the API, who plays games alone.

use std::net::SocketAddr;
use std::ops::{Deref, DerefMut};
use std::time::Duration;

use decant_progress::clock::Clock;
use serde_json::{Value, json};

use super::Api;
use decant_testing::{Client, TestServer, solution};

#[derive(Debug)]
pub(super) struct Player {
    pub api: Api,
    socket: Client,
    clock: Clock,
}

impl Player {
    pub(super) async fn new(server: &TestServer, name: &str) -> Self {
        Self::hello(server, json!({"name": name})).await
    }

    pub(super) async fn hello(server: &TestServer, fields: Value) -> Self {
        Self::of(server, Client::hello(server.address, fields).await)
    }

    pub(super) fn of(server: &TestServer, socket: Client) -> Self {
        let api = Api { address: server.address, token: Some(socket.token.clone()) };
        Self { api, socket, clock: server.clock.clone() }
    }

    /// A player of the real program, for whom thinking takes no time.
    pub(super) async fn at(address: SocketAddr, name: &str) -> Self {
        let socket = Client::guest(address, name).await;
        let api = Api { address, token: Some(socket.token.clone()) };
        Self { api, socket, clock: Clock::default() }
    }

    pub(super) async fn come_back(&mut self) {
        self.socket = self.socket.reconnect(self.api.address).await;
    }

    /// Asks for a game, and gives its first snapshot in a phase.
    pub(super) async fn start_until(&mut self, request: Value, phase: &str) -> Value {
        self.sync().await;
        let before = self.room["race"].clone();
        self.send(request.clone()).await;
        let begun = |m: &Value| m["type"] == "error" || m["phase"] == phase && m["race"] != before;
        let room = self.expect_that("the start", begun).await;
        assert_eq!(room["type"], "room", "{request} got {room}");
        room
    }

    pub(super) async fn start_challenge(&mut self, kind: &str) -> Value {
        self.start_until(json!({"type": "start_challenge", "kind": kind}), "racing").await
    }

    pub(super) async fn start_archived(&mut self, id: &str) -> Value {
        let request = json!({"type": "start_challenge", "kind": "daily", "id": id});
        self.start_until(request, "racing").await
    }

    pub(super) async fn start_level(&mut self, level: u64) -> Value {
        self.start_until(json!({"type": "start_level", "level": level}), "racing").await
    }

    /// Thinks for some seconds, pours a shortest solution, and gives the results.
    pub(super) async fn finish(&mut self, seconds: u64) -> Value {
        self.clock.skip(Duration::from_secs(seconds));
        self.solve().await;
        self.results().await
    }

    /// Starts the current `daily` or `weekly`, and finishes it.
    pub(super) async fn solve_challenge(&mut self, kind: &str, seconds: u64) -> Value {
        self.start_challenge(kind).await;
        self.finish(seconds).await
    }

    pub(super) async fn solve_level(&mut self, level: u64) -> Value {
        self.start_level(level).await;
        self.finish(10).await
    }

    /// Makes the first pour of a shortest solution, and waits until it is stored.
    pub(super) async fn pour_once(&mut self) {
        let first = solution(&self.room["puzzle"])[0];
        self.play(&[first]).await;
        self.acked().await;
    }

    pub(super) async fn hint(&mut self) -> Value {
        self.send(json!({"type": "hint"})).await;
        let answer = |m: &Value| m["type"] == "hint" || m["type"] == "error";
        self.expect_that("a hint or a refusal", answer).await
    }

    pub(super) async fn leave(&mut self) {
        self.ask(json!({"type": "leave"}), json!({"type": "left", "reason": "asked"})).await;
    }

    pub(super) async fn profile(&self) -> Value {
        self.api.get("me").await
    }

    pub(super) async fn befriend(&self, other: &Self) -> Value {
        let code = other.api.call("POST", "me/friend_code", Value::Null).await["code"].clone();
        self.api.call("POST", "me/friends", json!({"code": code})).await
    }
}

impl Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.socket
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Client {
        &mut self.socket
    }
}
