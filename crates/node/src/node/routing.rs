//! Making rooms, and how a link finds a room, an event or the queue, adopting it if need be.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use decant_cluster::Location;
use decant_game::live_room::ViewerId;
use decant_game::matchmaker::Ticket;
use decant_game::room::{Event, Lobby, RoomId};
use decant_progress::{Error, Result, events, journals};
use decant_protocol::ErrorCode;
use decant_store::value::Unreadable;
use decant_store::{Append, Appended, Fence, Log};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc;

use super::link::Route;
use super::{Downstream, Node, Opening, OwnerLink, Upstream, event, queue, relay, room};
use crate::connection::Sink;
use crate::metrics::LinkMeter;

pub(super) const MOVING: Error = Error::Unavailable("the game is moving to another server");

impl Node {
    /// Opens a link to wherever its owner is, adopting it if its owner is dead. A link
    /// that breaks before its first event is worth opening again: the owner was changing.
    pub async fn open(
        self: &Arc<Self>,
        opening: Opening,
        sink: Arc<dyn Sink>,
    ) -> Result<OwnerLink> {
        self.route(opening, sink, true).await
    }

    /// Opens a link for another node. It is never relayed again.
    pub(super) async fn accept(
        self: &Arc<Self>,
        opening: Opening,
        sink: Arc<dyn Sink>,
    ) -> Result<OwnerLink> {
        self.route(opening, sink, false).await
    }

    /// Makes a room, with a code unless it has one seat.
    pub async fn create_room(self: &Arc<Self>, lobby: Lobby) -> Result<RoomId> {
        self.create_room_on(self.id(), lobby).await
    }

    /// Another node is left a journal in its name, which it takes up when the first link arrives.
    pub(super) async fn create_room_on(
        self: &Arc<Self>,
        owner: &str,
        mut lobby: Lobby,
    ) -> Result<RoomId> {
        self.refuse_if_stopping()?;
        loop {
            let code = || self.progress.random(|entropy| entropy.room_code());
            lobby.code = (!lobby.mode.is_solo()).then(code);
            let id = RoomId::of(&lobby);
            let log = journals::log_of(&id);
            // Reserved before the claim, or a sweep could take it for one that was left behind.
            let Some(reservation) = room::reserve(self, &id) else { continue };
            let Some(fence) = self.cluster.ownership.claim_for(owner, &log, None).await? else {
                continue;
            };
            if owner == self.id() {
                room::open(reservation, fence, lobby);
            } else {
                lobby.take_names();
                let entries = vec![journals::encode(&Event::Lobby(Box::new(lobby)))];
                self.store().log_append(&[Append { log, fence, position: 0, entries }]).await?;
            }
            return Ok(id);
        }
    }

    /// Leaves a journal with its first entry in a node's name, unless there is one. Gives its fence
    /// if this call wrote it.
    pub(super) async fn begin_journal(
        &self,
        owner: &str,
        log: String,
        first: Vec<u8>,
    ) -> Result<Option<Fence>> {
        let ownership = &self.cluster.ownership;
        let fence = match ownership.claim_for(owner, &log, None).await? {
            Some(fence) => fence,
            // An earlier try may have got no further than its claim.
            None => match self.store().log_read(&log).await? {
                Some(found) if !found.entries.is_empty() => return Ok(None),
                found => ownership
                    .claim_for(owner, &log, found.map(|found| found.head.fence))
                    .await?
                    .ok_or(MOVING)?,
            },
        };
        let appended = self
            .store()
            .log_append(&[Append { log, fence, position: 0, entries: vec![first] }])
            .await?;
        if appended == [Appended::Stored] { Ok(Some(fence)) } else { Err(MOVING) }
    }

