//! A private server's password, refused names, and renaming.

use std::pin::pin;
use std::time::Duration;

use decant_config::{Rate, Span};
use decant_testing::{Admin, Client, Response, TestServer, get, lobby, request, tiny_puzzle};
use futures::future::join_all;
use serde_json::{Value, json};
use tokio::time::timeout;

const BOARD: &str = "/api/v1/leaderboards/daily/current";

async fn private() -> TestServer {
    let builder = TestServer::builder().config(|config| {
        config.access.password = Some("S\u{e9}same".into());
        config.limits.guesses_per_address = Rate::new(2, Span::minutes(60));
    });
    builder.start().await
}

async fn turned_away(server: &TestServer, mut hello: Value, code: &str) {
    (hello["type"], hello["protocol"]) = (json!("hello"), json!(1));
    Client::connect(server.address).await.refused(hello, code).await;
}

async fn rename(server: &TestServer, player: &Client, name: &str) -> Response {
    let body = Some(json!({"name": name}));
    request(server.address, "PATCH", "/api/v1/me", Some(&player.token), body).await
}

#[tokio::test]
async fn a_private_server_asks_for_its_password_once_and_again_when_it_changes() {
    let mut server = private().await;
    turned_away(&server, json!({}), "password_required").await;
    turned_away(&server, json!({"password": "s\u{e9}same"}), "wrong_password").await;
    let ada = Client::hello(server.address, json!({"password": "Se\u{301}same "})).await;
    let ada = ada.reconnect(server.address).await;
    let (address, token) = (server.address, Some(ada.token.as_str()));
    let code =
        async |path, token| request(address, "GET", path, token, None).await.json()["code"].clone();
    assert_eq!(get(address, BOARD).await.status, 401);
    for path in [BOARD, "/api/v1/challenges/archive", "/api/v1/replays/any"] {
        assert_eq!(code(path, None).await, "password_required");
    }
    assert_eq!(code(BOARD, token).await, Value::Null);

    server.config.access.password = Some("another".into());
    server.restart().await;
    assert_eq!(code(BOARD, token).await, "password_required");
    assert_eq!(code("/api/v1/me/export", token).await, Value::Null);
    turned_away(&server, json!({"token": token}), "password_required").await;
    let back = Client::hello(address, json!({"token": token, "password": "another"})).await;
    assert_eq!((&back.id, code(BOARD, token).await), (&ada.id, Value::Null));

    server.config.access.password = None;
    server.restart().await;
    Client::hello(address, json!({"password": "needless"})).await;
    assert_eq!(code(BOARD, None).await, Value::Null);
}

#[tokio::test]
async fn a_limit_too_slow_to_wait_for_refuses_and_those_who_are_in_stay_in() {
    let (server, right) = (private().await, json!({"password": "S\u{e9}same"}));
    let ada = Client::hello(server.address, right.clone()).await;
    for code in ["wrong_password", "wrong_password", "rate_limited"] {
        turned_away(&server, json!({"password": "guess"}), code).await;
    }
    turned_away(&server, right.clone(), "rate_limited").await;
    ada.reconnect(server.address).await;
    server.skip(Duration::from_secs(30 * 60));
    Client::hello(server.address, right).await;
}

#[tokio::test]
async fn after_sixty_wrong_passwords_the_guesser_waits_and_the_class_gets_in() {
    let builder = TestServer::builder().config(|config| config.access.password = Some("x".into()));
    let server = builder.start().await;
    let hello = |password| json!({"type": "hello", "protocol": 1, "password": password});
    for _ in 0..60 {
        turned_away(&server, hello("guess"), "wrong_password").await;
    }
    // Those who hang up without an answer must leave no place taken.
    for _ in 0..60 {
        Client::connect(server.address).await.send(hello("guess")).await;
    }
    let mut guesser = Client::connect(server.address).await;
    guesser.send(hello("guess")).await;
    guesser.send(hello("another guess")).await;

    let pupil = async |nth: usize| {
        if nth.is_multiple_of(6) {
            turned_away(&server, hello("slip"), "wrong_password").await;
        }
        Client::hello(server.address, hello("x")).await
    };
    let mut class = pin!(join_all((0..30).map(pupil)));
    let start = server.clock.now();
    while timeout(Duration::from_millis(300), &mut class).await.is_err() {
        server.skip(Duration::from_secs(1));
    }
    let seconds = server.clock.now().since(start) / 1000;
    assert!(seconds < 60, "the class waited {seconds} s");
    guesser.expect(json!({"code": "wrong_password"})).await;
}

