//! A challenge's leaderboards, each a ranked index in the store.
//!
//! A row's key is its time, its moves and when it finished, each big-endian, so that the store's
//! order of bytes is the board's order in every view.

use std::time::Duration;

use decant_game::calendar::Period;
use decant_game::challenge::{tier_for, tiers};
use decant_game::profile::Run;
use decant_protocol::{
    BoardKind, ChallengeId, Leaderboard, LeaderboardEntry, Player, PlayerId, RaceId, Refusal, Tier,
};
use decant_store::{Entry, Ranked, Totals, Window};
use serde::{Deserialize, Serialize};

use super::live;
use crate::config::Retention;
use crate::data::{Kind, codec, failed, internal};
use crate::node::Node;

/// Not a board, but everyone who is still owed a weekly's tier.
pub const ENTRANTS: &str = "entrants";

/// What the name of a bots' board ends with.
pub const BOTS: &str = "-bots";

/// One of a challenge's boards.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    pub period: Period,
    pub kind: BoardKind,
    pub bots: bool,
}

/// Which rows of an index.
#[derive(Clone, Debug)]
pub enum Rows {
    From { offset: u64, limit: u32 },
    Around { player: PlayerId, limit: u32 },
    Of { players: Vec<PlayerId>, offset: u64, limit: u32 },
}

/// An implausibly fast run, kept off the boards for the operator to review.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Held {
    pub player: PlayerId,
    pub challenge: ChallengeId,
    pub run: Run,
}

impl Kind for Held {
    const KIND: &'static str = "held";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(*retention.boards)
    }
}

/// Time, moves, stars, hints and replay. A tuple, because a board may hold a million.
type Payload = (u64, u32, u8, u32, RaceId);

impl Board {
    pub fn index(self) -> String {
        let kind = match self.kind {
            BoardKind::First => "first",
            BoardKind::Unhinted => "unhinted",
            _ => "best",
        };
        format!("{}/{kind}{}", self.period.id(), if self.bots { BOTS } else { "" })
    }

    /// The board whose ranks a weekly's tiers go by.
    pub fn paying(node: &Node, period: Period) -> Self {
        Self { period, kind: node.config.challenges.weekly_board, bots: false }
    }
}

/// The period that an index belongs to, and the rest of its name.
pub fn period_of(index: &str) -> Option<(Period, &str)> {
    index.split_once('/').and_then(|(id, rest)| Some((Period::parse(id)?, rest)))
}

/// Notes that a player has made an attempt at a weekly.
pub async fn enter(node: &Node, period: Period, player: &PlayerId) -> Result<(), Refusal> {
    let entry = Entry { member: player.to_string(), key: vec![], weight: 0, payload: vec![] };
    let index = format!("{}/{ENTRANTS}", period.id());
    node.data.store.index_offer(&index, &entry).await.map(drop).map_err(failed)
}

/// Offers a run to each board that it qualifies for. Gives the player's rank on `best`, and how
/// many are on it. [`recheck`](super::bans::recheck) must follow.
pub async fn place(
    node: &Node,
    period: Period,
    player: &Player,
    run: &Run,
) -> Result<(u64, u64), Refusal> {
    let offer = async |kind, time_ms: u64| {
        // Even a weekly's `first` times fit: 32 bits hold seven weeks.
        let weight = u32::try_from(time_ms).unwrap_or(u32::MAX);
        let key =
            [&weight.to_be_bytes()[..], &run.moves.to_be_bytes(), &run.finished_at.0.to_be_bytes()];
        let payload: Payload = (time_ms, run.moves, run.stars, run.hints, run.replay.clone());
        let entry = Entry {
            member: player.id.to_string(),
            key: key.concat(),
            weight,
            payload: codec::encode(&payload),
        };
        let index = Board { period, kind, bots: player.bot }.index();
        node.data
            .store
            .index_offer(&index, &entry)
            .await
            .map(|ranked| (ranked.rank + 1, index))
            .map_err(failed)
    };
    if run.hints == 0 {
        offer(BoardKind::First, run.since_first_ms).await?;
        offer(BoardKind::Unhinted, run.time_ms).await?;
    }
    let (rank, best) = offer(BoardKind::Best, run.time_ms).await?;
    let total = node.data.store.index_totals(&best).await.map_err(failed)?.len;
    live::announce(node, period.kind).await;
    Ok((rank, total))
}

