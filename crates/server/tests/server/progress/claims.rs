//! Codes give nobody what isn't theirs.

use futures::future::join_all;
use serde_json::{Value, json};

use super::{Api, Player, like};
use decant_testing::{Admin, RedisServer, TestServer};

#[tokio::test]
async fn of_claims_sent_together_one_works_and_a_new_code_voids_the_old() {
    let redis = RedisServer::start().await;
    for builder in [TestServer::builder(), TestServer::builder().redis(&redis)] {
        let server = builder.start().await;
        let (ada, anyone) = (Player::new(&server, "Ada").await, Api::new(server.address));
        for _ in 0..10 {
            let old = ada.api.call("POST", "me/transfer", Value::Null).await;
            let code = ada.api.call("POST", "me/transfer", Value::Null).await;
            let claims = [&old, &code, &code, &code];
            let claims = claims.map(|code| anyone.try_call("POST", "transfers", code.clone()));
            let mut statuses: Vec<_> = join_all(claims).await.iter().map(|claim| claim.0).collect();
            statuses[1..].sort_unstable();
            assert_eq!(statuses, [404, 200, 404, 404]);
        }
    }
}

#[tokio::test]
async fn a_removed_friend_cant_come_back_with_the_same_code() {
    let server = TestServer::start().await;
    let (ada, bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let old = ada.api.call("POST", "me/friend_code", Value::Null).await;
    bob.api.call("POST", "me/friends", old.clone()).await;
    let new = ada.api.call("DELETE", &format!("me/friends/{}", bob.id), Value::Null).await;
    for caller in [&bob, &Player::new(&server, "Bob again").await] {
        assert_eq!(
            caller.api.refusal("POST", "me/friends", old.clone()).await,
            "404 code_not_found"
        );
    }
    like(&bob.api.call("POST", "me/friends", new).await, json!({"friends": [{}]}));
}

#[tokio::test]
async fn a_banned_players_friend_code_makes_no_friend() {
    let server = TestServer::start().await;
    let (ada, bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let code = ada.api.call("POST", "me/friend_code", Value::Null).await;
    Admin::of(&server).text(&["ban", &ada.id]).await;
    assert_eq!(bob.api.refusal("POST", "me/friends", code).await, "404 code_not_found");
}
