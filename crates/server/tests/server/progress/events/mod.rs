//! Events, as their organisers and entrants meet them.

mod entry;
mod formats;
mod organiser;
mod recovery;

use std::time::Duration;

use decant_config::Span;
use decant_testing::{Builder, TestServer, eventually};
use serde_json::{Value, json};

use super::{Api, Player, column};

pub(super) const SECOND: Duration = Duration::from_secs(1);

pub(super) fn builder() -> Builder {
    TestServer::builder().config(|config| config.race.countdown = Span::millis(0))
}

pub(super) fn series(races: u32) -> Value {
    json!({"stages": [{"format": "series", "races": races}]})
}

/// An event, as its organiser holds it.
pub(super) struct Event {
    pub api: Api,
    pub id: String,
    pub code: String,
}

impl Event {
    /// With no pause between rounds, unless the wish has one.
    pub(super) async fn make(organiser: &Player, mut wish: Value) -> Self {
        let fields = wish.as_object_mut().unwrap();
        fields.entry("name").or_insert(json!("Friday cup"));
        fields.entry("break_ms").or_insert(json!(0));
        let made = organiser.api.call("POST", "events", wish).await;
        let text = |field: &str| made[field].as_str().unwrap().to_owned();
        Self { api: organiser.api.clone(), id: text("id"), code: text("code") }
    }

    pub(super) fn path(&self, rest: &str) -> String {
        format!("events/{}{rest}", self.id)
    }

    pub(super) fn entry(&self) -> Value {
        json!({"type": "join_event", "code": self.code})
    }

    pub(super) async fn enter(&self, player: &mut Player) -> Value {
        player.sync().await;
        player.ask(self.entry(), json!({"type": "event", "id": self.id})).await
    }

    /// New players, who enter in this order.
    pub(super) async fn field<const N: usize>(
        &self,
        server: &TestServer,
        names: [&str; N],
    ) -> [Player; N] {
        let mut players = Vec::new();
        for name in names {
            let mut player = Player::new(server, name).await;
            self.enter(&mut player).await;
            players.push(player);
        }
        players.try_into().unwrap()
    }

    pub(super) async fn act(&self, action: &str) -> Value {
        self.api.call("POST", &self.path(&format!("/{action}")), Value::Null).await
    }

    pub(super) async fn read(&self) -> Value {
        self.api.get(&self.path("")).await
    }

    pub(super) async fn finished(&self) -> Value {
        eventually("the event has finished", async || {
            Some(self.read().await).filter(|event| event["phase"] == "finished")
        })
        .await
    }

    /// The names and points of its final standings, once `decant verify` has accepted its record.
    pub(super) async fn verified(&self) -> Value {
        let standings = self.finished().await["standings"].clone();
        let record = self.api.get(&self.path("/record")).await;
        assert_eq!(record["standings"], standings);
        decant::verify::check(record.to_string().as_bytes()).unwrap();
        json!([column(&standings, "name"), column(&standings, "points")])
    }
}

impl Player {
    /// Waits to be racing in another race than the last.
    pub(super) async fn seated(&mut self) -> Value {
        let before = self.room["race"].clone();
        self.expect_that("the next heat", |m| {
            m["type"] == "room" && m["phase"] == "racing" && m["race"] != before
        })
        .await
    }

    /// Their inbox, once it has something.
    pub(super) async fn news(&self) -> Value {
        let items = async || self.api.get("me/inbox").await["items"].take();
        eventually("there is news", async || Some(items().await).filter(|all| all[0].is_object()))
            .await
    }

    pub(super) async fn status(&mut self, status: &str) -> Value {
        self.expect(json!({"type": "event", "you": {"status": status}})).await
    }
}

/// Once all are seated, they finish a second apart in this order.
pub(super) async fn round<const N: usize>(server: &TestServer, mut order: [&mut Player; N]) {
    for player in &mut order {
        player.seated().await;
    }
    finish(server, order).await;
}

pub(super) async fn finish<const N: usize>(server: &TestServer, mut order: [&mut Player; N]) {
    for player in &mut order {
        server.skip(SECOND);
        player.solve().await;
        player.acked().await;
    }
    for player in order {
        player.results().await;
    }
}

/// Moves the clock on by a second at a time, until something has happened.
pub(super) async fn in_time<T>(server: &TestServer, happening: impl Future<Output = T>) -> T {
    let mut happening = std::pin::pin!(happening);
    loop {
        match tokio::time::timeout(Duration::from_millis(50), &mut happening).await {
            Ok(outcome) => return outcome,
            Err(_) => server.skip(SECOND),
        }
    }
}
