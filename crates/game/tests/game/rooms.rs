//! A room's life on virtual time: starting, ending, rematches, expiry, bounds and recovery.

use decant_engine::{Pour, Puzzle};
use decant_game::games::{Deal, Move, tubes};
use decant_game::live_room::{Entrance, Notice};
use decant_game::race::{MAX_COMMANDS, MAX_LINE, SeatEvent};
use decant_game::room::{
    Driver, Event, HostRequest, Lobby, Member, Mode, Request, Room, ServerCommand, Setup, Source,
    Stage,
};
use decant_protocol::LeftReason;
use serde_json::{Value, json};

use crate::rig::{MOMENT, Rig, SECOND, SOLUTION, TIMING, dealt, lobby, player, tiny};

fn places(rig: &Rig) -> Vec<u8> {
    rig.live_room.live().standings().iter().map(|standing| standing.seat.0).collect()
}

#[test]
fn the_countdown_the_grace_period_and_the_limit_last_as_long_as_they_are_set() {
    let mut rig = Rig::open(lobby(Mode::Private, 2, 2));
    for number in 0..2 {
        rig.resume(number);
        rig.ask(number, Request::Ready);
    }
    rig.assert_lasts(TIMING.countdown, Stage::Racing);
    rig.pass(10 * SECOND);
    rig.pour(1, &SOLUTION);
    rig.assert_lasts(TIMING.grace, Stage::Finished);
    assert_eq!(rig.last(0, "results")["standings"][0]["time_ms"], 10_000);

    let mut rig = Rig::racing(2, tiny());
    rig.pass(TIMING.limit - SECOND);
    rig.pour(1, &SOLUTION);
    rig.assert_lasts(SECOND, Stage::Finished);
}

#[test]
fn a_pour_that_comes_as_the_race_closes_does_not_count() {
    let mut rig = Rig::racing(2, tiny());
    rig.pour(0, &SOLUTION[..2]);
    rig.rest();
    // The room hasn't woken yet.
    rig.now = rig.now + TIMING.limit;
    rig.pour(0, &SOLUTION[2..]);
    rig.rest();
    assert_eq!(rig.last(0, "error")["code"], "wrong_phase");
    assert_eq!(rig.last(0, "results")["standings"][0]["finished"], false);
}

