//! An issuer's published keys, and the code flow. The page's tests run that against a real provider.

use std::collections::BTreeMap;

use decant_testing::TestServer;
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use reqwest::Url;
use serde_json::{Value, json};

use super::super::outside::Outside;
use super::super::{Api, MINUTE, Player, like};
use super::{claims, refused};

struct Key(EncodingKey, Header);

impl Key {
    fn new(id: &str) -> Self {
        let key = EncodingKey::from_ec_der(
            &rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256).unwrap().serialize_der(),
        );
        Self(key, Header { kid: Some(id.into()), ..Header::new(Algorithm::ES256) })
    }

    fn public(&self) -> Value {
        let mut key = json!(Jwk::from_encoding_key(&self.0, Algorithm::ES256).unwrap());
        key["kid"] = json!(self.1.kid);
        key
    }

    fn sign(&self, server: &TestServer, fields: Value) -> String {
        jsonwebtoken::encode(&self.1, &claims(server, fields), &self.0).unwrap()
    }

    fn hello(&self, server: &TestServer) -> Value {
        json!({"assertion": self.sign(server, json!({"sub": "ada"}))})
    }
}

/// Has it publish a key, and answer any other path with this.
fn publish(provider: &Outside, key: &Key, rest: (u16, Value)) {
    let (url, keys) = (provider.url.clone(), json!({"keys": [{"kty": "novel"}, key.public()]}));
    provider.answer(move |call| match call.path.as_str() {
        "/.well-known/openid-configuration" => {
            let at = |path| format!("{url}/{path}");
            Some((200, json!({"issuer": url, "jwks_uri": at("keys"), "authorization_endpoint": at("auth"), "token_endpoint": at("token")})))
        }
        "/keys" => Some((200, keys.clone())),
        _ => Some(rest.clone()),
    });
}

async fn server_of(provider: &Outside) -> TestServer {
    let server = TestServer::builder().config(|config| {
        config.identity.issuer = Some(provider.url.clone());
        (config.identity.client_id, config.identity.client_secret) =
            (Some("page".into()), Some("hush".into()));
    });
    server.start().await
}

#[tokio::test]
async fn keys_are_cached_may_rotate_and_outlast_their_issuer() {
    let (provider, old, new) = (Outside::start().await, Key::new("old"), Key::new("new"));
    let server = server_of(&provider).await;
    provider.answer(|_| Some((503, Value::Null)));
    assert!(refused(&server, old.hello(&server), "try_again").await.contains("provider"));
    publish(&provider, &old, (404, Value::Null));
    server.skip(MINUTE);
    let ada = Player::hello(&server, old.hello(&server)).await;
    Player::hello(&server, old.hello(&server)).await;
    assert_eq!(provider.calls().len(), 3);

    publish(&provider, &new, (404, Value::Null));
    assert_eq!(Player::hello(&server, new.hello(&server)).await.id, ada.id);
    for _ in 0..5 {
        refused(&server, old.hello(&server), "invalid_assertion").await;
    }
    let with_public_key = EncodingKey::from_secret(new.public().to_string().as_bytes()).unwrap();
    let forged = jsonwebtoken::encode(
        &Header::default(),
        &claims(&server, json!({"sub": "ada"})),
        &with_public_key,
    );
    refused(&server, json!({"assertion": forged.unwrap()}), "invalid_assertion").await;
    assert_eq!(provider.calls().len(), 5);

    // A key that is withdrawn goes without anyone showing a new one.
    publish(&provider, &old, (404, Value::Null));
    server.skip(10 * MINUTE);
    refused(&server, new.hello(&server), "invalid_assertion").await;

    provider.answer(|_| None);
    server.skip(10 * MINUTE);
    for hello in [old.hello(&server), json!({"token": ada.token})] {
        assert_eq!(Player::hello(&server, hello).await.id, ada.id);
    }
}

#[tokio::test]
async fn the_code_flow_takes_only_the_answer_to_its_own_request() {
    let (provider, key) = (Outside::start().await, Key::new("key"));
    let server = server_of(&provider).await;
    let api = Api::new(server.address);
    like(&api.get("sign_in").await, json!({"provider": "127.0.0.1", "required": false}));
    publish(&provider, &key, (404, Value::Null));
    let started =
        api.call("POST", "sign_in/start", json!({"redirect_uri": "http://game.test/"})).await;
    let url: Url = started["url"].as_str().unwrap().parse().unwrap();
    let asked: BTreeMap<_, _> = url.query_pairs().collect();
    like(
        &json!(asked),
        json!({"client_id": "page", "code_challenge_method": "S256", "state": started["state"]}),
    );
    assert!(
        !url.as_str().contains("hush")
            && !url.as_str().contains(started["verifier"].as_str().unwrap())
    );

    let token = |audience: &str, nonce: &str| {
        (
            200,
            json!({"id_token": key.sign(&server, json!({"sub": "ada", "name": "Ada", "aud": audience, "nonce": nonce}))}),
        )
    };
    let back =
        json!({"code": "c", "verifier": started["verifier"], "redirect_uri": "http://game.test/"});
    let answers = [
        (token("page", "another"), "400 invalid_assertion"),
        (token("shop", &asked["nonce"]), "400 invalid_assertion"),
        ((400, json!({"error": "invalid_grant"})), "400 invalid_assertion"),
        ((401, json!({"error": "invalid_client"})), "503 try_again"),
        ((302, Value::Null), "503 try_again"),
    ];
    for (answer, refusal) in answers {
        publish(&provider, &key, answer);
        assert_eq!(api.refusal("POST", "sign_in/finish", back.clone()).await, refusal);
    }
    publish(&provider, &key, token("page", &asked["nonce"]));
    assert_eq!(api.call("POST", "sign_in/finish", back).await["player"]["name"], "Ada");
    assert!(provider.calls().iter().all(|call| call.path != "/elsewhere"));

    provider.answer(|_| Some((502, Value::Null)));
    server.skip(MINUTE);
    assert_eq!(
        api.refusal("POST", "sign_in/start", json!({"redirect_uri": "http://game.test/"})).await,
        "503 try_again"
    );
}
