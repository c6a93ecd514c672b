//! Races under other rules: each variation, a host's own puzzle, and hidden colours.

use std::time::Duration;

use decant_engine::Variation;
use serde_json::{Value, json};

use decant_testing::{Client, TestServer, matches, tiny_puzzle};

#[tokio::test]
async fn the_servers_bots_finish_a_race_under_each_variation() {
    /// A perfect bot's pause before a pour.
    const PAUSE: Duration = Duration::from_millis(150);
    let server = TestServer::start().await;
    for variation in Variation::ALL {
        let mut host = server.guest("Host").await;
        let settings = json!({"players": 2, "variation": variation});
        host.enter(json!({"type": "create_room", "settings": settings, "spectate": true})).await;
        for _ in 0..2 {
            host.send(json!({"type": "add_bot", "skill": "perfect"})).await;
        }
        host.send(json!({"type": "start"})).await;
        server.skip_countdown([&mut host]).await;
        let puzzle = host.room["puzzle"].clone();
        let marked = puzzle.get("rules").is_some() || puzzle["capacity"] != 5;
        assert_eq!(marked, *variation != Variation::Classic, "{variation}: {puzzle}");

        // Time moves on only as the bots do, so that a busy machine can't run them out of it.
        let results = loop {
            let message = host.next().await;
            if message["type"] == "results" {
                break message;
            }
            tokio::time::sleep(Duration::from_millis(2)).await;
            server.skip(PAUSE);
        };
        let winner = &results["standings"][0];
        assert_eq!(winner["finished"], true, "{variation}: {results}");
        if *variation != Variation::Mystery {
            assert_eq!(winner["moves"], puzzle["par"], "{variation}");
        }
    }
}

#[tokio::test]
async fn a_client_races_under_each_open_variation_from_its_snapshot_alone() {
    let server = TestServer::start().await;
    for variation in Variation::ALL.iter().filter(|variation| **variation != Variation::Mystery) {
        let [mut ada, mut bob] = server.race(json!({"variation": variation})).await;
        ada.solve().await;
        bob.solve().await;
        let at_par = json!({"finished": true, "moves": ada.room["puzzle"]["par"], "stars": 3});
        let results = ada.results().await;
        assert!(matches(&results["standings"], &json!([at_par, at_par])), "{variation}: {results}");
    }
}

#[tokio::test]
async fn a_move_limit_refunds_nothing_and_ends_the_racers_game() {
    let server = TestServer::start().await;
    let mut puzzle = tiny_puzzle();
    puzzle["rules"] = json!({"move_limit": 3});
    let [mut ada, mut bob] = server.race(json!({"puzzle": puzzle})).await;
    ada.pour(1, 2).await;
    ada.undo().await;
    ada.solve().await;
    ada.expect(json!({"type": "reject", "seq": 5, "code": "out_of_moves"})).await;
    bob.expect(json!({"type": "racer", "seat": 0, "out": true})).await;
    bob.solve().await;
    let standings = json!([{"seat": 1, "finished": true}, {"seat": 0, "finished": false}]);
    assert!(matches(&ada.results().await["standings"], &standings));
}

#[tokio::test]
async fn the_server_works_out_the_par_of_a_hosts_puzzle() {
    let server = TestServer::start().await;
    let puzzle = json!({
        "capacity": 2.0, "tubes": [[0.0, 1], [1, 0], []], "par": 99, "title": "Mine",
        "rules": {"time_limit_ms": 45_000.0},
    });
    let [_ada, bob] = server.race(json!({"puzzle": puzzle})).await;
    let shown = json!({"puzzle": {"par": 3, "tubes": tiny_puzzle()["tubes"]}, "limit_ms": 45_000});
    assert!(matches(&bob.room, &shown), "{}", bob.room);
}

