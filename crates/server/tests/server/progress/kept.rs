//! What a player has paid for, or is in the middle of, is kept for them.

use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::{DAY, Player, like};
use decant_testing::{TestServer, eventually, solution};

#[tokio::test]
async fn a_hint_is_paid_for_once_on_each_board_and_survives_a_restart() {
    let mut server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_challenge("daily", 30).await;
    ada.start_challenge("weekly").await;
    like(&ada.hint().await, json!({"cost": 0}));
    ada.pour_once().await;
    let bought = ada.hint().await;
    assert_eq!(bought["cost"], 50);
    let coins = ada.profile().await["coins"].clone();

    server.restart().await;
    ada.come_back().await;
    let again = json!({"pour": bought["pour"], "cost": 0});
    like(&ada.expect(json!({"type": "room"})).await["hint"], again.clone());
    like(&ada.hint().await, again.clone());
    // The same board, in another attempt.
    assert_eq!(ada.start_challenge("weekly").await["hint"], Value::Null);
    ada.pour_once().await;
    like(&ada.hint().await, again);
    assert_eq!(ada.profile().await["coins"], coins);
    assert_eq!(ada.api.get(super::api::WEEKLY).await["you"]["hints"], 2);
}

#[tokio::test]
async fn a_level_is_kept_for_a_player_who_comes_back_days_later() {
    let mut server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let room = ada.start_level(1).await;
    ada.pour_once().await;
    let token = ada.token.clone();
    drop(ada);
    eventually("its room has been put away", async || {
        server.skip(DAY / 24);
        (server.node().room_count() == 0).then_some(())
    })
    .await;
    server.skip(3 * DAY);
    server.restart().await;

    let mut ada = Player::hello(&server, json!({"token": token})).await;
    let kept = json!({"race": room["race"], "phase": "racing", "last_seq": 1, "limit_ms": null});
    like(&ada.expect(json!({"type": "room"})).await, kept);
    ada.play(&solution(&room["puzzle"])[1..]).await;
    like(&ada.results().await["outcome"], json!({"new_best": true}));
}

/// The whole answer to a request from a page.
async fn from_page(server: &TestServer, route: &str, headers: &str, body: Value) -> String {
    let body = body.to_string();
    let head = format!("POST /api/v1/browser/{route} HTTP/1.0\r\nContent-Length: {}", body.len());
    let mut stream = TcpStream::connect(server.address).await.unwrap();
    stream.write_all(format!("{head}\r\n{headers}\r\n\r\n{body}").as_bytes()).await.unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await.unwrap();
    answer
}

#[tokio::test]
async fn a_cookie_keeps_a_browsers_tokens_and_no_form_can_set_it() {
    let server = TestServer::start().await;
    let page = |origin: &str| {
        let host = origin.split_once("//").unwrap().1;
        format!("Host: {host}\r\nOrigin: {origin}\r\nContent-Type: application/json")
    };
    let tokens = json!({"tokens": ["a.b", "c.d"]});
    let secure = from_page(&server, "keep", &page("https://game.test"), tokens.clone()).await;
    let cookie =
        "set-cookie: decant=a.b|c.d; HttpOnly; SameSite=Strict; Secure; Max-Age=34560000\r";
    assert!(secure.contains(cookie), "{secure}");
    let classroom = page("http://10.0.0.2:8080");
    let plain = from_page(&server, "keep", &classroom, tokens.clone()).await;
    assert!(plain.contains("decant_8080=a.b|c.d; HttpOnly; SameSite=Strict; Max-Age"), "{plain}");

    let both = format!("{classroom}\r\nCookie: decant_9090=x.y; decant_8080=a.b|c.d");
    assert!(from_page(&server, "recall", &both, json!({})).await.ends_with(&tokens.to_string()));
    let form = classroom.replace("application/json", "text/plain");
    for (headers, body) in [(&form, tokens), (&classroom, json!({"tokens": ["a; Path=/"]}))] {
        let refused = from_page(&server, "keep", headers, body).await;
        assert!(refused.contains("bad_message") && !refused.contains("set-cookie"), "{refused}");
    }
}
