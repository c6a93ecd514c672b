//! Limits, proxies and origins. Loopback is exempt from limits by address, so these tests play a
//! proxy, and name the client's address in `X-Forwarded-For`.

use std::time::Duration;

use decant_config::{Config, Rate, Span};
use decant_testing::{Client, TestServer, eventually, request, tiny_puzzle};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;

const HOUR: Duration = Duration::from_secs(3600);

fn hourly(count: u32) -> Rate {
    Rate::new(count, Span::minutes(60))
}

async fn server(change: impl FnOnce(&mut Config)) -> TestServer {
    TestServer::builder().config(change).start().await
}

async fn behind_proxy(change: impl FnOnce(&mut Config)) -> TestServer {
    let proxies =
        ["127.0.0.1", "198.51.100.0/24"].map(|proxy| proxy.to_owned().try_into().unwrap());
    let builder =
        TestServer::builder().config(|config| config.server.trusted_proxies = proxies.into());
    builder.config(change).start().await
}

async fn forwarded(server: &TestServer, address: &str) -> Client {
    let stream = TcpStream::connect(server.address).await.unwrap();
    Client::with_headers(stream, &[("x-forwarded-for", address)]).await
}

fn hello() -> Value {
    json!({"type": "hello", "protocol": 1})
}

/// The whole response to a request with these headers, in lower case.
async fn exchange(server: &TestServer, line: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(server.address).await.unwrap();
    let text = format!("{line} HTTP/1.0\r\nHost: game.example\r\n{headers}\r\n\r\n");
    let _ = stream.write_all(text.as_bytes()).await;
    let mut response = Vec::new();
    let _ = stream.read_to_end(&mut response).await;
    String::from_utf8_lossy(&response).to_lowercase()
}

async fn status(server: &TestServer, line: &str, headers: &str) -> String {
    exchange(server, line, headers).await.split(' ').nth(1).unwrap_or_default().to_owned()
}

#[track_caller]
fn assert_names(error: &Value, limit: &str) {
    assert!(error["message"].as_str().unwrap().contains(&format!("limits.{limit} is")), "{error}");
}

#[tokio::test]
async fn frames_past_the_limit_wait_their_turn_and_none_is_lost() {
    let server = server(|config| config.limits.messages = hourly(5)).await;
    let mut client = server.guest("Ada").await;
    for _ in 0..7 {
        client.send(json!({"type": "ping"})).await;
    }
    assert_names(
        &client.expect(json!({"type": "error", "code": "rate_limited"})).await,
        "messages",
    );
    assert_eq!(client.all(json!({"type": "pong"})).len(), 4);

    server.skip(HOUR);
    for _ in 0..3 {
        client.expect(json!({"type": "pong"})).await;
    }
    assert_eq!(client.all(json!({"type": "error"})).len(), 1);
}

#[tokio::test]
async fn twenty_messages_a_second_with_bursts_of_a_hundred_are_never_throttled() {
    let server = TestServer::start().await;
    let mut client = server.guest("Ada").await;
    for _ in 0..12 {
        for _ in 0..99 {
            client.send(json!({"type": "unwatch_leaderboard"})).await;
        }
        assert_eq!(client.sync().await, Vec::<Value>::new());
        server.skip(Duration::from_secs(5));
    }
}

