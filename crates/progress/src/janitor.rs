//! What is done by the calendar: dealing ahead, closing challenges, and dropping old boards and results.
//!
//! Each round looks at what the store holds rather than at what time has passed, so it catches up
//! after any downtime, and does no harm if two nodes run it at once. What it does can't be undone,
//! so it doesn't take the system clock's word alone: see [`Clocks`].

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::Ordering;
use std::time::Duration;

use decant_game::Time;
use decant_game::challenge::ChallengeKey;
use decant_game::room::{RoomId, Stage};
use decant_protocol::GameKind;
use decant_store::{Clocks, Cursor};
use serde::{Deserialize, Serialize};

use crate::accounts::Account;
use crate::boards::Index;
use crate::context::Progress;
use crate::error::Result;
use crate::feed::{self, Item, Topic};
use crate::records::{Kind, Retention};
use crate::{challenges, journals, library, ratings, tiers};

const ROUND: Duration = Duration::from_secs(60);
/// How many players are checked for having expired, at a time.
const PAGE: u32 = 200;

/// More than clocks drift apart, or a slow call adds.
const MOST_SKEW_MS: u64 = 60_000;
/// A week that closed less than this long ago is paid as soon as the server is up. For an older one,
/// a wrong clock is likelier than so much downtime, and the time must first be confirmed.
const LIKELY_DOWNTIME: Duration = Duration::from_secs(60 * 24 * 3600);

/// How far each game's rating board has been checked, and the library.
type Cursors = ([Option<Cursor>; GameKind::ALL.len()], Option<Cursor>);

/// For each closed challenge that this node has asked about, the journals that may hold an attempt
/// that isn't settled. No attempt begins after the close, so the cluster's are listed only once.
#[derive(Debug, Default)]
struct LastAttempts(BTreeMap<ChallengeKey, Vec<String>>);

/// Which node is doing the rounds. It only saves work.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct JanitorLease {
    node: String,
    until: Time,
}

impl Kind for JanitorLease {
    const KIND: &'static str = "duty";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        Some(ROUND)
    }
}

/// Does the rounds as the node with this id.
pub async fn tend_forever(cx: &Progress, node: &str) {
    let (clock, mut cursors) = (cx.clock.steady(), Cursors::default());
    let mut last_attempts = LastAttempts::default();
    loop {
        let next = clock.now() + ROUND;
        if let Err(error) = round(cx, node, &mut cursors, &mut last_attempts).await {
            tracing::debug!(%error, "the janitor's round was cut short");
        }
        clock.until(Some(next)).await;
    }
}

async fn round(
    cx: &Progress,
    node: &str,
    (ratings_from, puzzles_from): &mut Cursors,
    last_attempts: &mut LastAttempts,
) -> Result<()> {
    let (store, calendar, before) = (&cx.records.store, cx.calendar(), cx.clock.now());
    let Clocks { ahead_millis, unconfirmed } = store.clocks().await?;
    // The earlier, in case the clock was set during the call.
    let now = before.min(cx.clock.now());
    let agrees = ahead_millis.unsigned_abs() <= MOST_SKEW_MS;
    let ahead = if agrees { 0 } else { ahead_millis.max(0).unsigned_abs() };
    cx.clock_ahead_ms.store(ahead, Ordering::Relaxed);
    if !agrees {
        let seconds_ahead = ahead_millis / 1000;
        tracing::error!(
            seconds_ahead,
            "this node's clock disagrees with Redis's, so it pays no weekly tiers: set both by NTP"
        );
        return Ok(());
    }
    let has_surely_passed = |time: Time| time + unconfirmed < now;
    for current in GameKind::ALL.into_iter().flat_map(|game| challenges::current(cx, game)) {
        // Dealing Blocks takes a while, which a server where nobody plays it needn't spend.
        if !current.game.is_tubes() && !challenges::is_dealt(cx, current).await? {
            continue;
        }
        challenges::dealt(cx, current).await?;
        challenges::dealt(cx, current.after(1)).await?;
    }
    // A clock that is set back opens a challenge again.
    last_attempts.0.retain(|challenge, _| calendar.closes(challenge.period) <= now);
    if !take_lease(cx, node, now).await? {
        return Ok(());
    }
    let indexes: Vec<_> =
        store.index_names().await?.iter().filter_map(|n| Index::parse(n)).collect();
    let has_closed = |closes: Time| {
        closes <= now && (now < closes + LIKELY_DOWNTIME || has_surely_passed(closes))
    };
    let challenges = BTreeSet::from_iter(indexes.iter().filter_map(|index| index.challenge()));
    // One that closed before the oldest item has been in the feed, or is older than the feed.
    let (oldest, mut untold) = (feed::oldest_time(cx).await?.unwrap_or(now), Vec::new());
    for challenge in challenges {
        let closes = calendar.closes(challenge.period);
        if oldest < closes
            && has_closed(closes)
            && !has_surely_passed(closes + cx.records.retention.results)
            && !feed::has(cx, &Topic::Challenge(challenge)).await?
        {
            untold.push(challenge);
        }
    }
    let weeks = indexes.iter().filter_map(|index| match index {
        Index::Entrants(week) => Some(*week),
        _ => None,
    });
    let (to_pay, mut unpaid): (Vec<_>, Vec<_>) =
        weeks.partition(|week| has_closed(calendar.closes(week.period)));
    let unsettled =
        last_attempts.unsettled(cx, to_pay.iter().chain(&untold).copied().collect()).await?;
    for week in to_pay {
        if unsettled.contains(&week) || !tiers::pay_all(cx, week).await? {
            unpaid.push(week);
        }
    }
    for challenge in untold.into_iter().filter(|challenge| !unsettled.contains(challenge)) {
        let at = calendar.closes(challenge.period);
        feed::add(cx, &Item { at, topic: Topic::Challenge(challenge) }).await?;
    }
    feed::retention::trim(cx, has_surely_passed).await?;
    for index in &indexes {
        if let Some(challenge) = index.challenge().filter(|challenge| !unpaid.contains(challenge))
            && has_surely_passed(calendar.closes(challenge.period) + cx.settings().boards_kept)
        {
            store.index_drop(&index.to_string()).await?;
        }
    }
    for (game, from) in GameKind::ALL.into_iter().zip(ratings_from) {
        forget_expired_players(cx, game, from).await?;
    }
    library::featured::settle(cx).await?;
    library::upkeep::mend(cx, puzzles_from).await
}

