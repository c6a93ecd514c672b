//! What a hint says, and why.

use decant_engine::{Game, Pour};
use decant_protocol::{Hint, RaceId};
use serde::{Deserialize, Serialize};

use super::Racer;

/// The facts of a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    pub pour: Option<Pour>,
    pub take_back: u32,
    pub pours_left: u32,
    pub cost: u32,
}

impl Advice {
    /// The hint for the racer that it was worked out for.
    pub fn explain(&self, race: &RaceId, racer: &Racer) -> Hint {
        let pour = self.pour.and_then(|pour| describe(&racer.game, pour));
        let (reason, completes) = pour.unwrap_or_else(|| {
            let pours = if self.take_back == 1 { "pour" } else { "pours" };
            (format!("This board can't be won. Take back {} {pours}.", self.take_back), false)
        });
        Hint::builder()
            .race(race.clone())
            .seq(racer.last_seq)
            .maybe_pour(self.pour)
            .take_back(self.take_back)
            .reason(reason)
            .completes(completes)
            .pours_left(self.pours_left)
            .cost(self.cost)
            .build()
    }
}

impl Racer {
    /// The hint that they have had for their present board. Hearing it again costs nothing.
    pub fn hint_again(&self, race: &RaceId) -> Option<Hint> {
        self.hint.as_deref().map(|advice| Advice { cost: 0, ..advice.clone() }.explain(race, self))
    }
}

/// A pour and its point in words, and whether it completes a tube.
fn describe(game: &Game, pour: Pour) -> Option<(String, bool)> {
    let mut after = game.clone();
    let transfer = after.pour(pour).ok()?;
    let (color, source) = (transfer.color, after.board().tubes().get(pour.from)?);
    let joins = !game.board().tubes().get(pour.to)?.is_empty();
    let point = match source.top() {
        _ if after.is_won() => "solves the puzzle".into(),
        _ if transfer.completes => format!("completes {color}"),
        None => format!("empties tube {}", pour.from + 1),
        Some(under) if under == color => format!("makes room in tube {}", pour.from + 1),
        Some(under) if joins => format!("joins two runs of {color} and frees the {under} below"),
        Some(under) => format!("frees the {under} below"),
    };
    let (from, to) = (pour.from + 1, pour.to + 1);
    Some((format!("Pour {color} from tube {from} into tube {to}: it {point}."), transfer.completes))
}
