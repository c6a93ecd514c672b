//! Dealing and keeping challenges, and what may be known of them.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use decant_game::api::{ChallengeCard, Solution};
use decant_game::challenge::{self, ChallengeKey, DealtChallenge};
use decant_game::profile::Profile;
use decant_game::visibility::require_unranked;
use decant_protocol::{BoardKind, ChallengeKind, ErrorCode, GameKind, Player, PlayerId};

use crate::boards::{self, Board};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::records::{Kind, Retention};
use crate::solvers::Lane;

/// Each game's archive, its current and next challenges, and a few older ones that someone has looked at.
const MOST_CACHED: usize = 24 * GameKind::ALL.len();

/// How far ahead the operator may schedule a daily.
pub(crate) const MOST_DAYS_AHEAD: i64 = 366;

impl Kind for DealtChallenge {
    const KIND: &'static str = "challenge";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        // It is dealt up to a week ahead, and is played for up to eight days.
        let days = 15 + self.scheduled.as_ref().map_or(0, |_| MOST_DAYS_AHEAD as u64);
        Some(retention.boards + Duration::from_secs(days * 24 * 3600))
    }
}

fn not_found() -> Error {
    Error::refused(ErrorCode::ChallengeNotFound, "there is no such challenge, or it hasn't begun")
}

/// The challenge that an id names, or without one the current. One that is yet to come is refused.
pub fn find(
    cx: &Progress,
    game: GameKind,
    kind: ChallengeKind,
    id: Option<&str>,
) -> Result<ChallengeKey> {
    let period = cx.calendar().find(kind, id, cx.clock.now()).ok_or_else(not_found)?;
    Ok(ChallengeKey { period, game })
}

/// A game's present daily and weekly.
pub(crate) fn current(cx: &Progress, game: GameKind) -> [ChallengeKey; 2] {
    let current = |kind| ChallengeKey { period: cx.calendar().current(kind, cx.clock.now()), game };
    [ChallengeKind::Daily, ChallengeKind::Weekly].map(current)
}

/// A challenge with its board. One that can still be played is dealt if need be.
pub async fn dealt(cx: &Progress, key: ChallengeKey) -> Result<Arc<DealtChallenge>> {
    // The operator may yet choose another puzzle for a day that hasn't begun.
    if key.period > cx.calendar().current(key.period.kind, cx.clock.now()) {
        return Ok(Arc::new(load(cx, key).await?.with_task()));
    }
    let cell = {
        let mut cache = cx.challenges.lock();
        let cell = cache.entry(key).or_default().clone();
        if cache.len() > MOST_CACHED {
            cache.pop_first();
        }
        cell
    };
    cell.get_or_try_init(|| async { Ok(Arc::new(load(cx, key).await?.with_task())) }).await.cloned()
}

pub(crate) async fn is_dealt(cx: &Progress, key: ChallengeKey) -> Result<bool> {
    Ok(cx.records.get::<DealtChallenge>(&key.to_string()).await?.is_some())
}

async fn load(cx: &Progress, key: ChallengeKey) -> Result<DealtChallenge> {
    let id = key.to_string();
    if let Some(stored) = cx.records.get(&id).await? {
        return Ok(stored);
    }
    let (calendar, now, period) = (cx.calendar(), cx.clock.now(), key.period);
    if !calendar.is_playable(period, now) && period < calendar.current(period.kind, now) {
        return Err(not_found());
    }
    let seed = cx.secret.challenge_seed(key);
    let dealt = cx.solvers.run(Lane::Play, move || challenge::deal(key, &seed)).await?;
    let dealt = dealt.map_err(Error::failed)?;
    // A node of another version may have dealt it differently. The first to be stored stands.
    Ok(cx.records.create(&id, &dealt).await?.unwrap_or(dealt))
}

/// Whether whatever would help with its puzzle is still kept back. A node whose clock is ahead
/// must not give away what players on the others still compete on.
pub fn is_open(cx: &Progress, key: ChallengeKey) -> bool {
    cx.clock.now()
        < cx.calendar().closes(key.period).plus(cx.clock_ahead_ms.load(Ordering::Relaxed))
}

pub async fn card(
    cx: &Progress,
    key: ChallengeKey,
    caller: Option<&(Player, Profile)>,
) -> Result<ChallengeCard> {
    let (calendar, now, period) = (cx.calendar(), cx.clock.now(), key.period);
    let challenge = dealt(cx, key).await?.challenge.clone().into();
    let current = period == calendar.current(period.kind, now);
    let playable = calendar.is_playable(period, now);
    let prize =
        if playable { challenge::prize(&challenge).share(!current) } else { Default::default() };
    let bots = caller.is_some_and(|(player, _)| player.bot);
    let board = Board { challenge: key, kind: BoardKind::Best, bots };
    let (top, average_time_ms) =
        boards::summary(cx, board, caller.map(|(player, _)| &player.id)).await?;
    Ok(ChallengeCard {
        current,
        playable,
        open: is_open(cx, key),
        ends_in_ms: calendar.ends(period).since(now),
        xp: prize.xp,
        coins: prize.coins,
        solvers: top.total,
        average_time_ms,
        leader: top.entries.into_iter().next(),
        tiers: top.tiers,
        you: caller.map(|(_, profile)| profile.progress(key).view()),
        rank: top.you.map(|entry| entry.rank),
        streak: caller.map(|(_, profile)| profile.streak.view(cx.today())),
        challenge,
    })
}

/// A rank that was earned before stands.
pub async fn give_up_ranking(cx: &Progress, key: ChallengeKey, player: &PlayerId) -> Result<()> {
    let open = is_open(cx, key);
    let give_up = |profile: &mut Profile| {
        if open {
            profile.progress_mut(key).gave_up = true;
        }
        Ok(())
    };
    cx.records.change_profile(player, give_up).await
}

pub async fn solution(cx: &Progress, key: ChallengeKey, player: &PlayerId) -> Result<Solution> {
    let challenge = dealt(cx, key).await?;
    let buy = |profile: &mut Profile| {
        require_unranked(key, is_open(cx, key), Some(profile))?;
        Ok(profile.buy_solution(key)?)
    };
    Ok(Solution::of(&challenge.dealt, cx.records.change_profile(player, buy).await?))
}
