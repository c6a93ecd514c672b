//! The installation's secret, and what is derived from it.

use std::fmt;
use std::time::Duration;

use decant_game::challenge::ChallengeKey;
use decant_game::entropy::Entropy;
use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use crate::accounts::{hash, hex};
use crate::error::Result;
use crate::records::{Kind, Records, Retention};

pub const ID: &str = "secret";

/// Made by the first node to start, and shared by all through the store.
#[derive(Clone, Serialize, Deserialize)]
pub struct Secret(String);

impl Kind for Secret {
    const KIND: &'static str = "installation";
    const VERSION: u32 = 2;

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

impl Secret {
    pub async fn load(records: &Records, entropy: &mut Entropy) -> Result<Self> {
        let fresh = Self(entropy.text(52));
        Ok(records.create(ID, &fresh).await?.unwrap_or(fresh))
    }

    /// Writes it in this release's version, which keeps an earlier release from starting on a store
    /// whose records it would misread.
    pub async fn upgrade(&self, records: &Records) -> Result<()> {
        let keep =
            |stored: &mut Option<Self>| Ok(stored.get_or_insert_with(|| self.clone()).0.len());
        records.update(ID, keep).await.map(drop)
    }

    /// The stored one, unless no server has ever run on the store.
    pub async fn read(records: &Records) -> Result<Option<Self>> {
        records.get(ID).await
    }

    /// Stores it again if the store has lost it. `false` if another has taken its place.
    pub async fn restore(&self, records: &Records) -> Result<bool> {
        Ok(records.create(ID, self).await?.is_none_or(|stored| stored.0 == self.0))
    }

    /// Nobody without the secret can work out a challenge before it opens.
    pub fn challenge_seed(&self, challenge: ChallengeKey) -> String {
        self.derive("challenge", &challenge.to_string())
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

    /// What an archive keeps to show whose it is.
    pub fn archive_owner(&self) -> String {
        self.derive("archive", "")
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
