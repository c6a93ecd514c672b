//! A table with all that a node gives it: a journal, connections, workers and a clock.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use decant_engine::{Pour, Puzzle};
use decant_game::Time;
use decant_game::entropy::Entropy;
use decant_game::games::{Deal, Games, Move, Recipe, State, tubes};
use decant_game::live_room::{Effect, Entrance, LiveRoom, Notice, ViewerId, ViewerSink};
use decant_game::profile::Played;
use decant_game::race::SeatEvent;
use decant_game::rating::Rating;
use decant_game::replay::Replay;
use decant_game::room::RoomId;
use decant_game::room::{
    Context, Event, HostRequest, Lobby, Member, Mode, Outages, Request, Room, Setup, Source, Stage,
    Timing,
};
use decant_protocol::{MAX_SERVER_MESSAGE, Player, Seq};
use decant_solver::{Limits, Outcome};
use serde_json::{Value, json};

pub(crate) const TIMING: Timing = Timing {
    countdown: Duration::from_secs(3),
    grace: Duration::from_secs(30),
    limit: Duration::from_secs(600),
    idle: Duration::from_secs(1800),
};
pub(crate) const MOMENT: Duration = Duration::from_millis(1);
pub(crate) const SECOND: Duration = Duration::from_secs(1);
/// Solves [`tiny`].
pub(crate) const SOLUTION: [(usize, usize); 3] = [(0, 2), (1, 0), (1, 2)];

pub(crate) fn player(number: usize) -> Player {
    Player::builder()
        .id(format!("p{number}").as_str().into())
        .name(format!("Name {number}"))
        .build()
}

pub(crate) fn dealt(puzzle: Value) -> Deal {
    let puzzle: Puzzle = serde_json::from_value(puzzle).unwrap();
    let Outcome::Solved(solution) = decant_solver::solve(&puzzle, &Limits::default()) else {
        panic!("{puzzle:?} has no solution");
    };
    Deal::Tubes(tubes::Deal { puzzle, solution: solution.into_pours() })
}

pub(crate) fn tiny() -> Deal {
    dealt(json!({"capacity": 2, "tubes": [[0, 1], [1, 0], [], []]}))
}

/// A room of `seats` in which players 0 to `seated - 1` sit. Player 0 hosts a private one.
pub(crate) fn lobby(mode: Mode, seats: usize, seated: usize) -> Lobby {
    let source = Source::Fresh(Recipe::default());
    let members = (0..seated).map(player).map(Member::client).collect();
    let host = (mode == Mode::Private).then(|| player(0).id);
    let setup = Setup::shared(seats as u32, source).unwrap();
    Lobby { host, ..Lobby::new("first".into(), mode, setup, members) }
}

/// A rated match between newcomers.
pub(crate) fn matched(players: usize) -> Lobby {
    let mut lobby = lobby(Mode::Matched { rematch: false }, players, players);
    lobby.members.iter_mut().for_each(|member| member.rating = Some(Rating::default()));
    lobby
}

/// One connection, as its client and its session know it.
#[derive(Debug, Default)]
pub(crate) struct Link {
    pub player: usize,
    /// What has been flushed to the client.
    pub heard: Vec<Value>,
    pub notices: Vec<Notice>,
    pub congested: bool,
    /// The table still holds its end.
    pub open: bool,
    pub queued: Vec<Value>,
}

#[derive(Debug)]
pub(crate) struct Wire(Rc<RefCell<Link>>);

impl ViewerSink for Wire {
    fn games(&self) -> Games {
        Games::ALL
    }

    fn send(&mut self, json: &str) {
        assert!(json.len() <= MAX_SERVER_MESSAGE, "a message of {} bytes", json.len());
        self.0.borrow_mut().queued.push(serde_json::from_str(json).unwrap());
    }

    fn flush(&mut self) {
        let Link { heard, queued, .. } = &mut *self.0.borrow_mut();
        heard.append(queued);
    }

    fn is_congested(&self) -> bool {
        self.0.borrow().congested
    }

    fn notify(&mut self, notice: Notice) {
        self.0.borrow_mut().notices.push(notice);
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        self.0.borrow_mut().open = false;
    }
}

pub(crate) struct Rig {
    pub now: Time,
    pub live_room: LiveRoom<Wire>,
    /// What is committed, having been through JSON.
    pub journal: Vec<Event>,
    /// Every connection that there has been. Its index is its viewer's id.
    pub links: Vec<Rc<RefCell<Link>>>,
    /// What every deal gives.
    pub deal: Deal,
    /// The batch that is on its way to the journal.
    writing: Vec<Event>,
    effects: Vec<Effect>,
    entropy: Entropy,
    outages: Outages,
}

