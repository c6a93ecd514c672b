//! A room with its audience: who is told what, and when.
//!
//! A table holds its room twice. `live` has every event decided, and `stored` only those that the
//! journal has committed. Opponents' boards come from `live`; everything else that a client hears
//! comes from `stored`, so nothing is acknowledged that a crash could take back.

mod announce;
mod broadcast;
mod effect;
mod transcript;
mod viewer;
mod warm;
mod wire;

use std::collections::{BTreeMap, VecDeque};

use decant_engine::Action;
use decant_protocol::{
    ErrorCode, LeftReason, Outcome, PlayerId, RaceId, Refusal, Results, Seat, Seq,
};

pub use effect::{Batch, Effect, HelpJob};
pub use viewer::{Entrance, Mark, Notice, Peer, ViewerId};

use self::viewer::{Presence, Viewer};
use crate::Time;
use crate::race::{Dealt, Deed};
use crate::room::{Command, Context, Damaged, Event, Lobby, Request, Room, Source, Stage};

/// Unstored events past which a room takes no more requests: minutes of a full room's play.
const MAX_UNSTORED: usize = 20_000;

/// A room with its audience.
#[derive(Debug)]
pub struct Table<P> {
    live: Room,
    stored: Room,
    context: Context,
    /// The events that `live` has and `stored` hasn't. The first `sent` are with the journal.
    unstored: VecDeque<Event>,
    sent: usize,
    /// Whether somebody is waiting for one of them.
    urgent: bool,
    /// How many events this table has seen stored.
    position: u64,
    viewers: Vec<Viewer<P>>,
    max_spectators: usize,
    jobs: effect::Jobs,
    news: announce::News,
    transcript: transcript::Transcript,
    /// The last results, for racers who were away. The room forgets them at its next lobby.
    missed: BTreeMap<PlayerId, Results>,
    /// No boards go out before this time.
    boards_at: Time,
    /// When the room is next due to act. Plain pours only ever put that off.
    room_deadline: Option<Time>,
}

impl<P: Peer> Table<P> {
    /// A new room, whose lobby is the first entry of its journal.
    pub fn open(now: Time, lobby: Lobby, context: Context, max_spectators: usize) -> Self {
        let mut table = Self::new(Room::new(lobby.clone()), context, max_spectators);
        table.record(now, Event::Lobby(Box::new(lobby)));
        table
    }

