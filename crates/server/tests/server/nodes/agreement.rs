//! Nodes that were started with different settings, or hold different secrets.

use decant_config::{Config, Span};
use decant_testing::{Client, RedisServer, TestServer, eventually, get};
use serde_json::{Value, json};

use super::unless_closed;

const BOARD: &str = "/api/v1/leaderboards/daily/current";

async fn node(redis: &RedisServer, change: impl FnOnce(&mut Config)) -> TestServer {
    TestServer::builder().redis(redis).config(change).start().await
}

fn password(text: &str) -> impl FnOnce(&mut Config) {
    move |config| config.access.password = Some(text.into())
}

/// `welcome`, or the code of the refusal.
async fn answer(node: &TestServer, mut hello: Value) -> String {
    (hello["type"], hello["protocol"]) = (json!("hello"), json!(1));
    let mut client = Client::connect(node.address).await;
    client.send(hello).await;
    let answers = [json!({"type": "welcome"}), json!({"type": "error"})];
    let answer = unless_closed(&mut client, &answers).await.unwrap_or_default();
    answer["code"].as_str().or(answer["type"].as_str()).unwrap_or("closed").into()
}

async fn until_it_welcomes(node: &TestServer, hello: Value) {
    let welcomes = async || (answer(node, hello.clone()).await == "welcome").then_some(());
    eventually("the node follows", welcomes).await;
}

/// Every node is ready, takes only this password, and shows a stranger nothing.
async fn all_take(nodes: &[TestServer], right: &str, wrong: &str) {
    for node in nodes {
        until_it_welcomes(node, json!({"password": right})).await;
        assert_eq!(answer(node, json!({"password": wrong})).await, "wrong_password");
        assert_eq!(answer(node, json!({})).await, "password_required");
        assert_eq!(get(node.address, BOARD).await.status, 401);
        assert_eq!(get(node.address, "/readyz").await.status, 200);
    }
}

#[tokio::test]
async fn nodes_with_no_password_or_another_let_no_stranger_into_a_private_game() {
    let redis = RedisServer::start().await;
    let mut nodes = vec![node(&redis, password("right")).await];
    for _ in 0..2 {
        nodes.push(node(&redis, |_| {}).await);
        assert_eq!(answer(&nodes[nodes.len() - 1], json!({})).await, "password_required");
    }
    nodes.push(node(&redis, password("other")).await);
    all_take(&nodes, "right", "other").await;
}

#[tokio::test]
async fn a_rolling_restart_changes_the_password_once_most_nodes_have_it() {
    let redis = RedisServer::start().await;
    let mut nodes = Vec::new();
    for _ in 0..3 {
        nodes.push(node(&redis, password("old")).await);
    }
    let roll = async |node: &mut TestServer| {
        password("new")(&mut node.config);
        node.restart().await;
    };
    roll(&mut nodes[0]).await;
    all_take(&nodes, "old", "new").await;
    let mut ada = Client::hello(nodes[0].address, json!({"password": "old"})).await;

    roll(&mut nodes[1]).await;
    assert_eq!(ada.closed().await, Some(1012));
    all_take(&nodes, "new", "old").await;
    assert_eq!(answer(&nodes[2], json!({"token": ada.token})).await, "password_required");
    roll(&mut nodes[2]).await;
    all_take(&nodes, "new", "old").await;
}

#[tokio::test]
async fn one_node_makes_a_game_private_and_it_opens_only_after_the_last_has_stayed_away() {
    let redis = RedisServer::start().await;
    let open = node(&redis, |_| {}).await;
    let mut stranger = open.guest("Eve").await;
    let mut private = node(&redis, password("right")).await;
    assert_eq!(stranger.closed().await, Some(1012));

    private.stop().await;
    eventually("it is alone", async || {
        open.node().cluster.members.others().is_empty().then_some(())
    })
    .await;
    assert_eq!(answer(&open, json!({})).await, "password_required");
    until_it_welcomes(&open, json!({})).await;
}

#[tokio::test]
async fn all_nodes_keep_one_calendar_and_one_set_of_rules_until_the_old_ones_have_gone() {
    let redis = RedisServer::start().await;
    let mut old =
        node(&redis, |config| config.access.refused_names = vec!["eve".parse().unwrap()]).await;
    let new = node(&redis, |config| {
        // It is noon in UTC, and already tomorrow there.
        config.challenges.time_zone = "Pacific/Kiritimati".to_owned().try_into().unwrap();
        config.challenges.weekly_tiers = [1, 2, 3];
        config.challenges.fastest_pour = Span::seconds(1);
        config.retention.boards = Span::days(1);
    })
    .await;
    let today = async || get(new.address, "/api/v1/challenges/daily/current").await.body;
    let rules = |config: &Config| format!("{:?} {:?}", config.challenges, config.retention.boards);
    assert!(today().await.contains("20261223"));
    assert_eq!(answer(&new, json!({"name": "Eve"})).await, "name_refused");
    assert_eq!(rules(&new.node().config), rules(&old.config));

    old.stop().await;
    eventually("its own are in force", async || today().await.contains("20261224").then_some(()))
        .await;
    assert_eq!(answer(&new, json!({"name": "Eve"})).await, "welcome");
    assert_eq!(rules(&new.node().config), rules(&new.config));
}

#[tokio::test]
async fn a_node_whose_secret_is_no_longer_the_stores_stands_down_once_another_can_serve() {
    let redis = RedisServer::start().await;
    let mut old = node(&redis, |_| {}).await;
    let mut ada = old.guest("Ada").await;
    let other: decant_progress::secret::Secret = serde_json::from_value(json!("another")).unwrap();
    old.progress().records.set("secret", &other).await.unwrap();
    assert_eq!(get(old.address, "/readyz").await.status, 200);

    let new = node(&redis, password("right")).await;
    assert_eq!(ada.closed().await, Some(1012));
    let refused = get(old.address, "/readyz").await;
    assert!(refused.status == 503 && refused.body.contains("secret"), "{refused:?}");
    assert_eq!(get(old.address, BOARD).await.status, 503);
    assert_eq!(get(new.address, "/readyz").await.status, 200);

    old.restart().await;
    all_take(&[old, new], "right", "wrong").await;
}
