//! Calls to the HTTP API, with every answer checked against the published schema.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::{Value, json};

use decant_testing::request;

pub(super) const DAILY: &str = "challenges/daily/current";
pub(super) const WEEKLY: &str = "challenges/weekly/current";
pub(super) const DAILY_BOARD: &str = "leaderboards/daily/current";

static BODIES: LazyLock<(Schemas, HashMap<String, SchemaIndex>)> = LazyLock::new(|| {
    const NAME: &str = "urn:decant:api";
    let (_, schema) = decant_game::schemas().remove(0);
    let names: Vec<_> = schema["properties"].as_object().unwrap().keys().cloned().collect();
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource(NAME, schema).unwrap();
    let mut compile =
        |name: &str| compiler.compile(&format!("{NAME}#/properties/{name}"), &mut schemas).unwrap();
    let bodies = names.iter().map(|name| (name.clone(), compile(name))).collect();
    (schemas, bodies)
});

/// Somebody who calls the API. Paths are given without `/api/v1/`.
#[derive(Clone, Debug)]
pub(super) struct Api {
    pub address: SocketAddr,
    pub token: Option<String>,
}

impl Api {
    /// A caller without a token.
    pub(super) fn new(address: SocketAddr) -> Self {
        Self { address, token: None }
    }

    pub(super) async fn get(&self, path: &str) -> Value {
        self.call("GET", path, Value::Null).await
    }

    /// A request that must succeed. A null body is none, in both directions.
    pub(super) async fn call(&self, method: &str, path: &str, body: Value) -> Value {
        let (status, answer) = self.try_call(method, path, body).await;
        assert!(matches!(status, 200 | 204), "{method} {path} got {status}: {answer}");
        answer
    }

    /// The status and code that refuse a request, such as `404 code_not_found`.
    pub(super) async fn refusal(&self, method: &str, path: &str, body: Value) -> String {
        let (status, answer) = self.try_call(method, path, body).await;
        format!("{status} {}", answer["code"].as_str().unwrap_or("and no refusal"))
    }

    pub(super) async fn refusal_of(&self, path: &str) -> String {
        self.refusal("GET", path, Value::Null).await
    }

    pub(super) async fn give_up_ranking(&self, challenge: &str) -> Value {
        self.call("POST", &format!("{challenge}/give_up_ranking"), json!({"confirm": true})).await
    }

    pub(super) async fn try_call(&self, method: &str, path: &str, body: Value) -> (u16, Value) {
        let (url, body) = (format!("/api/v1/{path}"), Some(body).filter(|body| !body.is_null()));
        let response = request(self.address, method, &url, self.token.as_deref(), body).await;
        if response.status == 204 {
            return (204, Value::Null);
        }
        let (answer, (schemas, bodies)) = (response.json(), &*BODIES);
        let body = if response.status == 200 { body_of(method, path) } else { "error" };
        if let Err(error) = schemas.validate(&answer, bodies[body]) {
            panic!("{method} {path} broke the schema: {answer}\n{error:#}");
        }
        (response.status, answer)
    }
}

/// The path of the replay that `results`, or a row of a board, names.
pub(super) fn replay_of(holder: &Value) -> String {
    format!("replays/{}", holder["replay"].as_str().unwrap())
}

fn body_of(method: &str, path: &str) -> &'static str {
    match path.split('?').next().unwrap().split('/').collect::<Vec<_>>()[..] {
        ["me"] => "profile",
        ["me", "export"] => "export",
        ["me", "campaign"] => "campaign",
        ["me", "transfer"] => "transfer",
        ["me", "inbox", ..] => "inbox",
        ["me", "account"] => "account",
        ["me", "devices"] => "devices",
        ["me", "recovery_code"] => "recovery_code",
        ["sign_in", "start"] => "started_sign_in",
        ["sign_in"] if method == "GET" => "sign_in_options",
        ["sign_in", ..] => "credentials",
        ["groups", _, "pupils"] => "cards",
        ["groups", _, "pupils", ..] => "card",
        ["webhooks"] => "webhooks",
        ["histories", _] => "history",
        ["me", "events"] | ["groups", _, "events"] => "events",
        ["me", "groups"] => "groups",
        ["events", "find"] => "event_heading",
        ["events", _, "record"] => "event_record",
        ["events", ..] => "event",
        ["groups", _, "table"] => "group_table",
        ["groups", _, "progress"] => "group_progress",
        ["groups", ..] => "group",
        ["library"] => "library",
        ["puzzles", "check"] => "puzzle_check",
        ["puzzles", _, "leaderboard"] => "puzzle_leaderboard",
        ["puzzles"] | ["me", "puzzles"] if method == "GET" => "puzzles",
        ["puzzles", ..] => "puzzle",
        ["creators"] => "creators",
        ["me", "creator"] => "creator_earnings",
        ["me", ..] => "friends",
        ["transfers"] => "credentials",
        ["challenges", "archive"] => "archive",
        ["challenges", .., "solution"] => "solution",
        ["challenges", ..] => "challenge",
        ["leaderboards", "ratings"] => "ratings",
        ["leaderboards", ..] => "leaderboard",
        ["replays", _, "review"] => "review",
        ["replays", _] => "replay",
        _ => panic!("{path} has no body in the schema"),
    }
}

#[test]
fn the_check_tells_one_body_from_another() {
    let ((schemas, bodies), body) = (&*BODIES, json!({"total": 0, "entries": []}));
    assert!(schemas.validate(&body, bodies["ratings"]).is_ok());
    assert!(schemas.validate(&body, bodies["leaderboard"]).is_err());
}
