//! Who a player is, and the tokens that prove it.

mod devices;
mod ways_back;

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use decant_game::Time;
use decant_game::name::FORMER_PLAYER;
use decant_game::replay::ghost_owner;
use decant_game::room::Names;
use decant_protocol::{ErrorCode, Player, PlayerId, RaceId, Token};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use self::devices::{Device, DeviceId};
pub use self::ways_back::{Card, Subject};
pub(crate) use self::ways_back::{CodeUse, SignInCode, SubjectLink};
use crate::error::{Error, Result};
use crate::records::{Kind, Records, Retention};

/// In older rooms than these, the player goes by their own name again.
const MOST_ROOM_NAMES: usize = 20;

/// A player's identity. It is kept small, because a leaderboard reads one for each row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Account {
    pub player: Player,
    pub created: Time,
    /// Roughly: by default it is written at most once a day.
    pub seen: Time,
    /// One for each device, oldest first.
    token_hashes: Vec<String>,
    /// What is known of those. Format 1 noted nothing.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    devices: BTreeMap<DeviceId, Device>,
    /// Who they are to the operator's issuer, if they have signed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub subject: Option<Subject>,
    /// The hash of their recovery code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recovery: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    /// Whether they have ever signed in or kept a recovery code, and so are kept for longer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lasting: bool,
    /// Shows which of the server's passwords the player last gave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub admission: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub banned: bool,
    /// Whether only the operator may change the name.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub name_locked: bool,
    /// The names that hosts gave them, each with its room's history or its event's id. Latest first.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    pub room_names: VecDeque<(RaceId, String)>,
    /// `None` if their codes, if any, are from format 1, which noted none here.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub transfer: Option<TransferState>,
    /// Set while their data is being deleted, so that whoever writes more of it meanwhile sees that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
}

/// Which of a player's transfer codes works.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TransferState {
    /// The one with this hash.
    Open(String),
    Used,
}

impl Kind for Account {
    const KIND: &'static str = "account";
    const VERSION: u32 = 2;

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        retention.of_player(self.lasting)
    }
}

impl Account {
    pub fn new(now: Time, player: Player) -> Self {
        Self {
            player,
            created: now,
            seen: now,
            token_hashes: Vec::new(),
            devices: BTreeMap::new(),
            subject: None,
            recovery: None,
            card: None,
            lasting: false,
            admission: None,
            banned: false,
            name_locked: false,
            room_names: VecDeque::new(),
            transfer: None,
            deleted: false,
        }
    }

    /// Whether they are neither banned nor being deleted.
    pub fn is_active(&self) -> bool {
        !self.banned && !self.deleted
    }

    /// The name that a host gave them in the room with this history.
    pub fn room_name(&self, history: &RaceId) -> Option<&str> {
        self.room_names.iter().find(|(room, _)| room == history).map(|(_, name)| name.as_str())
    }

    pub fn set_room_name(&mut self, history: &RaceId, name: Option<&str>) {
        self.room_names.retain(|(room, _)| room != history);
        name.inspect(|name| self.room_names.push_front((history.clone(), (*name).into())));
        self.room_names.truncate(MOST_ROOM_NAMES);
    }

    pub fn require_active(&self) -> Result<()> {
        if self.deleted {
            return Err(unknown_token());
        }
        if self.banned {
            return Err(Error::refused(ErrorCode::Banned, "the server's operator has banned you"));
        }
        Ok(())
    }
}

/// SHA-256, in hexadecimal.
pub fn hash(secret: &str) -> String {
    hex(&Sha256::digest(secret))
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn unknown_token() -> Error {
    Error::refused(ErrorCode::UnknownToken, "no player has that token: start afresh without one")
}

impl Records {
    /// The account that a token belongs to.
    pub async fn authenticate(&self, token: &Token) -> Result<Account> {
        let (id, _) = token.expose().split_once('.').ok_or_else(unknown_token)?;
        let account = self.get::<Account>(id).await?;
        account.filter(|account| account.accepts(token)).ok_or_else(unknown_token)
    }

    /// The account of a player who has been authenticated, unless it has been deleted or banned since.
    pub async fn account(&self, id: &PlayerId) -> Result<Account> {
        let account: Account = self.get(id.as_str()).await?.ok_or_else(unknown_token)?;
        account.require_active().map(|()| account)
    }

    /// The present names of players, in order. A banned one's is shown no more than a deleted one's.
    pub async fn names(&self, ids: &[&str]) -> Result<Vec<String>> {
        self.names_by(ids, |_| None).await
    }

    /// The same by id. A ghost has its player's name.
    pub async fn name_map(&self, ids: Vec<PlayerId>) -> Result<Names> {
        self.name_map_by(ids, |_| None).await
    }

    /// The same, but for those who go by another name somewhere.
    pub(crate) async fn name_map_by(
        &self,
        ids: Vec<PlayerId>,
        other: impl Fn(&Account) -> Option<String>,
    ) -> Result<Names> {
        let owners: Vec<_> = ids.iter().map(ghost_owner).collect();
        let names = self.names_by(&owners, other).await?;
        Ok(ids.into_iter().zip(names).collect())
    }

    async fn names_by(
        &self,
        ids: &[&str],
        other: impl Fn(&Account) -> Option<String>,
    ) -> Result<Vec<String>> {
        let name = |account: Option<Account>| match account.filter(Account::is_active) {
            Some(account) => other(&account).unwrap_or(account.player.name),
            None => FORMER_PLAYER.into(),
        };
        Ok(self.get_readable(ids).await?.into_iter().map(name).collect())
    }

    /// Changes an account that must exist.
    pub async fn change_account(
        &self,
        id: &PlayerId,
        mut change: impl FnMut(&mut Account) -> Result<()>,
    ) -> Result<Account> {
        self.update(id.as_str(), |account: &mut Option<Account>| {
            let account = account.as_mut().filter(|a| !a.deleted).ok_or_else(unknown_token)?;
            change(account).map(|()| account.clone())
        })
        .await
    }
}
