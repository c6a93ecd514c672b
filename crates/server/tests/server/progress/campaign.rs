//! Levels, worlds, power-ups, statistics and cosmetics.

use std::process::Command;

use serde_json::{Value, json};

use super::api::replay_of;
use super::classic::{Tubes, pour, wasteful};
use super::{Player, column, like, program};
use decant_testing::{TestServer, solution};

type Line = Vec<(usize, usize)>;

/// Pours by the classic rules. Gives the board after, the combo bonus and the longest combo.
fn pour_out(mut tubes: Tubes, line: &[(usize, usize)]) -> (Tubes, i64, i64) {
    let (mut chain, mut bonus, mut longest) = (0, 0, 0);
    for &(from, to) in line {
        tubes = pour(&tubes, (from, to), 5);
        chain = if tubes[to] == [tubes[to][0]; 5] { chain + 1 } else { 0 };
        (bonus, longest) = (bonus + 50 * (chain - 1).max(0), longest.max(chain));
    }
    (tubes, bonus, longest)
}

fn tubes_of(room: &Value) -> Tubes {
    serde_json::from_value(room["players"][0]["tubes"].clone()).unwrap()
}

/// A shortest way to win that starts with some pours.
fn line_from(tubes: &Tubes, opening: &[(usize, usize)]) -> Line {
    let (after, ..) = pour_out(tubes.clone(), opening);
    [opening, &solution(&json!({"capacity": 5, "tubes": after}))].concat()
}

fn generated(level: u64) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_decant"));
    let output = command.args(["generate", "--json", "--level", &level.to_string()]).output();
    serde_json::from_slice(&output.unwrap().stdout).unwrap()
}

async fn spend(player: &mut Player, kind: &str) -> Value {
    player.enter(json!({"type": "power_up", "kind": kind})).await
}

#[tokio::test]
async fn forty_levels_with_power_ups_and_a_kill_9_earn_exactly_what_the_rules_say() {
    let mut server = program(&[]).await;
    let mut ada = Player::at(server.address, "Ada").await;
    let (mut stars, mut scores, mut moves, mut best_combo) = (vec![], vec![], 0, 0);
    for level in 1..=40 {
        let mut room = ada.start_level(level).await;
        let puzzle = generated(level);
        like(&room["puzzle"], json!({"tubes": puzzle["tubes"], "par": puzzle["par"]}));
        let mut par = puzzle["par"].as_i64().unwrap();
        let (undone, restarted) = (level % 7 == 0, level % 9 == 0);
        if undone || restarted {
            ada.pour_once().await;
            ada.command(json!({"type": if undone { "undo" } else { "restart" }})).await;
        }
        let mut opening = Line::new();
        match level {
            6 | 11 | 16 | 22 | 31 => {
                opening.push(serde_json::from_value(ada.hint().await["pour"].clone()).unwrap());
            }
            13 | 29 => {
                room = spend(&mut ada, "extra_tube").await;
                assert_eq!(tubes_of(&room).iter().filter(|tube| tube.is_empty()).count(), 3);
            }
            23 => {
                room = spend(&mut ada, "shuffle").await;
                assert_ne!(room["puzzle"]["tubes"], puzzle["tubes"]);
                par = solution(&room["puzzle"]).len() as i64;
            }
            _ => {}
        }
        let tubes = tubes_of(&room);
        let line = match level {
            4 | 24 => wasteful(&room["puzzle"], 1),
            15 | 30 => wasteful(&room["puzzle"], par as usize / 2),
            _ => line_from(&tubes, &opening),
        };
        ada.play(&line[..2]).await;
        if level == 29 {
            ada.acked().await;
            server.restart().await;
            ada.come_back().await;
            ada.expect(json!({"type": "room", "race": room["race"], "line": line[..2]})).await;
        }
        ada.play(&line[2..]).await;
        let results = ada.results().await;

        let (used, (_, bonus, combo)) = (line.len() as i64, pour_out(tubes, &line));
        let subtotal = (100 + (par - used) * if used <= par { 20 } else { 5 } + bonus).max(0);
        let multiplier = if undone { 1.0 } else { 1.5 } * if restarted { 10.0 } else { 12.0 };
        scores.push((subtotal as f64 * multiplier / 10.0).round() as u64);
        stars.push(if used <= par && !undone { 3 } else { 1 + u64::from(2 * used <= 3 * par) });
        (moves, best_combo) = (moves + used, best_combo.max(combo));
        like(&results["standings"][0], json!({"score": scores.last(), "stars": stars.last()}));
        let replay = ada.api.get(&replay_of(&results)).await;
        decant::verify::check(replay.to_string().as_bytes()).unwrap();
    }
    server.restart().await;

    // Seven levels had two stars and two had one, so 31 earn three extra tubes.
    let power_ups = json!({"hint": 8 - 5, "extra_tube": 3 - 2, "shuffle": 2 - 1});
    let statistics = json!({"games": 40, "solved": 40, "moves": moves, "best_combo": best_combo});
    like(
        &ada.profile().await,
        json!({"stars": 109, "points": scores.iter().sum::<u64>(), "levels": 40, "world": 3,
            "power_ups": power_ups, "statistics": statistics, "coins": 0}),
    );
    let levels = &ada.api.get("me/campaign").await["levels"];
    assert_eq!((column(levels, "stars"), column(levels, "score")), (json!(stars), json!(scores)));
    // A run with a power-up sets no record for moves or time.
    for level in [6, 13, 23] {
        like(&levels[level - 1], json!({"moves": null, "time_ms": null}));
    }
}

