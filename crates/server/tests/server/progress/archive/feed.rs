//! The feed's older items, which move to the archive in pages.

use std::fs;

use decant_config::{SigningKey, Span, Webhook};
use decant_progress::feed::moving::Batch;
use decant_progress::feed::{self, Item, Topic};
use decant_progress::replays;
use decant_testing::{Admin, RedisServer, TestServer};
use futures::future::try_join_all;
use serde_json::{Value, json};

use super::super::events::{self, Event, SECOND};
use super::super::outside::Outside;
use super::super::{DAY, MINUTE, Operator, Player, column};
use super::{Disk, all_moved, idle, until};

/// A real race's item, to make more from.
pub(in super::super) struct Races(Value);

impl Races {
    /// Its race is the feed's next item.
    pub(in super::super) async fn like_a_level(server: &TestServer, player: &mut Player) -> Self {
        player.solve_level(1).await;
        let latest = feed::latest(server.progress()).await.unwrap();
        Self(json!(feed::from(server.progress(), latest, 1).await.unwrap()[0].item))
    }

    /// One that has just finished.
    fn item(&self, server: &TestServer) -> Item {
        let mut item = self.0.clone();
        item["at"] = json!(server.clock.now());
        item["topic"]["race"]["race"] =
            json!(server.progress().random(|entropy| entropy.race_id()));
        serde_json::from_value(item).unwrap()
    }

    pub(in super::super) async fn add(&self, server: &TestServer, count: usize) -> Vec<Item> {
        let items: Vec<_> = (0..count).map(|_| self.item(server)).collect();
        add_all(server, &items).await;
        items
    }
}

async fn add_all(server: &TestServer, items: &[Item]) {
    for items in items.chunks(100) {
        try_join_all(items.iter().map(|item| feed::add(server.progress(), item))).await.unwrap();
    }
}

async fn held(server: &TestServer, index: &str) -> u64 {
    server.node().store().index_totals(index).await.unwrap().len
}

/// Waits until the store has only the page that isn't full.
pub(in super::super) async fn pages_moved(server: &TestServer) {
    until(server, "the full pages have moved", async || {
        held(server, "feed/late").await == 0 && held(server, "feed").await <= 16
    })
    .await;
}

/// Every result, as a reader of cursors gets them.
pub(in super::super) async fn results(server: &TestServer) -> Vec<Value> {
    let (mut items, mut after) = (Vec::new(), String::new());
    loop {
        let page = Operator::of(server).get(&format!("results?limit=250{after}")).await;
        items.extend(page["items"].as_array().unwrap().clone());
        let Some(next) = page["next"].as_str() else { return items };
        after = format!("&after={next}");
    }
}

fn after(result: &Value) -> String {
    format!("results?after={}", result["cursor"].as_str().unwrap())
}

async fn due(server: &TestServer) -> Batch {
    let cx = server.progress();
    Batch::due(cx, cx.archiving.as_ref().unwrap()).await.unwrap().unwrap()
}

#[tokio::test]
async fn results_leave_the_store_and_read_the_same_from_every_node() {
    let (redis, disk) = (RedisServer::start().await, Disk::new());
    let one = disk.builder().redis(&redis).start().await;
    let two = disk.builder().redis(&redis).clock(one.clock.clone()).start().await;
    let mut ada = Player::new(&one, "Ada").await;
    // More than one batch.
    Races::like_a_level(&one, &mut ada).await.add(&two, 1_100).await;
    let before = results(&one).await;
    assert_eq!(before.len(), 1_101);

    pages_moved(&one).await;
    assert_eq!(held(&one, "feed/notes").await, 0);
    assert_eq!(results(&two).await, before);
    let foreign = Operator::of(&one).refusal("results?after=20-other", Value::Null).await;
    assert!(foreign.starts_with("410"), "{foreign}");
    ada.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(results(&two).await[0]["standings"][0]["name"], "Former player");
}

