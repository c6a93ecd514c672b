//! The library, and an operator's own levels and dailies.

mod dailies;
mod levels;
mod lists;
mod moderation;
mod playing;
mod publishing;

use decant_testing::{TestServer, solution};
use serde_json::{Value, json};

use super::{Api, Player, column};

/// Small puzzles, no two of which are duplicates.
pub(super) fn puzzle(nth: usize) -> Value {
    let mut tubes = vec![json!([0, 1]), json!([1, 0])];
    tubes.resize(3 + nth, json!([]));
    json!({"capacity": 2, "tubes": tubes})
}

/// Piece 1 at (0, 2) wins it.
pub(super) fn blocks() -> Value {
    let pieces = json!([{"shape": ["xx"], "color": 0}, {"shape": ["x"], "color": 3}]);
    json!({"game": "blocks", "grid": ["11.", "...", "..."], "pieces": pieces, "rules": {"goal": {"lines": 1}}})
}

fn submission(title: &str, puzzle: Value) -> Value {
    let moves =
        if puzzle["game"] == "blocks" { json!([[1, 0, 2]]) } else { json!(solution(&puzzle)) };
    json!({"title": title, "moves": moves, "puzzle": puzzle})
}

async fn titles(api: &Api, query: &str) -> Value {
    column(&api.get(&format!("puzzles?{query}")).await["items"], "title")
}

async fn players<const N: usize>(server: &TestServer, names: [&str; N]) -> [Player; N] {
    let mut all = Vec::new();
    for name in names {
        let hello = json!({"name": name, "games": ["tubes", "blocks"]});
        all.push(Player::hello(server, hello).await);
    }
    all.try_into().unwrap()
}

fn start(id: &str) -> Value {
    json!({"type": "start_puzzle", "id": id})
}

impl Player {
    /// Gives its id.
    pub(super) async fn publish(&self, title: &str, puzzle: Value) -> String {
        self.publish_as(title, puzzle, json!({})).await
    }

    async fn publish_as(&self, title: &str, puzzle: Value, fields: Value) -> String {
        let mut body = submission(title, puzzle);
        body.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self.api.call("POST", "puzzles", body).await["id"].as_str().unwrap().into()
    }

    pub(super) async fn solve_puzzle(&mut self, id: &str, seconds: u64) -> Value {
        self.start_until(start(id), "racing").await;
        self.finish(seconds).await
    }

    pub(super) async fn vote(&self, id: &str, up: bool) -> Value {
        self.api.call("PUT", &format!("puzzles/{id}/vote"), json!({"up": up})).await
    }

    pub(super) async fn report(&self, id: &str, reason: &str) {
        self.api.call("POST", &format!("puzzles/{id}/reports"), json!({"reason": reason})).await;
    }

    async fn entry(&self, id: &str) -> Value {
        self.api.get(&format!("puzzles/{id}")).await
    }

    async fn news_types(&self) -> Value {
        column(&column(&self.api.get("me/inbox").await["items"], "news"), "type")
    }

    async fn win_blocks(&mut self) -> Value {
        self.command(json!({"type": "place", "piece": 1, "row": 0, "col": 2})).await;
        self.results().await
    }
}
