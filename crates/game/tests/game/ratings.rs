//! Ratings stay sane in races of any size, and those that weren't are repaired.

use decant_game::Time;
use decant_game::matchmaker::Widening;
use decant_game::profile::Profile;
use decant_game::rating::{Rating, rate};
use jiff::civil::date;
use serde_json::json;

use crate::rig::{Rig, SOLUTION, matched, player};
use decant_game::testing::{simulate, worst_error};

const DAY_MS: u64 = 24 * 3600 * 1000;

#[test]
fn a_race_among_equals_moves_ratings_in_order_of_place() {
    let after = rate(&[3, 1, 2].map(|place| (Rating::default(), place)));
    assert_eq!([0, 1, 2].map(|seat| after[seat].shown()), [1338, 1662, 1500]);
    assert!(after.iter().all(|r| r.races == 1 && r.deviation < Rating::default().deviation));
}

#[test]
fn among_forty_three_wins_a_last_place_and_a_win_move_a_rating_as_they_would_between_two() {
    let (mut ratings, mut path) = (vec![Rating::default(); 40], Vec::new());
    for place in [0, 0, 0, 40, 0] {
        ratings =
            rate(&ratings.into_iter().zip([place].into_iter().chain(1..)).collect::<Vec<_>>());
        path.push(ratings[0].shown());
    }
    assert!(path.iter().all(|rating| (1500..2000).contains(rating)), "{path:?}");
    assert!(path[3] < path[2] && path[3] < path[4], "{path:?}");
}

/// `cargo run --release -p decant-game --example matchmaking` runs every size at full length.
#[test]
fn ratings_stay_near_skill_in_races_of_every_size() {
    let runs = (2..=50).map(|size| (size, 100)).chain([(2, 10_000), (7, 10_000), (50, 2_000)]);
    for (size, races) in runs {
        let error = worst_error(size, races, 1);
        assert!(error < 500.0, "in races of {size} a rating was {error} off");
    }
}

#[test]
fn thirty_races_rank_players_by_skill_in_small_races_and_large() {
    for size in [2, 5, 50] {
        let found = simulate(1000, size, Widening::default(), 1).rank_correlation;
        assert!(found >= 0.95, "{found} in races of {size}");
    }
}

#[test]
fn a_stored_rating_that_diverged_starts_afresh_and_a_sound_one_is_kept() {
    let read = |value, volatility| {
        let rating =
            json!({"value": value, "deviation": 61.5, "volatility": volatility, "races": 12});
        let stored = json!({"rating": rating, "rating_history": [2152, -303, 877_674]});
        let profile: Profile = serde_json::from_value(stored).unwrap();
        let view = profile.view(player(0), None, date(2027, 1, 1), Time(0)).rating;
        assert_eq!((view.races, view.history), (12, vec![2152]));
        (view.value, view.deviation)
    };
    assert_eq!(read(Some(2152.0), 0.061), (2152, 62));
    for (value, volatility) in [(Some(877_674.0), 0.06), (Some(-303.0), 0.06), (None, 0.06)] {
        assert_eq!(read(value, volatility), (1500, 350));
    }
    assert_eq!(read(Some(2152.0), 3.0), (1500, 350));
}

#[test]
fn uncertainty_grows_with_absence_up_to_a_newcomers() {
    let mut lobby = matched(2);
    let regular = Rating { deviation: 60.0, ..Rating::default() };
    lobby.members.iter_mut().for_each(|member| member.rating = Some(regular));
    let mut rig = Rig::started(lobby);
    (0..2).for_each(|number| rig.pour(number, &SOLUTION));
    rig.rest();
    let mut profile = Profile::default();
    profile.settle(&rig.played()[0], &crate::rig::room_id(), date(2027, 1, 15));
    let after =
        |days| profile.rating_at(Default::default(), rig.now.plus(days * DAY_MS)).deviation.round();
    assert_eq!([0, 30, 365, 3650].map(after), [60.0, 89.0, 237.0, 350.0]);
}
