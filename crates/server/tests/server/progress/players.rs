//! Names, friends, devices, export and deletion.

use decant_config::Span;
use decant_testing::{Client, TestServer, tiny_puzzle};
use serde_json::{Value, json};

use super::api::{DAILY, DAILY_BOARD, replay_of};
use super::{Api, DAY, MINUTE, Player, like};

#[tokio::test]
async fn a_new_name_is_normalised_and_shows_on_boards_and_in_replays() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let results = ada.solve_challenge("daily", 30).await;
    let name = "Zo\u{eb} 李 <b>";
    let renamed = ada.api.call("PATCH", "me", json!({"name": " Zoe\u{308}  李 <b>"})).await;
    assert_eq!(renamed["player"]["name"], name);
    for bad in ["", "a\u{202e}b", "a\u{7}b", &"x".repeat(33)] {
        assert_eq!(ada.api.refusal("PATCH", "me", json!({"name": bad})).await, "400 invalid_name");
    }
    like(&ada.api.get(DAILY_BOARD).await, json!({"entries": [{"name": name}]}));
    like(&ada.api.get(&replay_of(&results)).await, json!({"players": [{"name": name}]}));
    ada.come_back().await;
    like(&ada.history()[0], json!({"player": {"name": name}}));
}

#[tokio::test]
async fn a_players_data_needs_their_whole_token() {
    let server = TestServer::start().await;
    let (ada, bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let wrong = [ada.id.clone(), bob.token.replace(&bob.id, &ada.id), format!("{}0", ada.token)];
    for token in wrong.map(Some).into_iter().chain([None]) {
        let api = Api { token, ..ada.api.clone() };
        assert_eq!(api.refusal_of("me/export").await, "401 unknown_token");
        assert_eq!(api.refusal("DELETE", "me", Value::Null).await, "401 unknown_token");
    }
}

#[tokio::test]
async fn a_friend_code_makes_both_friends_and_either_can_end_it() {
    let server = TestServer::start().await;
    let (mut ada, bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let results = ada.solve_level(1).await;
    let code = ada.api.call("POST", "me/friend_code", Value::Null).await["code"].clone();
    assert_eq!(ada.api.call("POST", "me/friend_code", Value::Null).await["code"], code);
    let typed = code.as_str().unwrap().to_lowercase().replace('-', " ").replace('0', "O");
    let shown =
        json!({"player": {"id": ada.id}, "stars": 3, "latest": {"replay": results["replay"]}});
    for code in [json!(typed), code.clone()] {
        let friends = bob.api.call("POST", "me/friends", json!({"code": code})).await;
        like(&friends, json!({"friends": [shown]}));
    }
    like(&ada.api.get("me/friends").await, json!({"friends": [{"player": {"name": "Bob"}}]}));
    for code in [code, json!("ZZZZ-ZZZZ"), json!(""), json!("{é}\u{0}")] {
        let refusal = ada.api.refusal("POST", "me/friends", json!({"code": code})).await;
        assert_eq!(refusal, "404 code_not_found");
    }

    ada.api.call("DELETE", &format!("me/friends/{}", bob.id), Value::Null).await;
    for player in [ada, bob] {
        like(&player.api.get("me/friends").await, json!({"friends": []}));
    }
}

#[tokio::test]
async fn a_transfer_code_signs_one_more_device_in_within_ten_minutes() {
    let server = TestServer::start().await;
    let (mut ada, device) = (Player::new(&server, "Ada").await, Api::new(server.address));
    ada.solve_level(1).await;
    let offer = ada.api.call("POST", "me/transfer", Value::Null).await;
    let token = device.call("POST", "transfers", offer.clone()).await["token"].clone();
    assert_ne!(token, ada.token);
    assert_eq!(device.refusal("POST", "transfers", offer).await, "404 code_not_found");

    let phone = Player::hello(&server, json!({"token": token})).await;
    assert_eq!(ada.closed().await, Some(4001));
    like(&phone.profile().await, json!({"player": {"id": ada.id}, "stars": 3}));
    assert_eq!(ada.profile().await, phone.profile().await);

    let offer = ada.api.call("POST", "me/transfer", Value::Null).await;
    server.skip(10 * MINUTE);
    assert_eq!(device.refusal("POST", "transfers", offer).await, "404 code_not_found");
}

#[tokio::test]
async fn the_export_holds_everything_but_tokens() {
    let server = TestServer::start().await;
    let (mut ada, bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let (level, daily) = (ada.solve_level(1).await, ada.solve_challenge("daily", 30).await);
    ada.befriend(&bob).await;
    let export = ada.api.get("me/export").await;
    like(
        &export,
        json!({"profile": ada.profile().await,
            "campaign": {"levels": [{"replay": level["replay"]}]},
            "challenges": {"20261223": {"best": {"replay": daily["replay"]}}},
            "friends": {"friends": [{"player": {"name": "Bob"}}]}}),
    );
    assert!(!export.to_string().contains(&ada.token[ada.id.len() + 1..]));
}

#[tokio::test]
async fn deleting_a_player_removes_their_data_and_leaves_others_theirs() {
    let slow =
        |config: &mut decant_config::Config| config.challenges.fastest_pour = Span::seconds(2);
    let server = TestServer::builder().config(slow).start().await;
    let racers = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let [mut ada, mut bob] = racers.map(|client| Player::of(&server, client));
    ada.solve().await;
    let race = bob.finish(1).await;
    ada.results().await;
    let held = ada.solve_challenge("weekly", 0).await;
    assert_eq!(held["outcome"]["unranked"], "held");
    let (daily, level) = (ada.solve_challenge("daily", 60).await, ada.solve_level(1).await);
    bob.solve_challenge("daily", 200).await;
    bob.befriend(&ada).await;
    let code = json!({"code": ada.api.get("me/friends").await["code"]});

    ada.api.call("DELETE", "me", Value::Null).await;
    ada.closed().await;
    assert_eq!(ada.api.refusal_of("me").await, "401 unknown_token");
    let hello = json!({"type": "hello", "protocol": 1, "token": ada.token});
    Client::connect(server.address).await.refused(hello, "unknown_token").await;
    for board in ["best", "first", "unhinted"] {
        let board = bob.api.get(&format!("{DAILY_BOARD}?board={board}")).await;
        like(&board, json!({"total": 1, "entries": [{"rank": 1, "id": bob.id}]}));
    }
    like(&bob.api.get("me/friends").await, json!({"friends": []}));
    assert_eq!(bob.api.refusal("POST", "me/friends", code).await, "404 code_not_found");
    bob.api.give_up_ranking(DAILY).await;
    for solo in [daily, level, held] {
        assert_eq!(bob.api.refusal_of(&replay_of(&solo)).await, "404 replay_not_found");
    }
    let shared = bob.api.get(&replay_of(&race)).await;
    like(&shared, json!({"players": [{"name": "Former player"}, {"name": "Player 1"}]}));
    decant::verify::check(shared.to_string().as_bytes()).unwrap();
    let store = server.node().store();
    assert_eq!(store.list("held", None, 10).await.unwrap().items.len(), 0);
}

#[tokio::test]
async fn coming_back_starts_a_players_retention_afresh_even_if_it_is_short() {
    let builder = TestServer::builder().config(|config| config.retention.players = Span::days(1));
    let server = builder.start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_level(1).await;
    let (store, id) = (server.node().store(), ada.id.clone());
    let record = async |kind| store.get(kind, &id).await.unwrap().unwrap();
    let before = [record("account").await, record("profile").await];

    server.skip(DAY / 2);
    ada.come_back().await;
    for (before, after) in before.iter().zip([record("account").await, record("profile").await]) {
        assert_ne!(before.version, after.version);
        assert!((DAY - 10 * MINUTE..=DAY).contains(&after.ttl.unwrap()));
    }
}

/// Does to an account what the store does when its time is up.
pub(super) async fn expire(server: &TestServer, player: &str) {
    server.progress().records.remove::<decant_progress::accounts::Account>(player).await.unwrap();
}

#[tokio::test]
async fn a_friend_who_has_expired_makes_room_on_a_full_list() {
    let server = TestServer::start().await;
    let (ada, bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let crowd = futures::future::join_all((0..200).map(|_| server.guest("Friend"))).await;
    let fill = |profile: &mut decant_game::profile::Profile| {
        profile.friends.extend(crowd.iter().map(|friend| friend.id.as_str().into()));
        Ok(())
    };
    server.progress().records.change_profile(&ada.id.as_str().into(), fill).await.unwrap();
    let code = ada.api.call("POST", "me/friend_code", Value::Null).await["code"].clone();
    let refusal = bob.api.refusal("POST", "me/friends", json!({"code": code})).await;
    assert_eq!(refusal, "409 too_many_friends");
    expire(&server, &crowd[0].id).await;
    like(&bob.befriend(&ada).await, json!({"friends": [{"player": {"name": "Ada"}}]}));
}
