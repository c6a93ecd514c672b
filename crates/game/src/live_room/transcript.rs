//! The stored events of the present race, which spare its settlement from reading the journal back.

use decant_protocol::Seat;

use super::{LiveRoom, ViewerSink};
use crate::replay::{Act, Replay, ReplayEvent};
use crate::room::{Event, Room};

/// Several times a long race. Past it the journal is read, so that memory stays bounded.
const MOST_PER_SEAT: usize = 256;

/// It holds nothing unless it is whole: not for a race that was adopted, or that ran long.
#[derive(Debug, Default)]
pub(super) struct Transcript(Option<Vec<Line>>);

/// An event. An ordinary move takes a third of the room that it would whole.
#[derive(Debug)]
enum Line {
    Pour(Seat, u32, [u8; 2]),
    Place(Seat, u32, [u8; 3]),
    Whole(Box<ReplayEvent>),
}

impl From<ReplayEvent> for Line {
    fn from(event: ReplayEvent) -> Self {
        let packed = || {
            let (ms, byte) = (event.at_ms.try_into().ok()?, |number| u8::try_from(number).ok());
            match event.act {
                Act::Pour { from, to } => {
                    Some(Self::Pour(event.seat, ms, [byte(from)?, byte(to)?]))
                }
                Act::Place { piece, row, col } => {
                    Some(Self::Place(event.seat, ms, [byte(piece)?, byte(row)?, byte(col)?]))
                }
                _ => None,
            }
        };
        packed().unwrap_or_else(|| Self::Whole(Box::new(event)))
    }
}

impl From<Line> for ReplayEvent {
    fn from(line: Line) -> Self {
        let (seat, ms, act) = match line {
            Line::Pour(seat, ms, [from, to]) => {
                (seat, ms, Act::Pour { from: from.into(), to: to.into() })
            }
            Line::Place(seat, ms, [piece, row, col]) => {
                (seat, ms, Act::Place { piece: piece.into(), row: row.into(), col: col.into() })
            }
            Line::Whole(event) => return *event,
        };
        Self { seat, at_ms: ms.into(), act }
    }
}

impl Transcript {
    /// Reads its last line, and so brings that into the processor's cache.
    pub(super) fn ends_with_pour(&self) -> bool {
        matches!(self.0.as_deref(), Some([.., Line::Pour(..)]))
    }

    pub(super) fn note(&mut self, event: &Event, seats: usize) {
        match (event, &mut self.0) {
            (Event::Started { .. }, events) => *events = Some(Vec::new()),
            (Event::Did { .. }, Some(events)) if events.len() < seats * MOST_PER_SEAT => {
                events.extend(ReplayEvent::of(event).map(Line::from));
            }
            (Event::Did { .. }, events) => *events = None,
            _ => {}
        }
    }
}

impl<P: ViewerSink> LiveRoom<P> {
    /// The stored room and its replay, if this live room saw the whole race. It gives them once.
    pub fn take_replay(&mut self) -> Option<(Room, Replay)> {
        let events = self.transcript.0.take()?.into_iter().map(ReplayEvent::from).collect();
        let replay = Replay::with_events(&self.stored, events)?;
        Some((self.stored.clone(), replay))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_gives_its_event_back_however_large_its_numbers_are() {
        for (at_ms, index) in [(0, 0), (u32::MAX.into(), 255), (1 << 32, 1), (1, 256)] {
            let place = Act::Place { piece: 3, row: index, col: 7 };
            for act in [Act::Pour { from: index, to: 2 }, place, Act::Undo] {
                let event = ReplayEvent { seat: Seat(5), at_ms, act };
                assert_eq!(ReplayEvent::from(Line::from(event.clone())), event);
            }
        }
    }
}
