//! What the server itself wants of a room. It goes down a link, and so finds the owner anywhere.

use std::sync::Arc;
use std::time::Duration;

use decant_game::entropy::Entropy;
use decant_game::events::Request;
use decant_game::games::Games;
use decant_game::live_room::{Entrance, Notice, ViewerId};
use decant_game::room::{Event, Lobby, Names, RoomId, ServerCommand};
use decant_progress::whereabouts::Whereabouts;
use decant_progress::{Error, Result, events, journals};
use decant_protocol::{ErrorCode, Player, PlayerId};
use decant_store::Retry;
use futures::future::try_join_all;

use super::{Node, Opening};
use crate::connection::{OwnerEvent, Sink};

/// It outlasts a dead owner's lease.
const PATIENCE: Duration = Duration::from_secs(7);
const UNREACHABLE: Error = Error::Unavailable("the room or event can't be reached");

impl Node {
    /// Closes a room, and waits until its journal has gone.
    pub async fn close_room(self: &Arc<Self>, room: &RoomId) -> Result<()> {
        patiently(|| async {
            self.command(room, &ServerCommand::Close).await?;
            self.store()
                .log_head(&journals::log_of(room))
                .await?
                .map_or(Ok(()), |_| Err(UNREACHABLE))
        })
        .await
    }

    /// Makes a room that nobody is in yet, and waits until it is stored.
    pub async fn book_room(self: &Arc<Self>, mut lobby: Lobby) -> Result<RoomId> {
        lobby.take_names();
        let room = patiently(|| async {
            let lobby =
                Lobby { code: Some(self.progress.random(Entropy::room_code)), ..lobby.clone() };
            let (room, first) =
                (RoomId::of(&lobby), journals::encode(&Event::Lobby(Box::new(lobby))));
            // Without a fence, another room has the code.
            self.begin_journal(self.id(), journals::log_of(&room), first)
                .await?
                .map(|_| room)
                .ok_or(UNREACHABLE)
        })
        .await?;
        self.store().sync().await?;
        patiently(|| self.command(&room, &ServerCommand::Wake)).await.map(|()| room)
    }

    /// Has the rooms that a player is in, or has lately left, show their present name.
    pub async fn show_name(self: &Arc<Self>, player: &Player) -> Result<()> {
        self.tell_rooms_of(&player.id, ServerCommand::Rename(player.clone())).await
    }

    /// The same for a name from the operator, which also replaces any that a host gave.
    pub async fn impose_name(self: &Arc<Self>, player: &Player) -> Result<()> {
        self.tell_rooms_of(&player.id, ServerCommand::ImposeName(player.clone())).await
    }

    /// Frees a player's seats and roles, so that nobody waits for them, and hides their name.
    pub async fn expel(self: &Arc<Self>, player: &PlayerId) -> Result<()> {
        for event in events::unfinished_of(&self.progress, player).await? {
            self.tell_event(&event.id, Request::Expel(player.clone())).await?;
        }
        self.tell_rooms_of(player, ServerCommand::Expel(player.clone())).await
    }

    /// Gives up a player's place in a room that their client isn't in. It goes on if that client goes.
    pub fn step_out(self: &Arc<Self>, room: RoomId, player: PlayerId) {
        let (node, command) = (self.clone(), ServerCommand::StepOut(player));
        self.spawn(async move { drop(patiently(|| node.command(&room, &command)).await) });
    }

    /// The present names of a room's people, which its journal doesn't hold.
    pub async fn names_for(&self, lobby: &Lobby) -> Result<Names> {
        self.progress.records.name_map(lobby.named().cloned().collect()).await
    }

    pub(super) async fn tell_rooms_of(
        self: &Arc<Self>,
        player: &PlayerId,
        command: ServerCommand,
    ) -> Result<()> {
        let found = self.progress.records.get_readable::<Whereabouts>(&[player.as_str()]).await?;
        let Whereabouts { room, earlier, .. } =
            found.into_iter().flatten().next().unwrap_or_default();
        let (rooms, command) = (room.iter().chain(&earlier), &command);
        try_join_all(rooms.map(|room| patiently(move || self.command(room, command))))
            .await
            .map(drop)
    }

    /// A room that has closed needs nothing done.
    pub(super) async fn command(
        self: &Arc<Self>,
        room: &RoomId,
        command: &ServerCommand,
    ) -> Result<()> {
        let entrance = Entrance::ServerCommand(command.clone());
        let opening = Opening::Room(room.clone(), entrance, Games::ALL);
        let error = match self.open(opening, Arc::new(Nobody)).await {
            Ok(mut link) => match link.event().await {
                Some(OwnerEvent::Room(Notice::Answered)) => return Ok(()),
                Some(OwnerEvent::Room(Notice::Refused(refusal)))
                    if refusal.code != ErrorCode::TryAgain =>
                {
                    refusal.into()
                }
                _ => UNREACHABLE,
            },
            Err(error) => error,
        };
        if error.is(ErrorCode::RoomNotFound) { Ok(()) } else { Err(error) }
    }
}

pub(super) async fn patiently<T, F: Future<Output = Result<T>>>(
    attempt: impl FnMut() -> F,
) -> Result<T> {
    let attempts = Retry::pausing(50, 50).run(attempt, Error::is_transient);
    tokio::time::timeout(PATIENCE, attempts).await.unwrap_or(Err(UNREACHABLE))
}

/// The client of a link that has none.
#[derive(Debug)]
pub(super) struct Nobody;

impl Sink for Nobody {
    fn send_on(&self, _: ViewerId, _: &str) {}

    fn send(&self, _: &str) {}

    fn flush(&self) {}

    fn is_congested(&self) -> bool {
        false
    }
}
