//! What is done by the calendar: dealing ahead, paying weekly tiers, and dropping old boards.
//!
//! Each round looks at what the store holds rather than at what time has passed, so it catches up
//! after any downtime, and does no harm if two nodes run it at once. What it does can't be undone,
//! so it doesn't take the system clock's word alone: see [`Clocks`].

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use decant_game::Time;
use decant_game::calendar::Period;
use decant_game::challenge::{tier_for, tiers};
use decant_game::profile::Profile;
use decant_game::room::{Mode, Room, Stage};
use decant_protocol::{ChallengeKind, ErrorCode, Refusal};
use decant_store::{Clocks, Cursor};
use futures::future::join_all;
use serde::{Deserialize, Serialize};

use super::boards::{self, Board, ENTRANTS};
use super::{challenges, ratings};
use crate::config::Retention;
use crate::data::account::Account;
use crate::data::{Kind, codec, failed};
use crate::node::Node;

const ROUND: Duration = Duration::from_secs(60);
/// How many players are paid, or checked for having expired, at a time.
const PAGE: u32 = 200;

/// More than clocks drift apart, or a slow call adds.
const MOST_SKEW_MS: u64 = 60_000;
/// A week that closed less than this long ago is paid as soon as the server is up. For an older one,
/// a wrong clock is likelier than so much downtime, and the time must first be confirmed.
const LIKELY_DOWNTIME: Duration = Duration::from_secs(60 * 24 * 3600);

/// Which node is doing the rounds. It only saves work.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Duty {
    node: String,
    until: Time,
}

impl Kind for Duty {
    const KIND: &'static str = "duty";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        Some(ROUND)
    }
}

pub async fn tend_forever(node: Arc<Node>) {
    let (clock, mut ratings_from) = (node.clock.steady(), None);
    loop {
        let next = clock.now() + ROUND;
        if let Err(refusal) = round(&node, &mut ratings_from).await {
            tracing::debug!(%refusal, "the janitor's round was cut short");
        }
        clock.until(Some(next)).await;
    }
}

async fn round(node: &Node, ratings_from: &mut Option<Cursor>) -> Result<(), Refusal> {
    let (calendar, before) = (node.config.challenges.calendar(), node.clock.now());
    let Clocks { ahead_millis, unconfirmed } = node.data.store.clocks().await.map_err(failed)?;
    // The earlier, in case the clock was set during the call.
    let now = before.min(node.clock.now());
    let agrees = ahead_millis.unsigned_abs() <= MOST_SKEW_MS;
    let ahead = if agrees { 0 } else { ahead_millis.max(0).unsigned_abs() };
    node.caches.challenges.ahead_ms.store(ahead, Ordering::Relaxed);
    if !agrees {
        let seconds_ahead = ahead_millis / 1000;
        tracing::error!(
            seconds_ahead,
            "this node's clock disagrees with Redis's, so it pays no weekly tiers: set both by NTP"
        );
        return Ok(());
    }
    let has_surely_passed = |time: Time| time + unconfirmed < now;
    for kind in [ChallengeKind::Daily, ChallengeKind::Weekly] {
        let current = calendar.current(kind, now);
        challenges::posed(node, current).await?;
        challenges::posed(node, current.after(1)).await?;
    }
    if !take_duty(node, now).await? {
        return Ok(());
    }
    let indexes = node.data.store.index_names().await.map_err(failed)?;
    let indexes: Vec<_> =
        indexes.iter().filter_map(|index| Some((index, boards::period_of(index)?))).collect();
    let mut unpaid = Vec::new();
    for (index, (week, _)) in indexes.iter().filter(|(_, (_, name))| *name == ENTRANTS) {
        let closes = calendar.closes(*week);
        let closed = closes <= now && (now < closes + LIKELY_DOWNTIME || has_surely_passed(closes));
        let due = closed && !has_unsettled_attempts(node, *week).await?;
        if !due || !pay_tiers(node, *week, index).await? {
            unpaid.push(*week);
        }
    }
    for (index, (period, _)) in &indexes {
        if has_surely_passed(calendar.closes(*period) + *node.config.retention.boards)
            && !unpaid.contains(period)
        {
            node.data.store.index_drop(index).await.map_err(failed)?;
        }
    }
    forget_expired_players(node, ratings_from).await
}