#[tokio::test]
async fn a_hosts_bad_puzzle_is_refused_with_its_cause() {
    let server =
        TestServer::builder().config(|config| config.limits.solver_states = 20).start().await;
    let mut host = server.guest("Host").await;
    let tubes = tiny_puzzle()["tubes"].clone();
    let large = decant_solver::deal_level(200).unwrap().puzzle;
    let cases = [
        (json!({"capacity": 2, "tubes": [[0, 1], [1, 0]]}), "invalid_puzzle", "unsolvable"),
        (
            json!({"capacity": 2, "tubes": tubes, "rules": {"move_limit": 2}}),
            "invalid_puzzle",
            "unsolvable",
        ),
        (json!({"capacity": 2, "tubes": [[0, 0], []]}), "invalid_puzzle", "already solved"),
        (json!({"capacity": 2, "tubes": [[0, 1], [1], []]}), "invalid_puzzle", "colour 0"),
        (json!({"capacity": 0, "tubes": tubes}), "invalid_puzzle", "capacity"),
        (
            json!({"capacity": 2, "tubes": tubes, "rules": {"gravity": 1}}),
            "invalid_puzzle",
            "gravity",
        ),
        (
            json!({"capacity": 2, "tubes": [[null, 1], [null, 0], []], "rules": {"hidden": true}}),
            "invalid_puzzle",
            "every colour",
        ),
        (json!(large), "invalid_puzzle", "can't be worked out"),
        (json!({"capacity": 2, "tubes": [[16, 16]]}), "bad_message", "colour 16"),
        (json!({"capacity": 2}), "bad_message", "tubes"),
    ];
    for (puzzle, code, cause) in cases {
        let create = json!({"type": "create_room", "settings": {"players": 2, "puzzle": puzzle}});
        let error = host.refused(create, code).await;
        assert!(error["message"].as_str().unwrap().contains(cause), "{cause} isn't in {error}");
    }
    assert_eq!(server.node().room_count(), 0);
    host.create_room(json!({"players": 2})).await;
}

#[tokio::test]
async fn mystery_boards_that_differ_in_hidden_units_look_alike_until_one_is_uncovered() {
    let server = TestServer::start().await;
    // Mirror images below the top. The lone unit in tube 3 can move without uncovering anything.
    let one = observe(&server, json!([[0, 1, 2], [1, 0, 2], [0, 1], [2], []])).await;
    let other = observe(&server, json!([[1, 0, 2], [0, 1, 2], [0, 1], [2], []])).await;
    assert_eq!(one.covered, other.covered);
    assert_ne!(one.uncovering, other.uncovering);
    assert_eq!(one.onlookers, other.onlookers, "onlookers never see what was hidden at the deal");
}

/// What was sent in one mystery race, without its ids and times.
struct Transcript {
    /// To the racer, the opponent and the spectator, before anything is uncovered.
    covered: [Vec<Value>; 3],
    /// To the racer, for the pour that uncovers.
    uncovering: Value,
    /// To the opponent and the spectator, in all.
    onlookers: [Vec<Value>; 2],
}

async fn observe(server: &TestServer, tubes: Value) -> Transcript {
    let puzzle = json!({"capacity": 3, "tubes": tubes, "rules": {"hidden": true}});
    let [mut ada, mut bob] = server.race(json!({"puzzle": puzzle})).await;
    let mut eve = server.guest("Eve").await;
    eve.spectate(&ada.code()).await;

    let legal = [json!({"type": "pour", "from": 3, "to": 4}), json!({"type": "undo"})];
    for command in legal {
        ada.command(command).await;
        ada.acked().await;
        bob.expect(json!({"type": "boards"})).await;
        eve.expect(json!({"type": "boards"})).await;
    }
    for (from, to) in [(0, 1), (0, 2), (2, 3), (4, 0)] {
        ada.pour(from, to).await;
        ada.acked().await;
    }
    ada.join(&ada.code()).await;
    let covered = [transcript(&ada), transcript(&bob), transcript(&eve)];

    ada.pour(0, 4).await;
    let uncovering = anonymous(ada.expect(json!({"type": "board"})).await);
    for onlooker in [&mut bob, &mut eve] {
        onlooker.expect(json!({"boards": [{"moves": 1}]})).await;
        onlooker.spectate(&ada.code()).await;
    }
    Transcript { covered, uncovering, onlookers: [transcript(&bob), transcript(&eve)] }
}

/// From the start of the race on. Who is connected when is a matter of chance, and is left out.
fn transcript(client: &Client) -> Vec<Value> {
    let race = client.history().into_iter().skip_while(|message| message["phase"] != "racing");
    race.filter(|message| message["type"] != "racer").map(anonymous).collect()
}

fn anonymous(mut value: Value) -> Value {
    if let Some(fields) = value.as_object_mut() {
        let by_chance = ["id", "host", "race", "history", "elapsed_ms"];
        let is_room_code = fields.contains_key("phase");
        fields
            .retain(|key, _| !(by_chance.contains(&key.as_str()) || is_room_code && key == "code"));
        fields.values_mut().for_each(|field| *field = anonymous(field.take()));
    } else if let Some(items) = value.as_array_mut() {
        items.iter_mut().for_each(|item| *item = anonymous(item.take()));
    }
    value
}
