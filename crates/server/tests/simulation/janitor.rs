//! What the janitor's rounds ask of the store.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use decant_config::Config;
use decant_game::Time;
use decant_game::challenge::ChallengeKey;
use decant_game::entropy::Entropy;
use decant_progress::boards::Index;
use decant_progress::clock::Clock;
use decant_progress::feed::{self, Item, Topic};
use decant_progress::secret::Secret;
use decant_progress::solvers::Solvers;
use decant_progress::{Progress, janitor};
use decant_protocol::{ChallengeKind, GameKind};
use decant_store::{Entry, Put, SqliteStore};
use tokio::time::timeout;

use crate::run::in_virtual_time;
use crate::store::{Fate, FaultyStore};

/// With the name of each call that is made to its store.
async fn on_sunday_at_eleven_at_night() -> (Progress, Arc<Mutex<Vec<&'static str>>>) {
    let (calls, config) = (Arc::new(Mutex::new(Vec::new())), Config::default());
    let noted = calls.clone();
    let fate = Box::new(move |call| {
        noted.lock().expect("no panic").push(call);
        Fate::Answered(Duration::ZERO, Duration::ZERO)
    });
    let store = FaultyStore { store: Arc::new(SqliteStore::in_memory()), fate, fencing: true };
    let (records, mut entropy) = (config.records(Arc::new(store)), Entropy::new([1; 32]));
    let secret = Secret::load(&records, &mut entropy).await.expect("a secret");
    let sunday = "2026-12-27T23:00:00Z".parse::<jiff::Timestamp>().expect("a time");
    let clock = Clock::starting_at(sunday.into());
    let cx =
        Progress::new(records, config.for_progress(), clock, Solvers::inline(), secret, entropy);
    (cx, calls)
}

#[test]
fn every_journal_is_listed_once_when_a_week_closes_though_an_entrant_stays_unpaid() {
    in_virtual_time(async {
        let (cx, calls) = on_sunday_at_eleven_at_night().await;
        let period = cx.calendar().current(ChallengeKind::Weekly, cx.clock.now());
        let week = ChallengeKey { game: GameKind::Tubes, period };
        let (store, entrants) = (&cx.records.store, Index::Entrants(week).to_string());
        let entrant =
            |id: &str| Entry { member: id.into(), key: vec![], weight: 0, payload: vec![] };
        store.index_replace(&entrants, &["damaged", "gone"].map(entrant)).await.unwrap();
        let _ = store.put("profile", "damaged", Put::new(None, b"1:{")).await.unwrap();

        let mut rounds = std::pin::pin!(janitor::tend_forever(&cx, "node"));
        // The rounds of an hour, the listings in them, and the entrants who are then unpaid.
        for expected in [(60, 0, 2), (60, 1, 1), (60, 0, 1)] {
            let _ = timeout(Duration::from_millis(3_599_990), &mut rounds).await;
            let made = std::mem::take(&mut *calls.lock().unwrap());
            let count = |name| made.iter().filter(|call| **call == name).count();
            let unpaid = store.index_totals(&entrants).await.unwrap().len;
            assert_eq!((count("index_names"), count("log_heads"), unpaid), expected);
        }
    });
}

#[test]
fn old_results_go_hundreds_to_a_call() {
    in_virtual_time(async {
        let (cx, calls) = on_sunday_at_eleven_at_night().await;
        for number in 1..=2_005 {
            let at = if number <= 2_000 { Time(0) } else { cx.clock.now() };
            let topic = Topic::Event(number.to_string().as_str().into(), None);
            feed::add(&cx, &Item { at, topic }).await.unwrap();
        }
        calls.lock().unwrap().clear();
        let _ = timeout(Duration::from_secs(30), janitor::tend_forever(&cx, "node")).await;
        let made = calls.lock().unwrap().len();
        assert!(made < 100, "a round made {made} calls");
        assert_eq!(feed::from(&cx, 0, 1).await.unwrap()[0].number, 2_001);
    });
}
