//! Making, joining and watching private rooms.

use decant_engine::{Difficulty, Variation};
use decant_game::games::Puzzle;
use decant_game::live_room::Entrance;
use decant_game::room::{HostRequest, Lobby, Member, Mode, Request, RoomId, Setup, Source};
use decant_progress::own_puzzles;
use decant_protocol::{
    ChangeSettings, CreateRoom, ErrorCode, Refusal, RenamePlayer, RoomCode, Settings,
};

use super::place::Place;
use super::{Handled, Session, refuse};
use crate::access;
use crate::puzzles::file::{self, Options};
use crate::refusals::quoting;

impl Session {
    pub(super) async fn create_room(&mut self, create: CreateRoom) -> Handled {
        self.require_free()?;
        let setup = self.setup(create.settings).await?;
        let player = self.node.progress.records.account(&self.player).await?.player;
        let members = if create.spectate { vec![] } else { vec![Member::client(player)] };
        let race = self.node.progress.random(|entropy| entropy.race_id());
        let lobby = Lobby {
            host: Some(self.player.clone()),
            ..Lobby::new(race, Mode::Private, setup, members)
        };
        self.open_room(lobby).await
    }

    /// Makes a room that has a place for this player, and moves there.
    pub(super) async fn open_room(&mut self, lobby: Lobby) -> Handled {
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
            false => HostRequest::Change(Box::new(self.setup(change.settings).await?)),
        };
        self.ask_as_host(request).await
    }

    pub(super) async fn rename_player(&mut self, rename: RenamePlayer) -> Handled {
        let name = rename.name.map(|name| access::choose_name(&self.node, &name)).transpose()?;
        self.ask_as_host(HostRequest::Rename(rename.id, name)).await
    }

    /// The room that a code names. Entering the present room again just gives a fresh snapshot.
    fn destination(&self, code: &str) -> Handled<RoomId> {
        let code =
            code.parse::<RoomCode>().or_else(|e| refuse(ErrorCode::RoomNotFound, e.to_string()))?;
        let room = RoomId::Shared(code);
        match &self.place {
            Place::Room(stay) if stay.room == room => Ok(room),
            _ => self.require_free().map(|()| room),
        }
    }

    async fn setup(&self, settings: Settings) -> Handled<Setup> {
        let Settings { players, difficulty, variation, .. } = settings;
        let fresh =
            Source::Fresh(difficulty.unwrap_or(Difficulty::Easy), variation.unwrap_or_default());
        // Checked first, so that a slip here costs no solving.
        let setup = Setup::shared(players, fresh)?;
        let Some(puzzle) = own_puzzle(&settings)? else { return Ok(setup) };
        let dealt = own_puzzles::deal(&self.node.progress, puzzle).await?;
        Ok(Setup::shared(players, Source::Fixed(Box::new(dealt)))?)
    }
}

/// The puzzle that a host has brought, if any.
fn own_puzzle(settings: &Settings) -> Result<Option<Puzzle>, Refusal> {
    let unclear = |why| Err(Refusal::new(ErrorCode::InvalidSettings, why));
    let invalid = |why: &dyn std::fmt::Display| quoting(ErrorCode::InvalidPuzzle, why);
    match (&settings.puzzle, &settings.puzzle_text) {
        (None, None) => Ok(None),
        (Some(_), Some(_)) => unclear("give `puzzle` or `puzzle_text`, not both"),
        _ if settings.variation.is_some_and(|variation| variation != Variation::Classic) => {
            unclear("give a variation or a puzzle, not both: a puzzle carries its own rules")
        }
        (Some(data), None) => {
            data.to_puzzle().map(Puzzle::Tubes).map(Some).map_err(|error| invalid(&error))
        }
        (None, Some(text)) => {
            let options = Options { top_first: settings.top_first, capacity: None };
            let read = file::read(text.as_bytes(), options);
            match &read.map_err(|error| invalid(&error.without_flags()))?[..] {
                [only] => Ok(Some(Puzzle::Tubes(only.puzzle.clone()))),
                all => Err(invalid(&format_args!("that is {} puzzles: give one", all.len()))),
            }
        }
    }
}
