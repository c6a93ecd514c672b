//! The form of every stored value: a format version, a colon, and JSON.

use decant_game::room::Event;
use decant_store::Log;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Raise it when an older server would misread or lose what this one writes.
pub const FORMAT: u32 = 1;

/// Why stored bytes can't be read. Either way they are left as they are.
#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("it has format {0}, and this version reads up to {FORMAT}: upgrade Decant")]
    Newer(u32),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

pub fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    // Room for a pour's event, which is most of what is written.
    let mut bytes = Vec::with_capacity(80);
    encode_over(&mut bytes, value);
    bytes
}

/// The same, in place of what `bytes` held.
pub fn encode_over<T: Serialize>(bytes: &mut Vec<u8>, value: &T) {
    bytes.clear();
    let written = serde_json::to_writer(&mut *bytes, &FORMAT).and_then(|()| {
        bytes.push(b':');
        serde_json::to_writer(bytes, value)
    });
    written.expect("stored types have only string keys");
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match split(bytes) {
        None => Err(Unreadable::Damaged("it has no format version".into())),
        Some((format, _)) if format > FORMAT => Err(Unreadable::Newer(format)),
        Some((_, json)) => {
            serde_json::from_str(json).map_err(|e| Unreadable::Damaged(e.to_string()))
        }
    }
}

/// The format version of a stored value, if it has one.
pub fn format_of(bytes: &[u8]) -> Option<u32> {
    split(bytes).map(|(format, _)| format)
}

fn split(bytes: &[u8]) -> Option<(u32, &str)> {
    let (format, json) = str::from_utf8(bytes).ok()?.split_once(':')?;
    Some((format.parse().ok()?, json))
}

/// The events in a room's log.
pub fn journal(log: &Log) -> Result<Vec<Event>, Unreadable> {
    log.entries.iter().map(|entry| decode(entry)).collect()
}
