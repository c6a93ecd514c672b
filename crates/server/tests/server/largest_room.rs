//! The largest race that there can be.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;

use decant_testing::TestServer;

#[tokio::test]
async fn fifty_racers_with_the_longest_names_and_the_longest_line_fit_in_a_message() {
    let server = TestServer::start().await;
    let name = "水".repeat(32);
    let mut players = join_all((0..50).map(|_| server.guest(&name))).await;
    let (host, guests) = players.split_first_mut().unwrap();
    // Hidden units are the longest to write.
    host.create_room(json!({"players": 50, "difficulty": "expert", "variation": "mystery"})).await;
    let code = host.code();
    join_all(guests.iter_mut().map(|guest| guest.join(&code))).await;
    host.send(json!({"type": "start"})).await;
    server.skip_countdown([&mut *host]).await;

    host.pour(0, 12).await;
    for _ in 0..20 {
        server.skip(Duration::from_secs(5));
        host.play(&[(12, 13), (13, 12)].repeat(50)).await;
        let last = host.seq;
        host.expect_that("an answer", |answer| answer["seq"].as_u64() >= Some(last)).await;
    }
    assert_eq!(host.all(json!({"type": "reject", "seq": 2001, "code": "line_too_long"})).len(), 1);

    // The harness holds every message to the bound.
    let mut host = host.reconnect(server.address).await;
    let room = host.expect(json!({"type": "room", "last_seq": 2001})).await;
    assert_eq!(room["line"].as_array().unwrap().len(), 2000);
    assert_eq!(room["players"][49]["name"], name);
    server.skip(*server.config.race.time_limit);
    assert_eq!(host.results().await["standings"][49]["seat"], 49);
}
