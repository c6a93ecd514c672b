//! A challenge's leaderboards, each a ranked index in the store.
//!
//! A row's key is its time, its moves and when it finished, each big-endian, so that the store's
//! order of bytes is the board's order in every view.

mod index;

use std::time::Duration;

use decant_game::challenge::{ChallengeKey, tier_for, tiers};
use decant_game::profile::Run;
use decant_protocol::{Leaderboard, LeaderboardEntry, Player, PlayerId, RaceId, Tier};
use decant_store::{Entry, Ranked, Totals, Window, value};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::index::{Board, Index};
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::notices;
use crate::records::{Kind, Retention};

/// Of what a row holds beside its key.
pub(crate) const ROW_VERSION: u32 = 1;

/// Which rows of an index.
#[derive(Clone, Debug)]
pub enum Rows {
    From { offset: u64, limit: u32 },
    Around { player: PlayerId, limit: u32 },
    Of { players: Vec<PlayerId>, offset: u64, limit: u32 },
}

/// An implausibly fast run, kept off the boards for the operator to review.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FlaggedRun {
    pub player: PlayerId,
    pub challenge: ChallengeKey,
    pub run: Run,
}

impl Kind for FlaggedRun {
    const KIND: &'static str = "held";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.boards)
    }
}

/// Time, moves, stars, hints and replay. A tuple, because a board may hold a million.
type Payload = (u64, u32, u8, u32, RaceId);

/// The board whose ranks a weekly's tiers go by.
pub fn paying(cx: &Progress, challenge: ChallengeKey) -> Board {
    Board { challenge, kind: cx.settings().weekly_board, bots: false }
}

/// Notes that a player has made an attempt at a weekly.
pub(crate) async fn enter(cx: &Progress, week: ChallengeKey, player: &PlayerId) -> Result<()> {
    let entry = Entry { member: player.to_string(), key: vec![], weight: 0, payload: vec![] };
    cx.records.store.index_offer(&Index::Entrants(week).to_string(), &entry).await?;
    Ok(())
}

/// Offers a run to each board that it qualifies for. Gives the player's rank on `best`, and how
/// many are on it.
pub async fn place(
    cx: &Progress,
    challenge: ChallengeKey,
    player: &Player,
    run: &Run,
) -> Result<(u64, u64)> {
    let (store, mut last) = (&cx.records.store, Default::default());
    for (kind, time_ms) in run.boards() {
        // Even a weekly's `first` times fit: 32 bits hold seven weeks.
        let weight = u32::try_from(time_ms).unwrap_or(u32::MAX);
        let key =
            [&weight.to_be_bytes()[..], &run.moves.to_be_bytes(), &run.finished_at.0.to_be_bytes()];
        let payload: Payload = (time_ms, run.moves, run.stars, run.hints, run.replay.clone());
        let payload = value::encode(ROW_VERSION, &payload);
        let entry = Entry { member: player.id.to_string(), key: key.concat(), weight, payload };
        let name = Board { challenge, kind, bots: player.bot }.name();
        last = (store.index_offer(&name, &entry).await?.rank + 1, name);
    }
    let (rank, best) = last;
    let total = store.index_totals(&best).await?.len;
    notices::boards_changed(cx, challenge.period.kind).await;
    Ok((rank, total))
}

pub(crate) fn payload<T: DeserializeOwned>(row: &Ranked) -> Result<T> {
    value::decode(ROW_VERSION, &row.entry.payload)
        .map_err(|cause| Error::unreadable("a row", &cause))
}

/// Some rows of any index. Around a player who isn't in it, there are none.
pub async fn rows(cx: &Progress, index: &str, rows: Rows) -> Result<Window> {
    let store = &cx.records.store;
    let (mut entries, offset, limit) = match rows {
        Rows::From { offset, limit } => {
            return Ok(store.index_range(index, offset, limit).await?);
        }
        Rows::Around { player, limit } => {
            let window = store.index_around(index, player.as_str(), limit).await?;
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
            let found = store.index_get_many(index, &members).await?;
            (found.into_iter().flatten().collect::<Vec<_>>(), offset, limit)
        }
    };
    entries.sort_by_key(|row| row.rank);
    let entries = entries.into_iter().skip(usize::try_from(offset).unwrap_or(usize::MAX));
    let totals = store.index_totals(index).await?;
    Ok(Window { entries: entries.take(limit as usize).collect(), totals })
}

pub async fn read(
    cx: &Progress,
    board: Board,
    wanted: Rows,
    caller: Option<&PlayerId>,
) -> Result<Leaderboard> {
    present(cx, board, rows(cx, &board.name(), wanted).await?, caller).await
}

/// The leader and the caller's row, and the mean time of the whole board.
pub async fn summary(
    cx: &Progress,
    board: Board,
    caller: Option<&PlayerId>,
) -> Result<(Leaderboard, Option<u64>)> {
    let window = rows(cx, &board.name(), Rows::From { offset: 0, limit: 1 }).await?;
    let Totals { len, weight } = window.totals;
    Ok((present(cx, board, window, caller).await?, weight.checked_div(len)))
}

async fn present(
    cx: &Progress,
    board: Board,
    window: Window,
    caller: Option<&PlayerId>,
) -> Result<Leaderboard> {
    let (store, Window { entries: mut rows, totals }) = (&cx.records.store, window);
    let shown = rows.len();
    if let Some(caller) = caller {
        rows.extend(store.index_get(&board.name(), caller.as_str()).await?);
    }
    let members: Vec<_> = rows.iter().map(|row| row.entry.member.as_str()).collect();
    let names = cx.records.names(&members).await?;
    let paying =
        (board.challenge.period.is_weekly() && !board.bots).then(|| paying(cx, board.challenge));
    let tiers: Vec<Tier> = paying.map(|_| tiers(cx.settings().weekly_tiers)).unwrap_or_default();
    let paying_ranks = match paying {
        Some(paying) => store.index_get_many(&paying.name(), &members).await?,
        None => vec![None; members.len()],
    };
    let entry = |((row, name), paying): ((&Ranked, String), Option<Ranked>)| {
        let (time_ms, moves, stars, hints, replay): Payload = payload(row)?;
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
        rows.iter().zip(names).zip(paying_ranks).map(entry).collect::<Result<Vec<_>>>()?;
    Ok(Leaderboard::builder()
        .game(board.challenge.game)
        .kind(board.challenge.period.kind)
        .id(board.challenge.id())
        .board(board.kind)
        .total(totals.len)
        .maybe_you(entries.split_off(shown).pop())
        .entries(entries)
        .maybe_paying_board(paying.map(|paying| paying.kind))
        .tiers(tiers)
        .build())
}
