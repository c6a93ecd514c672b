//! What every message from the server must be: small enough, and true to the published schema.

use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};
use serde_json::Value;

/// The protocol's promise, written out so that a change to the server's constant can't move it.
const MAX_MESSAGE: usize = 60 * 1024;

static SCHEMA: LazyLock<(Schemas, SchemaIndex)> = LazyLock::new(|| {
    const NAME: &str = "urn:decant:server";
    let mut all = decant_protocol::schemas().into_iter();
    let (_, schema) = all.find(|(name, _)| *name == "server").unwrap();
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource(NAME, schema).unwrap();
    let index = compiler.compile(NAME, &mut schemas).unwrap();
    (schemas, index)
});

/// The message in a text frame, or how it breaks the protocol.
pub(crate) fn check(text: &str) -> Result<Value, String> {
    if text.len() > MAX_MESSAGE {
        return Err(format!("a message of {} bytes: {text:.200}", text.len()));
    }
    let message: Value = serde_json::from_str(text).map_err(|error| format!("{error}: {text}"))?;
    let (schemas, index) = &*SCHEMA;
    schemas.validate(&message, *index).map_err(|error| format!("{text}\n{error:#}"))?;
    Ok(message)
}

#[test]
fn the_check_refuses_what_the_protocol_forbids() {
    assert!(check(r#"{"type":"ack","race":"r","seq":1}"#).is_ok());
    assert!(check(r#"{"type":"ack","race":"r"}"#).is_err());
    assert!(check(r#"{"type":"confetti"}"#).is_err());
    assert!(check(&format!(r#"{{"type":"pong","pad":"{}"}}"#, "x".repeat(MAX_MESSAGE))).is_err());
}