#[test]
fn standings_go_by_time_then_complete_tubes_then_runs_and_leavers_come_last() {
    let deal = dealt(json!({"capacity": 3, "tubes": [[0, 0, 1], [1, 2, 0], [2, 2, 1], [], []]}));
    let solution: Vec<_> =
        crate::rig::solution(&deal).iter().map(|pour| (pour.from, pour.to)).collect();
    let mut rig = Rig::racing(8, deal);
    rig.ask(0, Request::Leave);
    rig.pass(SECOND);
    rig.pour(1, &solution[..solution.len() - 1]);
    rig.ask(1, Request::Leave);
    rig.pour(2, &[(0, 3)]);
    rig.act(2, Move::Undo);
    // Seat 2 has got nowhere. Seats 3 and 4 have joined two runs, and 4 has completed a tube.
    rig.pour(3, &[(0, 3), (2, 3)]);
    rig.pour(4, &[(0, 3), (1, 0)]);
    rig.pour(7, &solution);
    rig.pass(MOMENT);
    // In one instant, and seat 5 with a pour more.
    rig.pour(5, &[(0, 4), (4, 3), (1, 0), (2, 3), (1, 2), (1, 3)]);
    rig.pour(6, &solution);
    rig.pass(TIMING.grace);
    assert_eq!(places(&rig), [7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(rig.last(2, "results")["standings"][2]["finished"], true);
}

#[test]
fn people_do_not_wait_for_bots_but_a_bot_can_win() {
    let with_bot = || {
        let mut rig = Rig::open(lobby(Mode::Private, 2, 1));
        rig.resume(0);
        rig.ask(0, Request::Host(HostRequest::AddBot(None)));
        rig.ask(0, Request::Ready);
        rig.pass(TIMING.countdown - MOMENT);
        rig.now = rig.now + MOMENT;
        rig
    };
    let mut rig = with_bot();
    rig.pour(0, &SOLUTION);
    assert_eq!((rig.stage(), places(&rig)), (Stage::Settling, vec![0, 1]));

    let mut rig = with_bot();
    assert_eq!(rig.stage(), Stage::Countdown);
    rig.rest();
    rig.assert_lasts(TIMING.grace, Stage::Finished);
    assert_eq!(places(&rig), [1, 0]);
}

#[test]
fn an_idle_lobby_expires_and_only_a_change_puts_that_off() {
    let mut rig = Rig::open(lobby(Mode::Private, 3, 1));
    rig.resume(0);
    rig.pass(TIMING.idle / 2);
    rig.enter(1, Entrance::Join(player(1)));
    rig.pass(SECOND);
    rig.enter(2, Entrance::Spectate(player(2).id));
    rig.assert_lasts(TIMING.idle - SECOND, Stage::Closed(LeftReason::Expired));
    assert!((0..3).all(|number| rig.notified(number, &Notice::Released(LeftReason::Expired))));
}

#[test]
fn a_finished_room_closes_a_minute_after_its_last_player_drops() {
    let mut rig = Rig::finished(2);
    rig.detach(0);
    rig.pass(120 * SECOND);
    rig.detach(1);
    rig.assert_lasts(60 * SECOND, Stage::Closed(LeftReason::Expired));
}

#[test]
fn a_rematch_waits_for_whoever_is_here_but_not_long_for_anyone_who_is_away() {
    let mut rig = Rig::finished(4);
    (1..4).for_each(|number| rig.ask(number, Request::Ready));
    rig.pass(100 * SECOND);
    // One has asked for it and one hasn't. Neither would see it start.
    rig.detach(3);
    rig.detach(0);
    rig.assert_lasts(15 * SECOND, Stage::Countdown);
    let room = rig.last(2, "room");
    assert_eq!((&room["seat"], &room["host"]), (&json!(1), &json!("p0")));
    assert_eq!(room["players"].as_array().unwrap().len(), 2);
}

#[test]
fn a_racer_may_have_missed_results_until_they_move_in_a_race_whose_start_they_saw() {
    let may_have_missed = |rig: &mut Rig, number| {
        rig.resume(number);
        rig.rest();
        rig.notified(number, &Notice::MovedOn(rig.live_room.live().lobby().race.clone()))
    };
    let mut rig = Rig::finished(3);
    assert!(!may_have_missed(&mut rig, 1), "the room itself has these results");
    rig.ask(0, Request::Start);
    assert!(may_have_missed(&mut rig, 1));
    rig.detach(2);
    rig.pass(TIMING.countdown);
    assert!(may_have_missed(&mut rig, 1) && may_have_missed(&mut rig, 2));
    (1..3).for_each(|number| rig.pour(number, &SOLUTION[..1]));
    assert!(!may_have_missed(&mut rig, 1) && may_have_missed(&mut rig, 2));
}

#[test]
fn a_puzzles_own_time_limit_is_capped_in_a_ghost_race_too() {
    let year = json!({"time_limit_ms": 365 * 24 * 3600 * 1000u64});
    let deal = dealt(json!({"capacity": 2, "tubes": [[0, 1], [1, 0], []], "rules": year}));
    let ghost = Member { driver: Driver::Ghost(vec![]), ..Member::client(player(1)) };
    let mode = Mode::Ghost { of: "earlier".into(), challenge: None };
    let members = vec![Member::client(player(0)), ghost];
    let mut rig = Rig::started(Lobby::fixed("first".into(), mode, deal, members));
    rig.assert_lasts(TIMING.idle, Stage::Finished);
}

#[test]
fn a_level_never_ends_for_being_idle_and_is_parked_once_its_player_has_long_gone() {
    let members = vec![Member::client(player(0))];
    let mut rig = Rig::started(Lobby::fixed("first".into(), Mode::Level(1), tiny(), members));
    rig.pour(0, &SOLUTION[..2]);
    rig.pass(3 * TIMING.idle);
    rig.detach(0);
    rig.assert_lasts(TIMING.idle, Stage::Closed(LeftReason::Expired));
    assert!(rig.live_room.live().is_parked());

    rig.journal = Event::unparked(&rig.journal);
    rig.crash(100 * TIMING.idle);
    rig.resume(0);
    rig.pour(0, &SOLUTION[2..]);
    rig.rest();
    let standing = &rig.last(0, "results")["standings"][0];
    assert_eq!(standing["time_ms"], decant_game::millis(3 * TIMING.idle));
    rig.replay();
}

#[test]
fn a_ghost_keeps_its_own_timing_and_is_played_out_once_beaten() {
    let pours = SOLUTION.map(|(from, to)| SeatEvent::Play(Move::Pour(Pour::new(from, to))));
    let driver = Driver::Ghost([1000, 50_000, 90_000].into_iter().zip(pours).collect());
    let members = vec![Member::client(player(0)), Member { driver, ..Member::client(player(1)) }];
    let mode = Mode::Ghost { of: "earlier".into(), challenge: None };
    let mut rig = Rig::open(Lobby::fixed("first".into(), mode, tiny(), members));
    rig.resume(0);
    rig.pass(TIMING.countdown + SECOND - MOMENT);
    assert!(rig.heard(0, "boards").is_empty());
    rig.pass(MOMENT);
    assert_eq!(rig.last(0, "boards")["boards"][0]["moves"], 1);

    rig.pour(0, &SOLUTION);
    rig.rest();
    let standings = &rig.last(0, "results")["standings"];
    assert_eq!([&standings[0]["time_ms"], &standings[1]["time_ms"]], [1000, 90_000]);
}

#[test]
fn a_match_is_shown_only_once_all_have_come_and_is_cancelled_if_one_does_not() {
    let matched = || {
        let mut rig = Rig::open(lobby(Mode::Matched { rematch: false }, 2, 2));
        rig.resume(0);
        rig.pass(SECOND);
        assert!(rig.heard(0, "room").is_empty());
        rig
    };
    let mut rig = matched();
    rig.assert_lasts(3 * SECOND, Stage::Closed(LeftReason::Cancelled));
    assert!(rig.heard(0, "room").is_empty());

    let mut rig = matched();
    rig.resume(1);
    rig.rest();
    assert!((0..2).all(|number| rig.last(number, "room")["phase"] == "countdown"));
}

#[test]
fn a_player_who_is_removed_while_coming_back_does_not_stay_to_watch() {
    let mut rig = Rig::open(lobby(Mode::Private, 4, 3));
    rig.resume(0);
    rig.resume(2);
    // The first is with the journal, and the others share the next commit.
    rig.ask(0, Request::Ready);
    rig.ask(2, Request::Ready);
    rig.resume(1);
    rig.ask(0, Request::Host(HostRequest::Remove(player(1).id)));
    rig.commit();
    rig.commit();
    assert!(rig.notified(1, &Notice::Released(LeftReason::Removed)));
    assert!(rig.heard(1, "room").is_empty());
}

#[test]
fn a_seats_commands_are_bounded_and_so_is_the_journal() {
    let mut rig = Rig::racing(2, tiny());
    let before = rig.journal.len();
    for _ in 0..MAX_COMMANDS + 5 {
        rig.act(0, Move::Restart);
        rig.commit();
    }
    assert_eq!(rig.last(0, "error")["code"], "too_many_commands");
    assert_eq!(rig.journal.len() - before, MAX_COMMANDS as usize);

    rig.pass(TIMING.limit);
    rig.ask(0, Request::Start);
    rig.rest();
    let live = Event::since_lobby(&rig.journal);
    assert_eq!(live.len(), 1, "a new race needs nothing of the last");
    assert_eq!(&Room::replay(live).unwrap(), rig.live_room.live());
}

#[test]
fn the_largest_puzzle_with_the_longest_line_fits_in_a_message() {
    let striped = |tube: usize| (0..15).map(|unit| (tube + unit) % 16).collect::<Vec<_>>();
    let tubes: Vec<_> = (0..16).map(striped).chain(vec![vec![]; 16]).collect();
    let pattern: Vec<_> = (0..16).map(|color| [color; 15]).collect();
    let any: Vec<_> = (0..16).collect();
    let rule = |tube| json!({"tube": tube, "capacity": 15, "accepts": any, "opens_after": 0});
    let wordy = json!({"tubes": (0..32).map(rule).collect::<Vec<_>>(), "pour": "whole_run"});
    for (field, value) in [("hidden", json!(true)), ("goal", json!({"pattern": pattern}))] {
        let mut rules = wordy.clone();
        rules[field] = value;
        let puzzle: Value = json!({"capacity": 15, "tubes": tubes, "rules": rules});
        let puzzle: Puzzle = serde_json::from_value(puzzle).unwrap();
        // Nothing here depends on par.
        let source = Source::Fixed(Box::new(Deal::Tubes(tubes::Deal {
            puzzle,
            solution: vec![Pour::new(0, 16)],
        })));
        let setup = (2..=50).rev().find_map(|n| Setup::shared(n, source.clone()).ok()).unwrap();

        let mut room = lobby(Mode::Private, setup.seats(), setup.seats());
        for (number, member) in room.members.iter_mut().enumerate().skip(1) {
            member.player.id = format!("{number:016}").as_str().into();
            member.player.name = "水".repeat(32);
        }
        room.setup = setup;
        room.removed = (0..10).map(|n| format!("removed{n:09}").as_str().into()).collect();
        room.room_names = room.removed.iter().map(|id| (id.clone(), "水".repeat(32))).collect();
        let mut rig = Rig::open(room);
        rig.resume(0);
        rig.ask(0, Request::Start);
        rig.pass(TIMING.countdown);
        rig.pour(0, &[(15, 30)]);
        rig.pour(0, &[(30, 31), (31, 30)].repeat(MAX_LINE as usize / 2));
        rig.rest();
        assert_eq!(rig.last(0, "reject")["code"], "line_too_long");
        // The rig holds every message to the bound.
        rig.resume(0);
        assert_eq!(rig.last(0, "room")["line"].as_array().unwrap().len(), MAX_LINE as usize);
    }
}

#[test]
fn opponents_see_a_pour_before_its_commit_and_its_player_hears_only_after() {
    let mut rig = Rig::racing(2, tiny());
    rig.pour(0, &[(0, 2), (0, 0)]);
    assert_eq!(rig.last(1, "boards")["boards"][0]["moves"], 1);
    assert!(rig.heard(0, "ack").is_empty() && rig.heard(0, "reject").is_empty());
    rig.rest();
    assert_eq!([&rig.last(0, "reject")["seq"], &rig.last(0, "ack")["seq"]], [2, 2]);
}

#[test]
fn a_large_room_merges_boards_and_a_congested_viewer_gets_only_the_latest() {
    let mut rig = Rig::racing(20, tiny());
    rig.link(19).unwrap().1.borrow_mut().congested = true;
    for pours in SOLUTION[..2].chunks(1) {
        (0..18).for_each(|number| rig.pour(number, pours));
        rig.pass(SECOND);
    }
    assert_eq!(rig.heard(18, "boards").len(), 4, "the first of each burst, and then the rest");
    assert!(rig.heard(19, "boards").is_empty());

    rig.link(19).unwrap().1.borrow_mut().congested = false;
    rig.pass(SECOND);
    let [boards] = &rig.heard(19, "boards")[..] else { panic!("more than one message") };
    assert_eq!(boards["boards"].as_array().unwrap().iter().filter(|b| b["moves"] == 2).count(), 18);
}

#[test]
fn a_room_that_is_storing_a_result_is_closed_only_afterwards() {
    let mut rig = Rig::racing(2, tiny());
    (0..2).for_each(|number| rig.pour(number, &SOLUTION));
    rig.turn();
    rig.enter(2, Entrance::ServerCommand(ServerCommand::Close));
    assert_eq!(rig.live_room.live().stage(), Stage::Settling);
    rig.rest();
    assert_eq!(rig.heard(0, "results").len(), 1);
    rig.enter(2, Entrance::ServerCommand(ServerCommand::Close));
    rig.rest();
    assert!(rig.notified(0, &Notice::Released(LeftReason::Closed)));
}
