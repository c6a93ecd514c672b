//! Webhooks: what they send, how it is signed, and what becomes of it when a receiver fails.

use decant_config::{Layout, SigningKey, Webhook};
use decant_testing::{Admin, Builder, RedisServer, TestServer, eventually};
use serde_json::{Value, json};

use super::super::accounts::{signed_in, with_secret};
use super::super::events::{Event, SECOND, builder, in_time, round, series};
use super::super::outside::Outside;
use super::super::{DAY, Operator, Player, column, like};
use super::race;

const KEYS: [[u8; 32]; 2] = [[1; 32], [2; 32]];

fn webhook(name: &str, receiver: &Outside) -> Webhook {
    let (url, secret) = (format!("{}/hush", receiver.url), KEYS.map(|key| SigningKey(key.into())));
    Webhook {
        name: Some(name.into()),
        url: url.parse().ok(),
        secret: secret.into(),
        ..Webhook::default()
    }
}

fn with(webhooks: impl Into<Vec<Webhook>>) -> Builder {
    builder().config(with_secret).config(|config| config.webhooks = webhooks.into())
}

/// Waits until the latest delivery is like this.
async fn latest(server: &TestServer, pattern: Value) -> Value {
    let look = async || {
        let latest = Operator::of(server).get("deliveries").await["items"][0].clone();
        decant_testing::matches(&latest, &pattern).then_some(latest)
    };
    eventually("a delivery", look).await
}

