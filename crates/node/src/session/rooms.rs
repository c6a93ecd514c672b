//! Making, joining and watching private rooms.

use decant_game::api::Role;
use decant_game::live_room::Entrance;
use decant_game::room::{HostRequest, Lobby, Member, Mode, Request, RoomId};
use decant_progress::groups;
use decant_protocol::{
    ChangeSettings, CreateRoom, ErrorCode, GroupId, Refusal, RenamePlayer, RoomCode,
};

use super::place::Place;
use super::{Handled, Session, refuse};
use crate::access;
use crate::setups;

impl Session {
    pub(super) async fn create_room(&mut self, create: CreateRoom) -> Handled {
        self.require_free()?;
        let (cx, group) = (&self.node.progress, create.settings.group.clone());
        if let Some(group) = &group {
            groups::get_as(cx, group, &self.player, Role::Moderator).await?;
        }
        let setup = setups::for_room(cx, &create.settings).await?;
        let player = self.node.progress.records.account(&self.player).await?.player;
        let members = if create.spectate { vec![] } else { vec![Member::client(player)] };
        let race = self.node.progress.random(|entropy| entropy.race_id());
        let lobby = Lobby {
            host: Some(self.player.clone()),
            group,
            ..Lobby::new(race, Mode::Private, setup, members)
        };
        self.open_room(lobby).await
    }

    /// Makes a room that has a place for this player, and moves there.
    pub(super) async fn open_room(&mut self, lobby: Lobby) -> Handled {
        self.games.require(lobby.game())?;
        let room = self.node.create_room(lobby).await?;
        self.enter(room, Entrance::Resume(self.player.clone())).await
    }

    pub(super) async fn join_room(&mut self, code: &str) -> Handled {
        let room = self.destination(code)?;
        let player = self.node.progress.records.account(&self.player).await?.player;
        self.enter(room, Entrance::Join(player)).await
    }

    pub(super) async fn spectate(&mut self, code: &str) -> Handled {
        let room = self.destination(code)?;
        self.enter(room, Entrance::Spectate(self.player.clone())).await
    }

    pub(super) async fn ask_as_host(&mut self, request: HostRequest) -> Handled {
        self.ask(Request::Host(request)).await
    }

    pub(super) async fn change_settings(&mut self, change: ChangeSettings) -> Handled {
        if !matches!(self.place, Place::Room(_)) {
            return refuse(ErrorCode::NotSeated, "you aren't in a room");
        }
        let request = match change.keep_puzzle {
            true => HostRequest::Resize(change.settings.players),
            false => {
                let setup = setups::for_change(&self.node.progress, &change.settings).await?;
                self.games.require(setup.source.game())?;
                HostRequest::Change(Box::new(setup))
            }
        };
        self.ask_as_host(request).await
    }

    pub(super) async fn rename_player(&mut self, rename: RenamePlayer) -> Handled {
        let name = rename.name.map(|name| access::choose_name(&self.node, &name)).transpose()?;
        self.ask_as_host(HostRequest::Rename(rename.id, name)).await
    }

    /// The same entrance, with the player's membership of the group whose room it is.
    pub(super) async fn as_member(
        &self,
        entrance: Entrance,
        id: GroupId,
    ) -> Result<Entrance, Refusal> {
        let group = groups::get_as(&self.node.progress, &id, &self.player, Role::Member).await?;
        Ok(Entrance::AsMember(
            Box::new(entrance),
            id,
            group.made_up_name(&self.player).map(String::from),
        ))
    }

    /// The room that a code names. Entering the present room again just gives a fresh snapshot.
    fn destination(&self, code: &str) -> Handled<RoomId> {
        let room = match code.parse() {
            Ok(heat @ RoomId::Heat(_)) => heat,
            _ => RoomId::Shared(
                code.parse::<RoomCode>()
                    .or_else(|e| refuse(ErrorCode::RoomNotFound, e.to_string()))?,
            ),
        };
        match &self.place {
            Place::Room(stay) if stay.room == room => Ok(room),
            _ => self.require_free().map(|()| room),
        }
    }
}
