//! The archive, in a folder. `scripts/test-archive` has a real S3 server, and `kill -9`.

mod faults;
pub(super) mod feed;
pub(super) mod histories;
mod nodes;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use decant_config::{Config, Span};
use decant_game::replay::{Act, Replay, ReplayEvent};
use decant_progress::archive::identity;
use decant_progress::{mover, replays};
use decant_protocol::Seat;
use decant_store::Put;
use decant_testing::{Admin, Builder, TestServer, eventually};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::api::replay_of;
use super::events::{self, Event};
use super::{Api, DAY, MINUTE, Player, column, like};

/// The folder of an archive, which can be unmounted.
pub(super) struct Disk(TempDir);

impl Disk {
    pub(super) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(super) fn path(&self) -> PathBuf {
        self.0.path().join("mount")
    }

    pub(super) fn url(&self) -> String {
        format!("file://{}", self.path().display())
    }

    pub(super) fn set(&self, config: &mut Config) {
        config.archive.url = Some(self.url().parse().unwrap());
        config.archive.after = Span::millis(0);
    }

    pub(super) fn builder(&self) -> Builder {
        events::builder().config(|config| self.set(config))
    }

    /// Leaves an empty folder.
    pub(super) fn unmount(&self) {
        fs::rename(self.path(), self.0.path().join("away")).unwrap();
        fs::create_dir(self.path()).unwrap();
    }

    /// Fails if anything was written meanwhile.
    pub(super) fn mount(&self) {
        fs::rename(self.0.path().join("away"), self.path()).unwrap();
    }

    /// The files whose paths hold some text.
    pub(super) fn holding(&self, text: &str) -> Vec<PathBuf> {
        fn files(path: &Path) -> Vec<PathBuf> {
            match fs::read_dir(path) {
                Ok(entries) => entries.flatten().flat_map(|entry| files(&entry.path())).collect(),
                Err(_) => Vec::from_iter(path.is_file().then(|| path.into())),
            }
        }
        let mut files = files(&self.path());
        files.retain(|file| file.to_str().unwrap().contains(text));
        files
    }
}

/// Lets the mover's rounds go by until something holds.
async fn until(server: &TestServer, what: &str, mut holds: impl AsyncFnMut() -> bool) {
    eventually(what, async || {
        // Slowly enough that all of a test's patience is less than an hour on the clock.
        server.skip(Duration::from_secs(2));
        tokio::time::sleep(Duration::from_millis(40)).await;
        holds().await.then_some(())
    })
    .await;
}

async fn stored(server: &TestServer, kind: &str) -> usize {
    server.node().store().list(kind, None, 10_000).await.unwrap().items.len()
}

pub(super) async fn all_moved(server: &TestServer) {
    until(server, "every replay has moved", async || stored(server, "replay").await == 0).await;
    assert_eq!(stored(server, "replay_part").await, 0);
}

async fn held_up(server: &TestServer, words: &str) {
    let problem = || server.node().archive_report().and_then(|report| report.problem);
    until(server, words, async || problem().is_some_and(|why| why.contains(words))).await;
    assert!(server.node().is_ready());
}

/// A server that moves nothing by itself for a day.
async fn idle(disk: &Disk) -> TestServer {
    let server = disk.builder().config(|config| config.archive.after = Span::days(1)).start().await;
    let has_looked = async || server.node().archive_report().unwrap().id.is_some();
    until(&server, "it has found its archive", has_looked).await;
    server
}

/// The first half of a move.
async fn copy(server: &TestServer, races: &[&str]) -> Vec<mover::Copied> {
    let (cx, races) = (server.progress(), races.iter().map(|race| (*race).into()).collect());
    let archiving = cx.archiving.as_ref().unwrap();
    let sight = identity::look(cx, archiving, server.node().id()).await.unwrap();
    identity::bind(&cx.records, &archiving.archive, &sight.id).await.unwrap();
    let (copied, problem) = mover::copy(cx, archiving, races).await.unwrap();
    assert_eq!(problem, None);
    copied
}

/// A whole move, with no time passing for a race that is running.
async fn move_now(server: &TestServer, race: &str) {
    let (cx, copied) = (server.progress(), copy(server, &[race]).await);
    assert_eq!(copied.len(), 1);
    mover::release(cx, cx.archiving.as_ref().unwrap(), copied).await.unwrap();
}

fn id(results: &Value) -> &str {
    results["replay"].as_str().unwrap()
}

/// Stores a real replay again under another id, with enough pours taken back for three parts.
pub(super) async fn lengthen(server: &TestServer, results: &Value, race: &str) -> Value {
    let mut replay = replays::load(server.progress(), id(results)).await.unwrap();
    let event = |act| ReplayEvent { seat: Seat(0), at_ms: 0, act };
    replay.events.splice(..0, std::iter::repeat_n(event(Act::Restart), 2_500));
    let replay = Replay { race: race.into(), ..replay };
    replays::store(server.progress(), replay.clone()).await.unwrap();
    json!(replay)
}

