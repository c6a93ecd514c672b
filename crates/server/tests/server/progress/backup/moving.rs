//! An installation moves between stores with all that it had.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use decant_store::{Put, RedisStore};
use tempfile::TempDir;

use super::history::{History, settings};
use super::{ADMIN_TOKEN, command, decant, lines, listing, run, sample};
use decant_testing::{RedisServer, TestServer};

#[tokio::test]
async fn an_installation_moves_from_sqlite_to_redis_and_back() {
    let (folder, redis) = (TempDir::new().unwrap(), RedisServer::start().await);
    let (here, url) = (folder.path(), redis.url());
    let first = TestServer::builder().config(settings).start().await;
    let history = History::play(&first).await;

    let mut export = command(here, &format!("export --url http://{} one.gz", first.address));
    export.env("DECANT_ADMIN_TOKEN", ADMIN_TOKEN);
    run(export, vec![]).await.succeeds("Exported 4 players, 20 replays, 26 leaderboard rows and ");
    assert_eq!(listing(here), ["one.gz"]);
    assert_eq!(fs::metadata(here.join("one.gz")).unwrap().permissions().mode() & 0o777, 0o600);
    decant(here, "import --check one.gz").await.succeeds("4 players, 20 replays");
    assert_eq!(listing(here), ["one.gz"]);

    decant(here, &format!("import --redis {url} one.gz")).await.succeeds("Imported 4 players");
    let second = history.sequel().redis(&redis).start().await;
    let piped = decant(here, &format!("export --redis {url} -")).await.succeeds("4 players").stdout;
    history.check(&second).await;

    run(command(here, "import --data-dir back -"), piped).await.succeeds("Imported 4 players");
    history.check(&history.sequel().data_dir(&here.join("back")).start().await).await;
}

#[tokio::test]
async fn kinds_that_nobody_has_listed_keep_their_bytes_and_their_time_to_live() {
    let (folder, redis) = (TempDir::new().unwrap(), RedisServer::start().await);
    let (here, url) = (folder.path(), redis.url());
    // More than a page, and more than a batch.
    let store = sample::store(700).await;
    let expected = sample::dump(&*store).await;
    fs::write(here.join("a.gz"), sample::backup(&store).await).unwrap();

    decant(here, &format!("import --redis {url} a.gz")).await.succeeds("700 leaderboard rows");
    assert_eq!(sample::dump(&RedisStore::connect(&url).await.unwrap()).await, expected);
    decant(here, &format!("export --redis {url} a.gz")).await.succeeds("1 open room");
    decant(here, "import a.gz").await.succeeds("Imported");
    decant(here, "export b.gz").await.succeeds("Exported");
    decant(here, "import --data-dir last b.gz").await.succeeds("Imported");
    assert_eq!(sample::dump_folder(&here.join("last")).await, expected);
}

#[tokio::test]
async fn what_names_something_is_copied_before_it_and_what_is_passing_is_left() {
    let store = sample::store(1).await;
    let kinds =
        "account ban challenge duty friend_code held last_alive orders profile replay replay_part";
    for kind in kinds.split(' ') {
        let _ = store.put(kind, "id", Put::new(None, b"1:{}")).await.unwrap();
    }
    let lines = lines(&sample::backup(&store).await);
    let names = lines[1..].iter().map(|line| {
        let (item, fields) = line.as_object().unwrap().iter().next().unwrap();
        fields["kind"].as_str().unwrap_or(item)
    });
    let order: Vec<_> = names.filter(|name| !name.starts_with("a:b")).collect();
    let expected = "log held entry ban novel profile friend_code replay replay_part challenge account installation end";
    assert_eq!(order.join(" "), expected);
}
