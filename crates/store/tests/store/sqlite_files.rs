//! The embedded store's files: who can read them, what is left in them, and damage to them.

use std::{
    fs,
    os::unix::fs::{FileExt, PermissionsExt},
    path::Path,
};

use decant_store::{
    Appended, Durability, FencedWrite, OpenError, Put, SqliteStore, Store, Written,
    testing::eventually,
};
use futures::future::join_all;
use tempfile::tempdir;

use crate::fixtures::{
    Dice, append, create, entries, letters, new_log, numbered, unavailable, value,
};

const FILES: [&str; 2] = ["decant.sqlite", "decant.sqlite-wal"];

fn open(folder: impl AsRef<Path>) -> Box<dyn Store> {
    Box::new(SqliteStore::open_with(folder.as_ref(), Durability::Unsynced).unwrap())
}

fn holds(folder: &Path, text: &str) -> bool {
    let read = |file| {
        String::from_utf8_lossy(&fs::read(folder.join(file)).unwrap_or_default()).into_owned()
    };
    FILES.map(read).iter().any(|bytes| bytes.contains(text))
}

#[tokio::test]
async fn only_their_owner_can_read_them_in_a_folder_that_is_open_to_all() {
    let folder = tempdir().unwrap();
    let set =
        |path: &Path, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    set(folder.path(), 0o755);
    for _ in 0..2 {
        let store = open(&folder);
        for file in FILES.map(|file| folder.path().join(file)) {
            assert_eq!(
                fs::metadata(&file).unwrap().permissions().mode() & 0o777,
                0o600,
                "{file:?}"
            );
        }
        store.close().await;
        set(&folder.path().join(FILES[0]), 0o644);
    }
}

#[tokio::test]
async fn nothing_is_written_once_they_are_deleted_or_replaced() {
    let faults: [fn(&Path, &Path); 5] = [
        |data, _| fs::remove_dir_all(data).unwrap(),
        |data, _| fs::remove_file(data.join(FILES[1])).unwrap(),
        |data, other| fs::rename(other.join(FILES[0]), data.join(FILES[0])).unwrap(),
        |data, other| fs::copy(other.join(FILES[0]), data.join(FILES[0])).map(drop).unwrap(),
        |data, other| fs::remove_dir_all(data).and_then(|()| fs::rename(other, data)).unwrap(),
    ];
    for fault in faults {
        let parent = tempdir().unwrap();
        let [data, other] = ["data", "other"].map(|name| parent.path().join(name));
        let stranger = open(&other);
        stranger.index_replace("daily", &numbered(1000)).await.unwrap();
        stranger.close().await;
        let store = open(&data);
        create(&*store, "player", "ada", b"one").await;

        fault(&data, &other);
        let left = fs::read(data.join(FILES[0])).ok();
        let cause = unavailable(store.put("player", "bo", Put::new(None, b"")).await);
        assert!(cause.contains("under the running server"), "{cause}");
        unavailable(store.ping().await);
        store.close().await;
        assert!(fs::read(data.join(FILES[0])).ok() == left);
    }
}

#[tokio::test]
async fn a_folder_that_is_moved_can_still_be_read_and_works_when_it_is_put_back() {
    let parent = tempdir().unwrap();
    let [data, moved] = ["data", "moved"].map(|name| parent.path().join(name));
    let store = open(&data);
    create(&*store, "player", "ada", b"one").await;
    fs::rename(&data, &moved).unwrap();
    unavailable(store.ping().await);
    assert_eq!(value(&*store, "player", "ada").await.unwrap(), b"one");
    fs::rename(&moved, &data).unwrap();
    assert_eq!(store.ping().await, Ok(()));
}

#[tokio::test]
async fn an_emptied_or_missing_database_is_not_taken_for_a_new_one() {
    let folder = tempdir().unwrap();
    let [database, wal] = FILES.map(|file| folder.path().join(file));
    fs::write(&wal, "the last commits").unwrap();
    for _ in 0..2 {
        assert!(matches!(SqliteStore::open(&folder), Err(OpenError::Damaged { .. })));
        assert_eq!(fs::read(&wal).unwrap(), b"the last commits");
        fs::write(&database, "").unwrap();
    }
}

