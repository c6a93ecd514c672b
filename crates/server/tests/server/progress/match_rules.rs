//! `rules.match`, from a host's expression to a verified replay.

use decant_game::games::{Move, Puzzle, State};
use decant_solver::Limits;
use decant_testing::TestServer;
use serde_json::{Value, json};

use super::events::{Event, builder, round};
use super::{Api, Player, like};

/// Unsolvable under the classic rules. Its table is a lie: 2 can't land on 1.
fn puzzle() -> Value {
    let rules = json!({"match": "item.color <= top.color", "match_table": vec![[0, 1, 2]; 3]});
    json!({"capacity": 3, "tubes": [[1, 0, 2], [0, 2, 1], [0, 2, 1], []], "rules": rules})
}

fn verify(replay: &Value) -> Result<String, String> {
    decant::verify::check(replay.to_string().as_bytes()).map_err(|why| why.to_string())
}

#[tokio::test]
async fn a_race_is_judged_reviewed_and_verified_by_the_expression_and_not_by_a_table_sent_with_it()
{
    let server = TestServer::start().await;
    let [mut ada, mut bob] = server.race(json!({"puzzle": puzzle()})).await;
    let table: Vec<Vec<u8>> = (0..16).map(|item| (item..16).collect()).collect();
    let rules = json!({"match": "item.color <= top.color", "match_table": table});
    like(&ada.room["puzzle"], json!({"par": 8, "rules": rules}));

    ada.play(&[(1, 3), (0, 3)]).await;
    ada.expect(json!({"type": "reject", "seq": 2, "code": "color_mismatch"})).await;
    ada.undo().await;
    ada.solve().await;
    bob.solve().await;
    let results = bob.results().await;
    like(&results["standings"], json!([{"finished": true}, {"finished": true}]));

    let (api, path) = (Api::new(server.address), super::api::replay_of(&results));
    let review = api.get(&format!("{path}/review?seat=0")).await;
    like(
        &review["pours"][0],
        json!({"pour": [1, 3], "mark": "costly", "cost": 1, "pours_left": 8}),
    );
    let mut replay = api.get(&path).await;
    verify(&replay).unwrap();
    replay["puzzle"]["rules"]["match_table"][15] = json!([0, 15]);
    assert!(verify(&replay).unwrap_err().contains("puzzle.rules.match_table"));
    replay["puzzle"]["rules"] = json!({"match": "item.color == top.color", "match_table": table});
    assert!(verify(&replay).unwrap_err().contains("puzzle.rules.match_table"));
}

#[tokio::test]
async fn an_event_and_the_library_take_a_match_rule() {
    let server = builder().start().await;
    let organiser = Player::new(&server, "Org").await;
    let settings = json!({"puzzle_text": puzzle().to_string()});
    let wish = json!({"stages": [{"format": "series", "races": 1}], "settings": settings});
    let event = Event::make(&organiser, wish).await;
    let [mut ada, mut bob] = event.field(&server, ["Ada", "Bob"]).await;
    event.act("start").await;
    round(&server, [&mut ada, &mut bob]).await;
    assert_eq!(ada.room["puzzle"]["rules"]["match_table"][14], json!([14, 15]));
    assert_eq!(event.verified().await, json!([["Ada", "Bob"], [2, 1]]));

    let moves = decant_testing::solution(&ada.room["puzzle"]);
    let submission = json!({"title": "Downhill", "puzzle": puzzle(), "moves": moves});
    like(&ada.api.call("POST", "puzzles", submission).await, json!({"par": 8}));
}

#[tokio::test]
async fn a_bad_expression_is_refused_with_its_cause_in_either_form() {
    let server = TestServer::start().await;
    let mut host = server.guest("Host").await;
    let deep = format!("{}true{}", "(".repeat(200), ")".repeat(200));
    for (source, cause) in [
        ("item.color <=", "rules.match: it is malformed"),
        (&deep, "rules.match: it is nested too deeply"),
        ("item.color < top.color", "unsolvable"),
    ] {
        let mut puzzle = puzzle();
        puzzle["rules"]["match"] = json!(source);
        for (form, given) in [("puzzle_text", json!(puzzle.to_string())), ("puzzle", puzzle)] {
            let request = json!({"type": "create_room", "settings": {"players": 2, form: given}});
            let error = host.refused(request, "invalid_puzzle").await;
            assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
        }
    }
}

#[test]
fn hints_win_in_par_and_say_that_runs_join_only_when_they_do() {
    let limits = Limits::default();
    let puzzle = Puzzle::from_data(&serde_json::from_value(puzzle()).unwrap()).unwrap();
    let dealt = puzzle.deal(&limits).unwrap();
    let (mut state, race) = (State::new(&dealt), serde_json::from_value(json!("r1")).unwrap());
    let mut mixed = 0;
    while !state.is_won() {
        let advice = state.advise(&dealt, &limits).unwrap();
        let (State::Tubes(game), Some(pour)) = (&state, advice.pour) else { panic!() };
        let [item, top] = [pour.from, pour.to].map(|tube| game.board().tubes()[tube].top());
        if top.is_some() && top != item {
            let reason = state.explain(&advice, &race, Default::default()).reason;
            assert!(!reason.contains("joins"), "{reason}");
            mixed += 1;
        }
        state.play(Move::Pour(pour)).unwrap();
    }
    assert!(state.moves() == dealt.par() && mixed > 0);
}
