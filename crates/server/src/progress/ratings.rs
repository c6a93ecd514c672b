//! The rating leaderboard.

use decant_game::api::{RatingEntry, Ratings};
use decant_game::profile::Profile;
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
    let payload = codec::encode(&(rating.shown(), rating.races));
    let entry = Entry { member: player.to_string(), key: key(rating), weight: 0, payload };
    node.data.store.index_replace(INDEX, &[entry]).await.map_err(failed)
}

/// Makes a player's row, if they have one, say what their profile does.
pub async fn refresh(node: &Node, player: &PlayerId) -> Result<(), Refusal> {
    let row = node.data.store.index_get(INDEX, player.as_str()).await.map_err(failed)?;
    refresh_rows(node, &Vec::from_iter(row.map(|row| row.entry))).await
}

/// Mends the rows of ratings that had diverged, which reading a profile repairs. They are at the
/// two ends of the board, so this costs little at each start.
pub async fn repair(node: &Node) -> Result<(), Refusal> {
    const PAGE: u32 = 200;
    let store = &node.data.store;
    let mut before = Vec::new();
    loop {
        let top = store.index_range(INDEX, 0, PAGE).await.map_err(failed)?;
        let last_page = top.totals.len.saturating_sub(PAGE.into()).max(PAGE.into());
        let bottom = store.index_range(INDEX, last_page, PAGE).await.map_err(failed)?;
        let ends: Vec<_> = top.entries.into_iter().chain(bottom.entries).map(|r| r.entry).collect();
        if ends == before {
            return Ok(());
        }
        refresh_rows(node, &ends).await?;
        before = ends;
    }
}

/// The same for some rows of the board.
pub async fn refresh_rows(node: &Node, rows: &[Entry]) -> Result<(), Refusal> {
    let members: Vec<_> = rows.iter().map(|row| row.member.as_str()).collect();
    for (row, profile) in rows.iter().zip(node.data.get_readable::<Profile>(&members).await?) {
        if let Some(rating) = profile.map(|profile| profile.rating)
            && key(rating) != row.key
        {
            place(node, &row.member.as_str().into(), rating).await?;
        }
    }
    Ok(())
}

/// The highest rating has the lowest key.
fn key(rating: Rating) -> Vec<u8> {
    i32::MAX.abs_diff(rating.shown()).to_be_bytes().to_vec()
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
