//! The written specification and manuals, held against the schemas and the running server.

use std::collections::BTreeSet;

use boon::{Compiler, Schemas};
use serde_json::{Value, json};

use decant_testing::{TestServer, get, request};

pub(crate) fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The pages of the specification, one after another.
fn specification() -> String {
    let pages = ["README", "messages", "http", "events", "accounts", "blocks", "library"];
    pages.map(|page| read(&format!("protocol/{page}.md"))).concat()
}

fn schema(side: &str) -> Value {
    decant_protocol::schemas().into_iter().find(|(name, _)| *name == side).unwrap().1
}

/// Every string that a schema's `const` or `enum` allows.
fn constants(schema: &Value) -> BTreeSet<String> {
    let own = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
    let branches =
        ["oneOf", "anyOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    let nested = branches.chain(schema.pointer("/properties/type")).flat_map(constants);
    own.map(|value| value.as_str().unwrap().to_owned()).chain(nested).collect()
}

#[test]
fn every_example_fits_its_schema_and_none_does_without_a_required_field() {
    let text = specification();
    for (arrow, side) in [("→ ", "client"), ("← ", "server")] {
        let (mut compiler, mut schemas, schema) = (Compiler::new(), Schemas::new(), schema(side));
        compiler.add_resource("urn:decant:side", schema.clone()).unwrap();
        let index = compiler.compile("urn:decant:side", &mut schemas).unwrap();
        let examples: Vec<_> = text.lines().filter_map(|line| line.strip_prefix(arrow)).collect();
        assert!(examples.len() >= 10, "{side} has only {} examples", examples.len());
        for example in examples {
            let message: Value = serde_json::from_str(example).unwrap();
            schemas
                .validate(&message, index)
                .unwrap_or_else(|error| panic!("{example}\n{error:#}"));
            let mut kinds = schema["oneOf"].as_array().unwrap().iter();
            let kind =
                kinds.find(|kind| kind["properties"]["type"]["const"] == message["type"]).unwrap();
            for field in kind["required"].as_array().unwrap() {
                let mut short = message.clone();
                short.as_object_mut().unwrap().remove(field.as_str().unwrap());
                assert!(schemas.validate(&short, index).is_err(), "{example} fits without {field}");
            }
        }
    }
}

#[test]
fn every_message_and_code_is_in_the_specification() {
    let (text, server) = (read("protocol/messages.md"), schema("server"));
    let codes = ["ErrorCode", "RejectCode", "Illegal", "BlocksIllegal", "LeftReason"]
        .map(|name| &server["$defs"][name]);
    for names in [&schema("client"), &server].into_iter().chain(codes).map(constants) {
        assert!(!names.is_empty());
        for name in names {
            assert!(
                text.contains(&format!("`{name}`")) || text.contains(&format!("`{name} {{")),
                "{name}"
            );
        }
    }
}

/// The least that a schema allows.
fn least(schema: &Value, definitions: &Value) -> Value {
    if let Some(name) = schema["$ref"].as_str() {
        return least(&definitions[name.rsplit('/').next().unwrap()], definitions);
    }
    let choice = ["oneOf", "anyOf"].iter().find_map(|key| schema[key].get(0));
    let constant = schema.get("const").or(schema["enum"].get(0)).cloned();
    constant.or(choice.map(|choice| least(choice, definitions))).unwrap_or_else(|| {
        match schema["type"].as_str().unwrap() {
            "string" => json!("x"),
            "boolean" => json!(true),
            "integer" => json!(schema["minimum"].as_u64().unwrap_or(0).max(1)),
            _ => (schema["required"].as_array().into_iter().flatten())
                .map(|name| name.as_str().unwrap())
                .map(|name| (name, least(&schema["properties"][name], definitions)))
                .collect(),
        }
    })
}

/// The server refuses a message as unknown until it has both.
#[tokio::test]
async fn every_message_has_a_handler_and_a_limit() {
    let (server, client) = (TestServer::start().await, schema("client"));
    for kind in
        client["oneOf"].as_array().unwrap().iter().chain([&json!({"const": {"type": "novel"}})])
    {
        let (message, mut ada) = (least(kind, &client["$defs"]), server.guest("Ada").await);
        ada.send(message.clone()).await;
        ada.sync().await;
        let refused = |code| !ada.all(json!({"type": "error", "code": code})).is_empty();
        assert!(!refused("bad_message"), "{message}");
        assert_eq!(refused("unknown_type"), message["type"] == "novel", "{message}");
    }
}

#[tokio::test]
async fn every_admin_route_needs_the_token_and_is_in_the_manual() {
    let server = TestServer::start().await;
    let token = server.node().admin_token();
    let document =
        request(server.address, "GET", "/admin/v1/openapi.json", Some(&token), None).await;
    let (document, manual) = (document.json(), read("docs/admin-api.md"));
    assert!(document["paths"]["/ban"]["post"].is_object());
    for (path, methods) in document["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys().map(|method| method.to_uppercase()) {
            assert!(
                manual.contains(&format!("`{method} {path}`")),
                "{method} {path} isn't in the manual"
            );
            let response =
                request(server.address, &method, &format!("/admin/v1{path}"), None, None).await;
            assert_eq!(response.status, 401, "{method} {path}");
        }
    }
}

#[test]
fn the_commented_configuration_is_the_one_that_the_code_gives() {
    let fresh = read("config/decant.toml") == decant_config::commented_defaults();
    assert!(fresh, "config/decant.toml is stale: run scripts/generate");
}

#[tokio::test]
async fn the_server_serves_its_documents_and_every_route_in_them() {
    let server = TestServer::start().await;
    let asyncapi = get(server.address, "/api/v1/asyncapi.json").await.json();
    assert_eq!(asyncapi["channels"]["socket"]["messages"]["client.pour"]["name"], "pour");

    let (openapi, manual) =
        (get(server.address, "/api/v1/openapi.json").await.json(), specification());
    let paths = openapi["paths"].as_object().unwrap();
    assert!(paths.len() > 10);
    for (path, methods) in paths {
        for (method, operation) in methods.as_object().unwrap() {
            let method = method.to_uppercase();
            assert!(
                manual.contains(&format!("`{method} {path}")),
                "{method} {path} isn't in the manual"
            );
            let url =
                format!("/api/v1{}", path.replace("{kind}", "daily").replace("{id}", "current"));
            let response = request(server.address, &method, &url, None, None).await;
            assert_ne!(response.json()["code"], "no_such_route", "{method} {path}");
            let needs_token = operation["security"] == json!([{"token": []}]);
            assert_eq!(response.status == 401, needs_token, "{method} {path}");
        }
    }
}

#[tokio::test]
async fn a_wrong_method_or_a_body_that_is_no_object_is_refused_in_json() {
    let server = TestServer::start().await;
    let ada = server.guest("Ada").await;
    let call = |method, body| request(server.address, method, "/api/v1/me", Some(&ada.token), body);
    let wrong = call("PUT", None).await;
    assert_eq!((wrong.status, &wrong.json()["code"]), (405, &json!("no_such_route")));
    assert_eq!(call("PATCH", Some(json!(["Eve"]))).await.json()["code"], "bad_message");
    assert_eq!(call("GET", None).await.json()["player"]["name"], "Ada");
}