#[tokio::test]
async fn a_message_may_nest_only_so_deep_and_brackets_in_text_dont_count() {
    let server = TestServer::start().await;
    let mut client = server.guest("Ada").await;
    let nested = |depth: usize| {
        format!(r#"{{"type":"ping","x":{}{}}}"#, "[".repeat(depth), "]".repeat(depth))
    };
    client.send_frame(Message::text(nested(16))).await;
    assert_names(&client.next().await, "message_depth");
    client.send_frame(Message::text(nested(15))).await;
    assert_eq!(client.next().await["type"], "pong");
    client.send(json!({"type": "ping", "x": format!("\"{}", "[".repeat(99))})).await;
    assert_eq!(client.next().await["type"], "pong");
}

#[tokio::test]
async fn a_full_server_turns_newcomers_away_and_lets_its_racers_back() {
    let server = server(|config| (config.limits.players, config.limits.rooms) = (3, 1)).await;
    let [ada, mut bob] = server.race::<2>(json!({"players": 2, "puzzle": tiny_puzzle()})).await;
    let mut cat = server.guest("Cat").await;
    let create = json!({"type": "create_room", "settings": {"players": 2}});
    assert_names(&cat.refused(create, "server_full").await, "rooms");

    let token = ada.token.clone();
    drop(ada);
    bob.expect(json!({"type": "racer", "seat": 0, "away": true})).await;
    let _dan = server.guest("Dan").await;
    assert_names(
        &Client::connect(server.address).await.refused(hello(), "server_full").await,
        "players",
    );
    let mut ada = Client::hello(server.address, json!({"token": token})).await;
    ada.expect(json!({"type": "room", "phase": "racing"})).await;
}

#[tokio::test]
async fn connections_are_counted_until_they_close() {
    let server = server(|config| config.limits.connections = 2).await;
    let (ada, _bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let refused = exchange(&server, "GET /healthz", "Accept: */*").await;
    assert!(refused.contains(" 503 ") && refused.contains("limits.connections is 2"), "{refused}");
    drop(ada);
    let admitted =
        async || (status(&server, "GET /healthz", "Accept: */*").await == "200").then_some(());
    eventually("there is room again", admitted).await;
}

#[tokio::test]
async fn one_address_has_its_own_allowance_of_guests_and_sockets() {
    let server = behind_proxy(|config| {
        config.limits.guests_per_address = hourly(1);
        config.limits.connections_per_address = 2;
    })
    .await;
    let mut first = forwarded(&server, "2001:db8::1").await;
    first.greet(json!({})).await;
    // The same household, a made-up address in front, and a second proxy behind.
    let mut second = forwarded(&server, "192.0.2.9, 2001:db8::2, 198.51.100.7").await;
    assert_names(&second.refused(hello(), "rate_limited").await, "guests_per_address");
    let third = exchange(&server, "GET /ws", "X-Forwarded-For: 2001:db8::3").await;
    assert!(third.contains(" 429 ") && third.contains("connections_per_address"), "{third}");
    forwarded(&server, "192.0.2.9").await.greet(json!({})).await;
}

#[tokio::test]
async fn a_forwarded_address_is_believed_only_from_a_proxy_and_loopback_is_exempt() {
    let tight = |config: &mut Config| config.limits.requests_per_address = hourly(1);
    let from = "X-Forwarded-For: 192.0.2.1";
    for (server, second) in [(behind_proxy(tight).await, "429"), (server(tight).await, "200")] {
        assert_eq!(status(&server, "GET /api/v1/status", from).await, "200");
        assert_eq!(status(&server, "GET /api/v1/status", from).await, second);
        assert_eq!(status(&server, "GET /readyz", from).await, "200");
        server.skip(HOUR);
        assert_eq!(status(&server, "GET /api/v1/status", from).await, "200");
    }
}

#[tokio::test]
async fn a_class_of_two_hundred_behind_one_address_can_play() {
    let server = behind_proxy(|_| {}).await;
    let mut class = Vec::new();
    for _ in 0..200 {
        let mut pupil = forwarded(&server, "192.0.2.1").await;
        pupil.greet(json!({})).await;
        pupil.send(json!({"type": "queue", "players": 4, "difficulty": "easy"})).await;
        class.push(pupil);
    }
    for pupil in &mut class {
        pupil.expect(json!({"type": "room"})).await;
        assert_eq!(pupil.all(json!({"type": "error"})), Vec::<Value>::new());
    }
}

#[tokio::test]
async fn guesses_at_room_and_friend_codes_share_one_allowance() {
    let server = server(|config| config.limits.codes_per_player = hourly(2)).await;
    let (mut ada, mut bob) = (server.guest("Ada").await, server.guest("Bob").await);
    let (join, token) = (json!({"type": "join_room", "code": "AAAAAA"}), ada.token.clone());
    let befriend = || {
        request(
            server.address,
            "POST",
            "/api/v1/me/friends",
            Some(&token),
            Some(json!({"code": "x"})),
        )
    };
    ada.refused(join.clone(), "room_not_found").await;
    assert_eq!(befriend().await.status, 404);

    assert_names(&ada.refused(join.clone(), "rate_limited").await, "codes_per_player");
    assert_eq!(befriend().await.status, 429);
    bob.refused(join, "room_not_found").await;
}

#[tokio::test]
async fn one_pupils_guesses_at_codes_dont_keep_the_class_from_its_room() {
    let server = behind_proxy(|config| config.limits.codes_per_address = hourly(20)).await;
    let pupil = async || {
        let mut pupil = forwarded(&server, "192.0.2.1").await;
        pupil.greet(json!({})).await;
        pupil
    };
    let (mut teacher, mut guesser) = (pupil().await, pupil().await);
    teacher.create_room(json!({"players": 10})).await;
    let guess = json!({"type": "join_room", "code": "AAAAAA"});
    for _ in 0..20 + 10 {
        guesser.refused(guess.clone(), "room_not_found").await;
    }
    assert_names(&guesser.refused(guess.clone(), "rate_limited").await, "codes_per_address");
    for _ in 0..9 {
        pupil().await.join(&teacher.code()).await;
    }
    // New guests don't make guessing any faster.
    pupil().await.refused(guess.clone(), "room_not_found").await;
    pupil().await.refused(guess, "rate_limited").await;
}

#[tokio::test]
async fn wrong_transfer_codes_are_limited_apart_from_room_codes() {
    let server = behind_proxy(|config| config.limits.codes_per_address = hourly(2)).await;
    let claim = "X-Forwarded-For: 192.0.2.1\r\nContent-Length: 12\r\n\r\n{\"code\":\"x\"}";
    for expected in ["404", "404", "429"] {
        assert_eq!(status(&server, "POST /api/v1/transfers", claim).await, expected);
    }
    let mut pupil = forwarded(&server, "192.0.2.1").await;
    pupil.greet(json!({})).await;
    for _ in 0..4 {
        pupil.refused(json!({"type": "join_room", "code": "AAAAAA"}), "room_not_found").await;
    }
}

#[tokio::test]
async fn solver_work_is_rationed_for_each_player_and_in_all() {
    let server = server(|config| {
        (config.limits.solves_per_player, config.limits.solves) = (hourly(1), hourly(2))
    })
    .await;
    let own = json!({"type": "create_room", "settings": {"players": 2, "puzzle": tiny_puzzle()}});
    for name in ["Ada", "Bob"] {
        let mut host = server.guest(name).await;
        host.ask(own.clone(), json!({"type": "room"})).await;
        assert_names(
            &host.refused(json!({"type": "hint"}), "rate_limited").await,
            "solves_per_player",
        );
    }
    assert_names(&server.guest("Cat").await.refused(own, "rate_limited").await, "solves");
}

#[tokio::test]
async fn only_the_servers_own_pages_and_those_listed_may_use_it() {
    let server =
        server(|config| config.server.allowed_origins = vec!["https://Friend.example/".into()])
            .await;
    for (origin, api, socket) in [
        ("https://game.example", "200", "400"),
        ("https://friend.example", "200", "400"),
        ("https://game.example.evil.example", "403", "403"),
        ("null", "403", "403"),
    ] {
        let header = format!("Origin: {origin}");
        assert_eq!(status(&server, "GET /api/v1/status", &header).await, api, "{origin}");
        // 400 is for not being an upgrade, which is only looked at once the origin has passed.
        assert_eq!(status(&server, "GET /ws", &header).await, socket, "{origin}");
    }
    for (origin, allowed) in [("https://friend.example", true), ("https://evil.example", false)] {
        let headers = format!("Origin: {origin}\r\nAccess-Control-Request-Method: PATCH");
        let preflight = exchange(&server, "OPTIONS /api/v1/me", &headers).await;
        assert_eq!(preflight.contains("access-control-allow-origin"), allowed, "{preflight}");
    }
}

#[tokio::test]
async fn a_page_is_the_servers_own_only_at_the_same_host_and_port() {
    let public =
        |config: &mut Config| config.server.public_url = Some("https://a.test:8443/".into());
    let server = server(public).await;
    for (host, origin, own) in [
        ("game.test", "http://game.test", true),
        ("game.test", "https://game.test", true),
        ("GAME.test:443", "https://game.test", true),
        ("game.test:80", "http://game.test", true),
        ("game.test:8080", "http://game.test:8080", true),
        ("[::1]:8080", "http://[::1]:8080", true),
        ("[::1]", "http://[::1]", true),
        ("inner:8080\r\nX-Forwarded-Host: game.test:443, edge", "https://game.test", true),
        ("inner:8080", "https://a.test:8443", true),
        ("inner:8080", "https://a.test", false),
        ("game.test", "http://game.test:9999", false),
        ("game.test", "http://game.test:443", false),
        ("game.test:443", "http://game.test", false),
        ("game.test:8080", "http://game.test", false),
        ("game.test:8080", "http://game.test:8081", false),
        ("[::1]", "http://[::1]:9999", false),
        ("inner\r\nX-Forwarded-Host: game.test", "https://game.test:9999", false),
        ("game.test", "ftp://game.test", false),
    ] {
        let mut stream = TcpStream::connect(server.address).await.unwrap();
        let text =
            format!("GET /api/v1/status HTTP/1.0\r\nHost: {host}\r\nOrigin: {origin}\r\n\r\n");
        stream.write_all(text.as_bytes()).await.unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).await.unwrap();
        let expected = if own { "200" } else { "403" };
        assert_eq!(response.split(' ').nth(1), Some(expected), "{origin} at {host}");
    }
}
