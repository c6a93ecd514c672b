//! The OpenAPI document of the HTTP API, with schemas from the types that its handlers use.

use decant_protocol::{BoardKind, ChallengeKind, Leaderboard, Refusal};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Map, Value, json};

use super::{
    Archive, BrowserTokens, Campaign, ChallengeCard, Code, Confirmation, Credentials, Export,
    Friends, HistoryView, Inbox, ProfileChange, ProfileView, Ratings, ReadUpTo, Solution, Status,
    Transfer,
};
use crate::replay::{Replay, Review};

/// Whether a route needs a player's token.
#[derive(Clone, Copy)]
enum Token {
    Needed,
    Optional,
    Unused,
}

struct Document {
    answers: SchemaGenerator,
    requests: SchemaGenerator,
    paths: Map<String, Value>,
}

pub fn openapi() -> Value {
    use Token::{Needed, Optional, Unused};
    let settings = || {
        SchemaSettings::draft2020_12().with(|s| s.definitions_path = "/components/schemas".into())
    };
    let mut api = Document {
        answers: settings().for_serialize().into_generator(),
        requests: settings()
            .for_deserialize()
            .with(|s| s.inline_subschemas = true)
            .into_generator(),
        paths: Map::new(),
    };
    let number = || json!({"type": "integer", "minimum": 0, "maximum": u64::MAX});
    let rows = [
        query("limit", number(), "At most this many rows: 50 by default, and never over 1,000."),
        query("offset", number(), "Skips this many rows. It can't go with `around`."),
        query("around", json!({"type": "string"}), "Consecutive rows that include this player."),
        query(
            "friends",
            json!({"type": "boolean"}),
            "Only the caller and their friends. It needs a token.",
        ),
    ];
    let board = [
        query("board", api.request::<BoardKind>(), "`best` by default."),
        query("bots", json!({"type": "boolean"}), "The declared bots' board."),
    ];
    let seat = query(
        "seat",
        json!({"type": "integer", "minimum": 0, "maximum": 49}),
        "The caller's or the winner's by default.",
    );

    api.route::<Status>("get /status", "getStatus", Unused, "How busy the game is");
    api.route::<ProfileView>("get /me", "getProfile", Needed, "The caller's profile");
    api.post::<ProfileChange, ProfileView>(
        "patch /me",
        "changeProfile",
        Needed,
        "Rename, or choose cosmetics",
    );
    let responses =
        &mut api.route::<Status>("delete /me", "deletePlayer", Needed, "Delete the caller's data")
            ["responses"];
    *responses = json!({"204": {"description": "Deleted"}, "default": responses["default"]});
    api.route::<Export>("get /me/export", "exportPlayer", Needed, "All of the caller's data");
    api.route::<Campaign>(
        "get /me/campaign",
        "getCampaign",
        Needed,
        "Levels, worlds and power-ups",
    );
    api.route::<Friends>(
        "post /me/friend_code",
        "makeFriendCode",
        Needed,
        "Make a friend code, if there is none",
    );
    api.route::<Friends>("get /me/friends", "getFriends", Needed, "The caller's friends");
    api.post::<Code, Friends>(
        "post /me/friends",
        "addFriend",
        Needed,
        "Add a friend by their code",
    );
    api.route::<Friends>(
        "delete /me/friends/{id}",
        "removeFriend",
        Needed,
        "End a friendship, and replace the caller's friend code",
    );
    let page = [
        query("limit", number(), "At most this many items."),
        query("after", number(), "The `next` of the page before."),
    ];
    with(api.route::<Inbox>("get /me/inbox", "getInbox", Needed, "The caller's inbox"), &page);
    api.post::<ReadUpTo, Inbox>("post /me/inbox/read", "readInbox", Needed, "Mark items as read");
    api.post::<BrowserTokens, BrowserTokens>(
        "post /browser/keep",
        "keepTokens",
        Unused,
        "Keep a browser's tokens in a cookie",
    );
    api.route::<BrowserTokens>(
        "post /browser/recall",
        "recallTokens",
        Unused,
        "The tokens in the cookie",
    );
    api.route::<HistoryView>(
        "get /histories/{id}",
        "getHistory",
        Optional,
        "A room's races and running score",
    );
    api.route::<Transfer>(
        "post /me/transfer",
        "offerTransfer",
        Needed,
        "A code for another device, in place of any earlier one",
    );
    api.post::<Code, Credentials>(
        "post /transfers",
        "claimTransfer",
        Unused,
        "Use a transfer code up",
    );
    api.route::<Archive>(
        "get /challenges/archive",
        "getArchive",
        Optional,
        "The last seven dailies",
    );
    api.route::<ChallengeCard>(
        "get /challenges/{kind}/{id}",
        "getChallenge",
        Optional,
        "A challenge, without its board",
    );
    let give_up = "post /challenges/{kind}/{id}/give_up_ranking";
    api.post::<Confirmation, ChallengeCard>(
        give_up,
        "giveUpRanking",
        Needed,
        "Give up ranking, for good",
    );
    api.route::<Solution>(
        "post /challenges/{kind}/{id}/solution",
        "buySolution",
        Needed,
        "A challenge's solution",
    );
    with(
        api.route::<Ratings>(
            "get /leaderboards/ratings",
            "getRatings",
            Optional,
            "The rating board",
        ),
        &rows,
    );
    let leaderboard = api.route::<Leaderboard>(
        "get /leaderboards/{kind}/{id}",
        "getLeaderboard",
        Optional,
        "A challenge's board",
    );
    with(leaderboard, &[&rows[..], &board].concat());
    api.route::<Replay>("get /replays/{id}", "getReplay", Optional, "A replay");
    with(
        api.route::<Review>(
            "get /replays/{id}/review",
            "getReview",
            Optional,
            "A mark for each pour",
        ),
        &[seat],
    );

    json!({
        "openapi": "3.1.0",
        "info": {"title": "Decant", "version": "1", "description": "The HTTP API of a Water Sort race server."},
        // The second is relative to the document, and so holds under any path prefix.
        "servers": [{"url": "/api/v1"}, {"url": "."}],
        "paths": api.paths,
        "components": {
            "schemas": api.answers.take_definitions(true),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer", "description": "From `welcome`."}},
        },
    })
}

