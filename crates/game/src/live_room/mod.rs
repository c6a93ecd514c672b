//! A room with its audience: who is told what, and when.
//!
//! A live room holds its room twice. `live` has every event decided, and `stored` only those that the
//! journal has committed. Opponents' boards come from `live`; everything else that a client hears
//! comes from `stored`, so nothing is acknowledged that a crash could take back.

mod announce;
mod broadcast;
mod door;
mod effect;
mod transcript;
mod viewer;
mod warm;
mod wire;

use std::collections::{BTreeMap, VecDeque};

use decant_protocol::{ErrorCode, LeftReason, Outcome, PlayerId, RaceId, Refusal, Seat, Seq};

pub use effect::{Batch, Effect};
pub use viewer::{Entrance, Mark, Notice, ViewerId, ViewerSink};

use self::viewer::{Presence, Seats, Viewer};
use crate::Time;
use crate::games::Deal;
use crate::help::HelpJob;
use crate::race::SeatEvent;
use crate::room::{
    Command, Context, Damaged, Event, HostRequest, Lobby, Outages, Request, Room, Source, Stage,
};

/// Unstored events past which a room takes no more requests: minutes of a full room's play.
const MAX_UNSTORED: usize = 20_000;

/// A room with its audience.
#[derive(Debug)]
pub struct LiveRoom<P> {
    live: Room,
    stored: Room,
    context: Context,
    /// The events that `live` has and `stored` hasn't. The first `sent` are with the journal.
    unstored: VecDeque<Event>,
    sent: usize,
    /// Whether somebody is waiting for one of them.
    urgent: bool,
    /// How many events this live room has seen stored.
    position: u64,
    viewers: Vec<Viewer<P>>,
    max_spectators: usize,
    jobs: effect::Jobs,
    news: announce::News,
    transcript: transcript::Transcript,
    /// The seats that were sent this race's start, after the results of the race before.
    saw_start: Seats,
    /// No boards go out before this time.
    boards_at: Time,
    /// When the room is next due to act. Plain pours only ever put that off.
    room_deadline: Option<Time>,
}

impl<P: ViewerSink> LiveRoom<P> {
    /// A new room, whose lobby is the first entry of its journal.
    pub fn open(now: Time, mut lobby: Lobby, mut context: Context, max_spectators: usize) -> Self {
        context.names = lobby.take_names();
        let mut live_room = Self::new(Room::new(lobby.clone()), context, max_spectators);
        live_room.record(now, Event::Lobby(Box::new(lobby)));
        live_room
    }

    /// A room taken over from an owner that was last alive at `last_alive`, by its own clock. The
    /// context must have the names of [`Lobby::named`].
    pub fn adopt(
        now: Time,
        room: Room,
        last_alive: Option<Time>,
        context: Context,
        max_spectators: usize,
    ) -> Self {
        let mut live_room = Self::new(room, context, max_spectators);
        // Only a closed room refuses, and that one just has to be cleared away.
        let _ = live_room.run(now, Command::Adopt { last_alive });
        live_room
    }

    fn new(room: Room, context: Context, max_spectators: usize) -> Self {
        Self {
            live: room.clone(),
            stored: room,
            context,
            unstored: VecDeque::new(),
            sent: 0,
            urgent: false,
            position: 0,
            viewers: Vec::new(),
            max_spectators,
            jobs: effect::Jobs::default(),
            news: announce::News::default(),
            transcript: transcript::Transcript::default(),
            saw_start: Seats::default(),
            boards_at: Time::default(),
            room_deadline: Some(Time::default()),
        }
    }

    /// The room with every decided event.
    pub fn live(&self) -> &Room {
        &self.live
    }

    /// Whether the room has closed and everyone has been told.
    pub fn is_closed(&self) -> bool {
        matches!(self.stored.stage(), Stage::Closed(_))
    }

    /// Whether every decided event is stored.
    pub fn is_stored(&self) -> bool {
        self.unstored.is_empty()
    }

    pub fn request(&mut self, now: Time, id: ViewerId, request: Request) {
        let Some(index) = self.viewers.iter().position(|viewer| viewer.id == id) else { return };
        let (name, is_help) = (request.name(), matches!(request, Request::Help(_)));
        self.catch_up(now);
        if let Err(refusal) = self.grant(now, index, request) {
            self.viewers[index].refuse(refusal.answering(name));
            if is_help {
                self.viewers[index].sink.notify(Notice::Answered);
            }
        }
    }

    /// The journal has committed the batch that was taken last.
    pub fn stored(&mut self, now: Time) -> Result<(), Damaged> {
        for _ in 0..std::mem::take(&mut self.sent) {
            let Some(event) = self.unstored.pop_front() else { break };
            self.announce(now, &event)?;
            self.transcript.note(&event, self.stored.lobby().members.len());
        }
        self.news.stalled = false;
        self.forget_names();
        Ok(())
    }

    /// Answers [`Effect::Deal`].
    pub fn dealt(&mut self, source: Source, dealt: Deal) {
        self.jobs.dealing = false;
        self.context.next_deal = Some((source, dealt));
        self.reconsider();
    }

    /// Answers [`Effect::Think`]. A bot with no event has given up.
    pub fn thought(
        &mut self,
        now: Time,
        race: &RaceId,
        seat: Seat,
        seq: Seq,
        seat_event: Option<SeatEvent>,
    ) {
        self.catch_up(now);
        if let Some(seat_event) = seat_event
            && self.run(now, Command::Do { race, seat, seq, seat_event }).is_ok()
        {
            self.jobs.thinking.remove(seat);
        }
    }

