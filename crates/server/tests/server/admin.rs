//! `decant admin` against one server: getting in, rooms, announcements and draining.

use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;
use std::time::Duration;

use decant_config::{Rate, Span};
use decant_node::{OperatorState, StoredAnnouncement};
use decant_testing::{
    Admin, Process, Signal, TestServer, get, lobby, matches, request, tiny_puzzle,
};
use rustls::pki_types::PrivatePkcs8KeyDer;
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};

const TOKEN: &str = "sixteen or more characters";

async fn with_token() -> TestServer {
    let builder = TestServer::builder().config(|config| {
        config.admin.token = Some(TOKEN.into());
        config.limits.guesses_per_address = Rate::new(3, Span::minutes(60));
    });
    builder.start().await
}

#[tokio::test]
async fn beside_the_data_folder_it_needs_nothing_and_each_action_is_logged() {
    let mut server = Process::start(&[], "").await;
    let (admin, ada) = (Admin::within(server.folder(), &[]), server.guest("Ada").await);
    let status = admin.text(&["status"]).await;
    assert!(status.starts_with("1 player connected, 0 rooms open."), "{status}");
    assert!(status.contains(&server.address.to_string()), "{status}");
    let card = server.folder().join("decant-data/admin.json");
    assert_eq!(card.metadata().unwrap().permissions().mode() & 0o777, 0o600);

    admin.text(&["ban", &ada.id, "--reason", "spam"]).await;
    admin.fails(&["rename", &ada.id, "\u{1b}[2J\u{9b}\nEve"], "U+001B").await;
    let log = server.log();
    let line = |action| log.lines().find(|line| line.contains(action)).expect(&log);
    for fact in ["from=127.0.0.1", &ada.id, "Ada", "spam"] {
        assert!(line("action=ban").contains(fact), "{log}");
    }
    assert!(line("action=rename").contains(r"\u001b[2J\u{9b}\nEve"), "{log}");
    let token = serde_json::from_slice::<serde_json::Value>(&std::fs::read(&card).unwrap());
    let token = token.unwrap()["token"].as_str().unwrap().to_owned();
    assert!(!log.contains(['\u{1b}', '\u{9b}']) && !log.contains(&token), "{log}");

    server.kill();
    assert!(card.exists());
    admin.fails(&["status"], "no server is running on").await;
    server.restart().await;
    assert_eq!(
        request(server.address, "GET", "/admin/v1/status", Some(&token), None).await.status,
        401
    );
    let banned = admin.json(&["players", "--banned"]).await;
    assert!(matches(&banned["items"], &json!([{"id": ada.id, "ban": {"reason": "spam"}}])));
    server.signal(Signal::TERM);
    assert!(server.exit().await.success() && !card.exists());
}

