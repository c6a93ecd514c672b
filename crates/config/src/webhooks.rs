//! Where results are posted.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use decant_progress::accounts::hash;
use decant_progress::feed::Topic;
use decant_protocol::RoomKind;
use toml::Value;
use url::Url;

use super::address;
use super::form::{Form, Written};
use super::secret::{HIDDEN, STAND_IN};

const TYPES: [(&str, &str); 5] = [
    ("race.finished", "race.finished"),
    ("event.finished", "event.finished"),
    ("challenge.finished", "challenge.finished"),
    ("puzzle.submitted", "puzzle.submitted"),
    ("puzzle.reported", "puzzle.reported"),
];
const KINDS: [(&str, RoomKind); 7] = [
    ("private", RoomKind::Private),
    ("matched", RoomKind::Matched),
    ("heat", RoomKind::Heat),
    ("challenge", RoomKind::Challenge),
    ("level", RoomKind::Level),
    ("ghost", RoomKind::Ghost),
    ("library", RoomKind::Library),
];

section! {
    /// Where results are posted. Give this table once for each address.
    [webhooks] Webhook {
        /// The address. Redirects aren't followed.
        url: Option<Url> = None => Optional(Receiver);
        /// Signs each message: "whsec_" and then what `openssl rand -base64 32` prints. While you
        /// replace it, give the new and the old as a list. Discord and Slack need none.
        secret: Vec<SigningKey> = vec![] => List(Signing);
        /// What to call it, in small letters, digits and dashes. With a name, its backlog outlasts a
        /// change of address.
        name: Option<String> = None => Optional(Text(name));
        /// "json", or for a readable table "discord" or "slack". By default those two are known by
        /// their addresses.
        format: Option<Layout> = None
            => Optional(Choice(&[("json", Layout::Json), ("discord", Layout::Discord), ("slack", Layout::Slack)]));
        /// Only some of "race.finished", "event.finished", "challenge.finished", "puzzle.submitted"
        /// and "puzzle.reported". By default JSON has all, and a chat the first three.
        types: Vec<&'static str> = vec![] => List(Choice(&TYPES));
        /// Only races of some of the kinds "private", "matched", "heat", "challenge", "level", "ghost"
        /// and "library". By default JSON has all, and a chat the first two.
        kinds: Vec<RoomKind> = vec![] => List(Choice(&KINDS));
        /// With true, any organiser may pick it by its name, and it gets only the final standings of
        /// the events that they pick it for.
        for_organisers: bool = false => Switch;
    }
}

/// What a webhook's messages look like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Json,
    Discord,
    Slack,
}

/// A webhook's secret, decoded.
#[derive(Clone)]
pub struct SigningKey(pub Vec<u8>);

impl std::fmt::Debug for SigningKey {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(HIDDEN)
    }
}

impl Webhook {
    /// Its name, or else one that stands for its address.
    pub fn id(&self) -> String {
        let stand_in = || hash(self.url.as_ref().map_or("", Url::as_str))[..8].to_owned();
        self.name.clone().unwrap_or_else(stand_in)
    }

    /// Its address without the part that may be a secret.
    pub fn origin(&self) -> String {
        self.url.as_ref().map(|url| url.origin().ascii_serialization()).unwrap_or_default()
    }

    pub fn layout(&self) -> Layout {
        self.format.unwrap_or(match self.url.as_ref().and_then(Url::host_str) {
            Some("discord.com" | "discordapp.com") => Layout::Discord,
            Some("hooks.slack.com") => Layout::Slack,
            _ => Layout::Json,
        })
    }

    pub fn wants(&self, topic: &Topic) -> bool {
        let is_of_type = self.types.is_empty() || self.types.contains(&topic.name());
        match topic {
            _ if self.for_organisers => {
                matches!(topic, Topic::Event(_, chosen) if *chosen == self.name)
            }
            Topic::Race(race) if !self.kinds.is_empty() => {
                is_of_type && self.kinds.contains(&race.kind)
            }
            Topic::Race(race) if self.layout() != Layout::Json => {
                is_of_type && matches!(race.kind, RoomKind::Private | RoomKind::Matched)
            }
            // A chat may be one that players read.
            Topic::Submitted(..) | Topic::Report(..) if self.layout() != Layout::Json => {
                self.types.contains(&topic.name())
            }
            _ => is_of_type,
        }
    }
}

pub(super) fn contradictions(all: &[Webhook]) -> impl Iterator<Item = String> {
    all.iter().enumerate().filter_map(|(index, webhook)| {
        let why = if webhook.url.is_none() {
            "needs a url"
        } else if webhook.secret.is_empty() && webhook.layout() == Layout::Json {
            "needs a secret: \"whsec_\" and then what `openssl rand -base64 32` prints"
        } else if webhook.for_organisers && webhook.name.is_none() {
            "needs a name, for organisers to pick it by"
        } else if all[..index].iter().any(|earlier| earlier.id() == webhook.id()) {
            "needs a name of its own, since an earlier one has the same name or url"
        } else {
            return None;
        };
        Some(format!("[[webhooks]] number {} {why}", index + 1))
    })
}

fn name(text: &str) -> Result<String, String> {
    let is_plain = text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
    let why = || format!("{text:?} is not up to 40 small letters, digits and dashes");
    (is_plain && text.len() <= 40).then(|| text.to_owned()).ok_or_else(why)
}

/// An address whose path or login may be all that protects it.
struct Receiver;

impl Form<Url> for Receiver {
    fn read(&self, written: &Written) -> Result<Url, String> {
        let text = written.text()?;
        if text.ends_with(HIDDEN) { Err(STAND_IN.into()) } else { Ok(address::outside(text)?) }
    }

    fn show(&self, url: &Url) -> Option<Value> {
        Some(format!("{}/{HIDDEN}", url.origin().ascii_serialization()).into())
    }
}

/// A secret as Standard Webhooks writes it.
struct Signing;

impl Form<SigningKey> for Signing {
    fn read(&self, written: &Written) -> Result<SigningKey, String> {
        let text = written.text()?;
        match BASE64_STANDARD.decode(text.strip_prefix("whsec_").unwrap_or(text)) {
            _ if text == HIDDEN => Err(STAND_IN.into()),
            Ok(key) if key.len() >= 16 => Ok(SigningKey(key)),
            _ => Err("it must be whsec_ and then 16 bytes or more in base64, as `openssl rand -base64 32` prints".into()),
        }
    }

    fn show(&self, _: &SigningKey) -> Option<Value> {
        Some(HIDDEN.into())
    }
}
