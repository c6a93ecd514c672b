//! The operator's part in the library, and what bans and deletions do to it.

use decant_config::{SigningKey, Webhook};
use decant_game::api::Publishing;
use decant_testing::{Admin, TestServer, eventually};
use serde_json::{Value, json};

use super::super::api::replay_of;
use super::super::outside::Outside;
use super::super::{DAY, MINUTE, Operator, column, like};
use super::{players, puzzle, start, submission, titles};

#[tokio::test]
async fn a_puzzle_waits_for_approval_is_reported_and_is_hidden_by_command() {
    let receiver = Outside::start().await;
    let webhook = Webhook {
        url: receiver.url.parse().ok(),
        secret: vec![SigningKey(vec![1; 32])],
        types: vec!["puzzle.submitted", "puzzle.reported"],
        ..Webhook::default()
    };
    let server = TestServer::builder().config(|config| {
        (config.library.publishing, config.webhooks) = (Publishing::Approval, vec![webhook]);
    });
    let server = server.start().await;
    let (admin, operator) = (Admin::of(&server), Operator::of(&server));
    let [mut ada, mut bob] = players(&server, ["Ada", "Bob"]).await;
    let id = ada.publish("Rude", puzzle(0)).await;
    let path = format!("puzzles/{id}");
    like(
        &receiver.call(0).await.json(),
        json!({"type": "puzzle.submitted", "data": {"id": id, "title": "Rude"}}),
    );
    assert_eq!(ada.entry(&id).await["state"], "pending");
    ada.solve_puzzle(&id, 1).await;
    assert_eq!(bob.api.refusal_of(&path).await, "404 puzzle_not_found");
    assert!(admin.text(&["puzzles", "list", "--state", "pending"]).await.contains("Rude, by Ada"));
    operator.call("puzzles/approve", json!({"puzzle": id})).await;

    let run = bob.solve_puzzle(&id, 5).await;
    bob.report(&id, "It is\nrude").await;
    bob.report(&id, "Very").await;
    let report = json!({"reason": "It is rude", "player": {"name": "Bob"}});
    like(
        &receiver.call(1).await.json(),
        json!({"type": "puzzle.reported", "data": {"id": id, "report": report}}),
    );
    like(&operator.all(&format!("{path}/reports")).await, json!([report]));
    like(
        &operator.get("puzzles?state=reported").await,
        json!({"items": [{"id": id, "reports": 1}]}),
    );

    let link = format!("https://example.org/#/puzzle/{}", id.to_uppercase());
    let said = admin.text(&["puzzles", "hide", &link, "--reason", "Be kind"]).await;
    assert!(said.contains("is hidden, with 0 open reports"), "{said}");
    assert!(admin.text(&["puzzles", "reports", &id]).await.contains("closed"));
    assert_eq!(titles(&bob.api, "").await, json!([]));
    let room = json!({"type": "create_room", "settings": {"players": 2, "puzzle_id": id}});
    for request in [start(&id), room, json!({"type": "start_ghost", "replay": run["replay"]})] {
        bob.refused(request.clone(), "puzzle_not_found").await;
    }
    ada.refused(start(&id), "puzzle_not_found").await;
    admin.fails(&["puzzles", "hide", "nothing"], "no such puzzle").await;

    operator.call("puzzles/restore", json!({"puzzle": id})).await;
    like(&bob.entry(&id).await, json!({"solvers": 1, "you": {"reported": true}}));
    assert_eq!(ada.api.call("PATCH", &path, json!({"title": "Ruder"})).await["state"], "pending");
    assert_eq!(receiver.call(2).await.json()["data"]["title"], "Ruder");
    operator.call("puzzles/hide", json!({"puzzle": id})).await;
    ada.api.call("DELETE", &path, Value::Null).await;
    let again = submission("Polite", puzzle(0));
    assert_eq!(ada.api.refusal("POST", "puzzles", again).await, "409 duplicate_puzzle");
    let told =
        ["puzzle_hidden", "puzzle_approved", "puzzle_hidden", "puzzle_solved", "puzzle_approved"];
    assert_eq!(ada.news_types().await, json!(told));
}

