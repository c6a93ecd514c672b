//! One player's rows, across the boards that they are on.

use std::collections::BTreeSet;

use decant_game::challenge::ChallengeKey;
use decant_protocol::{GameKind, PlayerId};
use decant_store::Entry;
use futures::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use crate::boards::{Board, Index};
use crate::context::Progress;
use crate::error::Result;
use crate::holdings;
use crate::notices;

/// A daily player is on some hundreds of boards.
const READ_AT_ONCE: usize = 16;

/// A player's entry in an index.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Row {
    index: Index,
    key: Vec<u8>,
    weight: u32,
    payload: Vec<u8>,
}

impl Row {
    pub(crate) fn challenge(&self) -> Option<ChallengeKey> {
        self.index.challenge()
    }
}

/// All of a player's rows.
pub(crate) async fn of(cx: &Progress, player: &PlayerId) -> Result<Vec<Row>> {
    on(cx, player, &Vec::from_iter(holdings::of(cx, player).await?.challenges())).await
}

/// A player's rows on some challenges' boards, and on those of ratings.
pub(crate) async fn on(
    cx: &Progress,
    player: &PlayerId,
    challenges: &[ChallengeKey],
) -> Result<Vec<Row>> {
    let indexes = challenges.iter().copied().flat_map(Index::all_of);
    // Most of a long-time player's boards have expired.
    let existing = BTreeSet::from_iter(cx.records.store.index_names().await?);
    let indexes = indexes.chain(GameKind::ALL.map(Index::Ratings));
    let indexes = indexes.filter(|index| existing.contains(&index.to_string()));
    read(cx, player, indexes.collect()).await
}

pub(crate) async fn remove(cx: &Progress, player: &PlayerId, rows: &[Row]) -> Result<()> {
    for row in rows {
        cx.records.store.index_remove(&row.index.to_string(), player.as_str()).await?;
    }
    announce(cx, rows).await;
    Ok(())
}

/// Takes a player off one challenge's boards, and gives whether they were on any. They stay an
/// entrant, and may rank again.
pub async fn remove_from(
    cx: &Progress,
    player: &PlayerId,
    challenge: ChallengeKey,
) -> Result<bool> {
    let boards = Index::all_of(challenge).filter(|index| matches!(index, Index::Board(_)));
    let rows = read(cx, player, boards.collect()).await?;
    remove(cx, player, &rows).await.map(|()| !rows.is_empty())
}

/// Puts rows in their indexes, except where the player has a better one.
pub(crate) async fn offer(cx: &Progress, player: &PlayerId, rows: &[Row]) -> Result<()> {
    for Row { index, key, weight, payload } in rows.iter().cloned() {
        let entry = Entry { member: player.to_string(), key, weight, payload };
        cx.records.store.index_offer(&index.to_string(), &entry).await?;
    }
    announce(cx, rows).await;
    Ok(())
}

/// Moves a player who has turned out to be a program to the bots' boards. Those have no ratings
/// and no tiers.
pub async fn move_to_bots(cx: &Progress, player: &PlayerId) -> Result<()> {
    let mut rows = of(cx, player).await?;
    rows.retain(|row| !matches!(row.index, Index::Board(Board { bots: true, .. })));
    let twin = |row: &Row| match row.index {
        Index::Board(board) => {
            Some(Row { index: Index::Board(Board { bots: true, ..board }), ..row.clone() })
        }
        Index::Ratings(_) | Index::Entrants(_) => None,
    };
    offer(cx, player, &rows.iter().filter_map(twin).collect::<Vec<_>>()).await?;
    remove(cx, player, &rows).await
}

async fn read(cx: &Progress, player: &PlayerId, indexes: Vec<Index>) -> Result<Vec<Row>> {
    let read = |index: Index| async move {
        let found = cx.records.store.index_get(&index.to_string(), player.as_str()).await;
        found.map(|found| {
            let Entry { key, weight, payload, .. } = found?.entry;
            Some(Row { index, key, weight, payload })
        })
    };
    let rows: Vec<_> = stream::iter(indexes).map(read).buffered(READ_AT_ONCE).try_collect().await?;
    Ok(rows.into_iter().flatten().collect())
}

async fn announce(cx: &Progress, rows: &[Row]) {
    let challenges = rows.iter().filter_map(Row::challenge);
    for kind in challenges.map(|challenge| challenge.period.kind).collect::<BTreeSet<_>>() {
        notices::boards_changed(cx, kind).await;
    }
}
