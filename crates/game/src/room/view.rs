//! A room as its clients see it. Every board passes through here, and leaves masked.

use decant_protocol::{
    Phase, PlayerId, RacerStatus, Results, RoomPlayer, RoomSettings, Seat, Snapshot, Standing,
};

use super::clock::Clock;
use super::{Context, Member, Room, Stage};
use crate::Time;
use crate::race::Placing;

impl Room {
    /// The snapshot for a player. Spectators all get the same, unless one is the host.
    pub fn view(&self, now: Time, viewer: &PlayerId, context: &Context) -> Snapshot {
        let (lobby, run, seat) = (&self.lobby, self.run.as_ref(), self.lobby.seat_of(viewer));
        let held = run.filter(|run| run.ended_ms.is_none()).and_then(|run| match run.clock {
            Clock::Paused { until, .. } => Some(until),
            Clock::Running { .. } => None,
        });
        let starts_at = lobby.starts_at.or_else(|| lobby.mode.booking()?.starts_at);
        let own = seat.and_then(|seat| self.race()?.racer(seat));
        let players = lobby.seats().map(|(at, member)| self.player(at, member, seat, context));
        let mut snapshot = Snapshot::builder()
            .maybe_code(lobby.code.clone())
            .race(lobby.race.clone())
            .phase(self.phase())
            .kind(lobby.mode.kind())
            .settings(self.settings())
            .maybe_challenge(lobby.mode.challenge().map(|challenge| (**challenge).clone()))
            .maybe_level(lobby.mode.level())
            .maybe_event(lobby.mode.heat().map(|heat| heat.of.clone()))
            .booked(lobby.mode.booking().is_some())
            .maybe_group(lobby.group.clone())
            .rated(lobby.is_rated())
            .maybe_host(lobby.host.clone())
            .maybe_anyone_starts_in_ms(self.anyone_starts_at(context).map(|at| at.since(now)))
            .locked(lobby.locked.is_some() && lobby.mode.rules().hosted)
            .maybe_removed(lobby.is_host(viewer).then(|| lobby.removed_players(context)))
            .maybe_history(lobby.history().cloned())
            .maybe_seat(seat)
            .players(players.collect())
            .maybe_puzzle(run.filter(|_| own.is_none()).map(|run| run.race.dealt.shown()))
            .maybe_last_seq(own.map(|racer| racer.last_seq))
            .maybe_starts_in_ms(starts_at.filter(|_| run.is_none()).map(|at| at.since(now)))
            .maybe_elapsed_ms(run.map(|run| run.elapsed_ms(now)))
            .maybe_limit_ms(run.map_or(self.limit_ms(None, context), |run| run.race.terms.limit_ms))
            .maybe_ends_at_ms(self.race().and_then(|race| race.grace_ends_ms()))
            .clock_held(held.is_some())
            .maybe_resumes_in_ms(held.flatten().map(|at| at.since(now)))
            .maybe_hint(own.and_then(|racer| racer.hint_again(&lobby.race)))
            .build();
        own.inspect(|racer| racer.state.show_own(racer.par, &mut snapshot));
        snapshot
    }

    pub fn phase(&self) -> Phase {
        match self.stage() {
            Stage::Lobby => Phase::Lobby,
            Stage::Countdown => Phase::Countdown,
            Stage::Racing | Stage::Settling => Phase::Racing,
            Stage::Finished | Stage::Closed(_) => Phase::Finished,
        }
    }

    pub fn status(&self, seat: Seat, context: &Context) -> Option<RacerStatus> {
        let player = self.player(seat, self.lobby.members.get(seat.index())?, None, context);
        let status = RacerStatus::builder()
            .race(self.lobby.race.clone())
            .seat(seat)
            .finished(player.finished)
            .maybe_time_ms(player.time_ms)
            .away(player.away)
            .left(player.left)
            .out(player.out)
            .maybe_ends_at_ms(self.race()?.grace_ends_ms());
        Some(status.build())
    }

    /// In order of place, without people's names. Empty before the start.
    pub fn standings(&self) -> Vec<Standing> {
        let players = self.lobby.members.iter().map(|member| &member.player);
        self.race().map(|race| race.standings(players, Placing::Shared)).unwrap_or_default()
    }

    /// The results for a player or a spectator, once they are settled.
    pub fn results(&self, player: &PlayerId, context: &Context) -> Option<Results> {
        let outcome = self.run.as_ref()?.outcomes.as_ref()?.get(player);
        let mut standings = self.standings();
        for standing in &mut standings {
            let seated = &self.lobby.members[standing.seat.index()].player;
            standing.name = self.lobby.name_of(seated, context).into();
        }
        let results = Results::builder()
            .race(self.lobby.race.clone())
            .replay(self.lobby.race.clone())
            .standings(standings)
            .maybe_outcome(outcome.cloned().map(Box::new));
        Some(results.build())
    }

    fn settings(&self) -> RoomSettings {
        let mut settings = self.lobby.setup.source.settings(self.lobby.setup.seats());
        settings.own_puzzle = settings.own_puzzle.filter(|_| self.lobby.mode.rules().lobby);
        // It leads to the board, which an event's entrants must all see at one moment.
        let is_known = self.lobby.mode.heat().is_none() || self.run.is_some();
        settings.puzzle_id = self.lobby.setup.puzzle_id.clone().filter(|_| is_known);
        settings
    }

    fn player(
        &self,
        seat: Seat,
        member: &Member,
        viewer: Option<Seat>,
        context: &Context,
    ) -> RoomPlayer {
        let racer = self.race().and_then(|race| race.racer(seat));
        let time_ms = racer.and_then(|racer| racer.finished_ms);
        let connected = member.is_driven() || context.attendance.is_here(&member.player.id);
        let mut entry = RoomPlayer::builder()
            .seat(seat)
            .id(member.player.id.clone())
            .name(self.lobby.name_of(&member.player, context).into())
            .moves(0)
            .finished(time_ms.is_some())
            .maybe_time_ms(time_ms)
            .bot(member.player.bot)
            .ready(member.ready)
            .away(!connected && !member.left)
            .left(member.left)
            .out(racer.is_some_and(|racer| racer.state.is_out_of_moves()))
            .build();
        racer.inspect(|racer| racer.state.show(viewer == Some(seat), &mut entry));
        entry
    }
}
