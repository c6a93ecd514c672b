//! The form of every stored value: a format version, a colon, and JSON.

use decant_engine::Action;
use decant_game::race::Deed;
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
    let mut bytes = Vec::with_capacity(128);
    write(&mut bytes, value);
    bytes
}

/// An event as [`encode`] gives it, in place of what `bytes` held. A pour is written by hand, since
/// serde takes several times as long over its many small pieces.
pub fn encode_event(bytes: &mut Vec<u8>, event: &Event) {
    bytes.clear();
    let Event::Did { seat, ms, deed: Deed::Play(Action::Pour(pour)) } = event else {
        return write(bytes, event);
    };
    let mut put = |number: u64, then: &str| {
        bytes.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        bytes.extend_from_slice(then.as_bytes());
    };
    put(FORMAT.into(), r#":{"did":{"seat":"#);
    put(seat.0.into(), r#","ms":"#);
    put(*ms, r#","deed":{"play":{"pour":["#);
    put(pour.from as u64, ",");
    put(pour.to as u64, "]}}}}");
}

fn write<T: Serialize>(bytes: &mut Vec<u8>, value: &T) {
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

#[cfg(test)]
mod tests {
    use decant_engine::Pour;
    use decant_protocol::Seat;

    use super::*;

    #[test]
    fn an_event_is_as_serde_writes_it() {
        let mut bytes = b"stale".to_vec();
        for action in [Action::Pour(Pour::new(0, 17)), Action::Undo] {
            let event = Event::Did { seat: Seat(49), ms: 600_001, deed: Deed::Play(action) };
            encode_event(&mut bytes, &event);
            assert_eq!(bytes, encode(&event));
        }
    }
}
