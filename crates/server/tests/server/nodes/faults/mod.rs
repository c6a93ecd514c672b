//! What `scripts/faults` runs: a crowd and three events play on three nodes behind HAProxy while
//! things break.

mod events;

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use futures::future::join_all;
use tokio::time::{Instant, sleep};

use self::events::{Event, programmes};
use super::balancer::Balancer;
use super::crowd::{Crowd, audit};
use decant_testing::ledger::{Ledger, Sent};
use decant_testing::player::{Invitation, Role};
use decant_testing::{Process, RedisServer, Signal, eventually, get};

const CONFIG: &str = "[race]\ncountdown = \"1s\"\ngrace = \"15s\"";
/// A command that is sent this long before a fault may still be caught by it.
const IN_FLIGHT: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    None,
    Kill,
    Pause,
    RollingRestart,
    RedisRestart,
}

struct Site {
    balancer: Balancer,
    nodes: Vec<Process>,
    redis: RedisServer,
}

impl Site {
    async fn start() -> Self {
        // With `everysec`, Redis may answer before it has written.
        let redis = RedisServer::start_with("appendfsync always").await;
        let flags = ["--redis", &redis.url()];
        let nodes = join_all((0..3).map(|_| Process::start(&flags, CONFIG))).await;
        Self { balancer: Balancer::start(nodes.iter().map(|node| node.address)), nodes, redis }
    }

    /// A node stays dead or paused until the others have served every player.
    async fn suffer(&mut self, fault: Fault, victim: usize, crowd: &Crowd) {
        let node = &mut self.nodes[victim];
        match fault {
            Fault::None => sleep(Duration::from_secs(2)).await,
            Fault::Kill => {
                node.kill();
                crowd.served().await;
                node.restart().await;
            }
            Fault::Pause => {
                node.signal(Signal::STOP);
                sleep(IN_FLIGHT).await;
                crowd.served().await;
                node.signal(Signal::CONT);
            }
            Fault::RollingRestart => {
                for node in &mut self.nodes {
                    node.signal(Signal::TERM);
                    assert_eq!(node.exit().await.code(), Some(0));
                    node.restart().await;
                    // For the balancer to see that it is back.
                    sleep(Duration::from_secs(1)).await;
                }
            }
            Fault::RedisRestart => {
                self.redis.kill();
                sleep(Duration::from_secs(2)).await;
                self.redis.restart().await;
            }
        }
        crowd.served().await;
    }

    /// The numbers in Redis's `INFO`.
    async fn counters(&self) -> BTreeMap<String, f64> {
        let info: String = self.redis.command(&["INFO", "everything"]).await;
        let number = |line: &str| {
            let (name, value) = line.split_once(':')?;
            let value = value.trim_start_matches("calls=").split(',').next()?;
            Some((name.to_owned(), value.parse().ok()?))
        };
        info.lines().filter_map(number).collect()
    }
}

/// Ten players who between them do all that a player can.
fn party() -> [Role; 10] {
    use Role::{Daily, Guest, Host, Queue, Spectator};
    let room = Invitation::default();
    let (host, guest, spectator) = (Host(room.clone()), Guest(room.clone()), Spectator(room));
    [Queue(2), Queue(2), Queue(4), Queue(4), Queue(4), Queue(4), host, guest, spectator, Daily]
}

fn sent_within<'a>(ledger: &'a Ledger, span: &'a Range<Instant>) -> impl Iterator<Item = &'a Sent> {
    ledger.races.values().flat_map(|race| &race.sent).filter(|sent| span.contains(&sent.at))
}