#[tokio::test]
async fn the_best_liked_puzzle_is_featured_once_unless_the_operator_chooses() {
    let server = TestServer::start().await;
    let [ada] = players(&server, ["Ada"]).await;
    let (liked, chosen) =
        (ada.publish("Liked", puzzle(0)).await, ada.publish("Chosen", puzzle(1)).await);
    let featured = async || ada.api.get("library").await["featured"]["title"].clone();
    for mut fan in players(&server, ["A", "B", "C", "D", "E"]).await {
        assert_eq!(featured().await, Value::Null);
        fan.start_until(start(&liked), "racing").await;
        fan.vote(&liked, true).await;
    }
    let is_marked = async || {
        server.skip(MINUTE);
        (ada.entry(&liked).await["featured"] == "2026-W52").then_some(())
    };
    eventually("the janitor has picked it", is_marked).await;
    assert_eq!(featured().await, "Liked");
    assert_eq!(ada.news_types().await, json!(["puzzle_featured"]));
    assert_eq!(ada.profile().await["badges"], json!(["puzzle_creator", "featured_creator"]));

    let admin = Admin::of(&server);
    admin.text(&["puzzles", "feature", &chosen, "--week", "2027-w01"]).await;
    admin.fails(&["puzzles", "feature", &chosen, "--week", "2026-W01"], "from 2026-W52").await;
    for expected in [Value::Null, json!("Chosen")] {
        server.skip(7 * DAY);
        assert_eq!(featured().await, expected);
    }
    Operator::of(&server).call("puzzles/hide", json!({"puzzle": chosen})).await;
    assert_eq!(featured().await, Value::Null);
}

#[tokio::test]
async fn a_ban_takes_a_players_part_out_until_it_is_lifted_and_a_deletion_for_good() {
    let server = TestServer::start().await;
    let operator = Operator::of(&server);
    let [ada, mut eve] = players(&server, ["Ada", "Evelyn"]).await;
    let id = ada.publish("Plain", puzzle(0)).await;
    eve.publish("Wicked", puzzle(1)).await;
    let hidden = eve.publish("Worse", puzzle(2)).await;
    operator.call("puzzles/hide", json!({"puzzle": hidden})).await;
    let run = eve.solve_puzzle(&id, 5).await;
    eve.vote(&id, false).await;
    eve.report(&id, "A grudge").await;
    let exported = eve.api.get("me/export").await["puzzles"].clone();
    assert_eq!(exported.as_array().unwrap().len(), 3);
    assert!(column(&exported, "report").as_array().unwrap().contains(&json!("A grudge")));

    let require = async |count: u64| {
        let tally = json!({"plays": count, "solvers": count, "down": count, "reports": count});
        like(&operator.get(&format!("puzzles/{id}")).await, tally);
        assert_eq!(ada.api.get(&format!("puzzles/{id}/leaderboard")).await["total"], count);
        assert_eq!(titles(&ada.api, "search=evelyn").await, json!(vec!["Wicked"; count as usize]));
        assert_eq!(
            ada.api.get("creators").await["items"].as_array().unwrap().len() as u64,
            1 + count
        );
    };
    require(1).await;
    operator.call("ban", json!({"player": eve.id})).await;
    require(0).await;
    operator.call("unban", json!({"player": eve.id})).await;
    require(1).await;
    eve.api.call("DELETE", "me", Value::Null).await;
    require(0).await;

    assert_eq!(ada.api.refusal_of(&replay_of(&run)).await, "404 replay_not_found");
    assert_eq!(column(&operator.all("puzzles").await, "title"), json!(["Plain"]));
    let store = server.node().store();
    let mut left = Vec::new();
    for kind in ["puzzle", "puzzle_play"] {
        left.extend(
            store.list(kind, None, 99).await.unwrap().items.into_iter().map(|(_, own)| own.value),
        );
    }
    for index in store.index_names().await.unwrap() {
        left.extend(
            store
                .index_range(&index, 0, 99)
                .await
                .unwrap()
                .entries
                .into_iter()
                .map(|row| row.entry.payload),
        );
    }
    let left = String::from_utf8_lossy(&left.concat()).into_owned();
    assert!(
        left.contains("Plain")
            && ["Evelyn", "Wicked", "Worse", "grudge"].iter().all(|word| !left.contains(word))
    );
}
