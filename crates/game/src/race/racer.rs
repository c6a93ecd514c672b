//! One seat's part in a race.

use decant_engine::{Action, Game, Illegal};
use decant_protocol::{RejectCode, Seq};
use serde::{Deserialize, Serialize};

use super::{Advice, Dealt};

/// The longest line: thirty times the longest par, and a snapshot still fits in one message.
pub const MAX_LINE: u32 = 2_000;
/// The most commands from one seat in one race: twenty a second for over a quarter of an hour.
pub const MAX_COMMANDS: u64 = 20_000;

/// Something that a seat did in a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A legal command.
    Play(Action),
    /// An illegal one, which is kept because it used up a `seq`.
    Rejected(RejectCode),
    Forfeit,
    /// They sat out one matched race too many, which counts as leaving it.
    SatOut,
    Hint(Box<Advice>),
    ExtraTube,
    Shuffle(Box<Dealt>),
}

impl Deed {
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
    pub game: Game,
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
    pub deeds: usize,
}

impl Racer {
    pub(super) fn new(dealt: &Dealt) -> Self {
        Self {
            game: Game::new(dealt.puzzle.clone()),
            par: dealt.par(),
            last_seq: Seq::default(),
            finished_ms: None,
            forfeited_ms: None,
            took_part: false,
            sat_out: false,
            hint: None,
            helps: 0,
            deeds: 0,
        }
    }

    /// Whether there is nothing more for this seat to play.
    pub fn is_done(&self) -> bool {
        self.finished_ms.is_some() || self.forfeited_ms.is_some() || self.game.is_out_of_moves()
    }

    /// Whether an action is legal now.
    pub fn check(&self, action: Action) -> Result<(), RejectCode> {
        self.check_bounds(action)?;
        self.game.check(action).map_err(RejectCode::Illegal)
    }

    fn check_bounds(&self, action: Action) -> Result<(), RejectCode> {
        if self.finished_ms.is_some() || self.forfeited_ms.is_some() {
            Err(RejectCode::Finished)
        } else if matches!(action, Action::Pour(_)) && self.game.moves() >= MAX_LINE {
            Err(RejectCode::LineTooLong)
        } else {
            Ok(())
        }
    }

    pub(super) fn record(&mut self, at_ms: u64, deed: &Deed) -> Result<(), RejectCode> {
        match deed {
            Deed::Rejected(_) => {}
            Deed::Play(action) => {
                self.check_bounds(*action)?;
                self.game.act(*action).map_err(RejectCode::Illegal)?;
                self.finished_ms = self.game.is_won().then_some(at_ms);
            }
            _ if self.is_done() => return Err(RejectCode::Finished),
            Deed::Forfeit => self.forfeited_ms = Some(at_ms),
            Deed::SatOut => (self.forfeited_ms, self.sat_out) = (Some(at_ms), true),
            Deed::Hint(advice) => self.hint = Some(advice.clone()),
            Deed::ExtraTube => {
                self.game.add_tube().map_err(|_| RejectCode::Illegal(Illegal::NoSuchTube))?;
            }
            Deed::Shuffle(dealt) => {
                let tubes = self.game.board().tubes().len();
                self.game.redeal(dealt.puzzle.clone());
                // Extra tubes have been paid for, and stay.
                while self.game.board().tubes().len() < tubes && self.game.add_tube().is_ok() {}
                self.par = dealt.par();
            }
        }
        self.took_part |= matches!(deed, Deed::Play(_) | Deed::Forfeit | Deed::SatOut);
        if !matches!(deed, Deed::Rejected(_) | Deed::Hint(_)) {
            self.hint = None;
        }
        if deed.is_command() {
            self.last_seq = self.last_seq.next();
        }
        self.helps += u32::from(deed.is_help());
        self.deeds += 1;
        Ok(())
    }
}
