//! What a live room needs done for it: storing, dealing, thinking and settling.

use decant_protocol::{ErrorCode, PowerUp, RaceId, Refusal, Seat, Seq, ServerMessage};
use decant_solver::Skill;

use super::viewer::Seats;
use super::{LiveRoom, Notice, ViewerSink};
use crate::games::{Recipe, State};
use crate::help::HelpJob;
use crate::room::{Driver, Event, Source, Stage};

/// Slow work, each with the [`LiveRoom`] method that takes its answer.
#[derive(Debug)]
pub enum Effect {
    /// Answered by [`LiveRoom::dealt`].
    Deal(Recipe),
    /// A bot's next turn, on the game as its player sees it. Answered by [`LiveRoom::thought`].
    Think { race: RaceId, seat: Seat, seq: Seq, skill: Skill, state: State },
    /// Answered by [`LiveRoom::helped`].
    Help(Box<HelpJob>),
    /// The stored journal holds a whole race. Answered by [`LiveRoom::settled`].
    Settle,
}

/// Events for the journal.
#[derive(Debug)]
pub struct Batch<I> {
    pub events: I,
    /// Whether somebody is waiting for them. Otherwise they can wait to share a commit.
    pub urgent: bool,
}

/// The effects that are under way.
#[derive(Debug, Default)]
pub(super) struct Jobs {
    pub dealing: bool,
    pub thinking: Seats,
    pub help: Option<Box<HelpJob>>,
    pub helping: bool,
    pub settling: bool,
}

impl<P: ViewerSink> LiveRoom<P> {
    /// The events to store next, unless a batch is still out. Answered by [`LiveRoom::stored`].
    pub fn take_batch(&mut self) -> Option<Batch<impl Iterator<Item = &Event>>> {
        if self.sent > 0 || self.unstored.is_empty() {
            return None;
        }
        self.sent = self.unstored.len();
        Some(Batch { events: self.unstored.iter(), urgent: std::mem::take(&mut self.urgent) })
    }

    /// Whether there are events behind the batch that is out.
    pub fn has_more(&self) -> bool {
        self.unstored.len() > self.sent
    }

    /// Gives those events, as part of that batch.
    pub fn extend_batch(&mut self) -> impl Iterator<Item = &Event> {
        let sent = std::mem::replace(&mut self.sent, self.unstored.len());
        self.unstored.range(sent..)
    }

    /// Whether somebody is waiting for events that are behind the batch that is out.
    pub fn is_urgent(&self) -> bool {
        self.urgent
    }

    /// The next piece of slow work. Call it until it gives none.
    pub fn poll_effect(&mut self) -> Option<Effect> {
        if let Some(job) = self.jobs.help.take() {
            return Some(Effect::Help(job));
        }
        let source = &self.live.lobby().setup.source;
        match (self.live.stage(), self.stored.stage(), source) {
            (Stage::Countdown, _, Source::Fresh(recipe))
                if !self.jobs.dealing && self.context.deal_for(source).is_none() =>
            {
                self.jobs.dealing = true;
                Some(Effect::Deal(*recipe))
            }
            (Stage::Racing, Stage::Racing, _) => self.next_thinker(),
            // Help that is under way may yet be charged for, and settlement must see that.
            (Stage::Settling, Stage::Settling, _) if !self.jobs.settling && !self.jobs.helping => {
                self.jobs.settling = true;
                Some(Effect::Settle)
            }
            _ => None,
        }
    }

    pub(super) fn ask_help(&mut self, viewer: usize, power_up: PowerUp) -> Result<(), Refusal> {
        let viewer = &mut self.viewers[viewer];
        let player = viewer.player.clone();
        let seat = self.live.may_help(&player, power_up)?;
        let racer = self.live.race().and_then(|race| race.racer(seat));
        let again = racer.filter(|_| power_up == PowerUp::Hint);
        if let Some(hint) = again.and_then(|racer| racer.hint_again(&self.live.lobby().race)) {
            viewer.tell(&ServerMessage::Hint(hint));
            viewer.sink.notify(Notice::Answered);
            return Ok(());
        }
        let dealt = self.live.race().map(|race| race.dealt.clone());
        let Some((racer, dealt)) = racer.filter(|_| !self.jobs.helping).cloned().zip(dealt) else {
            return Err(Refusal::new(ErrorCode::TryAgain, "other help is still being worked out"));
        };
        let (race, mode) = (self.live.lobby().race.clone(), self.live.lobby().mode.clone());
        let job = HelpJob { race, mode, player, seat, dealt, racer, power_up };
        self.jobs.help = Some(Box::new(job));
        self.jobs.helping = true;
        Ok(())
    }

    fn next_thinker(&mut self) -> Option<Effect> {
        let lobby = self.live.lobby();
        lobby.seats().zip(self.live.race()?.racers()).find_map(|((seat, member), racer)| {
            let Driver::Bot(skill) = &member.driver else { return None };
            if self.jobs.thinking.contains(seat) || racer.is_done() {
                return None;
            }
            self.jobs.thinking.insert(seat);
            Some(Effect::Think {
                race: lobby.race.clone(),
                seat,
                seq: racer.last_seq,
                skill: skill.parse().unwrap_or(Skill::Casual),
                state: racer.state.seen_by_player(),
            })
        })
    }
}
