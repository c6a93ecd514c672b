//! What a server says, written as JSON so that the tests also cover the wire's form.

use decant_engine::{Game, Puzzle};
use decant_protocol::{PuzzleData, ServerMessage};
use serde_json::{Value, json};

pub(crate) fn message(frame: &Value) -> ServerMessage {
    ServerMessage::from_json(&frame.to_string()).unwrap()
}

/// Won by 0→2, 1→0, 1→2.
pub(crate) fn game(rules: Value) -> Game {
    let puzzle = json!({"capacity": 2, "tubes": [[0, 1], [1, 0], []], "rules": rules});
    Game::new(serde_json::from_value::<Puzzle>(puzzle).unwrap())
}

pub(crate) fn welcome(in_room: bool) -> Value {
    let player = json!({"id": "p", "name": "Ada"});
    json!({"type": "welcome", "protocol": 1, "player": player, "token": "t", "in_room": in_room})
}

pub(crate) fn lobby() -> Value {
    json!({
        "type": "room", "code": "K7MX3D", "race": "r", "phase": "lobby", "seat": 0,
        "players": [{"seat": 0, "id": "p", "name": "Ada", "moves": 0, "finished": false}],
        "last_seq": 0, "line": [], "elapsed_ms": 0,
    })
}

pub(crate) fn racing(game: &Game, last_seq: u64) -> Value {
    let game = game.seen_by_player();
    let mut room = lobby();
    room["phase"] = json!("racing");
    room["last_seq"] = json!(last_seq);
    room["puzzle"] = json!(PuzzleData::new(game.puzzle(), None));
    room["players"][0]["tubes"] = json!(game.board());
    room["players"][0]["moves"] = json!(game.moves());
    room["line"] = game.line().map(|(pour, _)| json!(pour)).collect();
    room["line_units"] = game.line().map(|(_, units)| units).collect();
    room["pours"] = json!(game.pours());
    room
}

pub(crate) fn ack(seq: u64) -> Value {
    json!({"type": "ack", "race": "r", "seq": seq})
}

/// A `board` or a `reject`.
pub(crate) fn own_board(kind: &str, seq: u64, game: &Game) -> Value {
    let (tubes, moves) = (game.board().seen_by_player(), game.moves());
    json!({"type": kind, "race": "r", "seq": seq, "code": "new", "tubes": tubes, "moves": moves})
}

pub(crate) fn error(code: &str, request: &str) -> Value {
    json!({"type": "error", "code": code, "message": format!("it is {code}"), "request": request})
}

pub(crate) fn results(race: &str, name: &str) -> Value {
    json!({"type": "results", "race": race, "replay": race, "standings": [{
        "seat": 0, "id": "p", "name": name, "place": 1, "finished": true, "time_ms": 1234,
        "moves": 3, "score": 270, "stars": 3,
    }]})
}

pub(crate) fn event(code: &str, status: Option<&str>) -> Value {
    json!({
        "type": "event", "id": code, "code": code, "name": "Cup", "phase": "open", "stages": [],
        "paused": false, "entrants": 1, "racing": 0, "revision": 0, "entry_open": true,
        "voided": false, "late_entry": true,
        "leaders": [], "organiser": false,
        "you": status.map(|status| json!({"rank": 1, "points": 0, "status": status})),
    })
}
