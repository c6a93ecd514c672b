//! What entrants, organisers and heats ask of an event.

use decant_protocol::{Cause, ErrorCode, EventPhase, Format, PlayerId, RaceId, Refusal};
use serde::{Deserialize, Serialize};

use super::scores::Stage;
use super::{Change, HeatResults, Presence, Tournament};
use crate::api::WhichRound;

const MOST_ORGANISERS: usize = 10;
/// People's requests stop being taken here, so that the journal stays bounded.
const MOST_CHANGES: usize = 1_000_000;

/// Something for an event to decide. Asking again changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Enter(PlayerId),
    /// The player has connected again.
    Return(PlayerId),
    Leave(PlayerId),
    /// The player is banned, deleted, or no longer in the event's group.
    Expel(PlayerId),
    /// From someone who must be an organiser.
    Organise(PlayerId, Action),
    /// From the operator, who needn't be one.
    Operate(Action),
    /// From the operator, or because its group is gone.
    CallOff,
    Opened(usize),
    /// A heat's results, or `None` if its room closed without any.
    Report(RaceId, Option<HeatResults>),
}

/// What an organiser may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    Start,
    Pause,
    Resume,
    /// Races that are running end as they stand. Before the start it calls the event off for good.
    End,
    Void(WhichRound),
    /// It changes nothing here: the heats that [`Tournament::running_in`] gives are told directly.
    EndRound,
    Remove(PlayerId),
    Readmit(PlayerId),
    /// The name itself is kept with the player.
    Rename(PlayerId),
    Appoint(PlayerId),
    Dismiss(PlayerId),
}

type Decision = Result<Vec<Change>, Refusal>;

fn refuse(code: ErrorCode, why: impl Into<String>) -> Decision {
    Err(Refusal::new(code, why))
}

fn only_if(needed: bool, change: Change) -> Decision {
    Ok(Vec::from_iter(needed.then_some(change)))
}

impl Tournament {
    /// The changes that a request leads to. None, for one that is already so.
    pub fn decide(&self, request: Request) -> Decision {
        let finished = self.phase() == EventPhase::Finished;
        match request {
            Request::Enter(_) | Request::Organise(..) if self.changes >= MOST_CHANGES => {
                refuse(ErrorCode::TooManyCommands, "that event has been changed too often")
            }
            Request::Enter(player) => self.admit(player),
            Request::Organise(by, _) if !self.is_organiser(&by) => {
                refuse(ErrorCode::NotOrganiser, "only an organiser of the event may do that")
            }
            Request::Organise(_, action) | Request::Operate(action) => self.organise(action),
            _ if finished => Ok(vec![]),
            Request::Return(player) if self.is_in(&player) => self.admit(player),
            Request::Return(_) => Ok(vec![]),
            Request::Leave(player) => only_if(self.is_in(&player), Change::Left(player)),
            Request::Expel(player) => Ok(self.expel(player)),
            Request::CallOff => Ok(vec![Change::CalledOff]),
            Request::Opened(serial) => {
                only_if(self.is_unopened(serial), Change::RoundOpened(serial))
            }
            Request::Report(race, _) if !self.pending.contains_key(&race) => Ok(vec![]),
            Request::Report(race, Some(results)) => Ok(vec![Change::HeatEnded { race, results }]),
            Request::Report(race, None) => Ok(vec![Change::HeatLost { race }]),
        }
    }

    /// Whether a newcomer would still get a race. After the start, that is until a knock-out or the
    /// last round begins.
    pub fn is_entry_open(&self) -> bool {
        if self.ending || self.phase() != EventPhase::Running {
            return self.phase() == EventPhase::Open && !self.ending;
        }
        let is_left_of_stage = match self.scores.stage {
            Stage::Knockout(_) => return false,
            Stage::Series { planned, races } => planned < races,
            Stage::Arena { .. } => true,
            Stage::NotBegun => return self.plan.late_entry,
        };
        let next = self.plan.stages.get(self.scores.begun).map(|stage| stage.format);
        let next_takes_all =
            next.is_some_and(|next| !matches!(next, Format::Knockout { top: Some(_), .. }));
        self.plan.late_entry && (is_left_of_stage || next_takes_all)
    }

