//! What a player notes of its event, if it is in one.

use decant_protocol::{
    ClientMessage, EntrantStatus, EventUpdate, JoinEvent, Results, ServerMessage, Snapshot,
};
use tokio::time::Instant;

use super::super::tally::Fault;
use super::{Place, Player};

impl Player {
    pub(in super::super) fn count_bytes(
        &self,
        message: &ServerMessage,
        bytes: usize,
        now: Instant,
    ) {
        let Some(mut log) = self.stage.event.as_ref().map(|log| log.borrow_mut()) else { return };
        log.heard_at = now;
        log.bytes += bytes as u64;
        if matches!(message, ServerMessage::Event(_)) {
            log.event_bytes += bytes as u64;
        }
    }

    pub(super) fn entry(&self) -> Option<ClientMessage> {
        let log = self.stage.event.as_ref()?.borrow();
        Some(ClientMessage::JoinEvent(JoinEvent::builder().code(log.code.as_str()).build()))
    }

    pub(super) fn hear_event(&mut self, update: &EventUpdate, now: Instant) -> Result<(), Fault> {
        let (Some(log), Some(id), Some(you)) = (&self.stage.event, &self.id, &update.you) else {
            return Ok(());
        };
        if !std::mem::replace(&mut self.playing, true) {
            self.stage.playing.update(|count| count + 1);
            (self.place, self.awaited) = (Place::Queued, None);
        }
        if you.status == EntrantStatus::Away {
            self.outbox.extend(self.entry());
        }
        log.borrow_mut().hear(id, update, now)
    }

    pub(super) fn note_start(&self, room: &Snapshot, now: Instant) {
        if let (Some(log), Some(id)) = (&self.stage.event, &self.id) {
            log.borrow_mut().start(id, room, now);
        }
    }

    pub(super) fn note_results(&self, results: &Results, now: Instant) -> Result<(), Fault> {
        let Some(log) = &self.stage.event else { return Ok(()) };
        let view = self.view.as_ref().filter(|view| view.is_of(&results.race));
        let finished_at = view.and_then(|view| view.race.borrow().last_finish());
        log.borrow_mut().results(results, finished_at.unwrap_or(now))
    }
}
