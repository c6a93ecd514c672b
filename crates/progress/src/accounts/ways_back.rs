//! The records that lead to a player from outside: from who they are to an issuer, or from a code.

use std::time::Duration;

use decant_game::Time;
use decant_game::api::AccountView;
use decant_protocol::{GroupId, PlayerId};
use serde::{Deserialize, Serialize};

use super::{Account, hash};
use crate::error::Result;
use crate::records::{Kind, Records, Retention};

/// Longer than a seat is ever reserved ahead.
const SEAT_LIFE: Duration = Duration::from_secs(40 * 24 * 3600);

/// Who a player is to an issuer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Subject {
    pub issuer: String,
    pub sub: String,
    /// The hash of the name that it last gave. Only a new one replaces the player's own choice.
    pub named: Option<String>,
}

/// Marks a player whom a group's owner made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    pub group: GroupId,
    /// Of the code that is printed on it.
    pub hash: String,
}

/// A subject's player, under [`Subject::key`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SubjectLink {
    pub player: PlayerId,
    /// Whether they were banned when they deleted their data, which doesn't lift a ban.
    pub banned: bool,
}

/// Whose a code is, under the code's hash.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SignInCode {
    pub player: PlayerId,
    pub purpose: CodeUse,
    /// When whoever made it had signed in, which the tokens that it gives inherit.
    pub signed_in: Option<Time>,
}

/// Only the account says whether a recovery code or a card still works.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CodeUse {
    Recovery,
    Card,
    Seat { until: Time },
}

impl Kind for SubjectLink {
    const KIND: &'static str = "subject";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        retention.of_player(true)
    }
}

impl Kind for SignInCode {
    const KIND: &'static str = "sign_in_code";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        match self.purpose {
            CodeUse::Recovery => retention.of_player(true),
            CodeUse::Card => retention.of_player(false),
            CodeUse::Seat { .. } => Some(SEAT_LIFE),
        }
    }
}

impl Subject {
    pub fn new(issuer: &str, sub: &str) -> Self {
        Self { issuer: issuer.into(), sub: sub.into(), named: None }
    }

    /// A hash, so that what is kept of a banned person doesn't say who they are.
    pub(crate) fn key(&self) -> String {
        hash(&format!("{}:{}{}", self.issuer.len(), self.issuer, self.sub))
    }
}

impl Account {
    pub fn view(&self) -> AccountView {
        AccountView {
            sub: self.sub().map(String::from),
            has_recovery_code: self.recovery.is_some(),
            has_card: self.card.is_some(),
        }
    }

    /// `None` for a guest, and from the moment that a deletion begins.
    pub fn sub(&self) -> Option<&str> {
        self.subject.as_ref().filter(|_| !self.deleted).map(|subject| subject.sub.as_str())
    }

    fn codes(&self) -> impl Iterator<Item = &String> {
        self.recovery.iter().chain(self.card.as_ref().map(|card| &card.hash))
    }
}

impl Records {
    pub(crate) async fn renew_ways_back(&self, account: &Account) -> Result<()> {
        for code in account.codes() {
            self.touch::<SignInCode>(code).await?;
        }
        let Some(subject) = &account.subject else { return Ok(()) };
        self.touch::<SubjectLink>(&subject.key()).await.map(drop)
    }

    /// For a player who is being deleted.
    pub(crate) async fn remove_ways_back(&self, account: &Account) -> Result<()> {
        for code in account.codes() {
            self.remove::<SignInCode>(code).await?;
        }
        let Some(subject) = &account.subject else { return Ok(()) };
        let unlink = |link: &mut Option<SubjectLink>| {
            if let Some(own) = link.take_if(|link| link.player == account.player.id) {
                *link = account.banned.then_some(SubjectLink { banned: true, ..own });
            }
            Ok(())
        };
        self.update(&subject.key(), unlink).await
    }
}
