//! What follows in the library from a change to a player: a new name, a ban, a deletion.

use decant_game::api::ExportedPuzzle;
use decant_game::library::{LibraryPuzzle, Play};
use decant_protocol::{PlayerId, PuzzleId, RaceId};
use decant_store::Cursor;

use super::{catalogue, plays, upkeep};
use crate::context::Progress;
use crate::error::Result;
use crate::outbox::{self, Task};
use crate::records::Kind;

const PAGE: usize = 100;

/// Has a creator's puzzles found by their present name.
pub async fn rename(cx: &Progress, player: &PlayerId) -> Result<()> {
    if catalogue::has_creator(cx, player).await? {
        upkeep::refresh_name(cx, player).await?;
    }
    Ok(())
}

/// For after a ban, its lifting, or a player's turning out to be a program.
pub async fn follow(cx: &Progress, player: &PlayerId) -> Result<()> {
    if puzzles_of(cx, player).await?.is_empty() {
        return Ok(());
    }
    let task = format!("library/{player}");
    outbox::note_in_case(cx, &task, Task::RefreshPlayer(player.clone())).await?;
    refresh(cx, player).await?;
    outbox::remove(cx, &task).await
}

/// Brings a player's puzzles, votes, runs and reports in line with their account.
pub(crate) async fn refresh(cx: &Progress, player: &PlayerId) -> Result<()> {
    for id in puzzles_of(cx, player).await? {
        plays::refresh(cx, &id, player).await?;
    }
    rename(cx, player).await
}

/// The replays of a player's runs on leaderboards.
pub(crate) async fn runs(cx: &Progress, player: &PlayerId) -> Result<Vec<RaceId>> {
    let bests = plays_of(cx, player).await?.into_iter().filter_map(|(_, play)| play.best);
    Ok(bests.map(|best| best.run.replay).collect())
}

pub(crate) async fn export(cx: &Progress, player: &PlayerId) -> Result<Vec<ExportedPuzzle>> {
    let mut all = Vec::new();
    for (id, play) in plays_of(cx, player).await? {
        let own: Option<LibraryPuzzle> =
            if play.author { super::find(cx, &id).await? } else { None };
        let mut entry = None;
        if let Some(own) = own {
            entry = super::entries(cx, std::slice::from_ref(&own), None).await?.pop();
            entry.iter_mut().for_each(|entry| entry.puzzle = own.dealt.revealed());
        }
        let (you, report) = (play.view(), play.report.map(|report| report.reason));
        all.push(ExportedPuzzle { id, you, report, entry });
    }
    Ok(all)
}

async fn plays_of(cx: &Progress, player: &PlayerId) -> Result<Vec<(PuzzleId, Play)>> {
    let mut all = Vec::new();
    for puzzles in puzzles_of(cx, player).await?.chunks(PAGE) {
        let ids: Vec<_> = puzzles.iter().map(|id| Play::id(player, id.as_str())).collect();
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        let plays = puzzles.iter().zip(cx.records.get_readable::<Play>(&ids).await?);
        all.extend(plays.filter_map(|(id, play)| Some((id.clone(), play?))));
    }
    Ok(all)
}

/// Every puzzle that a player has a part in, their own too.
async fn puzzles_of(cx: &Progress, player: &PlayerId) -> Result<Vec<PuzzleId>> {
    let (start, mut all) = (Play::id(player, ""), Vec::new());
    let mut from = Some(Cursor::at_record(&start));
    while let Some(cursor) = from {
        let page = cx.records.store.ids(Play::KIND, Some(&cursor), PAGE).await?;
        let own: Vec<_> = page.items.iter().map_while(|id| id.strip_prefix(&start)).collect();
        from = page.next.filter(|_| own.len() == page.items.len());
        all.extend(own.into_iter().map(PuzzleId::from));
    }
    Ok(all)
}
