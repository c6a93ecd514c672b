//! `protocol/vectors/conversations.json`, played against the real server.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::Value;

use decant_testing::{Client, TestServer};

/// What each `$name` has turned out to be.
type Names = HashMap<String, Value>;

fn variable(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| text.starts_with('$'))
}

/// Whether a message has all that a pattern has. A new name takes the value in its place, which
/// must be one that no other name has.
fn fits(value: &Value, pattern: &Value, names: &mut Names) -> bool {
    if let Some(name) = variable(pattern) {
        let taken = names.iter().any(|(other, known)| other != name && known == value);
        return !taken && names.entry(name.into()).or_insert_with(|| value.clone()) == value;
    }
    match (value, pattern) {
        (Value::Object(fields), Value::Object(wanted)) => wanted
            .iter()
            .all(|(key, want)| fields.get(key).is_some_and(|got| fits(got, want, names))),
        (Value::Array(items), Value::Array(wanted)) => {
            items.len() == wanted.len() && items.iter().zip(wanted).all(|(a, b)| fits(a, b, names))
        }
        _ => value == pattern,
    }
}

async fn play(steps: &[Value]) {
    let server = TestServer::start().await;
    let (mut connections, mut names) = (HashMap::<&str, Client>::new(), Names::new());
    for step in steps {
        if let Some(ms) = step["wait_ms"].as_u64() {
            server.skip(Duration::from_millis(ms));
            continue;
        }
        let on = step["on"].as_str().unwrap();
        let mut client = match connections.remove(on) {
            Some(client) => client,
            None => Client::connect(server.address).await,
        };
        if let Some(fields) = step["send"].as_object() {
            let filled = |value| variable(value).map_or(value, |name| &names[name]).clone();
            client.send(fields.iter().map(|(key, value)| (key, filled(value))).collect()).await;
        } else if let Some(pattern) = step.get("expect") {
            let wanted = |message: &Value| fits(message, pattern, &mut names.clone());
            let refusal =
                |message: &Value| message["type"] == "error" || message["type"] == "reject";
            let message = client.expect_that(&step.to_string(), |m| wanted(m) || refusal(m)).await;
            assert!(fits(&message, pattern, &mut names), "{step} got {message}");
        } else if let Some(code) = step["closed"].as_u64() {
            assert_eq!(client.closed().await.map(u64::from), Some(code), "{step}");
        } else {
            assert_eq!(step["drop"], true, "{step} is no step");
            continue;
        }
        connections.insert(on, client);
    }
}

#[tokio::test]
async fn the_server_holds_every_conversation_in_the_vectors() {
    let text = include_str!("../../../../protocol/vectors/conversations.json");
    let conversations: Vec<Value> = serde_json::from_str(text).unwrap();
    assert!(!conversations.is_empty());
    for conversation in conversations {
        println!("{}", conversation["name"]);
        play(conversation["steps"].as_array().unwrap()).await;
    }
}
