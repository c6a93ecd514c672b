//! Checking and publishing a puzzle.

use decant_config::{Rate, Span};
use decant_game::library::LibraryPuzzle;
use decant_progress::outbox::Entry;
use decant_testing::{RedisServer, TestServer, solution};
use futures::future::join_all;
use serde_json::{Value, json};

use super::super::{Api, Player, like};
use super::{blocks, players, puzzle, start, submission, titles};

#[tokio::test]
async fn an_entry_has_exact_par_and_neither_a_solution_nor_a_hidden_colour() {
    let server = TestServer::start().await;
    let [ada] = players(&server, ["Ada"]).await;
    let mut hidden = puzzle(1);
    hidden["rules"] = json!({"hidden": true});
    let long_way = json!([[0, 2], [2, 3], [1, 0], [1, 3]]);
    let body = json!({"title": "  In the   dark ", "puzzle": hidden, "moves": long_way});
    let entry = ada.api.call("POST", "puzzles", body).await;
    like(&entry, json!({"title": "In the dark", "game": "tubes", "par": 3, "plays": 0, "up": 0}));
    assert_eq!(entry["creator"], json!({"id": ada.id, "name": "Ada"}));
    let listed = Api::new(server.address).get("puzzles").await;
    assert_eq!(listed["items"][0]["puzzle"]["tubes"], json!([[null, 1], [null, 0], [], []]));
    assert!(!listed.to_string().contains("solution") && !listed.to_string().contains("moves"));
    like(&ada.profile().await, json!({"badges": ["puzzle_creator"], "coins": 0}));
    let exported = &ada.api.get("me/export").await["puzzles"][0];
    assert_eq!(exported["entry"]["puzzle"]["tubes"], hidden["tubes"]);

    // Nor does the replay of an attempt that was given up at once.
    let mut bob = Player::new(&server, "Bob").await;
    let room = bob.start_until(start(entry["id"].as_str().unwrap()), "racing").await;
    bob.leave().await;
    let replay = format!("replays/{}", room["race"].as_str().unwrap());
    assert_eq!(bob.api.refusal_of(&replay).await, "403 still_ranked");
}

#[tokio::test]
async fn under_a_match_rule_the_table_is_recoloured_with_the_board() {
    let server = TestServer::start().await;
    let [ada] = players(&server, ["Ada"]).await;
    let publish = async |[a, b]: [u8; 2], rule: &str| {
        let puzzle =
            json!({"capacity": 3, "tubes": [[a, a, b], [b, b], [a]], "rules": {"match": rule}});
        let body = json!({"title": "Ranks", "puzzle": puzzle, "moves": [[0, 1], [2, 0]]});
        ada.api.try_call("POST", "puzzles", body).await
    };
    let (_, entry) = publish([0, 1], "item.color <= top.color").await;
    assert_eq!(entry["puzzle"]["rules"]["match_table"][15], json!([15]));
    assert_eq!(publish([7, 3], "item.color >= top.color").await.1["puzzle"], entry["id"]);
    assert_eq!(publish([1, 0], "item.color <= top.color").await.0, 200);
}

#[tokio::test]
async fn the_outbox_lists_a_puzzle_whose_node_died_as_it_was_stored() {
    let server = TestServer::start().await;
    let [ada] = players(&server, ["Ada"]).await;
    let (cx, first) = (server.progress(), ada.publish("First", puzzle(0)).await);
    let stored = cx.records.get::<LibraryPuzzle>(&first).await.unwrap().unwrap();
    for (id, fingerprint) in [("new", "another"), ("twin", &stored.fingerprint)] {
        let (title, fingerprint, status) = (id.into(), fingerprint.into(), Default::default());
        let left = LibraryPuzzle { id: id.into(), title, fingerprint, status, ..stored.clone() };
        let task =
            json!({"id": id, "task": {"refresh_puzzle": id}, "noted": 1, "attempts": 0, "due": 1});
        cx.records.set::<Entry>(id, &serde_json::from_value(task).unwrap()).await.unwrap();
        cx.records.set(id, &left).await.unwrap();
    }
    assert_eq!(ada.api.refusal_of("puzzles/twin").await, "404 puzzle_not_found");
    server.node().empty_outbox().await.unwrap();
    assert_eq!(titles(&ada.api, "search=w").await, json!(["new"]));
    assert!(cx.records.get::<LibraryPuzzle>("twin").await.unwrap().is_none());
}

