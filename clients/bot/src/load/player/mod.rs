//! One simulated player, with no socket: what it sends, and when.

mod entrant;
mod hearing;

use std::rc::Rc;
use std::time::Duration;

use decant_protocol::{
    ChallengeKind, ClientMessage, CreateRoom, EnterRoom, GameKind, Hello, PlayerId, Queue, RaceId,
    Seq, Settings, StartChallenge, Token,
};
use tokio::time::Instant;

use super::cast::{Party, Role};
use super::route::Route;
use super::stage::Stage;
use super::tally::{Fault, Latency};
use super::view::View;

/// A player looks at the stage at least this often.
pub(super) const GLANCE: Duration = Duration::from_millis(500);
/// How often it looks for its host's room code.
const EAGER: Duration = Duration::from_millis(50);

/// Why a player wants its connection ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    /// To resume at once, as `--reconnect-every` asks.
    Drop,
    /// To leave, and come back as a new guest.
    Retire,
    /// To resume after a pause, since something failed.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    Offline,
    /// `hello` is sent.
    Greeting,
    /// It will ask for a game, no sooner than this.
    Idle(Instant),
    /// A snapshot is owed: the first of this stay, or of this connection.
    Entering,
    /// In the queue, or waiting for an event to seat it.
    Queued,
    Room,
}

#[derive(Debug)]
pub(super) struct Player {
    pub outbox: Vec<ClientMessage>,
    pub exit: Option<Exit>,
    stage: Rc<Stage>,
    role: Role,
    party: Rc<Party>,
    generation: u32,
    id: Option<PlayerId>,
    token: Option<Token>,
    instance: String,
    place: Place,
    /// What the server owes, and by when.
    awaited: Option<(&'static str, Instant)>,
    /// When it set out to connect, and when it asked for the game that has yet to start.
    dialled: Option<Instant>,
    asked: Option<Instant>,
    /// `None` while it is away by choice.
    present_since: Option<Instant>,
    readied: Option<RaceId>,
    view: Option<View>,
    /// `None` when it has nothing to pour.
    route: Option<Route>,
    /// Its pours are due at whole periods from this.
    beat: Instant,
    next_pour: Instant,
    drops_at: Option<Instant>,
    welcomed: bool,
    playing: bool,
    settled: bool,
}

impl Player {
    pub(super) fn new(stage: Rc<Stage>, index: u32, role: Role, party: Rc<Party>) -> Self {
        // Evenly spread phases would let nearly every ack share a write. A player's is random, but
        // the same in every run.
        let phase = fastrand::Rng::with_seed(index.into()).f64();
        let beat = stage.began + stage.args.period().mul_f64(phase);
        Self {
            outbox: Vec::new(),
            exit: None,
            stage,
            role,
            generation: party.generation.get(),
            party,
            id: None,
            token: None,
            instance: format!("{:x}", fastrand::u64(..)),
            place: Place::Offline,
            awaited: None,
            dialled: None,
            asked: None,
            present_since: None,
            readied: None,
            view: None,
            route: None,
            beat,
            next_pour: beat,
            drops_at: None,
            welcomed: false,
            playing: false,
            settled: false,
        }
    }

    /// It sets out to connect. Failed tries count towards the time that this takes.
    pub(super) fn dialling(&mut self, now: Instant) {
        self.dialled.get_or_insert(now);
    }

    pub(super) fn connected(&mut self, now: Instant) {
        let hello = Hello::builder().bot(true).maybe_token(self.token.clone());
        let hello =
            hello.maybe_password(self.stage.args.password.clone()).games(GameKind::ALL.into());
        self.outbox = vec![ClientMessage::Hello(hello.instance(&self.instance).build())];
        self.enter(Place::Greeting, "welcome", now);
    }

    /// Gives whether the connection had got as far as a game.
    pub(super) fn disconnected(&mut self, exit: Exit) -> bool {
        let was_in = matches!(self.place, Place::Room | Place::Queued);
        (self.place, self.awaited, self.readied) = (Place::Offline, None, None);
        match (exit, &self.view) {
            (Exit::Retire, _) => {
                (self.token, self.view, self.route, self.asked) = (None, None, None, None);
                (self.generation, self.present_since) = (self.party.generation.get(), None);
            }
            (Exit::Drop, _) => self.present_since = None,
            // The server may have failed, and then it holds the race's clock.
            (Exit::Retry, Some(view)) => view.race.borrow_mut().running_since = None,
            (Exit::Retry, None) => {}
        }
        if self.role == Role::Spectator {
            (self.view, self.present_since) = (None, None);
        }
        was_in
    }

    /// Does what is due, and gives when to call again at the latest.
    pub(super) fn act(&mut self, now: Instant) -> Instant {
        let glance = now + GLANCE;
        if let Some((what, _)) = self.awaited.filter(|(_, by)| *by <= now) {
            let why = format!("no {what} came in {:?}", self.stage.args.timeout);
            // The snapshot before it said that the results were in.
            self.fault(if what == "results" { Fault::Lost(why) } else { Fault::Unanswered(why) });
            self.exit = Some(Exit::Retry);
        } else if self.stage.draining.get() {
            self.settle();
        } else if self.generation != self.party.generation.get() && !self.is_racing() {
            self.exit = Some(Exit::Retire);
        } else if let Place::Idle(until) = self.place {
            return self.ask(now, until).unwrap_or(glance).min(glance);
        } else if self.is_racing() {
            let next = self.pour(now).unwrap_or(glance);
            if self.drops_at.is_some_and(|at| at <= now) {
                self.exit = Some(Exit::Drop);
            }
            return next.min(glance);
        }
        glance
    }

