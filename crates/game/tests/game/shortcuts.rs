//! What a table does to save its owner work, and that it changes nothing for a client.

use std::time::Duration;

use decant_game::games::Move;
use decant_game::replay::Replay;
use decant_game::room::{Request, Room, Stage};

use crate::rig::{Rig, SOLUTION, TIMING, tiny};

/// Both finish, after one has poured and undone this many times, and had a pour rejected.
fn finish(rig: &mut Rig, detours: usize) {
    for _ in 0..detours {
        rig.pour(0, &SOLUTION[..1]);
        rig.act(0, Move::Undo);
    }
    rig.pour(0, &[(3, 3)]);
    for number in 0..2 {
        rig.pass(Duration::from_millis(10));
        rig.pour(number, &SOLUTION);
    }
    while rig.commit() {}
    assert_eq!(rig.stage(), Stage::Settling);
}

#[test]
fn a_table_that_saw_a_whole_race_has_the_journals_replay() {
    let mut rig = Rig::racing(2, tiny());
    finish(&mut rig, 3);
    let room = Room::replay(&rig.journal).unwrap();
    let replay = Replay::of(&room, &rig.journal).unwrap();
    assert_eq!(replay.events.len(), 12);
    assert_eq!(rig.live_room.take_replay(), Some((room, replay)));
}

#[test]
fn a_long_or_adopted_race_is_left_to_the_journal() {
    let mut long = Rig::racing(2, tiny());
    finish(&mut long, 300);
    assert_eq!(long.live_room.take_replay(), None);

    let mut adopted = Rig::racing(2, tiny());
    adopted.crash(Duration::from_secs(1));
    (0..2).for_each(|number| adopted.resume(number));
    adopted.rest();
    finish(&mut adopted, 0);
    assert_eq!(adopted.live_room.take_replay(), None);
}

#[test]
fn a_commit_can_go_unheard_only_while_its_ack_would_wait_anyway() {
    let mut rig = Rig::racing(2, tiny());
    rig.pour(0, &SOLUTION[..1]);
    assert_eq!(rig.live_room.indifferent_until(rig.now), None, "no ride is in sight");
    rig.commit();
    assert_eq!(rig.last(0, "ack")["seq"], 1);

    rig.pour(1, &SOLUTION[..1]);
    let since = rig.now;
    rig.now = rig.live_room.indifferent_until(since).unwrap();
    assert!(rig.now.since(since) < 250);
    rig.live_room.stored(since).unwrap();
    rig.turn();
    assert_eq!(rig.last(1, "ack")["seq"], 1);
}

#[test]
fn pours_that_join_the_batch_that_is_out_are_stored_with_it() {
    let mut rig = Rig::racing(2, tiny());
    rig.pour(0, &SOLUTION[..2]);
    assert!(rig.live_room.has_more());
    assert_eq!(rig.live_room.extend_batch().count(), 1);
    assert!(!rig.live_room.has_more());
    rig.commit();
    assert_eq!(rig.last(0, "ack")["seq"], 2);
}

#[test]
fn a_large_room_merges_the_snapshots_of_a_rematch_but_not_of_a_new_phase() {
    const PLAYERS: usize = 12;
    let mut rig = Rig::racing(PLAYERS, tiny());
    rig.pour(0, &SOLUTION);
    rig.pass(TIMING.grace + Duration::from_secs(1));
    let before = rig.heard(0, "room").len();
    let ready = |rig: &Rig| {
        let players = rig.last(0, "room")["players"].as_array().unwrap().clone();
        players.iter().filter(|player| player["ready"] == true).count()
    };
    for number in 1..PLAYERS {
        rig.ask(number, Request::Ready);
        rig.pass(Duration::from_millis(10));
    }
    assert_eq!((rig.heard(0, "room").len() - before, ready(&rig)), (1, 1));
    rig.pass(Duration::from_millis(150));
    assert_eq!((rig.heard(0, "room").len() - before, ready(&rig)), (2, PLAYERS - 1));

    rig.ask(0, Request::Ready);
    rig.rest();
    assert_eq!(rig.last(0, "room")["phase"], "countdown");
}
