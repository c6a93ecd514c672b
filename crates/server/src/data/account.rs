//! Who a player is, and the tokens that prove it.

use std::time::Duration;

use decant_game::Time;
use decant_game::entropy::Entropy;
use decant_protocol::{ErrorCode, Player, PlayerId, Refusal, Token};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Data, Kind};
use crate::config::Retention;

/// 160 bits, so that a plain hash is enough to store.
const SECRET_LENGTH: usize = 32;
/// One for each device. The oldest goes when another is added.
const MOST_TOKENS: usize = 10;

/// A player's identity. It is kept small, because a leaderboard reads one for each row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Account {
    pub player: Player,
    pub created: Time,
    /// Roughly: by default it is written at most once a day.
    pub seen: Time,
    token_hashes: Vec<String>,
    /// Shows which of the server's passwords the player last gave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub admission: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub banned: bool,
    /// Whether only the operator may change the name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub name_locked: bool,
}

impl Kind for Account {
    const KIND: &'static str = "account";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(*retention.players)
    }
}

impl Account {
    pub fn new(now: Time, player: Player) -> Self {
        Self {
            player,
            created: now,
            seen: now,
            token_hashes: Vec::new(),
            admission: None,
            banned: false,
            name_locked: false,
        }
    }

    pub fn require_unbanned(&self) -> Result<(), Refusal> {
        if self.banned {
            return Err(Refusal::new(ErrorCode::Banned, "the server's operator has banned you"));
        }
        Ok(())
    }

    /// A token names its player, so that checking one takes a single read.
    pub fn mint_token(id: &PlayerId, entropy: &mut Entropy) -> Token {
        format!("{id}.{}", entropy.text(SECRET_LENGTH)).as_str().into()
    }

    pub fn add_token(&mut self, token: &Token) {
        if !self.accepts(token) {
            self.token_hashes.drain(..self.token_hashes.len().saturating_sub(MOST_TOKENS - 1));
            self.token_hashes.push(hash(token.expose()));
        }
    }

    fn accepts(&self, token: &Token) -> bool {
        self.token_hashes.contains(&hash(token.expose()))
    }
}

/// SHA-256, in hexadecimal.
pub fn hash(secret: &str) -> String {
    hex(&Sha256::digest(secret))
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn unknown_token() -> Refusal {
    Refusal::new(ErrorCode::UnknownToken, "no player has that token: start afresh without one")
}

impl Data {
    /// The account that a token belongs to.
    pub async fn authenticate(&self, token: &Token) -> Result<Account, Refusal> {
        let (id, _) = token.expose().split_once('.').ok_or_else(unknown_token)?;
        let account = self.get::<Account>(id).await?;
        account.filter(|account| account.accepts(token)).ok_or_else(unknown_token)
    }

    /// The account of a player who has been authenticated, unless it has been deleted or banned since.
    pub async fn account(&self, id: &PlayerId) -> Result<Account, Refusal> {
        let account: Account = self.get(id.as_str()).await?.ok_or_else(unknown_token)?;
        account.require_unbanned().map(|()| account)
    }

    /// Changes an account that must exist.
    pub async fn change_account(
        &self,
        id: &PlayerId,
        mut change: impl FnMut(&mut Account) -> Result<(), Refusal>,
    ) -> Result<Account, Refusal> {
        self.update(id.as_str(), |account: &mut Option<Account>| {
            let account = account.as_mut().ok_or_else(unknown_token)?;
            change(account).map(|()| account.clone())
        })
        .await
    }
}
