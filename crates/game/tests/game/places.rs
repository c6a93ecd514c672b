//! Only play decides a result: shared places, those who never took part, and whom a race rates.

use decant_game::games::Move;
use decant_game::history::History;
use decant_game::profile::Profile;
use decant_game::rating::SitOuts;
use decant_game::room::{Request, Stage};
use decant_solver::Limits;
use jiff::civil::date;

use crate::rig::{Rig, SECOND, SOLUTION, TIMING, matched, player, tiny};

/// Each seat's rating after the race, if it moved.
fn ratings(rig: &Rig) -> Vec<Option<i32>> {
    rig.played().iter().map(|played| Some(played.rating?.1.shown())).collect()
}

#[test]
fn a_dead_heat_shares_a_place_and_is_rated_as_a_draw() {
    let mut rig = Rig::started(matched(2));
    (0..2).for_each(|number| rig.pour(number, &SOLUTION));
    rig.rest();
    assert_eq!((rig.places(), ratings(&rig)), (vec![1, 1], vec![Some(1500); 2]));

    let mut rig = Rig::racing(3, tiny());
    (1..3).for_each(|number| rig.pour(number, &SOLUTION));
    rig.pass(SECOND);
    rig.pour(0, &SOLUTION);
    rig.rest();
    assert_eq!(rig.places(), [3, 1, 1]);
    rig.replay();
}

#[test]
fn those_who_never_took_part_come_last_and_move_nobodys_rating() {
    let mut rig = Rig::started(matched(5));
    // An illegal pour is no part in the race. An undone one is, and so is leaving.
    rig.pour(1, &[(0, 0)]);
    rig.ask(2, Request::Leave);
    rig.pour(3, &SOLUTION[..1]);
    rig.act(3, Move::Undo);
    rig.pour(4, &SOLUTION);
    rig.pass(TIMING.grace);
    assert_eq!(rig.places(), [4, 4, 3, 2, 1]);
    assert_eq!(ratings(&rig), [None, None, Some(1338), Some(1500), Some(1662)]);
    assert_eq!(rig.replay().standings.iter().filter(|standing| standing.absent).count(), 2);
}

#[test]
fn one_pour_beats_none_and_wins_no_rating() {
    let mut rig = Rig::started(matched(2));
    rig.detach(0);
    rig.pour(1, &SOLUTION[..1]);
    rig.pass(TIMING.limit);
    assert_eq!((rig.places(), ratings(&rig)), (vec![2, 1], vec![None, None]));
}

#[test]
fn sitting_out_a_third_race_in_ten_counts_as_leaving_it() {
    let mut rig = Rig::started(matched(2));
    let mut profile = Profile::default();
    let mut moved = Vec::new();
    for _ in 0..4 {
        rig.pour(1, &SOLUTION);
        rig.pass(TIMING.grace);
        let settled = profile.settle(&rig.played()[0], &crate::rig::room_id(), date(2027, 1, 15));
        moved.push((settled.outcome.rating.is_some(), rig.replay().standings[1].forfeited));
        (0..2).for_each(|number| rig.ask(number, Request::Ready));
        rig.pass(TIMING.countdown);
        assert_eq!(rig.live_room.live().lobby().members[0].sit_outs, profile.sit_outs);
    }
    assert_eq!(moved, [(false, false), (false, false), (true, true), (true, true)]);
    assert_eq!(profile.inbox.unread(), 2, "they hear of each loss");

    let after = |races: &[bool]| races.iter().fold(SitOuts::default(), |past, sat| past.then(*sat));
    assert!(after(&[&[true, true][..], &[false; 7]].concat()).are_used_up());
    assert!(!after(&[&[true, true][..], &[false; 8]].concat()).are_used_up());
}

#[test]
fn nobody_is_put_in_a_rematch_after_closing_the_tab() {
    let mut rig = Rig::started(matched(2));
    (0..2).for_each(|number| rig.pour(number, &SOLUTION));
    rig.rest();
    rig.ask(0, Request::Ready);
    rig.detach(0);
    rig.ask(1, Request::Ready);
    rig.pass(60 * SECOND);
    assert_eq!(rig.stage(), Stage::Finished);
    rig.resume(0);
    assert_eq!(rig.stage(), Stage::Countdown);
}

#[test]
fn a_replay_of_format_1_verifies_with_its_places_by_seat() {
    let mut rig = Rig::racing(4, tiny());
    (0..2).for_each(|number| rig.pour(number, &SOLUTION));
    rig.pass(TIMING.grace);
    let mut replay = rig.replay();
    replay.format = 1;
    assert_eq!(replay.verify(&Limits::default()).unwrap_err().place, "standings[1].place");
    for (place, standing) in (1..).zip(&mut replay.standings) {
        (standing.place, standing.absent) = (place, false);
    }
    replay.verify(&Limits::default()).unwrap();
}

#[test]
fn a_running_score_counts_racers_beaten_and_finishes_once_for_each_race() {
    let mut rig = Rig::racing(4, tiny());
    let mut history = History::default();
    for winner in [0, 1] {
        rig.pour(winner, &SOLUTION);
        rig.pass(SECOND);
        rig.pour(1 - winner, &SOLUTION[..3 - winner]);
        rig.pour(2, &SOLUTION[..1]);
        rig.pass(TIMING.grace);
        (0..2).for_each(|_| {
            history.add(&decant_game::history::Summary::of(rig.live_room.live()).unwrap())
        });
        rig.ask(0, Request::Start);
        rig.pass(TIMING.countdown);
    }
    let view = history.view(&(0..4).map(player).map(|one| (one.id, one.name)).collect());
    let scores = view.scores.iter().map(|s| (s.rank, s.player.id.as_str(), s.points, s.wins));
    assert_eq!(scores.collect::<Vec<_>>(), [(1, "p1", 5, 1), (2, "p0", 4, 1), (3, "p2", 0, 0)]);
    assert_eq!(
        view.races.iter().map(|r| &r.winners[0].name).collect::<Vec<_>>(),
        ["Name 1", "Name 0"]
    );
}