impl Rig {
    /// The lobby is stored, and nobody is connected.
    pub(crate) fn open(lobby: Lobby) -> Self {
        let (now, mut entropy) = (Time(1_800_000_000_000), Entropy::new([7; 32]));
        let context = Context::new(now, TIMING, "first".into(), entropy.fork());
        let live_room = LiveRoom::open(now, lobby, context, 100);
        let ((journal, links, writing, effects, outages), deal) = (Default::default(), tiny());
        let mut rig =
            Self { now, live_room, journal, links, deal, writing, effects, entropy, outages };
        rig.rest();
        rig
    }

    /// A private room of this many at the first instant of its race.
    pub(crate) fn racing(players: usize, deal: Deal) -> Self {
        let mut rig = Self { deal, ..Self::open(lobby(Mode::Private, players, players)) };
        (0..players).for_each(|number| rig.resume(number));
        rig.ask(0, Request::Start);
        rig.pass(TIMING.countdown);
        assert_eq!(rig.stage(), Stage::Racing);
        rig
    }

    /// A room that starts by itself, with everyone connected, at the first instant of its race.
    pub(crate) fn started(lobby: Lobby) -> Self {
        let clients = lobby.clients().count();
        let mut rig = Self::open(lobby);
        (0..clients).for_each(|number| rig.resume(number));
        rig.rest();
        rig.pass(if rig.stage() == Stage::Countdown { TIMING.countdown } else { Duration::ZERO });
        assert_eq!(rig.stage(), Stage::Racing);
        rig
    }

    /// A private room whose players have all just solved its first race.
    pub(crate) fn finished(players: usize) -> Self {
        let mut rig = Self::racing(players, tiny());
        (0..players).for_each(|number| rig.pour(number, &SOLUTION));
        rig.rest();
        assert_eq!(rig.stage(), Stage::Finished);
        rig
    }

    /// Checks that a stage lasts exactly so much longer, and what follows it.
    #[track_caller]
    pub(crate) fn assert_lasts(&mut self, duration: Duration, next: Stage) {
        let stage = self.stage();
        self.pass(duration - MOMENT);
        assert_eq!(self.stage(), stage);
        self.pass(MOMENT);
        assert_eq!(self.stage(), next);
    }

    /// Each seat's place.
    pub(crate) fn places(&self) -> Vec<u32> {
        let mut standings = self.live_room.live().standings();
        standings.sort_by_key(|standing| standing.seat);
        standings.iter().map(|standing| standing.place).collect()
    }

    /// Each client's part in the race that has ended, in order of seat.
    pub(crate) fn played(&self) -> Vec<Played> {
        let mut all = Played::all(self.live_room.live(), Duration::ZERO);
        all.sort_by_key(|played| played.standing.seat);
        all
    }

    /// The replay of the race that has ended, which must verify.
    pub(crate) fn replay(&self) -> Replay {
        let replay = Replay::of(self.live_room.live(), &self.journal).unwrap();
        replay.verify(&Limits::default()).unwrap();
        replay
    }

    /// Asks as a host, and stores what comes of it.
    pub(crate) fn host(&mut self, number: usize, request: HostRequest) {
        self.ask(number, Request::Host(request));
        self.rest();
    }

    /// The store goes away. Until it is back, only `wait` lets time pass.
    pub(crate) fn lose_store(&mut self) {
        self.outages.ongoing = true;
        self.live_room.note_outages(self.now, self.outages);
        self.turn();
    }

    /// Lets time pass with nothing stored.
    pub(crate) fn wait(&mut self, duration: Duration) {
        let end = self.now + duration;
        while self.now < end {
            self.now = self.live_room.next_deadline().map_or(end, |due| due.min(end));
            self.turn();
        }
    }

    pub(crate) fn regain_store(&mut self, lasted: Duration) {
        let total_ms = self.outages.total_ms + decant_game::millis(lasted);
        self.outages = Outages { total_ms, ongoing: false };
        self.live_room.note_outages(self.now, self.outages);
        self.rest();
    }

    pub(crate) fn stage(&self) -> Stage {
        self.live_room.live().stage()
    }

    /// A player's latest connection.
    pub(crate) fn link(&self, number: usize) -> Option<(ViewerId, &RefCell<Link>)> {
        let index = self.links.iter().rposition(|link| link.borrow().player == number)?;
        Some((ViewerId(index as u64), &self.links[index]))
    }

    /// The messages of one type on it.
    pub(crate) fn heard(&self, number: usize, kind: &str) -> Vec<Value> {
        let link = self.link(number).unwrap().1.borrow();
        link.heard.iter().filter(|message| message["type"] == kind).cloned().collect()
    }

    pub(crate) fn last(&self, number: usize, kind: &str) -> Value {
        self.heard(number, kind).pop().unwrap_or_else(|| panic!("{number} has had no {kind}"))
    }

    pub(crate) fn notified(&self, number: usize, notice: &Notice) -> bool {
        self.link(number).unwrap().1.borrow().notices.contains(notice)
    }

