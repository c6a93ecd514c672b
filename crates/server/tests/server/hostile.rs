//! Crowds, and clients that try to use up the server's memory.
#![cfg(target_os = "linux")]

use std::net::SocketAddr;
use std::time::Duration;

use futures::future::join_all;
use futures::{StreamExt, stream};
use rustix::process::{Resource, Rlimit, getrlimit, prlimit, setrlimit};
use serde_json::json;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::sleep;

use decant_testing::{Process, TestServer, get, lobby, tiny_puzzle};

/// What the server may allocate beyond what it has at the start.
const HEADROOM: u64 = 64 << 20;
/// What one hostile client tries to send, which is enough by itself if the server kept it.
const MOST_BYTES: usize = 2 * HEADROOM as usize;

const TEXT: u8 = 0x81;
const FIRST_FRAGMENT: u8 = 0x01;
const NEXT_FRAGMENT: u8 = 0x00;
const PING: u8 = 0x89;

/// A client that sends `opening` once and `refrain` over and over, and never reads.
#[derive(Clone, Default)]
struct Hostile {
    upgrades: bool,
    opening: Vec<u8>,
    refrain: Vec<u8>,
    pause: Duration,
}

/// The head of a client's frame, with a mask that changes nothing.
fn head(kind: u8, length: usize) -> Vec<u8> {
    let length = match length {
        0..126 => vec![0x80 | length as u8],
        126..65_536 => [&[0xfe][..], &(length as u16).to_be_bytes()].concat(),
        _ => [&[0xff][..], &(length as u64).to_be_bytes()].concat(),
    };
    [vec![kind], length, vec![0; 4]].concat()
}

fn frame(kind: u8, payload: impl ToString) -> Vec<u8> {
    let payload = payload.to_string().into_bytes();
    [head(kind, payload.len()), payload].concat()
}

impl Hostile {
    async fn connect(self, server: SocketAddr) -> (Self, TcpStream) {
        let mut stream = TcpStream::connect(server).await.unwrap();
        if self.upgrades {
            tokio_tungstenite::client_async(format!("ws://{server}/ws"), &mut stream)
                .await
                .unwrap();
        }
        stream.write_all(&self.opening).await.unwrap();
        (self, stream)
    }

    /// Until it is cut off, or has sent all that it may.
    async fn attack(&self, stream: &mut TcpStream) {
        for _ in 0..MOST_BYTES.checked_div(self.refrain.len()).unwrap_or(0) {
            if stream.write_all(&self.refrain).await.is_err() {
                return;
            }
            sleep(self.pause).await;
        }
    }
}

/// Each kind, and how many of it. `code` is the honest players' room.
fn mob(code: &str) -> [(usize, Hostile); 10] {
    let socket =
        |opening, refrain| Hostile { upgrades: true, opening, refrain, ..Hostile::default() };
    let http = |refrain: &[u8]| Hostile {
        opening: b"GET /ws HTTP/1.1\r\nPadding: ".to_vec(),
        refrain: refrain.to_vec(),
        ..Hostile::default()
    };
    let slowly = |hostile| Hostile { pause: Duration::from_millis(200), ..hostile };
    let hello = || frame(TEXT, json!({"type": "hello", "protocol": 1}));
    let (padding, filler) = ("x".repeat(16_000), vec![b'x'; 1 << 18]);
    [
        // Floods: of the largest messages, of requests for snapshots, and of pings.
        (2, socket(hello(), frame(TEXT, json!({"type": "ping", "x": padding})).repeat(16))),
        (4, socket(hello(), frame(TEXT, json!({"type": "spectate", "code": code})).repeat(4096))),
        (4, socket(hello(), frame(PING, &padding[..125]).repeat(2048))),
        // No end: to a frame, to a message, and to a header.
        (4, socket(head(TEXT, MOST_BYTES), filler.clone())),
        (4, socket(frame(FIRST_FRAGMENT, "["), frame(NEXT_FRAGMENT, &padding).repeat(16))),
        (4, http(&filler)),
        // Trickles, and silence before and after the handshake.
        (100, slowly(socket(head(TEXT, 16_000), vec![b' ']))),
        (100, slowly(http(b"x"))),
        (100, socket(vec![], vec![])),
        (100, Hostile::default()),
    ]
}

/// From `/proc`, in bytes.
fn allocated(server: &Process) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.pid().as_raw_pid()));
    let status = status.unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmData:")).unwrap();
    line.trim_end_matches("kB").trim().parse::<u64>().unwrap() << 10
}

/// Past the cap an allocation fails, and the server aborts.
pub(super) fn cap_memory(server: &Process) {
    let cap = Some(allocated(server) + HEADROOM);
    prlimit(Some(server.pid()), Resource::Data, Rlimit { current: cap, maximum: cap }).unwrap();
}

fn allow_many_sockets() {
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum }).unwrap();
}

#[tokio::test]
async fn under_a_cap_on_memory_an_honest_race_finishes_amid_hostile_clients() {
    allow_many_sockets();
    let server = Process::start(&[], "[race]\ncountdown = \"1ms\"\ngrace = \"5m\"\n").await;
    let mut racers = lobby::<2>(server.address, json!({"puzzle": tiny_puzzle()})).await;
    cap_memory(&server);

    let kinds = mob(&racers[0].code()).into_iter();
    let mob = kinds.flat_map(|(count, hostile)| vec![hostile; count]);
    let mut mob = join_all(mob.map(|hostile| hostile.connect(server.address))).await;
    let attack = async {
        join_all(mob.iter_mut().map(|(hostile, stream)| hostile.attack(stream))).await;
        std::future::pending().await
    };
    let race = join_all(racers.iter_mut().map(async |racer| {
        racer.ask(json!({"type": "ready"}), json!({"type": "room", "phase": "racing"})).await;
        // Dawdling gives the attack some seconds to take hold.
        for _ in 0..20 {
            racer.pour(0, 2).await;
            racer.undo().await;
            racer.acked().await;
            sleep(Duration::from_millis(150)).await;
        }
        racer.solve().await;
        racer.results().await
    }));
    let results = tokio::select! {
        results = race => results,
        never = attack => never,
    };
    assert!(results[0]["standings"].as_array().unwrap().iter().all(|s| s["finished"] == true));
    assert_eq!(get(server.address, "/readyz").await.status, 200);
}

#[tokio::test]
async fn the_defaults_admit_two_thousand_guests_making_five_hundred_rooms_in_a_burst() {
    /// With more at once, a busy machine could keep this test from saying `hello` in time.
    const ROOMS_AT_ONCE: usize = 50;
    allow_many_sockets();
    let server = TestServer::start().await;
    let rooms = stream::iter(0..500).map(|_| lobby::<4>(server.address, json!({})));
    let _rooms: Vec<_> = rooms.buffer_unordered(ROOMS_AT_ONCE).collect().await;
    let status = get(server.address, "/api/v1/status").await.json();
    assert_eq!((&status["players"], &status["rooms"]), (&json!(2_000), &json!(500)));
}