#[tokio::test]
async fn replays_move_when_they_are_due_and_every_reader_still_finds_them() {
    let (disk, mut server) = (Disk::new(), TestServer::start().await);
    let mut ada = Player::new(&server, "Ada").await;
    let earlier = ada.solve_level(1).await;
    let long = lengthen(&server, &earlier, "long").await;
    server.skip(40 * MINUTE);
    server.config.archive.url = Some(disk.url().parse().unwrap());
    server.restart().await;
    ada.come_back().await;
    let later = ada.solve_challenge("daily", 100).await;
    let before = [ada.api.get(&replay_of(&earlier)).await, ada.api.get(&replay_of(&later)).await];

    server.skip(20 * MINUTE);
    until(&server, "the earlier have moved", async || stored(&server, "replay").await == 1).await;
    assert_eq!((disk.holding(id(&earlier)).len(), disk.holding(id(&later)).len()), (1, 0));
    server.skip(40 * MINUTE);
    all_moved(&server).await;

    let after = [ada.api.get(&replay_of(&earlier)).await, ada.api.get(&replay_of(&later)).await];
    assert_eq!(after, before);
    assert_eq!(ada.api.get("replays/long").await, long);
    assert_eq!(json!(replays::load(server.progress(), "long").await.unwrap()), long);
    like(&ada.api.get(&format!("{}/review", replay_of(&earlier))).await, json!({"accuracy": 100}));
    let admin = Admin::of(&server);
    assert_eq!(admin.json(&["replay", id(&earlier)]).await, before[0]);
    let status = admin.text(&["status"]).await;
    assert!(status.contains(&format!("is {}, with 0 replays due", disk.url())), "{status}");

    // The daily is open, so its solution is kept back from her, and all of it from others.
    let exported = ada.api.get("me/export").await["replays"].take();
    assert_eq!(column(&exported, "race").as_array().unwrap().len(), 2);
    assert!(before.iter().all(|replay| exported.as_array().unwrap().contains(replay)));
    assert_eq!(before[1]["solution"], Value::Null);
    let anyone = Api::new(server.address);
    assert!(anyone.refusal_of(&replay_of(&later)).await.ends_with("still_ranked"));
    for unknown in ["nothing", "..%2Fdecant-archive", "%C3%A9"] {
        assert_eq!(anyone.refusal_of(&format!("replays/{unknown}")).await, "404 replay_not_found");
    }
    let ghost = json!({"type": "start_ghost", "replay": id(&earlier)});
    let room = Player::new(&server, "Bob").await.start_until(ghost, "countdown").await;
    like(&room, json!({"players": [{"name": "Bob"}, {"name": "Ada"}]}));
}

#[tokio::test]
async fn an_event_goes_on_without_the_archive_and_its_record_is_whole_once_that_is_back() {
    let disk = Disk::new();
    let server = idle(&disk).await;
    let event = Event::make(&Player::new(&server, "Teacher").await, events::series(3)).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    event.act("start").await;
    events::round(&server, [&mut ada, &mut bob]).await;
    move_now(&server, event.read().await["races"][0]["race"].as_str().unwrap()).await;
    disk.unmount();
    for _ in 0..2 {
        events::round(&server, [&mut ada, &mut bob]).await;
    }
    event.finished().await;
    assert_eq!(event.api.refusal_of(&event.path("/record")).await, "503 try_again");

    disk.mount();
    server.skip(DAY);
    all_moved(&server).await;
    assert_eq!(event.verified().await, json!([["Ada", "Bob"], [6, 3]]));
}

#[tokio::test]
async fn an_archived_replay_expires_on_time_and_leaves_nothing() {
    let disk = Disk::new();
    let mut server = idle(&disk).await;
    let mut ada = Player::new(&server, "Ada").await;
    let lasting = ada.solve_level(1).await;
    move_now(&server, id(&lasting)).await;
    server.config.retention.replays = Span::minutes(60);
    server.restart().await;
    ada.come_back().await;
    let brief = ada.solve_level(2).await;
    move_now(&server, id(&brief)).await;
    server.skip(50 * MINUTE);
    ada.api.get(&replay_of(&brief)).await;
    server.skip(11 * MINUTE);
    assert_eq!(ada.api.refusal_of(&replay_of(&brief)).await, "404 replay_not_found");

    server.skip(70 * MINUTE);
    let is_clear =
        async || disk.holding(id(&brief)).is_empty() && disk.holding("expiry").len() == 1;
    until(&server, "the brief one and its list have gone", is_clear).await;
    ada.api.get(&replay_of(&lasting)).await;
}

#[tokio::test]
async fn what_0_2_0_wrote_is_read() {
    let (disk, mut server) = (Disk::new(), TestServer::start().await);
    let mut ada = Player::new(&server, "Ada").await;
    let run = ada.solve_level(1).await;
    let store = server.node().store().clone();
    let value =
        String::from_utf8(store.get("replay", id(&run)).await.unwrap().unwrap().value).unwrap();
    let object =
        format!("1:{{\"expires\":99999999999999,\"lengths\":[{}]}}\n{value}\n", value.len());
    fs::create_dir_all(disk.path().join("replays/ab")).unwrap();
    let marker = r#"1:{"id":"one","installation":"any"}"#;
    for (file, text) in
        [("decant-archive", marker), ("replays/ab/abc", &object), ("replays/ab/abd", &object)]
    {
        fs::write(disk.path().join(file), text).unwrap();
    }
    for (kind, id, value) in [
        ("archive", "archive", r#"1:{"id":"one","place":"file:///old","used":true}"#),
        ("erasure", "abd", r#"1:{"replay":"abd","passes":0,"due":0}"#),
    ] {
        let _ = store.put(kind, id, Put::new(None, value.as_bytes())).await.unwrap();
    }
    disk.set(&mut server.config);
    server.restart().await;
    assert_eq!(ada.api.get("replays/abc").await, ada.api.get(&replay_of(&run)).await);
    until(&server, "the other is erased", async || disk.holding("/abd").is_empty()).await;
}