    pub(crate) fn enter(&mut self, number: usize, entrance: Entrance) {
        let link = Rc::new(RefCell::new(Link { player: number, open: true, ..Link::default() }));
        self.live_room.enter(
            self.now,
            ViewerId(self.links.len() as u64),
            entrance,
            Wire(link.clone()),
        );
        self.links.push(link);
        self.turn();
    }

    pub(crate) fn resume(&mut self, number: usize) {
        self.enter(number, Entrance::Resume(player(number).id));
    }

    pub(crate) fn detach(&mut self, number: usize) {
        if let Some((id, _)) = self.link(number) {
            self.live_room.detach(self.now, id);
            self.turn();
        }
    }

    /// Nothing that it decides is stored until `commit`, `rest` or `pass`.
    pub(crate) fn ask(&mut self, number: usize, request: Request) {
        if let Some((id, _)) = self.link(number) {
            self.live_room.warm(id);
            self.live_room.request(self.now, id, request);
            self.turn();
        }
    }

    /// A command with the seat's next `seq`.
    pub(crate) fn act(&mut self, number: usize, action: Move) {
        let room = self.live_room.live();
        let racer = room.lobby().seat_of(&player(number).id).and_then(|s| room.race()?.racer(s));
        let seq = racer.map_or(Seq(0), |racer| racer.last_seq).next();
        self.ask(number, Request::Play { race: None, seq, action });
    }

    pub(crate) fn pour(&mut self, number: usize, pours: &[(usize, usize)]) {
        pours.iter().for_each(|&(from, to)| self.act(number, Move::Pour(Pour::new(from, to))));
    }

    /// Turns the table until it has nothing more to do at this instant.
    pub(crate) fn turn(&mut self) {
        for _ in 0..4 {
            self.live_room.turn(self.now);
            if let Some(batch) = self.live_room.take_batch() {
                let text = serde_json::to_string(&batch.events.collect::<Vec<_>>()).unwrap();
                self.writing = serde_json::from_str(&text).unwrap();
            }
            self.effects.extend(std::iter::from_fn(|| self.live_room.poll_effect()));
            if self.live_room.next_deadline().is_none_or(|due| due > self.now) {
                return;
            }
        }
        panic!("the room spins in {:?}", self.stage());
    }

    /// Commits the batch that is out, and gives whether there was one.
    pub(crate) fn commit(&mut self) -> bool {
        let any = !self.writing.is_empty();
        self.journal.append(&mut self.writing);
        self.live_room.stored(self.now).unwrap();
        self.turn();
        any
    }

    /// Answers the effects asked for so far, and gives whether there were any. Bots play at par.
    pub(crate) fn work(&mut self) -> bool {
        let effects = std::mem::take(&mut self.effects);
        let any = !effects.is_empty();
        for effect in effects {
            match effect {
                Effect::Deal(recipe) => {
                    self.live_room.dealt(Source::Fresh(recipe), self.deal.clone());
                }
                Effect::Think { race, seat, seq, state, .. } => {
                    assert_eq!(state, state.seen_by_player(), "a bot may not peek");
                    let pour = solution(&self.deal).get(state.moves() as usize);
                    let seat_event = pour.map(|pour| SeatEvent::Play(Move::Pour(*pour)));
                    self.live_room.thought(self.now, &race, seat, seq, seat_event);
                }
                Effect::Settle => self.live_room.settled(self.now, BTreeMap::new()),
                other => panic!("no shared race asks for {other:?}"),
            }
        }
        self.turn();
        any
    }

    /// Stores and works until nothing is outstanding.
    pub(crate) fn rest(&mut self) {
        self.turn();
        while self.commit() | self.work() {}
    }

    /// Lets time pass, jumping from one deadline to the next.
    pub(crate) fn pass(&mut self, duration: Duration) {
        let end = self.now + duration;
        self.rest();
        while self.now < end {
            self.now = self.live_room.next_deadline().map_or(end, |due| due.min(end));
            self.rest();
        }
    }

    /// The owner dies with all that it hasn't stored, and another adopts the room after a while.
    pub(crate) fn crash(&mut self, outage: Duration) {
        let last_alive = Some(self.now);
        self.now = self.now + outage;
        (self.writing, self.effects) = Default::default();
        let mut context = Context::new(self.now, TIMING, "heir".into(), self.entropy.fork());
        context.names = (0..50).map(player).map(|player| (player.id, player.name)).collect();
        let room = Room::replay(&self.journal).unwrap();
        self.live_room = LiveRoom::adopt(self.now, room, last_alive, context, 100);
        self.turn();
    }
}

pub(crate) fn room_id() -> RoomId {
    "K7MX3D".parse().unwrap()
}

pub(crate) fn game(state: &State) -> &decant_engine::Game {
    let State::Tubes(game) = state else { panic!("it isn't tubes") };
    game
}

pub(crate) fn solution(deal: &Deal) -> &[Pour] {
    let Deal::Tubes(deal) = deal else { panic!("it isn't tubes") };
    &deal.solution
}
