//! Who owns a room or the queue, and how a line finds them, adopting them if need be.
//!
//! Each has a log in the store, whose head names its owner and holds the fence that lets only that
//! owner append.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use decant_game::room::{Event, Lobby};
use decant_game::table::ViewerId;
use decant_protocol::{ErrorCode, Refusal, RoomCode};
use decant_store::{Append, Claimed, Fence, LogHead};
use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, format_smolstr};
use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;

use super::line::Route;
use super::{Downstream, Line, Node, Opening, Peering, Sink, Upstream, lock, queue, room};
use crate::data::{codec, failed, try_again};
use crate::metrics::LineMeter;

const ROOM_PREFIX: &str = "room/";
/// A burst of commands that the protocol allows.
const RELAY_BACKLOG: usize = 128;

/// Names a room: its code, or for a one-seat room, something that no code can be.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomId(SmolStr);

impl RoomId {
    /// The room that a person means by its code, its link or its id.
    pub fn typed(text: &str) -> Self {
        text.parse::<RoomCode>().map_or_else(|_| Self(text.trim().into()), |code| (&code).into())
    }

    pub fn of_log(log: &str) -> Option<Self> {
        log.strip_prefix(ROOM_PREFIX).map(|id| Self(id.into()))
    }

    pub fn log(&self) -> String {
        [ROOM_PREFIX, &self.0].concat()
    }

    /// The same, in place of what `name` held.
    pub(super) fn log_over(&self, name: &mut String) {
        name.clear();
        name.extend([ROOM_PREFIX, &self.0]);
    }

    /// A challenge's id leads, so that its unsettled attempts can be found by name.
    fn of_lobby(lobby: &Lobby) -> Self {
        match (&lobby.code, lobby.mode.challenge()) {
            (Some(code), _) => code.into(),
            (None, Some(challenge)) => Self(format_smolstr!("{}/{}", challenge.id, lobby.race)),
            (None, None) => Self(format_smolstr!("solo/{}", lobby.race)),
        }
    }

