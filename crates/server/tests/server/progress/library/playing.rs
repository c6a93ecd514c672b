//! Playing a published puzzle: alone, in a room and in an event.

use decant_testing::{RedisServer, TestServer};
use futures::future::join_all;
use serde_json::{Value, json};

use super::super::api::replay_of;
use super::super::events::{Event, finish, series};
use super::super::{Api, Player, column, like};
use super::{blocks, players, puzzle, start, titles};

#[tokio::test]
async fn solves_rank_pay_the_creator_once_and_open_the_replays() {
    let server = TestServer::start().await;
    let [mut ada, mut bob, mut cyd, mut dan] = players(&server, ["Ada", "Bob", "Cyd", "Dan"]).await;
    let id = ada.publish("Tight spot", puzzle(0)).await;
    let (vote, up) = (format!("puzzles/{id}/vote"), json!({"up": true}));
    like(&ada.solve_puzzle(&id, 1).await["outcome"], json!({"unranked": "seen", "rank": null}));
    for player in [&ada, &bob] {
        assert_eq!(player.api.refusal("PUT", &vote, up.clone()).await, "403 not_allowed");
    }

    let first = bob.solve_puzzle(&id, 20).await;
    like(&bob.room, json!({"kind": "library", "settings": {"puzzle_id": id}}));
    like(
        &first["outcome"],
        json!({"rank": 1, "total": 1, "new_best": true, "points": 0, "coins": 0}),
    );
    like(&bob.solve_puzzle(&id, 30).await["outcome"], json!({"rank": 1, "new_best": false}));

    cyd.start_until(start(&id), "racing").await;
    assert_eq!(cyd.hint().await["code"], "help_unavailable");
    let abandoned = format!("replays/{}", cyd.room["race"].as_str().unwrap());
    cyd.start_until(start(&id), "racing").await;
    assert_eq!(cyd.api.get(&abandoned).await["solution"], Value::Null);
    for path in [replay_of(&first), replay_of(&first) + "/review", abandoned + "/review"] {
        let (status, why) = cyd.api.try_call("GET", &path, Value::Null).await;
        like(&json!([status, why]), json!([403, {"code": "still_ranked", "puzzle": id}]));
    }
    let ghost = json!({"type": "start_ghost", "replay": first["replay"]});
    dan.refused(ghost.clone(), "still_ranked").await;
    like(&cyd.finish(10).await["outcome"], json!({"rank": 1, "total": 2}));
    let replay = cyd.api.get(&replay_of(&first)).await;
    decant::verify::check(replay.to_string().as_bytes()).unwrap();

    dan.api.give_up_ranking(&format!("puzzles/{id}")).await;
    like(&dan.solve_puzzle(&id, 1).await["outcome"], json!({"unranked": "gave_up"}));
    dan.send(ghost).await;
    server.skip_countdown([&mut *dan]).await;
    let copied = replay_of(&dan.finish(1).await);
    assert_eq!(Api::new(server.address).refusal_of(&copied).await, "403 still_ranked");

    bob.vote(&id, false).await;
    cyd.vote(&id, false).await;
    like(&bob.vote(&id, true).await, json!({"plays": 3, "solvers": 3, "up": 1, "down": 1}));
    let board = bob.api.get(&format!("puzzles/{id}/leaderboard?limit=1")).await;
    like(&board, json!({"items": [{"rank": 1, "name": "Cyd"}], "total": 2, "next": "1"}));
    like(&board["you"], json!({"rank": 2, "replay": first["replay"]}));
    let rest = ada.api.get(&format!("puzzles/{id}/leaderboard?after=1")).await;
    like(&rest, json!({"items": [{"rank": 2, "name": "Bob"}], "next": null, "you": null}));
    like(&ada.api.get("me/creator").await, json!({"coins": 30, "coins_today": 30}));
    assert_eq!(ada.profile().await["coins"], 30);
    assert_eq!(ada.news_types().await, json!(["puzzle_solved", "puzzle_solved", "puzzle_solved"]));
}

#[tokio::test]
async fn a_blocks_puzzle_is_played_by_clients_that_can_draw_it_and_bots_rank_apart() {
    let server = TestServer::start().await;
    let [ada] = players(&server, ["Ada"]).await;
    let id = ada.publish("A corner", blocks()).await;
    Player::new(&server, "Old").await.refused(start(&id), "unsupported_game").await;
    let mut bot =
        Player::hello(&server, json!({"name": "Bot", "bot": true, "games": ["blocks"]})).await;
    bot.start_until(start(&id), "racing").await;
    like(&bot.win_blocks().await["outcome"], json!({"rank": 1}));
    like(&ada.entry(&id).await, json!({"game": "blocks", "plays": 1, "solvers": 1}));
    let board = format!("puzzles/{id}/leaderboard");
    assert_eq!(ada.api.get(&board).await["total"], 0);
    assert_eq!(
        column(&ada.api.get(&(board + "?bots=true")).await["items"], "name"),
        json!(["Bot"])
    );
    assert_eq!(ada.profile().await["coins"], 0);
}

