//! A node dies, is paused or is stopped, and another takes its rooms.

use std::time::Duration;

use decant_store::testing::{Fault, Proxy};
use decant_store::{Logs, RedisStore};
use futures::StreamExt;
use serde_json::json;
use tokio::time::sleep;

use super::{CONFIG, advance, finish, nodes, race, resume};
use decant_testing::{
    Client, Process, RedisServer, Signal, eventually, get, lobby, request, solution,
};

async fn leases(redis: &RedisServer) -> usize {
    redis.command(&["HLEN", "decant:leases"]).await
}

#[tokio::test]
async fn a_dead_nodes_rooms_are_adopted_or_expire_and_none_lingers() {
    let redis = RedisServer::start().await;
    let [mut owner] = nodes(redis.url()).await;
    let impatient = format!("{CONFIG}idle_timeout = \"2s\"");
    let heir = Process::start(&["--redis", &redis.url()], &impatient).await;
    let _abandoned = lobby::<2>(owner.address, json!({"players": 3})).await;
    let [mut ada, mut bob] = race(owner.address, heir.address).await;
    for player in [&mut ada, &mut bob] {
        advance(player, 2).await;
        player.acked().await;
    }

    owner.kill();
    assert_eq!(bob.closed().await, Some(1012));
    assert_eq!(resume(&ada, heir.address).await.room["last_seq"], 2);
    finish(&[ada, bob], heir.address).await;

    let store = RedisStore::connect(&redis.url()).await.unwrap();
    eventually("no room is left in Redis", async || {
        let journals: Vec<String> = redis.command(&["KEYS", "*:log:*"]).await;
        (journals.is_empty() && store.log_heads().await.ok()?.is_empty()).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_node_that_wakes_after_its_lease_acknowledges_nothing_and_makes_no_twin() {
    let redis = RedisServer::start().await;
    let [sleeper, heir] = nodes(redis.url()).await;
    let (mut ada, mut bob) = (sleeper.guest("Ada").await, sleeper.guest("Bob").await);
    let ticket = json!({"type": "queue", "players": 2, "difficulty": "easy"});
    ada.send(ticket.clone()).await;
    bob.ask(ticket, json!({"phase": "racing", "rated": true})).await;
    ada.expect(json!({"phase": "racing"})).await;

    sleeper.signal(Signal::STOP);
    let lapsed = async || (leases(&redis).await == 1).then_some(());
    eventually("its lease has ended", lapsed).await;
    // All that the sleeper will read on waking says that Ada won.
    ada.solve().await;
    bob.send(json!({"type": "leave"})).await;
    let mut winner = resume(&bob, heir.address).await;
    winner.solve().await;
    winner.acked().await;
    resume(&ada, heir.address).await.ask(json!({"type": "leave"}), json!({"type": "left"})).await;
    let results = winner.results().await;
    assert_eq!(results["standings"][0]["id"], bob.id);

    sleeper.signal(Signal::CONT);
    ada.closed().await;
    assert_eq!(
        (ada.all(json!({"type": "ack"})), ada.all(json!({"type": "results"}))),
        (vec![], vec![])
    );
    assert_eq!(resume(&bob, sleeper.address).await.results().await, results);
    for (player, wins) in [(&ada, 0), (&bob, 1)] {
        let own =
            request(sleeper.address, "GET", "/api/v1/me", Some(&player.token), None).await.json();
        assert_eq!(
            (&own["rating"]["races"], &own["statistics"]["wins"]),
            (&json!(1), &json!(wins))
        );
    }
}

#[tokio::test]
async fn a_stopping_node_turns_unready_stores_what_it_has_and_gives_up_its_lease() {
    let redis = RedisServer::start().await;
    let link = Proxy::start(redis.address()).await;
    let ([mut owner], [heir]) = tokio::join!(nodes(link.url()), nodes(redis.url()));
    let [mut ada, mut bob] = race(owner.address, heir.address).await;

    // The stall keeps the pour unstored, and so the node running.
    link.inject(Fault::Stall);
    advance(&mut ada, 1).await;
    bob.expect(json!({"type": "boards"})).await;
    owner.signal(Signal::TERM);
    let stopping =
        async || (get(owner.address, "/readyz").await.body == "stopping\n").then_some(());
    eventually("it is unready", stopping).await;
    link.heal();

    ada.acked().await;
    assert_eq!((ada.closed().await, bob.closed().await), (Some(1012), Some(1012)));
    assert_eq!(owner.exit().await.code(), Some(0));
    assert_eq!(leases(&redis).await, 1);
    assert_eq!(resume(&ada, heir.address).await.room["last_seq"], 1);
    finish(&[ada, bob], heir.address).await;
}

#[tokio::test]
async fn sigterm_with_100_races_and_a_slow_redis_loses_nothing() {
    let redis = RedisServer::start().await;
    let link = Proxy::start(redis.address()).await;
    let ([mut owner], [heir]) = tokio::join!(nodes(link.url()), nodes(redis.url()));
    let races = futures::stream::iter(0..100).map(|_| race(owner.address, owner.address));
    let mut players: Vec<Client> =
        races.buffered(10).flat_map(futures::stream::iter).collect().await;

    let slow = async {
        loop {
            link.inject(Fault::Stall);
            sleep(Duration::from_millis(300)).await;
            link.heal();
            sleep(Duration::from_millis(10)).await;
        }
    };
    let stop = async {
        for player in &mut players {
            advance(player, 1).await;
        }
        for player in &mut players {
            player.acked().await;
        }
        for player in &mut players {
            advance(player, 2).await;
        }
        owner.signal(Signal::TERM);
        owner.exit().await
    };
    tokio::select! {
        () = slow => {}
        exit = stop => assert_eq!(exit.code(), Some(0)),
    }

    let heir = heir.address;
    let check = async |mut player: Client| {
        player.closed().await;
        let acks = player.all(json!({"type": "ack"}));
        let acked = acks.iter().filter_map(|ack| ack["seq"].as_u64()).max().unwrap();
        let back = resume(&player, heir).await;
        assert!(back.seq >= acked, "{acked} acknowledged, {} stored", back.seq);
        let sent = solution(&player.room["puzzle"]);
        assert_eq!(back.room["line"], json!(sent[..back.seq as usize]));
    };
    futures::stream::iter(players).for_each_concurrent(20, check).await;
}
