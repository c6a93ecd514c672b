//! The JSON Schemas of the protocol, generated from its types.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use crate::{ClientMessage, ServerMessage};

/// Each JSON Schema (draft 2020-12), with its name.
pub fn schemas() -> Vec<(&'static str, Value)> {
    let settings = SchemaSettings::draft2020_12;
    vec![
        // What the server accepts, and what it promises to send.
        ("client", schema::<ClientMessage>(settings().for_deserialize())),
        ("server", schema::<ServerMessage>(settings().for_serialize())),
    ]
}

fn schema<T: JsonSchema>(settings: SchemaSettings) -> Value {
    let mut schema = settings.into_generator().into_root_schema_for::<T>().to_value();
    // A title gives each message a name of its own in generated code.
    for message in schema.get_mut("oneOf").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(kind) = message.pointer("/properties/type/const").and_then(Value::as_str) {
            let words = kind.split('_').map(|word| word[..1].to_uppercase() + &word[1..]);
            message["title"] = format!("{}Message", words.collect::<String>()).into();
        }
    }
    schema
}
