//! Gets the bot into each race, and decides when it is done or has been turned away.

use std::time::{Duration, Instant};

use anyhow::bail;
use decant_bot::{AnyGame, Client, Event};
use decant_protocol::{ClientMessage, ErrorCode, Phase, RaceId, Refusal, ServerMessage, Snapshot};

/// How long `results` may take to follow a `welcome` that shows the seat to be gone.
pub(super) const RESULTS_WITHIN: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
pub(super) enum Progress {
    Going,
    Done,
}

pub(super) struct Racer {
    /// `queue` or `join_room`.
    entry: ClientMessage,
    races_left: u32,
    /// The last race with results, which may arrive twice.
    settled: Option<RaceId>,
    place: Place,
}

#[derive(PartialEq)]
enum Place {
    Outside,
    Seated,
    Racing,
    /// It came back to find no seat, so only results can still come.
    Unseated(Instant),
}

impl Racer {
    pub(super) fn new(client: &mut Client, entry: ClientMessage, races: u32) -> Self {
        client.send(entry.clone());
        Self { entry, races_left: races, settled: None, place: Place::Outside }
    }

    pub(super) fn follow(
        &mut self,
        event: &Event,
        client: &mut Client,
    ) -> anyhow::Result<Progress> {
        let message = match event {
            Event::Message(message) => message,
            Event::Reconnecting { .. } if matches!(self.place, Place::Unseated(_)) => {
                self.place = Place::Racing;
                return Ok(Progress::Going);
            }
            _ => return Ok(Progress::Going),
        };
        match message {
            ServerMessage::Welcome(welcome) if !welcome.in_room => match self.place {
                Place::Racing => self.place = Place::Unseated(Instant::now()),
                Place::Seated => self.enter(client),
                _ => {}
            },
            ServerMessage::Room(room) => self.seated(room, client)?,
            ServerMessage::Queued(_) => self.place = Place::Outside,
            ServerMessage::Results(results) if self.settled.as_ref() != Some(&results.race) => {
                self.settled = Some(results.race.clone());
                self.races_left -= 1;
                if self.races_left == 0 {
                    return Ok(Progress::Done);
                } else if self.queues() || client.session().room().is_none() {
                    self.enter(client);
                } else {
                    self.place = Place::Seated;
                    client.send(ClientMessage::Ready);
                }
            }
            // A match that never started costs nothing: there will be another.
            ServerMessage::Left(_) if self.queues() && self.place != Place::Racing => {
                self.enter(client);
            }
            ServerMessage::Left(left) => bail!("no longer in the room: {}", left.message),
            ServerMessage::Error(refusal) => refused(refusal, client)?,
            _ => {}
        }
        Ok(Progress::Going)
    }

    pub(super) fn check_overdue(&self) -> anyhow::Result<()> {
        if matches!(self.place, Place::Unseated(since) if since.elapsed() > RESULTS_WITHIN) {
            bail!("the server no longer has the race, and gave no results for it");
        }
        Ok(())
    }

    fn queues(&self) -> bool {
        matches!(self.entry, ClientMessage::Queue(_))
    }

    fn enter(&mut self, client: &mut Client) {
        self.place = Place::Outside;
        client.send(self.entry.clone());
    }

    fn seated(&mut self, room: &Snapshot, client: &mut Client) -> anyhow::Result<()> {
        let own = room.players.iter().find(|player| Some(player.seat) == room.seat);
        let raced = self.settled.as_ref() == Some(&room.race);
        if room.phase == Phase::Racing && !raced {
            self.place = Place::Racing;
            require_playable(room)?;
        } else if room.phase != Phase::Finished {
            self.place = Place::Seated;
        }
        // Asked at every snapshot, since a drop or a change of settings takes readiness away.
        let over = room.phase == Phase::Finished && self.place != Place::Racing;
        if (room.phase == Phase::Lobby || over) && !self.queues() && own.is_some_and(|p| !p.ready) {
            client.send(ClientMessage::Ready);
        }
        Ok(())
    }
}

pub(super) fn require_playable(room: &Snapshot) -> anyhow::Result<()> {
    match room.puzzle.as_ref().map(AnyGame::new) {
        Some(Err(why)) => bail!("this version can't play the room's puzzle: {why}"),
        _ => Ok(()),
    }
}

pub(super) fn refused(refusal: &Refusal, client: &mut Client) -> anyhow::Result<()> {
    match (refusal.code, refusal.request.as_deref()) {
        (ErrorCode::TryAgain, Some("ready")) => client.send(ClientMessage::Ready),
        // The client sends these again by itself.
        (ErrorCode::TryAgain | ErrorCode::SeqGap, _) => {}
        // The room moved on while the message was on its way.
        (
            ErrorCode::WrongPhase | ErrorCode::WrongRace | ErrorCode::NotSeated,
            Some("ready" | "pour" | "place" | "undo" | "restart"),
        ) => {}
        (ErrorCode::Busy, Some("queue")) if client.session().room().is_some() => {}
        (ErrorCode::TooManyCommands, _) => {}
        // It refuses nothing, as when the server says that it is reading more slowly.
        (_, None) => {}
        (_, Some(request)) => bail!("the server refused `{request}`: {}", refusal.message),
    }
    Ok(())
}
