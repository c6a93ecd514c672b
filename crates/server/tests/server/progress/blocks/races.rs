//! Private rooms, matchmaking, and what a race leaves behind.

use std::time::Duration;

use decant_testing::{TestServer, blocks_solution, eventually};
use serde_json::{Value, json};

use super::super::api::replay_of;
use super::super::events::{SECOND, builder, in_time};
use super::super::replays::verify;
use super::super::{MINUTE, Operator, Player, column, like};
use super::{create, player, puzzle, verified};

async fn racers<const N: usize>(server: &TestServer) -> [Player; N] {
    server.race(json!({"puzzle": puzzle()})).await.map(|racer| Player::of(server, racer))
}

#[tokio::test]
async fn moves_are_judged_shown_and_kept_through_a_restart() {
    let mut server = TestServer::start().await;
    let ([mut ada, mut bob], mut eve) = (racers(&server).await, player(&server, "Eve").await);
    like(
        &eve.spectate(&ada.code()).await,
        json!({"settings": {"game": "blocks"}, "puzzle": puzzle()}),
    );

    ada.place([0, 0, 0]).await;
    let start = json!({"grid": ["11.", "...", "2.2"], "placed": [], "moves": 0});
    like(&ada.expect(json!({"type": "reject", "code": "cell_occupied"})).await, start);
    ada.pour(0, 1).await;
    ada.expect(json!({"type": "reject", "seq": 2, "code": "wrong_game"})).await;
    ada.place([2, 1, 0]).await;
    ada.undo().await;
    ada.place([1, 0, 2]).await;
    ada.acked().await;
    let progress = json!({"left": 2, "total": 4});
    let board =
        json!({"seat": 0, "grid": ["...", "...", "2.2"], "placed": [1], "progress": progress});
    for viewer in [&mut bob, &mut eve] {
        viewer.expect(json!({"type": "boards", "boards": [board]})).await;
    }

    server.restart().await;
    ada.come_back().await;
    let resumed = json!({"last_seq": 5, "line": [[1, 0, 2]], "pours": 2, "players": [board, {}]});
    like(&ada.expect(json!({"type": "room"})).await, resumed);
    bob.come_back().await;
    bob.expect(json!({"type": "room"})).await;
    ada.place([0, 2, 1]).await;
    ada.acked().await;
    bob.leave().await;
    let results = ada.results().await;
    // A combo of two, and an undo: (100 + 50) x 1.2.
    like(&results["standings"][0], json!({"seat": 0, "moves": 2, "score": 180, "stars": 2}));
    verified(&ada, &results).await;
}

#[tokio::test]
async fn a_piece_is_refused_in_tubes() {
    let server = TestServer::start().await;
    let [mut ada, _bob] = server.race(json!({})).await;
    ada.place([0, 0, 0]).await;
    let reject = ada.expect(json!({"type": "reject", "code": "wrong_game"})).await;
    assert_eq!(reject["tubes"], ada.room["puzzle"]["tubes"]);
}

#[tokio::test]
async fn a_hosts_puzzle_may_be_text_and_is_checked() {
    let server = TestServer::start().await;
    let mut ada = player(&server, "Ada").await;
    let (mut unsolvable, mut malformed) = (puzzle(), puzzle());
    (unsolvable["pieces"], malformed["grid"][1]) = (json!([puzzle()["pieces"][0]]), json!("..?"));
    for bad in [unsolvable, malformed] {
        ada.refused(create(json!({"players": 2, "puzzle": bad})), "invalid_puzzle").await;
        let text = json!({"players": 2, "puzzle_text": bad.to_string()});
        ada.refused(create(text), "invalid_puzzle").await;
    }
    let mystery = json!({"players": 2, "game": "blocks", "variation": "mystery"});
    ada.refused(create(mystery), "invalid_settings").await;
    let room = ada.create_room(json!({"players": 2, "puzzle_text": puzzle().to_string()})).await;
    let own = json!({"rows": 3, "cols": 3, "pieces": 3, "par": 2});
    like(&room["settings"], json!({"game": "blocks", "own_puzzle": own}));
}

