//! Backups of an installation whose replays are in an archive.

use std::fs;
use std::path::Path;

use decant_testing::{Admin, TestServer};
use serde_json::Value;
use tempfile::TempDir;

use super::super::archive::{Disk, all_moved, lengthen};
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
    let results = ada.solve_level(1).await;
    let id = results["replay"].as_str().unwrap();
    let replays =
        [lengthen(&server, &results, "long").await, ada.api.get(&format!("replays/{id}")).await];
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
