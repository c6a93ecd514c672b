//! The race that a case plays, and the messages that tell of it. They are raw JSON, so that a case
//! can say what this version's types can't.

use decant_engine::{Action, Board, Game, Puzzle, Rules};
use decant_protocol::Seq;
use serde_json::{Value, json};

pub(super) const TOKEN: &str = "p1.conformance";

/// Four pours solve each, and no mistake makes one unwinnable.
pub(super) const FIRST: [&[u8]; 5] = [&[0, 1], &[1, 2], &[2, 0], &[], &[]];
pub(super) const SECOND: [&[u8]; 5] = [&[], &[], &[3, 4], &[4, 5], &[5, 3]];
const PAR: u32 = 4;

/// The client has seat 1, against a rival who never moves.
pub(super) struct Race {
    pub(super) id: &'static str,
    pub(super) game: Game,
    /// The commands judged so far, in order of `seq`.
    pub(super) commands: Vec<Action>,
}

impl Race {
    pub(super) fn new(id: &'static str, tubes: [&[u8]; 5]) -> Self {
        let puzzle = Board::from_colors(&tubes).and_then(|b| Puzzle::new(2, b, Rules::default()));
        Self { id, game: Game::new(puzzle.expect("both boards are well formed")), commands: vec![] }
    }

    pub(super) fn last_seq(&self) -> Seq {
        Seq(self.commands.len() as u64)
    }

    pub(super) fn room(&self, phase: &str) -> Value {
        let (game, dealt) = (&self.game, phase != "countdown");
        let player = |seat, id, name, game: &Game| {
            json!({
                "seat": seat, "id": id, "name": name, "tubes": dealt.then(|| game.board()),
                "moves": game.moves(), "finished": game.is_won(),
                "time_ms": game.is_won().then_some(0),
                "bot": false, "ready": false, "away": false, "left": false, "out": false,
            })
        };
        let rival = player(0, "p0", "Rival", &Game::new(game.puzzle().clone()));
        let puzzle = json!({"capacity": 2, "tubes": game.puzzle().board(), "par": PAR});
        let (line, line_units): (Vec<_>, Vec<_>) = game.line().unzip();
        json!({
            "type": "room", "code": "K7MX3D", "race": self.id, "phase": phase, "kind": "matched",
            "settings": {"players": 2, "difficulty": "easy", "variation": "classic"},
            "rated": false, "host": null, "seat": 1,
            "players": [rival, player(1, "p1", "Client", game)], "puzzle": dealt.then_some(puzzle),
            "last_seq": self.last_seq(), "line": line, "line_units": line_units,
            "pours": game.pours(), "starts_in_ms": (!dealt).then_some(0), "elapsed_ms": 0,
            "limit_ms": 600_000, "ends_at_ms": null, "clock_held": false,
        })
    }

    pub(super) fn ack(&self) -> Value {
        json!({"type": "ack", "race": self.id, "seq": self.last_seq()})
    }

    /// Of the last command.
    pub(super) fn reject(&self, code: Value, message: &str) -> Value {
        json!({
            "type": "reject", "race": self.id, "seq": self.last_seq(), "code": code,
            "message": message, "tubes": self.game.board(), "moves": self.game.moves(),
        })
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

pub(super) fn welcome(in_room: bool) -> Value {
    let player = json!({"id": "p1", "name": "Client", "bot": false});
    json!({"type": "welcome", "protocol": 1, "player": player, "token": TOKEN, "in_room": in_room})
}

pub(super) fn refusal(request: &str, code: &str, message: &str) -> Value {
    json!({"type": "error", "code": code, "message": message, "request": request})
}
