//! What a profile keeps: streaks under a wrong clock, the inbox, and whose board is an open one's.

use decant_engine::{Board, Game, Puzzle, Rules};
use decant_game::Time;
use decant_game::api::{News, Winner};
use decant_game::calendar::Period;
use decant_game::challenge::{ChallengeKey, DealtChallenge, deal};
use decant_game::games::{self, Deal};
use decant_game::profile::{Played, Profile};
use decant_game::room::{Attempt, Mode, Names};
use decant_solver::Recipe;
use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::rig::Rig;

fn day(number: i64) -> Date {
    date(2027, 1, 1) + number.days()
}

/// Solves a day's daily, and gives the streak that its results show.
fn solve(profile: &mut Profile, number: i64) -> Option<u32> {
    let period = Period::parse(&day(number).strftime("%Y%m%d").to_string()).unwrap();
    let daily = deal(ChallengeKey::parse("20270101").unwrap(), "seed").unwrap();
    let mut challenge = decant_protocol::Challenge::from(daily.challenge);
    challenge.id = period.id();
    let challenge = challenge.try_into().unwrap();
    let mode = Mode::Challenge(Box::new(Attempt { challenge, archive: false, seen: false }));
    let race = format!("race{number}").as_str().into();
    let played = Played { race, mode, ..Rig::finished(2).played().remove(0) };
    profile.settle(&played, &crate::rig::room_id(), day(number)).outcome.streak
}

#[test]
fn a_daily_solved_under_a_clock_that_is_ahead_neither_ends_nor_freezes_a_streak() {
    let mut profile = Profile::default();
    let streaks = [0, 1, 400, 2, 4, 3, 5].map(|number| solve(&mut profile, number).unwrap());
    assert_eq!(streaks, [1, 2, 1, 3, 1, 4, 6]);
    assert_eq!([6, 7].map(|number| profile.streak.days(day(number))), [6, 0]);
    assert_eq!(profile.streak.longest, 6);
}

#[test]
fn a_streak_that_format_1_froze_goes_on() {
    let frozen = r#"{"streak":{"days":1,"last":"2028-02-05","longest":9}}"#;
    let mut profile: Profile = serde_json::from_str(frozen).unwrap();
    assert_eq!(profile.streak.days(day(0)), 0);
    assert_eq!([0, 1].map(|number| solve(&mut profile, number)), [Some(1), Some(2)]);
}

#[test]
fn a_broken_streak_is_told_once() {
    let mut profile = Profile::default();
    (0..3).for_each(|number| assert!(solve(&mut profile, number).is_some()));
    let told = [3, 4, 5].map(|number| profile.note_broken_streak(day(number), Time(0)));
    assert_eq!(told, [false, true, false]);
    let inbox = profile.inbox.view(None, 50, &Names::new());
    assert_eq!(inbox.items[0].news, News::StreakBroken { days: 3 });
}

#[test]
fn an_inbox_is_paged_and_races_against_a_ghost_push_out_nothing_else() {
    let mut inbox = Profile::default().inbox;
    inbox.add(Time(0), None, News::StreakBroken { days: 2 });
    for at in (1..200).chain([199]) {
        let (of, replay, winner) = ("a".into(), "b".into(), Winner::You);
        let news = News::GhostRaced { of, replay, winner, your_time_ms: None, their_time_ms: None };
        inbox.add(Time(at), None, news);
    }
    let first = inbox.view(None, 20, &Names::new());
    let rest = inbox.view(first.next, 20, &Names::new());
    assert_eq!((first.items[0].id, first.unread), (200, 21));
    assert_eq!((rest.items.len(), rest.items[0].id, rest.next), (1, 1, None));
    inbox.mark_read(u64::MAX);
    inbox.add(Time(200), None, News::NewFriend);
    assert_eq!(inbox.unread(), 1);
}

#[test]
fn a_challenge_is_recognised_in_disguise_and_other_boards_are_not_taken_for_it() {
    let days = (1..=8).map(|number| format!("202701{number:02}"));
    for id in days.chain(["2027-W01".into()]) {
        let period = Period::parse(&id).unwrap();
        let DealtChallenge { challenge, dealt, .. } =
            deal(ChallengeKey { period, game: games::GameKind::Tubes }, "seed").unwrap();
        let resembles = |puzzle| dealt.resembles(&games::Puzzle::Tubes(puzzle));
        let Deal::Tubes(tubes) = &dealt else { panic!() };
        let mut game = Game::new(tubes.puzzle.clone());
        let capacity = game.puzzle().capacity();
        for pour in tubes.solution.iter().take((dealt.par() as usize / 4).min(3) + 1) {
            let recolored = game.board().tubes().iter().rev().map(|tube| {
                let colors = tube.units().iter().map(|unit| unit.color().unwrap().index() as u8);
                colors.map(|color| (color * 5 + 3) % 16).collect::<Vec<_>>()
            });
            let board = Board::from_colors(&recolored.chain([vec![]]).collect::<Vec<_>>()).unwrap();
            assert!(resembles(Puzzle::new(capacity, board, Rules::default()).unwrap()), "{id}");
            game.pour(*pour).unwrap();
        }
        let recipe = challenge.category.map_or_else(Recipe::weekly, Recipe::category);
        assert!(!resembles(decant_solver::deal(&recipe, "another").unwrap().puzzle), "{id}");
    }
}