/// Some rows of any index. Around a player who isn't in it, there are none.
pub async fn rows(node: &Node, index: &str, rows: Rows) -> Result<Window, Refusal> {
    let store = &node.data.store;
    let (mut entries, offset, limit) = match rows {
        Rows::From { offset, limit } => {
            return store.index_range(index, offset, limit).await.map_err(failed);
        }
        Rows::Around { player, limit } => {
            let window = store.index_around(index, player.as_str(), limit).await.map_err(failed)?;
            if let Some(Window { mut entries, totals }) = window {
                let own =
                    entries.iter().position(|row| row.entry.member == player.as_str()).unwrap_or(0);
                let limit = limit as usize;
                entries.drain(
                    ..own.saturating_sub(limit / 2).min(entries.len().saturating_sub(limit)),
                );
                entries.truncate(limit);
                return Ok(Window { entries, totals });
            }
            (vec![], 0, 0)
        }
        Rows::Of { players, offset, limit } => {
            let members: Vec<_> = players.iter().map(PlayerId::as_str).collect();
            let found = store.index_get_many(index, &members).await.map_err(failed)?;
            (found.into_iter().flatten().collect::<Vec<_>>(), offset, limit)
        }
    };
    entries.sort_by_key(|row| row.rank);
    let entries = entries.into_iter().skip(usize::try_from(offset).unwrap_or(usize::MAX));
    let totals = store.index_totals(index).await.map_err(failed)?;
    Ok(Window { entries: entries.take(limit as usize).collect(), totals })
}

pub async fn read(
    node: &Node,
    board: Board,
    wanted: Rows,
    caller: Option<&PlayerId>,
) -> Result<Leaderboard, Refusal> {
    present(node, board, rows(node, &board.index(), wanted).await?, caller).await
}

/// The leader and the caller's row, and the mean time of the whole board.
pub async fn summary(
    node: &Node,
    board: Board,
    caller: Option<&PlayerId>,
) -> Result<(Leaderboard, Option<u64>), Refusal> {
    let window = rows(node, &board.index(), Rows::From { offset: 0, limit: 1 }).await?;
    let Totals { len, weight } = window.totals;
    Ok((present(node, board, window, caller).await?, weight.checked_div(len)))
}

async fn present(
    node: &Node,
    board: Board,
    window: Window,
    caller: Option<&PlayerId>,
) -> Result<Leaderboard, Refusal> {
    let (store, Window { entries: mut rows, totals }) = (&node.data.store, window);
    let shown = rows.len();
    if let Some(caller) = caller {
        rows.extend(store.index_get(&board.index(), caller.as_str()).await.map_err(failed)?);
    }
    let members: Vec<_> = rows.iter().map(|row| row.entry.member.as_str()).collect();
    let names = node.data.names(&members).await?;
    let paying =
        (board.period.is_weekly() && !board.bots).then(|| Board::paying(node, board.period));
    let tiers: Vec<Tier> =
        paying.map(|_| tiers(node.config.challenges.weekly_tiers)).unwrap_or_default();
    let paying_ranks = match paying {
        Some(paying) => store.index_get_many(&paying.index(), &members).await.map_err(failed)?,
        None => vec![None; members.len()],
    };
    let entry = |((row, name), paying): ((&Ranked, String), Option<Ranked>)| {
        let (time_ms, moves, stars, hints, replay): Payload =
            codec::decode(&row.entry.payload).map_err(|error| internal(&error))?;
        let reward = tier_for(&tiers, paying.map(|row| row.rank + 1)).map(|tier| tier.coins);
        let entry = LeaderboardEntry::builder()
            .rank(row.rank + 1)
            .id(row.entry.member.as_str().into())
            .name(name);
        Ok(entry
            .time_ms(time_ms)
            .moves(moves)
            .stars(stars)
            .hints(hints)
            .replay(replay)
            .maybe_reward(reward)
            .build())
    };
    let mut entries =
        rows.iter().zip(names).zip(paying_ranks).map(entry).collect::<Result<Vec<_>, Refusal>>()?;
    Ok(Leaderboard::builder()
        .kind(board.period.kind)
        .id(board.period.id())
        .board(board.kind)
        .total(totals.len)
        .maybe_you(entries.split_off(shown).pop())
        .entries(entries)
        .maybe_paying_board(paying.map(|paying| paying.kind))
        .tiers(tiers)
        .build())
}
