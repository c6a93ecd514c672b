//! How long play stops when one thing fails and nothing else does. In virtual time, so that the
//! bounds hold on any machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::cluster::{Cluster, Machine};
use crate::run::{Cast, in_virtual_time};
use crate::store::Fate;
use crate::weather::Weather;
use decant_testing::player::Role;

/// The longest that any pour waited for its ack, over several seeds.
fn longest_wait(nodes: usize, fail: impl AsyncFn(&Arc<Cluster>)) -> Duration {
    let run = async |seed| {
        let cluster = Cluster::new(Arc::new(Weather::new(seed, false)), nodes, true);
        for slot in 0..nodes {
            cluster.boot(slot).await;
        }
        let closing = CancellationToken::new();
        let cast = Cast::enter(&cluster, vec![Role::Queue(2); 4], &closing);
        sleep(cluster.weather.millis(3_000..5_000)).await;
        closing.cancel();
        fail(&cluster).await;
        let ledgers = cast.finish(&cluster).await.expect("nothing hangs");
        assert!(ledgers.iter().all(|ledger| ledger.violations.is_empty()), "seed {seed}");
        let sent =
            ledgers.iter().flat_map(|ledger| ledger.races.values()).flat_map(|race| &race.sent);
        sent.filter_map(|sent| sent.wait).max()
    };
    (0..8).filter_map(|seed| in_virtual_time(run(seed))).max().expect("some pours")
}

fn crash(cluster: &Cluster) {
    cluster.host(0).expect("a running node").node.cluster.tasks.stopped.cancel();
}

#[test]
fn players_are_pouring_within_ten_seconds_of_a_kill() {
    let wait = longest_wait(3, async |cluster| crash(cluster));
    assert!((2..10).contains(&wait.as_secs()), "{wait:?}");
}

#[test]
fn players_are_pouring_within_ten_seconds_of_a_lone_nodes_restart() {
    let wait = longest_wait(1, async |cluster| {
        crash(cluster);
        cluster.boot(0).await;
    });
    assert!(wait.as_secs() < 10, "{wait:?}");
}

#[test]
fn a_deploy_does_not_wait_for_a_lease() {
    let wait = longest_wait(3, async |cluster| {
        cluster.host(0).expect("a running node").node.shut_down().await;
        cluster.boot(0).await;
    });
    assert!(wait < Duration::from_millis(1_500), "{wait:?}");
}

#[test]
fn a_room_that_answers_just_as_the_session_gives_up_does_not_strand_its_player() {
    in_virtual_time(async {
        let cluster = Cluster::new(Arc::new(Weather::new(0, false)), 1, true);
        let appended = AtomicBool::new(false);
        // The first snapshot waits for the first append, which takes just as long as a session waits.
        let fate = move |_: &Machine, call: &str| {
            let slow = call == "log_append" && !appended.swap(true, Ordering::Relaxed);
            Fate::Answered(Duration::ZERO, Duration::from_secs(if slow { 3 } else { 0 }))
        };
        cluster.try_boot(0, fate).await.expect("a calm start");
        let closing = CancellationToken::new();
        let cast = Cast::enter(&cluster, vec![Role::Daily], &closing);
        sleep(Duration::from_secs(10)).await;
        closing.cancel();
        let ledger = cast.finish(&cluster).await.expect("nothing hangs").remove(0);
        assert!(!ledger.races.is_empty() && ledger.violations.is_empty(), "{ledger:?}");
    });
}
