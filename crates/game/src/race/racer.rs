//! One seat's part in a race.

use decant_protocol::{Hint, RaceId, RejectCode, Seq};
use serde::{Deserialize, Serialize};

use crate::games::{Advice, Deal, Move, State};

/// The longest line: thirty times the longest par, and a snapshot still fits in one message.
pub const MAX_LINE: u32 = 2_000;
/// The most commands from one seat in one race: twenty a second for over a quarter of an hour.
pub const MAX_COMMANDS: u64 = 20_000;

/// Something that a seat did in a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeatEvent {
    /// A legal command.
    Play(Move),
    /// An illegal one, which is kept because it used up a `seq`.
    Rejected(RejectCode),
    Forfeit,
    /// They sat out one matched race too many, which counts as leaving it.
    SatOut,
    Hint(Box<Advice>),
    ExtraTube,
    Shuffle(Box<Deal>),
}

impl SeatEvent {
    /// Whether it came from a numbered command.
    pub fn is_command(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Rejected(_))
    }

    /// Whether it is a hint or a power-up.
    pub fn is_help(&self) -> bool {
        matches!(self, Self::Hint(_) | Self::ExtraTube | Self::Shuffle(_))
    }
}

/// One seat's part in a race.
#[derive(Clone, Debug, PartialEq)]
pub struct Racer {
    pub state: State,
    /// The deal's par, unless a shuffle has replaced the puzzle.
    pub par: u32,
    pub last_seq: Seq,
    pub finished_ms: Option<u64>,
    pub forfeited_ms: Option<u64>,
    /// Whether they have made a legal move, even one since undone, or have left.
    pub took_part: bool,
    /// Whether their forfeit is for never having played.
    pub sat_out: bool,
    /// The hint for the present board, if they have had one since it last changed.
    pub hint: Option<Box<Advice>>,
    /// Hints and power-ups used.
    pub helps: u32,
    /// Deeds of every kind.
    pub seat_events: usize,
}

impl Racer {
    pub(super) fn new(dealt: &Deal) -> Self {
        Self {
            state: State::new(dealt),
            par: dealt.par(),
            last_seq: Seq::default(),
            finished_ms: None,
            forfeited_ms: None,
            took_part: false,
            sat_out: false,
            hint: None,
            helps: 0,
            seat_events: 0,
        }
    }

    /// Whether there is nothing more for this seat to play.
    pub fn is_done(&self) -> bool {
        self.finished_ms.is_some() || self.forfeited_ms.is_some() || self.state.is_out_of_moves()
    }

    /// Whether an action is legal now.
    pub fn check(&self, action: Move) -> Result<(), RejectCode> {
        self.check_bounds(action)?;
        self.state.check(action)
    }

    /// The hint that they have had for their present board. Hearing it again costs nothing.
    pub fn hint_again(&self, race: &RaceId) -> Option<Hint> {
        let advice = Advice { cost: 0, ..*self.hint.clone()? };
        Some(self.state.explain(&advice, race, self.last_seq))
    }

    fn check_bounds(&self, action: Move) -> Result<(), RejectCode> {
        if self.finished_ms.is_some() || self.forfeited_ms.is_some() {
            Err(RejectCode::Finished)
        } else if action.is_forward() && self.state.moves() >= MAX_LINE {
            Err(RejectCode::LineTooLong)
        } else {
            Ok(())
        }
    }

    pub(super) fn record(&mut self, at_ms: u64, seat_event: &SeatEvent) -> Result<(), RejectCode> {
        match seat_event {
            SeatEvent::Rejected(_) => {}
            SeatEvent::Play(action) => {
                self.check_bounds(*action)?;
                self.state.play(*action)?;
                self.finished_ms = self.state.is_won().then_some(at_ms);
            }
            _ if self.is_done() => return Err(RejectCode::Finished),
            SeatEvent::Forfeit => self.forfeited_ms = Some(at_ms),
            SeatEvent::SatOut => (self.forfeited_ms, self.sat_out) = (Some(at_ms), true),
            SeatEvent::Hint(advice) => self.hint = Some(advice.clone()),
            SeatEvent::ExtraTube => self.state.add_tube()?,
            SeatEvent::Shuffle(dealt) => {
                self.state.redeal(dealt)?;
                self.par = dealt.par();
            }
        }
        self.took_part |=
            matches!(seat_event, SeatEvent::Play(_) | SeatEvent::Forfeit | SeatEvent::SatOut);
        if !matches!(seat_event, SeatEvent::Rejected(_) | SeatEvent::Hint(_)) {
            self.hint = None;
        }
        if seat_event.is_command() {
            self.last_seq = self.last_seq.next();
        }
        self.helps += u32::from(seat_event.is_help());
        self.seat_events += 1;
        Ok(())
    }
}
