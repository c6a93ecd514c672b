//! Stores and backups that earlier versions wrote, which every later one must open whole.
//!
//! Each folder of `tests/fixtures` is one set. A set is never rewritten: a failure here means that
//! somebody's data would be lost in an upgrade.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use decant_node::storage;
use decant_store::{Put, Written};
use decant_testing::{RedisServer, TestServer};
use tempfile::TempDir;

use super::history::{History, settings};
use super::{decant, lines, listing};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");
const BACKUP: &str = "backup.gz";
const SQLITE: &str = "decant.sqlite";
const REDIS: &str = "dump.rdb";

fn sets() -> Vec<PathBuf> {
    let sets = listing(FIXTURES.as_ref()).into_iter().map(|name| Path::new(FIXTURES).join(name));
    let sets: Vec<_> = sets.filter(|set| set.is_dir()).collect();
    assert!(!sets.is_empty());
    sets
}

/// The history that led to one file of a set.
fn history(file: &Path) -> History {
    serde_json::from_slice(&fs::read(file.with_extension("json")).unwrap()).unwrap()
}

/// A Redis that keeps its data in a dump, and the dump's path.
async fn dumping_redis() -> (RedisServer, PathBuf) {
    let redis = RedisServer::start_with("appendonly no").await;
    let (_, folder): (String, String) = redis.command(&["CONFIG", "GET", "dir"]).await;
    (redis, Path::new(&folder).join(REDIS))
}

#[tokio::test]
async fn every_sqlite_store_opens_whole() {
    for set in sets() {
        let (history, folder) = (history(&set.join(SQLITE)), TempDir::new().unwrap());
        fs::write(folder.path().join(SQLITE), fs::read(set.join(SQLITE)).unwrap()).unwrap();
        history.check(&history.sequel().data_dir(folder.path()).start().await).await;
    }
}

#[tokio::test]
async fn every_redis_store_opens_whole() {
    for set in sets() {
        let (history, (mut redis, dump)) = (history(&set.join(REDIS)), dumping_redis().await);
        fs::copy(set.join(REDIS), dump).unwrap();
        redis.restart().await;
        redis.command::<()>(&["CONFIG", "SET", "appendonly", "yes"]).await;
        history.check(&history.sequel().redis(&redis).start().await).await;
    }
}

#[tokio::test]
async fn every_backup_imports_whole() {
    for set in sets() {
        let (history, folder) = (history(&set.join(SQLITE)), TempDir::new().unwrap());
        fs::copy(set.join(BACKUP), folder.path().join(BACKUP)).unwrap();
        decant(folder.path(), "import --data-dir data backup.gz").await.succeeds("4 players");
        history.check(&history.sequel().data_dir(&folder.path().join("data")).start().await).await;
    }
}

#[test]
fn every_kind_in_the_source_is_in_some_backup_or_is_passing() {
    let mut kept = BTreeSet::from(["chart", "duty", "last_alive", "orders"].map(String::from));
    // These need an archive beside the store, so its own tests have what 0.2.0 wrote of them.
    kept.extend(["archive", "erasure", "feed_extent"].map(String::from));
    for line in sets().iter().flat_map(|set| lines(&fs::read(set.join(BACKUP)).unwrap())) {
        kept.extend(line["record"]["kind"].as_str().map(String::from));
    }
    let mut declared = BTreeSet::new();
    let mut paths = Vec::from(
        ["src", "../node/src", "../progress/src"]
            .map(|src| Path::new(env!("CARGO_MANIFEST_DIR")).join(src)),
    );
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(listing(&path).iter().map(|name| path.join(name)));
        } else {
            let source = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
            let rests = source.split("const KIND: &'static str = \"").skip(1);
            declared.extend(rests.map(|rest| rest.split('"').next().unwrap().to_owned()));
        }
    }
    assert!(declared.contains("account"));
    assert_eq!(declared.difference(&kept).next(), None, "add it to the history, and write a set");
}

/// Plays the history on a server, stops it, and notes the history beside the store's file.
async fn play(server: &mut TestServer, file: &Path) {
    let history = History::play(server).await;
    server.stop().await;
    let json = serde_json::to_string(&history).unwrap() + "\n";
    fs::write(file.with_extension("json"), json).unwrap();
}

/// A store expires records by the real clock, so each that would expire gets 900 years to live.
async fn preserve(server: &TestServer) {
    let store = storage::open(&server.config.store).await.unwrap();
    for kind in store.kinds().await.unwrap() {
        for (id, old) in store.list(&kind, None, usize::MAX).await.unwrap().items {
            let ttl = old.ttl.map(|_| Duration::from_secs(900 * 365 * 24 * 3600));
            let put = Put { ttl, ..Put::new(Some(old.version), &old.value) };
            assert_eq!(store.put(&kind, &id, put).await, Ok(Written::Done));
        }
    }
    store.close().await;
}

#[tokio::test]
#[ignore = "it writes this version's set of fixtures"]
async fn write_a_new_set() {
    let name = std::env::var("FIXTURE_SET").unwrap_or(env!("CARGO_PKG_VERSION").into());
    let set = Path::new(FIXTURES).join(name);
    fs::create_dir(&set).expect("a set is never rewritten: name a new one in FIXTURE_SET");

    let mut server = TestServer::builder().config(settings).start().await;
    let data = server.config.store.data_dir.clone();
    play(&mut server, &set.join(SQLITE)).await;
    let backup = decant(&data, "export --data-dir . -").await.succeeds("Exported").stdout;
    fs::write(set.join(BACKUP), backup).unwrap();
    preserve(&server).await;
    assert!(!listing(&data).contains(&format!("{SQLITE}-wal")), "the file isn't the whole store");
    fs::copy(data.join(SQLITE), set.join(SQLITE)).unwrap();

    let (redis, dump) = dumping_redis().await;
    redis.command::<()>(&["CONFIG", "SET", "appendonly", "yes"]).await;
    let mut server = TestServer::builder().config(settings).redis(&redis).start().await;
    play(&mut server, &set.join(REDIS)).await;
    preserve(&server).await;
    redis.command::<()>(&["SAVE"]).await;
    fs::copy(dump, set.join(REDIS)).unwrap();
}
