//! A player's tokens: one for each device.

use decant_game::Time;
use decant_game::api::DeviceView;
use decant_game::entropy::Entropy;
use decant_protocol::{PlayerId, Token};
use serde::{Deserialize, Serialize};

use super::{Account, hash};

/// 160 bits, so that a plain hash is enough to store.
const SECRET_LENGTH: usize = 32;
const MOST_TOKENS: usize = 10;

/// Names a token, and gives nothing of it away: it is the start of its hash.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct DeviceId(String);

/// What is known of a token.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Device {
    pub added: Option<Time>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// When the operator's issuer last vouched for whoever has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub signed_in: Option<Time>,
    /// The entry of `admin.claims` that they matched then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub operator: Option<String>,
    /// Whether it came of an assertion, and is yet to be in a `hello`. Some clients keep no token.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unused: bool,
}

impl DeviceId {
    pub fn of(token: &Token) -> Self {
        Self::of_hash(&hash(token.expose()))
    }

    fn of_hash(hash: &str) -> Self {
        Self(hash.chars().take(12).collect())
    }
}

impl From<&str> for DeviceId {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl Device {
    pub fn new(now: Time) -> Self {
        Self { added: Some(now), ..Self::default() }
    }
}

impl Account {
    /// A token names its player, so that checking one takes a single read.
    pub fn mint_token(id: &PlayerId, entropy: &mut Entropy) -> Token {
        format!("{id}.{}", entropy.text(SECRET_LENGTH)).as_str().into()
    }

    /// To make room, the oldest that is unused goes, or else the oldest.
    pub fn add_token(&mut self, token: &Token, device: Device) {
        if self.accepts(token) {
            return;
        }
        let ids: Vec<_> = self.device_ids().collect();
        if ids.len() >= MOST_TOKENS {
            self.sign_out(ids.iter().find(|id| self.device(id).unused).unwrap_or(&ids[0]));
        }
        self.token_hashes.push(hash(token.expose()));
        self.devices.insert(DeviceId::of(token), device);
    }

    pub fn accepts(&self, token: &Token) -> bool {
        self.token_hashes.contains(&hash(token.expose()))
    }

    pub fn device_ids(&self) -> impl Iterator<Item = DeviceId> {
        self.token_hashes.iter().map(|hash| DeviceId::of_hash(hash))
    }

    pub fn has_device(&self, id: &DeviceId) -> bool {
        self.device_ids().any(|own| own == *id)
    }

    pub fn device(&self, id: &DeviceId) -> Device {
        self.devices.get(id).cloned().unwrap_or_default()
    }

    /// One that has been signed out stays so.
    pub fn change_device(&mut self, id: &DeviceId, change: impl FnOnce(&mut Device)) {
        if self.has_device(id) {
            change(self.devices.entry(id.clone()).or_default());
        }
    }

    pub fn sign_out(&mut self, id: &DeviceId) {
        self.token_hashes.retain(|hash| DeviceId::of_hash(hash) != *id);
        self.devices.remove(id);
    }

    /// Oldest first.
    pub fn device_views(&self, current: Option<&DeviceId>) -> Vec<DeviceView> {
        let view = |id: DeviceId| {
            let Device { label, added, .. } = self.device(&id);
            DeviceView {
                current: Some(&id) == current,
                id: id.0,
                label,
                added_ms: added.map(|at| at.0),
            }
        };
        self.device_ids().map(view).collect()
    }
}

#[cfg(test)]
mod tests {
    use decant_protocol::Player;

    use super::*;

    #[test]
    fn a_client_that_keeps_no_token_pushes_out_no_other_device() {
        let mut account = Account::new(Time(0), Player::builder().id("p".into()).name("").build());
        let token = |number: usize| Token::from(format!("p.{number}").as_str());
        account.add_token(&token(0), Device::default());
        for number in 1..30 {
            account.add_token(&token(number), Device { unused: true, ..Device::default() });
        }
        let kept = (0..30).filter(|number| account.accepts(&token(*number)));
        assert!(kept.eq([0].into_iter().chain(21..30)));
    }
}
