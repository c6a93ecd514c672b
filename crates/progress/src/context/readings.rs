//! The events that were read last, so that a crowd which asks for one shares the work.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use decant_game::events::Tournament;
use decant_protocol::{EventId, EventPhase};
use parking_lot::Mutex;

use crate::error::Result;

const MOST: usize = 16;

/// An event, and the ticket that was drawn as it began to be read.
type Slot = Arc<tokio::sync::Mutex<Option<(u64, Arc<Tournament>)>>>;

#[derive(Debug, Default)]
pub(crate) struct Readings {
    tickets: AtomicU64,
    /// Latest first.
    slots: Mutex<VecDeque<(EventId, Slot)>>,
}

impl Readings {
    /// Never older than the call: a reading is shared only if it began later, or can't change.
    pub(crate) async fn share(
        &self,
        id: &EventId,
        read: impl Future<Output = Result<Tournament>>,
    ) -> Result<Arc<Tournament>> {
        let (asked, slot) = (self.ticket(), self.slot(id));
        let mut slot = slot.lock().await;
        match &*slot {
            Some((began, event)) if *began > asked || event.phase() == EventPhase::Finished => {
                Ok(event.clone())
            }
            _ => Ok(slot.insert((self.ticket(), Arc::new(read.await?))).1.clone()),
        }
    }

    fn ticket(&self) -> u64 {
        self.tickets.fetch_add(1, Ordering::Relaxed)
    }

    fn slot(&self, id: &EventId) -> Slot {
        let mut slots = self.slots.lock();
        let known = slots.iter().position(|(other, _)| other == id).and_then(|at| slots.remove(at));
        let (id, slot) = known.unwrap_or_else(|| (id.clone(), Slot::default()));
        slots.push_front((id, slot.clone()));
        slots.truncate(MOST);
        slot
    }
}
