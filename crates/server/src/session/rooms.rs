//! Making, joining and watching private rooms.

use decant_engine::{Difficulty, Variation};
use decant_game::race::Dealt;
use decant_game::room::{Lobby, Member, Mode, Request, Setup, Source};
use decant_game::table::Entrance;
use decant_protocol::{CreateRoom, ErrorCode, PuzzleData, RoomCode, Settings};
use decant_solver::Outcome;

use super::place::Place;
use super::{Handled, Session, refuse};
use crate::data::quoting;
use crate::node::{Lane, RoomId};

impl Session {
    pub(super) async fn create_room(&mut self, create: CreateRoom) -> Handled {
        self.require_free()?;
        let setup = self.setup(create.settings).await?;
        let player = self.node.data.account(&self.player).await?.player;
        let members = if create.spectate { vec![] } else { vec![Member::client(player)] };
        let race = self.node.random(|entropy| entropy.race_id());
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
        let player = self.node.data.account(&self.player).await?.player;
        self.enter(room, Entrance::Join(player)).await
    }

    pub(super) async fn spectate(&mut self, code: &str) -> Handled {
        let room = self.destination(code)?;
        self.enter(room, Entrance::Spectate(self.player.clone())).await
    }

    pub(super) async fn change_settings(&mut self, settings: Settings) -> Handled {
        if !matches!(self.place, Place::Room(_)) {
            return refuse(ErrorCode::NotSeated, "you aren't in a room");
        }
        let setup = self.setup(settings).await?;
        self.ask(Request::Change(Box::new(setup))).await
    }

    /// The room that a code names. Entering the present room again just gives a fresh snapshot.
    fn destination(&self, code: &str) -> Handled<RoomId> {
        let code =
            code.parse::<RoomCode>().or_else(|e| refuse(ErrorCode::RoomNotFound, e.to_string()))?;
        let room = RoomId::from(&code);
        match &self.place {
            Place::Room(stay) if stay.room == room => Ok(room),
            _ => self.require_free().map(|()| room),
        }
    }

    async fn setup(&self, settings: Settings) -> Handled<Setup> {
        let Settings { players, difficulty, variation, puzzle, .. } = settings;
        let fresh =
            Source::Fresh(difficulty.unwrap_or(Difficulty::Easy), variation.unwrap_or_default());
        // Checked first, so that a slip here costs no solving.
        let setup = Setup::shared(players, fresh)?;
        let Some(puzzle) = puzzle else { return Ok(setup) };
        if variation.is_some_and(|variation| variation != Variation::Classic) {
            let why = "give a variation or a puzzle, not both: a puzzle carries its own rules";
            return refuse(ErrorCode::InvalidSettings, why);
        }
        Ok(Setup::shared(players, Source::Fixed(Box::new(self.solve(&puzzle).await?)))?)
    }

    async fn solve(&self, data: &PuzzleData) -> Handled<Dealt> {
        let invalid = |why: String| refuse(ErrorCode::InvalidPuzzle, why);
        let puzzle = match data.to_puzzle() {
            Ok(puzzle) => puzzle,
            Err(error) => return Err(quoting(ErrorCode::InvalidPuzzle, &error).into()),
        };
        let (copy, limits) = (puzzle.clone(), self.node.config.limits.solver());
        match self
            .node
            .workers
            .run(Lane::Help, move || decant_solver::solve(&copy, &limits))
            .await?
        {
            Outcome::Solved(solution) if solution.distance() == 0 => {
                invalid("it is already solved".into())
            }
            Outcome::Solved(solution) => Ok(Dealt { puzzle, solution: solution.into_pours() }),
            Outcome::Unsolvable => invalid("that puzzle is unsolvable".into()),
            Outcome::LimitReached(limit) => {
                invalid(format!("its par can't be worked out: {limit}"))
            }
            Outcome::ColorsUnknown => invalid("give every colour: the server hides them".into()),
        }
    }
}
