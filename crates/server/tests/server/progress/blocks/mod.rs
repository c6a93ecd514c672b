//! Blocks, wherever tubes are played.

mod challenges;
mod events;
mod races;
mod tubes_only;

use decant_testing::TestServer;
use serde_json::{Value, json};

use super::Player;
use super::api::replay_of;

/// `[0, 0, 2]` and `[1, 2, 1]` solve it.
fn puzzle() -> Value {
    let piece = |shape| json!({"shape": [shape], "color": 0});
    let pieces = [piece("x"), piece("x"), piece("xx")];
    json!({"game": "blocks", "grid": ["11.", "...", "2.2"], "pieces": pieces})
}

/// A player whose client draws both games.
pub(super) async fn player(server: &TestServer, name: &str) -> Player {
    Player::hello(server, json!({"name": name, "games": ["tubes", "blocks"]})).await
}

fn create(settings: Value) -> Value {
    json!({"type": "create_room", "settings": settings})
}

pub(super) fn challenge(kind: &str) -> Value {
    json!({"type": "start_challenge", "kind": kind, "game": "blocks"})
}

/// The replay that results name, once `decant verify` has accepted it.
async fn verified(player: &Player, results: &Value) -> Value {
    let replay = player.api.get(&replay_of(results)).await;
    super::replays::verify(replay.to_string()).unwrap();
    replay
}
