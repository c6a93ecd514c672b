//! The AsyncAPI document of the socket, made from the protocol's JSON Schemas.

use serde_json::{Map, Value, json};

pub fn asyncapi() -> Value {
    let (mut schemas, mut messages, mut operations) = (Map::new(), Map::new(), Map::new());
    for (side, mut schema) in decant_protocol::schemas() {
        // What the server accepts is looser than what it promises, so each side has its own set.
        relocate(&mut schema, side);
        let definitions = schema["$defs"].as_object().into_iter().flatten();
        schemas
            .extend(definitions.map(|(name, schema)| (format!("{side}.{name}"), schema.clone())));
        let mut listed = Vec::new();
        for payload in schema["oneOf"].as_array().into_iter().flatten() {
            let kind = payload["properties"]["type"]["const"].as_str().unwrap_or_default();
            listed.push(json!({"$ref": format!("#/channels/socket/messages/{side}.{kind}")}));
            let message =
                json!({"name": kind, "summary": payload["description"], "payload": payload});
            messages.insert(format!("{side}.{kind}"), message);
        }
        let action = if side == "client" { "receive" } else { "send" };
        let channel = json!({"$ref": "#/channels/socket"});
        operations.insert(
            action.into(),
            json!({"action": action, "channel": channel, "messages": listed}),
        );
    }
    json!({
        "asyncapi": "3.0.0",
        "info": {"title": "Decant", "version": "1", "description": "The WebSocket of a Water Sort race server, as the server sees it."},
        "defaultContentType": "application/json",
        "servers": {"local": {"host": "127.0.0.1:8080", "protocol": "ws"}},
        "channels": {"socket": {"address": "/ws", "messages": messages}},
        "operations": operations,
        "components": {"schemas": schemas},
    })
}

/// Points a schema's references at where its definitions are in the document.
fn relocate(schema: &mut Value, side: &str) {
    match schema {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/$defs/") {
                *text = format!("#/components/schemas/{side}.{name}");
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| relocate(item, side)),
        Value::Object(fields) => fields.values_mut().for_each(|field| relocate(field, side)),
        _ => {}
    }
}
