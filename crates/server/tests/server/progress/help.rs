//! Hints, the solution, and giving up ranking.

use decant_engine::{Game, Pour, Puzzle};
use decant_solver::{Limits, solve_from};
use serde_json::{Value, json};

use super::api::{DAILY, DAILY_BOARD};
use super::{DAY, Player, like, server_on};
use decant_testing::TestServer;

fn game_of(room: &Value) -> Game {
    Game::new(serde_json::from_value::<Puzzle>(room["puzzle"].clone()).unwrap())
}

/// The fewest pours that win, if any do.
fn distance(game: &Game) -> Option<u32> {
    solve_from(game, &Limits::default()).into_result().unwrap().map(|way| way.distance())
}

/// Each legal pour, with the game after it.
fn successors(game: &Game) -> Vec<((usize, usize), Game)> {
    let tubes = game.board().tubes().len();
    let pours = (0..tubes).flat_map(|from| (0..tubes).map(move |to| (from, to)));
    let after = |(from, to)| {
        let mut next = game.clone();
        next.pour(Pour::new(from, to)).ok().map(|_| ((from, to), next))
    };
    pours.filter_map(after).collect()
}

/// A line of at most `depth` pours whose last, and no other, loses the game.
fn losing_line(game: &Game, depth: u32) -> Option<Vec<(usize, usize)>> {
    successors(game).into_iter().find_map(|(pour, next)| match distance(&next) {
        None => Some(vec![pour]),
        Some(_) if depth > 1 => Some([vec![pour], losing_line(&next, depth - 1)?].concat()),
        Some(_) => None,
    })
}

#[tokio::test]
async fn hints_are_optimal_and_cost_0_then_50_then_100_across_attempts() {
    let server = server_on("restricted").await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_challenge("weekly", 100).await;
    for (pours, (cost, coins_left)) in (1..).zip([(0, 300), (50, 250), (100, 150), (100, 50)]) {
        let mut game = game_of(&ada.start_challenge("daily").await);
        for (from, to) in decant_testing::solution(&ada.room["puzzle"]).into_iter().take(pours) {
            ada.pour(from, to).await;
            game.pour(Pour::new(from, to)).unwrap();
        }
        like(&ada.api.get(DAILY).await["you"], json!({"next_hint_coins": cost}));

        let hint = ada.hint().await;
        let left = ada.room["puzzle"]["par"].as_u64().unwrap() - 1 - pours as u64;
        like(&hint, json!({"cost": cost, "seq": pours, "take_back": 0, "pours_left": left}));
        assert!(hint["reason"].as_str().unwrap().starts_with("Pour "));
        game.pour(serde_json::from_value(hint["pour"].clone()).unwrap()).unwrap();
        assert_eq!(distance(&game), Some(left as u32));
        like(&ada.profile().await, json!({"coins": coins_left}));
    }
    ada.start_challenge("daily").await;
    like(&ada.hint().await, json!({"code": "cannot_afford", "request": "hint"}));

    ada.solve_challenge("daily", 30).await;
    like(&ada.profile().await, json!({"coins": 50 + 150 + 10}));
    like(&ada.api.get(DAILY_BOARD).await, json!({"entries": [{"hints": 4}]}));
    for board in ["first", "unhinted"] {
        like(&ada.api.get(&format!("{DAILY_BOARD}?board={board}")).await, json!({"total": 0}));
    }
    server.skip(DAY);
    ada.start_challenge("daily").await;
    like(&ada.hint().await, json!({"cost": 0}));
}

#[tokio::test]
async fn on_a_lost_board_a_hint_says_how_many_pours_to_take_back() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let mut game = game_of(&ada.start_challenge("weekly").await);
    let mut line = losing_line(&game, 12).unwrap();
    for &(from, to) in &line {
        game.pour(Pour::new(from, to)).unwrap();
    }
    let onward = successors(&game).first().map(|(pour, _)| *pour);
    line.extend(onward);
    ada.play(&line).await;
    let take_back = 1 + onward.iter().count();
    like(&ada.hint().await, json!({"type": "hint", "pour": null, "take_back": take_back}));
}

#[tokio::test]
async fn a_hint_that_cannot_be_given_costs_nothing() {
    let server = server_on("clear_in_one").await;
    let mut ada = Player::new(&server, "Ada").await;
    ada.solve_challenge("weekly", 100).await;
    let game = game_of(&ada.start_challenge("daily").await);
    like(&ada.hint().await, json!({"cost": 0}));
    // Under a move limit, taking a pour back doesn't refund it.
    ada.play(&losing_line(&game, 1).unwrap()).await;
    like(&ada.hint().await, json!({"code": "help_unavailable"}));
    ada.refused(json!({"type": "power_up", "kind": "extra_tube"}), "help_unavailable").await;
    like(&ada.profile().await, json!({"coins": 300}));
    like(&ada.api.get(DAILY).await["you"], json!({"hints": 1, "next_hint_coins": 50}));

    let [mut racer, _rival] = server.race(json!({})).await;
    racer.refused(json!({"type": "hint"}), "help_unavailable").await;
}

#[tokio::test]
async fn the_solution_takes_giving_up_ranking_and_100_coins_and_a_solve_then_keeps_only_the_streak()
{
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let (solution, give_up) = (format!("{DAILY}/solution"), format!("{DAILY}/give_up_ranking"));
    assert_eq!(ada.api.refusal("POST", &solution, Value::Null).await, "403 still_ranked");
    for body in [Value::Null, json!({}), json!({"confirm": false})] {
        assert_eq!(ada.api.refusal("POST", &give_up, body).await, "400 bad_message");
    }
    like(&ada.api.get(DAILY).await["you"], json!({"gave_up_ranking": false}));
    like(&ada.api.give_up_ranking(DAILY).await["you"], json!({"gave_up_ranking": true}));
    assert_eq!(ada.api.refusal("POST", &solution, Value::Null).await, "409 cannot_afford");

    ada.solve_challenge("weekly", 100).await;
    let shown = ada.api.call("POST", &solution, Value::Null).await;
    like(&shown, json!({"cost": 100}));
    like(&ada.api.call("POST", &solution, Value::Null).await, json!({"cost": 0}));
    assert_eq!(ada.start_challenge("daily").await["puzzle"], shown["puzzle"]);
    ada.play(&serde_json::from_value::<Vec<_>>(shown["moves"].clone()).unwrap()).await;
    like(
        &ada.results().await,
        json!({"standings": [{"moves": shown["puzzle"]["par"]}], "outcome": {"unranked": "gave_up",
            "streak": 1, "xp": 0, "coins": 0, "points": 0, "first_try": false}}),
    );
    like(&ada.profile().await, json!({"coins": 200, "streak": {"days": 1}}));
    like(&ada.api.get(DAILY_BOARD).await, json!({"total": 0}));
}

#[tokio::test]
async fn after_a_solve_the_solution_is_free_and_the_rank_stands_but_cannot_improve() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let ranked = ada.solve_challenge("daily", 100).await;
    let solution = format!("{DAILY}/solution");
    assert_eq!(ada.api.refusal("POST", &solution, Value::Null).await, "403 still_ranked");
    ada.api.give_up_ranking(DAILY).await;
    like(&ada.api.call("POST", &solution, Value::Null).await, json!({"cost": 0}));
    ada.solve_challenge("daily", 10).await;
    like(&ada.api.get(DAILY_BOARD).await, json!({"entries": [{"replay": ranked["replay"]}]}));
}