#[tokio::test]
async fn every_route_in_the_manual_is_there_and_needs_the_token_even_from_loopback() {
    let server = with_token().await;
    let ada = server.guest("Ada").await;
    let manual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/admin-api.md");
    let manual = std::fs::read_to_string(manual).unwrap();
    let routes = manual.split('`').filter_map(|code| code.split_once(" /"));
    let routes: Vec<_> = routes.filter(|(method, _)| ["GET", "POST"].contains(method)).collect();
    assert!(routes.len() >= 18, "{routes:?}");
    for (method, path) in routes {
        let path = format!("/admin/v1/{}", path.replace(['{', '}'], ""));
        let call = |token| request(server.address, method, &path, token, None);
        assert_eq!(call(None).await.status, 401, "{path}");
        assert_eq!(call(Some(&ada.token)).await.status, 401, "{path}");
        server.skip(Duration::from_secs(3600));
        let answer = call(Some(TOKEN)).await;
        assert!(
            answer.status != 401 && !answer.body.starts_with(r#"{"code":"no_such_route""#),
            "{answer:?}"
        );
    }
}

#[tokio::test]
async fn guesses_at_the_token_are_limited_but_cant_lock_the_local_command_out() {
    let server = with_token().await;
    let status = async |token| {
        request(server.address, "GET", "/admin/v1/status", Some(token), None).await.status
    };
    for _ in 0..5 {
        assert_eq!(status(TOKEN).await, 200);
    }
    for expected in [401, 401, 401, 429] {
        assert_eq!(status("a guess").await, expected);
    }
    assert_eq!(status(TOKEN).await, 429);
    Admin::of(&server).text(&["status"]).await;
    server.skip(Duration::from_secs(20 * 60));
    assert_eq!(status(TOKEN).await, 200);
}

#[tokio::test]
#[allow(deprecated, reason = "ring is the provider that the program itself uses")]
async fn from_elsewhere_it_speaks_tls_under_a_prefix_with_the_token_from_a_variable_or_a_file() {
    let (server, folder) = (with_token().await, tempfile::tempdir().unwrap());
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(own.signing_key.serialize_der());
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let tls = rustls::ServerConfig::builder_with_provider(provider);
    let tls = tls.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let tls = tls.with_single_cert(vec![own.cert.der().clone()], key.into()).unwrap();
    let (tls, behind) = (tokio_rustls::TlsAcceptor::from(Arc::new(tls)), server.address);
    let proxy = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("https://{}/sort/", proxy.local_addr().unwrap());
    tokio::spawn(async move {
        loop {
            let Ok(front) = tls.accept(proxy.accept().await.unwrap().0).await else { continue };
            let (mut front, mut line) = (BufReader::new(front), String::new());
            front.read_line(&mut line).await.unwrap();
            let line = format!("GET /{}", line.strip_prefix("GET /sort/").unwrap());
            let mut back = TcpStream::connect(behind).await.unwrap();
            back.write_all(line.as_bytes()).await.unwrap();
            let _ = tokio::io::copy_bidirectional(&mut front, &mut back).await;
        }
    });
    std::fs::write(folder.path().join("root.pem"), own.cert.pem()).unwrap();
    std::fs::write(folder.path().join("decant.toml"), format!("admin.token = {TOKEN:?}")).unwrap();

    let mut admin = Admin::within(folder.path(), &["--url", &url]);
    admin.fails(&["status"], "DECANT_ADMIN_TOKEN").await;
    admin.fails(&["status", "--config", "decant.toml"], "certificate").await;
    admin.env.push(("SSL_CERT_FILE", "root.pem".into()));
    assert_eq!(admin.json(&["status", "--config", "decant.toml"]).await["players"], 0);
    admin.env.push(("DECANT_ADMIN_TOKEN", "some other long token".into()));
    admin.fails(&["status"], "not this server's admin.token").await;
    admin.env.push(("DECANT_ADMIN_TOKEN", TOKEN.into()));
    assert_eq!(admin.json(&["status"]).await["rooms"], 0);
    admin.flags = vec!["--url".into(), format!("http://{behind}/wrong")];
    admin.fails(&["status"], "answered 404").await;
}

#[tokio::test]
async fn rooms_show_their_players_ids_and_close_by_code_or_by_id() {
    let server = TestServer::start().await;
    let admin = Admin::of(&server);
    let [mut ada, mut bob] = lobby(server.address, json!({"players": 3})).await;
    let mut cy = server.guest("Cy").await;
    cy.ask(json!({"type": "start_level", "level": 1}), json!({"phase": "racing"})).await;

    let text = admin.text(&["rooms"]).await;
    let row = text.lines().find(|line| line.contains(&ada.id)).unwrap();
    assert!(row.starts_with(&ada.code()) && row.ends_with("host  Player 0"), "{text}");
    assert!(row.contains("lobby") && row.contains("2/3") && text.contains(&bob.id), "{text}");
    assert_eq!(admin.json(&["rooms", "--limit", "1"]).await["more"], true);

    let rooms = admin.json(&["rooms"]).await["items"].clone();
    assert!(matches(&rooms[1], &json!({"kind": "level", "players": [{"id": cy.id}]})), "{rooms}");
    admin.text(&["close", rooms[1]["id"].as_str().unwrap()]).await;
    admin.text(&["close", &ada.code().to_lowercase()]).await;
    admin.fails(&["close", &ada.code()], "no such room").await;
    for player in [&mut ada, &mut bob, &mut cy] {
        player.expect(json!({"type": "left", "reason": "closed"})).await;
    }
    assert_eq!(admin.text(&["rooms"]).await, "No room found.\n");
}

#[tokio::test]
async fn an_announcement_reaches_everyone_while_it_lasts() {
    let server = TestServer::start().await;
    let (admin, [mut ada, _bob]) = (Admin::of(&server), lobby(server.address, json!({})).await);
    admin.fails(&["announce", "two\nlines"], "one line of plain text").await;
    admin.text(&["announce", "Back at noon", "--for", "2h"]).await;
    let word = ada.expect(json!({"type": "announcement", "message": "Back at noon"})).await;
    assert!((7_000_000..=7_200_000).contains(&word["expires_in_ms"].as_u64().unwrap()));
    assert!(admin.text(&["status"]).await.contains("Back at noon"));

    let mut ada = ada.reconnect(server.address).await;
    assert_eq!(ada.next().await["type"], "room");
    ada.expect(json!({"type": "announcement", "id": word["id"]})).await;
    admin.text(&["announce", "--withdraw"]).await;
    ada.expect(json!({"type": "announcement", "id": word["id"], "expires_in_ms": 0})).await;

    admin.text(&["announce", "Brief"]).await;
    server.skip(Duration::from_secs(300));
    assert_eq!(server.guest("Cy").await.sync().await, [json!(null); 0]);
}

#[tokio::test]
async fn orders_are_obeyed_even_if_their_notice_is_lost() {
    let server = TestServer::start().await;
    let mut ada = server.guest("Ada").await;
    let mut orders = OperatorState::default();
    let until = server.clock.now() + Duration::from_secs(600);
    orders.announcement =
        Some(StoredAnnouncement { id: "a".into(), message: "Unheralded".into(), until });
    server.progress().records.set("orders", &orders).await.unwrap();
    ada.expect(json!({"type": "announcement", "message": "Unheralded"})).await;
}

#[tokio::test]
async fn a_lone_drained_node_finishes_its_races_and_starts_none() {
    let mut server = TestServer::start().await;
    let admin = Admin::of(&server);
    let [ada, mut bob] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    assert!(admin.text(&["drain"]).await.contains("running races will finish"));
    assert_eq!(get(server.address, "/readyz").await.status, 503);
    assert_eq!(get(server.address, "/healthz").await.status, 200);

    let mut cy = server.guest("Cy").await;
    let games = [
        json!({"type": "queue", "players": 2, "difficulty": "easy"}),
        json!({"type": "create_room", "settings": {"players": 2}}),
        json!({"type": "start_challenge", "kind": "daily"}),
    ];
    for game in &games {
        cy.refused(game.clone(), "draining").await;
    }
    let mut ada = ada.reconnect(server.address).await;
    ada.expect(json!({"phase": "racing"})).await;
    {
        let mut waiting = std::pin::pin!(admin.text(&["drain", "--wait"]));
        let early = tokio::time::timeout(Duration::from_secs(1), &mut waiting).await;
        assert!(early.is_err(), "{early:?}");
        tokio::join!(ada.solve(), bob.solve());
        assert!(waiting.await.ends_with("it is safe to stop.\n"));
    }
    ada.results().await;
    ada.refused(json!({"type": "ready"}), "draining").await;

    admin.text(&["undrain"]).await;
    assert_eq!(get(server.address, "/readyz").await.status, 200);
    cy.ask(games[0].clone(), json!({"type": "queued"})).await;
    admin.text(&["drain"]).await;
    server.restart().await;
    assert_eq!(get(server.address, "/readyz").await.status, 200);
}

#[tokio::test]
async fn following_next_gives_every_player_and_every_room_once() {
    let server = TestServer::start().await;
    let mut hosts = Vec::new();
    for _ in 0..5 {
        let mut host = server.guest("Ada").await;
        host.send(json!({"type": "create_room", "settings": {"players": 2}})).await;
        host.expect(json!({"type": "room"})).await;
        hosts.push(host);
    }
    let token = server.node().admin_token();
    for list in ["players", "rooms"] {
        let (mut ids, mut after) = (std::collections::BTreeSet::new(), String::new());
        for more in [true, true, false] {
            let path = format!("/admin/v1/{list}?limit=2{after}");
            let page = decant_testing::request(server.address, "GET", &path, Some(&token), None)
                .await
                .json();
            ids.extend(page["items"].as_array().unwrap().iter().map(|item| item["id"].to_string()));
            assert_eq!((&page["more"], page["next"].is_string()), (&json!(more), more));
            after = format!("&after={}", page["next"].as_str().unwrap_or_default());
        }
        assert_eq!(ids.len(), 5, "{list}");
    }
}
