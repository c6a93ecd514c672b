//! The form of every stored value: its kind's version, a colon, and JSON.
//!
//! Nodes of two releases share a store during an upgrade. So a value of a later version is never
//! read, and a field that this release doesn't know is never dropped.
//!
//! A generic function that is never inlined is compiled once, and not by each crate that calls it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_ignored::Path;
use serde_json::Value;

/// Why stored bytes can't be read. Either way they are left as they are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// A later release wrote it, and can read it.
    #[error("{0}: upgrade Decant")]
    Newer(String),
    #[error("it is damaged: {0}")]
    Damaged(String),
}

/// The fields of a value that this release doesn't know, each under the keys that lead to it.
#[derive(Debug, Default)]
pub struct UnknownFields(Vec<(Vec<String>, Value)>);

pub fn encode<T: Serialize + ?Sized>(version: u32, value: &T) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(128);
    write(&mut bytes, version, value);
    bytes
}

/// The same, after what `bytes` holds.
#[inline(never)]
pub fn write<T: Serialize + ?Sized>(bytes: &mut Vec<u8>, version: u32, value: &T) {
    let written = serde_json::to_writer(&mut *bytes, &version).and_then(|()| {
        bytes.push(b':');
        serde_json::to_writer(bytes, value)
    });
    written.expect("stored types have only string keys");
}

/// Reads a value of any version up to `known`, to look at.
#[inline(never)]
pub fn decode<T: DeserializeOwned>(known: u32, bytes: &[u8]) -> Result<T, Unreadable> {
    serde_json::from_str(json_of(known, bytes)?).map_err(damaged)
}

/// The same, to change and write back. It is refused if an unknown field is inside a list, where
/// its place may change.
#[inline(never)]
pub fn decode_keeping<T: DeserializeOwned>(
    known: u32,
    bytes: &[u8],
) -> Result<(T, UnknownFields), Unreadable> {
    let (json, mut paths) = (json_of(known, bytes)?, Vec::new());
    let mut reader = serde_json::Deserializer::from_str(json);
    // With one type for every kind, what kinds have in common is compiled once.
    let note: &mut dyn FnMut(Path<'_>) = &mut |path| paths.push(keys(&path));
    let value = serde_ignored::deserialize(&mut reader, note);
    let value = value.and_then(|value| reader.end().map(|()| value)).map_err(damaged)?;
    Ok((value, UnknownFields::at(paths, json)?))
}

/// The same, for what is written back in another shape. Any unknown field refuses it.
pub fn decode_whole<T: DeserializeOwned>(known: u32, bytes: &[u8]) -> Result<T, Unreadable> {
    let (value, unknown) = decode_keeping(known, bytes)?;
    if unknown.0.is_empty() { Ok(value) } else { Err(unknown_fields()) }
}

/// The version of a stored value, if it has one.
pub fn version_of(bytes: &[u8]) -> Option<u32> {
    let colon = bytes.iter().position(|byte| *byte == b':')?;
    str::from_utf8(&bytes[..colon]).ok()?.parse().ok()
}

impl UnknownFields {
    fn at(paths: Vec<Option<Vec<String>>>, json: &str) -> Result<Self, Unreadable> {
        if paths.is_empty() {
            return Ok(Self::default());
        }
        let whole: Value = serde_json::from_str(json).map_err(damaged)?;
        let find = |keys: Option<Vec<String>>| {
            let field = keys.iter().flatten().try_fold(&whole, |value, key| value.get(key))?;
            Some((keys?, field.clone()))
        };
        paths.into_iter().map(find).collect::<Option<_>>().map(Self).ok_or_else(unknown_fields)
    }

    /// Encodes a value with these fields put back, but for those of a part that it no longer has.
    pub fn encode<T: Serialize>(self, version: u32, value: &T) -> Vec<u8> {
        let bytes = encode(version, value);
        if self.0.is_empty() { bytes } else { self.put_back(version, &bytes) }
    }

    fn put_back(self, version: u32, bytes: &[u8]) -> Vec<u8> {
        let mut whole: Value = decode(version, bytes).expect("it has just been encoded");
        for (mut keys, field) in self.0 {
            let name = keys.pop().unwrap_or_default();
            let parent = keys.iter().try_fold(&mut whole, |value, key| value.get_mut(key));
            if let Some(parent) = parent.and_then(Value::as_object_mut) {
                parent.insert(name, field);
            }
        }
        encode(version, &whole)
    }
}

fn json_of(known: u32, bytes: &[u8]) -> Result<&str, Unreadable> {
    match version_of(bytes).zip(str::from_utf8(bytes).ok().and_then(|text| text.split_once(':'))) {
        None => Err(Unreadable::Damaged("it has no version, or isn't text".into())),
        Some((version, _)) if version > known => Err(Unreadable::Newer(format!(
            "it has format {version}, and this version reads up to {known}"
        ))),
        Some((_, (_, json))) => Ok(json),
    }
}

/// `None` if the way leads through a list.
fn keys(path: &Path<'_>) -> Option<Vec<String>> {
    match path {
        Path::Root => Some(Vec::new()),
        Path::Seq { .. } => None,
        Path::Map { parent, key } => Some([keys(parent)?, vec![key.clone()]].concat()),
        Path::Some { parent }
        | Path::NewtypeStruct { parent }
        | Path::NewtypeVariant { parent } => keys(parent),
    }
}

fn damaged(error: serde_json::Error) -> Unreadable {
    Unreadable::Damaged(error.to_string())
}

fn unknown_fields() -> Unreadable {
    Unreadable::Newer("it has fields that this version would lose".into())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    use super::*;

    #[derive(Debug, Default, Serialize, Deserialize)]
    #[serde(default)]
    struct Tree {
        coins: u32,
        named: BTreeMap<String, Tree>,
        listed: Vec<Tree>,
    }

    #[test]
    fn unknown_fields_are_written_back_or_the_value_is_refused() {
        let stored = br#"1:{"gems":3,"named":{"a":{"gems":4},"b":{"gems":5}}}"#;
        let (mut tree, unknown) = decode_keeping::<Tree>(2, stored).unwrap();
        tree.coins = 7;
        tree.named.remove("b");
        let written: Value = decode(2, &unknown.encode(2, &tree)).unwrap();
        assert_eq!(
            [&written["coins"], &written["gems"], &written["named"]["a"]["gems"]],
            [7, 3, 4]
        );
        assert_eq!(written["named"].get("b"), None);

        let is_newer = |read: Result<Tree, _>| matches!(read, Err(Unreadable::Newer(_)));
        assert!(is_newer(decode_whole(2, stored)) && is_newer(decode(2, b"3:{}")));
        assert!(is_newer(decode_keeping(2, br#"1:{"listed":[{"gems":3}]}"#).map(|read| read.0)));
        assert!(matches!(decode_whole::<Tree>(2, b"1:{} {}"), Err(Unreadable::Damaged(_))));
    }
}
