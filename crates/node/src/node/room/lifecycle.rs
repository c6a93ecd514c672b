//! How a room's task begins and ends: opening or adopting its journal, and clearing it away.

use std::fmt::Display;
use std::future::poll_fn;
use std::sync::Arc;
use std::task::Waker;

use dashmap::Entry;
use decant_game::live_room::LiveRoom;
use decant_game::room::{Context, Event, Lobby, RoomId};
use decant_progress::clock::Steady;
use decant_progress::journals::{self, DamagedJournal};
use decant_progress::{Result, replays};
use decant_protocol::RaceId;
use decant_store::{Error, Fence};
use tokio::sync::mpsc;

use super::{End, Handle, Input, Owner, Writing, outages};
use crate::node::lease::LastAlive;
use crate::node::{Downstream, Node};

/// A room's place on this node. Links can be opened to it from the moment it is made, and they
/// break when it is dropped.
pub(in crate::node) struct Reservation {
    node: Arc<Node>,
    id: RoomId,
    handle: Arc<Handle>,
    inbox: mpsc::Receiver<Input>,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.handle.vacate();
        self.node.rooms.remove(&self.id);
    }
}

/// `None` if the room is here already.
pub(in crate::node) fn reserve(node: &Arc<Node>, id: &RoomId) -> Option<Reservation> {
    let Entry::Vacant(place) = node.rooms.entry(id.clone()) else { return None };
    let (handle, inbox) = Handle::new();
    let handle = place.insert(Arc::new(handle)).clone();
    Some(Reservation { node: node.clone(), id: id.clone(), handle, inbox })
}

/// Runs a new room, whose empty journal has been claimed.
pub(in crate::node) fn open(reservation: Reservation, fence: Fence, lobby: Lobby) {
    let (node, clock) = (reservation.node.clone(), reservation.node.progress.clock.steady());
    tracing::debug!(room = %reservation.id, kind = ?lobby.mode.kind(), "room opened");
    let live_room =
        LiveRoom::open(clock.now(), lobby, context(&node, &clock), node.config.limits.spectators);
    let owner = reservation.owner(fence, clock, live_room);
    node.cluster.tasks.spawn_awaited(reservation.serve(owner));
}

/// Takes over a room whose journal had the fence `seen`, unless it is here already.
pub(in crate::node) fn adopt(node: &Arc<Node>, id: &RoomId, seen: Fence) {
    let Some(reservation) = reserve(node, id) else { return };
    node.cluster.tasks.spawn_awaited(async move {
        match Box::pin(reservation.recover(seen)).await {
            Ok(Some(owner)) => reservation.serve(owner).await,
            Ok(None) => {}
            Err(error) if error.is_transient() => reservation.node.sweep_soon(),
            Err(error) => {
                tracing::error!(room = %reservation.id, %error, "a room can't be adopted")
            }
        }
    });
}

impl Reservation {
    fn owner(&self, fence: Fence, clock: Steady, live_room: LiveRoom<Downstream>) -> Box<Owner> {
        let (node, id, jobs) = (self.node.clone(), self.id.clone(), Default::default());
        Box::new(Owner {
            node,
            id,
            log: self.log().into(),
            handle: self.handle.clone(),
            task: Waker::noop().clone(),
            ended: None,
            fence,
            predecessor: None,
            alarm: clock.alarm(),
            clock,
            live_room,
            start: 0,
            lobby_at: 0,
            end: 0,
            writing: Writing::Nothing,
            jobs,
            report: None,
        })
    }

    fn log(&self) -> String {
        journals::log_of(&self.id)
    }