#[tokio::test]
async fn what_cant_be_published_is_refused_by_its_cause_and_uses_up_no_allowance() {
    let server = TestServer::builder().config(|config| {
        config.access.refused_names = vec!["spam".parse().unwrap()];
        config.limits.publishes_per_player = Rate::new(2, Span::minutes(60));
    });
    let server = server.start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let daily = ada.start_challenge("daily").await["puzzle"].clone();
    ada.publish("One", puzzle(0)).await;
    let with = |field: &str, value: Value| {
        let mut body = submission("Two", puzzle(1));
        body[field] = value;
        body
    };
    let recoloured = json!({"capacity": 2, "tubes": [[], [9, 4], [4, 9]]});
    let sorted =
        json!({"title": "Done", "puzzle": {"capacity": 2, "tubes": [[0, 0], []]}, "moves": []});
    for (body, refusal) in [
        (with("moves", json!([[0, 2]])), "400 invalid_puzzle"),
        (with("moves", json!([[0, -2], "x"])), "400 invalid_puzzle"),
        (with("moves", json!([[1, 0, 2]])), "400 invalid_puzzle"),
        (with("puzzle", json!({"capacity": 2, "tubes": [[0, 99]]})), "400 invalid_puzzle"),
        (sorted, "400 invalid_puzzle"),
        (
            json!({"title": "Today", "moves": solution(&daily), "puzzle": daily}),
            "400 invalid_puzzle",
        ),
        (with("title", json!("S P A M")), "400 name_refused"),
        (with("title", json!(" ")), "400 invalid_name"),
        (with("visibility", json!("group")), "400 bad_message"),
        (with("group", json!("none")), "404 group_not_found"),
        (submission("Again", recoloured), "409 duplicate_puzzle"),
    ] {
        assert_eq!(ada.api.refusal("POST", "puzzles", body.clone()).await, refusal, "{body}");
    }
    ada.publish("Two", puzzle(1)).await;
    let third = submission("Three", puzzle(2));
    assert_eq!(ada.api.refusal("POST", "puzzles", third).await, "429 rate_limited");
}

#[tokio::test]
async fn of_those_who_publish_one_puzzle_at_once_on_two_nodes_one_succeeds() {
    let redis = RedisServer::start().await;
    let first = TestServer::builder().redis(&redis).start().await;
    let second = TestServer::builder().redis(&redis).clock(first.clock.clone()).start().await;
    let mut all = Vec::from(players(&first, ["A", "B", "C", "D"]).await);
    all.extend(players(&second, ["E", "F", "G", "H"]).await);
    let tries = all.iter().zip(0..).map(|(player, color)| {
        let own = json!({"capacity": 2, "tubes": [[color, 15], [15, color], []]});
        player.api.try_call("POST", "puzzles", submission("Mine", own))
    });
    let answers = join_all(tries).await;
    let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|(status, _)| *status == 200);
    assert!(won.len() == 1 && lost.iter().all(|(_, why)| why["code"] == "duplicate_puzzle"));
    for player in [&all[0], &all[7]] {
        assert_eq!(titles(&player.api, "").await, json!(["Mine"]));
    }
    let kept = first.node().store().list("puzzle_play", None, 9).await.unwrap().items;
    assert_eq!(kept.len(), 1);

    // Its creator can take it back, and then it is anyone's to publish.
    let (entry, owner) =
        (&won[0].1, answers.iter().position(|(status, _)| *status == 200).unwrap());
    let path = format!("puzzles/{}", entry["id"].as_str().unwrap());
    let other = &all[(owner + 1) % 8];
    assert_eq!(other.api.refusal("DELETE", &path, Value::Null).await, "403 not_allowed");
    all[owner].api.call("DELETE", &path, Value::Null).await;
    other.publish("Yours", puzzle(0)).await;
    for player in [&all[0], &all[7]] {
        assert_eq!(titles(&player.api, "").await, json!(["Yours"]));
    }
}

#[tokio::test]
async fn a_check_says_what_is_wrong_or_gives_par_and_never_a_solution() {
    let server =
        TestServer::builder().config(|config| config.library.check_states = 20).start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let listed = ada.publish("Listed", puzzle(1)).await;
    ada.publish_as("Secret", puzzle(2), json!({"visibility": "unlisted"})).await;
    let daily = ada.start_challenge("daily").await["puzzle"].clone();
    let stranger = Api::new(server.address);
    let check = async |body: Value| stranger.call("POST", "puzzles/check", body).await;

    let read = check(json!({"text": "red blue\nblue red\n-"})).await;
    let expected = json!({
        "puzzle": puzzle(0), "verdict": "solvable", "par": 3, "difficulty": "easy", "category": null,
        "fault": null, "duplicate_of": null,
    });
    assert_eq!(read, expected);
    like(&check(json!({"puzzle": blocks()})).await, json!({"par": 1, "category": "restricted"}));
    let large = decant_solver::deal_level(300).unwrap().puzzle;
    like(&check(json!({"puzzle": large})).await, json!({"verdict": "limit", "fault": null}));
    let stuck = json!({"capacity": 2, "tubes": [[0, 1], [1, 0]]});
    for (body, code, of) in [
        (json!({"text": "red blue\nblue blue\n-"}), "malformed", Value::Null),
        (json!({"puzzle": {"tubes": 7}}), "malformed", Value::Null),
        (json!({"puzzle": stuck}), "unsolvable", Value::Null),
        (json!({"text": "[[0,0],[]]"}), "already_solved", Value::Null),
        (json!({"puzzle": daily}), "open_challenge", Value::Null),
        (json!({"puzzle": puzzle(1)}), "duplicate", json!(listed)),
        (json!({"puzzle": puzzle(2)}), "duplicate", Value::Null),
    ] {
        like(&check(body).await, json!({"fault": {"code": code}, "duplicate_of": of}));
    }
}
