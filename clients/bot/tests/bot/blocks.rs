//! Blocks, in the session and in the program.

use decant_bot::{ActError, Repair, Session};
use decant_engine::blocks::{Action, Illegal, Place};
use decant_protocol::{Hello, ServerMessage};
use serde_json::{Value, json};

use crate::faulty::Faulty;
use crate::frames::welcome;
use crate::play::{command, said};

const START: [&str; 3] = ["11.", "...", "2.2"];

fn hear(session: &mut Session, message: Value) {
    session.receive(&ServerMessage::from_json(&message.to_string()).unwrap());
}

/// Resumed, with one piece placed.
fn resumed(rules: Value) -> Session {
    let pieces = vec![json!({"shape": ["x"], "color": 0}); 3];
    let own = json!({
        "seat": 0, "id": "p", "name": "Ada", "tubes": null, "grid": ["...", "...", "2.2"],
        "placed": [1], "moves": 1, "finished": false,
    });
    let room = json!({
        "type": "room", "race": "r", "phase": "racing", "seat": 0, "last_seq": 1, "elapsed_ms": 0,
        "line": [[1, 0, 2]], "players": [own],
        "puzzle": {"game": "blocks", "grid": START, "pieces": pieces, "rules": rules},
    });
    let mut session = Session::new(Hello::builder().build());
    session.connected();
    hear(&mut session, welcome(true));
    hear(&mut session, room);
    session
}

fn reject(grid: [&str; 3]) -> Value {
    json!({
        "type": "reject", "race": "r", "seq": 2, "code": "off_grid", "message": "", "grid": grid,
        "placed": [1], "moves": 1,
    })
}

#[test]
fn a_session_predicts_from_a_resumed_line_and_takes_a_reject() {
    let (mut session, place) = (resumed(json!({})), |piece| Action::Place(Place::new(piece, 1, 1)));
    assert_eq!((session.game(), session.board()), (None, None));
    assert_eq!(session.play(place(1)), Err(ActError::IllegalInBlocks(Illegal::AlreadyPlaced)));
    let pour = decant_engine::Action::Pour(decant_engine::Pour::new(0, 1));
    assert_eq!(session.act(pour), Err(ActError::WrongGame));
    session.play(place(0)).unwrap();
    session.play(Action::Undo).unwrap();
    assert_eq!(json!(session.grid()), json!(["...", "...", "2.2"]));

    let mut contradicted = session.clone();
    hear(&mut session, reject(["...", "...", "2.2"]));
    assert_eq!((json!(session.grid()), session.repair()), (json!(START), None));
    hear(&mut contradicted, reject(["5..", "...", "2.2"]));
    assert_eq!((contradicted.blocks(), contradicted.repair()), (None, Some(Repair::Reconnect)));
}

#[test]
fn under_unknown_rules_a_session_shows_the_servers_grid() {
    let session = resumed(json!({"wind": "west"}));
    assert_eq!((session.blocks(), json!(session.grid())), (None, json!(["...", "...", "2.2"])));
}

#[tokio::test]
async fn two_bots_are_matched_and_finish() {
    let honest = Faulty::honest().await;
    let run = async || said(command(&honest.url, "--game blocks").output().await.unwrap());
    for (code, said) in <[_; 2]>::from(tokio::join!(run(), run())) {
        assert!(code == Some(0) && said.contains("Par 3. Clear the board."), "{said}");
        assert_eq!((said.matches("Put piece").count(), said.matches("3 stars").count()), (3, 2));
    }
}
