//! The rest of the settlement of a run that was flagged as too fast, once the operator has cleared it.

use decant_protocol::ErrorCode;

use crate::accounts::Account;
use crate::boards::{self, FlaggedRun};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::holdings::{self, Holding};
use crate::{bans, challenges, tiers};

/// Puts a run on the boards. Gives its rank, and if its weekly has closed, what that has now paid:
/// nobody else's tier changes. Its record goes last, so that a failure leaves it to try again.
pub async fn clear(cx: &Progress, flagged: &FlaggedRun) -> Result<(u64, Option<u32>)> {
    let FlaggedRun { player, challenge, run } = flagged;
    let account = cx.records.get::<Account>(player.as_str()).await?;
    let Some(account) = account.filter(|account| !account.deleted) else {
        let why = "that run's player no longer exists: reject it instead";
        return Err(Error::refused(ErrorCode::PlayerNotFound, why));
    };
    if account.banned {
        let why = "that run's player is banned: unban them first";
        return Err(Error::refused(ErrorCode::Banned, why));
    }
    holdings::note(cx, player, Holding::Boards(*challenge)).await?;
    let (rank, _) = boards::place(cx, *challenge, &account.player, run).await?;
    bans::recheck(cx, player, &[*challenge]).await?;
    let is_late = challenge.period.is_weekly() && !challenges::is_open(cx, *challenge);
    let paid = if is_late && !account.player.bot {
        tiers::pay(cx, *challenge, player).await?
    } else {
        None
    };
    cx.records.remove::<FlaggedRun>(run.replay.as_str()).await.map(|()| (rank, paid))
}
