//! Rooms' and events' journals as they are stored, and those that are kept after their room has closed.

use std::time::Duration;

use decant_game::games::Move;
use decant_game::race::SeatEvent;
use decant_game::room::{Event, Room, RoomId};
use decant_protocol::EventId;
use decant_store::Log;
use decant_store::value::{self, Unreadable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::records::{Kind, Retention};
use crate::whereabouts::Whereabouts;

/// Raise it with each new kind of entry in either, or an older node would take one for damage.
pub const VERSION: u32 = 2;
const ROOM_PREFIX: &str = "room/";
const EVENT_PREFIX: &str = "event/";

/// The name of a room's log.
pub fn log_of(room: &RoomId) -> String {
    format!("{ROOM_PREFIX}{room}")
}

/// The room whose log this is, if it is one's.
pub fn room_of(log: &str) -> Option<RoomId> {
    log.strip_prefix(ROOM_PREFIX)?.parse().ok()
}

pub fn log_of_event(event: &EventId) -> String {
    format!("{EVENT_PREFIX}{event}")
}

/// The event whose log this is, if it is one's.
pub fn event_of(log: &str) -> Option<EventId> {
    log.strip_prefix(EVENT_PREFIX).map(Into::into)
}

pub fn encode(entry: &impl Serialize) -> Vec<u8> {
    value::encode(VERSION, entry)
}

/// The same, in place of what `bytes` held. A pour is written by hand, since serde takes several
/// times as long over its many small pieces.
pub fn encode_over(bytes: &mut Vec<u8>, event: &Event) {
    bytes.clear();
    let Event::Did { seat, ms, seat_event: SeatEvent::Play(Move::Pour(pour)) } = event else {
        return value::write(bytes, VERSION, event);
    };
    let mut put = |number: u64, then: &str| {
        bytes.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        bytes.extend_from_slice(then.as_bytes());
    };
    put(VERSION.into(), r#":{"did":{"seat":"#);
    put(seat.0.into(), r#","ms":"#);
    put(*ms, r#","deed":{"play":{"pour":["#);
    put(pour.from as u64, ",");
    put(pour.to as u64, "]}}}}");
}

/// The entries in a log. If any is from a later release, that is the fault that is given.
pub fn decode<T: Serialize + DeserializeOwned>(log: &Log) -> Result<Vec<T>, Unreadable> {
    let events: Vec<_> =
        log.entries.iter().map(|entry| value::decode_whole(VERSION, entry)).collect();
    match events.iter().find(|event| matches!(event, Err(Unreadable::Newer(_)))) {
        Some(Err(newer)) => Err(newer.clone()),
        _ => events.into_iter().collect(),
    }
}

/// The room that a log describes, and its events.
pub fn replay(log: &Log) -> Result<(Room, Vec<Event>), Unreadable> {
    let events: Vec<Event> = decode(log)?;
    let room = Room::replay(&events).map_err(|damaged| Unreadable::Damaged(damaged.0))?;
    Ok((room, events))
}

/// The journal of a room that has closed until its player comes back. It is kept under their id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parked {
    pub room: RoomId,
    pub journal: Vec<Event>,
}

impl Kind for Parked {
    const KIND: &'static str = "parked";
    const VERSION: u32 = VERSION;

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        // Only that leads back to it.
        Whereabouts::default().lifetime(retention)
    }
}

/// The entries of a journal that no release can follow, kept under its room's or event's id for the operator.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DamagedJournal(Vec<String>);

impl From<&Log> for DamagedJournal {
    fn from(log: &Log) -> Self {
        Self(log.entries.iter().map(|entry| String::from_utf8_lossy(entry).into()).collect())
    }
}

impl Kind for DamagedJournal {
    const KIND: &'static str = "damaged_journal";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.replays)
    }
}

#[cfg(test)]
mod tests {
    use decant_protocol::Seat;

    use super::*;

    #[test]
    fn an_event_is_as_serde_writes_it() {
        let mut bytes = b"stale".to_vec();
        for play in [serde_json::from_str(r#"{"pour":[0,17]}"#).unwrap(), Move::Undo] {
            let event =
                Event::Did { seat: Seat(49), ms: 600_001, seat_event: SeatEvent::Play(play) };
            encode_over(&mut bytes, &event);
            assert_eq!(bytes, encode(&event));
        }
    }
}
