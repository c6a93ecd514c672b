//! The session's rules, one at a time.

use decant_bot::{ActError, Repair, Session};
use decant_engine::{Action, Illegal, Pour};
use decant_protocol::{ClientMessage, Hello, Seq};
use serde_json::{Value, json};

use crate::frames::{ack, error, event, game, lobby, message, own_board, racing, results, welcome};

fn pour(from: usize, to: usize) -> Action {
    Action::Pour(Pour::new(from, to))
}

fn request(json: &Value) -> ClientMessage {
    ClientMessage::from_json(&json.to_string()).unwrap()
}

fn ticket() -> Value {
    json!({"type": "queue", "players": 2, "difficulty": "easy"})
}

/// Gives it these frames, and returns all that it then has to send.
fn hear(session: &mut Session, frames: &[Value]) -> Vec<Value> {
    frames.iter().for_each(|frame| session.receive(&message(frame)));
    std::iter::from_fn(|| session.next_outgoing()).map(|request| json!(request)).collect()
}

/// The same on a new connection, leaving out the `hello`.
fn resume(session: &mut Session, frames: &[Value]) -> Vec<Value> {
    session.connected();
    hear(session, frames).split_off(1)
}

fn seated(room: Value) -> Session {
    let mut session = Session::new(Hello::builder().build());
    resume(&mut session, &[welcome(true), room]);
    session
}

#[test]
fn an_illegal_action_is_not_sent_and_uses_no_number() {
    let mut session = seated(racing(&game(json!({})), 0));
    assert_eq!(session.act(pour(0, 1)), Err(Illegal::TargetFull.into()));
    assert_eq!(session.act(pour(0, 2)), Ok(Seq(1)));
    let sent = json!({"type": "pour", "race": "r", "seq": 1, "from": 0, "to": 2});
    assert_eq!(hear(&mut session, &[]), [sent]);
}

#[test]
fn under_unknown_rules_nothing_is_predicted_and_the_server_judges() {
    let mut game = game(json!({}));
    let mut room = racing(&game, 0);
    room["puzzle"]["rules"] = json!({"gravity": "up"});
    let mut session = seated(room);
    assert_eq!((session.act(pour(0, 1)), session.act(pour(0, 2))), (Ok(Seq(1)), Ok(Seq(2))));
    assert_eq!((session.game(), session.board()), (None, Some(game.board())));
    game.act(pour(0, 2)).unwrap();
    hear(&mut session, &[own_board("board", 2, &game), ack(2)]);
    assert_eq!((session.game(), session.board()), (None, Some(game.board())));
    assert_eq!((session.pending(), session.repair()), (0, None));
}

#[test]
fn under_hidden_rules_it_waits_for_the_board_after_uncovering_undo_and_restart() {
    let mut game = game(json!({"hidden": true}));
    let mut session = seated(racing(&game, 0));
    for (seq, action) in (1..).zip([pour(0, 2), Action::Undo, Action::Restart]) {
        session.act(action).unwrap();
        game.act(action).unwrap();
        hear(&mut session, &[ack(seq)]);
        assert_eq!((session.game(), session.repair()), (None, Some(Repair::Reconnect)));
        hear(&mut session, &[own_board("board", seq, &game)]);
        assert_eq!(json!(session.game().unwrap().board()), json!(game.board().seen_by_player()));
        assert_eq!(session.repair(), None);
    }
}

#[test]
fn a_snapshot_from_before_what_it_holds_drops_what_is_pending() {
    let start = racing(&game(json!({})), 0);
    let mut session = seated(start.clone());
    session.act(pour(0, 2)).unwrap();
    session.act(pour(1, 0)).unwrap();
    let mut gap = error("seq_gap", "pour");
    gap["last_seq"] = json!(0);
    hear(&mut session, &[ack(1), gap]);
    assert_eq!(session.repair(), Some(Repair::Reconnect));
    assert!(resume(&mut session, &[welcome(true), start]).is_empty());
    assert_eq!(session.act(pour(1, 2)), Ok(Seq(1)));
}

#[test]
fn nothing_carries_over_into_another_race() {
    let mut room = racing(&game(json!({})), 0);
    let mut session = seated(room.clone());
    session.act(pour(0, 2)).unwrap();
    room["race"] = json!("rematch");
    assert!(resume(&mut session, &[welcome(true), room]).is_empty());
    assert_eq!(session.act(pour(1, 2)), Ok(Seq(1)));
    hear(&mut session, &[ack(1), results("r", "Ada")]);
    assert_eq!(session.pending(), 1);
    hear(&mut session, &[results("rematch", "Ada")]);
    assert_eq!((session.pending(), session.act(Action::Undo)), (0, Err(ActError::NotRacing)));
}