#[tokio::test]
async fn a_level_opens_with_the_one_before_and_a_world_with_stars() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let start = |level: u64| json!({"type": "start_level", "level": level});
    ada.start_level(1).await;
    ada.leave().await;
    for level in [0, 2, u32::MAX.into()] {
        ada.refused(start(level), "level_locked").await;
    }
    for level in 1..=20 {
        let room = ada.start_level(level).await;
        server.skip(super::MINUTE);
        let trips = room["puzzle"]["par"].as_u64().unwrap() as usize / 2;
        ada.play(&wasteful(&room["puzzle"], trips)).await;
        like(&ada.results().await["standings"][0], json!({"stars": 1}));
    }
    for level in 1..=8 {
        let refusal = ada.refused(start(21), "level_locked").await;
        let why = format!("world 2 opens at 35 stars, and you have {}", 18 + 2 * level);
        assert_eq!(refusal["message"], why);
        ada.solve_level(level).await;
    }
    ada.start_level(21).await;
    like(
        &ada.api.get("me/campaign").await,
        json!({"unlocked": 21, "stars": 36, "power_ups": {"hint": 4, "extra_tube": 0, "shuffle": 1},
            "worlds": [{"stars": 36}, {"first_level": 21, "stars": 0}, {"stars_needed": 70}]}),
    );
}

#[tokio::test]
async fn playing_a_level_again_keeps_each_best_and_earns_only_the_improvement() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let line = wasteful(&ada.start_level(1).await["puzzle"], 1);
    ada.play(&line).await;
    let quick = ada.results().await;
    ada.solve_challenge("daily", 30).await;
    ada.start_level(1).await;
    let neat = ada.finish(600).await;
    let (quick_run, neat_run) = (&quick["standings"][0], &neat["standings"][0]);
    let gain = neat_run["score"].as_u64().unwrap() - quick_run["score"].as_u64().unwrap();
    // A streak of one day adds 2%.
    like(
        &neat["outcome"],
        json!({"points": (gain as f64 * 1.02).round() as u64, "new_best": true}),
    );
    ada.start_level(1).await;
    like(&ada.finish(900).await["outcome"], json!({"points": 0, "new_best": false}));

    like(
        &ada.api.get("me/campaign").await["levels"],
        json!([{"stars": 3, "score": neat_run["score"], "moves": line.len() - 2,
            "time_ms": quick_run["time_ms"], "replay": quick["replay"]}]),
    );
    let profile = ada.profile().await;
    let sum = |field| -> u64 {
        column(&profile["recent"], field).as_array().unwrap().iter().filter_map(Value::as_u64).sum()
    };
    assert_eq!(column(&profile["recent"], "kind"), json!(["level", "level", "challenge", "level"]));
    like(&profile["statistics"], json!({"games": 4, "time_played_ms": sum("time_ms")}));
    assert!((profile["average_moves"].as_f64().unwrap() - sum("moves") as f64 / 4.0).abs() < 0.1);
}

