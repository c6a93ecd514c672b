//! Challenges, levels, the library's puzzles and ghost races: the games that one client plays alone.

use decant_game::entropy::Entropy;
use decant_game::games::Deal;
use decant_game::live_room::Notice;
use decant_game::profile::Profile;
use decant_game::replay::Ghost;
use decant_game::room::{Attempt, Lobby, Member, Mode, Request};
use decant_progress::solvers::{self, Lane};
use decant_progress::{campaign, challenges, dailies, library, replays};
use decant_protocol::{ErrorCode, Player, PowerUp, PuzzleId, StartChallenge, StartGhost};

use super::place::{PATIENCE, Place};
use super::{Handled, Session, refuse};
use crate::refusals::internal;

impl Session {
    pub(super) async fn start_challenge(&mut self, start: StartChallenge) -> Handled {
        self.require_free_or_solo()?;
        let cx = self.node.progress.clone();
        let id = start.id.as_ref().map(|id| id.as_str());
        let key = challenges::find(&cx, start.game, start.kind, id)?;
        let (calendar, now, period) = (cx.calendar(), cx.clock.now(), key.period);
        if !calendar.is_playable(period, now) {
            return refuse(
                ErrorCode::ChallengeNotFound,
                "only the last seven dailies can be played again",
            );
        }
        let dealt = challenges::dealt(&cx, key).await?;
        let archive = period != calendar.current(period.kind, now);
        let seen = dailies::has_seen(&cx, &dealt, &self.player).await?;
        let attempt = Attempt { challenge: dealt.challenge.clone(), archive, seen };
        let (player, _) = self.entrant().await?;
        self.start_solo(self.alone(player, Mode::Challenge(Box::new(attempt)), dealt.dealt.clone()))
            .await
    }

    pub(super) async fn start_level(&mut self, level: u32) -> Handled {
        self.require_free_or_solo()?;
        let (player, profile) = self.entrant().await?;
        if let Some(all) = campaign::levels(&self.node.progress).await? {
            let own = all.get(level)?;
            profile.may_play(level, Some(&all))?;
            let mode = Mode::OwnLevel { level, key: own.key.clone() };
            return self.start_solo(self.alone(player, mode, own.dealt.clone())).await;
        }
        profile.may_play(level, None)?;
        let deal = self.node.progress.solvers.run(Lane::Play, move || Deal::level(level)).await?;
        let dealt = deal.map_err(|error| internal(&error))?;
        self.start_solo(self.alone(player, Mode::Level(level), dealt)).await
    }

    pub(super) async fn start_puzzle(&mut self, id: PuzzleId) -> Handled {
        self.require_free_or_solo()?;
        let cx = self.node.progress.clone();
        let dealt = library::playable(&cx, &id, &self.player).await?.dealt;
        self.games.require(dealt.game())?;
        let (player, _) = self.entrant().await?;
        library::plays::start(&cx, &id, &self.player).await?;
        self.start_solo(self.alone(player, Mode::Library, dealt).on_puzzle(Some(id))).await
    }

    pub(super) async fn start_ghost(&mut self, start: StartGhost) -> Handled {
        self.require_free_or_solo()?;
        let cx = self.node.progress.clone();
        let replay = replays::load(&cx, start.replay.as_str()).await?;
        let caller = self.entrant().await?;
        replays::require_raceable(&cx, &replay, &caller).await?;
        let Ghost { mode, dealt, member } =
            replay.ghost(start.seat).ok_or_else(replays::not_found)?;
        let (race, members) = (cx.random(Entropy::race_id), vec![Member::client(caller.0), member]);
        self.start_solo(Lobby::fixed(race, mode, dealt, members).on_puzzle(replay.puzzle_id)).await
    }

    /// The client's later commands wait, so that the help is for the board that it asked about.
    pub(super) async fn help(&mut self, power_up: PowerUp) -> Handled {
        let answered = |notice: &Notice| *notice == Notice::Answered;
        self.ask_and_wait(Request::Help(power_up), solvers::PATIENCE + PATIENCE, answered).await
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
        let records = &self.node.progress.records;
        let (account, profile) =
            tokio::try_join!(records.account(&self.player), records.profile(&self.player))?;
        Ok((account.player, profile))
    }

    fn alone(&self, player: Player, mode: Mode, dealt: Deal) -> Lobby {
        let race = self.node.progress.random(Entropy::race_id);
        Lobby::fixed(race, mode, dealt, vec![Member::client(player)])
    }

    async fn start_solo(&mut self, lobby: Lobby) -> Handled {
        // Before the present game is given up for it.
        self.games.require(lobby.game())?;
        // The attempt before must be settled first, since it decides which attempt this is.
        if self.is_solo() {
            self.vacate(Request::Leave).await?;
        }
        self.open_room(lobby).await
    }
}