    /// A room taken over from an owner that was last alive at `last_alive`, by its own clock.
    pub fn adopt(
        now: Time,
        room: Room,
        last_alive: Option<Time>,
        context: Context,
        max_spectators: usize,
    ) -> Self {
        let mut table = Self::new(room, context, max_spectators);
        // Only a closed room refuses, and that one just has to be cleared away.
        let _ = table.run(now, Command::Adopt { last_alive });
        table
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
            missed: BTreeMap::new(),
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

    /// Lets a connection in. It hears `Entered` and gets a snapshot once all that was decided
    /// before is stored, so that the snapshot's `last_seq` is the seat's true one.
    pub fn enter(&mut self, now: Time, id: ViewerId, entrance: Entrance, mut peer: P) {
        self.catch_up(now);
        if let Err(refusal) = self.admit(now, &entrance) {
            return peer.notify(Notice::Refused(refusal));
        }
        let Some(player) = entrance.player().cloned() else { return peer.notify(Notice::Answered) };
        // One view for each player: the newer connection has it.
        for mut older in self.viewers.extract_if(.., |viewer| viewer.player == player) {
            older.peer.notify(Notice::Replaced);
        }
        let racing = self.live.lobby().seat_of(&player).is_some();
        self.context.attendance.arrive(player.clone());
        self.presence_changed(&player);
        let presence = Presence::Entering(self.decided());
        self.viewers.push(Viewer::new(id, player, racing, presence, peer));
        self.urgent |= !self.is_stored();
    }

    /// A connection has gone. Its player keeps their seat.
    pub fn detach(&mut self, now: Time, id: ViewerId) {
        if let Some(index) = self.viewers.iter().position(|viewer| viewer.id == id) {
            let viewer = self.viewers.swap_remove(index);
            self.gone(now, &viewer.player);
        }
    }

    pub fn request(&mut self, now: Time, id: ViewerId, request: Request) {
        let Some(index) = self.viewers.iter().position(|viewer| viewer.id == id) else { return };
        let (name, is_help) = (request.name(), matches!(request, Request::Help(_)));
        self.catch_up(now);
        if let Err(refusal) = self.grant(now, index, request) {
            self.viewers[index].refuse(refusal.answering(name));
            if is_help {
                self.viewers[index].peer.notify(Notice::Answered);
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
        Ok(())
    }

    /// Answers [`Effect::Deal`].
    pub fn dealt(&mut self, source: Source, dealt: Dealt) {
        self.jobs.dealing = false;
        self.context.next_deal = Some((source, dealt));
        self.reconsider();
    }

    /// Answers [`Effect::Think`]. A bot with no deed has given up.
    pub fn thought(&mut self, now: Time, race: &RaceId, seat: Seat, seq: Seq, deed: Option<Deed>) {
        self.catch_up(now);
        if let Some(deed) = deed
            && self.run(now, Command::Do { race, seat, seq, deed }).is_ok()
        {
            self.jobs.thinking.remove(seat);
        }
    }

    /// Answers [`Effect::Help`].
    pub fn helped(&mut self, now: Time, job: &HelpJob, help: Result<Deed, Refusal>) {
        self.jobs.helping = false;
        self.catch_up(now);
        let (race, seat, seq) = (&job.race, job.seat, job.racer.last_seq);
        let done = help.and_then(|deed| self.run(now, Command::Do { race, seat, seq, deed }));
        if let Err(refusal) = done {
            for viewer in &mut self.viewers {
                viewer.refuse(refusal.clone().answering(Request::Help(job.power_up).name()));
                viewer.peer.notify(Notice::Answered);
            }
        }
    }

    /// Answers [`Effect::Settle`].
    pub fn settled(&mut self, now: Time, outcomes: BTreeMap<PlayerId, Outcome>) {
        self.record(now, Event::Settled { outcomes });
    }

    /// Lets everyone go, when there is no journal left to close the room in.
    pub fn abandon(&mut self) {
        for mut viewer in self.viewers.drain(..) {
            viewer.peer.notify(Notice::Released(LeftReason::Lost));
        }
    }

    /// Does what is due and writes to the viewers. Call it after any of the above, and at
    /// [`Table::next_deadline`].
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

    fn admit(&mut self, now: Time, entrance: &Entrance) -> Result<(), Refusal> {
        let lobby = self.live.lobby();
        let belongs = |player| lobby.seat_of(player).is_some() || lobby.is_host(player);
        match entrance {
            _ if matches!(self.live.stage(), Stage::Closed(_)) => {
                Err(Refusal::new(ErrorCode::RoomNotFound, "that room has closed"))
            }
            Entrance::Join(player) => self.run(now, Command::Join(player)).map(drop),
            Entrance::Errand(errand) => self.run(now, Command::Errand(errand)).map(drop),
            Entrance::Resume(player) | Entrance::Spectate(player) if belongs(player) => Ok(()),
            Entrance::Resume(_) => {
                Err(Refusal::new(ErrorCode::NotSeated, "you have no seat there"))
            }
            Entrance::Spectate(player) => {
                let watching = self.viewers.iter().filter(|viewer| !viewer.racing).count();
                if watching >= self.max_spectators {
                    let why = format!("a room takes at most {} spectators", self.max_spectators);
                    return Err(Refusal::new(ErrorCode::RoomFull, why));
                }
                self.live.admits(player)
            }
        }
    }

    fn grant(&mut self, now: Time, index: usize, request: Request) -> Result<(), Refusal> {
        let player = self.viewers[index].player.clone();
        match request {
            Request::Leave => {
                // A closed room refuses, and lets everyone go anyway.
                let _ = self.run(now, Command::Ask(&player, request));
                self.viewers[index].presence = Presence::Leaving(self.decided());
                Ok(())
            }
            _ if self.unstored.len() >= MAX_UNSTORED => {
                Err(Refusal::new(ErrorCode::TryAgain, "the store is too far behind: try again"))
            }
            Request::Help(power_up) => self.ask_help(&player, power_up),
            Request::Play { seq, action, .. } => {
                if self.run(now, Command::Ask(&player, request))? == 0 {
                    self.ack_again(index, seq);
                } else {
                    let pour = matches!(action, Action::Pour(_));
                    self.viewers[index].peer.mark(Mark::Judged { seq, pour });
                }
                Ok(())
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
            Event::Did { seat, deed, .. } if !matches!(deed, Deed::Rejected(_)) => {
                self.moved(*seat);
                let racer = self.live.race().and_then(|race| race.racer(*seat));
                routine = matches!(deed, Deed::Play(_))
                    && racer.is_some_and(|r| !r.is_done() && !r.game.puzzle().rules().hidden);
            }
            Event::Started { .. } => {
                self.context.next_deal = None;
                self.context.new_names.clear();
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

    fn gone(&mut self, now: Time, player: &PlayerId) {
        let lobby = self.live.lobby();
        self.context.attendance.drop_out(player, now);
        if lobby.seat_of(player).is_none() {
            self.context.attendance.retain(|id| lobby.seat_of(id).is_some() || lobby.is_host(id));
        }
        self.presence_changed(player);
    }

    /// The position that `stored` must reach to have all that is decided now.
    fn decided(&self) -> u64 {
        self.position + self.unstored.len() as u64
    }
}