    pub fn is_solo(&self) -> bool {
        self.0.contains('/')
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&RoomCode> for RoomId {
    fn from(code: &RoomCode) -> Self {
        Self(code.as_str().into())
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Node {
    /// Opens a line to wherever a room or the queue is, adopting it if its owner is dead. A line
    /// that breaks before its first word is worth opening again: the owner was changing.
    pub async fn open(
        self: &Arc<Self>,
        opening: Opening,
        sink: Arc<dyn Sink>,
    ) -> Result<Line, Refusal> {
        self.route(opening, sink, true).await
    }

    /// Opens a line for another node. It is never relayed again.
    pub async fn accept(
        self: &Arc<Self>,
        opening: Opening,
        sink: Arc<dyn Sink>,
    ) -> Result<Line, Refusal> {
        self.route(opening, sink, false).await
    }

    /// Makes a room, with a code unless it has one seat.
    pub async fn create_room(self: &Arc<Self>, lobby: Lobby) -> Result<RoomId, Refusal> {
        self.create_room_on(&self.id, lobby).await
    }

    /// Another node is left a journal in its name, which it takes up when the first line arrives.
    pub(super) async fn create_room_on(
        self: &Arc<Self>,
        owner: &str,
        mut lobby: Lobby,
    ) -> Result<RoomId, Refusal> {
        self.refuse_if_draining()?;
        loop {
            lobby.code =
                (!lobby.mode.is_solo()).then(|| self.random(|entropy| entropy.room_code()));
            let id = RoomId::of_lobby(&lobby);
            // Reserved before the claim, or a sweep could take it for one that was left behind.
            let Some(reservation) = room::reserve(self, &id) else { continue };
            let Some(fence) = self.claim_for(owner, &id.log(), None).await? else { continue };
            if owner == self.id {
                room::open(reservation, fence, lobby);
            } else {
                lobby.take_names();
                let entries = vec![codec::encode(&Event::Lobby(Box::new(lobby)))];
                let append = Append { log: id.log(), fence, position: 0, entries };
                self.data.store.log_append(&[append]).await.map_err(failed)?;
            }
            return Ok(id);
        }
    }

    /// Takes a log that is as `seen`. `None` if someone else got there first.
    pub(super) async fn claim(
        &self,
        log: &str,
        seen: Option<Fence>,
    ) -> Result<Option<Fence>, Refusal> {
        self.claim_for(&self.id, log, seen).await
    }

    /// Whether a log still has this fence.
    pub(super) async fn holds(&self, log: &str, fence: Fence) -> Result<bool, Refusal> {
        Ok(self.head(log).await?.is_some_and(|head| head.fence == fence))
    }

    /// Has a room, if it is here, check that its journal is still its own.
    pub(super) fn doubt(&self, room: &RoomId) {
        if let Some(room) = self.rooms.get(room) {
            // A room with a full inbox is about to append, which tells it the same.
            room.offer(room::Input::Verify);
        }
    }

    pub(super) async fn head(&self, log: &str) -> Result<Option<LogHead>, Refusal> {
        self.data.store.log_head(log).await.map_err(failed)
    }

    pub(super) async fn claim_for(
        &self,
        owner: &str,
        log: &str,
        seen: Option<Fence>,
    ) -> Result<Option<Fence>, Refusal> {
        let fence = Fence::from_bits(self.random(|entropy| entropy.number()));
        let head = LogHead { fence, owner: owner.into() };
        let claimed = self.data.store.log_claim(log, seen, &head).await.map_err(failed)?;
        Ok((claimed == Claimed::Won).then_some(fence))
    }

    async fn route(
        self: &Arc<Self>,
        opening: Opening,
        sink: Arc<dyn Sink>,
        may_relay: bool,
    ) -> Result<Line, Refusal> {
        self.refuse_if_draining()?;
        let id = ViewerId(self.lines.fetch_add(1, Ordering::Relaxed) + 1);
        let (down, words) = Downstream::new(id, sink, LineMeter::new(self.metrics.clone()));
        // Asked even for a room that is here: if it has been taken over and doesn't know yet, its
        // snapshot would take back pours that the new owner has acknowledged.
        let head = match &opening {
            Opening::Room(room, _) => self.head(&room.log()).await?,
            Opening::Queue(..) => self.head(queue::LOG).await?,
        };
        if let Some(head) = &head
            && let Some((owner, gone)) = self.living_owner(head).await?
        {
            if !may_relay {
                return Err(moving());
            }
            let (relay, requests) = mpsc::channel(RELAY_BACKLOG);
            let dialer = self.dialer.clone();
            self.spawn(async move {
                // A paused owner closes nothing, so its lease decides when to give up on it.
                gone.run_until_cancelled(dialer.relay(&owner, opening, down, requests)).await;
            });
            return Ok(Line { up: Upstream(Route::Relay(relay)), words });
        }
        let route = match (opening, head.map(|head| head.fence)) {
            (Opening::Room(room, _), None) => {
                self.doubt(&room);
                return Err(Refusal::new(ErrorCode::RoomNotFound, "no room has that code"));
            }
            (Opening::Room(room, entrance), Some(seen)) => {
                room::adopt(self, &room, seen);
                let room = self.rooms.get(&room).map(|room| room.clone()).ok_or_else(moving)?;
                let enter = room::Input::Enter(Box::new((entrance, down, seen)));
                room.inbox.send(enter).await.map_err(|_| moving())?;
                Route::Room(room, id)
            }
            (Opening::Queue(ticket, node), seen) => {
                queue::adopt(self, seen);
                let inbox = lock(&self.queue).clone().ok_or_else(moving)?;
                let add = queue::Input::Add(Box::new((ticket, node, down)));
                inbox.send(add).await.map_err(|_| moving())?;
                Route::Queue(inbox, id)
            }
        };
        Ok(Line { up: Upstream(route), words })
    }

    /// Where a log's owner is, if that is another node and it is alive. `None` means take it.
    async fn living_owner(
        &self,
        head: &LogHead,
    ) -> Result<Option<(Peering, CancellationToken)>, Refusal> {
        let owner = String::from_utf8_lossy(&head.owner);
        if owner == self.id {
            return Ok(None);
        }
        if lock(&self.peers).find(&owner).is_none() {
            // It may have started since the leases were last read.
            self.read_leases().await?;
        }
        let peers = lock(&self.peers);
        match peers.find(&owner) {
            None if !peers.may_adopt() => Err(moving()),
            found => Ok(found),
        }
    }

    fn refuse_if_draining(&self) -> Result<(), Refusal> {
        if self.draining.is_cancelled() {
            Err(try_again("this server is stopping"))
        } else {
            Ok(())
        }
    }
}

fn moving() -> Refusal {
    try_again("the game is moving to another server")
}
