//! What `scripts/faults` runs: a crowd and three events play on real nodes behind HAProxy while
//! things break.

mod cost;
mod events;
mod site;

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use futures::future::join_all;
use tokio::time::{Instant, sleep};

use self::events::{Event, programmes};
use self::site::{Redis, Site};
use super::crowd::{Crowd, audit};
use decant_testing::Signal;
use decant_testing::ledger::{Ledger, Sent};
use decant_testing::player::{Invitation, Role};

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

impl Site {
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
                let master = victim % self.masters.len();
                self.masters[master].kill();
                sleep(Duration::from_secs(2)).await;
                self.masters[master].restart().await;
            }
        }
        crowd.served().await;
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

struct Plan {
    nodes: usize,
    redis: Redis,
    parties: usize,
    /// Of each event.
    entrants: u64,
    rounds: usize,
    pace: Duration,
    /// Between two faults.
    rest: Duration,
}

const FULL: Plan = Plan {
    nodes: 3,
    redis: Redis::Single,
    parties: 20,
    entrants: 21,
    rounds: 3,
    pace: Duration::from_millis(700),
    rest: Duration::from_secs(3),
};

async fn run(Plan { nodes, redis, parties, entrants, rounds, pace, rest }: Plan) {
    // With `everysec`, Redis may answer before it has written.
    let mut site = Site::start(nodes, redis, "always").await;
    let crowd =
        Crowd::gather(site.balancer.address, (0..parties).flat_map(|_| party()).collect(), pace);
    // One on each of the nodes that are killed or paused, so that a fault finds an event's owner.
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
    run(FULL).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/faults --short"]
async fn short() {
    let (pace, rest) = (Duration::from_millis(250), Duration::from_millis(750));
    run(Plan { parties: 3, entrants: 5, rounds: 1, pace, rest, ..FULL }).await;
}

#[tokio::test(flavor = "multi_thread")]
#[ignore = "run by scripts/faults --wide"]
async fn wide() {
    run(Plan { nodes: 16, redis: Redis::Cluster, parties: 40, rounds: 2, ..FULL }).await;
}
