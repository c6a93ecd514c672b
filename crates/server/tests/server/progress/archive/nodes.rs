//! Several nodes, which must all see one archive.

use std::fs;

use decant_config::Span;
use decant_progress::replays;
use decant_testing::{RedisServer, TestServer};

use super::super::api::replay_of;
use super::super::{Api, MINUTE, Player};
use super::{Disk, all_moved, held_up, id, stored, until};

#[tokio::test]
async fn nothing_moves_until_every_node_sees_the_same_archive() {
    let (redis, disk, other) = (RedisServer::start().await, Disk::new(), Disk::new());
    let one = disk.builder().redis(&redis).start().await;
    let mut two = TestServer::builder().redis(&redis).clock(one.clock.clone()).start().await;
    let run = Player::new(&one, "Ada").await.solve_level(1).await;
    held_up(&one, "has no archive set").await;

    // One at a time, or the first would be alone for a moment.
    let mut three = other.builder().redis(&redis).clock(one.clock.clone()).start().await;
    disk.set(&mut two.config);
    two.restart().await;
    held_up(&one, "has another archive").await;

    fs::copy(disk.path().join("decant-archive"), other.path().join("decant-archive")).unwrap();
    held_up(&one, "has a separate copy").await;
    assert_eq!(stored(&one, "replay").await, 1);
    assert!(disk.holding(id(&run)).is_empty() && other.holding(id(&run)).is_empty());

    three.stop().await;
    all_moved(&one).await;
    let replay = Api::new(one.address).get(&replay_of(&run)).await;
    assert_eq!(Api::new(two.address).get(&replay_of(&run)).await, replay);

    three.config.archive.url = None;
    three.restart().await;
    held_up(&three, "set archive.url").await;
    assert_eq!(Api::new(three.address).refusal_of(&replay_of(&run)).await, "503 try_again");
}

#[tokio::test]
async fn the_others_share_the_replays_of_a_node_that_has_gone() {
    const REPLAYS: usize = 300;
    let (redis, disk) = (RedisServer::start().await, Disk::new());
    let builder =
        || disk.builder().redis(&redis).config(|config| config.archive.after = Span::days(1));
    let mut gone = builder().start().await;
    let heirs = [
        builder().clock(gone.clock.clone()).start().await,
        builder().clock(gone.clock.clone()).start().await,
    ];
    let run = Player::new(&gone, "Ada").await.solve_level(1).await;
    let mut replay = replays::load(gone.progress(), id(&run)).await.unwrap();
    for _ in 1..REPLAYS {
        replay.race = gone.progress().random(|entropy| entropy.race_id());
        replays::store(gone.progress(), replay.clone()).await.unwrap();
    }
    gone.stop().await;
    let has_heard =
        async || heirs.iter().all(|heir| heir.node().cluster.members.others().len() == 1);
    until(&heirs[0], "they know", has_heard).await;
    heirs[0].skip(24 * 60 * MINUTE);
    all_moved(&heirs[0]).await;
    assert_eq!(disk.holding("/replays/").len(), REPLAYS);
    for heir in &heirs {
        let moved = || heir.node().metrics.archived.get() as usize;
        until(heir, "it has counted them", async || moved() > REPLAYS / 4).await;
        assert!(moved() < REPLAYS, "one node moved them all");
    }
}