#[tokio::test]
async fn a_power_up_is_earned_once_and_spent_once() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    for (level, hints) in [(1, 0), (2, 0), (3, 0), (4, 0), (5, 1), (5, 0)] {
        like(&ada.solve_level(level).await["outcome"]["power_ups"], json!({"hint": hints}));
    }
    like(&ada.hint().await, json!({"code": "wrong_phase"}));
    ada.start_level(6).await;
    for kind in ["extra_tube", "shuffle"] {
        ada.refused(json!({"type": "power_up", "kind": kind}), "cannot_afford").await;
    }
    like(&ada.profile().await["power_ups"], json!({"hint": 1}));

    // Two requests on each of two connections, the second of which takes over from the first.
    let hint = json!({"type": "power_up", "kind": "hint"});
    let mut other = decant_testing::Client::connect(server.address).await;
    let hello = json!({"type": "hello", "protocol": 1, "token": ada.token});
    tokio::join!(ada.send(hint.clone()), other.send(hello));
    for _ in 0..2 {
        tokio::join!(ada.send(hint.clone()), other.send(hint.clone()));
    }
    other.expect(json!({"type": "room"})).await;
    let mut other = Player::of(&server, other);
    while other.hint().await["code"] == "try_again" {}
    let results = other.finish(10).await;
    let replay = other.api.get(&replay_of(&results)).await;
    let events = replay["events"].as_array().unwrap();
    assert_eq!(events.iter().filter(|event| event["type"] == "hint").count(), 1);
    like(&other.profile().await["power_ups"], json!({"hint": 0}));
}

#[tokio::test]
async fn a_power_up_that_cannot_be_applied_is_not_spent() {
    let builder = TestServer::builder().config(|config| config.limits.solver_states = 1);
    let server = builder.start().await;
    let mut ada = Player::new(&server, "Ada").await;
    for level in 1..=5 {
        ada.solve_level(level).await;
    }
    ada.start_level(6).await;
    like(&ada.hint().await, json!({"code": "help_unavailable"}));
    like(&ada.profile().await["power_ups"], json!({"hint": 1}));

    // The same budget leaves a review unable to judge a pour off the known way.
    let line = wasteful(&ada.room["puzzle"], 1);
    ada.play(&line).await;
    let path = format!("{}/review", replay_of(&ada.results().await));
    like(&ada.api.get(&path).await["pours"][2], json!({"mark": "unknown", "better": null}));
}

#[tokio::test]
async fn cosmetics_unlock_with_stars_and_one_of_each_kind_is_chosen() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let all = ada.profile().await["cosmetics"].as_array().unwrap().clone();
    for slot in ["tube", "background", "liquid", "pour", "sound"] {
        assert!(all.iter().filter(|item| item["slot"] == slot).count() >= 3);
    }
    for (id, stars) in
        [("neon", 50), ("ocean", 100), ("gradient", 200), ("crystal", 500), ("space", 500)]
    {
        let item = all.iter().find(|item| item["id"] == id).unwrap();
        like(item, json!({"stars": stars, "unlocked": false}));
    }
    for level in 1..=5 {
        let refusal = ada.api.refusal("PATCH", "me", json!({"cosmetics": ["swift"]})).await;
        assert_eq!(refusal, "403 cosmetic_locked");
        let unlocked = if level == 5 { json!(["swift"]) } else { json!([]) };
        assert_eq!(ada.solve_level(level).await["outcome"]["unlocked"], unlocked);
    }
    let chosen = |profile: Value| {
        let all = profile["cosmetics"].as_array().unwrap().iter();
        column(&all.filter(|item| item["chosen"] == true).cloned().collect(), "id")
    };
    let partly_locked = json!({"name": "Eve", "cosmetics": ["swift", "forest"]});
    assert_eq!(ada.api.refusal("PATCH", "me", partly_locked).await, "403 cosmetic_locked");
    assert_eq!(chosen(ada.profile().await), json!(["glass", "lab", "flat", "tilt", "water"]));
    let profile = ada.api.call("PATCH", "me", json!({"cosmetics": ["swift"]})).await;
    assert_eq!(profile["player"]["name"], "Ada");
    assert_eq!(chosen(profile), json!(["glass", "lab", "flat", "swift", "water"]));
}
