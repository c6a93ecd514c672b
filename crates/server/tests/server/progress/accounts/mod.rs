//! Signing in, devices, and the codes that lead back to a player.

mod assertions;
mod codes;
mod provider;

use decant_config::Config;
use decant_testing::{Builder, Client, TestServer};
use jsonwebtoken::{EncodingKey, Header};
use serde_json::{Value, json};

use super::Player;

const ISSUER: &str = "https://example.org";
const SECRET: &str = "thirty-two bytes of secret, or more";

pub(super) fn with_secret(config: &mut Config) {
    (config.identity.issuer, config.identity.secret) = (Some(ISSUER.into()), Some(SECRET.into()));
}

pub(super) fn builder() -> Builder {
    TestServer::builder().config(with_secret)
}

/// Those that are needed, for a minute, with these laid over them.
fn claims(server: &TestServer, mut claims: Value) -> Value {
    let (issuer, exp) = (&server.config.identity.issuer, server.clock.now().0 / 1_000 + 60);
    for (claim, value) in [("iss", json!(issuer)), ("aud", json!("decant")), ("exp", json!(exp))] {
        claims.as_object_mut().unwrap().entry(claim).or_insert(value);
    }
    claims
}

pub(super) fn assertion(server: &TestServer, fields: Value) -> String {
    let key = EncodingKey::from_secret(SECRET.as_bytes()).unwrap();
    jsonwebtoken::encode(&Header::default(), &claims(server, fields), &key).unwrap()
}

pub(super) async fn signed_in(server: &TestServer, fields: Value) -> Player {
    Player::hello(server, json!({"assertion": assertion(server, fields)})).await
}

/// Gives the message that refuses a `hello` with this code.
async fn refused(server: &TestServer, mut hello: Value, code: &str) -> String {
    (hello["type"], hello["protocol"]) = (json!("hello"), json!(1));
    Client::connect(server.address).await.refused(hello, code).await["message"]
        .as_str()
        .unwrap()
        .into()
}
