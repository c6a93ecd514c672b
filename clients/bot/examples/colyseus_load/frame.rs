//! Colyseus's frames: a code, then for a room's message its type and its payload in MessagePack.

use anyhow::{Context, bail};
use decant_protocol::{ClientMessage, ServerMessage};

pub(crate) const JOIN_ROOM: u8 = 10;
const ROOM_DATA: u8 = 13;
/// MessagePack's marks for a string of under 32 bytes, and for a map with a 16-bit length.
const SHORT_STRING: u8 = 0xa0;
const MAP_16: u8 = 0xde;

pub(crate) fn encode(message: &ClientMessage) -> anyhow::Result<Vec<u8>> {
    let mut payload = serde_json::to_value(message)?;
    let kind = payload.as_object_mut().and_then(|fields| fields.remove("type"));
    let mut frame = vec![ROOM_DATA];
    rmp_serde::encode::write(&mut frame, &kind.context("a message has a type")?)?;
    rmp_serde::encode::write(&mut frame, &payload)?;
    Ok(frame)
}

/// Moves the type into the payload's map, where Decant's messages have it.
pub(crate) fn decode(frame: &[u8]) -> anyhow::Result<ServerMessage> {
    if let [ROOM_DATA, mark, ..] = *frame
        && let Some((kind, payload)) =
            frame[1..].split_at_checked(1 + usize::from(mark ^ SHORT_STRING))
        && let [MAP_16, 0, count, fields @ ..] = payload
    {
        let tagged = [&[MAP_16, 0, count + 1, SHORT_STRING | 4], &b"type"[..], kind, fields];
        return Ok(rmp_serde::from_slice(&tagged.concat())?);
    }
    bail!("not a room's message: {}", frame.escape_ascii())
}
