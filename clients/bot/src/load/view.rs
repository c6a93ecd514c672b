//! One player's screen during one race: checks and times all that it is shown.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use decant_protocol::{Ack, RaceId, RacerStatus, Results, Seat, SeatBoard, Snapshot};
use tokio::time::Instant;

use super::games::{self, Shown};
use super::race::{Race, Track};
use super::standings;
use super::tally::{Fault, Latency, Tally};

#[derive(Debug)]
pub(super) struct View {
    pub race: Rc<RefCell<Race>>,
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// Pours due before this aren't timed: the player had chosen not to be there.
    pub present_since: Instant,
    pub has_results: bool,
    others: Vec<Cursor>,
}

/// How many of a seat's pours have reached this screen.
#[derive(Clone, Copy, Debug, Default)]
struct Cursor {
    /// A snapshot holds only what is stored, so it may set this back.
    shown: u32,
    timed: u32,
}

impl View {
    pub(super) fn new(race: Rc<RefCell<Race>>, seat: Option<Seat>, present_since: Instant) -> Self {
        let others = vec![Cursor::default(); race.borrow().tracks.len()];
        if let Some(track) = seat.and_then(|seat| Some(seat.index()).filter(|i| *i < others.len()))
        {
            race.borrow_mut().tracks[track].ours = true;
        }
        Self { race, seat, present_since, has_results: false, others }
    }

    pub(super) fn is_of(&self, race: &RaceId) -> bool {
        self.race.borrow().id == *race
    }

    pub(super) fn board(&mut self, board: &SeatBoard, tally: &mut Tally) -> Result<(), Fault> {
        let SeatBoard { seat, moves, .. } = *board;
        if self.seat == Some(seat) {
            return Err(Fault::Wrong(format!("seat {} got its own board as another's", seat.0)));
        }
        let shown = self.others.get(seat.index()).map_or(0, |cursor| cursor.shown);
        self.show(seat, &Shown::in_boards(board), moves, tally)?;
        if moves < shown {
            let why = format!("seat {}'s board went back from {shown} moves to {moves}", seat.0);
            return Err(Fault::Wrong(why));
        }
        Ok(())
    }

    pub(super) fn ack(&mut self, ack: &Ack, tally: &mut Tally) -> Result<(), Fault> {
        tally.checked.acks += 1;
        let Some(seat) = self.seat.filter(|_| self.is_of(&ack.race)) else {
            return Err(Fault::Wrong(format!("an ack came for race {}", ack.race)));
        };
        let mut race = self.race.borrow_mut();
        let track = race.track(seat)?;
        if ack.seq.0 < track.acked.into() {
            let why =
                format!("seat {}'s ack went back from {} to {}", seat.0, track.acked, ack.seq.0);
            return Err(Fault::Wrong(why));
        }
        acknowledge(track, seat, ack.seq.0, tally)
    }

    pub(super) fn status(&mut self, status: &RacerStatus) -> Result<(), Fault> {
        self.race.borrow_mut().track(status.seat)?.check_finish(status.seat, status.time_ms)
    }

    pub(super) fn snapshot(&mut self, room: &Snapshot, tally: &mut Tally) -> Result<(), Fault> {
        let race = self.race.clone();
        let seated = room.players.iter().map(|player| (player.seat.index(), &player.id));
        if room.seat != self.seat
            || room.puzzle.as_ref() != Some(&race.borrow().deal.data)
            || !seated.eq(race.borrow().tracks.iter().map(|track| &track.player).enumerate())
        {
            return Err(Fault::Wrong("two snapshots differ in their puzzle or seats".into()));
        }
        if room.clock_held {
            race.borrow_mut().running_since = None;
        }
        if let Some(seat) = self.seat {
            let mut race = race.borrow_mut();
            let (track, stored) = (race.track(seat)?, room.last_seq.0);
            if stored < track.acked.into() {
                let why =
                    format!("seat {} had an ack for {}, but has {stored}", seat.0, track.acked);
                track.acked = stored as u32;
                return Err(Fault::Lost(why));
            }
            acknowledge(track, seat, stored, tally)?;
            let (sent, told) = (track.game.line(), games::line(room));
            // A peer may leave the line out, since only undo needs it.
            if !told.is_empty() && !sent.iter().take(stored as usize).eq(&told) {
                return Err(Fault::Wrong(format!("seat {}'s line isn't what it sent", seat.0)));
            }
        }
        for player in &room.players {
            let missing = || Fault::Wrong(format!("seat {} has no board", player.seat.0));
            self.show(
                player.seat,
                &Shown::in_room(player).ok_or_else(missing)?,
                player.moves,
                tally,
            )?;
            race.borrow_mut().track(player.seat)?.check_finish(player.seat, player.time_ms)?;
        }
        Ok(())
    }

