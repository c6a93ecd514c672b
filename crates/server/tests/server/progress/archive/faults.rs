//! An archive that is away or lost, moves that are cut short, and deletions among them.

use std::fs;

use decant_progress::{mover, replays};
use decant_testing::{Admin, get, tiny_puzzle};
use futures::TryStreamExt;
use serde_json::{Value, json};

use super::super::api::replay_of;
use super::super::{DAY, MINUTE, Player, like};
use super::{Disk, all_moved, copy, held_up, id, idle, lengthen, move_now, stored, until};

#[tokio::test]
async fn while_it_is_away_races_go_on_replays_wait_and_readers_try_again() {
    let disk = Disk::new();
    let mut server = disk.builder().start().await;
    let (mut ada, mut eve) = (Player::new(&server, "Ada").await, Player::new(&server, "Eve").await);
    let (kept, deleted) = (ada.solve_level(1).await, eve.solve_level(1).await);
    all_moved(&server).await;
    disk.unmount();
    // It is no less away for a node that has never seen it.
    server.restart().await;
    held_up(&server, "check that it is mounted").await;
    assert_eq!(get(server.address, "/readyz").await.status, 200);

    ada.come_back().await;
    let waiting = ada.solve_level(2).await;
    ada.api.get(&replay_of(&waiting)).await;
    for path in [replay_of(&kept), format!("{}/review", replay_of(&kept)), "me/export".into()] {
        assert_eq!(ada.api.refusal_of(&path).await, "503 try_again");
    }
    ada.refused(json!({"type": "start_ghost", "replay": id(&kept)}), "try_again").await;
    eve.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(ada.api.refusal_of(&replay_of(&deleted)).await, "404 replay_not_found");
    server.skip(DAY);
    until(&server, "one waits", async || server.node().archive_report().unwrap().waiting == 1)
        .await;
    let status = Admin::of(&server).text(&["status"]).await;
    assert!(status.contains("1 replay due") && status.contains("lacks the file"), "{status}");

    disk.mount();
    all_moved(&server).await;
    until(&server, "hers is erased", async || disk.holding(id(&deleted)).is_empty()).await;
    for results in [&kept, &waiting] {
        ada.api.get(&replay_of(results)).await;
    }
}

#[tokio::test]
async fn a_player_whose_missed_results_are_in_an_archive_that_is_away_gets_their_seat_back() {
    let disk = Disk::new();
    let mut server = idle(&disk).await;
    server.config.race = Default::default();
    server.restart().await;
    let racers = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let [mut ada, mut bob] = racers.map(|client| Player::of(&server, client));
    bob.pour_once().await;
    bob.stop_reading();
    ada.solve().await;
    ada.expect(json!({"type": "racer", "finished": true})).await;
    server.skip(MINUTE / 2);
    let missed = ada.results().await;
    ada.send(json!({"type": "start"})).await;
    server.skip_countdown([&mut *ada]).await;
    move_now(&server, id(&missed)).await;
    disk.unmount();
    bob.come_back().await;
    bob.expect(json!({"type": "room", "race": ada.room["race"]})).await;
    bob.pour_once().await;
}

#[tokio::test]
async fn a_move_that_stops_at_any_step_loses_nothing_and_is_finished_after_a_restart() {
    let disk = Disk::new();
    let mut server = idle(&disk).await;
    let mut ada = Player::new(&server, "Ada").await;
    let (run, mut replays) = (ada.solve_level(1).await, Vec::new());
    for step in ["drafted", "copied", "partly"] {
        replays.push((step, lengthen(&server, &run, step).await));
    }
    let draft = disk.path().join("replays/dr/drafted#1");
    fs::create_dir_all(draft.parent().unwrap()).unwrap();
    fs::write(draft, "1:{").unwrap();
    copy(&server, &["copied", "partly"]).await;
    let store = server.node().store();
    let part = store.get("replay_part", "partly/1").await.unwrap().unwrap();
    let _ = store.delete("replay_part", "partly/1", part.version).await.unwrap();

    for _ in ["before", "after"] {
        for (step, replay) in &replays {
            assert_eq!(ada.api.get(&format!("replays/{step}")).await, *replay);
        }
        disk.set(&mut server.config);
        server.restart().await;
        all_moved(&server).await;
    }
    assert!(replays.iter().all(|(step, _)| disk.holding(step).len() == 1));
}

