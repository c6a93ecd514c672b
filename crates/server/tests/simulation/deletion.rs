//! A deletion and a settlement at once, with their calls to the store interleaved by a seed.

use std::sync::Arc;
use std::time::Duration;

use decant_progress::groups;
use decant_protocol::PlayerId;
use decant_store::Store;
use decant_testing::player::{Player, Role};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::client;
use crate::cluster::{Cluster, Host, Machine};
use crate::run::in_virtual_time;
use crate::store::Fate;
use crate::weather::Weather;

/// Has a player solve the daily, deletes them as it is settled, and gives what is left of them. With
/// an odd seed they also have a group.
async fn left_behind(seed: u64) -> Vec<String> {
    let weather = Arc::new(Weather::new(seed, false));
    let (cluster, ended) = (Cluster::new(weather.clone(), 1, true), CancellationToken::new());
    let (dice, stirred) = (weather.clone(), ended.clone());
    let fate = move |_: &Machine, _| {
        // Now and then one call is overtaken by many of the other side's.
        let is_slow = stirred.is_cancelled() && dice.dice().u8(..6) == 0;
        Fate::Answered(dice.millis(0..if is_slow { 60 } else { 2 }), Duration::ZERO)
    };
    let Host { node, .. } = cluster.try_boot(0, fate).await.expect("a calm start");
    let player = Player::new(Role::Daily, 1, CancellationToken::new());
    let client = tokio::spawn(client::play(cluster.clone(), "Ada".into(), player));
    if seed % 2 == 1 {
        sleep(Duration::from_secs(1)).await;
        let owner = only_player(&*cluster.store).await;
        groups::create(&node.progress, &owner, "Class".into(), false, "Ada")
            .await
            .expect("a group");
    }
    while ids(&*cluster.store, "replay").await.is_empty() {
        sleep(Duration::from_millis(if node.metrics.pours.get() > 0 { 20 } else { 500 })).await;
    }
    ended.cancel();
    client.abort();
    let player = only_player(&*cluster.store).await;
    sleep(weather.millis(0..20)).await;
    node.delete_player(&player).await.expect("a store that only dawdles");
    sleep(Duration::from_secs(5)).await;
    traces(&*cluster.store, &player).await
}

async fn only_player(store: &dyn Store) -> PlayerId {
    ids(store, "account").await[0].as_str().into()
}

async fn ids(store: &dyn Store, kind: &str) -> Vec<String> {
    store.ids(kind, None, 100).await.expect("a sound store").items
}

async fn traces(store: &dyn Store, player: &PlayerId) -> Vec<String> {
    let mut found = Vec::new();
    for kind in store.kinds().await.expect("a sound store") {
        for (id, record) in store.list(&kind, None, 100).await.expect("a sound store").items {
            let text = format!("{id} {}", String::from_utf8_lossy(&record.value));
            found.extend(text.contains(player.as_str()).then(|| kind.clone()));
        }
    }
    for index in store.index_names().await.expect("a sound store") {
        let row = store.index_get(&index, player.as_str()).await.expect("a sound store");
        found.extend(row.map(|_| index));
    }
    found
}

#[test]
fn nothing_is_left_of_a_player_who_is_deleted_as_their_run_is_settled() {
    // The deletion overtakes the settlement twice: as it writes its rows, and as it takes them back.
    const RARE: u64 = 810;
    let left =
        crate::seeds(150).chain([RARE]).map(|seed| (seed, in_virtual_time(left_behind(seed))));
    assert_eq!(Vec::from_iter(left.filter(|(_, left)| !left.is_empty())), []);
}
