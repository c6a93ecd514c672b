//! The rating leaderboard.

use decant_game::api::{RatingEntry, Ratings};
use decant_game::rating::Rating;
use decant_protocol::{PlayerId, Refusal};
use decant_store::{Entry, Ranked};

use super::boards::{self, Rows};
use crate::data::{codec, failed, internal};
use crate::node::Node;

pub const INDEX: &str = "ratings";

/// Puts a player's rating on the board, unless it is provisional.
pub async fn place(node: &Node, player: &PlayerId, rating: Rating) -> Result<(), Refusal> {
    if rating.is_provisional() {
        return Ok(());
    }
    // The highest rating has the lowest key.
    let key = i32::MAX.abs_diff(rating.shown()).to_be_bytes().to_vec();
    let payload = codec::encode(&(rating.shown(), rating.races));
    let entry = Entry { member: player.to_string(), key, weight: 0, payload };
    node.data.store.index_replace(INDEX, &[entry]).await.map_err(failed)
}

pub async fn read(node: &Node, wanted: Rows) -> Result<Ratings, Refusal> {
    let window = boards::rows(node, INDEX, wanted).await?;
    let members: Vec<_> = window.entries.iter().map(|row| row.entry.member.as_str()).collect();
    let entry = |(row, name): (&Ranked, String)| {
        let (rating, races) =
            codec::decode(&row.entry.payload).map_err(|error| internal(&error))?;
        Ok(RatingEntry {
            rank: row.rank + 1,
            id: row.entry.member.as_str().into(),
            name,
            rating,
            races,
        })
    };
    let entries = window.entries.iter().zip(node.data.names(&members).await?).map(entry);
    Ok(Ratings { total: window.totals.len, entries: entries.collect::<Result<_, Refusal>>()? })
}
