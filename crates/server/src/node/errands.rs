//! What the server itself wants of a room. It goes down a line, and so finds the owner anywhere.

use std::sync::Arc;
use std::time::Duration;

use decant_game::room::{Errand, Lobby, Names};
use decant_game::table::{Entrance, Notice, ViewerId};
use decant_protocol::{ErrorCode, Player, PlayerId, Refusal};
use futures::future::try_join_all;
use tokio::time::{sleep, timeout};

use super::{Node, Opening, RoomId, Sink, Word};
use crate::data::try_again;
use crate::data::whereabouts::Whereabouts;

/// It outlasts a dead owner's lease.
const PATIENCE: Duration = Duration::from_secs(7);
const RETRY: Duration = Duration::from_millis(50);

impl Node {
    /// Closes a room, and waits until its journal has gone.
    pub async fn close_room(self: &Arc<Self>, room: &RoomId) -> Result<(), Refusal> {
        persist(|| async {
            self.send_errand(room, &Errand::Close).await?;
            self.head(&room.log()).await?.map_or(Ok(()), |_| Err(slow()))
        })
        .await
    }

    /// Has the rooms that a player is in, or has lately left, show their present name.
    pub async fn show_name(self: &Arc<Self>, player: &Player) -> Result<(), Refusal> {
        self.tell_rooms_of(&player.id, Errand::Rename(player.clone())).await
    }

    /// The same for a name from the operator, which also replaces any that a host gave.
    pub async fn impose_name(self: &Arc<Self>, player: &Player) -> Result<(), Refusal> {
        self.tell_rooms_of(&player.id, Errand::ImposeName(player.clone())).await
    }

    /// Frees a player's seat and role, so that nobody waits for them, and hides their name.
    pub async fn expel(self: &Arc<Self>, player: &PlayerId) -> Result<(), Refusal> {
        self.tell_rooms_of(player, Errand::Expel(player.clone())).await
    }

    /// The present names of a room's people, which its journal doesn't hold.
    pub async fn names_for(&self, lobby: &Lobby) -> Result<Names, Refusal> {
        self.data.name_map(lobby.named().cloned().collect(), None).await
    }

    async fn tell_rooms_of(
        self: &Arc<Self>,
        player: &PlayerId,
        errand: Errand,
    ) -> Result<(), Refusal> {
        let found = self.data.get_readable::<Whereabouts>(&[player.as_str()]).await?;
        let Whereabouts { room, earlier, .. } =
            found.into_iter().flatten().next().unwrap_or_default();
        let (rooms, errand) = (room.iter().chain(&earlier), &errand);
        try_join_all(rooms.map(|room| persist(move || self.send_errand(room, errand))))
            .await
            .map(drop)
    }

    /// A room that has closed needs nothing done.
    async fn send_errand(self: &Arc<Self>, room: &RoomId, errand: &Errand) -> Result<(), Refusal> {
        let opening = Opening::Room(room.clone(), Entrance::Errand(errand.clone()));
        let refusal = match self.open(opening, Arc::new(Nobody)).await {
            Ok(mut line) => match line.word().await {
                Some(Word::Room(Notice::Answered)) => return Ok(()),
                Some(Word::Room(Notice::Refused(refusal))) => refusal,
                _ => slow(),
            },
            Err(refusal) => refusal,
        };
        if refusal.code == ErrorCode::RoomNotFound { Ok(()) } else { Err(refusal) }
    }
}

async fn persist<F>(attempt: impl Fn() -> F) -> Result<(), Refusal>
where
    F: Future<Output = Result<(), Refusal>>,
{
    let attempts = async move {
        loop {
            match attempt().await {
                Err(refusal) if refusal.code == ErrorCode::TryAgain => sleep(RETRY).await,
                answer => return answer,
            }
        }
    };
    timeout(PATIENCE, attempts).await.unwrap_or_else(|_| Err(slow()))
}

fn slow() -> Refusal {
    try_again("the room can't be reached")
}

/// The client of a line that has none.
#[derive(Debug)]
struct Nobody;

impl Sink for Nobody {
    fn send_on(&self, _: ViewerId, _: &str) {}

    fn send(&self, _: &str) {}

    fn flush(&self) {}

    fn is_congested(&self) -> bool {
        false
    }
}