    /// While the run drains, says once that nothing more is owed. Gives whether that is so.
    pub(super) fn settle(&mut self) -> bool {
        let owed = self.awaited.is_some() || self.view.as_ref().is_some_and(View::is_owed);
        if !self.settled && !owed && self.stage.draining.get() {
            self.settled = true;
            self.stage.settled.update(|count| count + 1);
        }
        self.settled
    }

    /// Accounts for what is still owed when the run ends.
    pub(super) fn write_off(&mut self, now: Instant) {
        if self.settle() {
            return;
        }
        let mut tally = self.stage.tally(now);
        if let Some(asked) = self.asked.filter(|_| self.role == Role::Challenger) {
            tally.time(Latency::ChallengeToBoard, asked);
        }
        let owed = self.view.as_ref().filter(|view| view.is_owed());
        let fault =
            match (owed.map(|v| v.write_off(self.stage.args.timeout, &mut tally)), self.awaited) {
                (_, Some(("results", _))) => Fault::Lost("no results came".into()),
                // What it missed while cut off is not the server's to lose.
                (Some(Fault::Lost(why)), _) if self.place != Place::Room => Fault::Unanswered(why),
                (Some(fault), _) => fault,
                (None, awaited) => Fault::Unanswered(format!(
                    "no {} came",
                    awaited.map_or("answer", |(what, _)| what)
                )),
            };
        drop(tally);
        self.fault(fault);
    }

    pub(super) fn fault(&self, fault: Fault) {
        let race = |why| match &self.view {
            Some(view) => format!("in race {}, {why}", view.race.borrow().id),
            None => why,
        };
        self.stage.tally(Instant::now()).fault(match fault {
            Fault::Wrong(why) => Fault::Wrong(race(why)),
            Fault::Lost(why) => Fault::Lost(race(why)),
            other => other,
        });
    }

    /// Asks for a game, or gives when to try again.
    fn ask(&mut self, now: Instant, until: Instant) -> Option<Instant> {
        let (args, doors_open) = (&self.stage.args, self.stage.doors_open.get()?);
        let due = until.max(doors_open);
        if now < due {
            return Some(due);
        }
        if self.role == Role::Entrant && self.playing {
            self.place = Place::Queued;
            return None;
        }
        let code = self.party.code.borrow().clone();
        let room = code.map(|code| EnterRoom::builder().code(code.as_str()).build());
        self.outbox.push(match (self.role, room) {
            (Role::Host { seats }, None) => {
                let settings =
                    Settings::builder().players(seats).game(args.game).difficulty(args.difficulty);
                ClientMessage::CreateRoom(CreateRoom::builder().settings(settings.build()).build())
            }
            (Role::Host { .. } | Role::Guest, Some(room)) => ClientMessage::JoinRoom(room),
            (Role::Spectator, Some(room)) => ClientMessage::Spectate(room),
            (Role::Guest | Role::Spectator, None) => return Some(now + EAGER),
            (Role::Queuer, _) => {
                let ticket = Queue::builder().players(args.room_size).difficulty(args.difficulty);
                ClientMessage::Queue(ticket.game(args.game).build())
            }
            (Role::Entrant, _) => self.entry()?,
            (Role::Idler, _) => return None,
            (Role::Challenger, _) => ClientMessage::StartChallenge(
                StartChallenge::builder().kind(ChallengeKind::Daily).game(args.game).build(),
            ),
        });
        self.asked.get_or_insert(due);
        self.enter(Place::Entering, "answer to a request for a game", now);
        None
    }

    /// Sends every pour that is due, whether or not the last was answered. Gives when the next is.
    fn pour(&mut self, now: Instant) -> Option<Instant> {
        let (view, route) = (self.view.as_ref()?, self.route.as_mut()?);
        if now < self.next_pour {
            return Some(self.next_pour);
        }
        let (mut race, period) = (view.race.borrow_mut(), self.stage.args.period());
        let (id, deal) = (race.id.clone(), race.deal.clone());
        let track = race.track(view.seat?).ok()?;
        while self.next_pour <= now {
            let due = self.next_pour;
            self.next_pour += period;
            // Like a person, it doesn't pour until it has thought.
            let Some(plan) = deal.plan.get() else { continue };
            let pour = route.next(plan)?;
            let seq = Seq(track.pour(pour, due)?.into());
            self.outbox.push(ClientMessage::play(id.clone(), seq, pour));
        }
        Some(self.next_pour)
    }

    /// Takes up the schedule at its next beat.
    fn fall_in(&mut self, now: Instant) {
        let period = self.stage.args.period();
        let beats = (now - self.beat).div_duration_f64(period).ceil();
        self.next_pour = self.beat + period.mul_f64(beats);
    }

    fn enter(&mut self, place: Place, awaited: &'static str, now: Instant) {
        (self.place, self.awaited) = (place, Some((awaited, now + self.stage.args.timeout)));
    }

    fn is_racing(&self) -> bool {
        self.place == Place::Room && self.view.as_ref().is_some_and(|view| !view.has_results)
    }
}

/// From half of a span to half as much again.
pub(super) fn about(span: Duration) -> Duration {
    span.mul_f64(0.5 + fastrand::f64())
}
