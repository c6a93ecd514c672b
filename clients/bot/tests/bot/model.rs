//! A session against a model of the server, with messages delayed, links dropped, unstored
//! commands lost in crashes, and commands turned away or rejected for reasons of the server's own.

use std::collections::{BTreeSet, VecDeque};

use decant_bot::{Repair, Session};
use decant_engine::{Action, Game, Pour};
use decant_protocol::{ClientMessage, Hello, Seq};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::frames::{ack, error, message, own_board, racing, welcome};

#[derive(Clone, Copy, Debug)]
enum Step {
    Act(usize),
    Up,
    /// The server turns the next message away with `try_again`, if it is a command.
    Busy,
    Commit,
    Down,
    Reconnect,
    Crash,
}

/// When the server sends `board`, which the protocol leaves open.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Boards {
    AtOnce,
    BeforeAck,
    AfterAck,
}

#[derive(Clone)]
struct Seat {
    game: Game,
    log: Vec<Action>,
}

impl Seat {
    /// Judges the next command, and gives the answer that it needs besides an `ack`.
    fn judge(&mut self, action: Action, vetoes: &BTreeSet<u64>) -> Option<Value> {
        self.log.push(action);
        let seq = self.log.len() as u64;
        let told = match action {
            _ if vetoes.contains(&seq) || self.game.check(action).is_err() => Some("reject"),
            Action::Pour(pour) => self.game.pour(pour).unwrap().uncovers.then_some("board"),
            _ => {
                self.game.act(action).unwrap();
                self.game.puzzle().rules().hidden.then_some("board")
            }
        };
        told.map(|kind| own_board(kind, seq, &self.game))
    }
}

struct World {
    session: Session,
    /// Where the commands lead if each is judged once, in order.
    intended: Seat,
    judged: Seat,
    stored: Seat,
    /// Answers that wait for the commit.
    answers: Vec<Value>,
    up: VecDeque<ClientMessage>,
    down: VecDeque<Value>,
    vetoes: BTreeSet<u64>,
    boards: Boards,
}

impl World {
    fn step(&mut self, step: Step) {
        match step {
            Step::Act(choice) => self.act(choice),
            Step::Up => self.up.pop_front().map_or((), |request| self.serve(request)),
            Step::Busy => {
                if self.up.front().is_some_and(|next| !matches!(next, ClientMessage::Hello(_))) {
                    self.up.pop_front();
                    self.down.push_back(error("try_again", "pour"));
                }
            }
            Step::Commit if self.stored.log.len() < self.judged.log.len() => {
                self.stored = self.judged.clone();
                let late = self.boards == Boards::AfterAck;
                let ack = ack(self.stored.log.len() as u64);
                for answer in std::mem::take(&mut self.answers) {
                    if late && answer["type"] == "board" {
                        self.tell(self::ack(answer["seq"].as_u64().unwrap()));
                    }
                    self.tell(answer);
                }
                self.tell(ack);
            }
            Step::Commit => {}
            Step::Down => self.down.pop_front().map_or((), |f| self.session.receive(&message(&f))),
            Step::Reconnect => {
                (self.up, self.down) = Default::default();
                self.session.connected();
            }
            Step::Crash => {
                (self.judged, self.answers) = (self.stored.clone(), Vec::new());
                self.step(Step::Reconnect);
            }
        }
        self.up.extend(std::iter::from_fn(|| self.session.next_outgoing()));
    }

    /// A connection that hasn't said `hello` is told nothing.
    fn tell(&mut self, frame: Value) {
        if !matches!(self.up.front(), Some(ClientMessage::Hello(_))) {
            self.down.push_back(frame);
        }
    }

    fn act(&mut self, choice: usize) {
        let game = &self.intended.game;
        let legal = game.puzzle().legal_pours(game.position()).map(|legal| legal.pour);
        let mut actions: Vec<Action> = legal.chain([Pour::new(0, 1)]).map(Action::Pour).collect();
        actions.extend([Action::Undo, if choice < 40 { Action::Restart } else { Action::Undo }]);
        let action = actions[choice % actions.len()];
        if let Ok(seq) = self.session.act(action) {
            self.intended.judge(action, &self.vetoes);
            assert_eq!(seq, Seq(self.intended.log.len() as u64));
        }
    }

