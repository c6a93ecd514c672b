//! The installation's secret, and what is derived from it.

use std::fmt;
use std::time::Duration;

use decant_game::entropy::Entropy;
use decant_protocol::{ChallengeId, Refusal};
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::account::{hash, hex};
use super::{Data, Kind};
use crate::config::Retention;

pub(crate) const ID: &str = "secret";

/// Made by the first node to start, and shared by all through the store.
#[derive(Clone, Serialize, Deserialize)]
pub struct Secret(String);

impl Kind for Secret {
    const KIND: &'static str = "installation";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

impl Secret {
    pub async fn load(data: &Data, entropy: &mut Entropy) -> Result<Self, Refusal> {
        let fresh = Self(entropy.text(52));
        Ok(data.create(ID, &fresh).await?.unwrap_or(fresh))
    }

    /// The stored one, unless no server has ever run on the store.
    pub async fn read(data: &Data) -> Result<Option<Self>, Refusal> {
        data.get(ID).await
    }

    /// Stores it again if the store has lost it. `false` if another has taken its place.
    pub async fn restore(&self, data: &Data) -> Result<bool, Refusal> {
        Ok(data.create(ID, self).await?.is_none_or(|stored| stored.0 == self.0))
    }

    /// Nobody without the secret can work out a challenge before it opens.
    pub fn challenge_seed(&self, id: &ChallengeId) -> String {
        self.derive("challenge", id.as_str())
    }

    /// Good for one node only, and a node's id is new at each start.
    pub fn relay_proof(&self, node: &str) -> String {
        self.derive("relay", node)
    }

    pub fn is_relay_proof(&self, node: &str, proof: &str) -> bool {
        // Comparing hashes keeps the time taken from telling how much of a guess was right.
        hash(proof) == hash(&self.relay_proof(node))
    }

    /// Like a relay's proof, it ends with the node, so one that leaks is revoked by a restart.
    pub fn admin_token(&self, node: &str) -> String {
        self.derive("admin", node)
    }

    pub fn is_admin_token(&self, node: &str, token: &str) -> bool {
        hash(token) == hash(&self.admin_token(node))
    }

    /// What an account keeps to show that its player gave this password.
    pub fn admission(&self, password: &str) -> String {
        self.derive("password", password)
    }

    fn derive(&self, purpose: &str, subject: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(self.0.as_bytes()).expect("HMAC takes any key");
        hex(&mac.chain_update(format!("{purpose}/{subject}")).finalize().into_bytes())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(hidden)")
    }
}
