//! Keeping rooms' histories, and the list of races that each host has run.

use std::time::Duration;

use decant_game::api::{HistoryView, HostedRace};
use decant_game::history::History;
use decant_game::profile::Profile;
use decant_game::room::Room;
use decant_protocol::{ErrorCode, RaceId, Refusal};

use crate::config::Retention;
use crate::data::Kind;
use crate::data::account::Account;
use crate::node::Node;

impl Kind for History {
    const KIND: &'static str = "history";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(*retention.replays)
    }
}

/// Adds a race that has ended to its room's history, and to its host's list.
pub async fn add(node: &Node, room: &Room) -> Result<(), Refusal> {
    let lobby = room.lobby();
    let Some((id, (started_at, _))) = lobby.history().zip(room.span()) else { return Ok(()) };
    let add = |history: &mut Option<History>| {
        history.get_or_insert_default().add(room);
        Ok(())
    };
    node.data.update(id.as_str(), add).await?;
    let Some(host) = &lobby.host else { return Ok(()) };
    let race = HostedRace {
        replay: lobby.race.clone(),
        history: id.clone(),
        started_ms: started_at.0,
        players: lobby.members.len() as u32,
    };
    let note = |profile: &mut Profile| {
        profile.note_hosted(&race);
        Ok(())
    };
    match node.data.change_profile(host, note).await {
        Err(refusal) if refusal.code == ErrorCode::UnknownToken => Ok(()),
        noted => noted,
    }
}

/// Keeps the name that the host gave a player with their account, so that it is deleted with them.
pub async fn keep_room_name(node: &Node, room: &Room, account: &Account) -> Result<(), Refusal> {
    let (lobby, player) = (room.lobby(), &account.player.id);
    let name = lobby.room_names.get(player).map(String::as_str);
    let Some(id) = lobby.history().filter(|id| account.room_name(id) != name) else {
        return Ok(());
    };
    let keep = |account: &mut Account| {
        account.set_room_name(id, name);
        Ok(())
    };
    node.data.change_account(player, keep).await.map(drop)
}

/// It is empty until the room's first race has ended, and again once it has expired.
pub async fn read(node: &Node, id: &RaceId) -> Result<HistoryView, Refusal> {
    let history: History = node.data.get(id.as_str()).await?.unwrap_or_default();
    let names = node.data.name_map(history.people().cloned().collect(), Some(id)).await?;
    Ok(history.view(&names))
}
