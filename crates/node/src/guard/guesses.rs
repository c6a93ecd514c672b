//! The limit on guesses at a secret.
//!
//! Any answer tells a right guess from a wrong one, so past an address's allowance both must wait.
//! They wait in line, and only a wrong one uses up a turn. A guesser is thus held to the limit
//! however they connect, while others at that address are let in a moment late.

use std::collections::BinaryHeap;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use decant_game::{Time, millis};
use decant_progress::clock::Steady;
use decant_protocol::Refusal;
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use super::meter::too_many;
use super::{Address, Visitor};

/// A limit that leaves longer than this between turns refuses, since nobody would wait.
const LONGEST_PAUSE_MS: u64 = 15_000;
/// A guess that follows a wrong answer this closely may be the same sender's, on any connection.
const RETRY_MS: u64 = 500;
/// So many of those in a row are no chance, but a program.
const PROGRAM_STREAK: u32 = 3;

/// Each has its own line, so that players' slips can't hold the operator up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guess {
    Password,
    AdminToken,
    TransferCode,
}

/// Loopback counts as one address: it may be a proxy that the operator hasn't listed.
#[derive(Debug)]
pub(super) struct Guesses {
    clock: Steady,
    lines: DashMap<(Guess, Option<Address>), Arc<Line>>,
}

/// tokio's mutexes serve in order of arrival, and forget a waiter that has gone.
#[derive(Debug, Default)]
struct Line {
    front: Arc<tokio::sync::Mutex<()>>,
    /// Programs pass through here first, so that together they hold one place in the line.
    programs: tokio::sync::Mutex<()>,
    tally: Mutex<Tally>,
}

#[derive(Debug, Default)]
struct Tally {
    /// When the allowance will be whole again.
    whole_at: u64,
    last_wrong: u64,
    /// The streak of each recent wrong answer that no guess has followed yet. The longest is
    /// taken first, since a program is the quickest to come back.
    streaks: BinaryHeap<u32>,
}

/// The right to judge one guess. Those behind it wait until it is dropped.
#[derive(Debug)]
#[must_use]
pub struct Turn {
    at: Guess,
    cost: u64,
    streak: u32,
    clock: Steady,
    held: Option<(Arc<Line>, OwnedMutexGuard<()>)>,
}

impl Guesses {
    pub(super) fn new(clock: Steady) -> Self {
        Self { clock, lines: DashMap::new() }
    }

    pub(super) fn forget_idle(&self) {
        let Time(now) = self.clock.now();
        self.lines
            .retain(|_, line| Arc::strong_count(line) > 1 || line.tally.lock().whole_at > now);
        self.lines.shrink_to_fit();
    }
}

impl Tally {
    /// How many wrong answers in a row lead up to a guess that comes now.
    fn follow(&mut self, Time(now): Time) -> u32 {
        if now >= self.last_wrong + RETRY_MS {
            self.streaks.clear();
        }
        self.streaks.pop().unwrap_or(0)
    }
}

impl Visitor {
    /// Waits until a guess may be judged. Drop the future if its sender goes, to free their place.
    pub async fn turn(&self, at: Guess) -> Result<Turn, Refusal> {
        let (Guesses { clock, lines }, limits) = (&self.guard.guesses, &self.guard.config.limits);
        let (setting, rate) = match at {
            Guess::TransferCode => ("codes_per_address", limits.codes_per_address),
            _ => ("guesses_per_address", limits.guesses_per_address),
        };
        let cost = millis(*rate.per / rate.count.get());
        let turn = Turn { at, cost, streak: 0, clock: clock.clone(), held: None };
        if at == Guess::TransferCode && self.address.is_none() {
            return Ok(turn);
        }
        let line = lines.entry((at, self.address)).or_default().clone();
        let streak = line.tally.lock().follow(clock.now());
        let program = if streak < PROGRAM_STREAK { None } else { Some(line.programs.lock().await) };
        let front = line.front.clone().lock_owned().await;
        let due = Time((line.tally.lock().whole_at + cost).saturating_sub(millis(*rate.per)));
        match due.since(clock.now()) {
            0 => {}
            pause @ ..=LONGEST_PAUSE_MS => {
                self.guard.clock.sleep(Duration::from_millis(pause)).await;
            }
            _ => return Err(too_many(setting, rate, "wait a little")),
        }
        drop(program);
        Ok(Turn { streak, held: Some((line, front)), ..turn })
    }
}