#[tokio::test]
async fn races_events_and_challenges_are_sent_signed_with_both_secrets() {
    let receiver = Outside::start().await;
    let server = with([webhook("school", &receiver)]).start().await;
    let (mut ada, mut bob) =
        (signed_in(&server, json!({"sub": "ada"})).await, Player::new(&server, "Bob").await);
    let event = Event::make(&ada, series(1)).await;
    for player in [&mut ada, &mut bob] {
        event.enter(player).await;
    }
    event.act("start").await;
    round(&server, [&mut ada, &mut bob]).await;
    receiver.call(1).await;
    ada.solve_challenge("daily", 30).await;
    receiver.call(2).await;
    server.skip(DAY);
    receiver.call(3).await;

    let mut bodies = Vec::new();
    for call in receiver.calls() {
        let verify = |key: [u8; 32]| {
            standardwebhooks::Webhook::from_bytes(key.into())
                .unwrap()
                .verify(&call.body, &call.headers)
        };
        assert!(KEYS.into_iter().all(|key| verify(key).is_ok()) && verify([3; 32]).is_err());
        assert!(call.json()["timestamp"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
        bodies.push(call.json());
    }
    let of_type = |name: &str| {
        Vec::from_iter(bodies.iter().filter(|body| body["type"] == name).map(|body| &body["data"]))
    };
    assert_eq!(json!(of_type("race.finished")), Operator::of(&server).all("results").await);
    assert_eq!(of_type("race.finished")[0]["event"], event.id);
    like(
        of_type("event.finished")[0],
        json!({"id": event.id, "standings": [{"rank": 1, "sub": "ada"}, {"name": "Bob"}]}),
    );
    like(
        of_type("challenge.finished")[0],
        json!({"id": "20261223", "total": 1, "standings": [{"sub": "ada"}]}),
    );
}

#[tokio::test]
async fn a_receiver_that_is_down_is_tried_for_days_and_the_operator_can_send_again() {
    let receiver = Outside::start().await;
    receiver.answer(|_| Some((307, Value::Null)));
    let mut server = with([webhook("school", &receiver)]).start().await;
    let mut ada = signed_in(&server, json!({"sub": "ada", "name": "Ada"})).await;
    race(&server, [&mut ada, &mut Player::new(&server, "Bob").await]).await;
    for (tries, pause) in [(1, 1), (2, 3), (3, 6), (4, 30), (5, 120), (6, 300), (7, 900)] {
        let delivery = latest(&server, json!({"state": "retrying", "tries": tries})).await;
        assert!(
            delivery["error"].as_str().unwrap().contains("redirects")
                && !delivery.to_string().contains("hush")
        );
        server.skip(pause * SECOND);
    }
    latest(&server, json!({"tries": 8})).await;
    like(
        &Operator::of(&server).get("webhooks").await["items"],
        json!([{"name": "school", "origin": receiver.url, "waiting": 1}]),
    );
    server.stop().await;
    server.skip(3 * DAY);
    server.restart().await;
    latest(&server, json!({"state": "failed"})).await;

    ada.api.call("DELETE", "me", Value::Null).await;
    receiver.answer(|_| Some((200, Value::Null)));
    let admin = Admin::of(&server);
    assert!(admin.text(&["deliveries", "--failed"]).await.contains("307"));
    assert_eq!(admin.text(&["resend", "--webhook", "school"]).await, "Queued 1 message.\n");
    latest(&server, json!({"state": "delivered", "error": null})).await;
    let calls = receiver.calls();
    assert!(
        calls.iter().all(|call| call.path == "/hush"
            && call.headers["webhook-id"] == calls[0].headers["webhook-id"])
    );
    let last = calls.last().unwrap().json()["data"]["standings"][0].clone();
    assert_eq!((&last["name"], last.get("sub")), (&json!("Former player"), None));
}

#[tokio::test]
async fn one_that_hangs_holds_up_no_other_and_another_node_takes_over_what_it_is_owed() {
    let (redis, hanging, sound) =
        (RedisServer::start().await, Outside::start().await, Outside::start().await);
    hanging.answer(|_| None);
    let both = [webhook("hanging", &hanging), webhook("sound", &sound)];
    let mut first = with(both.clone()).redis(&redis).start().await;
    let mut races = vec![Player::new(&first, "Ada").await.solve_level(1).await["race"].clone()];
    tokio::join!(hanging.call(0), sound.call(0));
    let second = with(both).redis(&redis).clock(first.clock.clone()).start().await;
    races.push(Player::new(&second, "Bob").await.solve_level(1).await["race"].clone());
    tokio::join!(hanging.call(1), sound.call(1));
    assert_eq!(
        json!(Vec::from_iter(sound.calls().iter().map(|call| call.json()["data"]["race"].clone()))),
        json!(races)
    );

    first.stop().await;
    hanging.answer(|_| Some((200, Value::Null)));
    let through = async || {
        let all = Operator::of(&second).get("deliveries?webhook=hanging").await["items"].clone();
        (column(&all, "state") == json!(["delivered", "delivered"])).then_some(())
    };
    in_time(&second, eventually("both are through", through)).await;
}

#[tokio::test]
async fn a_chat_gets_a_table_that_mentions_nobody_and_an_organiser_may_pick_one() {
    let (discord, slack) = (Outside::start().await, Outside::start().await);
    let for_all =
        Webhook { format: Some(Layout::Discord), secret: vec![], ..webhook("all", &discord) };
    let to_pick =
        Webhook { format: Some(Layout::Slack), for_organisers: true, ..webhook("club", &slack) };
    let server = with([for_all, to_pick]).start().await;
    let (mut ada, mut bob) =
        (Player::new(&server, "``` @everyone").await, Player::new(&server, "<!here> & <@1>").await);
    ada.solve_level(1).await;
    race(&server, [&mut ada, &mut bob]).await;
    let message = discord.call(0).await.json();
    let lines: Vec<_> = message["content"].as_str().unwrap().lines().collect();
    assert_eq!(
        (lines.len(), lines[1], &message["allowed_mentions"]),
        (5, "A race has finished", &json!({"parse": []}))
    );
    assert!(
        lines[2].starts_with(" 1  ") && lines[2].ends_with("3 moves  ˋˋˋ ＠everyone"),
        "{lines:?}"
    );

    assert_eq!(ada.api.get("webhooks").await["items"], json!([{"name": "club"}]));
    let wish = |name: &str| json!({"name": "Cup", "stages": series(1)["stages"], "webhook": name});
    assert_eq!(ada.api.refusal("POST", "events", wish("all")).await, "400 invalid_settings");
    let event = Event::make(&ada, wish("club")).await;
    for player in [&mut ada, &mut bob] {
        event.enter(player).await;
    }
    event.act("start").await;
    round(&server, [&mut ada, &mut bob]).await;
    let table = "```\nCup: final standings\n 1  2 points  ˋˋˋ ＠everyone\n 2  1 point   ‹!here› &amp; ‹＠1›\n```";
    assert_eq!(slack.call(0).await.json()["text"], table);
}
