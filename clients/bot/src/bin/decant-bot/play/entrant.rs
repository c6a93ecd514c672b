//! Keeps the bot in an event, and decides when that is over or the bot has been turned away.

use std::time::Instant;

use anyhow::bail;
use decant_bot::{Client, Event};
use decant_protocol::{
    ClientMessage, EntrantStatus, ErrorCode, EventPhase, EventUpdate, JoinEvent, Phase, RaceId,
    RoomCode, ServerMessage, WhichEvent,
};

use super::racer::{Progress, RESULTS_WITHIN, refused, require_playable};

pub(super) struct Entrant {
    entry: ClientMessage,
    /// The heat whose results are still to come.
    heat: Option<RaceId>,
    /// When it heard that the event had finished.
    finished: Option<Instant>,
}

impl Entrant {
    pub(super) fn new(client: &mut Client, code: &RoomCode) -> Self {
        let entry = ClientMessage::JoinEvent(JoinEvent::builder().code(code.as_str()).build());
        client.send(entry.clone());
        Self { entry, heat: None, finished: None }
    }

    pub(super) fn follow(
        &mut self,
        event: &Event,
        client: &mut Client,
    ) -> anyhow::Result<Progress> {
        let Event::Message(message) = event else { return Ok(Progress::Going) };
        match message {
            ServerMessage::Event(update) => self.hear(update, client)?,
            ServerMessage::Room(room) if room.phase == Phase::Racing => {
                require_playable(room)?;
                self.heat = Some(room.race.clone());
            }
            ServerMessage::Results(results) => drop(self.heat.take_if(|r| *r == results.race)),
            // Its round was voided, or its room closed. The event goes on.
            ServerMessage::Left(_) => self.heat = None,
            ServerMessage::Error(refusal)
                if refusal.request.as_deref() == Some("join_event")
                    && refusal.code != ErrorCode::TryAgain =>
            {
                bail!("can't enter the event: {}", refusal.message)
            }
            ServerMessage::Error(refusal) => refused(refusal, client)?,
            _ => {}
        }
        Ok(self.progress())
    }

    /// The news of the finish can overtake the last heat's results.
    pub(super) fn progress(&self) -> Progress {
        match self.finished {
            Some(at) if self.heat.is_none() || at.elapsed() > RESULTS_WITHIN => Progress::Done,
            _ => Progress::Going,
        }
    }

    fn hear(&mut self, update: &EventUpdate, client: &mut Client) -> anyhow::Result<()> {
        match update.you.as_ref().map(|you| you.status) {
            Some(EntrantStatus::Removed) => bail!("an organiser removed the bot from the event"),
            Some(EntrantStatus::Left) => bail!("the bot is no longer in the event"),
            Some(EntrantStatus::Away) => client.send(self.entry.clone()),
            Some(_) if update.phase == EventPhase::Finished => {
                self.finished.get_or_insert_with(Instant::now);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Leaves an event that is yet to finish, so that no later heat waits for the bot.
pub(super) fn withdraw(client: &mut Client) {
    let unfinished = client.session().event().filter(|event| event.phase != EventPhase::Finished);
    if let Some(id) = unfinished.map(|event| event.id.clone()) {
        client.send(ClientMessage::LeaveEvent(WhichEvent::builder().id(id).build()));
    }
}