#[test]
fn undo_works_after_a_snapshot_that_gives_only_the_line() {
    let mut game = game(json!({}));
    game.act(pour(0, 2)).unwrap();
    let mut room = racing(&game, 1);
    room["line_units"] = json!([]);
    let mut session = seated(room);
    session.act(Action::Undo).unwrap();
    assert_eq!(session.board(), Some(game.puzzle().board()));
}

#[test]
fn no_more_is_pending_than_one_burst_can_carry() {
    let mut session = seated(racing(&game(json!({})), 0));
    assert_eq!((0..200).filter(|_| session.act(Action::Restart).is_ok()).count(), 100);
    hear(&mut session, &[ack(1)]);
    assert_eq!(session.act(Action::Restart), Ok(Seq(101)));
}

#[test]
fn a_ticket_is_asked_for_on_each_connection_until_there_is_a_room() {
    let queued = json!({"type": "queued", "players": 2, "difficulty": "easy"});
    let mut session = Session::new(Hello::builder().build());
    session.send(request(&ticket()));
    assert_eq!(resume(&mut session, &[welcome(false), queued.clone()]), [ticket()]);
    assert_eq!(resume(&mut session, &[welcome(false)]), [ticket()]);
    assert!(resume(&mut session, &[welcome(true), lobby()]).is_empty());

    hear(&mut session, &[json!({"type": "left", "reason": "cancelled", "message": ""}), queued]);
    assert_eq!(resume(&mut session, &[welcome(false)]), [ticket()]);
    session.send(ClientMessage::Leave);
    assert!(resume(&mut session, &[welcome(false)]).is_empty());
}

#[test]
fn a_request_is_repeated_after_try_again_but_not_after_a_refusal() {
    let mut session = Session::new(Hello::builder().build());
    session.send(request(&ticket()));
    resume(&mut session, &[welcome(false), error("try_again", "queue")]);
    assert_eq!(session.repair(), Some(Repair::Resend));
    session.resend();
    assert_eq!(hear(&mut session, &[error("invalid_settings", "queue")]), [ticket()]);
    assert!(resume(&mut session, &[welcome(false)]).is_empty());
}

#[test]
fn a_spectator_watches_again_after_a_drop() {
    let spectate = json!({"type": "spectate", "code": "K7MX3D"});
    let mut room = lobby();
    room["seat"] = Value::Null;
    let mut session = Session::new(Hello::builder().build());
    session.send(request(&spectate));
    resume(&mut session, &[welcome(false), room]);
    assert_eq!(resume(&mut session, &[welcome(false)]), [spectate]);
}

#[test]
fn an_entry_is_asked_for_until_its_own_event_shows_it_and_beside_a_ticket() {
    let entry = json!({"type": "join_event", "code": "k7m x3d"});
    let mut session = Session::new(Hello::builder().build());
    session.send(request(&entry));
    let (other, unentered) = (event("AAAAAA", Some("break")), event("K7MX3D", None));
    let frames = [welcome(false), other, unentered, event("K7MX3D", Some("left"))];
    assert_eq!(resume(&mut session, &frames), std::slice::from_ref(&entry));
    session.send(request(&ticket()));
    assert_eq!(resume(&mut session, &[welcome(false)]), [ticket(), entry.clone()]);

    hear(&mut session, &[error("try_again", "join_event")]);
    assert_eq!(session.repair(), Some(Repair::Resend));
    session.resend();
    assert_eq!(hear(&mut session, &[event("K7MX3D", Some("before_start"))]), [entry]);
    assert_eq!(resume(&mut session, &[welcome(false)]), [ticket()]);
    assert_eq!(json!(session.event().unwrap().you)["status"], "before_start");
}

#[test]
fn an_entry_is_not_asked_for_after_a_refusal_or_leaving() {
    let entry = request(&json!({"type": "join_event", "code": "K7MX3D"}));
    let leave = json!({"type": "leave_event", "id": "K7MX3D"});
    let mut session = Session::new(Hello::builder().build());
    session.send(entry.clone());
    resume(&mut session, &[welcome(false), error("event_full", "join_event")]);
    assert!(resume(&mut session, &[welcome(false)]).is_empty());

    session.send(entry);
    session.send(request(&leave));
    assert_eq!(
        resume(&mut session, &[welcome(false), event("K7MX3D", Some("break"))]),
        std::slice::from_ref(&leave)
    );
    assert_eq!(resume(&mut session, &[welcome(false), event("K7MX3D", Some("left"))]), [leave]);
    assert!(resume(&mut session, &[welcome(false)]).is_empty());
}