    /// Leaves a journal that a later release wrote untouched, in the name of a node that can read
    /// it if there is one. Gives whether it is such a journal.
    pub(super) async fn leave_if_newer<T: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        log: &Log,
    ) -> bool {
        let Some(Unreadable::Newer(cause)) = journals::decode::<T>(log).err() else { return false };
        let mut heirs = self.heirs();
        heirs.retain(|node| node.journals > journals::VERSION);
        if !self.cluster.ownership.pass_on(name, log.head.fence, heirs).await {
            tracing::warn!(journal = name, %cause, "a journal is waiting for a newer node");
        }
        true
    }

    async fn route(
        self: &Arc<Self>,
        opening: Opening,
        sink: Arc<dyn Sink>,
        may_relay: bool,
    ) -> Result<OwnerLink> {
        self.refuse_if_stopping()?;
        let id = ViewerId(self.links_opened.fetch_add(1, Ordering::Relaxed) + 1);
        let (mut down, events) = Downstream::new(id, sink, LinkMeter::new(self.metrics.clone()));
        if let Opening::Queue(ticket, home) = &opening
            && let Some(inbox) = queue::at_hand(self, ticket, may_relay)
        {
            let route = hand_in(inbox, (ticket.clone(), home.clone(), down)).await?;
            return Ok(OwnerLink { up: Upstream(route), events });
        }
        let log = match &opening {
            Opening::Room(room, _, games) => {
                down.games = *games;
                journals::log_of(room)
            }
            Opening::Queue(ticket, _) => queue::log_of(ticket),
            Opening::Event(event, _) => journals::log_of_event(event),
        };
        down.beside = matches!(opening, Opening::Event(..));
        // Asked even for a room that is here: if it has been taken over and doesn't know yet, its
        // snapshot would take back pours that the new owner has acknowledged.
        let route = match self.cluster.ownership.locate(&log).await? {
            Location::Nowhere => self.route_here(opening, None, down).await?,
            Location::Here(fence) => self.route_here(opening, Some(fence), down).await?,
            Location::Elsewhere(owner, gone) if may_relay => {
                let (opening, down) = (relay::encode(&opening), Box::new(down));
                Route::Relay(self.cluster.links.open(self, &owner, gone, &opening, down))
            }
            Location::Elsewhere(..) | Location::Unsure => return Err(MOVING),
        };
        Ok(OwnerLink { up: Upstream(route), events })
    }

    async fn route_here(
        self: &Arc<Self>,
        opening: Opening,
        seen: Option<Fence>,
        down: Downstream,
    ) -> Result<Route> {
        let id = down.id;
        match (opening, seen) {
            (Opening::Room(room, ..), None) => {
                // If it is here, it has lost its journal.
                self.rooms.get(&room).inspect(|room| room.offer(room::Input::Verify));
                Err(Error::refused(ErrorCode::RoomNotFound, "no room has that code"))
            }
            (Opening::Room(room, entrance, _), Some(seen)) => {
                room::adopt(self, &room, seen);
                let room = self.rooms.get(&room).map(|room| room.clone()).ok_or(MOVING)?;
                let enter = room::Input::Enter(Box::new((entrance, down, seen)));
                room.inbox.send(enter).await.map_err(|_| MOVING)?;
                Ok(Route::Room(room, id))
            }
            (Opening::Event(..), None) => Err(events::not_found()),
            (Opening::Event(event, call), Some(seen)) => {
                let inbox = event::adopt(self, &event, seen);
                inbox
                    .send(event::Input::Call(Box::new((call, down, seen))))
                    .await
                    .map_err(|_| MOVING)?;
                Ok(Route::Event(inbox, id))
            }
            (Opening::Queue(ticket, node), seen) => {
                hand_in(queue::adopt(self, &ticket, seen), (ticket, node, down)).await
            }
        }
    }

    fn refuse_if_stopping(&self) -> Result<()> {
        if self.is_stopping() { Err(Error::Unavailable("this server is stopping")) } else { Ok(()) }
    }
}

async fn hand_in(
    inbox: mpsc::Sender<queue::Input>,
    entry: (Ticket, String, Downstream),
) -> Result<Route> {
    let id = entry.2.id;
    inbox.send(queue::Input::Add(Box::new(entry))).await.map_err(|_| MOVING)?;
    Ok(Route::Queue(inbox, id))
}