    fn admit(&self, player: PlayerId) -> Decision {
        let (known, most) = (self.indexes.get(&player).copied(), self.plan.max_entrants);
        match known.map(|index| (index, self.entrants[index].state)) {
            Some((_, Presence::Removed)) => Err(Refusal::new(
                ErrorCode::NotAdmitted,
                "an organiser removed you from that event",
            )
            .because(Cause::RemovedFromEvent)),
            Some(_) if self.phase() == EventPhase::Finished => Ok(vec![]),
            Some((index, Presence::In)) => {
                only_if(!self.is_seatable(index), Change::Entered(player))
            }
            None if self.phase() == EventPhase::Finished => {
                Err(Refusal::new(ErrorCode::EntryClosed, "that event has finished")
                    .because(Cause::EventFinished))
            }
            None if !self.is_entry_open() => {
                refuse(ErrorCode::EntryClosed, "that event is under way, and its entry has closed")
            }
            // Those who have left keep their rows, so they are bounded too.
            _ if self.active >= most || known.is_none() && self.entrants.len() >= 4 * most => {
                refuse(
                    ErrorCode::EventFull,
                    format!("that event is full: it takes {most} entrants"),
                )
            }
            _ => Ok(vec![Change::Entered(player)]),
        }
    }

    /// An event that waits for an organiser doesn't outlast the last one.
    fn expel(&self, player: PlayerId) -> Vec<Change> {
        let mut changes = Vec::new();
        if self.is_organiser(&player) {
            let others = self.organisers_but(&player);
            let is_orphaned = others.is_empty();
            changes.push(Change::Organisers(others));
            changes.extend((is_orphaned && self.paused_at.is_some()).then_some(Change::Resumed));
            changes.extend((is_orphaned && self.started_at.is_none()).then_some(Change::Ending));
        }
        changes.extend(self.is_in(&player).then_some(Change::Left(player)));
        changes
    }

    fn organise(&self, action: Action) -> Decision {
        let state = |player| self.entrant(player).map(|entrant| entrant.state);
        let phase = self.phase();
        match action {
            Action::Remove(ref player)
            | Action::Readmit(ref player)
            | Action::Rename(ref player)
                if !self.knows(player) =>
            {
                refuse(ErrorCode::PlayerNotFound, "no entrant of the event has that id")
            }
            Action::Rename(_) | Action::EndRound => Ok(vec![]),
            Action::End if phase == EventPhase::Finished => Ok(vec![]),
            _ if phase == EventPhase::Finished => {
                Err(Refusal::new(ErrorCode::WrongPhase, "that event has finished")
                    .because(Cause::EventFinished))
            }
            Action::Start if phase == EventPhase::Open && self.active < 2 => {
                Err(Refusal::new(ErrorCode::TooFewPlayers, "an event needs at least two entrants")
                    .because(Cause::TooFewEntrants))
            }
            Action::Start => only_if(phase == EventPhase::Open, Change::Started),
            Action::Pause if phase == EventPhase::Open => {
                refuse(ErrorCode::WrongPhase, "that event hasn't started")
            }
            Action::Pause => only_if(self.paused_at.is_none(), Change::Paused),
            Action::Resume => only_if(self.paused_at.is_some(), Change::Resumed),
            Action::End => only_if(!self.ending, Change::Ending),
            Action::Void(which) => self.void_latest(which),
            Action::Remove(ref player) => {
                only_if(state(player) != Some(Presence::Removed), Change::Removed(player.clone()))
            }
            Action::Readmit(ref player) => {
                only_if(state(player) == Some(Presence::Removed), Change::Left(player.clone()))
            }
            Action::Appoint(player) if self.is_organiser(&player) => Ok(vec![]),
            Action::Appoint(_) if self.plan.organisers.len() >= MOST_ORGANISERS => refuse(
                ErrorCode::InvalidSettings,
                format!("an event may have {MOST_ORGANISERS} organisers"),
            ),
            Action::Appoint(player) => {
                Ok(vec![Change::Organisers([self.plan.organisers.clone(), vec![player]].concat())])
            }
            Action::Dismiss(player)
                if player == self.plan.creator || self.organisers_but(&player).is_empty() =>
            {
                refuse(
                    ErrorCode::NotOrganiser,
                    "an event's maker, or its only organiser, stays one",
                )
            }
            Action::Dismiss(player) => only_if(
                self.is_organiser(&player),
                Change::Organisers(self.organisers_but(&player)),
            ),
        }
    }

    fn void_latest(&self, which: WhichRound) -> Decision {
        match self.rounds.last().filter(|latest| latest.which() == which) {
            _ if matches!(self.scores.stage, Stage::Arena { .. }) => {
                refuse(ErrorCode::WrongPhase, "an arena has no rounds to run again")
            }
            Some(latest) if latest.void => Ok(vec![]),
            Some(_) if self.before_round.is_some() && !self.ending => Ok(vec![Change::Voided]),
            _ => Err(Refusal::new(
                ErrorCode::WrongPhase,
                "only the latest round can be voided, until the next begins",
            )
            .because(Cause::NotLatestRound)),
        }
    }

    fn organisers_but(&self, player: &PlayerId) -> Vec<PlayerId> {
        self.plan.organisers.iter().filter(|organiser| *organiser != player).cloned().collect()
    }
}
