//! Long replays and reviews: what is stored, and what their readers can cost the server.

use std::net::SocketAddr;
use std::time::Duration;

use decant_config::{Rate, Span};
use decant_game::replay::{Act, Replay, ReplayEvent};
use decant_progress::replays;
use decant_protocol::Seat;
use decant_store::Put;
use decant_store::value;
use decant_testing::{Admin, Builder, RedisServer, TestServer, eventually, get, tiny_puzzle};
use futures::future::join_all;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

/// No value that crosses the link to the store may be larger.
const MOST_STORED: usize = 160 << 10;
const KINDS: [&str; 4] = ["replay", "replay_part", "review", "review_part"];

fn builder() -> Builder {
    TestServer::builder()
        .config(|config| config.limits.messages = Rate::new(1 << 20, Span::seconds(1)))
}

/// Plays a race of two, who each take back this many pours before they solve it. Gives its id.
async fn play(server: &TestServer, undone: usize) -> String {
    let mut racers = server.race::<2>(json!({"puzzle": tiny_puzzle()})).await;
    for racer in &mut racers {
        for _ in 0..undone {
            racer.pour(0, 2).await;
            racer.undo().await;
        }
        racer.solve().await;
    }
    racers[0].results().await["replay"].as_str().unwrap().into()
}

/// A real race's replay under the id `long`, with this many more pours that were taken back.
async fn lengthened(server: &TestServer, undone: usize) -> Replay {
    let mut replay = replays::load(server.progress(), &play(server, 0).await).await.unwrap();
    let event = |act| ReplayEvent { seat: Seat(0), at_ms: 0, act };
    let detour = [event(Act::Pour { from: 0, to: 2 }), event(Act::Undo)];
    replay.events.splice(..0, detour.into_iter().cycle().take(2 * undone));
    Replay { race: "long".into(), ..replay }
}

async fn sizes(server: &TestServer, kind: &str) -> Vec<usize> {
    let page = server.node().store().list(kind, None, 1000).await.unwrap();
    page.items.iter().map(|(_, record)| record.value.len()).collect()
}

async fn fetch(server: &TestServer, id: &str) -> Replay {
    serde_json::from_str(&get(server.address, &format!("/api/v1/replays/{id}")).await.body).unwrap()
}

/// Asks for a path, and reads nothing.
async fn ask(server: SocketAddr, path: &str) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut stream = socket.connect(server).await.unwrap();
    stream.write_all(format!("GET {path} HTTP/1.0\r\n\r\n").as_bytes()).await.unwrap();
    stream
}

#[tokio::test]
async fn a_long_replay_and_its_review_are_stored_in_small_parts_and_served_whole() {
    let redis = RedisServer::start().await;
    for builder in [builder(), builder().redis(&redis)] {
        let server = builder.start().await;
        let id = play(&server, 1_600).await;
        let replay = fetch(&server, &id).await;
        assert_eq!(replay.events.len(), 2 * 3_203);
        replay.verify(&decant_solver::Limits::default()).unwrap();
        assert_eq!(replays::load(server.progress(), &id).await.unwrap(), replay);

        let expected =
            json!(replay.review(Seat(1), server.config.for_progress().solver_limits()).unwrap());
        let path = format!("/api/v1/replays/{id}/review?seat=1");
        for review in join_all((0..5).map(|_| get(server.address, &path))).await {
            assert_eq!(review.json(), expected);
        }
        for kind in KINDS {
            let largest = sizes(&server, kind).await.into_iter().max().unwrap();
            assert!(largest <= MOST_STORED, "a {kind} of {largest} bytes");
        }

        replays::delete(server.progress(), &id).await.unwrap();
        assert_eq!(get(server.address, &path).await.status, 404);
        assert!(sizes(&server, "replay_part").await.is_empty());
    }
}

#[tokio::test]
async fn a_long_replay_that_was_stored_whole_is_split_when_first_read_and_keeps_its_time() {
    let server = builder().start().await;
    let (replay, store) = (lengthened(&server, 3_000).await, server.node().store());
    let (bytes, day) = (value::encode(1, &replay), Duration::from_secs(24 * 3600));
    let _ = store.put("replay", "long", Put::new(None, &bytes).expiring(day)).await.unwrap();

    for fetched in join_all((0..3).map(|_| fetch(&server, "long"))).await {
        assert_eq!(fetched, replay);
    }
    let record = store.get("replay", "long").await.unwrap().unwrap();
    assert!(record.value.len() < MOST_STORED && bytes.len() > MOST_STORED);
    assert!((day / 2..=day).contains(&record.ttl.unwrap()));
    assert_eq!(Admin::of(&server).json(&["replay", "long"]).await, json!(replay));
}

#[tokio::test]
async fn a_reader_who_stops_is_dropped_and_a_slow_one_is_not() {
    let server = builder().start().await;
    let replay = lengthened(&server, 9_000).await;
    replays::store(server.progress(), replay.clone()).await.unwrap();
    let patience = *server.config.limits.send_timeout;

    let (mut slow, mut bytes) = (ask(server.address, "/api/v1/replays/long").await, Vec::new());
    while (&mut slow).take(200 << 10).read_to_end(&mut bytes).await.unwrap() > 0 {
        server.skip(patience / 2);
    }
    let (_, body) = str::from_utf8(&bytes).unwrap().split_once("\r\n\r\n").unwrap();
    assert_eq!(serde_json::from_str::<Replay>(body).unwrap(), replay);

    let stopped = ask(server.address, "/api/v1/replays/long").await;
    eventually("the server resets the connection", async || {
        server.skip(patience / 4);
        stopped.take_error().unwrap()
    })
    .await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn under_a_cap_on_memory_three_hundred_stalled_readers_hold_up_nobody() {
    use decant_testing::Process;

    let redis = RedisServer::start().await;
    let mut writer = builder().redis(&redis).start().await;
    let replay = lengthened(&writer, 20_000).await;
    replays::store(writer.progress(), replay.clone()).await.unwrap();
    writer.stop().await;

    let server = Process::start(&["--redis", &redis.url()], "limits.send_timeout = \"10m\"").await;
    // A copy for each of them would be eight times as much.
    crate::hostile::cap_memory(&server);
    let mut stalled = join_all((0..300).map(|_| ask(server.address, "/api/v1/replays/long"))).await;
    for reader in &mut stalled {
        assert_eq!(reader.read_u8().await.unwrap(), b'H');
    }
    let whole = get(server.address, "/api/v1/replays/long").await;
    assert_eq!(serde_json::from_str::<Replay>(&whole.body).unwrap(), replay);
    assert!(!server.log().contains("lost Redis"), "{}", server.log());
}