async fn run(parties: usize, entrants: u64, rounds: usize, pace: Duration, rest: Duration) {
    let mut site = Site::start().await;
    let crowd =
        Crowd::gather(site.balancer.address, (0..parties).flat_map(|_| party()).collect(), pace);
    // One on each node, so that a fault finds an event's owner whichever node it takes.
    let start = |(node, stages)| Event::start(node, site.balancer.address, stages, entrants, pace);
    let (events, ()) =
        tokio::join!(join_all(site.nodes.iter().zip(programmes()).map(start)), crowd.served());
    let mut spans: BTreeMap<Fault, Vec<Range<Instant>>> = BTreeMap::new();
    for round in 0..rounds {
        for fault in
            [Fault::None, Fault::Kill, Fault::Pause, Fault::RollingRestart, Fault::RedisRestart]
        {
            sleep(rest).await;
            let began = Instant::now();
            // A node that has just been restarted has no players to lose.
            site.suffer(fault, (round + fault as usize) % 3, &crowd).await;
            println!("round {}: {fault:?} took {:.1?}", round + 1, began.elapsed());
            spans.entry(fault).or_default().push(began - IN_FLIGHT..Instant::now());
        }
    }
    let (players, events) =
        tokio::join!(crowd.disperse(), join_all(events.into_iter().map(Event::audit)));
    let ledgers = audit(players, site.nodes[0].address).await;

    let races = || ledgers.iter().flat_map(|ledger| ledger.races.values());
    let acked: usize = races().map(|race| race.acked).sum();
    assert!(acked > 10 * ledgers.len(), "only {acked} commands were acknowledged");
    println!(
        "\n{} players, {} seats, {acked} acknowledged commands, all in their replays",
        ledgers.len(),
        races().count()
    );
    println!("\nEvents whose standings are what their replays give:\n{}", events.join("\n"));
    println!(
        "\nEach racer's longest wait for an ack:\n{:16}{:>10}{:>10}{:>10}",
        "fault", "median", "p95", "longest"
    );
    for (fault, spans) in spans {
        let longest = |span| {
            ledgers.iter().filter_map(move |l| sent_within(l, span).filter_map(|s| s.wait).max())
        };
        let mut waits: Vec<_> = spans.iter().flat_map(longest).collect();
        waits.sort_unstable();
        let at = |percent: usize| {
            waits
                .get(waits.len().saturating_sub(1) * percent / 100)
                .map_or(f64::NAN, Duration::as_secs_f64)
        };
        println!("{:16}{:9.2}s{:9.2}s{:9.2}s", format!("{fault:?}"), at(50), at(95), at(100));
    }
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/faults"]
async fn full() {
    run(20, 21, 3, Duration::from_millis(700), Duration::from_secs(3)).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/faults --short"]
async fn short() {
    run(3, 5, 1, Duration::from_millis(250), Duration::from_millis(750)).await;
}

/// What play costs Redis when nothing goes wrong.
#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/faults --cost"]
async fn cost() {
    const PLAYERS: usize = 200;
    let site = Site::start().await;
    site.redis.command::<()>(&["CONFIG", "SET", "appendfsync", "everysec"]).await;
    let ready = async || (get(site.balancer.address, "/readyz").await.status == 200).then_some(());
    eventually("the balancer serves", ready).await;
    let (before, began) = (site.counters().await, Instant::now());
    let crowd =
        Crowd::gather(site.balancer.address, vec![Role::Queue(4); PLAYERS], Duration::from_secs(1));
    sleep(Duration::from_secs(45)).await;
    let players = crowd.disperse().await;
    let (after, span) = (site.counters().await, began..Instant::now());
    let ledgers = audit(players, site.nodes[0].address).await;

    let pours =
        ledgers.iter().map(|ledger| sent_within(ledger, &span).count()).sum::<usize>() as f64;
    let seats = ledgers.iter().map(|ledger| ledger.races.len()).sum::<usize>() as f64;
    println!(
        "{PLAYERS} players, {seats} seats in races of 4, {pours} pours, {:.0?}",
        span.end - began
    );
    println!("{:28}{:>12}{:>12}{:>12}", "", "in all", "a pour", "a seat");
    let totals = [
        "total_commands_processed",
        "total_net_input_bytes",
        "total_net_output_bytes",
        "used_memory",
        "used_cpu_user",
        "used_cpu_sys",
    ];
    for (name, value) in &after {
        let used = value - before.get(name).unwrap_or(&0.0);
        if totals.contains(&name.as_str()) || name.starts_with("cmdstat_") && used >= pours / 100.0
        {
            println!("{name:28}{used:12.2}{:12.5}{:12.3}", used / pours, used / seats);
        }
    }
}