#[tokio::test]
async fn a_race_in_a_room_or_an_event_counts_as_a_play_and_doesnt_rank() {
    let server = TestServer::start().await;
    let [ada, mut bob, mut cyd, dan] = players(&server, ["Ada", "Bob", "Cyd", "Dan"]).await;
    let id = ada.publish("Tight spot", puzzle(0)).await;
    let both = json!({"players": 2, "puzzle_id": id, "puzzle": puzzle(1)});
    bob.refused(json!({"type": "create_room", "settings": both}), "invalid_settings").await;
    bob.create_room(json!({"players": 3, "puzzle_id": id})).await;
    let resize =
        json!({"type": "change_settings", "settings": {"players": 2}, "keep_puzzle": true});
    bob.ask(resize, json!({"settings": {"players": 2, "puzzle_id": id}})).await;
    cyd.join(&bob.code()).await;
    bob.send(json!({"type": "start"})).await;
    server.skip_countdown([&mut *bob, &mut *cyd]).await;
    finish(&server, [&mut bob, &mut cyd]).await;
    like(&cyd.vote(&id, true).await, json!({"plays": 2, "solvers": 2, "you": {"best": null}}));
    like(&bob.profile().await, json!({"points": 0, "recent": [{"puzzle_id": id}]}));
    let replay = replay_of(&bob.profile().await["recent"][0]);
    assert_eq!(dan.api.refusal_of(&replay).await, "403 still_ranked");

    let wish = json!({"stages": series(1)["stages"], "settings": {"puzzle_id": id}});
    let event = Event::make(&dan, wish).await;
    for player in [&mut bob, &mut cyd] {
        player.leave().await;
        event.enter(player).await;
    }
    event.act("start").await;
    server.skip_countdown([&mut *bob, &mut *cyd]).await;
    assert_eq!(bob.room["settings"]["puzzle_id"], id);
    assert!(
        bob.all(json!({"kind": "heat", "phase": "countdown", "settings": {"puzzle_id": id}}))
            .is_empty()
    );
    finish(&server, [&mut bob, &mut cyd]).await;
    bob.status("finished").await;
    let record = dan.api.get(&event.path("/record")).await;
    decant::verify::check(record.to_string().as_bytes()).unwrap();
    assert_eq!(
        Api::new(server.address).refusal_of(&event.path("/record")).await,
        "403 still_ranked"
    );
    assert_eq!(ada.profile().await["coins"], 20);
}

#[tokio::test]
async fn an_unlisted_puzzle_needs_its_link_and_a_groups_stays_in_the_group() {
    let server = TestServer::start().await;
    let [mut ada, mut bob, mut cyd] = players(&server, ["Ada", "Bob", "Cyd"]).await;
    let group = ada.api.call("POST", "groups", json!({"name": "5B", "made_up_names": true})).await;
    bob.api.call("POST", "groups/join", json!({"code": group["code"]})).await;
    let unlisted = bob.publish_as("Link", puzzle(0), json!({"visibility": "unlisted"})).await;
    let own = bob.publish_as("Ours", puzzle(1), json!({"group": group["id"]})).await;
    assert_eq!(titles(&cyd.api, "").await, json!([]));
    assert_eq!(titles(&cyd.api, &format!("creator={}", bob.id)).await, json!([]));
    assert_eq!(bob.api.get("me/puzzles").await["items"].as_array().unwrap().len(), 2);
    cyd.solve_puzzle(&unlisted, 5).await;

    let shelf = format!("group={}", group["id"].as_str().unwrap());
    assert_eq!(titles(&ada.api, &shelf).await, json!(["Ours"]));
    assert_eq!(titles(&ada.api, &format!("{shelf}&search=bob")).await, json!([]));
    assert_ne!(ada.entry(&own).await["creator"]["name"], "Bob");
    for path in
        [format!("puzzles?{shelf}"), format!("puzzles/{own}"), format!("puzzles/{own}/leaderboard")]
    {
        assert_eq!(cyd.api.refusal_of(&path).await, "403 not_member");
    }
    assert_eq!(
        Api::new(server.address).refusal_of(&format!("puzzles/{own}")).await,
        "404 puzzle_not_found"
    );
    cyd.refused(start(&own), "not_member").await;
    let open_room = json!({"type": "create_room", "settings": {"players": 2, "puzzle_id": own}});
    bob.refused(open_room, "not_allowed").await;

    // A room's group is fixed, whatever later settings say.
    ada.create_room(json!({"players": 2})).await;
    let settings = json!({"players": 2, "puzzle_id": own, "group": group["id"]});
    let change = json!({"type": "change_settings", "settings": settings});
    ada.refused(change.clone(), "not_allowed").await;
    ada.leave().await;
    ada.create_room(settings).await;
    ada.ask(
        json!({"type": "change_settings", "settings": {"players": 3, "puzzle_id": own}}),
        json!({"settings": {"players": 3}}),
    )
    .await;

    bob.api
        .call("PATCH", &format!("puzzles/{own}"), json!({"visibility": "public", "title": "All"}))
        .await;
    assert_eq!(titles(&cyd.api, "").await, json!(["All"]));
}

#[tokio::test]
async fn a_class_on_two_nodes_solves_and_votes_at_once_and_is_counted_exactly() {
    let redis = RedisServer::start().await;
    let first = TestServer::builder().redis(&redis).start().await;
    let second = TestServer::builder().redis(&redis).clock(first.clock.clone()).start().await;
    let [ada] = players(&first, ["Ada"]).await;
    let id = ada.publish("Homework", puzzle(0)).await;
    let mut class = Vec::from(players(&first, ["Pupil"; 12]).await);
    class.extend(players(&second, ["Pupil"; 12]).await);
    let homework = async |(nth, pupil): (usize, &mut Player)| {
        pupil.solve_puzzle(&id, 0).await;
        pupil.vote(&id, nth % 3 > 0).await;
    };
    join_all(class.iter_mut().enumerate().map(homework)).await;
    let counts = json!({"plays": 24, "solvers": 24, "up": 16, "down": 8});
    like(&class[23].api.get("puzzles").await["items"][0], counts);
    like(&class[23].api.get("creators").await["items"][0], json!({"plays": 24, "up": 16}));
    let board = ada.api.get(&format!("puzzles/{id}/leaderboard")).await;
    assert_eq!(column(&board["items"], "rank"), json!(Vec::from_iter(1..=24)));
    assert_eq!(ada.profile().await["coins"], 200);
}