impl Turn {
    pub fn judged(self, right: bool) {
        let Some((line, _)) = &self.held else { return };
        let (mut tally, Time(now)) = (line.tally.lock(), self.clock.now());
        if !right {
            tally.whole_at = tally.whole_at.max(now) + self.cost;
            tally.last_wrong = now;
            tally.streaks.push(self.streak.saturating_add(1));
        } else if self.at == Guess::Password {
            // A class pays for its own slips. A guesser can't, without knowing the password.
            tally.whole_at = tally.whole_at.saturating_sub(self.cost);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use decant_config::Config;
    use decant_progress::clock::Clock;
    use futures::future::join_all;
    use tokio::time::{Instant, sleep, timeout};

    use super::*;
    use crate::guard::Guard;

    const MINUTE: Duration = Duration::from_secs(60);

    fn school() -> Visitor {
        let guard =
            Guard::new(&Config::default(), &Clock::starting_at(Time(1 << 40)), Arc::default());
        guard.peer([192, 0, 2, 1].into())
    }

    /// Guesses on many connections, giving each up after `patience`. Counts the answers.
    fn attack(visitor: &Visitor, connections: usize, patience: Duration) -> Arc<AtomicUsize> {
        let answers = Arc::new(AtomicUsize::new(0));
        for _ in 0..connections {
            let (visitor, answers) = (visitor.clone(), answers.clone());
            tokio::spawn(async move {
                loop {
                    if let Ok(turn) = timeout(patience, visitor.turn(Guess::Password)).await {
                        turn.unwrap().judged(false);
                        answers.fetch_add(1, Ordering::Relaxed);
                    }
                    sleep(Duration::from_millis(5)).await;
                }
            });
        }
        answers
    }

    #[tokio::test(start_paused = true)]
    async fn a_class_gets_in_beside_a_guesser_who_stays_slow_however_they_connect() {
        let forever = 60 * MINUTE;
        for (connections, patience) in [(1, forever), (40, forever), (3, MINUTE / 600)] {
            let school = school();
            let answers = attack(&school, connections, patience);
            sleep(5 * MINUTE).await;
            let pupil = async |nth: u32| {
                sleep(Duration::from_millis(1_937) * nth).await;
                if nth.is_multiple_of(3) {
                    school.turn(Guess::Password).await.unwrap().judged(false);
                    sleep(Duration::from_secs(4)).await;
                }
                let asked = Instant::now();
                school.turn(Guess::Password).await.unwrap().judged(true);
                asked.elapsed()
            };
            let longest = join_all((0..30).map(pupil)).await.into_iter().max().unwrap();
            assert!(longest <= Duration::from_secs(6), "{longest:?} beside {connections}");
            // The allowance, a turn every two seconds, and what the class gave back.
            let answers = answers.load(Ordering::Relaxed);
            assert!((200..=60 + 185 + 30).contains(&answers), "{answers} on {connections}");
        }
    }

    #[tokio::test(start_paused = true)]
    async fn each_secret_has_a_line_of_its_own() {
        let school = school();
        attack(&school, 100, MINUTE);
        sleep(MINUTE).await;
        let asked = Instant::now();
        for at in [Guess::AdminToken, Guess::TransferCode] {
            school.turn(at).await.unwrap().judged(true);
        }
        assert_eq!(asked.elapsed(), Duration::ZERO);
    }
}
