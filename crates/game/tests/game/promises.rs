//! What a table promises whatever its players, its journal and its owner do, and in any order.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use decant_engine::{Difficulty, Pour, Variation};
use decant_game::Time;
use decant_game::games::Move;
use decant_game::live_room::{Entrance, Notice};
use decant_game::room::{Event, HostRequest, Mode, Request, Room, Setup, Source, Stage};
use decant_protocol::Seq;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::rig::{Link, Rig, dealt, lobby, player};

const PLAYERS: usize = 4;
/// The protocol's bound on the time from a commit to its ack.
const ACK_MS: u64 = 250;

#[derive(Clone, Debug)]
enum Step {
    Enter(usize, Entrance),
    Detach(usize),
    Ask(usize, Request),
    Act(usize, Move),
    /// The next pour of the solution, which may or may not be legal.
    Progress(usize),
    Congest(usize, bool),
    Commit,
    Work,
    /// Time passes, with the journal and the workers stuck.
    Wait(u64),
    Rest,
    Crash,
}

fn step() -> impl Strategy<Value = Step> {
    let who = || 0..PLAYERS;
    let action = prop_oneof![
        4 => (0..5usize, 0..5usize).prop_map(|(from, to)| Move::Pour(Pour::new(from, to))),
        1 => Just(Move::Undo),
        2 => Just(Move::Restart),
    ];
    let (difficulty, variation) = (Difficulty::Hard, Variation::Timed);
    let recipe = decant_game::games::Recipe { difficulty, variation, ..Default::default() };
    let setup = move |seats| Setup::shared(seats, Source::Fresh(recipe));
    let id = || who().prop_map(|number| player(number).id);
    let hosting = prop_oneof![
        Just(HostRequest::AddBot(None)),
        Just(HostRequest::EndRace),
        id().prop_map(HostRequest::Remove),
        id().prop_map(HostRequest::Readmit),
        id().prop_map(HostRequest::HandOver),
        id().prop_map(|id| HostRequest::Rename(id, Some("Other".into()))),
        any::<bool>().prop_map(HostRequest::Lock),
        (2..5u32).prop_map(move |seats| HostRequest::Change(Box::new(setup(seats).unwrap()))),
    ];
    let request = prop_oneof![
        12 => Just(Request::Ready),
        6 => Just(Request::Start),
        2 => Just(Request::Leave),
        1 => Just(Request::StepOut),
        5 => hosting.prop_map(Request::Host),
        4 => (0..6u64).prop_map(|seq| Request::Play { race: None, seq: Seq(seq), action: Move::Undo }),
    ];
    prop_oneof![
        5 => who().prop_map(|n| Step::Enter(n, Entrance::Join(player(n)))),
        2 => who().prop_map(|n| Step::Enter(n, Entrance::Resume(player(n).id))),
        2 => who().prop_map(|n| Step::Enter(n, Entrance::Spectate(player(n).id))),
        1 => who().prop_map(Step::Detach),
        14 => (who(), request).prop_map(|(n, request)| Step::Ask(n, request)),
        6 => (who(), action).prop_map(|(n, action)| Step::Act(n, action)),
        20 => who().prop_map(Step::Progress),
        2 => (who(), any::<bool>()).prop_map(|(n, congested)| Step::Congest(n, congested)),
        12 => Just(Step::Commit),
        8 => Just(Step::Work),
        10 => prop_oneof![8 => 1..300u64, 8 => 1000..6000u64, 1 => 30_000..700_000u64].prop_map(Step::Wait),
        3 => Just(Step::Rest),
        1 => Just(Step::Crash),
    ]
}

/// Watches a rig from outside, knowing only its journal and what its clients have heard.
struct Auditor {
    rig: Rig,
    /// The journal's room, and how many entries that is.
    stored: (Room, usize),
    /// Each race and phase that the journal has held.
    phases: BTreeSet<(String, &'static str)>,
    /// The last stored command of each race and player.
    seqs: BTreeMap<(String, String), u64>,
    /// The link, race and `seq` of each ack that is owed, with its deadline.
    owed: Vec<(usize, String, u64, Time)>,
    /// How many of each link's messages have been checked.
    read: Vec<usize>,
}

fn is_in(link: &Link) -> bool {
    link.open && link.notices.contains(&Notice::Entered)
}

impl Auditor {
    fn new(rig: Rig) -> Self {
        let stored = (rig.live_room.live().clone(), 0);
        let (phases, seqs, owed, read) = Default::default();
        Self { rig, stored, phases, seqs, owed, read }
    }

