//! Keeping rooms' histories, and the list of races that each host has run.

use std::time::Duration;

use decant_game::api::{HistoryView, HostedRace};
use decant_game::history::{History, Summary};
use decant_game::profile::Profile;
use decant_protocol::{PlayerId, RaceId};
use decant_store::value;

use crate::accounts::Account;
use crate::archive::{self, Shelf};
use crate::context::Progress;
use crate::error::Result;
use crate::groups;
use crate::records::{Kind, Retention, unreadable};

impl Kind for History {
    const KIND: &'static str = "history";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.replays)
    }
}

pub(crate) async fn add(cx: &Progress, race: &Summary) -> Result<()> {
    let add = |history: &mut Option<History>| {
        history.get_or_insert_default().add(race);
        Ok(())
    };
    cx.records.update(race.history.as_str(), add).await?;
    if let Some(archiving) = &cx.archiving {
        archiving.histories.lock().add(race.history.clone(), cx.clock.now() + archiving.stay());
    }
    Ok(())
}

pub(crate) async fn note_hosted(cx: &Progress, host: &PlayerId, race: &HostedRace) -> Result<()> {
    let note = |profile: &mut Profile| {
        profile.note_hosted(race);
        Ok(())
    };
    cx.records.change_profile(host, note).await
}

/// Keeps the name that the host gave a player with their account, so that it is deleted with them.
pub(crate) async fn keep_room_name(
    cx: &Progress,
    account: &Account,
    history: &RaceId,
    name: Option<&str>,
) -> Result<()> {
    if account.room_name(history) == name {
        return Ok(());
    }
    let keep = |account: &mut Account| {
        account.set_room_name(history, name);
        Ok(())
    };
    cx.records.change_account(&account.player.id, keep).await.map(drop)
}

/// It is empty until the room's first race has ended, and again once it has expired.
pub async fn read(cx: &Progress, id: &RaceId) -> Result<HistoryView> {
    let history = match cx.records.get(id.as_str()).await? {
        Some(history) => history,
        None => archived(cx, id.as_str()).await?.unwrap_or_default(),
    };
    let names =
        groups::names(cx, history.people().cloned().collect(), Some(id), history.group.as_ref())
            .await?;
    Ok(history.view(&names))
}

async fn archived(cx: &Progress, id: &str) -> Result<Option<History>> {
    let Some(outline) = archive::find(cx, Shelf::Histories, id).await? else { return Ok(None) };
    decode(id, &outline.value(archive::own(cx)?, 0).await?).map(Some)
}

pub(crate) fn decode(id: &str, value: &[u8]) -> Result<History> {
    value::decode(History::VERSION, value).map_err(|cause| unreadable::<History>(id, &cause))
}