    pub(super) fn results(&mut self, results: &Results, tally: &mut Tally) -> Result<(), Fault> {
        tally.checked.results += 1;
        standings::check(&mut self.race.borrow_mut(), &results.standings)?;
        self.check_complete(results.standings.iter().map(|seat| (seat.seat, seat.moves)))
    }

    /// Before a race's end is told, every ack and last board must have come.
    pub(super) fn check_complete(
        &self,
        moves: impl Iterator<Item = (Seat, u32)>,
    ) -> Result<(), Fault> {
        let mut race = self.race.borrow_mut();
        for (seat, moves) in moves {
            let track = race.track(seat)?;
            let (what, had) = match self.seat == Some(seat) {
                true => ("ack", track.acked),
                false => ("board", self.others[seat.index()].shown),
            };
            if track.ours && had < moves.min(track.pours()) {
                let why =
                    format!("the race ended with no {what} for seat {}'s pour {moves}", seat.0);
                return Err(Fault::Lost(why));
            }
        }
        Ok(())
    }

    /// Whether an ack, a board or the results are still to come.
    pub(super) fn is_owed(&self) -> bool {
        let race = self.race.borrow();
        let behind = |(index, track): (usize, &Track)| self.had(index, track) < track.pours();
        !self.has_results && (race.tracks.iter().enumerate().any(behind) || is_over(&race))
    }

    /// At the end of the run, accounts for what never came. It is timed as if it came now.
    pub(super) fn write_off(&self, patience: Duration, tally: &mut Tally) -> Fault {
        let race = self.race.borrow();
        let mut fault = Fault::Unanswered("the results never came".into());
        for (index, track) in race.tracks.iter().enumerate() {
            let (had, own) = (self.had(index, track), self.is_own(index));
            let latency = if own { Latency::PourToAck } else { self.latency() };
            track.sent.iter().skip(had as usize).for_each(|sent| tally.time(latency, sent.due));
            if had == track.pours() || matches!(fault, Fault::Lost(_)) {
                continue;
            }
            let what = if own { "ack" } else { "board" };
            let why = format!("no {what} came for seat {index}'s pour {}", had + 1);
            // The server had long since stored that pour, so it wasn't merely slow.
            let stored = had < track.acked && tally.now - track.acked_at > patience / 2;
            fault = if stored { Fault::Lost(why) } else { Fault::Unanswered(why) };
        }
        fault
    }

    fn show(
        &mut self,
        seat: Seat,
        board: &Shown<'_>,
        moves: u32,
        tally: &mut Tally,
    ) -> Result<(), Fault> {
        let (latency, mut race) = (self.latency(), self.race.borrow_mut());
        let track = race.track(seat)?;
        if !track.ours && moves > 0 {
            tally.checked.strangers_boards += 1;
            return Ok(());
        }
        tally.checked.boards += 1;
        track.check_board(seat, board, moves)?;
        let cursor = &mut self.others[seat.index()];
        if self.seat != Some(seat) {
            // A board that stands for several pours is when each of them was seen.
            let news = track.sent.iter().take(moves as usize).skip(cursor.timed as usize);
            for sent in news.filter(|sent| sent.due >= self.present_since) {
                tally.time(latency, sent.due);
            }
        }
        *cursor = Cursor { shown: moves, timed: cursor.timed.max(moves) };
        Ok(())
    }

    fn had(&self, index: usize, track: &Track) -> u32 {
        if self.is_own(index) { track.acked } else { self.others[index].shown }
    }

    fn is_own(&self, index: usize) -> bool {
        self.seat.is_some_and(|seat| seat.index() == index)
    }

    fn latency(&self) -> Latency {
        if self.seat.is_some() { Latency::PourToOpponent } else { Latency::PourToSpectator }
    }
}

fn is_over(race: &Race) -> bool {
    race.decided || race.tracks.iter().all(|track| track.game.is_won())
}

fn acknowledge(track: &mut Track, seat: Seat, seq: u64, tally: &mut Tally) -> Result<(), Fault> {
    let Some(news) = track.sent.get(track.acked as usize..seq as usize) else {
        let why = format!("seat {} got an ack for {seq}, but sent {}", seat.0, track.pours());
        return Err(Fault::Wrong(why));
    };
    for sent in news {
        tally.time(Latency::PourToAck, sent.due);
        tally.count(|counts| counts.pours += 1);
        track.acked_at = tally.now;
    }
    track.acked = seq as u32;
    Ok(())
}
