//! A drained node. It keeps its lease, so that it can be found and put back to work.
//!
//! While another node serves, it passes its rooms on and sends its clients away. With none, it
//! keeps both, so that running races can finish.

use std::time::Duration;

use decant_store::Fence;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::lease::Notice;
use super::peers::RENEW;
use super::{Node, RoomId, lock};
use crate::session::Goodbye;

/// How often a leaving node looks whether its rooms have gone.
const LOOK: Duration = Duration::from_millis(20);

/// What the operator's orders make of a node. One with the wrong secret counts as drained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    Serving,
    /// Drained, with others to take its place.
    Leaving,
    /// Drained, with none.
    Finishing,
}

impl Node {
    pub fn duty(&self) -> Duty {
        if !self.knows_drained(&self.id) && !self.is_outcast() {
            Duty::Serving
        } else if self.heirs().is_empty() {
            Duty::Finishing
        } else {
            Duty::Leaving
        }
    }

    /// Cancelled when the rooms that are here now must go, at a stop or at a drain.
    pub(super) fn tenancy(&self) -> CancellationToken {
        lock(&self.tenancy).clone()
    }

    /// It is done again and again, since a leaving node may still come by a room or a client.
    pub(super) async fn shed(&self) {
        if self.duty() != Duty::Leaving {
            return;
        }
        if !self.rooms.is_empty() {
            self.note_alive().await;
            std::mem::replace(&mut *lock(&self.tenancy), self.draining.child_token()).cancel();
            // The rooms go first, so that their last acks reach their clients.
            let gone = async {
                while !self.rooms.is_empty() {
                    sleep(LOOK).await;
                }
            };
            let _ = timeout(RENEW, gone).await;
            // A room is taken up when its first player comes. This is for those with none.
            self.tell_peers(&Notice::Bequeathed).await;
        }
        self.live_sessions().iter().for_each(|session| session.end(Goodbye::RECONNECT));
    }

    /// Leaves a journal that is all stored in another node's name. Gives whether it is rid of it.
    pub(super) async fn bequeath(&self, room: &RoomId, fence: Fence) -> bool {
        // The end of a stopping node's lease frees all of its rooms at once.
        if self.draining.is_cancelled() {
            return true;
        }
        let heirs = self.heirs();
        let lot = self.random(|entropy| entropy.number()) as usize;
        let Some(lot) = lot.checked_rem(heirs.len()) else { return false };
        self.claim_for(&heirs[lot], &room.log(), Some(fence)).await.is_ok()
    }

    fn heirs(&self) -> Vec<String> {
        let peers = lock(&self.peers);
        let members = peers.iter().filter(|(_, info)| !info.outcast);
        let mut nodes: Vec<_> = members.map(|(id, _)| id.clone()).collect();
        drop(peers);
        nodes.retain(|id| *id != self.id && !self.knows_drained(id));
        nodes
    }
}