#[tokio::test]
async fn what_is_deleted_is_wiped_while_the_store_runs() {
    let (folder, mut dice) = (tempdir().unwrap(), Dice::new(1));
    let store = open(&folder);
    let (lobby, race) = (new_log(&*store, "lobby").await, new_log(&*store, "race").await);
    assert_eq!(append(&*store, "lobby", lobby, 0, "ab").await, Ok(Appended::Stored));
    let mut named = crate::fixtures::appending("race", race, 0, "");
    named.entries.push(b"Zenobia races".into());
    assert_eq!(store.log_append(&[named]).await.unwrap(), [Appended::Stored]);
    // Rows that grow and shrink make SQLite move others between pages, which leaves copies.
    let mut versions = Vec::new();
    for id in 0..1500 {
        let name = format!("Zenobia{}", "x".repeat(100 + dice.below(200)));
        versions.push(create(&*store, "player", &id.to_string(), name.as_bytes()).await);
        create(&*store, "other", &id.to_string(), &vec![0; dice.below(2000)]).await;
        let (other, grown) = (dice.below(id + 1).to_string(), vec![0; dice.below(2000)]);
        let old = store.get("other", &other).await.unwrap().map(|record| record.version);
        assert_eq!(store.put("other", &other, Put::new(old, &grown)).await, Ok(Written::Done));
    }
    assert!(holds(folder.path(), "Zenobia races"));

    for (id, version) in versions.into_iter().enumerate() {
        assert_eq!(store.delete("player", &id.to_string(), version).await, Ok(Written::Done));
    }
    assert_eq!(store.log_remove("race", race).await, Ok(FencedWrite::Done));
    eventually("the name is gone", async || {
        tokio::time::sleep(std::time::Duration::from_millis(500)).await;
        (!holds(folder.path(), "Zenobia")).then_some(())
    })
    .await;
    assert_eq!(entries(&*store, "lobby").await, letters("ab"));
}

#[tokio::test]
async fn whichever_page_is_bad_all_but_its_own_rows_are_saved() {
    const PAGE: usize = 4096;
    let folder = tempdir().unwrap();
    let (store, file) = (open(&folder), folder.path().join(FILES[0]));
    let ids: Vec<_> = (0..300).map(|id| format!("{id:020}")).collect();
    join_all(ids.iter().map(|id| create(&*store, "player", id, &[7; 100]))).await;
    store.index_replace("daily", &numbered(600)).await.unwrap();
    let fence = new_log(&*store, "room").await;
    assert_eq!(append(&*store, "room", fence, 0, "ab").await, Ok(Appended::Stored));
    store.close().await;
    SqliteStore::check(folder.path()).unwrap();

    let (whole, mut saved) = (fs::read(&file).unwrap(), Vec::new());
    for page in 1..whole.len() / PAGE {
        fs::write(&file, &whole).unwrap();
        let damaged = fs::File::options().write(true).open(&file).unwrap();
        damaged.write_all_at(&[0xee; PAGE], (page * PAGE) as u64).unwrap();
        assert!(
            matches!(SqliteStore::check(folder.path()), Err(OpenError::Damaged { .. })),
            "{page}"
        );

        let into = tempdir().unwrap();
        let copy: &dyn Store = &SqliteStore::salvage(folder.path(), into.path()).unwrap();
        let players = copy.list("player", None, 1000).await.unwrap().items;
        assert!(players.iter().all(|(id, record)| ids.contains(id) && record.value == [7; 100]));
        saved.push((players.len(), copy.index_totals("daily").await.unwrap().len));
        copy.close().await;
    }
    // The pages at the roots of `records`, `indexes` and `entries` are the way to all their rows.
    let much_lost = saved.iter().filter(|(players, rows)| *players < 260 || *rows < 450);
    assert!(much_lost.count() <= 3, "{saved:?}");
    assert!(saved.iter().all(|(players, rows)| *players == 300 || *rows == 600), "{saved:?}");
}