    /// Answers [`Effect::Help`].
    pub fn helped(&mut self, now: Time, job: &HelpJob, help: Result<SeatEvent, Refusal>) {
        self.jobs.helping = false;
        self.catch_up(now);
        let (race, seat, seq) = (&job.race, job.seat, job.racer.last_seq);
        let done =
            help.and_then(|seat_event| self.run(now, Command::Do { race, seat, seq, seat_event }));
        if let Err(refusal) = done {
            for viewer in &mut self.viewers {
                viewer.refuse(refusal.clone().answering(Request::Help(job.power_up).name()));
                viewer.sink.notify(Notice::Answered);
            }
        }
    }

    /// Answers [`Effect::Settle`].
    pub fn settled(&mut self, now: Time, outcomes: BTreeMap<PlayerId, Outcome>) {
        self.record(now, Event::Settled { outcomes });
    }

    /// Takes in how the store has been. Call it before anything that may find a deadline due.
    pub fn note_outages(&mut self, now: Time, outages: Outages) {
        let before = std::mem::replace(&mut self.context.outages, outages);
        let lost_ms = outages.total_ms.saturating_sub(before.total_ms);
        if lost_ms > 0 {
            self.context.attendance.excuse(now, lost_ms);
            let owed_ms = lost_ms.saturating_sub(std::mem::take(&mut self.context.postponed_ms));
            // Only a closed room refuses.
            let _ = self.run(now, Command::Postpone(owed_ms));
        }
        if outages != before {
            self.reconsider();
        }
    }

    /// Whether its deadlines are waiting for the store.
    pub fn is_in_outage(&self) -> bool {
        self.context.outages.ongoing
    }

    /// Lets everyone go, when there is no journal left to close the room in.
    pub fn abandon(&mut self) {
        for mut viewer in self.viewers.drain(..) {
            viewer.sink.notify(Notice::Released(LeftReason::Lost));
        }
    }

    /// Does what is due and writes to the viewers. Call it after any of the above, and at
    /// [`LiveRoom::next_deadline`].
    pub fn turn(&mut self, now: Time) {
        self.catch_up(now);
        self.publish(now);
        self.broadcast(now);
    }

    /// Sends everything that is waiting, and decides nothing more. For handing the room over.
    pub fn flush(&mut self, now: Time) {
        self.publish(now);
        self.send_outstanding(now);
        self.broadcast(now);
    }

    pub fn next_deadline(&self) -> Option<Time> {
        [self.room_deadline, self.broadcast_deadline(), self.news.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    fn grant(&mut self, now: Time, index: usize, request: Request) -> Result<(), Refusal> {
        let player = self.viewers[index].player.clone();
        match request {
            Request::Leave | Request::StepOut => {
                // A closed room refuses, and lets everyone go anyway.
                let _ = self.run(now, Command::Ask(&player, request));
                self.viewers[index].presence = Presence::Leaving(self.decided());
                Ok(())
            }
            _ if self.unstored.len() >= MAX_UNSTORED => {
                Err(Refusal::new(ErrorCode::TryAgain, "the store is too far behind: try again"))
            }
            Request::Help(power_up) => self.ask_help(index, power_up),
            Request::Play { seq, action, .. } => {
                if self.run(now, Command::Ask(&player, request))? == 0 {
                    self.ack_again(index, seq);
                } else {
                    let pour = action.is_forward();
                    self.viewers[index].sink.mark(Mark::Judged { seq, pour });
                }
                Ok(())
            }
            Request::Host(HostRequest::Change(ref setup)) if self.live.lobby().is_host(&player) => {
                self.require_drawn_by_seated(setup.source.game())?;
                self.run(now, Command::Ask(&player, request)).map(drop)
            }
            _ => self.run(now, Command::Ask(&player, request)).map(drop),
        }
    }

    /// Decides a command and records its events. Gives how many there were.
    fn run(&mut self, now: Time, command: Command<'_>) -> Result<usize, Refusal> {
        let events = self.live.decide(now, command, &mut self.context)?;
        let count = events.len();
        events.into_iter().for_each(|event| self.record(now, event));
        Ok(count)
    }

    fn record(&mut self, now: Time, event: Event) {
        if let Err(damaged) = self.live.apply(&event) {
            // Only a ghost whose replay was altered in the store can get here.
            debug_assert!(false, "{damaged}");
            return self.record(now, Event::Closed { reason: LeftReason::Lost });
        }
        let mut routine = false;
        match &event {
            Event::Did { seat, seat_event, .. }
                if !matches!(seat_event, SeatEvent::Rejected(_)) =>
            {
                self.moved(*seat);
                let racer = self.live.race().and_then(|race| race.racer(*seat));
                routine = matches!(seat_event, SeatEvent::Play(_))
                    && racer.is_some_and(|r| !r.is_done() && !r.state.hides());
            }
            Event::Started { .. } => {
                self.context.next_deal = None;
                self.jobs = effect::Jobs { dealing: self.jobs.dealing, ..Default::default() };
            }
            _ => {}
        }
        if !routine {
            self.urgent = true;
            self.reconsider();
        }
        self.context.attendance.active_at = now;
        self.unstored.push_back(event);
    }

    fn catch_up(&mut self, now: Time) {
        while self.room_deadline.is_some_and(|at| at <= now) {
            if !matches!(self.run(now, Command::Tick), Ok(1..)) {
                self.room_deadline = self.live.next_deadline(&self.context);
                return;
            }
        }
    }

    /// Has the room look again at what is due.
    fn reconsider(&mut self) {
        self.room_deadline = Some(Time::default());
    }

    /// The position that `stored` must reach to have all that is decided now.
    fn decided(&self) -> u64 {
        self.position + self.unstored.len() as u64
    }
}