    /// Fences the old owner off before the reading that counts, so that it finds all there will be.
    async fn recover(&self, seen: Fence) -> Result<Option<Box<Owner>>> {
        let (node, name) = (&self.node, self.log());
        match node.store().log_read(&name).await {
            Ok(Some(log))
                if log.head.fence != seen || node.leave_if_newer::<Event>(&name, &log).await =>
            {
                return Ok(None);
            }
            Ok(_) | Err(Error::Damaged(_)) => {}
            Err(error) => return Err(error.into()),
        }
        let Some(fence) = node.cluster.ownership.claim(&name, Some(seen)).await? else {
            return Ok(None);
        };
        let log = match node.store().log_read(&name).await {
            Err(damaged @ Error::Damaged(_)) => return self.discard(fence, &damaged).await,
            read => read?,
        };
        let Some(log) = log else { return Ok(None) };
        let room = match journals::replay(&log) {
            Ok((room, _)) => room,
            Err(_) if node.leave_if_newer::<Event>(&name, &log).await => return Ok(None),
            // Its maker died before anyone was told of it.
            Err(_) if log.entries.is_empty() => return self.remove(fence).await.map(|()| None),
            Err(damaged) => {
                node.progress
                    .records
                    .set(&self.id.to_string(), &DamagedJournal::from(&log))
                    .await?;
                return self.discard(fence, &damaged).await;
            }
        };
        let last_alive = match room.keeper() {
            Some(keeper) => {
                node.progress.records.get_undamaged(keeper).await?.map(|LastAlive(at)| at)
            }
            None => None,
        };
        let names = node.names_for(room.lobby()).await?;
        tracing::debug!(room = %self.id, stage = ?room.stage(), "room adopted");
        // A match's room or a heat is made in the name of the node that is to run it, which is no takeover.
        if log.entries.len() > 1
            || !room.lobby().mode.is_first_match() && room.lobby().mode.heat().is_none()
        {
            node.metrics.adoptions.inc();
        }
        let (clock, spectators) = (node.progress.clock.steady(), node.config.limits.spectators);
        let context = Context { names, ..context(node, &clock) };
        let live_room = LiveRoom::adopt(clock.now(), room, last_alive, context, spectators);
        let mut owner = self.owner(fence, clock, live_room);
        owner.predecessor = Some(seen);
        (owner.start, owner.lobby_at) = (log.start, log.start);
        owner.end = log.start + log.entries.len() as u64;
        Ok(Some(owner))
    }

    async fn discard<T>(&self, fence: Fence, cause: &(dyn Display + Sync)) -> Result<Option<T>> {
        tracing::error!(room = %self.id, %cause, "the room can't be recovered");
        self.node.metrics.rooms_lost.inc();
        self.remove(fence).await.map(|()| None)
    }

    async fn remove(&self, fence: Fence) -> Result<()> {
        Ok(self.node.store().log_remove(&self.log(), fence).await.map(drop)?)
    }

    async fn clear_away(&self, fence: Fence, parked: Option<Box<Lobby>>) -> Result<()> {
        if let Some(lobby) = parked {
            self.node.park(&self.id, &lobby).await?;
        }
        self.remove(fence).await
    }

    /// Whether the journal is gone without its race having been settled by another owner.
    async fn has_vanished(&self, race: RaceId) -> bool {
        let node = &self.node;
        matches!(node.store().log_head(&self.log()).await, Ok(None))
            && replays::exists(&node.progress, &race).await == Ok(false)
    }

    /// Runs the room until it ends or must be handed over. Gives `None` after a panic.
    async fn run(&mut self, owner: Box<Owner>) -> Option<(End, Box<Owner>)> {
        let Self { node, handle, inbox, .. } = self;
        handle.install(owner);
        let end = tokio::select! {
            biased;
            () = node.cluster.tasks.handover().cancelled_owned() => None,
            end = poll_fn(|cx| handle.poll(|owner| owner.poll(cx, inbox))) => Some(end),
        };
        let mut owner = handle.vacate()?;
        match end {
            Some(end) => Some((end, owner)),
            None => Some((Box::pin(owner.hand_over()).await, owner)),
        }
    }

    async fn serve(mut self, owner: Box<Owner>) {
        let fence = owner.fence;
        let (end, owner) = self.run(owner).await.unzip();
        let end = end.unwrap_or(End::Lost);
        let room = owner.as_ref().map(|owner| owner.live_room.live());
        let parked =
            room.filter(|room| room.is_parked()).map(|room| Box::new(room.lobby().clone()));
        if let Some(mut owner) = owner.filter(|_| end == End::Lost)
            && Box::pin(self.has_vanished(owner.live_room.live().lobby().race.clone())).await
        {
            tracing::error!(room = %self.id, "the store has lost a room");
            self.node.metrics.rooms_lost.inc();
            owner.live_room.abandon();
        }
        tracing::debug!(room = %self.id, ?end, "room ended");
        let left_behind = match end {
            End::Closed => Box::pin(self.clear_away(fence, parked)).await.is_err(),
            End::Lost => true,
            End::HandedOver => !Box::pin(self.node.pass_on(&self.log(), fence)).await,
        };
        let node = self.node.clone();
        drop(self);
        if left_behind {
            node.sweep_soon();
        }
    }
}

fn context(node: &Node, clock: &Steady) -> Context {
    let entropy = node.progress.random(|entropy| entropy.fork());
    let context = Context::new(clock.now(), node.config.race.timing(), node.id().into(), entropy);
    Context { outages: outages(node), ..context }
}
