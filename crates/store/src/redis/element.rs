//! An index's entry as one sorted-set element.
//!
//! Scores are floats and can't hold a key, so every score is 0 and Redis orders the elements
//! bytewise. An element is the key, the member, the payload and a 4-byte weight. The first two have
//! each zero byte written as `00 FF` and end with `00 00`, which keeps their order.

use crate::Entry;

/// The element, and how many of its bytes stand for the key.
pub(super) fn encode(entry: &Entry) -> (Vec<u8>, usize) {
    let mut element = key(&entry.key);
    let key_len = element.len();
    put_ordered(&mut element, entry.member.as_bytes());
    element.extend_from_slice(&entry.payload);
    element.extend_from_slice(&entry.weight.to_be_bytes());
    (element, key_len)
}

/// How every element with this key starts.
pub(super) fn key(key: &[u8]) -> Vec<u8> {
    let mut start = Vec::new();
    put_ordered(&mut start, key);
    start
}

pub(super) fn decode(mut element: &[u8]) -> Option<Entry> {
    let key = take_ordered(&mut element)?;
    let member = String::from_utf8(take_ordered(&mut element)?).ok()?;
    let (payload, weight) = element.split_last_chunk()?;
    Some(Entry { member, key, weight: u32::from_be_bytes(*weight), payload: payload.to_vec() })
}

fn put_ordered(element: &mut Vec<u8>, bytes: &[u8]) {
    for &byte in bytes {
        element.push(byte);
        if byte == 0 {
            element.push(0xff);
        }
    }
    element.extend([0, 0]);
}

fn take_ordered(element: &mut &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    loop {
        let byte = *element.split_off_first()?;
        if byte == 0 && *element.split_off_first()? == 0 {
            return Some(bytes);
        }
        bytes.push(byte);
    }
}