#[tokio::test]
async fn a_race_that_is_added_again_after_it_has_moved_is_numbered_once_and_a_late_one_is_not_lost()
{
    let (redis, disk) = (RedisServer::start().await, Disk::new());
    let one = disk.builder().redis(&redis).start().await;
    let two = disk.builder().redis(&redis).clock(one.clock.clone()).start().await;
    let races = Races::like_a_level(&one, &mut Player::new(&one, "Ada").await).await;
    // Each node last looked at the index before anything had moved.
    let (late, mut items) = (races.item(&one), races.add(&two, 20).await);
    one.skip(SECOND);
    // So many that the search takes several steps.
    items.extend(races.add(&one, 600).await);
    pages_moved(&one).await;

    disk.unmount();
    for server in [&one, &two] {
        add_all(server, &items).await;
        feed::add(server.progress(), &late).await.unwrap();
    }
    assert_eq!(feed::latest(one.progress()).await, Ok(621));
    disk.mount();
    pages_moved(&one).await;
    let all = results(&one).await;
    assert_eq!((all.len(), &all[621]["race"]), (622, &json!(late.topic.id())));
}

#[tokio::test]
async fn a_game_that_was_left_for_days_is_numbered_at_once() {
    let disk = Disk::new();
    let server = disk.builder().start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let races = Races::like_a_level(&server, &mut bob).await;
    ada.start_level(1).await;
    let token = ada.token.clone();
    drop(ada);
    until(&server, "her game is parked", async || {
        server.skip(10 * MINUTE);
        super::stored(&server, "parked").await == 1
    })
    .await;
    races.add(&server, 20).await;
    pages_moved(&server).await;

    disk.unmount();
    let mut ada = Player::hello(&server, json!({"token": token})).await;
    ada.expect(json!({"type": "room", "phase": "racing"})).await;
    server.skip(MINUTE);
    ada.finish(0).await;
    assert_eq!(feed::latest(server.progress()).await, Ok(22));
}

#[tokio::test]
async fn moves_that_stop_half_way_or_come_late_lose_nothing() {
    let disk = Disk::new();
    let mut server = idle(&disk).await;
    let races = Races::like_a_level(&server, &mut Player::new(&server, "Ada").await).await;
    races.add(&server, 40).await;
    let (archive, store) = (
        server.progress().archiving.as_ref().unwrap().archive.clone(),
        server.node().store().clone(),
    );
    let entries = store.index_range("feed", 0, 100).await.unwrap().entries;
    server.skip(DAY);
    // On one thread, the server's own move can't get ahead of this one's reading.
    let stalled = due(&server).await;
    pages_moved(&server).await;
    races.add(&server, 40).await;
    let before = results(&server).await;
    let csv = Admin::of(&server).text(&["results", "--csv"]).await;
    server.skip(DAY);
    pages_moved(&server).await;

    stalled.copy(&archive).await.unwrap();
    stalled.release(&server.progress().records).await.unwrap();
    assert_eq!(results(&server).await, before);

    // As if a node had died before it took them from the index.
    let entries: Vec<_> = entries.into_iter().map(|ranked| ranked.entry).collect();
    store.index_replace("feed", &entries).await.unwrap();
    drop(store);
    server.restart().await;
    pages_moved(&server).await;
    assert_eq!((before.len(), results(&server).await), (81, before));
    assert_eq!(Admin::of(&server).text(&["results", "--csv"]).await, csv);
}

#[tokio::test]
async fn a_webhook_catches_up_from_the_archive_once_that_is_back() {
    let (disk, receiver) = (Disk::new(), Outside::start().await);
    let webhook = Webhook {
        url: receiver.url.parse().ok(),
        secret: vec![SigningKey(vec![1; 32])],
        ..Webhook::default()
    };
    let mut server = disk.builder().config(|config| config.webhooks = vec![webhook]).start().await;
    let webhooks = std::mem::take(&mut server.config.webhooks);
    server.restart().await;
    let races = Races::like_a_level(&server, &mut Player::new(&server, "Ada").await).await;
    races.add(&server, 40).await;
    pages_moved(&server).await;
    let all = results(&server).await;

    disk.unmount();
    server.config.webhooks = webhooks;
    server.restart().await;
    let operator = Operator::of(&server);
    assert!(operator.refusal("results", Value::Null).await.starts_with("503 try_again"));
    assert_eq!(operator.get(&after(&all[39])).await["items"], json!([all[40]]));
    disk.mount();
    receiver.call(40).await;
    let sent: Vec<_> = receiver.calls().iter().map(|call| call.json()["data"].take()).collect();
    assert!(all.iter().all(|result| sent.contains(result)));
    assert_eq!(column(&operator.get("webhooks").await["items"], "missed"), json!([0]));
}

