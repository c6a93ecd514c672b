//! Each game's rating leaderboard.

use decant_game::api::{RatingEntry, Ratings};
use decant_game::profile::Profile;
use decant_game::rating::Rating;
use decant_protocol::{GameKind, PlayerId};
use decant_store::{Entry, Ranked, value};

use crate::boards::{self, Index, ROW_VERSION, Rows};
use crate::context::Progress;
use crate::error::Result;

/// Puts a player's rating on the board, unless it is provisional.
pub async fn place(cx: &Progress, game: GameKind, player: &PlayerId, rating: Rating) -> Result<()> {
    if rating.is_provisional() {
        return Ok(());
    }
    let payload = value::encode(ROW_VERSION, &(rating.shown(), rating.races));
    let entry = Entry { member: player.to_string(), key: key(rating), weight: 0, payload };
    Ok(cx.records.store.index_replace(&Index::Ratings(game).to_string(), &[entry]).await?)
}

/// Makes a player's rows, if they have any, say what their profile does.
pub async fn refresh(cx: &Progress, player: &PlayerId) -> Result<()> {
    for game in GameKind::ALL {
        let index = Index::Ratings(game).to_string();
        let row = cx.records.store.index_get(&index, player.as_str()).await?;
        refresh_rows(cx, game, &Vec::from_iter(row.map(|row| row.entry))).await?;
    }
    Ok(())
}

/// Mends the rows of ratings that had diverged, which reading a profile repairs. They are at the
/// two ends of the board, so this costs little at each start.
pub async fn repair(cx: &Progress) -> Result<()> {
    const PAGE: u32 = 200;
    // Only format 1 let them diverge, and it had only tubes.
    let (store, index) = (&cx.records.store, Index::Ratings(GameKind::Tubes).to_string());
    let mut before = Vec::new();
    loop {
        let top = store.index_range(&index, 0, PAGE).await?;
        let last_page = top.totals.len.saturating_sub(PAGE.into()).max(PAGE.into());
        let bottom = store.index_range(&index, last_page, PAGE).await?;
        let ends: Vec<_> = top.entries.into_iter().chain(bottom.entries).map(|r| r.entry).collect();
        if ends == before {
            return Ok(());
        }
        refresh_rows(cx, GameKind::Tubes, &ends).await?;
        before = ends;
    }
}

/// The same for some rows of the board.
pub async fn refresh_rows(cx: &Progress, game: GameKind, rows: &[Entry]) -> Result<()> {
    let members: Vec<_> = rows.iter().map(|row| row.member.as_str()).collect();
    for (row, profile) in rows.iter().zip(cx.records.get_readable::<Profile>(&members).await?) {
        if let Some(rating) = profile.map(|profile| profile.rating_in(game))
            && key(rating) != row.key
        {
            place(cx, game, &row.member.as_str().into(), rating).await?;
        }
    }
    Ok(())
}

/// The highest rating has the lowest key.
fn key(rating: Rating) -> Vec<u8> {
    i32::MAX.abs_diff(rating.shown()).to_be_bytes().to_vec()
}

pub async fn read(cx: &Progress, game: GameKind, wanted: Rows) -> Result<Ratings> {
    let window = boards::rows(cx, &Index::Ratings(game).to_string(), wanted).await?;
    let members: Vec<_> = window.entries.iter().map(|row| row.entry.member.as_str()).collect();
    let entry = |(row, name): (&Ranked, String)| {
        let (rating, races) = boards::payload(row)?;
        Ok(RatingEntry {
            rank: row.rank + 1,
            id: row.entry.member.as_str().into(),
            name,
            rating,
            races,
        })
    };
    let entries = window.entries.iter().zip(cx.records.names(&members).await?).map(entry);
    Ok(Ratings { total: window.totals.len, entries: entries.collect::<Result<_>>()? })
}
