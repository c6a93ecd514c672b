//! What a node holds of the library.

use std::hash::{DefaultHasher, Hash, Hasher};

use decant_game::library::Catalogue;
use decant_protocol::PuzzleId;

#[derive(Debug, Default)]
pub(crate) struct Library {
    pub(crate) replica: parking_lot::Mutex<Replica>,
    turns: [tokio::sync::Mutex<()>; 32],
}

/// The catalogue, as far as its changes have been read. It is empty until a list is needed.
#[derive(Debug, Default)]
pub(crate) struct Replica {
    pub(crate) catalogue: Catalogue,
    /// The number and the member of the last change.
    pub(crate) last: Option<(u64, String)>,
}

impl Library {
    /// A crowd on one puzzle counts it in turn, and most then find nothing to write.
    pub(crate) async fn turn(&self, id: &PuzzleId) -> tokio::sync::MutexGuard<'_, ()> {
        let mut hasher = DefaultHasher::new();
        id.hash(&mut hasher);
        self.turns[hasher.finish() as usize % self.turns.len()].lock().await
    }
}
