//! The stored events of the present race, which spare its settlement from reading the journal back.

use super::{LiveRoom, ViewerSink};
use crate::replay::{Replay, ReplayEvent};
use crate::room::{Event, Room};

/// Several times a long race. Past it the journal is read, so that memory stays bounded.
const MOST_PER_SEAT: usize = 256;

/// It holds nothing unless it is whole: not for a race that was adopted, or that ran long.
#[derive(Debug, Default)]
pub(super) struct Transcript(Option<Vec<ReplayEvent>>);

impl Transcript {
    pub(super) fn latest_ms(&self) -> Option<u64> {
        Some(self.0.as_ref()?.last()?.at_ms)
    }

    pub(super) fn note(&mut self, event: &Event, seats: usize) {
        match (event, &mut self.0) {
            (Event::Started { .. }, events) => *events = Some(Vec::new()),
            (Event::Did { .. }, Some(events)) if events.len() < seats * MOST_PER_SEAT => {
                events.extend(ReplayEvent::of(event));
            }
            (Event::Did { .. }, events) => *events = None,
            _ => {}
        }
    }
}

impl<P: ViewerSink> LiveRoom<P> {
    /// The stored room and its replay, if this live room saw the whole race. It gives them once.
    pub fn take_replay(&mut self) -> Option<(Room, Replay)> {
        let replay = Replay::with_events(&self.stored, self.transcript.0.take()?)?;
        Some((self.stored.clone(), replay))
    }
}
