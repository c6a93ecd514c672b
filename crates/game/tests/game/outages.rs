//! The server's own outages decide no race.

use decant_game::challenge::{ChallengeKey, deal};
use decant_game::room::{Attempt, Lobby, Member, Mode, Request, Stage};
use serde_json::json;

use crate::rig::{Rig, SECOND, SOLUTION, TIMING, lobby, matched, player, tiny};

#[test]
fn a_held_clock_goes_on_for_all_at_one_announced_moment() {
    let mut rig = Rig::started(matched(2));
    (0..2).for_each(|number| rig.pour(number, &SOLUTION[..2]));
    rig.pass(20 * SECOND);
    rig.crash(3600 * SECOND);

    rig.resume(0);
    rig.pour(0, &SOLUTION[2..]);
    rig.pass(8 * SECOND);
    let room = rig.last(0, "room");
    assert_eq!([&room["elapsed_ms"], &room["clock_held"]], [&json!(20_000), &json!(true)]);
    rig.resume(1);
    rig.rest();
    assert!((0..2).all(|number| rig.last(number, "room")["resumes_in_ms"] == 3000));
    // The last one back needs a moment to see their board.
    rig.pass(2 * SECOND);
    rig.pour(1, &SOLUTION[2..]);
    rig.rest();
    assert_eq!(rig.places(), [1, 1]);
    assert_eq!(rig.last(0, "room")["clock_held"], false);
}

#[test]
fn a_held_clock_waits_only_so_long_for_a_racer_who_stays_away() {
    let mut rig = Rig::racing(2, tiny());
    rig.pass(20 * SECOND);
    rig.crash(10 * SECOND);
    rig.pass(2 * SECOND);
    rig.crash(10 * SECOND);
    rig.resume(0);
    rig.assert_lasts((10 + 3) * SECOND + TIMING.limit - 20 * SECOND, Stage::Finished);
}

#[test]
fn the_grace_period_waits_for_the_store() {
    let mut rig = Rig::started(matched(3));
    rig.pour(0, &SOLUTION);
    rig.pass(5 * SECOND);
    rig.lose_store();
    rig.wait(31 * SECOND);
    // Play and its clock go on.
    rig.pour(1, &SOLUTION);
    rig.wait(SECOND);
    rig.regain_store(32 * SECOND);
    assert_eq!(rig.last(2, "room")["ends_at_ms"], 62_000);
    rig.assert_lasts(25 * SECOND, Stage::Finished);
    assert_eq!(rig.replay().standings[1].time_ms, Some(36_000));
}

#[test]
fn after_a_long_outage_racers_have_time_to_reconnect_and_the_journal_is_short() {
    let mut rig = Rig::racing(2, tiny());
    rig.pass(TIMING.limit - SECOND);
    let before = rig.journal.len();
    rig.lose_store();
    rig.wait(86_400 * SECOND);
    rig.regain_store(86_400 * SECOND);
    assert!(rig.journal.len() - before < 50, "{}", rig.journal.len() - before);
    rig.pass(9 * SECOND);
    rig.pour(1, &SOLUTION);
    rig.pass(TIMING.grace);
    assert!(rig.replay().standings[0].finished);
}

#[test]
fn nobody_counts_as_away_and_no_race_starts_while_the_store_is_away() {
    let mut rig = Rig::finished(3);
    rig.detach(2);
    (0..2).for_each(|number| rig.ask(number, Request::Ready));
    rig.pass(5 * SECOND);
    rig.lose_store();
    rig.wait(2 * TIMING.idle);
    rig.regain_store(2 * TIMING.idle);
    rig.assert_lasts(10 * SECOND, Stage::Countdown);

    let mut rig = Rig::open(lobby(Mode::Private, 2, 2));
    rig.resume(0);
    rig.ask(0, Request::Start);
    rig.rest();
    rig.lose_store();
    rig.wait(60 * SECOND);
    rig.regain_store(60 * SECOND);
    assert_eq!(rig.last(0, "room")["phase"], "racing");
    assert_eq!(rig.last(0, "room")["elapsed_ms"], 0);
}

#[test]
fn a_challenges_clock_and_limit_never_stop() {
    let daily = deal(ChallengeKey::parse("20270115").unwrap(), "seed").unwrap();
    let mode = Mode::Challenge(Box::new(Attempt {
        challenge: daily.challenge,
        archive: false,
        seen: false,
    }));
    let members = vec![Member::client(player(0))];
    let mut rig = Rig::started(Lobby::fixed("first".into(), mode, daily.dealt, members));
    rig.lose_store();
    rig.wait(100 * SECOND);
    rig.regain_store(100 * SECOND);
    rig.crash(100 * SECOND);
    rig.resume(0);
    rig.assert_lasts(100 * SECOND, Stage::Finished);
}
