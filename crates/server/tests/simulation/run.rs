//! One seed: a cluster, its players, a storm, and the checks once it has passed.

use std::sync::Arc;
use std::time::Duration;

use decant_protocol::GameKind;
use futures::future::join_all;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::cluster::{Cluster, Machine};
use crate::store::Fate;
use crate::weather::Weather;
use crate::{audit, client, events, storm};
use decant_testing::ledger::Ledger;
use decant_testing::player::{Invitation, Player, Role};

/// For the players to finish once the faults have stopped: more than a race's limit.
const TO_FINISH: Duration = Duration::from_secs(90);
/// For the rooms to go once the players have. An attempt that nobody was told of runs to its limit.
const TO_CLEAR: Duration = Duration::from_secs(30 * 60);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Options {
    pub fencing: bool,
    /// Prints the trace.
    pub verbose: bool,
    /// The players are all entrants of one event.
    pub event: bool,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Report {
    pub violations: Vec<String>,
    pub fingerprint: u64,
    /// Races and attempts, counted once for each seat.
    pub seats: usize,
    pub acknowledged: usize,
}

pub(crate) fn in_virtual_time<T>(test: impl Future<Output = T>) -> T {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_time().start_paused(true).build().expect("a runtime").block_on(test)
}

pub(crate) fn run(seed: u64, options: Options) -> Report {
    in_virtual_time(async {
        let weather = Arc::new(Weather::new(seed, options.verbose));
        let ledgers = simulate(&weather, options).await.unwrap_or_else(|hang| {
            weather.violation(hang);
            Vec::new()
        });
        ledgers.iter().flat_map(|ledger| &ledger.violations).for_each(|v| weather.violation(v));
        let entries = || ledgers.iter().flat_map(|ledger| ledger.races.values());
        Report {
            violations: weather.violations(),
            fingerprint: weather.fingerprint(),
            seats: entries().count(),
            acknowledged: entries().map(|entry| entry.acked).sum(),
        }
    })
}

async fn simulate(weather: &Arc<Weather>, options: Options) -> Result<Vec<Ledger>, String> {
    let size = [1, 2, 2, 3, 3][weather.dice().usize(..5)];
    let cluster = Cluster::new(weather.clone(), size, options.fencing);
    for slot in 0..size {
        cluster.boot(slot).await;
    }
    if options.event {
        return events::hold(&cluster).await;
    }
    let closing = CancellationToken::new();
    let cast = Cast::playing(some_game(weather), &cluster, roles(weather), &closing);
    storm::blow(&cluster).await;
    closing.cancel();
    cast.finish(&cluster).await
}

/// The players of one run.
pub(crate) struct Cast(Vec<JoinHandle<Player>>);

impl Cast {
    pub(crate) fn enter(
        cluster: &Arc<Cluster>,
        roles: Vec<Role>,
        closing: &CancellationToken,
    ) -> Self {
        Self::playing(GameKind::Tubes, cluster, roles, closing)
    }

    fn playing(
        game: GameKind,
        cluster: &Arc<Cluster>,
        roles: Vec<Role>,
        closing: &CancellationToken,
    ) -> Self {
        let players = roles.into_iter().enumerate().map(|(number, role)| {
            let player =
                Player::new(role, cluster.weather.dice().u64(..), closing.clone()).playing(game);
            tokio::spawn(client::play(cluster.clone(), format!("Player {number}"), player))
        });
        Self(players.collect())
    }

    /// Waits for everything to settle, and gives the audited ledgers, or else what hangs.
    pub(crate) async fn finish(self, cluster: &Arc<Cluster>) -> Result<Vec<Ledger>, String> {
        let players =
            timeout(TO_FINISH, join_all(self.0)).await.map_err(|_| "a player is stuck")?;
        timeout(TO_CLEAR, cleared(cluster)).await.map_err(|_| "a room lingers")?;
        let mut ledgers: Vec<_> =
            players.into_iter().map(|player| player.expect("no player panics").ledger).collect();
        // Through a new node, which has nothing cached and meets no faults.
        let calm = |_: &Machine, _| Fate::Answered(Duration::ZERO, Duration::ZERO);
        let auditor = cluster.try_boot(0, calm).await.ok_or("a node can't start")?;
        audit::audit(&auditor.node, &mut ledgers).await;
        Ok(ledgers)
    }
}

pub(crate) fn some_game(weather: &Weather) -> GameKind {
    if weather.dice().u8(..4) == 0 { GameKind::Blocks } else { GameKind::Tubes }
}

fn roles(weather: &Weather) -> Vec<Role> {
    let room = Invitation::default();
    let friends = [Role::Host(room.clone()), Role::Guest(room.clone())];
    match weather.dice().u8(..4) {
        0 => vec![Role::Queue(2); 4],
        1 => vec![Role::Queue(3), Role::Queue(3), Role::Queue(3), Role::Daily],
        2 => [friends, [Role::Spectator(room), Role::Daily]].concat(),
        _ => [friends, [Role::Queue(2), Role::Queue(2)]].concat(),
    }
}

/// Waits until no node runs a room and the store holds none.
async fn cleared(cluster: &Cluster) {
    loop {
        let heads = cluster.store.log_heads().await.expect("the store itself never fails");
        let stored = heads.iter().any(|(log, _)| !log.starts_with("queue/"));
        if !stored && cluster.hosts().iter().all(|host| host.node.room_count() == 0) {
            return;
        }
        sleep(Duration::from_secs(1)).await;
    }
}
