//! One player's rows, across all the boards.

use std::collections::BTreeSet;

use decant_protocol::{PlayerId, Refusal};
use decant_store::Entry;
use futures::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use super::boards::{self, BOTS, ENTRANTS};
use super::live;
use crate::data::failed;
use crate::node::Node;

/// Two months of challenges have some hundreds of boards.
const READ_AT_ONCE: usize = 16;

/// A player's entry in an index.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Row {
    pub index: String,
    key: Vec<u8>,
    weight: u32,
    payload: Vec<u8>,
}

/// The player's rows in those indexes whose names pass a test.
pub async fn of(
    node: &Node,
    player: &PlayerId,
    wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Row>, Refusal> {
    let store = &node.data.store;
    let mut indexes = store.index_names().await.map_err(failed)?;
    indexes.retain(|index| wanted(index));
    let reads: Vec<_> =
        indexes.iter().map(|index| store.index_get(index, player.as_str())).collect();
    let found = stream::iter(reads).buffered(READ_AT_ONCE).try_collect::<Vec<_>>();
    let found = found.await.map_err(failed)?;
    let rows = indexes.into_iter().zip(found).filter_map(|(index, ranked)| {
        let Entry { key, weight, payload, .. } = ranked?.entry;
        Some(Row { index, key, weight, payload })
    });
    Ok(rows.collect())
}

pub async fn remove(node: &Node, player: &PlayerId, rows: &[Row]) -> Result<(), Refusal> {
    for row in rows {
        node.data.store.index_remove(&row.index, player.as_str()).await.map_err(failed)?;
    }
    announce(node, rows).await;
    Ok(())
}

pub async fn remove_all(node: &Node, player: &PlayerId) -> Result<(), Refusal> {
    remove(node, player, &of(node, player, |_| true).await?).await
}

/// Puts rows in their indexes, except where the player has a better one.
pub async fn offer(node: &Node, player: &PlayerId, rows: &[Row]) -> Result<(), Refusal> {
    for Row { index, key, weight, payload } in rows.iter().cloned() {
        let entry = Entry { member: player.to_string(), key, weight, payload };
        node.data.store.index_offer(&index, &entry).await.map_err(failed)?;
    }
    announce(node, rows).await;
    Ok(())
}

/// Moves a player who has turned out to be a program to the bots' boards. Those have no ratings
/// and no tiers.
pub async fn move_to_bots(node: &Node, player: &PlayerId) -> Result<(), Refusal> {
    let rows = of(node, player, |index| !index.ends_with(BOTS)).await?;
    let has_twin =
        |row: &&Row| boards::period_of(&row.index).is_some_and(|(_, name)| name != ENTRANTS);
    let twin = |row: &Row| Row { index: format!("{}{BOTS}", row.index), ..row.clone() };
    let twins: Vec<_> = rows.iter().filter(has_twin).map(twin).collect();
    offer(node, player, &twins).await?;
    remove(node, player, &rows).await
}

async fn announce(node: &Node, rows: &[Row]) {
    let periods = rows.iter().filter_map(|row| boards::period_of(&row.index));
    let kinds: BTreeSet<_> = periods.map(|(period, _)| period.kind).collect();
    for kind in kinds {
        live::announce(node, kind).await;
    }
}
