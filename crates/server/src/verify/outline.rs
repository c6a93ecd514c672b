//! A first pass over a replay file, which measures its pieces before any is decoded. Decoding
//! takes many times a piece's size in memory, so none may be larger than a real replay's.

use std::fmt;

use decant_game::race::MAX_COMMANDS;
use decant_game::room::MAX_SEATS;
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

/// Every command of a full room, and a tenth more for the events that aren't commands.
const MOST_EVENTS: usize = MAX_SEATS * MAX_COMMANDS as usize / 10 * 11;
/// A shuffle holds a puzzle and its solution, which take a few KiB when indented.
const MOST_EVENT_KIB: usize = 64;
/// Fifty players' boards and standings take under a tenth of this, indented.
const MOST_HEADING_MIB: usize = 4;

/// A replay's text, in pieces.
#[derive(Debug, Default)]
pub(super) struct Outline<'a> {
    /// The replay with its list of events emptied.
    pub heading: String,
    pub events: Vec<&'a RawValue>,
}

impl<'de> Deserialize<'de> for Outline<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Outline<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a replay")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(name) = fields.next_key::<&RawValue>()? {
            let value = if name.get() == "\"events\"" {
                self.events = fields.next_value_seed(Events)?;
                "[]"
            } else {
                fields.next_value::<&RawValue>()?.get()
            };
            if self.heading.len() + name.get().len() + value.len() > MOST_HEADING_MIB << 20 {
                return Err(de::Error::custom(format_args!(
                    "its fields other than events pass the limit of {MOST_HEADING_MIB} MiB"
                )));
            }
            self.heading.extend([name.get(), ":", value, ","]);
        }
        self.heading = format!("{{{}}}", self.heading.trim_end_matches(','));
        Ok(self)
    }
}

struct Events;

impl<'de> DeserializeSeed<'de> for Events {
    type Value = Vec<&'de RawValue>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Events {
    type Value = Vec<&'de RawValue>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of events")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut events = Vec::new();
        while let Some(event) = items.next_element::<&RawValue>()? {
            let index = events.len();
            let excess = if event.get().len() > MOST_EVENT_KIB << 10 {
                format!("events[{index}] passes the limit of {MOST_EVENT_KIB} KiB for one event")
            } else if index == MOST_EVENTS {
                format!("it passes the limit of {MOST_EVENTS} events")
            } else {
                events.push(event);
                continue;
            };
            return Err(de::Error::custom(excess));
        }
        Ok(events)
    }
}
