//! The race that a case plays, and the messages that tell of it. They are raw JSON, so that a case
//! can say what this version's types can't.

use decant_game::games::{GameKind, Move, Puzzle, State};
use decant_protocol::{PuzzleData, Seat, Seq};
use serde_json::{Value, json};

pub(super) const TOKEN: &str = "p1.conformance";

const PAR: u32 = 4;

/// Which of a case's two races.
#[derive(Clone, Copy)]
pub(super) enum Round {
    First,
    Second,
}

/// Four moves solve each, and no move of one's solution belongs to the other's.
fn puzzle(game: GameKind, round: Round) -> Value {
    let tubes = |tubes| json!({"capacity": 2, "tubes": tubes, "par": PAR});
    let pieces = vec![json!({"shape": ["x"], "color": 0}); 4];
    let blocks = |grid| json!({"game": "blocks", "grid": grid, "pieces": pieces, "par": PAR});
    match (game, round) {
        (GameKind::Tubes, Round::First) => tubes(json!([[0, 1], [1, 2], [2, 0], [], []])),
        (GameKind::Tubes, Round::Second) => tubes(json!([[], [], [3, 4], [4, 5], [5, 3]])),
        (GameKind::Blocks, Round::First) => blocks([".1111", "2.222", "33.33", "444.4", "....."]),
        (GameKind::Blocks, Round::Second) => blocks([".....", "5555.", "666.6", "7.777", ".1111"]),
    }
}

/// A code with which the rules of that game reject a move.
pub(super) fn known_reject(game: GameKind) -> &'static str {
    match game {
        GameKind::Tubes => "tube_locked",
        GameKind::Blocks => "not_in_hand",
    }
}

/// The client has seat 1, against a rival who never moves.
pub(super) struct Race {
    pub(super) id: &'static str,
    pub(super) game: State,
    /// The commands judged so far, in order of `seq`.
    pub(super) commands: Vec<Move>,
    puzzle: Value,
    start: State,
}

impl Race {
    pub(super) fn new(game: GameKind, round: Round) -> Self {
        let id = match round {
            Round::First => "r1",
            Round::Second => "r2",
        };
        let puzzle = puzzle(game, round);
        let data = serde_json::from_value::<PuzzleData>(puzzle.clone()).ok();
        let read = data.and_then(|data| Puzzle::from_data(&data).ok());
        let start = State::of(&read.expect("each is well formed"));
        Self { id, game: start.clone(), commands: vec![], puzzle, start }
    }

    pub(super) fn last_seq(&self) -> Seq {
        Seq(self.commands.len() as u64)
    }

    pub(super) fn room(&self, phase: &str) -> Value {
        let (game, dealt) = (&self.game, phase != "countdown");
        let player = |seat, id, name, game: &State| {
            let board = if dealt { json!(game.seat_board(Seat(seat))) } else { Value::Null };
            let entry = json!({
                "seat": seat, "id": id, "name": name, "tubes": null,
                "moves": game.moves(), "finished": game.is_won(),
                "time_ms": game.is_won().then_some(0),
                "bot": false, "ready": false, "away": false, "left": false, "out": false,
            });
            with(entry, board)
        };
        let rival = player(0, "p0", "Rival", &self.start);
        let (line, line_units): (Vec<_>, Vec<_>) = match game {
            State::Tubes(game) => game.line().map(|(pour, units)| (json!(pour), units)).unzip(),
            State::Blocks(game) => (game.line().iter().map(|place| json!(place)).collect(), vec![]),
        };
        let settings = json!({"players": 2, "difficulty": "easy", "variation": "classic"});
        json!({
            "type": "room", "code": "K7MX3D", "race": self.id, "phase": phase, "kind": "matched",
            "settings": self.naming_the_game(settings),
            "rated": false, "host": null, "seat": 1,
            "players": [rival, player(1, "p1", "Client", game)],
            "puzzle": dealt.then_some(&self.puzzle),
            "last_seq": self.last_seq(), "line": line, "line_units": line_units,
            "pours": game.moves_in_all(), "starts_in_ms": (!dealt).then_some(0), "elapsed_ms": 0,
            "limit_ms": 600_000, "ends_at_ms": null, "clock_held": false,
        })
    }

    pub(super) fn ack(&self) -> Value {
        json!({"type": "ack", "race": self.id, "seq": self.last_seq()})
    }

    /// Of the last command.
    pub(super) fn reject(&self, code: Value, message: &str) -> Value {
        let reject = json!({
            "type": "reject", "race": self.id, "seq": self.last_seq(), "code": code,
            "message": message, "moves": self.game.moves(),
        });
        with(reject, json!(self.game.revealed()))
    }

    /// As the real server does, it leaves out that the game is tubes.
    pub(super) fn naming_the_game(&self, object: Value) -> Value {
        let game = self.game.game();
        if game.is_tubes() { object } else { with(object, json!({"game": game})) }
    }

    pub(super) fn results(&self) -> Value {
        let score = self.game.score(PAR, 0);
        let winner = json!({
            "seat": 1, "id": "p1", "name": "Client", "place": 1, "finished": true, "time_ms": 0,
            "moves": self.game.moves(), "score": score.total, "stars": score.stars,
            "forfeited": false, "absent": false, "breakdown": score,
        });
        let rival = json!({
            "seat": 0, "id": "p0", "name": "Rival", "place": 2, "finished": false, "time_ms": null,
            "moves": 0, "score": 0, "stars": 0, "forfeited": false, "absent": true,
            "breakdown": null,
        });
        json!({"type": "results", "race": self.id, "replay": self.id, "standings": [winner, rival]})
    }
}

fn with(mut object: Value, more: Value) -> Value {
    if let (Value::Object(fields), Value::Object(more)) = (&mut object, more) {
        fields.extend(more);
    }
    object
}

pub(super) fn welcome(in_room: bool) -> Value {
    let player = json!({"id": "p1", "name": "Client", "bot": false});
    json!({"type": "welcome", "protocol": 1, "player": player, "token": TOKEN, "in_room": in_room})
}

pub(super) fn refusal(request: &str, code: &str, message: &str) -> Value {
    json!({"type": "error", "code": code, "message": message, "request": request})
}
