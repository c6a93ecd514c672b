//! The source of ids and secrets. It is a value, so that a simulation can seed it.

use std::fmt;

use decant_protocol::{EventId, GroupId, PlayerId, PuzzleId, RaceId, RoomCode};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Lower case only, so that an id survives a file system or a person that ignores case.
pub const SYMBOLS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// 80 bits: nobody guesses one, and no two collide.
const ID_LENGTH: usize = 16;

/// A cryptographic random stream.
pub struct Entropy(ChaCha20Rng);

impl Entropy {
    pub fn new(seed: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(seed))
    }

    /// An independent stream.
    #[must_use]
    pub fn fork(&mut self) -> Self {
        Self(ChaCha20Rng::from_rng(&mut self.0))
    }

    pub fn number(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Letters and digits, worth five bits each.
    pub fn text(&mut self, length: usize) -> String {
        (0..length)
            .map(|_| char::from(SYMBOLS[self.0.next_u32() as usize % SYMBOLS.len()]))
            .collect()
    }

    pub fn player_id(&mut self) -> PlayerId {
        self.text(ID_LENGTH).as_str().into()
    }

    pub fn race_id(&mut self) -> RaceId {
        self.text(ID_LENGTH).as_str().into()
    }

    pub fn event_id(&mut self) -> EventId {
        self.text(ID_LENGTH).as_str().into()
    }

    pub fn group_id(&mut self) -> GroupId {
        self.text(ID_LENGTH).as_str().into()
    }

    pub fn puzzle_id(&mut self) -> PuzzleId {
        self.text(ID_LENGTH).as_str().into()
    }

    pub fn room_code(&mut self) -> RoomCode {
        RoomCode::from_entropy(self.number())
    }
}

impl fmt::Debug for Entropy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Entropy(hidden)")
    }
}
