//! The data folder: its lock, its layout version, and what is there after a restart or a kill.

use std::{
    collections::BTreeMap,
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use decant_store::{Appended, Fence, FencedWrite, LAYOUT, OpenError, SqliteStore, Store, Totals};
use rusqlite::{Connection, config::DbConfig};
use tempfile::tempdir;

use crate::fixtures::{HOUR, append, create, entries, entry, letters, new_log, numbered, value};

fn open(folder: impl AsRef<Path>) -> Box<dyn Store> {
    Box::new(SqliteStore::open(folder).unwrap())
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    files.map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

#[tokio::test]
async fn everything_but_leases_is_there_after_a_restart() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("not/yet made?");
    let store = open(&folder);
    create(&*store, "player", "ada", b"one").await;
    for index in ["daily", "dropped"] {
        store.index_replace(index, &numbered(500)).await.unwrap();
    }
    store.index_drop("dropped").await.unwrap();
    let (room, gone) = (new_log(&*store, "room").await, new_log(&*store, "gone").await);
    assert_eq!(append(&*store, "gone", gone, 0, "xyz").await, Ok(Appended::Stored));
    assert_eq!(store.log_remove("gone", gone).await, Ok(FencedWrite::Done));
    new_log(&*store, "gone").await;
    assert_eq!(append(&*store, "room", room, 0, "abc").await, Ok(Appended::Stored));
    assert_eq!(store.log_truncate("room", room, 1).await, Ok(FencedWrite::Done));
    store.lease_renew("node", HOUR, b"").await.unwrap();
    store.close().await;

    let store = open(&folder);
    assert_eq!(value(&*store, "player", "ada").await.unwrap(), b"one");
    assert_eq!(store.index_names().await.unwrap(), ["daily"]);
    assert_eq!(store.index_totals("daily").await, Ok(Totals { len: 500, weight: 124_750 }));
    for (entry, rank) in numbered(500).into_iter().zip(0..) {
        assert_eq!(store.index_get("daily", &entry.member).await.unwrap().unwrap().rank, rank);
        assert_eq!(store.index_range("daily", rank, 1).await.unwrap().entries[0].entry, entry);
    }
    assert_eq!(append(&*store, "room", room, 3, "d").await, Ok(Appended::Stored));
    assert_eq!(entries(&*store, "room").await, letters("bcd"));
    assert_eq!(entries(&*store, "gone").await, letters(""));
    assert_eq!(store.leases().await, Ok(Vec::new()));
}

#[tokio::test]
async fn a_folder_in_use_is_refused_by_name() {
    let folder = tempdir().unwrap();
    let first = open(&folder);
    let refusal = SqliteStore::open(&folder).unwrap_err();
    assert!(matches!(refusal, OpenError::FolderInUse(_)), "{refusal}");
    assert!(refusal.to_string().contains(folder.path().to_str().unwrap()));

    create(&*first, "player", "ada", b"one").await;
    first.close().await;
    assert_eq!(value(&*open(&folder), "player", "ada").await.unwrap(), b"one");
}

#[test]
fn a_folder_that_cannot_be_written_is_refused_by_name() {
    // Permissions wouldn't stop root, but a file in the way does.
    let file = tempfile::NamedTempFile::new().unwrap();
    let folder = file.path().join("data");
    let refusal = SqliteStore::open(&folder).unwrap_err();
    assert!(matches!(refusal, OpenError::FolderNotWritable { .. }), "{refusal}");
    assert!(refusal.to_string().contains(folder.to_str().unwrap()));
}

#[tokio::test]
async fn a_newer_layout_is_refused_and_left_byte_for_byte() {
    for crashed in [false, true] {
        let folder = tempdir().unwrap();
        open(&folder).close().await;
        let newer = Connection::open(folder.path().join("decant.sqlite")).unwrap();
        // A crash leaves the new version in the WAL alone.
        newer.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, crashed).unwrap();
        newer.pragma_update(None, "user_version", LAYOUT + 1).unwrap();
        drop(newer);

        let before = contents(folder.path());
        let refusal = SqliteStore::open(&folder).unwrap_err();
        assert!(matches!(refusal, OpenError::NewerLayout { found, .. } if found == LAYOUT + 1));
        assert!(contents(folder.path()) == before, "crashed: {crashed}");
    }
}

#[test]
fn a_file_that_is_not_ours_is_refused_and_left_as_it_is() {
    let writers: [fn(&Path); 3] = [
        |file| fs::write(file, "a shopping list\n".repeat(100)).unwrap(),
        |file| fs::write(file, "a short list").unwrap(),
        |file| Connection::open(file).unwrap().execute_batch("CREATE TABLE t (a)").unwrap(),
    ];
    for write in writers {
        let folder = tempdir().unwrap();
        let file = folder.path().join("decant.sqlite");
        write(&file);
        let before = fs::read(&file).unwrap();
        let refusal = SqliteStore::open(&folder).unwrap_err();
        assert!(matches!(refusal, OpenError::Damaged { .. }), "{refusal}");
        assert!(fs::read(&file).unwrap() == before);
    }
}

/// The test runs itself again as the writer, with the folder in this variable.
const WRITER: &str = "STORE_TEST_WRITER";

#[tokio::test]
async fn every_acknowledged_write_survives_kill_9() {
    if let Some(folder) = env::var_os(WRITER) {
        return write_until_killed(&*open(folder)).await;
    }
    let folder = tempdir().unwrap();
    let store = open(&folder);
    new_log(&*store, "room").await;
    store.close().await;

    for lines in [1, 40, 300] {
        let mut writer = Command::new(env::current_exe().unwrap())
            .args(["every_acknowledged_write_survives_kill_9", "--nocapture"])
            .env(WRITER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let said = BufReader::new(writer.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut acks = said.filter_map(|line| line.split_once("stored ")?.1.parse::<u64>().ok());
        let seen = acks.nth(lines);
        let refusal = SqliteStore::open(&folder);
        writer.kill().unwrap();
        writer.wait().unwrap();
        assert!(matches!(refusal, Err(OpenError::FolderInUse(_))));
        let last = acks.last().or(seen).unwrap();

        let store = open(&folder);
        assert!(entries(&*store, "room").await.len() as u64 > last);
        for step in 0..=last {
            assert!(value(&*store, "step", &step.to_string()).await.is_some());
            assert_eq!(
                store.index_get("steps", &step.to_string()).await.unwrap().unwrap().rank,
                step
            );
        }
        store.close().await;
    }
}

async fn write_until_killed(store: &dyn Store) {
    let log = store.log_read("room").await.unwrap().unwrap();
    let (fence, first): (Fence, _) = (log.head.fence, log.entries.len() as u64);
    // More than a pipe holds, so it waits for its reader, and stops by itself if that has gone.
    for step in first..first + 100_000 {
        let name = step.to_string();
        if value(store, "step", &name).await.is_none() {
            create(store, "step", &name, b"x").await;
        }
        store.index_offer("steps", &entry(&name, &step.to_be_bytes(), 0)).await.unwrap();
        assert_eq!(append(store, "room", fence, step, "x").await, Ok(Appended::Stored));
        println!("stored {step}");
    }
}
