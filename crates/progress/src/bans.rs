//! Bans. The account says whether a player is banned; a record beside it keeps what the ban took.

use std::time::Duration;

use decant_game::Time;
use decant_game::challenge::ChallengeKey;
use decant_protocol::PlayerId;
use serde::{Deserialize, Serialize};

use crate::accounts::Account;
use crate::context::Progress;
use crate::error::Result;
use crate::holdings::Holdings;
use crate::records::{Kind, Retention};
use crate::rows::{self, Row};
use crate::{library, ratings};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ban {
    pub since: Time,
    pub reason: Option<String>,
    /// For if it is lifted.
    rows: Vec<Row>,
    /// As in their account.
    #[serde(default)]
    lasting: bool,
}

impl Kind for Ban {
    const KIND: &'static str = "ban";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        retention.of_player(self.lasting)
    }
}

/// The caller must still close the player's connection and free their seat.
pub async fn impose(cx: &Progress, player: &PlayerId, reason: Option<String>) -> Result<()> {
    take_off_boards(cx, &mark(cx, player, true).await?, reason).await?;
    library::people::follow(cx, player).await
}

/// The record goes last, so that after a failure the rows are still there to put back.
pub async fn lift(cx: &Progress, player: &PlayerId) -> Result<()> {
    mark(cx, player, false).await?;
    let ban = cx.records.get::<Ban>(player.as_str()).await?.unwrap_or_default();
    rows::offer(cx, player, &ban.rows).await?;
    library::people::follow(cx, player).await?;
    // A rating may have been repaired, or moved by a race that ended as the ban came.
    ratings::refresh(cx, player).await?;
    let written = Vec::from_iter(ban.rows.iter().filter_map(Row::challenge));
    if recheck(cx, player, &written).await? == Found::Banned {
        return Ok(());
    }
    cx.records.remove::<Ban>(player.as_str()).await
}

/// What has become of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    Active,
    Banned,
    Deleted,
}

/// For after rows are `written` on some challenges' boards, or on those of ratings: a ban or a
/// deletion that came since the account was read may have missed them.
pub(crate) async fn recheck(
    cx: &Progress,
    player: &PlayerId,
    written: &[ChallengeKey],
) -> Result<Found> {
    match cx.records.get::<Account>(player.as_str()).await? {
        Some(account) if account.is_active() => Ok(Found::Active),
        Some(account) if !account.deleted => {
            take_off_boards(cx, &account, None).await.map(|()| Found::Banned)
        }
        account => {
            rows::remove(cx, player, &rows::on(cx, player, written).await?).await?;
            // A deletion that is under way still needs the list, and removes it after the account.
            if account.is_none() {
                cx.records.remove::<Holdings>(player.as_str()).await?;
            }
            Ok(Found::Deleted)
        }
    }
}

async fn mark(cx: &Progress, player: &PlayerId, banned: bool) -> Result<Account> {
    let mark = |account: &mut Account| {
        account.banned = banned;
        Ok(())
    };
    cx.records.change_account(player, mark).await
}

async fn take_off_boards(cx: &Progress, account: &Account, reason: Option<String>) -> Result<()> {
    let player = &account.player.id;
    let found = rows::of(cx, player).await?;
    let keep = |ban: &mut Option<Ban>| {
        let ban = ban.get_or_insert_with(|| Ban { since: cx.clock.now(), ..Ban::default() });
        ban.reason = reason.clone().or(ban.reason.take());
        ban.lasting = account.lasting;
        ban.rows.extend_from_slice(&found);
        Ok(())
    };
    cx.records.update(player.as_str(), keep).await?;
    rows::remove(cx, player, &found).await
}
