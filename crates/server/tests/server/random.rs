//! Several clients sending well-formed messages in no sensible order. The harness holds every
//! answer to the schema, and fails if a connection is closed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use decant_testing::{Client, TestServer, tiny_puzzle};

const CLIENTS: usize = 4;

thread_local! {
    /// The server's tasks run on the test's thread, where the runtime would swallow their panics.
    static PANICS: Cell<usize> = const { Cell::new(0) };
}

#[derive(Clone, Debug)]
enum Step {
    Send(Value),
    /// With the code, id and race of another client filled in.
    About(usize, &'static str),
    /// With the next `seq`.
    Command(Value),
    /// From the start of the tiny puzzle to its end.
    Solve,
    Reconnect {
        drop_first: bool,
    },
    Wait(Duration),
}

fn settings() -> impl Strategy<Value = Value> {
    let rules = select(vec![json!({}), json!({"hidden": true}), json!({"move_limit": 3})]);
    let variation = select(vec!["classic", "mystery", "timed", "limited_moves"]);
    prop_oneof![
        4 => (2..5, rules).prop_map(|(players, rules)| {
            let mut puzzle = tiny_puzzle();
            puzzle["rules"] = rules;
            json!({"players": players, "puzzle": puzzle})
        }),
        1 => (0..4, variation).prop_map(|(n, variation)| json!({"players": n, "variation": variation})),
    ]
}

fn step() -> impl Strategy<Value = Step> {
    let bare =
        ["ready", "ready", "start", "start", "add_bot", "hint", "leave", "unwatch_leaderboard"];
    let kind = || select(vec!["daily", "weekly"]);
    let message = prop_oneof![
        12 => select(bare.to_vec()).prop_map(|kind| json!({"type": kind})),
        3 => (settings(), any::<bool>()).prop_map(|(settings, spectate)| {
            json!({"type": "create_room", "settings": settings, "spectate": spectate})
        }),
        1 => settings().prop_map(|settings| json!({"type": "change_settings", "settings": settings})),
        2 => (1..4, any::<Option<u8>>()).prop_map(|(players, wait)| {
            json!({"type": "queue", "players": players, "difficulty": "easy", "bots_after_ms": wait})
        }),
        1 => (0..3).prop_map(|level| json!({"type": "start_level", "level": level})),
        1 => Just(json!({"type": "start_challenge", "kind": "daily"})),
        1 => kind().prop_map(|kind| json!({"type": "watch_leaderboard", "kind": kind})),
        2 => select(vec!["hint", "extra_tube", "shuffle"])
            .prop_map(|kind| json!({"type": "power_up", "kind": kind})),
        1 => prop_oneof![0..4u64, any::<u64>()].prop_map(|seq| json!({"type": "undo", "seq": seq})),
    ];
    let command = prop_oneof![
        3 => (-1..5, 0..5).prop_map(|(from, to)| json!({"type": "pour", "from": from, "to": to})),
        1 => select(vec!["undo", "restart"]).prop_map(|kind| json!({"type": kind})),
    ];
    let about = ["join_room", "join_room", "join_room", "spectate", "remove_player", "start_ghost"];
    let seconds = select(vec![1, 3, 3, 3, 3, 6, 16, 31, 61, 1801]);
    prop_oneof![
        9 => message.prop_map(Step::Send),
        5 => (0..CLIENTS, select(about.to_vec())).prop_map(|(who, kind)| Step::About(who, kind)),
        3 => command.prop_map(Step::Command),
        2 => Just(Step::Solve),
        1 => any::<bool>().prop_map(|drop_first| Step::Reconnect { drop_first }),
        2 => seconds.prop_map(|seconds| Step::Wait(Duration::from_secs(seconds))),
    ]
}

/// Gives every message that the server sent.
async fn play(steps: Vec<(usize, Step)>) -> Vec<Value> {
    let server = TestServer::start().await;
    let (mut clients, mut heard) = (vec![], vec![]);
    for _ in 0..CLIENTS {
        clients.push(server.guest("Random").await);
    }
    for (who, step) in steps {
        clients[who].sync().await;
        match step {
            Step::Send(message) => clients[who].send(message).await,
            Step::About(other, kind) => {
                let Client { id, room, .. } = &clients[other];
                let text = |field: &str| room[field].as_str().unwrap_or_default();
                let message =
                    json!({"type": kind, "id": id, "code": text("code"), "replay": text("race")});
                clients[who].send(message).await;
            }
            Step::Command(command) => drop(clients[who].command(command).await),
            Step::Solve => {
                clients[who].command(json!({"type": "restart"})).await;
                clients[who].play(&[(0, 2), (1, 0), (1, 2)]).await;
            }
            Step::Reconnect { drop_first } => {
                let old = clients.remove(who);
                heard.extend(old.history());
                let hello = json!({"token": old.token});
                let _open = Some(old).filter(|_| !drop_first);
                clients.insert(who, Client::hello(server.address, hello).await);
            }
            Step::Wait(time) => server.skip(time),
        }
        clients[who].sync().await;
    }

    // Whatever came of that, the same players can leave it and race.
    for client in &mut clients {
        client.ask(json!({"type": "leave"}), json!({"type": "left", "reason": "asked"})).await;
    }
    clients[0].create_room(json!({"players": CLIENTS, "puzzle": tiny_puzzle()})).await;
    heard.extend(clients.iter().flat_map(Client::history));
    let code = clients[0].code();
    for client in &mut clients {
        client.join(&code).await;
        client.send(json!({"type": "ready"})).await;
    }
    server.skip_countdown(&mut clients).await;
    for client in &mut clients {
        client.solve().await;
    }
    let results = clients[0].results().await;
    assert!(results["standings"].as_array().unwrap().iter().all(|seat| seat["finished"] == true));
    heard
}

#[test]
fn no_order_of_messages_breaks_the_server() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        PANICS.set(PANICS.get() + 1);
        report(panic);
    }));
    // PROPTEST_CASES asks for a longer search.
    let cases = std::env::var("PROPTEST_CASES").map_or(10, |cases| cases.parse().unwrap());
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(8), None);
    let config = Config {
        cases,
        rng_seed,
        failure_persistence,
        max_shrink_time: 30_000,
        ..Config::default()
    };
    let kinds = RefCell::new(BTreeSet::new());
    let outcome = TestRunner::new(config).run(&vec((0..CLIENTS, step()), 100..200), |steps| {
        PANICS.set(0);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        for message in runtime.block_on(play(steps)) {
            prop_assert_ne!(&message["code"], "internal", "{}", message);
            kinds.borrow_mut().insert(message["type"].as_str().unwrap().to_owned());
        }
        prop_assert_eq!(PANICS.get(), 0);
        Ok(())
    });
    outcome.unwrap_or_else(|error| panic!("{error}"));
    for kind in ["queued", "ack", "reject", "racer", "results", "leaderboard"] {
        assert!(kinds.borrow().contains(kind), "the steps never got as far as `{kind}`");
    }
}
