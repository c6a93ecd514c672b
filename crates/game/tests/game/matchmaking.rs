//! The queue's rules, and the ratings that it sorts by.

use decant_engine::Difficulty;
use decant_game::Time;
use decant_game::entropy::Entropy;
use decant_game::matchmaker::{Match, Matchmaker, Ticket, Widening};
use decant_game::rating::Rating;

use decant_game::testing::{quantile, simulate, ticket};

fn rated(number: usize, value: f64, players: u32) -> Ticket {
    ticket(number, Rating { value, ..Rating::default() }, players)
}

fn hasty(number: usize, players: u32, bots_after_ms: u64) -> Ticket {
    Ticket { bots_after_ms: Some(bots_after_ms), ..rated(number, 1500.0, players) }
}

fn program(number: usize, players: u32) -> Ticket {
    let mut ticket = rated(number, 1500.0, players);
    ticket.player.bot = true;
    ticket
}

/// When each match is made, and of whom, given each ticket with its time, until nothing is due.
fn matches(tickets: impl IntoIterator<Item = (u64, Ticket)>) -> Vec<(u64, String)> {
    let (mut queue, mut made) = (Matchmaker::default(), Vec::new());
    let mut run_to = |queue: &mut Matchmaker, end: u64| {
        while let Some(now) = queue.next_deadline().filter(|due| due.0 <= end) {
            assert!(now.0 < 10_000_000, "the queue never rests");
            while let Some(Match { tickets }) = queue.poll(now) {
                made.push((now.0, tickets.iter().map(|t| t.player.id.as_str()).collect()));
            }
            assert!(queue.next_deadline().is_none_or(|due| due > now), "the queue spins");
        }
    };
    for (at, ticket) in tickets {
        run_to(&mut queue, at);
        queue.add(Time(at), ticket);
    }
    run_to(&mut queue, u64::MAX);
    made
}

fn at(ms: u64, players: &str) -> (u64, String) {
    (ms, players.into())
}

#[test]
fn only_tickets_of_one_size_and_difficulty_meet_and_a_player_holds_one() {
    let hard = Ticket { difficulty: Difficulty::Hard, ..rated(3, 1500.0, 2) };
    let easy = |number| rated(number, 1500.0, 2);
    let tickets = [(0, easy(1)), (1, easy(1)), (2, rated(2, 1500.0, 3)), (3, hard), (4, easy(4))];
    assert_eq!(matches(tickets), [at(4, "14")]);
}

#[test]
fn a_removed_ticket_leaves_nothing_behind() {
    let mut queue = Matchmaker::default();
    queue.add(Time(0), hasty(1, 2, 5000));
    assert_eq!(queue.poll(Time(0)), None);
    queue.remove(&"1".into());
    assert_eq!((queue.waiting(), queue.next_deadline()), (0, None));
}

#[test]
fn the_nearest_rating_is_preferred() {
    let ratings = [(0, 1000.0), (0, 2000.0), (0, 1500.0), (100, 1990.0)];
    let tickets = (1..).zip(ratings).map(|(number, (ms, value))| (ms, rated(number, value, 2)));
    assert_eq!(matches(tickets)[0], at(100, "24"));
}

#[test]
fn the_wider_the_gap_the_longer_the_wait_up_to_ten_seconds() {
    let wait = |gap| matches([(0, rated(1, 1500.0, 2)), (0, rated(2, 1500.0 + gap, 2))])[0].0;
    let waits = [0.0, 200.0, 400.0, 5000.0].map(wait);
    assert!(waits.is_sorted_by(|a, b| a < b), "{waits:?}");
    assert_eq!((waits[0], waits[3]), (0, 10_000));
}

#[test]
fn time_waited_before_a_match_fell_through_still_counts() {
    let back = Ticket { waited_ms: 10_000, ..rated(2, 3000.0, 2) };
    assert_eq!(matches([(20_000, rated(1, 1500.0, 2)), (20_000, back)]), [at(20_000, "21")]);
}

#[test]
fn bots_come_only_to_those_who_ask_and_not_to_one_who_would_wait_longer() {
    let tickets = [
        (0, rated(1, 1500.0, 5)),
        (0, hasty(2, 5, 600_000)),
        (0, hasty(3, 5, 5000)),
        (2000, hasty(4, 5, 5000)),
    ];
    assert_eq!(matches(tickets), [at(5000, "34"), at(600_000, "2")]);
}

#[test]
fn any_person_is_preferred_to_a_bot() {
    assert_eq!(matches([(0, rated(1, 9000.0, 2)), (0, hasty(2, 2, 1000))]), [at(1000, "12")]);
}

#[test]
fn declared_bots_meet_each_other_and_people_who_ask_for_bots() {
    assert_eq!(matches([(0, program(1, 2)), (0, rated(2, 1500.0, 2))]), []);
    assert_eq!(matches([(0, program(1, 2)), (5, program(2, 2))]), [at(5, "12")]);
    assert_eq!(matches([(0, program(1, 2)), (5, hasty(2, 2, 100))]), [at(105, "12")]);
}

#[test]
fn only_a_match_between_people_is_rated() {
    let is_rated = |tickets: &[Ticket]| {
        let lobby = Match { tickets: tickets.into() }.lobby(&mut Entropy::new([0; 32])).unwrap();
        assert_eq!(lobby.members.len(), 2);
        lobby.is_rated()
    };
    assert!(is_rated(&[hasty(1, 2, 0), hasty(2, 2, 0)]));
    assert!(!is_rated(&[hasty(1, 2, 0), program(2, 2)]));
    assert!(!is_rated(&[hasty(1, 2, 0)]));
}

#[test]
fn ratings_find_true_skill_in_thirty_races_and_bring_closer_matches() {
    for size in [2, 4] {
        let findings = simulate(300, size, Widening::default(), 1);
        assert!(findings.rank_correlation >= 0.9, "{}", findings.rank_correlation);
        let blind = simulate(300, size, Widening { anyone_after_ms: 0, ..Widening::default() }, 1);
        assert!(quantile(&findings.skill_gaps, 0.5) < 0.7 * quantile(&blind.skill_gaps, 0.5));
        assert!(quantile(&findings.rating_gaps, 0.5) < 0.5 * quantile(&blind.rating_gaps, 0.5));
        assert!(quantile(&findings.waits_ms, 0.5) > quantile(&blind.waits_ms, 0.5));
    }
}
