//! The day that a backup is needed: the right store is used, and no good copy is lost.

use std::fs;
use std::path::Path;

use decant_store::{Put, RedisStore, SqliteStore, Store};
use tempfile::TempDir;

use super::{command, decant, lines, run, sample};
use decant_testing::RedisServer;

/// Writes a backup of an installation with this secret and this many players.
async fn write_backup(file: &Path, secret: &str, players: u32) {
    let store: std::sync::Arc<dyn Store> = std::sync::Arc::new(SqliteStore::in_memory());
    let _ = store.put("installation", "secret", Put::new(None, secret.as_bytes())).await.unwrap();
    for id in 0..players {
        let value = format!("player {id:04} {}", "x".repeat(200));
        let _ =
            store.put("account", &id.to_string(), Put::new(None, value.as_bytes())).await.unwrap();
    }
    fs::write(file, sample::backup(&store).await).unwrap();
}

fn players(file: &Path) -> usize {
    let lines = lines(&fs::read(file).unwrap());
    lines.iter().filter(|line| line["record"]["kind"] == "account").count()
}

#[tokio::test]
async fn a_drill_into_a_folder_leaves_the_redis_in_the_settings_alone() {
    let (folder, redis) = (TempDir::new().unwrap(), RedisServer::start().await);
    let (here, url) = (folder.path(), redis.url());
    fs::write(here.join("decant.toml"), format!("store.redis = '{url}'")).unwrap();
    write_backup(&here.join("live.gz"), "a", 30).await;
    write_backup(&here.join("old.gz"), "a", 3).await;
    decant(here, "import --config decant.toml live.gz").await.succeeds(&format!("into {url}"));

    let drill = "import --config decant.toml --overwrite old.gz";
    decant(here, &format!("{drill} --data-dir drill")).await.succeeds("/drill\nImported 3 players");
    let mut by_variable = command(here, drill);
    by_variable.env("DECANT_DATA_DIR", "drill");
    run(by_variable, vec![]).await.fails("say which to erase");
    decant(here, &format!("{drill} --data-dir drill --redis {url}"))
        .await
        .fails("say which to erase");
    decant(here, "export --config decant.toml -")
        .await
        .succeeds(&format!("from {url}\nExported 30 players"));
}

#[tokio::test]
async fn a_store_that_began_again_does_not_replace_the_backup_of_the_last_one() {
    let folder = TempDir::new().unwrap();
    let (here, good) = (folder.path(), folder.path().join("good.gz"));
    write_backup(&good, "a", 30).await;
    for (secret, count, why) in [("a", 0, "has no players"), ("b", 2, "is another installation")] {
        write_backup(&here.join("new.gz"), secret, count).await;
        decant(here, "import --overwrite new.gz").await.succeeds("Imported");
        decant(here, "export good.gz").await.fails(why);
        assert_eq!(players(&good), 30);
    }
    decant(here, "export --overwrite good.gz").await.succeeds("2 players");
}

#[tokio::test]
async fn an_emptied_or_scribbled_database_is_set_aside_by_an_import_that_overwrites() {
    let folder = TempDir::new().unwrap();
    let (here, database) = (folder.path(), folder.path().join("decant-data/decant.sqlite"));
    write_backup(&here.join("good.gz"), "a", 30).await;
    decant(here, "import good.gz").await.succeeds("Imported");
    let whole = fs::read(&database).unwrap();
    let mut scribbled = whole.clone();
    scribbled[4096..8192].fill(0xee);
    for (number, damaged) in (1..).zip([vec![], vec![7; 9000], whole[..9000].into(), scribbled]) {
        fs::write(&database, &damaged).unwrap();
        decant(here, "export good.gz").await.fails("damaged");
        assert_eq!(players(&here.join("good.gz")), 30);
        decant(here, "import --overwrite good.gz").await.succeeds("Imported 30 players");
        assert!(
            fs::read(here.join(format!("decant-data/damaged-{number}.sqlite"))).unwrap() == damaged
        );
    }
}

#[tokio::test]
async fn one_bad_page_costs_an_export_only_its_own_rows() {
    let folder = TempDir::new().unwrap();
    let (here, database) = (folder.path(), folder.path().join("decant-data/decant.sqlite"));
    write_backup(&here.join("good.gz"), "a", 600).await;
    decant(here, "import good.gz").await.succeeds("Imported");
    let mut bytes = fs::read(&database).unwrap();
    let at = bytes.windows(11).position(|text| text == b"player 0300").unwrap() / 4096 * 4096;
    bytes[at..at + 4096].fill(0xee);
    fs::write(&database, bytes).unwrap();

    decant(here, "export good.gz").await.fails("good.gz.partial");
    assert_eq!(players(&here.join("good.gz")), 600);
    let saved = players(&here.join("good.gz.partial"));
    assert!((580..600).contains(&saved), "{saved}");
    decant(here, "import --data-dir new good.gz.partial").await.succeeds("from a damaged store");

    // As a running server sends it.
    let store: std::sync::Arc<dyn Store> =
        std::sync::Arc::new(SqliteStore::open(here.join("decant-data")).unwrap());
    fs::write(here.join("live.gz"), sample::backup(&store).await).unwrap();
    assert_eq!(players(&here.join("live.gz")), saved);
}

#[tokio::test]
async fn one_scribbled_key_in_redis_costs_an_export_only_that_record() {
    let (folder, redis) = (TempDir::new().unwrap(), RedisServer::start().await);
    let (here, url) = (folder.path(), redis.url());
    write_backup(&here.join("good.gz"), "a", 30).await;
    decant(here, &format!("import --redis {url} good.gz")).await.succeeds("Imported");
    let keys: Vec<String> = redis.command(&["KEYS", "*:record:account:7"]).await;
    redis.command::<()>(&["SET", &keys[0], "scribble"]).await;

    decant(here, &format!("export --redis {url} rest.gz"))
        .await
        .fails("Missing: the account \"7\"");
    assert_eq!(players(&here.join("rest.gz")), 29);
    decant(here, &format!("import --redis {url} --overwrite good.gz")).await.succeeds("30 players");
    let store: &dyn Store = &RedisStore::connect(&url).await.unwrap();
    assert!(store.get("account", "7").await.unwrap().is_some());
}