#[tokio::test]
async fn heats_events_and_challenges_that_have_moved_are_known_without_the_archive() {
    let disk = Disk::new();
    let server = disk.builder().start().await;
    let event = Event::make(&Player::new(&server, "Teacher").await, events::series(1)).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    event.act("start").await;
    events::round(&server, [&mut ada, &mut bob]).await;
    let (cx, heat) = (server.progress(), event.finished().await["races"][0]["race"].take());
    let races = Races::like_a_level(&server, &mut ada).await;
    ada.solve_challenge("daily", 30).await;
    server.skip(DAY * 3 / 5);
    until(&server, "the daily has closed", async || feed::latest(cx).await == Ok(5)).await;
    let told = feed::from(cx, 1, 5).await.unwrap().into_iter().map(|found| found.item);
    let told: Vec<_> = told.filter(|item| !matches!(item.topic, Topic::Race(_))).collect();
    races.add(&server, 20).await;
    pages_moved(&server).await;
    all_moved(&server).await;
    assert_eq!((told.len(), held(&server, "feed/notes").await), (2, 3));

    disk.unmount();
    assert_eq!(replays::was_stored(cx, &heat.as_str().unwrap().into()).await, Ok(true));
    add_all(&server, &told).await;
    server.skip(DAY);
    until(&server, "the heat is forgotten", async || held(&server, "feed/notes").await == 2).await;
    assert_eq!(feed::latest(cx).await, Ok(25));
}

#[tokio::test]
async fn archived_results_expire_one_by_one_and_leave_nothing() {
    let disk = Disk::new();
    let server =
        disk.builder().config(|config| config.retention.results = Span::days(2)).start().await;
    let races = Races::like_a_level(&server, &mut Player::new(&server, "Ada").await).await;
    races.add(&server, 19).await;
    server.skip(DAY);
    races.add(&server, 30).await;
    pages_moved(&server).await;
    let (operator, all) = (Operator::of(&server), results(&server).await);
    assert_eq!(disk.holding("/results/").len(), 3);

    server.skip(DAY);
    until(&server, "the first page has gone", async || disk.holding("/results/").len() == 2).await;
    assert_eq!(results(&server).await, all[20..]);
    assert!(operator.refusal(&after(&all[18]), Value::Null).await.starts_with("410"));
    assert_eq!(operator.get(&after(&all[19])).await["items"][0], all[20]);

    // The store's expire while the archive is away, and no reader is led past them.
    disk.unmount();
    server.skip(2 * DAY);
    until(&server, "the latest is left", async || held(&server, "feed").await == 1).await;
    assert!(operator.refusal(&after(&all[30]), Value::Null).await.starts_with("410"));
    disk.mount();
    until(&server, "every page has gone", async || disk.holding("/results/").is_empty()).await;
    races.add(&server, 20).await;
    pages_moved(&server).await;
    assert!(results(&server).await.len() >= 20 && disk.holding("/results/").len() == 1);
}

#[tokio::test]
async fn a_lost_page_is_never_skipped_and_a_lost_archive_expires_its_cursors() {
    let (first, second) = (Disk::new(), Disk::new());
    let mut server = first.builder().start().await;
    let races = Races::like_a_level(&server, &mut Player::new(&server, "Ada").await).await;
    races.add(&server, 40).await;
    pages_moved(&server).await;
    let all = results(&server).await;
    fs::remove_file(first.path().join("results/0/1")).unwrap();
    assert!(Operator::of(&server).refusal("results", Value::Null).await.starts_with("500"));

    second.set(&mut server.config);
    server.restart().await;
    Admin::of(&server).json(&["forget-archive"]).await;
    assert!(Operator::of(&server).refusal(&after(&all[3]), Value::Null).await.starts_with("410"));
    races.add(&server, 20).await;
    pages_moved(&server).await;
    assert_eq!(results(&server).await[..10], all[31..]);
}