#[tokio::test]
async fn those_who_dont_finish_are_ranked_by_progress_and_the_feed_names_the_game() {
    let server = TestServer::start().await;
    let [mut ada, mut bob, mut cy] = racers(&server).await;
    for (racer, place) in [(&mut ada, [0, 1, 1]), (&mut bob, [0, 0, 2]), (&mut cy, [2, 1, 0])] {
        racer.place(place).await;
        racer.acked().await;
    }
    server.skip(10 * MINUTE);
    let results = ada.results().await;
    // Of four blocks, they have got down to four, two and three.
    assert_eq!(column(&results["standings"], "seat"), json!([1, 2, 0]));
    verified(&ada, &results).await;
    let operator = Operator::of(&server);
    let fed = async || {
        server.skip(SECOND);
        Some(operator.get("results").await["items"][0].take()).filter(Value::is_object)
    };
    let item = eventually("the feed has the race", fed).await.to_string();
    assert!(item.contains(r#""game":"blocks""#), "{item}");
}

#[tokio::test]
async fn a_replay_is_verified_reviewed_and_raced_as_a_ghost() {
    let server = builder().start().await;
    let [mut ada, mut bob] = racers(&server).await;
    for place in [[2, 1, 0], [0, 2, 0], [1, 2, 1]] {
        server.skip(SECOND);
        ada.place(place).await;
        ada.acked().await;
    }
    bob.leave().await;
    let results = ada.results().await;
    let replay = verified(&ada, &results).await;
    like(&replay["players"][0], json!({"grid": ["...", "...", "..."], "placed": [2, 0, 1]}));
    for (path, forged) in [
        ("/events/0/col", json!(1)),
        ("/events/1/piece", json!(2)),
        ("/players/0/grid/0", json!("1..")),
        ("/players/0/placed", json!([2, 1, 0])),
        ("/puzzle/par", json!(3)),
        ("/solution/0", json!([0, 2])),
        ("/standings/0/score", json!(1)),
    ] {
        let mut forgery = replay.clone();
        *forgery.pointer_mut(path).unwrap() = forged;
        assert!(verify(forgery.to_string()).is_err(), "{path}");
    }

    let review = ada.api.get(&format!("{}/review?seat=0", replay_of(&results))).await;
    assert_eq!(column(&review["pours"], "mark"), json!(["costly", "optimal", "optimal"]));
    like(&review["pours"][0], json!({"place": [2, 1, 0], "cost": 1, "pours_left": 2}));
    let better = &review["pours"][0]["better"];
    assert!([json!([0, 0, 2]), json!([0, 2, 1])].contains(better), "{better}");

    bob.start_until(json!({"type": "start_ghost", "replay": results["replay"]}), "racing").await;
    like(&bob.room, json!({"kind": "ghost", "settings": {"game": "blocks"}}));
    let time = &results["standings"][0]["time_ms"];
    in_time(&server, bob.expect(json!({"type": "racer", "seat": 1, "time_ms": time}))).await;
    let results = bob.finish(0).await;
    like(&verified(&bob, &results).await["players"][1], json!({"placed": [2, 0, 1]}));
}

#[tokio::test]
async fn each_game_has_its_own_queue_rating_and_rating_board() {
    let server = TestServer::start().await;
    let ticket = |game| json!({"type": "queue", "players": 2, "difficulty": "easy", "game": game});
    let (mut ada, mut bob) = (player(&server, "Ada").await, player(&server, "Bob").await);
    let mut cy = player(&server, "Cy").await;
    cy.ask(ticket("tubes"), json!({"type": "queued"})).await;
    ada.ask(ticket("blocks"), json!({"type": "queued", "game": "blocks"})).await;
    bob.send(ticket("blocks")).await;
    for race in 0..10 {
        server.skip_countdown([&mut *ada, &mut *bob]).await;
        like(&ada.room, json!({"rated": true, "puzzle": {"game": "blocks", "par": 3}}));
        let first = blocks_solution(&bob.room["puzzle"])[0];
        bob.place(first).await;
        bob.acked().await;
        ada.solve().await;
        ada.expect(json!({"type": "racer", "finished": true})).await;
        server.skip(Duration::from_secs(30));
        bob.results().await;
        let results = ada.results().await;
        if race == 0 {
            like(&results["outcome"]["rating"], json!({"before": 1500, "after": 1662}));
        }
        for racer in [&mut ada, &mut bob].into_iter().filter(|_| race < 9) {
            racer.send(json!({"type": "ready"})).await;
        }
    }
    assert_eq!(cy.all(json!({"type": "room"})), [Value::Null; 0]);
    let untouched = json!({"value": 1500, "races": 0});
    let ratings = json!({"tubes": untouched, "blocks": {"races": 10, "provisional": false}});
    like(&ada.profile().await, json!({"rating": untouched, "ratings": ratings}));
    like(&ada.api.get("leaderboards/ratings").await, json!({"total": 0}));
    let board =
        async || column(&bob.api.get("leaderboards/ratings?game=blocks").await["entries"], "name");
    assert_eq!(board().await, json!(["Ada", "Bob"]));
    ada.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(board().await, json!(["Bob"]));
}

#[tokio::test]
async fn the_servers_bots_finish_at_every_skill() {
    let server = builder().config(|config| config.race.grace = decant_config::Span::days(1));
    let server = server.start().await;
    let mut ada = player(&server, "Ada").await;
    ada.create_room(json!({"players": 6, "game": "blocks"})).await;
    for skill in ["beginner", "casual", "skilled", "expert", "perfect"] {
        ada.send(json!({"type": "add_bot", "skill": skill})).await;
    }
    ada.ask(json!({"type": "start"}), json!({"phase": "racing"})).await;
    let finished = async || {
        server.skip(SECOND);
        (ada.all(json!({"type": "racer", "finished": true})).len() == 5).then_some(())
    };
    eventually("all five have finished", finished).await;
    let results = ada.finish(0).await;
    assert_eq!(column(&results["standings"], "finished"), json!(vec![true; 6]));
    verified(&ada, &results).await;
}
