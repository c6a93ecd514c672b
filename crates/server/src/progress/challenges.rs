//! Dealing and keeping challenges, and what may be known of them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use decant_game::api::{ChallengeCard, Solution};
use decant_game::calendar::Period;
use decant_game::challenge::{self, Posed};
use decant_game::profile::Profile;
use decant_protocol::{BoardKind, ChallengeKind, ErrorCode, Player, PlayerId, PuzzleData, Refusal};
use tokio::sync::OnceCell;

use super::boards::{self, Board};
use crate::config::Retention;
use crate::data::{Kind, internal};
use crate::node::{Lane, Node, lock};

/// The archive, the current and next challenges, and a few older ones that someone has looked at.
const MOST_CACHED: usize = 24;

#[derive(Debug, Default)]
pub(super) struct Cache {
    /// A crowd at midnight shares one read, or one deal.
    posed: Mutex<BTreeMap<Period, Arc<OnceCell<Arc<Posed>>>>>,
    /// How far this node's clock is ahead of Redis's, when that is too far to be trusted.
    pub(super) ahead_ms: AtomicU64,
}

impl Kind for Posed {
    const KIND: &'static str = "challenge";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        // It is dealt up to a week ahead, and is played for up to eight days.
        Some(*retention.boards + Duration::from_secs(15 * 24 * 3600))
    }
}

pub fn not_found() -> Refusal {
    Refusal::new(ErrorCode::ChallengeNotFound, "there is no such challenge, or it hasn't begun")
}

/// The period that an id names, or without one the current. One that is yet to come is refused.
pub fn find(node: &Node, kind: ChallengeKind, id: Option<&str>) -> Result<Period, Refusal> {
    node.config.challenges.calendar().find(kind, id, node.clock.now()).ok_or_else(not_found)
}

/// A period's challenge. One that can still be played is dealt if need be.
pub async fn posed(node: &Node, period: Period) -> Result<Arc<Posed>, Refusal> {
    let cell = {
        let mut cache = lock(&node.caches.challenges.posed);
        let cell = cache.entry(period).or_default().clone();
        if cache.len() > MOST_CACHED {
            cache.pop_first();
        }
        cell
    };
    cell.get_or_try_init(|| async { load(node, period).await.map(Arc::new) }).await.cloned()
}

async fn load(node: &Node, period: Period) -> Result<Posed, Refusal> {
    let id = period.id();
    if let Some(stored) = node.data.get(id.as_str()).await? {
        return Ok(stored);
    }
    let (calendar, now) = (node.config.challenges.calendar(), node.clock.now());
    if !calendar.is_playable(period, now) && period < calendar.current(period.kind, now) {
        return Err(not_found());
    }
    let seed = node.secret.challenge_seed(&id);
    let posed = node.workers.run(Lane::Play, move || challenge::pose(period, &seed)).await?;
    let posed = posed.map_err(|error| internal(&error))?;
    // A node of another version may have dealt it differently. The first to be stored stands.
    Ok(node.data.create(id.as_str(), &posed).await?.unwrap_or(posed))
}

/// Whether whatever would help with a period's puzzle is still kept back. A node whose clock is
/// ahead must not give away what players on the others still compete on.
pub fn is_open(node: &Node, period: Period) -> bool {
    let ahead = node.caches.challenges.ahead_ms.load(Ordering::Relaxed);
    node.clock.now() < node.config.challenges.calendar().closes(period).plus(ahead)
}

/// Refuses what would help with an open challenge to a player who may still rank on it.
pub fn require_unranked(
    node: &Node,
    period: Period,
    profile: Option<&Profile>,
) -> Result<(), Refusal> {
    if is_open(node, period)
        && !profile.is_some_and(|profile| profile.progress(&period.id()).gave_up)
    {
        let why = "the challenge is still open: wait until it closes, or give up ranking on it";
        let mut refusal = Refusal::new(ErrorCode::StillRanked, why);
        refusal.challenge = Some(period.id());
        return Err(refusal);
    }
    Ok(())
}

pub async fn card(
    node: &Node,
    period: Period,
    caller: Option<&(Player, Profile)>,
) -> Result<ChallengeCard, Refusal> {
    let (calendar, now) = (node.config.challenges.calendar(), node.clock.now());
    let challenge = posed(node, period).await?.challenge.clone();
    let current = period == calendar.current(period.kind, now);
    let playable = calendar.is_playable(period, now);
    let prize =
        if playable { challenge::prize(&challenge).share(!current) } else { Default::default() };
    let board =
        Board { period, kind: BoardKind::Best, bots: caller.is_some_and(|(player, _)| player.bot) };
    let (top, average_time_ms) =
        boards::summary(node, board, caller.map(|(player, _)| &player.id)).await?;
    let today = calendar.current(ChallengeKind::Daily, now).first_day;
    Ok(ChallengeCard {
        current,
        playable,
        open: is_open(node, period),
        ends_in_ms: calendar.ends(period).since(now),
        xp: prize.xp,
        coins: prize.coins,
        solvers: top.total,
        average_time_ms,
        leader: top.entries.into_iter().next(),
        tiers: top.tiers,
        you: caller.map(|(_, profile)| profile.progress(&challenge.id).view()),
        rank: top.you.map(|entry| entry.rank),
        streak: caller.map(|(_, profile)| profile.streak.view(today)),
        challenge,
    })
}

/// A rank that was earned before stands.
pub async fn give_up_ranking(
    node: &Node,
    period: Period,
    player: &PlayerId,
) -> Result<(), Refusal> {
    let open = is_open(node, period);
    node.data
        .change_profile(player, |profile| {
            if open {
                profile.progress_mut(&period.id()).gave_up = true;
            }
            Ok(())
        })
        .await
}

pub async fn solution(node: &Node, period: Period, player: &PlayerId) -> Result<Solution, Refusal> {
    let posed = posed(node, period).await?;
    let buy = |profile: &mut Profile| {
        require_unranked(node, period, Some(profile))?;
        profile.buy_solution(&period.id())
    };
    let cost = node.data.change_profile(player, buy).await?;
    let puzzle = PuzzleData::new(&posed.dealt.puzzle, Some(posed.dealt.par()));
    Ok(Solution { puzzle, moves: posed.dealt.solution.clone(), cost })
}
