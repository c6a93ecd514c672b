//! Keeping a level for a player who has gone, without keeping its room open.

use std::sync::Arc;

use decant_game::room::{Event, Lobby, RoomId};
use decant_progress::journals::{self, Parked};
use decant_progress::{Error, Result};
use decant_protocol::PlayerId;
use decant_store::{Append, Appended};

use super::reserve;
use crate::node::Node;

impl Node {
    /// Copies a parked room's journal, which can then be removed.
    pub(super) async fn park(&self, room: &RoomId, lobby: &Lobby) -> Result<()> {
        let log = self.store().log_read(&journals::log_of(room)).await?;
        let Some((log, (_, member))) = log.zip(lobby.clients().next()) else { return Ok(()) };
        let journal = Event::unparked(
            &journals::decode::<Event>(&log).map_err(|cause| Error::unreadable(room, &cause))?,
        );
        let parked = Parked { room: room.clone(), journal };
        self.progress.records.set(member.player.id.as_str(), &parked).await
    }

    /// Opens a room again, if it was parked for this player. Gives whether it was.
    pub async fn unpark(self: &Arc<Self>, player: &PlayerId, room: &RoomId) -> Result<bool> {
        let parked = self.progress.records.get::<Parked>(player.as_str()).await?;
        let Some(Parked { journal, .. }) = parked.filter(|parked| parked.room == *room) else {
            return Ok(false);
        };
        // A crash can leave the copy behind, though its game went on and has ended since.
        let recent = self.progress.records.profile(player).await?.recent;
        let has_ended = |lobby: &Lobby| recent.iter().any(|game| game.replay == lobby.race);
        let is_open = matches!(journal.first(), Some(Event::Lobby(lobby)) if !has_ended(lobby));
        if is_open {
            self.restore(room, &journal).await?;
        }
        self.progress.records.remove::<Parked>(player.as_str()).await.map(|()| is_open)
    }

    /// Leaves a journal in this node's name, which it takes up when the first link arrives.
    async fn restore(self: &Arc<Self>, room: &RoomId, journal: &[Event]) -> Result<()> {
        let busy = || Error::Unavailable("the game is being opened");
        // Or a sweep could find the journal while it is still empty, and remove it.
        let _reserved = reserve(self, room).ok_or_else(busy)?;
        let fence =
            self.cluster.ownership.claim(&journals::log_of(room), None).await?.ok_or_else(busy)?;
        let entries = journal.iter().map(journals::encode).collect();
        let append = Append { log: journals::log_of(room), fence, position: 0, entries };
        let appended = self.store().log_append(&[append]).await?;
        if appended == [Appended::Stored] { Ok(()) } else { Err(busy()) }
    }
}
