//! A player's own record of what it sent and what it was promised, to hold the server to.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use decant_bot::AnyGame;
use decant_game::race::SeatEvent;
use decant_game::replay::Replay;
use decant_protocol::{
    ErrorCode, LineMove, Move, PlayerId, RaceId, Results, Seat, Seq, ServerMessage, Snapshot,
};
use decant_solver::Limits;
use tokio::time::Instant;

#[derive(Debug, Default)]
pub struct Ledger {
    pub player: Option<PlayerId>,
    /// Those in which it has had a seat and a board.
    pub races: BTreeMap<RaceId, Entry>,
    /// The races that it was shown while its `leave` was on the way, which can follow its winning move.
    pub left: BTreeSet<RaceId>,
    /// Each promise that was broken.
    pub violations: Vec<String>,
}

/// One race.
#[derive(Debug)]
pub struct Entry {
    pub seat: Seat,
    pub sent: Vec<Sent>,
    /// How many of them have been acknowledged.
    pub acked: usize,
    pub results: Option<Results>,
}

/// One command.
#[derive(Debug)]
pub struct Sent {
    pub action: Move,
    pub at: Instant,
    /// How long its acknowledgement took.
    pub wait: Option<Duration>,
}

impl Ledger {
    pub fn sent(&mut self, race: &RaceId, seq: Seq, action: impl Into<Move>) {
        let action = action.into();
        match self.races.get_mut(race).filter(|entry| entry.sent.len() + 1 == seq.0 as usize) {
            Some(entry) => entry.sent.push(Sent { action, at: Instant::now(), wait: None }),
            None => self.violations.push(format!("race {race}: had to use seq {} again", seq.0)),
        }
    }

    pub fn has_results(&self, race: &RaceId) -> bool {
        self.races.get(race).is_none_or(|entry| entry.results.is_some())
    }

    pub fn hear(&mut self, message: &ServerMessage) {
        let kept = match message {
            ServerMessage::Welcome(welcome) => {
                self.player = Some(welcome.player.id.clone());
                Ok(())
            }
            ServerMessage::Room(room) => self.snapshot(room),
            ServerMessage::Ack(ack) => self.in_race(&ack.race, |entry| entry.ack(ack.seq)),
            ServerMessage::Results(results) if self.races.contains_key(&results.race) => {
                self.in_race(&results.race, |entry| entry.end(results))
            }
            // It sends only what is legal if each command is applied once, in order.
            ServerMessage::Reject(reject) => Err(format!("a legal command got {reject:?}")),
            ServerMessage::Error(error)
                if matches!(
                    error.code,
                    ErrorCode::Internal | ErrorCode::SeqGap | ErrorCode::UnknownToken
                ) =>
            {
                Err(format!("a fair request got {error:?}"))
            }
            _ => Ok(()),
        };
        self.violations.extend(kept.err());
    }

    /// Holds each of its races against that race's replay, which must be among these.
    pub fn compare(&mut self, replays: &[&Replay]) {
        for (race, entry) in &self.races {
            let replay = replays.iter().find(|replay| replay.race == *race);
            let replay = replay.ok_or_else(|| "it has no replay".into());
            let kept = replay.and_then(|replay| entry.compare(replay, self.left.contains(race)));
            self.violations.extend(kept.err().map(|why| format!("race {race}: {why}")));
        }
    }

    fn snapshot(&mut self, room: &Snapshot) -> Result<(), String> {
        let (Some(seat), Some(puzzle)) = (room.seat, &room.puzzle) else { return Ok(()) };
        let new = || Entry { seat, sent: Vec::new(), acked: 0, results: None };
        self.races.entry(room.race.clone()).or_insert_with(new);
        self.in_race(&room.race, |entry| {
            let stored = room.last_seq.0 as usize;
            if stored < entry.acked {
                return Err(format!("lost a pour: {} acknowledged, {stored} stored", entry.acked));
            }
            entry.ack(room.last_seq)?;
            let mut game = AnyGame::new(puzzle).map_err(|error| error.to_string())?;
            let legal = entry.sent[..stored].iter().all(|sent| game.play(sent.action).is_ok());
            let (own, pours) = (&room.players[seat.index()], room.line.iter().copied());
            let places = room.places.iter().copied().map(LineMove::Place);
            let same = pours.map(LineMove::Pour).chain(places).eq(game.line())
                && own.tubes.as_ref() == game.tubes().map(|game| game.board())
                && own.grid.as_ref() == game.blocks().map(|game| game.board());
            let why = || format!("the board isn't what its first {stored} commands make");
            (legal && same).then_some(()).ok_or_else(why)
        })
    }

    fn in_race(
        &mut self,
        race: &RaceId,
        check: impl FnOnce(&mut Entry) -> Result<(), String>,
    ) -> Result<(), String> {
        let entry = self.races.get_mut(race).ok_or_else(|| "it was never dealt".to_owned());
        entry.and_then(check).map_err(|why| format!("race {race}: {why}"))
    }
}

impl Entry {
    fn ack(&mut self, seq: Seq) -> Result<(), String> {
        let seq = seq.0 as usize;
        let covered = self.sent.get_mut(..seq).ok_or(format!("seq {seq} was never sent"))?;
        for sent in covered.iter_mut().skip(self.acked) {
            sent.wait = Some(sent.at.elapsed());
        }
        self.acked = self.acked.max(seq);
        Ok(())
    }

    fn compare(&self, replay: &Replay, asked_to_leave: bool) -> Result<(), String> {
        let script = replay.script(self.seat).into_iter().map(|(_, seat_event)| seat_event);
        let stored: Vec<_> = script.filter(SeatEvent::is_command).collect();
        let sent: Vec<_> = self.sent.iter().map(|sent| SeatEvent::Play(sent.action)).collect();
        // The protocol sends a leaver no results. The audit finds what they are owed in the inbox.
        let left = asked_to_leave
            || replay.standings.iter().any(|told| told.seat == self.seat && told.forfeited);
        if stored.len() < self.acked {
            Err(format!("lost a pour: {} acknowledged, {} replayed", self.acked, stored.len()))
        } else if !sent.starts_with(&stored) {
            Err(format!("it sent {sent:?}, and the replay has {stored:?}"))
        } else if self.results.is_none() && !left {
            Err("its results never came".into())
        } else if self.results.as_ref().is_some_and(|told| told.standings != replay.standings) {
            Err(format!("two results: {:?} and {:?}", self.results, replay.standings))
        } else {
            replay.verify(&Limits::default()).map_err(|flaw| flaw.to_string())
        }
    }

    fn end(&mut self, results: &Results) -> Result<(), String> {
        let mut results = results.clone();
        // A rank is only as of when it was told, and is left out once the room has gone.
        if let Some(outcome) = &mut results.outcome {
            (outcome.rank, outcome.total) = (None, None);
        }
        let first = self.results.get_or_insert_with(|| results.clone());
        let why = || format!("two results: {first:?} and {results:?}");
        (*first == results).then_some(()).ok_or_else(why)
    }
}