async fn take_lease(cx: &Progress, node: &str, now: Time) -> Result<bool> {
    let take = |lease: &mut Option<JanitorLease>| {
        let free = lease.as_ref().is_none_or(|lease| lease.node == node || lease.until <= now);
        if free {
            *lease = Some(JanitorLease { node: node.into(), until: now + ROUND / 2 });
        }
        Ok(free)
    };
    cx.records.update("janitor", take).await
}

impl LastAttempts {
    /// Those of some closed challenges whose last attempts still wait for their results to be
    /// stored, as after a crash.
    async fn unsettled(
        &mut self,
        cx: &Progress,
        closed: BTreeSet<ChallengeKey>,
    ) -> Result<BTreeSet<ChallengeKey>> {
        self.0.retain(|challenge, _| closed.contains(challenge));
        if self.0.len() < closed.len() {
            let heads = cx.records.store.log_heads().await?;
            self.0 = closed.into_iter().map(|challenge| (challenge, Vec::new())).collect();
            for (name, _) in heads {
                if let Some(RoomId::Solo { challenge: Some(key), .. }) = journals::room_of(&name)
                    && let Some(logs) = self.0.get_mut(&key)
                {
                    logs.push(name);
                }
            }
        }
        for logs in self.0.values_mut() {
            while let Some(log) = logs.last()
                && !is_unsettled_attempt(cx, log).await?
            {
                logs.pop();
            }
        }
        Ok(self.0.iter().filter(|(_, logs)| !logs.is_empty()).map(|(key, _)| *key).collect())
    }
}

async fn is_unsettled_attempt(cx: &Progress, log: &str) -> Result<bool> {
    let Some(log) = cx.records.store.log_read(log).await? else { return Ok(false) };
    Ok(journals::replay(&log).is_ok_and(|(room, _)| {
        room.lobby().mode.attempt().is_some()
            && !matches!(room.stage(), Stage::Finished | Stage::Closed(_))
    }))
}

/// Records expire by themselves, but a row on the rating board doesn't. One page a round.
async fn forget_expired_players(
    cx: &Progress,
    game: GameKind,
    from: &mut Option<Cursor>,
) -> Result<()> {
    let (store, index) = (&cx.records.store, Index::Ratings(game).to_string());
    let page = store.index_scan(&index, from.as_ref(), PAGE as usize).await?;
    ratings::refresh_rows(cx, game, &page.items).await?;
    let members: Vec<_> = page.items.iter().map(|entry| entry.member.as_str()).collect();
    for (member, account) in members.iter().zip(cx.records.get_each::<Account>(&members).await?) {
        let is_off = |account: Account| account.player.bot || !account.is_active();
        if account.is_ok_and(|account| account.is_none_or(is_off)) {
            store.index_remove(&index, member).await?;
        }
    }
    *from = page.next;
    Ok(())
}
