//! Results on their way out: the feed, and webhooks.

mod feed;
mod webhooks;

use decant_testing::{TestServer, tiny_puzzle};
use serde_json::{Value, json};

use super::Player;
use super::events::finish;

/// A private race, which they finish in this order. Gives its id.
async fn race(server: &TestServer, [first, second]: [&mut Player; 2]) -> Value {
    first.create_room(json!({"players": 2, "puzzle": tiny_puzzle()})).await;
    second.join(&first.code()).await;
    first.send(json!({"type": "start"})).await;
    for player in [&mut *first, &mut *second] {
        player.expect(json!({"type": "room", "phase": "racing"})).await;
    }
    finish(server, [&mut *first, &mut *second]).await;
    first.room["race"].clone()
}