#[tokio::test]
async fn a_reader_who_began_in_the_store_finishes_in_the_archive() {
    let disk = Disk::new();
    let server = idle(&disk).await;
    let run = Player::new(&server, "Ada").await.solve_level(1).await;
    let (long, cx) = (lengthen(&server, &run, "long").await, server.node().progress.clone());
    let reading = replays::open(&cx, "long").await.unwrap().json(cx.clone()).unwrap();
    server.skip(DAY);
    all_moved(&server).await;
    let bytes: Vec<u8> = reading.try_concat().await.unwrap();
    assert_eq!(serde_json::from_slice::<Value>(&bytes).unwrap(), long);
}

#[tokio::test]
async fn a_copy_that_lands_after_its_player_is_deleted_is_never_served_and_is_erased() {
    let disk = Disk::new();
    let server = idle(&disk).await;
    let (mut eve, ada) = (Player::new(&server, "Eve").await, Player::new(&server, "Ada").await);
    let run = eve.solve_level(1).await;
    let copied = copy(&server, &[id(&run)]).await;
    let file = disk.holding(id(&run)).remove(0);
    let object = fs::read(&file).unwrap();
    eve.api.call("DELETE", "me", Value::Null).await;
    assert!(!file.exists());

    server.skip(MINUTE);
    let has_passed = async || {
        let note = server.node().store().get("erasure", id(&run)).await.unwrap().unwrap();
        !String::from_utf8(note.value).unwrap().contains(r#""passes":0"#)
    };
    until(&server, "it has been erased once more", has_passed).await;
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, object).unwrap();
    let cx = server.progress();
    mover::release(cx, cx.archiving.as_ref().unwrap(), copied).await.unwrap();
    assert_eq!(ada.api.refusal_of(&replay_of(&run)).await, "404 replay_not_found");
    let is_forgotten = async || {
        server.skip(MINUTE);
        stored(&server, "erasure").await == 0
    };
    until(&server, "the note has gone", is_forgotten).await;
    assert!(!file.exists());
}

#[tokio::test]
async fn a_damaged_replay_or_object_holds_up_no_other() {
    let disk = Disk::new();
    let mut server = idle(&disk).await;
    let mut ada = Player::new(&server, "Ada").await;
    let (cut, whole) = (ada.solve_level(1).await, ada.solve_level(2).await);
    for (id, value) in [("damaged", &b"2:{"[..]), ("newer", b"99:{}")] {
        let put = decant_store::Put::new(None, value);
        let _ = server.node().store().put("replay", id, put).await.unwrap();
    }
    disk.set(&mut server.config);
    server.restart().await;
    until(&server, "the others have moved", async || stored(&server, "replay").await == 2).await;

    let file = disk.holding(id(&cut)).remove(0);
    fs::write(&file, &fs::read(&file).unwrap()[..200]).unwrap();
    assert_eq!(ada.api.refusal_of(&replay_of(&cut)).await, "500 internal");
    like(&ada.api.get("me/export").await, json!({"replays": [{"race": id(&whole)}]}));
}

#[tokio::test]
async fn no_other_archive_is_taken_until_the_operator_gives_up_on_the_first() {
    let (first, second) = (Disk::new(), Disk::new());
    let mut server = first.builder().start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let lost = ada.solve_level(1).await;
    all_moved(&server).await;
    Admin::of(&server).fails(&["forget-archive"], "isn't lost").await;
    held_up(&first.builder().start().await, "another installation's").await;

    second.set(&mut server.config);
    server.restart().await;
    held_up(&server, "lacks the file").await;
    ada.come_back().await;
    let new = ada.solve_level(2).await;
    assert!(!second.path().exists());
    assert_eq!(Admin::of(&server).json(&["forget-archive"]).await, json!({"url": first.url()}));
    all_moved(&server).await;
    assert_eq!(ada.api.refusal_of(&replay_of(&lost)).await, "404 replay_not_found");
    ada.api.get(&replay_of(&new)).await;
}
