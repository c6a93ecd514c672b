//! Letting connections in to a room, and noting when they go.

use decant_protocol::{Cause, ErrorCode, GroupId, PlayerId, Refusal};

use super::viewer::{Presence, Viewer};
use super::{Entrance, LiveRoom, Notice, ViewerId, ViewerSink};
use crate::Time;
use crate::games::{GameKind, Games, unsupported};
use crate::room::{Command, MAX_SEATS, ServerCommand, Stage};

impl<P: ViewerSink> LiveRoom<P> {
    /// Lets a connection in. It hears `Entered` and gets a snapshot once all that was decided
    /// before is stored, so that the snapshot's `last_seq` is the seat's true one.
    pub fn enter(&mut self, now: Time, id: ViewerId, entrance: Entrance, mut sink: P) {
        self.catch_up(now);
        if let Some(group) = self.membership_needed(&entrance) {
            return sink.notify(Notice::MembersOnly(group));
        }
        if let Err(refusal) = self.admit(now, &entrance, sink.games()) {
            return sink.notify(Notice::Refused(refusal));
        }
        let Some(player) = entrance.player().cloned() else { return sink.notify(Notice::Answered) };
        // One view for each player: the newer connection has it.
        for mut older in self.viewers.extract_if(.., |viewer| viewer.player == player) {
            older.sink.notify(Notice::Replaced);
        }
        let racing = self.live.lobby().seat_of(&player).is_some();
        self.context.attendance.arrive(player.clone());
        self.presence_changed(&player);
        let presence = Presence::Entering(self.decided());
        self.viewers.push(Viewer::new(id, player, racing, presence, sink));
        self.urgent |= !self.is_stored();
    }

    /// A connection has gone. Its player keeps their seat.
    pub fn detach(&mut self, now: Time, id: ViewerId) {
        if let Some(index) = self.viewers.iter().position(|viewer| viewer.id == id) {
            let viewer = self.viewers.swap_remove(index);
            self.gone(now, &viewer.player);
        }
    }

    pub(super) fn gone(&mut self, now: Time, player: &PlayerId) {
        let lobby = self.live.lobby();
        self.context.attendance.drop_out(player, now);
        if lobby.seat_of(player).is_none() {
            self.context.attendance.retain(|id| lobby.seat_of(id).is_some() || lobby.is_host(id));
        }
        self.presence_changed(player);
    }

    /// Drops the names of those who have gone, once they are many and no snapshot can need them.
    pub(super) fn forget_names(&mut self) {
        if self.context.names.len() > 2 * MAX_SEATS && self.is_stored() {
            let lobby = self.live.lobby();
            self.context.names.retain(|id, _| lobby.named().any(|named| named == id));
        }
    }

    /// Refuses a change of game that would take a connected player's race away. A spectator has
    /// none to lose, and is let out instead.
    pub(super) fn require_drawn_by_seated(&self, game: GameKind) -> Result<(), Refusal> {
        let lobby = self.live.lobby();
        let mut unable = self.viewers.iter().filter(|viewer| !viewer.sink.games().contains(game));
        let Some(seat) = unable.find_map(|viewer| lobby.seat_of(&viewer.player)) else {
            return Ok(());
        };
        let name = lobby.name_of(&lobby.members[seat.index()].player, &self.context);
        let why = format!("{name} is seated, with a client that can't draw {}", game.title());
        Err(unsupported(game, why))
    }

    fn membership_needed(&self, entrance: &Entrance) -> Option<GroupId> {
        let lobby = self.live.lobby();
        lobby.group.clone().filter(|group| match entrance {
            Entrance::Join(_) | Entrance::Spectate(_) => {
                entrance.player().is_some_and(|id| lobby.seat_of(id).is_none())
            }
            Entrance::AsMember(_, shown, _) => shown != group,
            Entrance::Resume(_) | Entrance::ServerCommand(_) => false,
        })
    }

    fn admit(&mut self, now: Time, entrance: &Entrance, games: Games) -> Result<(), Refusal> {
        let lobby = self.live.lobby();
        let belongs = |player| lobby.seat_of(player).is_some() || lobby.is_host(player);
        match entrance {
            _ if self.live.is_parked() => {
                Err(Refusal::new(ErrorCode::TryAgain, "the game is being put away: try again"))
            }
            _ if matches!(self.live.stage(), Stage::Closed(_)) => {
                Err(Refusal::new(ErrorCode::RoomNotFound, "that room has closed")
                    .because(Cause::RoomClosed))
            }
            Entrance::Resume(player) if lobby.removed.contains(player) && !belongs(player) => {
                self.live.admits(player)
            }
            Entrance::Resume(player) if !belongs(player) => {
                Err(Refusal::new(ErrorCode::NotSeated, "you have no seat there"))
            }
            _ if entrance.player().is_some() && !games.contains(lobby.game()) => {
                games.require(lobby.game())
            }
            Entrance::AsMember(entrance, _, made_up) => {
                self.admit(now, entrance, games)?;
                let (Entrance::Join(player), Some(name)) = (&**entrance, made_up) else {
                    return Ok(());
                };
                let named = ServerCommand::NameHere(player.id.clone(), name.clone());
                self.run(now, Command::ServerCommand(&named)).map(drop)
            }
            Entrance::Join(player) => {
                self.run(now, Command::Join(player))?;
                self.context.names.insert(player.id.clone(), player.name.clone());
                Ok(())
            }
            Entrance::ServerCommand(server_command) => {
                self.run(now, Command::ServerCommand(server_command))?;
                server_command.new_name().inspect(|(id, name)| self.rename(id, name));
                Ok(())
            }
            Entrance::Resume(_) => Ok(()),
            Entrance::Spectate(player) if belongs(player) => Ok(()),
            Entrance::Spectate(player) => {
                let watching = self.viewers.iter().filter(|viewer| !viewer.racing).count();
                if watching >= self.max_spectators {
                    let why = format!("a room takes at most {} spectators", self.max_spectators);
                    return Err(Refusal::new(ErrorCode::RoomFull, why));
                }
                self.live.admits(player)
            }
        }
    }

    fn rename(&mut self, player: &PlayerId, name: &str) {
        if let Some(known) = self.context.names.get_mut(player).filter(|known| *known != name) {
            *known = name.into();
            self.news.changed();
        }
    }
}
