//! The truth about one race: what each of our racers has sent, and what the engine makes of it.

use std::cell::OnceCell;
use std::rc::Rc;

use decant_protocol::{LineMove, PlayerId, PuzzleData, RaceId, Seat, Snapshot};
use tokio::time::Instant;

use super::games::Shown;
use super::route::Plan;
use super::tally::Fault;
use crate::AnyGame;

/// A puzzle, and its plan once that is found.
#[derive(Debug)]
pub(super) struct Deal {
    pub data: PuzzleData,
    pub start: AnyGame,
    pub plan: OnceCell<Plan>,
}

/// Shared by all our players who see the race.
#[derive(Debug)]
pub(super) struct Race {
    pub id: RaceId,
    pub deal: Rc<Deal>,
    /// Set in a challenge, whose stars are its own.
    pub par_time_ms: Option<u64>,
    /// About how many pours each racer will make.
    pub length: u32,
    pub tracks: Vec<Track>,
    /// When it was first seen under way, unless its clock may have been held since.
    pub running_since: Option<Instant>,
    /// Whether anyone has had its results.
    pub decided: bool,
}

/// One seat's part.
#[derive(Debug)]
pub(super) struct Track {
    pub player: PlayerId,
    /// Whether one of our players has taken the seat. A stranger's pours aren't known.
    pub ours: bool,
    pub game: AnyGame,
    deal: Rc<Deal>,
    pub sent: Vec<Sent>,
    pub acked: u32,
    pub acked_at: Instant,
    /// The finishing time that the server first gave.
    time_ms: Option<u64>,
}

#[derive(Debug)]
pub(super) struct Sent {
    /// When the schedule called for it.
    pub due: Instant,
    board: u64,
}

impl Race {
    pub(super) fn new(room: &Snapshot, deal: Rc<Deal>, length: u32, now: Instant) -> Self {
        let track = |player: &decant_protocol::RoomPlayer| Track {
            player: player.id.clone(),
            ours: false,
            game: deal.start.clone(),
            deal: deal.clone(),
            sent: Vec::new(),
            acked: 0,
            acked_at: now,
            time_ms: None,
        };
        Self {
            id: room.race.clone(),
            par_time_ms: room.challenge.as_ref().map(|challenge| challenge.par_time_ms),
            length,
            tracks: room.players.iter().map(track).collect(),
            running_since: Some(now),
            decided: false,
            deal,
        }
    }

    pub(super) fn par(&self) -> u32 {
        self.deal.data.par.unwrap_or_default()
    }

    /// When the last winning pour was due, if every racer has sent one.
    pub(super) fn last_finish(&self) -> Option<Instant> {
        let finish = |track: &Track| Some(track.sent.last().filter(|_| track.game.is_won())?.due);
        self.tracks.iter().map(finish).collect::<Option<Vec<_>>>()?.into_iter().max()
    }

    pub(super) fn track(&mut self, seat: Seat) -> Result<&mut Track, Fault> {
        let missing = || Fault::Wrong(format!("there is no seat {}", seat.0));
        self.tracks.get_mut(seat.index()).ok_or_else(missing)
    }
}

impl Track {
    pub(super) fn pours(&self) -> u32 {
        self.sent.len() as u32
    }

    pub(super) fn pour(&mut self, play: LineMove, due: Instant) -> Option<u32> {
        self.game.play(play.into()).ok()?;
        self.sent.push(Sent { due, board: Shown::of(&self.game).fingerprint() });
        Some(self.pours())
    }

    /// The game after its first `moves` pours.
    pub(super) fn game_at(&self, moves: u32) -> AnyGame {
        let mut game = self.deal.start.clone();
        for play in self.game.line().into_iter().take(moves as usize) {
            // It was legal the first time.
            let _ = game.play(play.into());
        }
        game
    }

    pub(super) fn check_board(
        &self,
        seat: Seat,
        board: &Shown<'_>,
        moves: u32,
    ) -> Result<(), Fault> {
        let (seat, sent) = (seat.0, self.pours());
        if moves > sent {
            return Err(Fault::Wrong(format!("seat {seat} has {moves} moves, but sent {sent}")));
        }
        let expected = match moves.checked_sub(1) {
            Some(last) => self.sent[last as usize].board,
            None => Shown::of(&self.deal.start).fingerprint(),
        };
        if board.fingerprint() == expected {
            return Ok(());
        }
        let text = |board: &Shown<'_>| serde_json::to_string(board).unwrap_or_default();
        let engine = self.game_at(moves);
        Err(Fault::Wrong(format!(
            "seat {seat}'s board after {moves} moves is {}, and the engine's is {}",
            text(board),
            text(&Shown::of(&engine))
        )))
    }

    /// A finish must have been earned, and its time is the same wherever it is told.
    pub(super) fn check_finish(&mut self, seat: Seat, time_ms: Option<u64>) -> Result<(), Fault> {
        let (seat, Some(time_ms)) = (seat.0, time_ms) else { return Ok(()) };
        if self.ours && !self.game.is_won() {
            return Err(Fault::Wrong(format!("seat {seat} has finished an unsolved board")));
        }
        match *self.time_ms.get_or_insert(time_ms) {
            first if first == time_ms => Ok(()),
            first => Err(Fault::Wrong(format!("seat {seat}'s time was {first} ms, now {time_ms}"))),
        }
    }
}
