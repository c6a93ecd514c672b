//! The daily, the weekly and the archive, with their boards and hints.

use std::collections::BTreeSet;

use decant_testing::{Admin, TestServer, matches};
use serde_json::{Value, json};

use super::super::api::{DAILY, DAILY_BOARD};
use super::super::{DAY, Player, column, like};
use super::{challenge, create, player, verified};

async fn solve(player: &mut Player, request: Value) -> Value {
    player.start_until(request, "racing").await;
    player.finish(100).await
}

async fn names(player: &Player, board: &str) -> Value {
    column(&player.api.get(board).await["entries"], "name")
}

#[tokio::test]
async fn each_game_has_its_own_boards_and_prize_and_they_share_a_streak() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (player(&server, "Ada").await, player(&server, "Bob").await);
    let board = format!("{DAILY_BOARD}?game=blocks");
    let watch = json!({"type": "watch_leaderboard", "kind": "daily", "game": "blocks"});
    bob.ask(watch, json!({"type": "leaderboard", "game": "blocks", "entries": []})).await;
    let results = solve(&mut ada, challenge("daily")).await;
    like(&results["outcome"], json!({"rank": 1}));
    bob.expect(json!({"type": "leaderboard", "entries": [{"name": "Ada"}]})).await;
    assert_eq!(
        (names(&bob, &board).await, names(&bob, DAILY_BOARD).await),
        (json!(["Ada"]), json!([]))
    );
    let tubes = ada.solve_challenge("daily", 100).await;
    assert!([results, tubes].iter().all(|won| won["outcome"]["coins"].as_u64() > Some(0)));
    like(&ada.profile().await, json!({"streak": {"days": 1}}));

    server.skip(DAY);
    solve(&mut ada, challenge("daily")).await;
    like(&ada.profile().await, json!({"streak": {"days": 2}}));
    let weekly = solve(&mut ada, challenge("weekly")).await;
    verified(&ada, &weekly).await;
    assert_eq!(names(&bob, "leaderboards/weekly/current?game=blocks").await, json!(["Ada"]));
    assert_eq!(names(&bob, "leaderboards/weekly/current").await, json!([]));

    let archive = ada.api.get("challenges/archive?game=blocks").await.to_string();
    assert!(archive.contains("20261223") && archive.contains(r#""game":"blocks""#), "{archive}");
    let mut yesterday = challenge("daily");
    yesterday["id"] = json!("20261223");
    solve(&mut bob, yesterday).await;
    like(&bob.room["challenge"], json!({"game": "blocks", "id": "20261223"}));

    let remove = ["remove-result", &ada.id, "20261224", "--game", "blocks"];
    Admin::of(&server).text(&remove).await;
    assert_eq!(names(&bob, &board).await, json!([]));
    assert_eq!(bob.api.refusal_of(&format!("{DAILY}?game=chess")).await, "400 bad_message");
}

#[tokio::test]
async fn an_open_challenge_is_kept_from_those_who_are_still_ranked_in_it() {
    let server = TestServer::start().await;
    let (mut ada, mut bob) = (player(&server, "Ada").await, player(&server, "Bob").await);
    let results = solve(&mut ada, challenge("daily")).await;
    let mut disguised = ada.room["puzzle"].clone();
    for piece in disguised["pieces"].as_array_mut().unwrap() {
        piece["shape"].as_array_mut().unwrap().iter_mut().for_each(mirror);
    }
    disguised["grid"].as_array_mut().unwrap().iter_mut().for_each(mirror);
    let paste = create(json!({"players": 2, "puzzle": disguised}));
    let refusal = bob.refused(paste, "invalid_puzzle").await;
    assert!(refusal["message"].as_str().unwrap().contains("open daily"), "{refusal}");

    // Giving up on the other game's daily opens nothing here.
    bob.api.give_up_ranking(DAILY).await;
    let ghost = json!({"type": "start_ghost", "replay": results["replay"]});
    like(
        &bob.refused(ghost, "still_ranked").await,
        json!({"challenge": "20261223", "game": "blocks"}),
    );
    let solution = format!("{DAILY}/solution?game=blocks");
    assert_eq!(bob.api.refusal("POST", &solution, Value::Null).await, "403 still_ranked");
    let give_up = format!("{DAILY}/give_up_ranking?game=blocks");
    bob.api.call("POST", &give_up, json!({"confirm": true})).await;
    // It pays for the solution.
    bob.solve_challenge("weekly", 100).await;
    let bought = bob.api.call("POST", &solution, Value::Null).await;
    assert_eq!(bought["moves"][0].as_array().unwrap().len(), 3);
}

fn mirror(row: &mut Value) {
    *row = row.as_str().unwrap().chars().rev().collect::<String>().into();
}

#[tokio::test]
async fn every_category_has_a_task_and_a_first_hint_with_their_facts_in_both_games() {
    let (server, mut goals) = (TestServer::start().await, BTreeSet::new());
    for _ in 0..8 {
        let mut ada = player(&server, "Ada").await;
        let room = ada.start_until(challenge("daily"), "racing").await;
        let (task, rules) = (&room["challenge"]["task"], &room["puzzle"]["rules"]);
        assert_eq!((&task["keep"], &task["move_limit"]), (&rules["keep"], &rules["move_limit"]));
        goals.insert(task["goal"].as_str().unwrap().to_owned());
        let hint = ada.hint().await;
        let place: [usize; 3] = serde_json::from_value(hint["place"].clone()).unwrap();
        let (color, par) = (&room["puzzle"]["pieces"][place[0]]["color"], &room["puzzle"]["par"]);
        let left = par.as_u64().unwrap() - 1;
        like(&hint, json!({"pour": null, "color": color, "pours_left": left, "point": {}}));
        ada.place(place).await;
        ada.acked().await;
        assert!(ada.all(json!({"type": "reject"})).is_empty());

        let mut bob = Player::new(&server, "Bob").await;
        let room = bob.start_challenge("daily").await;
        assert!(matches(&room["challenge"], &json!({"task": {}})), "{room}");
        let hint = bob.hint().await;
        let from = room["puzzle"]["tubes"][hint["pour"][0].as_u64().unwrap() as usize].as_array();
        like(&hint, json!({"color": from.unwrap().last(), "point": {}}));
        server.skip(DAY);
    }
    assert!(goals.iter().eq(["clear", "color", "fill", "lines", "pattern", "stars", "waves"]));
}
