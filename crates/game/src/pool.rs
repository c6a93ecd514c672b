//! Pools of tickets, and where a ticket waits in a cluster.
//!
//! One node runs each pool for all. But a node whose own players fill a pool's races quickly first
//! tries to match them with each other. So no pool outgrows a node, and its races need no relay.

use std::collections::BTreeMap;
use std::fmt;

use decant_engine::Difficulty;

use crate::Time;
use crate::games::GameKind;
use crate::matchmaker::Ticket;

/// How long a ticket waits among its own node's, before it goes on to meet everyone's.
pub const LOCAL_WAIT_MS: u64 = 1_000;
/// With tickets for this many races in that time, nearly all find a close match within it.
const BUSY_RACES: u32 = 8;

/// The tickets that can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pool {
    game: GameKind,
    difficulty: Difficulty,
    players: u32,
}

impl Pool {
    pub fn of(ticket: &Ticket) -> Self {
        Self { game: ticket.game, difficulty: ticket.difficulty, players: ticket.players }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.game, self.difficulty, self.players)
    }
}

/// How many tickets one node's own players have lately handed in.
#[derive(Debug, Default)]
pub struct Traffic(BTreeMap<(Pool, bool), Arrivals>);

#[derive(Debug, Default)]
struct Arrivals {
    /// The number of the period of `LOCAL_WAIT_MS` that `now` counts.
    period: u64,
    now: u32,
    before: u32,
}

impl Traffic {
    /// Notes a ticket, and gives whether it should first wait on this node.
    pub fn keeps(&mut self, now: Time, ticket: &Ticket) -> bool {
        // Nobody is given bots before they have had the chance to meet everyone who waits.
        let hasty = ticket.bots_after_ms.is_some_and(|wait| wait < 2 * LOCAL_WAIT_MS);
        if hasty || ticket.waited_ms >= LOCAL_WAIT_MS / 2 {
            return false;
        }
        let arrivals = self.0.entry((Pool::of(ticket), ticket.player.bot)).or_default();
        let period = now.0 / LOCAL_WAIT_MS;
        if period != arrivals.period {
            let before = if period == arrivals.period + 1 { arrivals.now } else { 0 };
            *arrivals = Arrivals { period, now: 0, before };
        }
        arrivals.now += 1;
        arrivals.now.max(arrivals.before) > BUSY_RACES * ticket.players
    }
}

#[cfg(test)]
mod tests {
    use decant_protocol::Player;

    use super::*;

    fn ticket() -> Ticket {
        Ticket {
            player: Player::builder().id("ada".into()).name("Ada").bot(false).build(),
            game: GameKind::default(),
            rating: Default::default(),
            sit_outs: Default::default(),
            players: 2,
            difficulty: Difficulty::Easy,
            bots_after_ms: None,
            waited_ms: 0,
        }
    }

    #[test]
    fn a_node_keeps_fresh_tickets_only_while_their_own_pool_is_busy() {
        let mut traffic = Traffic::default();
        assert!((0..100).all(|tenth| !traffic.keeps(Time(tenth * 100), &ticket())));

        let rush = Vec::from_iter((0..40).map(|_| traffic.keeps(Time(20_000), &ticket())));
        assert_eq!(rush, [[false; 16].as_slice(), &[true; 24]].concat());
        for other in [
            Ticket { players: 3, ..ticket() },
            Ticket { waited_ms: LOCAL_WAIT_MS, ..ticket() },
            Ticket { bots_after_ms: Some(500), ..ticket() },
        ] {
            assert!(!traffic.keeps(Time(20_000), &other), "{other:?}");
        }
        assert!(traffic.keeps(Time(21_500), &ticket()));
        assert!(!traffic.keeps(Time(22_500), &ticket()));
    }
}
