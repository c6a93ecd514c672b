//! One seat's commands in one race: their numbers, and the board that they should lead to.
//!
//! The prediction is always the last game that the server is known to have had, with the later
//! commands applied on top.

use std::collections::VecDeque;

use decant_engine::{Board, blocks};
use decant_protocol::{Move, RaceId, RoomPlayer, Seq, Snapshot};

use crate::ActError;
use crate::games::{AnyGame, Told};

/// The burst that the server allows, so that sending them all again is never throttled.
const MAX_PENDING: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct Prediction {
    race: RaceId,
    /// Without gaps, up to `last`. A command goes once it is both stored and part of `base`.
    commands: VecDeque<(Seq, Move)>,
    last: Seq,
    stored: Seq,
    /// The server's game after `base_seq`. `None` when it can't be followed.
    base: Option<AnyGame>,
    base_seq: Seq,
    /// `base` with later commands, up to and including the first that awaits a `board`.
    ahead: Option<AnyGame>,
    awaits_board: Option<Seq>,
    /// The server's last word on the board, which is all there is without a `base`.
    told: Told,
    told_moves: u32,
    /// The server said something that `base` can't explain.
    contradicted: bool,
}

impl Prediction {
    /// Starts from a snapshot, keeping what an earlier prediction has still to send in this race.
    /// `None` if the snapshot gives the player no board.
    pub(crate) fn new(room: &Snapshot, earlier: Option<Self>) -> Option<Self> {
        let seat = room.seat?;
        let own = room.players.iter().find(|player| player.seat == seat)?;
        let told = Told::new(own.tubes.as_ref(), own.grid.as_ref(), own.placed.as_deref())?;
        let stored = room.last_seq;
        let mut commands =
            earlier.filter(|e| e.race == room.race).map(|e| e.commands).unwrap_or_default();
        commands.retain(|&(seq, _)| seq > stored);
        if commands.front().is_some_and(|&(seq, _)| seq != stored.next()) {
            commands.clear();
        }
        let mut prediction = Self {
            race: room.race.clone(),
            last: commands.back().map_or(stored, |&(seq, _)| seq),
            commands,
            stored,
            base: AnyGame::resume(room, &told),
            base_seq: stored,
            ahead: None,
            awaits_board: None,
            told,
            told_moves: own.moves,
            contradicted: false,
        };
        prediction.reapply();
        Some(prediction)
    }

    pub(crate) fn race(&self) -> &RaceId {
        &self.race
    }

    /// The game after every command, if that can be known.
    pub(crate) fn game(&self) -> Option<&AnyGame> {
        self.ahead.as_ref().filter(|_| self.awaits_board.is_none())
    }

    pub(crate) fn board(&self) -> Option<&Board> {
        let Told::Tubes(told) = &self.told else { return None };
        Some(self.ahead.as_ref().and_then(AnyGame::tubes).map_or(told, |game| game.board()))
    }

    pub(crate) fn grid(&self) -> Option<&blocks::Board> {
        let Told::Blocks { grid: told, .. } = &self.told else { return None };
        Some(self.ahead.as_ref().and_then(AnyGame::blocks).map_or(told, |game| game.board()))
    }

    /// Leaves the last board in the player's entry.
    pub(crate) fn end(self, own: &mut RoomPlayer) {
        self.ahead.as_ref().map_or(self.told, Told::of).show(own);
    }

    pub(crate) fn moves(&self) -> u32 {
        self.ahead.as_ref().map_or(self.told_moves, AnyGame::moves)
    }

    /// The commands that no `ack` has covered, in order.
    pub(crate) fn pending(&self) -> impl Iterator<Item = (Seq, Move)> {
        self.commands.iter().copied().filter(|&(seq, _)| seq > self.stored)
    }

    /// Whether sending the pending commands would close a gap that starts after `last_seq`.
    pub(crate) fn follows_on_from(&self, last_seq: Seq) -> bool {
        last_seq >= self.stored
    }

    /// Whether the server has contradicted it, or has stored a command and not yet told its effect.
    pub(crate) fn is_in_doubt(&self) -> bool {
        self.contradicted || self.awaits_board.is_some_and(|seq| seq <= self.stored)
    }

    /// Numbers a command. It is checked only if the game is known.
    pub(crate) fn act(&mut self, action: Move) -> Result<Seq, ActError> {
        self.game().map_or(Ok(()), |game| game.check(action))?;
        if self.commands.len() >= MAX_PENDING {
            return Err(ActError::TooFarAhead);
        }
        self.last = self.last.next();
        self.commands.push_back((self.last, action));
        self.predict(self.last, action);
        Ok(self.last)
    }

    pub(crate) fn ack(&mut self, seq: Seq) {
        self.stored = self.stored.max(seq.min(self.last));
        self.advance();
    }

    /// Takes the server's board after a command, which it `applied` or else rejected.
    pub(crate) fn correct(&mut self, seq: Seq, told: Told, moves: u32, applied: bool) {
        if seq < self.base_seq || seq > self.last {
            return;
        }
        if let Some(mut game) = self.base.take() {
            for &(at, action) in &self.commands {
                if at > self.base_seq && (at < seq || (at == seq && applied)) {
                    // An illegal one changes nothing, here as there.
                    let _ = game.play(action);
                }
            }
            self.base = game.corrected(&told).filter(|game| game.moves() == moves);
            self.contradicted = self.base.is_none();
        }
        (self.base_seq, self.told, self.told_moves) = (seq, told, moves);
        self.advance();
        self.reapply();
    }

    /// Moves `base` on through stored commands, as far as it can without being told.
    fn advance(&mut self) {
        let stored = self.stored;
        for &(seq, action) in &self.commands {
            if seq <= self.base_seq {
                continue;
            }
            match &mut self.base {
                Some(game) if seq <= stored && !game.needs_board(action) => {
                    let _ = game.play(action);
                    self.base_seq = seq;
                }
                _ => break,
            }
        }
        let done = if self.base.is_some() { stored.min(self.base_seq) } else { stored };
        self.commands.retain(|&(seq, _)| seq > done);
    }

    fn reapply(&mut self) {
        (self.ahead, self.awaits_board) = (self.base.clone(), None);
        for index in 0..self.commands.len() {
            let (seq, action) = self.commands[index];
            if seq > self.base_seq {
                self.predict(seq, action);
            }
        }
    }

    fn predict(&mut self, seq: Seq, action: Move) {
        if let (Some(game), None) = (&mut self.ahead, self.awaits_board) {
            self.awaits_board = game.needs_board(action).then_some(seq);
            let _ = game.play(action);
        }
    }
}