#[tokio::test]
async fn the_bot_gives_the_password_and_stops_when_it_is_banned() {
    use decant_bot::{ClientError, Config};
    let server = private().await;
    let config = || Config::builder().password("S\u{e9}same".into());
    let url = format!("ws://{}/ws", server.address);
    let mut bot = decant_bot::Client::new(&url, config().build()).unwrap();
    bot.next().await.unwrap();
    Admin::of(&server).text(&["ban", bot.session().player().unwrap().id.as_str()]).await;
    assert_eq!(bot.next().await, Err(ClientError::Banned));
    let config = config().maybe_token(bot.session().token().cloned()).build();
    assert_eq!(
        decant_bot::Client::new(&url, config).unwrap().next().await,
        Err(ClientError::Banned)
    );
}

#[tokio::test]
async fn refused_names_bind_players_and_made_up_names_but_not_the_operator() {
    let builder = TestServer::builder().config(|config| {
        config.access.refused_names = ["teacher", "*e*"].map(|word| word.parse().unwrap()).into();
    });
    let server = builder.start().await;
    turned_away(&server, json!({"name": "Th\u{435} T 3 A C H 3 R"}), "name_refused").await;
    for _ in 0..10 {
        let name =
            Client::connect(server.address).await.greet(json!({})).await["player"]["name"].clone();
        assert!(!name.as_str().unwrap().contains(['e', 'E']) || name == "Guest", "{name}");
    }
    let (admin, ada) = (Admin::of(&server), server.guest("Ada").await);
    let refused = rename(&server, &ada, "TEACHER").await;
    assert_eq!((refused.status, &refused.json()["code"]), (400, &json!("name_refused")));

    admin.text(&["rename", &ada.id.to_uppercase(), "Teacher", "--lock"]).await;
    assert_eq!(rename(&server, &ada, "Teacher").await.status, 200);
    assert_eq!(rename(&server, &ada, "Ada").await.json()["code"], "name_refused");
    let found = admin.text(&["players", "t e \u{430} ch"]).await;
    assert!(found.lines().count() == 2 && found.contains(&ada.id), "{found}");
    assert_ne!(admin.json(&["rename", &ada.id]).await["name"], "Teacher");
    assert_eq!(rename(&server, &ada, "Ada").await.status, 200);
    admin.fails(&["rename", "Ada", "Bob"], "no player has that id").await;
}

#[tokio::test]
async fn a_new_name_shows_in_a_lobby_at_once_and_after_the_start_in_the_rematch() {
    let server = TestServer::start().await;
    let [mut ada, mut bob] = lobby(server.address, json!({"puzzle": tiny_puzzle()})).await;
    let named = |phase, name| json!({"phase": phase, "players": [{"name": name}, {}]});
    rename(&server, &ada, "Countess").await;
    bob.expect(named("lobby", "Countess")).await;

    ada.send(json!({"type": "start"})).await;
    server.skip_countdown([&mut ada, &mut bob]).await;
    rename(&server, &ada, "Lovelace").await;
    tokio::join!(ada.solve(), bob.solve());
    for player in [&mut ada, &mut bob] {
        player.results().await;
        player.send(json!({"type": "ready"})).await;
    }
    bob.expect(named("countdown", "Lovelace")).await;
}
