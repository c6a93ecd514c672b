//! Paying a weekly's tiers.

use decant_game::challenge::{ChallengeKey, tiers};
use decant_game::profile::Profile;
use decant_protocol::PlayerId;
use futures::future::join_all;

use crate::boards::{self, Index};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::notices::PlayerNotice;

/// How many players are paid at a time.
const PAGE: u32 = 200;

/// Brings a player up to the tier of their rank. Gives all that the weekly has paid them, unless
/// they no longer exist.
pub(crate) async fn pay(
    cx: &Progress,
    week: ChallengeKey,
    player: &PlayerId,
) -> Result<Option<u32>> {
    let row = cx.records.store.index_get(&boards::paying(cx, week).name(), player.as_str()).await?;
    let (rank, tiers) = (row.map(|row| row.rank + 1), tiers(cx.settings().weekly_tiers));
    let pay = |profile: &mut Option<Profile>| {
        Ok(profile.as_mut().map(|profile| {
            (profile.pay_tier(week, &tiers, rank, cx.clock.now()), profile.inbox.unread())
        }))
    };
    let Some((coins, unread)) = cx.records.update(player.as_str(), pay).await? else {
        return Ok(None);
    };
    PlayerNotice::Inbox(player.clone(), unread).publish(cx).await;
    Ok(Some(coins))
}

/// An entrant is struck off once paid, and their profile notes the payment in case that fails.
/// Gives whether all are paid: one whose profile can't be read stays owed, and holds up nobody.
pub(crate) async fn pay_all(cx: &Progress, week: ChallengeKey) -> Result<bool> {
    let (store, entrants) = (&cx.records.store, Index::Entrants(week).to_string());
    let pay = async |member: String| {
        pay(cx, week, &member.as_str().into()).await?;
        Ok::<_, Error>(store.index_remove(&entrants, &member).await?)
    };
    let mut owed = 0;
    loop {
        let page = store.index_range(&entrants, owed, PAGE).await?.entries;
        if page.is_empty() {
            tracing::info!(%week, owed, "the weekly's tiers are paid");
            return Ok(owed == 0);
        }
        for paid in join_all(page.into_iter().map(|row| pay(row.entry.member))).await {
            match paid {
                Err(error) if !error.is_transient() => {
                    tracing::error!(%error, "a tier can't be paid");
                    owed += 1;
                }
                other => other?,
            }
        }
    }
}