impl Document {
    fn route<Answer: JsonSchema>(
        &mut self,
        route: &str,
        id: &str,
        token: Token,
        summary: &str,
    ) -> &mut Value {
        let (method, path) = route.split_once(' ').unwrap_or_default();
        let names = path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let parameter = |name| {
            let schema = match name {
                "kind" => self.request::<ChallengeKind>(),
                _ if path.contains("{kind}") => {
                    json!({"type": "string", "minLength": 1, "examples": ["current", "20261225", "2026-W53"]})
                }
                _ => json!({"type": "string", "minLength": 1}),
            };
            json!({"name": name, "in": "path", "required": true, "schema": schema})
        };
        let parameters: Vec<_> = names.map(parameter).collect();
        let (answer, refusal) =
            (self.answers.subschema_for::<Answer>(), self.answers.subschema_for::<Refusal>());
        let operation = &mut self.paths.entry(path).or_insert(json!({}))[method];
        *operation = json!({
            "operationId": id,
            "summary": summary,
            "parameters": parameters,
            "security": match token {
                Token::Needed => json!([{"token": []}]),
                Token::Optional => json!([{"token": []}, {}]),
                Token::Unused => json!([]),
            },
            "responses": {
                "200": {"description": summary, "content": {"application/json": {"schema": answer}}},
                "default": {"description": "A refusal", "content": {"application/json": {"schema": refusal}}},
            },
        });
        operation
    }

    /// A route that takes a body.
    fn post<Body: JsonSchema, Answer: JsonSchema>(
        &mut self,
        route: &str,
        id: &str,
        token: Token,
        summary: &str,
    ) {
        let body = json!({"required": true, "content": {"application/json": {"schema": self.request::<Body>()}}});
        self.route::<Answer>(route, id, token, summary)["requestBody"] = body;
    }

    fn request<T: JsonSchema>(&mut self) -> Value {
        self.requests.subschema_for::<T>().to_value()
    }
}

fn query(name: &str, schema: Value, description: &str) -> Value {
    json!({"name": name, "in": "query", "schema": schema, "description": description})
}

fn with(operation: &mut Value, queries: &[Value]) {
    if let Some(parameters) = operation["parameters"].as_array_mut() {
        parameters.extend_from_slice(queries);
    }
}
