//! Events that mix the games.

use decant_testing::tiny_puzzle;
use serde_json::{Value, json};

use super::super::events::{Event, builder, round};
use super::super::like;
use super::{player, puzzle};

fn stages() -> Value {
    json!([{"format": "series", "races": 1}, {"format": "series", "races": 1, "game": "blocks"}])
}

#[tokio::test]
async fn each_stage_deals_its_own_game_and_the_record_is_held_to_that() {
    let server = builder().start().await;
    let (mut ada, mut bob) = (player(&server, "Ada").await, player(&server, "Bob").await);
    let wish = json!({"stages": stages(), "settings": {"players": 2, "variation": "ball_sort"}});
    let event = Event::make(&ada, wish).await;
    event.enter(&mut ada).await;
    like(&event.enter(&mut bob).await["stages"], json!([{}, {"game": "blocks"}]));
    event.act("start").await;
    round(&server, [&mut ada, &mut bob]).await;
    like(&ada.room["puzzle"], json!({"rules": {"pour": "unit"}}));
    round(&server, [&mut ada, &mut bob]).await;
    like(&ada.room, json!({"settings": {"game": "blocks"}, "puzzle": {"game": "blocks"}}));
    assert_eq!(event.verified().await[0], json!(["Ada", "Bob"]));

    let record = event.api.get(&event.path("/record")).await.to_string();
    let forgery = record.replace(r#""game":"blocks","limit_ms""#, r#""limit_ms""#);
    assert_ne!(forgery, record);
    assert!(decant::verify::check(forgery.as_bytes()).is_err());
}

#[tokio::test]
async fn each_stage_takes_the_own_puzzles_of_its_game_and_needs_one() {
    let server = builder().start().await;
    let (mut ada, mut bob) = (player(&server, "Ada").await, player(&server, "Bob").await);
    let wish = |puzzles: &[Value]| {
        let text = puzzles.iter().map(Value::to_string).collect::<Vec<_>>().join("\n");
        json!({"name": "Cup", "stages": stages(), "settings": {"players": 2, "puzzle_text": text}})
    };
    let refusal = ada.api.refusal("POST", "events", wish(&[tiny_puzzle()])).await;
    assert_eq!(refusal, "400 invalid_settings");
    let event = Event::make(&ada, wish(&[tiny_puzzle(), tiny_puzzle(), puzzle()])).await;
    event.enter(&mut ada).await;
    event.enter(&mut bob).await;
    event.act("start").await;
    for expected in [tiny_puzzle(), puzzle()] {
        round(&server, [&mut bob, &mut ada]).await;
        like(&ada.room["puzzle"], expected);
    }
    assert_eq!(event.verified().await[0], json!(["Bob", "Ada"]));
}
