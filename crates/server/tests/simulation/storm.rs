//! The large faults: crashes, restarts, deploys, pauses and outages, which may overlap.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use crate::cluster::{Cluster, Host};
use crate::weather::lock;

/// Time for two or three races each.
const LENGTH: Duration = Duration::from_secs(20);

/// Returns once the last fault has passed and every node is up.
pub(crate) async fn blow(cluster: &Arc<Cluster>) {
    let (weather, ends) = (&cluster.weather, Instant::now() + LENGTH);
    let mut faults = JoinSet::new();
    weather.set_stormy(true);
    while Instant::now() < ends {
        sleep(weather.millis(200..6_000)).await;
        let slot = weather.dice().usize(..cluster.size());
        if let Some(host) = cluster.host(slot) {
            faults.spawn(strike(cluster.clone(), slot, host));
        }
    }
    weather.set_stormy(false);
    faults.join_all().await;
}

async fn strike(cluster: Arc<Cluster>, slot: usize, Host { node, machine }: Host) {
    let weather = &cluster.weather;
    // From well within a lease to well past it.
    let length = weather.millis(300..12_000);
    let until = Instant::now() + length;
    let note = |what: &str| weather.note(&format!("node {slot}"), &format!("{what} ({length:?})"));
    let fault = weather.dice().u8(..10);
    // A node may crash while it is stopping, and only one takes its place.
    let restarts = fault < 4 && !machine.doomed.swap(true, Ordering::Relaxed);
    match fault {
        0..2 => {
            note("crashes");
            node.cluster.tasks.stopped.cancel();
        }
        2..4 => {
            note("is stopped");
            let stopping = node.clone();
            node.spawn(async move { stopping.shut_down().await });
            node.cluster.tasks.stopped.cancelled().await;
        }
        4..7 => {
            note("is paused");
            let mut frozen_until = lock(&machine.frozen_until);
            *frozen_until = until.max(*frozen_until);
        }
        7..9 => {
            note("is cut off from the store");
            *lock(&machine.cut_off_until) = until;
        }
        _ => {
            note("loses the store, as all do");
            cluster.hosts().iter().for_each(|host| *lock(&host.machine.cut_off_until) = until);
        }
    }
    sleep_until(if restarts { until - length / 2 } else { until }).await;
    if restarts {
        cluster.boot(slot).await;
    }
}
