//! Backups of an installation whose replays, results and histories are in an archive.

use std::fs;
use std::path::Path;

use decant::backup::{self, ArchiveSource};
use decant_progress::feed;
use decant_testing::{Admin, TestServer};
use futures::TryStreamExt;
use serde_json::Value;
use tempfile::TempDir;

use super::super::archive::feed::{Races, pages_moved, results};
use super::super::archive::{Disk, all_moved, histories, lengthen};
use super::super::{Api, Player};
use super::{command, decant, lines, run};

/// Imports a backup into a new store with an archive or none, and checks that it serves these replays.
async fn restore(folder: &Path, file: &str, disk: Option<&Disk>, replays: &[Value]) -> usize {
    let data = TempDir::new().unwrap();
    let mut import =
        command(folder, &format!("import {file} --data-dir {}", data.path().display()));
    import.envs(disk.map(|disk| ("DECANT_ARCHIVE_URL", disk.url())));
    run(import, vec![]).await.succeeds("Imported 1 player");
    let server =
        disk.map_or_else(TestServer::builder, Disk::builder).data_dir(data.path()).start().await;
    let in_store = server.node().store().list("replay", None, 10).await.unwrap().items.len();
    for replay in replays {
        let path = format!("replays/{}", replay["race"].as_str().unwrap());
        assert_eq!(Api::new(server.address).get(&path).await, *replay);
    }
    in_store
}

#[tokio::test]
async fn a_backup_holds_the_archive_and_restores_with_it_without_it_or_into_another() {
    let (disk, folder) = (Disk::new(), TempDir::new().unwrap());
    let (folder, data) = (folder.path(), folder.path().join("data"));
    let mut server =
        disk.builder().at(&jiff::Timestamp::now().to_string()).data_dir(&data).start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let solved = ada.solve_level(1).await;
    let id = solved["replay"].as_str().unwrap();
    let replays =
        [lengthen(&server, &solved, "long").await, ada.api.get(&format!("replays/{id}")).await];
    all_moved(&server).await;
    let contact = Admin::of(&server);
    decant(folder, "export --data-dir data live.gz").await.succeeds("2 replays");
    decant(folder, "export --data-dir data --without-archive small.gz").await.succeeds("0 replays");
    drop(contact);
    server.stop().await;
    decant(folder, "export --data-dir data stopped.gz").await.succeeds("2 replays");
    let lines = lines(&fs::read(folder.join("stopped.gz")).unwrap());
    let hours =
        lines.iter().find_map(|line| line["archived"]["ttl_ms"].as_u64()).unwrap() / 3_600_000;
    assert!((90 * 24 - 1..=90 * 24).contains(&hours), "{hours} hours are left");

    assert_eq!(restore(folder, "live.gz", None, &replays).await, 2);
    assert_eq!(restore(folder, "stopped.gz", Some(&Disk::new()), &replays).await, 0);
    assert_eq!(restore(folder, "live.gz", Some(&disk), &replays).await, 0);
    assert_eq!(restore(folder, "small.gz", Some(&disk), &replays).await, 0);

    disk.unmount();
    decant(folder, "export --data-dir data live.gz").await.fails("the archive failed");
    disk.mount();
    assert_eq!(restore(folder, "live.gz.partial", Some(&disk), &replays).await, 0);

    fs::write(disk.path().join("decant-archive"), r#"1:{"id":"1","installation":"2"}"#).unwrap();
    let mut import = command(folder, "import live.gz --data-dir new");
    import.env("DECANT_ARCHIVE_URL", disk.url());
    run(import, vec![]).await.fails("another installation's");
}

#[tokio::test]
async fn archived_results_and_histories_are_restored_and_the_numbers_go_on() {
    let (disk, folder) = (Disk::new(), TempDir::new().unwrap());
    let (folder, data) = (folder.path(), folder.path().join("data"));
    let mut server =
        disk.builder().at(&jiff::Timestamp::now().to_string()).data_dir(&data).start().await;
    let mut players = histories::room(&server).await;
    let path = histories::race(&server, &mut players).await;
    histories::close(&server, &mut players).await;
    let races = Races::like_a_level(&server, &mut players[0]).await;
    let items = races.add(&server, 40).await;
    pages_moved(&server).await;
    let (all, history) = (results(&server).await, players[0].api.get(&path).await);
    server.stop().await;
    decant(folder, "export --data-dir data whole.gz").await.succeeds("2 replays");
    decant(folder, "export --data-dir data --without-archive small.gz").await.succeeds("Exported");

    for (file, disk) in [("whole", None), ("whole", Some(&Disk::new())), ("small", Some(&disk))] {
        let data = TempDir::new().unwrap();
        let line = format!("import {file}.gz --data-dir {}", data.path().display());
        let mut import = command(folder, &line);
        import.envs(disk.map(|disk| ("DECANT_ARCHIVE_URL", disk.url())));
        run(import, vec![]).await.succeeds("Imported 2 players");
        let builder = disk.map_or_else(TestServer::builder, Disk::builder);
        let restored = builder.clock(server.clock.clone()).data_dir(data.path()).start().await;
        let in_store = restored.node().store().index_totals("feed").await.unwrap().len;
        assert_eq!(in_store, if disk.is_some() { 11 } else { 42 });
        assert_eq!(Api::new(restored.address).get(&path).await, history);

        feed::add(restored.progress(), &items[0]).await.unwrap();
        races.add(&restored, 1).await;
        if disk.is_some() {
            pages_moved(&restored).await;
        }
        let now = results(&restored).await;
        assert_eq!((&now[..42], now.len()), (&all[..], 43));
    }
}

#[tokio::test]
async fn a_live_backup_has_every_result_though_they_move_while_it_is_taken() {
    let (disk, folder) = (Disk::new(), TempDir::new().unwrap());
    let server = disk.builder().at(&jiff::Timestamp::now().to_string()).start().await;
    let races = Races::like_a_level(&server, &mut Player::new(&server, "Ada").await).await;
    races.add(&server, 6_000).await;
    let (cx, now) = (server.progress(), server.clock.now());
    let archive = cx.archiving.as_ref().map(|archiving| archiving.archive.clone());
    let source = ArchiveSource { records: cx.records.clone(), archive, now };
    // The store is read no faster than the pieces are taken, so it stops within the feed.
    let mut pieces = backup::stream(cx.records.store.clone(), Some(source), now.timestamp());
    let mut bytes = pieces.try_next().await.unwrap().unwrap();
    races.add(&server, 40).await;
    pages_moved(&server).await;
    bytes.extend(pieces.try_concat().await.unwrap());
    let copied = lines(&bytes).iter().filter(|line| line["entry"]["index"] == "feed").count();
    assert!(copied < 6_000, "{copied} were copied from the store");

    let other = Disk::new();
    let mut import = command(folder.path(), "import - --data-dir data");
    import.env("DECANT_ARCHIVE_URL", other.url());
    run(import, bytes).await.succeeds("Imported");
    let builder = other.builder().clock(server.clock.clone());
    let restored = builder.data_dir(&folder.path().join("data")).start().await;
    races.add(&restored, 1).await;
    let mut numbers = Vec::new();
    while let found @ [_, ..] =
        &feed::from(restored.progress(), numbers.last().map_or(0, |last| last + 1), 200)
            .await
            .unwrap()[..]
    {
        numbers.extend(found.iter().map(|found| found.number));
    }
    assert!(numbers[..6_001].iter().copied().eq(1..=6_001));
    assert_eq!(numbers.last(), Some(&6_042));
}
