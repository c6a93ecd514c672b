//! What the commands won't do, and what an interrupted one leaves behind.

use std::fs;

use decant_store::{RedisStore, SqliteStore};
use tempfile::TempDir;

use super::{command, decant, listing, run, sample};
use decant_testing::{Process, RedisServer, TestServer, eventually, get, request};

/// A folder with `big.gz` and `small.gz`.
async fn backups(big: u32) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, size) in [("big.gz", big), ("small.gz", 2)] {
        let backup = sample::backup(&sample::store(size).await).await;
        fs::write(folder.path().join(name), backup).unwrap();
    }
    folder
}

#[tokio::test]
async fn a_store_that_holds_anything_is_overwritten_only_when_asked_and_then_wholly() {
    let (folder, redis) = (backups(600).await, RedisServer::start().await);
    let (here, small) = (folder.path(), sample::dump(&*sample::store(2).await).await);
    for place in ["--data-dir data".into(), format!("--redis {}", redis.url())] {
        decant(here, &format!("import {place} big.gz")).await.succeeds("600 leaderboard rows");
        decant(here, &format!("import {place} small.gz")).await.fails("add --overwrite");
        decant(here, &format!("export {place} -")).await.succeeds("600 leaderboard rows");
        decant(here, &format!("import {place} --overwrite small.gz")).await.succeeds("Imported");
    }
    assert_eq!(sample::dump_folder(&here.join("data")).await, small);
    assert_eq!(sample::dump(&RedisStore::connect(&redis.url()).await.unwrap()).await, small);
}

#[tokio::test]
async fn a_store_with_a_running_server_is_never_imported_into() {
    let (folder, redis) = (backups(0).await, RedisServer::start().await);
    let (shared, alone) = (TestServer::builder().redis(&redis), TestServer::start().await);
    let data = alone.config.store.data_dir.display().to_string();
    for (server, place) in [
        (shared.start().await, format!("--redis {}", redis.url())),
        (alone, format!("--data-dir {data}")),
    ] {
        let ada = server.guest("Ada").await;
        decant(folder.path(), &format!("import --overwrite {place} small.gz"))
            .await
            .fails("in use");
        let me = request(server.address, "GET", "/api/v1/me", Some(&ada.token), None).await;
        assert_eq!(me.json()["player"]["name"], "Ada");
    }
}

#[tokio::test]
async fn an_import_that_is_killed_is_never_taken_for_whole_and_can_be_run_again() {
    let (folder, redis) = (backups(3000).await, RedisServer::start().await);
    let (here, url) = (folder.path(), redis.url());
    // Redis fills up part of the way through, which holds the import still.
    let info = async |section| redis.command::<String>(&["INFO", section]).await;
    let memory = info("memory").await;
    let used = memory.lines().find_map(|line| line.strip_prefix("used_memory:")).unwrap();
    let most = (used.parse::<u64>().unwrap() + 800_000).to_string();
    redis.command::<()>(&["CONFIG", "SET", "maxmemory", &most]).await;
    let mut import = command(here, &format!("import --redis {url} big.gz")).spawn().unwrap();
    eventually("Redis is full", async || info("errorstats").await.contains("OOM").then_some(()))
        .await;
    import.kill().unwrap();
    import.wait().unwrap();
    redis.command::<()>(&["CONFIG", "SET", "maxmemory", "0"]).await;

    let mut server = Process::new(&["--redis", &url], "");
    server.spawn();
    assert!(!server.exit().await.success());
    assert!(server.log().contains("run `decant import` again"), "{}", server.log());
    decant(here, &format!("export --redis {url} half.gz")).await.fails("hasn't finished");

    decant(here, &format!("import --redis {url} small.gz")).await.succeeds("Imported");
    let small = sample::dump(&*sample::store(2).await).await;
    assert_eq!(sample::dump(&RedisStore::connect(&url).await.unwrap()).await, small);
    server.restart().await;
}

#[tokio::test]
async fn an_export_that_fails_leaves_the_last_backup_and_nothing_else() {
    let (folder, redis) = (backups(600).await, RedisServer::start().await);
    let here = folder.path();
    let last = fs::read(here.join("small.gz")).unwrap();
    decant(here, "export small.gz").await.fails("there is no store in \"decant-data\"");
    let unused = format!("export --redis {} small.gz", redis.url());
    decant(here, &unused).await.fails("no server has used this store");
    assert_eq!(listing(here), ["big.gz", "small.gz"]);

    decant(here, "import big.gz").await.succeeds("Imported");
    // A limit on the size of files stands in for a full disk.
    let mut cramped = std::process::Command::new("sh");
    let export = "ulimit -f 4; exec \"$0\" export --redis \"$1\" small.gz";
    decant(here, &format!("import --redis {} big.gz", redis.url())).await.succeeds("Imported");
    cramped.args(["-c", export, env!("CARGO_BIN_EXE_decant"), &redis.url()]).current_dir(here);
    cramped.stdin(std::process::Stdio::piped()).stderr(std::process::Stdio::piped());
    run(cramped, vec![]).await.fails("can't write the backup");

    decant(here, "export decant-data/decant.sqlite").await.fails("isn't a backup");
    decant(here, "export decant-data").await.fails("is a folder");
    decant(here, "export nowhere/a.gz").await.fails("can't write to \"nowhere/a.gz\"");
    assert_eq!(listing(here), ["big.gz", "decant-data", "small.gz"]);
    assert_eq!(fs::read(here.join("small.gz")).unwrap(), last);
    assert!(SqliteStore::open(here.join("decant-data")).is_ok());
}

#[tokio::test]
async fn only_the_operator_can_download_a_backup() {
    let server = TestServer::builder().config(super::history::settings).start().await;
    let (ada, path) = (server.guest("Ada").await, "/admin/v1/export");
    assert_eq!(get(server.address, path).await.status, 401);
    assert_eq!(request(server.address, "GET", path, Some(&ada.token), None).await.status, 401);
}
