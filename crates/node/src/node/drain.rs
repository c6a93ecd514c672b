//! A drained node. It keeps its lease, so that it can be found and put back to work.
//!
//! While another node serves, it passes its rooms on and sends its clients away. With none, it
//! keeps both, so that running races can finish.

use std::time::Duration;

use decant_cluster::{Identity, RENEW};
use decant_progress::records::Known;
use decant_store::Fence;
use tokio::time::{sleep, timeout};

use super::Node;
use super::lease::Notice;
use crate::connection::Goodbye;

/// How often a leaving node looks whether its rooms have gone.
const LOOK: Duration = Duration::from_millis(20);

/// Whether the operator has drained a node. One with the wrong secret counts as drained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrainState {
    Serving,
    /// Drained, with others to take its place.
    Leaving,
    /// Drained, with none.
    Finishing,
}

impl Node {
    pub fn drain_state(&self) -> DrainState {
        if !self.knows_drained(self.id()) && !self.is_outcast() {
            DrainState::Serving
        } else if self.heirs().is_empty() {
            DrainState::Finishing
        } else {
            DrainState::Leaving
        }
    }

    /// It is done again and again, since a leaving node may still come by a room or a client.
    pub(super) async fn shed(&self) {
        if self.drain_state() != DrainState::Leaving {
            return;
        }
        let owns_any = || !self.rooms.is_empty() || !self.events.is_empty();
        if owns_any() {
            self.note_alive(&mut Known::default()).await;
            self.cluster.tasks.hand_over();
            // The rooms go first, so that their last acks reach their clients.
            let gone = async {
                while owns_any() {
                    sleep(LOOK).await;
                }
            };
            let _ = timeout(RENEW, gone).await;
            // A room is taken up when its first player comes. This is for those with none.
            self.tell_peers(&Notice::PassedOn).await;
        }
        self.sessions.end_all(Goodbye::RECONNECT);
    }

    /// Leaves a journal that is all stored in another node's name. Gives whether it is rid of it.
    pub(super) async fn pass_on(&self, log: &str, fence: Fence) -> bool {
        // The end of a stopping node's lease frees all of its rooms at once.
        self.is_stopping() || self.cluster.ownership.pass_on(log, fence, self.heirs()).await
    }

    /// The other nodes that take rooms.
    pub(super) fn heirs(&self) -> Vec<Identity> {
        let members = self.cluster.members.others().into_iter().filter(|info| !info.about.outcast);
        members.map(|info| info.identity).filter(|node| !self.knows_drained(&node.id)).collect()
    }
}
