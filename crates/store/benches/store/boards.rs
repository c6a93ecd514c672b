//! A board of a million against a board of ten thousand, each in a store of its own.

use std::time::Instant;

use anyhow::{Result, ensure};
use decant_store::{Entry, testing::eventually};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::place::{Backend, Place};

pub(crate) const BOARD: &str = "daily";
pub(crate) const LARGE: usize = 1_000_000;
const SMALL: usize = 10_000;

/// The most that the large board may cost, as a multiple of the small one.
pub(crate) const LIMIT: f64 = 3.0;

/// The boards take turns, so that a change in the machine's load falls on both.
const ROUNDS: usize = 15;

/// Enough submits that every round includes several of SQLite's checkpoints.
const CALLS: u32 = 1000;

#[derive(Clone, Copy)]
enum Call {
    Submit,
    Top,
    Around,
}

struct Board {
    place: Place,
    /// Each player's best time.
    times: Vec<u64>,
    random: ChaCha8Rng,
}

/// Prints the figures, and returns whether every ratio is within the limit.
pub(crate) async fn measure(backend: Backend) -> Result<bool> {
    let (mut small, mut large) =
        (Board::new(backend, SMALL).await?, Board::new(backend, LARGE).await?);
    println!(
        "  {:<12}{SMALL:>12}{LARGE:>12}   ratio (range over the rounds; limit {LIMIT})",
        "entries"
    );
    let mut within_limit = true;
    for (name, call) in
        [("submit", Call::Submit), ("top 100", Call::Top), ("around one", Call::Around)]
    {
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            rounds.push((small.time(call).await?, large.time(call).await?));
        }
        let [_, few, _] = spread(rounds.iter().map(|round| round.0));
        let [_, many, _] = spread(rounds.iter().map(|round| round.1));
        let [least, ratio, most] = spread(rounds.iter().map(|(few, many)| many / few));
        println!("  {name:<12}{few:>9.0} µs{many:>9.0} µs   {ratio:.2} ({least:.2} to {most:.2})");
        within_limit &= ratio <= LIMIT;
    }
    large.place.report_size_and_start_up().await?;
    Ok(within_limit)
}

/// The least, the median and the greatest.
fn spread(values: impl Iterator<Item = f64>) -> [f64; 3] {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    [0, values.len() / 2, values.len() - 1].map(|i| values[i])
}

impl Board {
    async fn new(backend: Backend, size: usize) -> Result<Self> {
        let mut random = ChaCha8Rng::seed_from_u64(0);
        let times = (0..size).map(|_| random.next_u64() >> 16).collect();
        let board = Self { place: Place::new(backend).await?, times, random };
        for first in (0..size).step_by(1000) {
            let entries: Vec<_> = (first..first + 1000).map(|player| board.entry(player)).collect();
            // Filling isn't timed, and can outrun a busy disk.
            let fill = async || board.place.store.index_replace(BOARD, &entries).await.ok();
            eventually("the store takes the entries", fill).await;
        }
        Ok(board)
    }

    /// A 16-character member, a 20-byte key and a 30-byte payload.
    fn entry(&self, player: usize) -> Entry {
        let id = (player as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let key = [&self.times[player].to_be_bytes()[..], &25_u32.to_be_bytes(), &id.to_be_bytes()];
        Entry {
            member: format!("{id:016x}"),
            key: key.concat(),
            weight: 60_000,
            payload: vec![7; 30],
        }
    }

    /// The mean microseconds of a call, one at a time, each for a random player.
    async fn time(&mut self, call: Call) -> Result<f64> {
        let began = Instant::now();
        for _ in 0..CALLS {
            let player = self.random.next_u32() as usize % self.times.len();
            let store = &self.place.store;
            match call {
                // The dearest kind: a better time, which moves the player a long way.
                Call::Submit => {
                    self.times[player] -=
                        self.times[player] / u64::from(2 + self.random.next_u32() % 20);
                    let entry = self.entry(player);
                    ensure!(store.index_offer(BOARD, &entry).await?.entry == entry);
                }
                Call::Top => ensure!(store.index_range(BOARD, 0, 100).await?.entries.len() == 100),
                Call::Around => {
                    let window = store.index_around(BOARD, &self.entry(player).member, 5).await?;
                    ensure!(window.is_some_and(|window| window.entries.len() > 5));
                }
            }
        }
        Ok(began.elapsed().as_secs_f64() * 1e6 / f64::from(CALLS))
    }
}