    fn serve(&mut self, request: ClientMessage) {
        let (stored, judged) = (self.stored.log.len() as u64, self.judged.log.len() as u64);
        let (Seq(seq), action) = match request {
            ClientMessage::Hello(_) => {
                return self.down.extend([welcome(true), racing(&self.stored.game, stored)]);
            }
            ClientMessage::Pour(command) => (command.seq, Action::Pour(command.pour())),
            ClientMessage::Undo(command) => (command.seq, Action::Undo),
            ClientMessage::Restart(command) => (command.seq, Action::Restart),
            other => panic!("unexpected {other:?}"),
        };
        if seq <= judged {
            self.tell(ack(stored));
        } else if seq > judged + 1 {
            let mut gap = error("seq_gap", "pour");
            gap["last_seq"] = json!(judged);
            self.tell(gap);
        } else if let Some(answer) = self.judged.judge(action, &self.vetoes) {
            // It may not overtake an earlier `reject`.
            let at_once = self.boards == Boards::AtOnce && self.answers.is_empty();
            if at_once && answer["type"] == "board" {
                self.tell(answer);
            } else {
                self.answers.push(answer);
            }
        }
    }

    /// Lets everything arrive, and makes the repairs that the session asks for.
    fn settle(&mut self) {
        for _ in 0..4 {
            while !self.up.is_empty() || !self.down.is_empty() {
                [Step::Up, Step::Commit, Step::Down].into_iter().for_each(|step| self.step(step));
            }
            match self.session.repair() {
                Some(Repair::Reconnect) => self.step(Step::Reconnect),
                _ => self.session.resend(),
            }
            self.step(Step::Commit);
        }
    }

    fn check_prediction(&self) {
        let known = (self.intended.log.len() - self.session.pending()) as u64;
        assert!(known <= self.stored.log.len() as u64, "it let go of an unstored command");
        let reconnects = self.session.repair() == Some(Repair::Reconnect);
        assert!(!reconnects || self.boards != Boards::BeforeAck, "it lost track with no cause");
        // A veto can't be foreseen, but is told before its `ack`.
        let surprise =
            self.vetoes.iter().any(|&seq| seq > known && seq <= self.intended.log.len() as u64);
        if let Some(game) = self.session.game().filter(|_| !surprise) {
            let intended = self.intended.game.seen_by_player();
            assert_eq!(json!(game.board()), json!(intended.board()));
            assert!(game.line().eq(intended.line()));
            assert_eq!(
                (game.pours(), game.position().combo),
                (intended.pours(), intended.position().combo)
            );
        }
    }
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        8 => (0..200usize).prop_map(Step::Act),
        10 => Just(Step::Up),
        12 => Just(Step::Down),
        4 => Just(Step::Commit),
        1 => select(vec![Step::Busy, Step::Reconnect, Step::Crash]),
    ];
    prop::collection::vec(step, 0..200)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_command_is_judged_once_and_the_prediction_is_where_they_lead(
        rules in select(vec![
            json!({}),
            json!({"hidden": true}),
            json!({"hidden": true, "pour": "unit"}),
            json!({"move_limit": 12, "tubes": [{"tube": 4, "opens_after": 1}]}),
        ]),
        boards in select(vec![Boards::AtOnce, Boards::BeforeAck, Boards::AfterAck]),
        vetoes in prop::collection::btree_set(1..40u64, 0..4),
        steps in steps(),
    ) {
        let tubes = json!([[0, 1, 1], [2, 0, 2], [1, 2, 0], [], []]);
        let puzzle = json!({"capacity": 3, "tubes": tubes, "rules": rules});
        let seat = Seat { game: Game::new(serde_json::from_value(puzzle).unwrap()), log: Vec::new() };
        let mut world = World {
            session: Session::new(Hello::builder().build()),
            intended: seat.clone(),
            judged: seat.clone(),
            stored: seat,
            answers: Vec::new(),
            up: VecDeque::new(),
            down: VecDeque::new(),
            vetoes,
            boards,
        };
        world.step(Step::Reconnect);
        for step in steps {
            world.step(step);
            world.check_prediction();
        }
        world.settle();
        prop_assert_eq!(&world.stored.log, &world.intended.log);
        prop_assert_eq!((world.session.pending(), world.session.repair()), (0, None));
        prop_assert!(world.session.game().is_some());
        world.check_prediction();
    }
}
