//! Keeping a level for a player who has gone, without keeping its room open.

use std::sync::Arc;
use std::time::Duration;

use decant_game::room::{Event, Lobby};
use decant_protocol::{PlayerId, Refusal};
use decant_store::{Append, Appended};
use serde::{Deserialize, Serialize};

use super::reserve;
use crate::config::Retention;
use crate::data::whereabouts::Whereabouts;
use crate::data::{Kind, codec, failed, internal, try_again};
use crate::node::{Node, RoomId};

/// The journal of a room that has closed until its player comes back. It is kept under their id.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parked {
    room: RoomId,
    journal: Vec<Event>,
}

impl Kind for Parked {
    const KIND: &'static str = "parked";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        // Only that leads back to it.
        Whereabouts::default().lifetime(retention)
    }
}

impl Node {
    /// Copies a parked room's journal, which can then be removed.
    pub(super) async fn park(&self, room: &RoomId, lobby: &Lobby) -> Result<(), Refusal> {
        let log = self.data.store.log_read(&room.log()).await.map_err(failed)?;
        let Some((log, (_, member))) = log.zip(lobby.clients().next()) else { return Ok(()) };
        let journal = Event::unparked(&codec::journal(&log).map_err(|error| internal(&error))?);
        let parked = Parked { room: room.clone(), journal };
        self.data.set(member.player.id.as_str(), Some(&parked)).await
    }

    /// Opens a room again, if it was parked for this player. Gives whether it was.
    pub async fn unpark(
        self: &Arc<Self>,
        player: &PlayerId,
        room: &RoomId,
    ) -> Result<bool, Refusal> {
        let parked = self.data.get::<Parked>(player.as_str()).await?;
        let Some(Parked { journal, .. }) = parked.filter(|parked| parked.room == *room) else {
            return Ok(false);
        };
        // A crash can leave the copy behind, though its game went on and has ended since.
        let recent = self.data.profile(player).await?.recent;
        let has_ended = |lobby: &Lobby| recent.iter().any(|game| game.replay == lobby.race);
        let is_open = matches!(journal.first(), Some(Event::Lobby(lobby)) if !has_ended(lobby));
        if is_open {
            self.restore(room, &journal).await?;
        }
        self.data.remove::<Parked>(player.as_str()).await.map(|()| is_open)
    }

    /// Leaves a journal in this node's name, which it takes up when the first line arrives.
    async fn restore(self: &Arc<Self>, room: &RoomId, journal: &[Event]) -> Result<(), Refusal> {
        let busy = || try_again("the game is being opened");
        // Or a sweep could find the journal while it is still empty, and remove it.
        let _reserved = reserve(self, room).ok_or_else(busy)?;
        let fence = self.claim(&room.log(), None).await?.ok_or_else(busy)?;
        let entries = journal.iter().map(codec::encode).collect();
        let append = Append { log: room.log(), fence, position: 0, entries };
        let appended = self.data.store.log_append(&[append]).await.map_err(failed)?;
        if appended == [Appended::Stored] { Ok(()) } else { Err(busy()) }
    }
}