    fn take(&mut self, step: Step) {
        let rig = &mut self.rig;
        match step {
            Step::Enter(number, entrance) => rig.enter(number, entrance),
            Step::Detach(number) => rig.detach(number),
            Step::Ask(number, request) => rig.ask(number, request),
            Step::Act(number, action) => rig.act(number, action),
            Step::Progress(number) => {
                let room = rig.live_room.live();
                let seat = room.lobby().seat_of(&player(number).id);
                let moves =
                    seat.and_then(|seat| room.race()?.racer(seat)).map_or(0, |r| r.state.moves());
                let next = crate::rig::solution(&rig.deal).get(moves as usize).copied();
                rig.act(number, next.map_or(Move::Restart, Move::Pour));
            }
            Step::Congest(number, congested) => {
                rig.link(number).inspect(|(_, link)| link.borrow_mut().congested = congested);
            }
            Step::Commit => drop(rig.commit()),
            Step::Work => drop(rig.work()),
            Step::Wait(ms) => self.wait(ms),
            Step::Rest => self.rest(),
            Step::Crash => {
                rig.crash(Duration::from_secs(2));
                (0..PLAYERS).for_each(|number| rig.resume(number));
            }
        }
        self.audit();
    }

    fn wait(&mut self, ms: u64) {
        let end = self.rig.now.plus(ms);
        while self.rig.now < end {
            let due = self.rig.live_room.next_deadline().map_or(end, |due| due.min(end));
            // A visitor makes the room look again, and it must find nothing that it overslept.
            let before = self.rig.live_room.live().clone();
            self.rig.now = Time(due.0 - 1);
            self.rig.enter(PLAYERS, Entrance::Spectate(player(PLAYERS).id));
            self.rig.detach(PLAYERS);
            assert_eq!(self.rig.live_room.live(), &before, "the room overslept");
            self.audit();
            self.rig.now = due;
            self.rig.turn();
            self.audit();
            // Retrying a congested link for minutes on end would show nothing more.
            if end.since(due) > 6000 {
                self.rig.links.iter().for_each(|link| link.borrow_mut().congested = false);
            }
        }
    }

    /// Given a second of peace, everyone's picture of the others is the true one.
    fn rest(&mut self) {
        self.rig.links.iter().for_each(|link| link.borrow_mut().congested = false);
        for ms in [1000, 0] {
            while self.rig.commit() | self.rig.work() {
                self.audit();
            }
            self.wait(ms);
        }
        self.wait(100);
        let room = self.rig.live_room.live();
        if !self.rig.live_room.is_stored() || room.race().is_none() {
            return;
        }
        for link in self.rig.links.iter().map(|link| link.borrow()).filter(|link| is_in(link)) {
            let snapshot =
                link.heard.iter().rposition(|message| message["type"] == "room").unwrap();
            let lists = link.heard[snapshot..].iter().flat_map(|m| [&m["players"], &m["boards"]]);
            let boards = lists.filter_map(Value::as_array).flatten();
            let seen: BTreeMap<_, _> = boards.map(|b| (b["seat"].as_u64(), &b["tubes"])).collect();
            for (seat, _) in
                room.lobby().seats().filter(|(_, m)| m.player.id != player(link.player).id)
            {
                let truth = json!(
                    crate::rig::game(&room.race().unwrap().racer(seat).unwrap().state)
                        .board()
                        .seen_by_others()
                );
                assert_eq!(seen[&Some(seat.0.into())], &truth, "player {}", link.player);
            }
        }
    }

