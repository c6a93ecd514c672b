//! The feed: its order, its cursors, its names and its command.

use std::collections::BTreeSet;
use std::process::Stdio;

use decant_config::Span;
use decant_testing::{Admin, RedisServer, eventually};
use futures::future::join_all;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};

use super::super::accounts::{signed_in, with_secret};
use super::super::events::builder;
use super::super::{DAY, Operator, Player, column, like, program};
use super::race;

#[tokio::test]
async fn a_reader_who_follows_cursors_gets_each_race_of_every_node_once() {
    let redis = RedisServer::start().await;
    let first = builder().redis(&redis).start().await;
    let second = builder().redis(&redis).clock(first.clock.clone()).start().await;
    let play = async |number: usize| {
        let (mut player, mut races) =
            (Player::new([&first, &second][number % 2], "Ada").await, vec![]);
        for _ in 0..5 {
            player.start_level(1).await;
            races.push(player.finish(0).await["race"].to_string());
        }
        races
    };
    let follow = async {
        let (operator, mut seen, mut after) = (Operator::of(&first), Vec::new(), String::new());
        while seen.len() < 40 {
            let path = format!("results?limit=3{after}");
            let news = async || {
                operator.get(&path).await["items"]
                    .as_array()
                    .filter(|items| !items.is_empty())
                    .cloned()
            };
            for item in eventually("more results", news).await {
                after = format!("&after={}", item["cursor"].as_str().unwrap());
                seen.push(item["race"].to_string());
            }
        }
        seen
    };
    let (played, seen) = tokio::join!(join_all((0..8).map(play)), follow);
    assert_eq!(BTreeSet::from_iter(&seen), BTreeSet::from_iter(played.iter().flatten()));
    let again = column(&Operator::of(&second).all("results").await, "race");
    assert_eq!(Vec::from_iter(again.as_array().unwrap().iter().map(Value::to_string)), seen);
}

#[tokio::test]
async fn only_the_operator_sees_a_sub_and_only_until_its_player_is_deleted() {
    let server = builder().config(with_secret).start().await;
    let mut ada = signed_in(&server, json!({"sub": "=secret-sub", "name": "Ada"})).await;
    let mut bob = Player::new(&server, "+Bob").await;
    let id = race(&server, [&mut ada, &mut bob]).await;
    let (operator, admin) = (Operator::of(&server), Admin::of(&server));
    let item = operator.get("results").await["items"][0].clone();
    let standings =
        json!([{"name": "Ada", "sub": "=secret-sub", "place": 1}, {"name": "+Bob", "place": 2}]);
    like(
        &item,
        json!({"race": id, "kind": "private", "code": ada.code(), "event": null, "group": null, "standings": standings}),
    );
    assert_eq!(item["standings"][1].get("sub"), None);
    let replay = bob.api.get(&format!("replays/{}", id.as_str().unwrap())).await;
    assert!(!json!([bob.history(), replay]).to_string().contains("secret-sub"));

    assert_eq!(admin.json(&["results"]).await, item);
    let csv = admin.text(&["results", "--csv"]).await;
    assert!(
        csv.starts_with("\u{feff}cursor,")
            && csv.contains(",'=secret-sub,Ada,true,")
            && csv.contains(",,'+Bob,"),
        "{csv}"
    );
    assert_eq!(admin.text(&["results", "--after", item["cursor"].as_str().unwrap()]).await, "");

    ada.api.call("DELETE", "me", Value::Null).await;
    let left = operator.get("results").await["items"][0]["standings"][0].clone();
    assert_eq!((&left["name"], left.get("sub")), (&json!("Former player"), None));
}

#[tokio::test]
async fn a_cursor_is_refused_if_going_on_from_it_would_skip_a_race() {
    let server = builder().config(|config| config.retention.results = Span::days(1)).start().await;
    let (operator, mut ada) = (Operator::of(&server), Player::new(&server, "Ada").await);
    for _ in 0..3 {
        ada.solve_level(1).await;
    }
    let cursors = column(&operator.all("results").await, "cursor");
    let after = |index: usize| format!("results?after={}", cursors[index].as_str().unwrap());
    server.skip(2 * DAY);
    let fresh = ada.solve_level(1).await["race"].clone();
    let trimmed = async || {
        server.skip(DAY / 1_000);
        // In one page, since a cursor expires if the janitor trims between two.
        (column(&operator.get("results").await["items"], "race") == json!([fresh])).then_some(())
    };
    eventually("old results have gone", trimmed).await;
    assert!(operator.refusal(&after(1), Value::Null).await.starts_with("410 cursor_expired"));
    like(&operator.get(&after(2)).await, json!({"items": [{"race": fresh}], "next": null}));
    for (query, status) in [
        ("after=4-other", "410"),
        ("after=99-other", "410"),
        ("after=x", "400"),
        ("offset=1", "400"),
    ] {
        assert!(
            operator.refusal(&format!("results?{query}"), Value::Null).await.starts_with(status),
            "{query}"
        );
    }
    Admin::of(&server)
        .fails(
            &["results", "--follow", "--after", cursors[0].as_str().unwrap()],
            "retention.results",
        )
        .await;
}

#[tokio::test]
async fn the_command_follows_through_a_crash() {
    let mut server = program(&[]).await;
    let mut ada = Player::at(server.address, "Ada").await;
    let before = ada.solve_level(1).await["race"].clone();
    let mut command = tokio::process::Command::new(decant_testing::program());
    command.args(["admin", "results", "--follow", "--json"]).current_dir(server.folder());
    let mut child =
        command.stdout(Stdio::piped()).stderr(Stdio::null()).kill_on_drop(true).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next =
        async || serde_json::from_str::<Value>(&lines.next_line().await.unwrap().unwrap()).unwrap();
    assert_eq!(next().await["race"], before);
    server.kill();
    server.restart().await;
    let after = Player::at(server.address, "Bob").await.solve_level(1).await["race"].clone();
    assert_eq!(next().await["race"], after);
}
