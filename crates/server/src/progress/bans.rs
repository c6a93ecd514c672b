//! Bans. The account says whether a player is banned; a record beside it keeps what the ban took.

use std::sync::Arc;
use std::time::Duration;

use decant_game::Time;
use decant_protocol::{PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use super::ratings;
use super::rows::{self, Row};
use crate::config::Retention;
use crate::data::Kind;
use crate::data::account::Account;
use crate::node::Node;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ban {
    pub since: Time,
    pub reason: Option<String>,
    /// For if it is lifted.
    rows: Vec<Row>,
}

impl Kind for Ban {
    const KIND: &'static str = "ban";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(*retention.players)
    }
}

pub async fn impose(
    node: &Arc<Node>,
    player: &PlayerId,
    reason: Option<String>,
) -> Result<(), Refusal> {
    mark(node, player, true).await?;
    take_off_boards(node, player, reason).await?;
    node.expel(player).await
}

/// The record goes last, so that after a failure the rows are still there to put back.
pub async fn lift(node: &Node, player: &PlayerId) -> Result<(), Refusal> {
    mark(node, player, false).await?;
    let ban = node.data.get::<Ban>(player.as_str()).await?.unwrap_or_default();
    rows::offer(node, player, &ban.rows).await?;
    // A rating may have been repaired, or moved by a race that ended as the ban came.
    ratings::refresh(node, player).await?;
    if recheck(node, player).await? == Found::Banned {
        return Ok(());
    }
    node.data.set::<Ban>(player.as_str(), None).await
}

/// What has become of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found {
    Active,
    Banned,
    Deleted,
}

/// For after a row is written: a ban or a deletion that came since the account was read may have
/// missed it.
pub async fn recheck(node: &Node, player: &PlayerId) -> Result<Found, Refusal> {
    match node.data.get::<Account>(player.as_str()).await?.filter(|account| !account.deleted) {
        Some(account) if account.banned => {
            take_off_boards(node, player, None).await.map(|()| Found::Banned)
        }
        Some(_) => Ok(Found::Active),
        None => rows::remove_all(node, player).await.map(|()| Found::Deleted),
    }
}

async fn mark(node: &Node, player: &PlayerId, banned: bool) -> Result<(), Refusal> {
    let mark = |account: &mut Account| {
        account.banned = banned;
        Ok(())
    };
    node.data.change_account(player, mark).await?;
    node.give_orders(|orders| orders.ban(player, banned)).await
}

async fn take_off_boards(
    node: &Node,
    player: &PlayerId,
    reason: Option<String>,
) -> Result<(), Refusal> {
    let found = rows::of(node, player, |_| true).await?;
    let keep = |ban: &mut Option<Ban>| {
        let ban = ban.get_or_insert_with(|| Ban { since: node.clock.now(), ..Ban::default() });
        ban.reason = reason.clone().or(ban.reason.take());
        ban.rows.extend_from_slice(&found);
        Ok(())
    };
    node.data.update(player.as_str(), keep).await?;
    rows::remove(node, player, &found).await
}