    fn audit(&mut self) {
        self.follow_journal();
        if self.rig.live_room.is_stored() {
            assert_eq!(&Room::replay(&self.rig.journal).unwrap(), self.rig.live_room.live());
        }
        self.read.resize(self.rig.links.len(), 0);
        for (index, link) in self.rig.links.iter().enumerate() {
            let link = link.borrow();
            assert_eq!(link.queued, [] as [Value; 0], "a message was never flushed");
            let from = std::mem::replace(&mut self.read[index], link.heard.len());
            (from..link.heard.len()).for_each(|at| self.check(&link, at));
        }
        self.owed.retain(|(link, race, seq, due)| {
            let link = self.rig.links[*link].borrow();
            let paid = !link.open || link.heard.iter().any(|m| acknowledged(m, race) >= Some(*seq));
            assert!(paid || self.rig.now <= *due, "the ack of {seq} is late");
            !paid
        });
    }

    fn follow_journal(&mut self) {
        let (room, length) = &mut self.stored;
        for event in &self.rig.journal[std::mem::replace(length, self.rig.journal.len())..] {
            room.apply(event).unwrap();
            let race = room.lobby().race.to_string();
            let phase = match room.stage() {
                Stage::Lobby => "lobby",
                Stage::Countdown => "countdown",
                Stage::Racing | Stage::Settling => "racing",
                Stage::Finished => "finished",
                Stage::Closed(_) => "closed",
            };
            self.phases.insert((race.clone(), phase));
            let Event::Did { seat, seat_event, .. } = event else { continue };
            let id = &room.lobby().members[seat.index()].player.id;
            let seq = room.race().unwrap().racer(*seat).unwrap().last_seq.0;
            self.seqs.insert((race.clone(), id.to_string()), seq);
            let own = |link: &Link| is_in(link) && player(link.player).id == *id;
            let link = self.rig.links.iter().position(|link| own(&link.borrow()));
            let due = self.rig.now.plus(ACK_MS);
            self.owed.extend(
                link.filter(|_| seat_event.is_command()).map(|link| (link, race, seq, due)),
            );
        }
    }

    /// Nothing is said before it is stored, and no reject comes after an ack that covers it.
    fn check(&self, link: &Link, at: usize) {
        let message = &link.heard[at];
        let Some(race) = message["race"].as_str() else { return };
        let stored = self.seqs.get(&(race.into(), player(link.player).id.to_string()));
        let seq = message["seq"].as_u64().or(message["last_seq"].as_u64());
        assert!(seq.unwrap_or(0) <= stored.copied().unwrap_or(0), "{message} is not stored");
        let over = (message["type"] == "results").then_some("finished");
        if let Some(phase) = message["phase"].as_str().or(over) {
            let known = self.phases.iter().any(|(id, known)| id == race && *known == phase);
            assert!(known, "{message} is not stored");
        }
        if message["type"] == "reject" {
            assert!(
                link.heard[..at].iter().all(|m| acknowledged(m, race) < seq),
                "{message} is late"
            );
        }
    }
}

/// How far a message acknowledges the commands of a race.
fn acknowledged(message: &Value, race: &str) -> Option<u64> {
    let field = if message["type"] == "ack" { "seq" } else { "last_seq" };
    message[field].as_u64().filter(|_| message["race"] == race)
}

#[test]
fn a_table_keeps_its_promises_under_any_commands_delays_and_crashes() {
    let rules = [json!({}), json!({"hidden": true}), json!({"move_limit": 4})];
    let deals = rules.map(|rules| {
        dealt(json!({"capacity": 2, "tubes": [[0, 1], [1, 0], [], []], "rules": rules}))
    });
    let modes = [Mode::Private, Mode::Private, Mode::Matched { rematch: false }];
    let seeded = Config {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let games = (0..deals.len(), 0..modes.len(), prop::collection::vec(step(), 0..300));
    let rematches = std::cell::Cell::new(0);
    let outcome = TestRunner::new(seeded).run(&games, |(deal, mode, steps)| {
        let mut rig = Rig::open(lobby(modes[mode].clone(), 3, 3));
        rig.deal = deals[deal].clone();
        (0..3).for_each(|number| rig.resume(number));
        let mut auditor = Auditor::new(rig);
        steps.into_iter().chain([Step::Rest]).for_each(|step| auditor.take(step));
        let races = auditor.phases.iter().filter(|(_, phase)| *phase == "racing").count();
        rematches.set(rematches.get() + races.saturating_sub(1));
        Ok(())
    });
    outcome.unwrap();
    assert!(rematches.get() >= 5, "only {} games got as far as a rematch", rematches.get());
}
