//! What play costs Redis and the links between nodes, when nothing goes wrong.

use std::collections::BTreeMap;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::sent_within;
use super::site::{LINK_BYTES, Redis, Site};
use crate::nodes::crowd::{Crowd, audit};
use decant_testing::player::Role;

const COMMANDS: &str = "total_commands_processed";
const TOTALS: [&str; 7] = [
    COMMANDS,
    "total_net_input_bytes",
    "total_net_output_bytes",
    "used_memory",
    "used_cpu_user",
    "used_cpu_sys",
    LINK_BYTES,
];

struct Cost {
    used: BTreeMap<String, f64>,
    pours: f64,
    seats: f64,
}

impl Cost {
    fn against(&self, few: &Self, name: &str) -> f64 {
        let growth = (self.used[name] / self.pours) / (few.used[name] / few.pours);
        println!("{name} for each pour, 16 nodes against 4: {growth:.2}");
        growth
    }
}

/// Has players queue for races of four and pour once a second, and prints what that took.
async fn measure(nodes: usize, redis: Redis, players: usize) -> Cost {
    let site = Site::start(nodes, redis, "everysec").await;
    let (before, began) = (site.counters().await, Instant::now());
    let crowd =
        Crowd::gather(site.balancer.address, vec![Role::Queue(4); players], Duration::from_secs(1));
    sleep(Duration::from_secs(45)).await;
    let dispersed = crowd.disperse().await;
    let (mut used, span) = (site.counters().await, began..Instant::now());
    used.iter_mut().for_each(|(name, value)| *value -= before.get(name).unwrap_or(&0.0));
    let ledgers = audit(dispersed, site.nodes[0].address).await;

    let pours =
        ledgers.iter().map(|ledger| sent_within(ledger, &span).count()).sum::<usize>() as f64;
    let seats = ledgers.iter().map(|ledger| ledger.races.len()).sum::<usize>() as f64;
    println!(
        "\n{nodes} nodes, {players} players, {seats} seats in races of 4, {pours} pours, {:.0?}",
        span.end - began
    );
    println!("{:30}{:>12}{:>12}{:>12}", "", "in all", "a pour", "a seat");
    for (name, used) in &used {
        if TOTALS.contains(&name.as_str()) || name.starts_with("cmdstat_") && *used >= pours / 100.0
        {
            println!("{name:30}{used:12.2}{:12.5}{:12.3}", used / pours, used / seats);
        }
    }
    Cost { used, pours, seats }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/faults --cost"]
async fn of_a_seat() {
    let Cost { used, seats, .. } = measure(3, Redis::Single, 200).await;
    assert!(used[COMMANDS] / seats <= 54.5, "a seat takes too many commands");
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/faults --growth"]
async fn from_4_nodes_to_16() {
    const PLAYERS: usize = 800;
    let few = measure(4, Redis::Cluster, PLAYERS).await;
    let many = measure(16, Redis::Cluster, PLAYERS).await;
    let growth = [COMMANDS, LINK_BYTES].map(|name| many.against(&few, name));
    assert!(growth.iter().all(|growth| *growth <= 1.5), "a pour costs over half as much again");
}

/// With so few players no node matches its own, so the links carry the most that they can.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/faults --links"]
async fn of_links_when_every_match_spans_the_cluster() {
    const PLAYERS: usize = 120;
    let few = measure(4, Redis::Cluster, PLAYERS).await;
    let many = measure(16, Redis::Cluster, PLAYERS).await;
    assert!(many.against(&few, LINK_BYTES) <= 1.5, "a pour costs over half as much again");
}
