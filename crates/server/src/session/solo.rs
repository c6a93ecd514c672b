//! Challenges, levels and ghost races: the games that one client plays alone.

use decant_game::profile::Profile;
use decant_game::race::Dealt;
use decant_game::replay::Ghost;
use decant_game::room::{Attempt, Lobby, Member, Mode, Request};
use decant_game::table::Notice;
use decant_protocol::{ErrorCode, Player, PowerUp, StartChallenge, StartGhost};

use super::place::{PATIENCE, Place};
use super::{Handled, Session, refuse};
use crate::data::internal;
use crate::node::Lane;
use crate::progress::{challenges, help, replays};

impl Session {
    pub(super) async fn start_challenge(&mut self, start: StartChallenge) -> Handled {
        self.require_free_or_solo()?;
        let node = self.node.clone();
        let period = challenges::find(&node, start.kind, start.id.as_ref().map(|id| id.as_str()))?;
        let (calendar, now) = (node.config.challenges.calendar(), node.clock.now());
        if !calendar.is_playable(period, now) {
            return refuse(
                ErrorCode::ChallengeNotFound,
                "only the last seven dailies can be played again",
            );
        }
        let posed = challenges::posed(&node, period).await?;
        let archive = period != calendar.current(period.kind, now);
        let attempt = Attempt { challenge: posed.challenge.clone(), archive };
        let (player, _) = self.entrant().await?;
        self.start_solo(player, Mode::Challenge(Box::new(attempt)), posed.dealt.clone(), None).await
    }

    pub(super) async fn start_level(&mut self, level: u32) -> Handled {
        self.require_free_or_solo()?;
        let (player, profile) = self.entrant().await?;
        profile.may_play(level)?;
        let deal =
            self.node.workers.run(Lane::Play, move || decant_solver::deal_level(level)).await?;
        let dealt = deal.map_err(|error| internal(&error))?.into();
        self.start_solo(player, Mode::Level(level), dealt, None).await
    }

    pub(super) async fn start_ghost(&mut self, start: StartGhost) -> Handled {
        self.require_free_or_solo()?;
        let node = self.node.clone();
        let replay = replays::load(&node, start.replay.as_str()).await?;
        let caller = self.entrant().await?;
        replays::access(&node, &replay, Some(&caller))?;
        let Ghost { mode, dealt, member } =
            replay.ghost(start.seat).ok_or_else(replays::not_found)?;
        self.start_solo(caller.0, mode, dealt, Some(member)).await
    }

    /// The client's later commands wait, so that the help is for the board that it asked about.
    pub(super) async fn help(&mut self, power_up: PowerUp) -> Handled {
        let answered = |notice: &Notice| *notice == Notice::Answered;
        self.ask_and_wait(Request::Help(power_up), help::PATIENCE + PATIENCE, answered).await
    }

    /// Starting one of these during another abandons that one, which is what Reset is.
    fn require_free_or_solo(&self) -> Handled {
        if self.is_solo() { Ok(()) } else { self.require_free() }
    }

    fn is_solo(&self) -> bool {
        matches!(&self.place, Place::Room(stay) if stay.room.is_solo())
    }

    /// The profile is read even where it isn't needed: a game would earn nothing on one that this
    /// version can't read.
    pub(super) async fn entrant(&self) -> Handled<(Player, Profile)> {
        let data = &self.node.data;
        let (account, profile) =
            tokio::try_join!(data.account(&self.player), data.profile(&self.player))?;
        Ok((account.player, profile))
    }

    async fn start_solo(
        &mut self,
        player: Player,
        mode: Mode,
        dealt: Dealt,
        ghost: Option<Member>,
    ) -> Handled {
        // The attempt before must be settled first, since it decides which attempt this is.
        if self.is_solo() {
            self.vacate(Request::Leave).await?;
        }
        let members = [Member::client(player)].into_iter().chain(ghost).collect();
        let race = self.node.random(|entropy| entropy.race_id());
        self.open_room(Lobby::solo(race, mode, dealt, members)).await
    }
}
