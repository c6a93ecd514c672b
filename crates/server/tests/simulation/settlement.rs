//! Settlement, cut short after each of its calls to the store in turn.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use decant_node::metrics::Metrics;
use decant_testing::player::Role;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::cluster::{Cluster, Machine};
use crate::run::{Cast, in_virtual_time};
use crate::store::Fate;
use crate::weather::Weather;

/// How the call that was applied, and never answered, is followed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Then {
    /// The node tries again.
    Retry,
    /// The node dies, and another starts.
    Crash,
}

/// Each player's games, rated races, rating, xp and coins, in order of rating.
type Earnings = Vec<(usize, u32, i32, u64, u64)>;

/// Plays one game. `None` if it took fewer than `cut` calls from its end to its room's.
async fn play(roles: Vec<Role>, cut: usize, then: Then) -> Option<Earnings> {
    let cluster = Cluster::new(Arc::new(Weather::new(1, false)), 1, true);
    let (settling, struck) = (CancellationToken::new(), CancellationToken::new());
    let (calls, began, strike) = (AtomicUsize::new(0), settling.clone(), struck.clone());
    let metrics = Arc::new(OnceLock::<Arc<Metrics>>::new());
    let seen = metrics.clone();
    let fate = move |_: &Machine, call: &str| {
        // Once play has begun, only settlement reads accounts.
        if call == "get_accounts" && seen.get().is_some_and(|metrics| metrics.pours.get() > 0) {
            began.cancel();
        }
        let counts = began.is_cancelled() && !call.starts_with("lease");
        if strike.is_cancelled() && then == Then::Crash {
            Fate::Refused
        } else if counts && calls.fetch_add(1, Ordering::Relaxed) + 1 == cut {
            strike.cancel();
            Fate::Unanswered(Duration::ZERO)
        } else {
            Fate::Answered(Duration::ZERO, Duration::ZERO)
        }
    };
    let host = cluster.try_boot(0, fate).await.expect("a calm start");
    metrics.get_or_init(|| host.node.metrics.clone());
    if then == Then::Crash {
        let (cluster, struck) = (cluster.clone(), struck.clone());
        tokio::spawn(async move {
            struck.cancelled().await;
            host.node.cluster.tasks.stopped.cancel();
            cluster.boot(0).await;
        });
    }
    let cast = Cast::enter(&cluster, roles, &settling);
    timeout(Duration::from_secs(600), settling.cancelled()).await.expect("a settlement");
    let ledgers = cast.finish(&cluster).await.unwrap_or_else(|hang| panic!("call {cut}: {hang}"));
    let interrupted = struck.is_cancelled();

    let mut earnings = Vec::new();
    for ledger in ledgers {
        assert_eq!(ledger.violations, [""; 0], "cut at call {cut}, then {then:?}");
        assert!(ledger.races.values().all(|race| race.results.is_some()), "call {cut}: no results");
        let own =
            cluster.records().profile(&ledger.player.expect("a welcome")).await.expect("a profile");
        earnings.push((own.recent.len(), own.rating.races, own.rating.shown(), own.xp, own.coins));
    }
    earnings.sort_unstable();
    (interrupted || cut == 0).then_some(earnings)
}

/// Gives what the game earns when nothing goes wrong.
fn earns_the_same_wherever_it_is_cut(roles: &[Role]) -> Earnings {
    let run = |cut, then| in_virtual_time(play(roles.to_vec(), cut, then));
    let whole = run(0, Then::Retry).expect("an uncut game");
    for then in [Then::Retry, Then::Crash] {
        let cuts = (1..).map_while(|cut| run(cut, then).map(|earned| (cut, earned)));
        let cuts = cuts.inspect(|(cut, earned)| assert_eq!(*earned, whole, "call {cut}, {then:?}"));
        assert!(cuts.count() >= 8, "settlement makes more calls than that");
    }
    whole
}

#[test]
fn a_daily_solve_is_paid_once_wherever_its_settlement_is_cut() {
    let [(games, _, _, xp, coins)] = earns_the_same_wherever_it_is_cut(&[Role::Daily])[..] else {
        panic!("there is one player");
    };
    assert!(games == 1 && xp > 0 && coins > 0);
}

#[test]
fn a_rated_race_moves_ratings_once_wherever_its_settlement_is_cut() {
    let earnings = earns_the_same_wherever_it_is_cut(&[Role::Queue(2), Role::Queue(2)]);
    let [(1, 1, loser, ..), (1, 1, winner, ..)] = earnings[..] else { panic!("{earnings:?}") };
    assert!(loser < winner);
}