async fn take_duty(node: &Node, now: Time) -> Result<bool, Refusal> {
    let take = |duty: &mut Option<Duty>| {
        let free = duty.as_ref().is_none_or(|duty| duty.node == node.id || duty.until <= now);
        if free {
            *duty = Some(Duty { node: node.id.clone(), until: now + ROUND / 2 });
        }
        Ok(free)
    };
    node.data.update("janitor", take).await
}

/// After a crash, a week's last attempts may still be waiting for their results to be stored.
async fn has_unsettled_attempts(node: &Node, week: Period) -> Result<bool, Refusal> {
    let store = &node.data.store;
    let part = format!("/{}/", week.id());
    for (name, _) in
        store.log_heads().await.map_err(failed)?.iter().filter(|(name, _)| name.contains(&part))
    {
        let Some(log) = store.log_read(name).await.map_err(failed)? else { continue };
        let events = codec::journal(&log);
        let Some(room) = events.ok().and_then(|events| Room::replay(&events).ok()) else {
            continue;
        };
        let settled = matches!(room.stage(), Stage::Finished | Stage::Closed(_));
        if matches!(room.lobby().mode, Mode::Challenge(_)) && !settled {
            return Ok(true);
        }
    }
    Ok(false)
}

/// An entrant is struck off once paid, and their profile notes the payment in case that fails.
/// Gives whether all are paid: one whose profile can't be read stays owed, and holds up nobody.
async fn pay_tiers(node: &Node, week: Period, entrants: &str) -> Result<bool, Refusal> {
    let (store, paying) = (&node.data.store, Board::paying(node, week).index());
    let tiers = tiers(node.config.challenges.weekly_tiers);
    let pay = async |member: String| {
        let rank = store.index_get(&paying, &member).await.map_err(failed)?.map(|row| row.rank + 1);
        let pay = |profile: &mut Option<Profile>| {
            Ok(profile.as_mut().zip(tier_for(&tiers, rank)).map(|(profile, tier)| {
                profile.pay_tier(&week.id(), tier, rank, node.clock.now());
                profile.inbox.unread()
            }))
        };
        if let Some(unread) = node.data.update(&member, pay).await? {
            node.announce_inbox(&member.as_str().into(), unread).await;
        }
        store.index_remove(entrants, &member).await.map_err(failed)
    };
    let mut owed = 0;
    loop {
        let page = store.index_range(entrants, owed, PAGE).await.map_err(failed)?.entries;
        if page.is_empty() {
            tracing::info!(week = %week.id(), owed, "the weekly's tiers are paid");
            return Ok(owed == 0);
        }
        for paid in join_all(page.into_iter().map(|row| pay(row.entry.member))).await {
            match paid {
                Err(refusal) if refusal.code == ErrorCode::Internal => owed += 1,
                other => other?,
            }
        }
    }
}

/// Records expire by themselves, but a row on the rating board doesn't. One page a round.
async fn forget_expired_players(node: &Node, from: &mut Option<Cursor>) -> Result<(), Refusal> {
    let store = &node.data.store;
    let page =
        store.index_scan(ratings::INDEX, from.as_ref(), PAGE as usize).await.map_err(failed)?;
    let members: Vec<_> = page.items.iter().map(|entry| entry.member.as_str()).collect();
    ratings::refresh_rows(node, &page.items).await?;
    for (member, account) in members.iter().zip(node.data.get_many::<Account>(&members).await?) {
        if account.is_none_or(|account| account.player.bot || !account.is_active()) {
            store.index_remove(ratings::INDEX, member).await.map_err(failed)?;
        }
    }
    *from = page.next;
    Ok(())
}
