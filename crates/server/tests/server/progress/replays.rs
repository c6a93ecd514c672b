//! Who may see a replay, and what `decant verify` makes of real ones.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use super::api::{DAILY, replay_of};
use super::classic::wasteful;
use super::{Api, MINUTE, Player, column, like};
use decant_testing::{TestServer, tiny_puzzle};

/// What `decant verify` prints of a file, as an error unless it exits 0.
pub(super) fn verify(file: impl AsRef<[u8]>) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_decant"));
    command.args(["verify", "-"]).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(file.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The replay of a race of three on the tiny puzzle. Seat 1 wins, seat 0 finishes after an undo
/// and a rejected pour, and seat 2 leaves.
async fn small_race(server: &TestServer) -> Value {
    let [mut ada, mut bob, mut cy] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    cy.ask(json!({"type": "leave"}), json!({"type": "left"})).await;
    server.skip(Duration::from_secs(5));
    bob.play(&[(0, 2), (1, 0), (1, 2)]).await;
    bob.acked().await;
    server.skip(Duration::from_secs(5));
    ada.play(&[(0, 0), (1, 2)]).await;
    ada.undo().await;
    ada.play(&[(0, 2), (1, 0), (1, 2)]).await;
    let results = ada.results().await;
    let replay = Api::new(server.address).get(&replay_of(&results)).await;
    assert_eq!(replay["standings"], results["standings"]);
    replay
}

#[tokio::test]
async fn an_open_challenges_replay_is_for_its_player_and_those_who_gave_up_ranking() {
    let server = TestServer::builder().at("2026-12-23T23:00:00Z").start().await;
    let (mut ada, mut bob) = (Player::new(&server, "Ada").await, Player::new(&server, "Bob").await);
    let (results, anyone) = (ada.solve_challenge("daily", 30).await, Api::new(server.address));
    let (replay, review) = (replay_of(&results), format!("{}/review", replay_of(&results)));
    bob.solve_challenge("daily", 30).await;
    like(&ada.api.get(&replay).await, json!({"solution": null}));
    for (api, path) in
        [(&anyone, &replay), (&bob.api, &replay), (&bob.api, &review), (&ada.api, &review)]
    {
        assert_eq!(api.refusal_of(path).await, "403 still_ranked");
    }
    let ghost = json!({"type": "start_ghost", "replay": results["replay"]});
    bob.refused(ghost, "still_ranked").await;
    like(&bob.api.get(DAILY).await["you"], json!({"gave_up_ranking": false}));

    bob.api.give_up_ranking(DAILY).await;
    assert!(bob.api.get(&replay).await["solution"].is_array());
    like(&bob.api.get(&review).await, json!({"accuracy": 100}));

    // An attempt begun just before midnight may run until five past.
    server.skip(60 * MINUTE);
    assert_eq!(anyone.refusal_of(&replay).await, "403 still_ranked");
    server.skip(5 * MINUTE);
    assert!(anyone.get(&replay).await["solution"].is_array());
    assert_eq!(anyone.refusal_of("replays/nothing").await, "404 replay_not_found");
}

#[tokio::test]
async fn attempts_of_every_category_and_every_ending_verify() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    for day in 16..=22 {
        ada.start_archived(&format!("202612{day}")).await;
        ada.hint().await;
        ada.finish(30).await;
    }
    ada.solve_challenge("weekly", 100).await;
    ada.start_challenge("daily").await;
    ada.pour_once().await;
    ada.start_challenge("daily").await;
    server.skip(5 * MINUTE);
    ada.results().await;

    let games = ada.profile().await["recent"].as_array().unwrap().clone();
    assert_eq!(games.len(), 10);
    for game in games {
        verify(ada.api.get(&replay_of(&game)).await.to_string()).unwrap();
    }
}

#[tokio::test]
async fn races_of_every_variation_verify_with_bots_and_unfinished_seats() {
    let server = TestServer::start().await;
    for variation in
        ["ball_sort", "locked_tubes", "mystery", "extra_long", "timed", "limited_moves"]
    {
        let settings = json!({"players": 3, "variation": variation});
        let mut players: [_; 2] = decant_testing::lobby(server.address, settings).await;
        players[0].send(json!({"type": "add_bot", "skill": "perfect"})).await;
        players[0].send(json!({"type": "start"})).await;
        server.skip_countdown(&mut players).await;
        let [ada, _idle] = &mut players;
        if variation == "mystery" {
            ada.play(&[(0, 4), (1, 5)]).await;
        } else {
            ada.solve().await;
        }
        ada.acked().await;
        server.skip(10 * MINUTE);
        let results = ada.results().await;
        let replay = Api::new(server.address).get(&replay_of(&results)).await;
        assert_eq!(replay["standings"], results["standings"]);
        verify(replay.to_string()).unwrap_or_else(|why| panic!("{why}\n{replay}"));
    }
}

#[tokio::test]
async fn a_replay_verifies_however_it_is_reformatted() {
    fn with_floats(value: &Value) -> Value {
        match value {
            Value::Number(number) => json!(number.as_f64()),
            Value::Array(items) => items.iter().map(with_floats).collect(),
            Value::Object(fields) => fields.iter().map(|(k, v)| (k, with_floats(v))).collect(),
            other => other.clone(),
        }
    }
    let mut replay = small_race(&TestServer::start().await).await;
    let report = verify(replay.to_string()).unwrap();
    assert!(
        report.contains("1. Player 1: ") && report.contains("3. Player 2: unfinished"),
        "{report}"
    );

    replay["note"] = json!("a field from a later version");
    let windows = format!("\u{feff}{replay:#}\n").replace('\n', "\r\n");
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [windows.into_bytes(), utf16, with_floats(&replay).to_string().into_bytes()] {
        assert_eq!(verify(file).as_ref(), Ok(&report));
    }
}

#[tokio::test]
async fn a_changed_replay_fails_with_the_place_and_the_reason() {
    let replay = small_race(&TestServer::start().await).await;
    let finish = replay["events"][3]["at_ms"].as_u64().unwrap();
    for (field, value, complaint) in [
        ("/events/1/to", json!(1), "events[1]: seat 1's pour from tube 1 to tube 2"),
        ("/events/2/from", json!(99), "events[2]: seat 1's pour from tube 100"),
        ("/events/2/seat", json!(7), "events[2]: there is no seat 7"),
        ("/events/3", json!({"seat": 1, "at_ms": finish, "type": "undo"}), "players[1].tubes"),
        ("/events/3/at_ms", json!(finish + 1), "standings[0].time_ms"),
        ("/events/3/at_ms", json!(1), "events[3]: at 1 ms it is earlier"),
        ("/events/8/at_ms", json!(finish + 30_000), "after the race ended"),
        ("/events/4/type", json!("extra_tube"), "events[4]: this kind of race allows no such help"),
        ("/standings/0/time_ms", json!(1), "standings[0].time_ms: the replay claims 1,"),
        ("/standings/1/score", json!(999), "standings[1].score: the replay claims 999,"),
        ("/standings/1/stars", json!(3), "standings[1].stars"),
        ("/standings/1/place", json!(1), "standings[1].place"),
        ("/standings/0/seat", json!(0), "standings[0].seat"),
        ("/players/1/name", json!("Eve"), "standings[0]: its id or name differs from that of"),
        ("/standings", json!([]), "standings.length"),
        ("/puzzle/par", json!(4), "puzzle.par: the replay claims 4, but"),
        ("/solution", json!([[0, 2]]), "solution: it doesn't solve"),
        ("/duration_ms", json!(1), "duration_ms"),
        ("/format", json!(3), "upgrade Decant"),
    ] {
        let mut changed = replay.clone();
        *changed.pointer_mut(field).unwrap() = value;
        let said = verify(changed.to_string()).unwrap_err();
        assert!(said.contains(complaint), "with {field} changed it said {said}");
    }
    for file in ["", "[]", "{\"format\":1}", &replay.to_string()[..200]] {
        assert!(verify(file).unwrap_err().contains("it is not a replay"), "{file}");
    }
}

#[tokio::test]
async fn a_review_marks_each_pour_and_times_it() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let pours = wasteful(&ada.start_level(1).await["puzzle"], 1);
    let par = pours.len() - 2;
    ada.pour_once().await;
    server.skip(2 * MINUTE);
    ada.play(&pours[1..]).await;

    let path = format!("{}/review", replay_of(&ada.results().await));
    let review = ada.api.get(&path).await;
    let mut marks = vec!["optimal"; par + 2];
    marks[1..3].fill("costly");
    assert_eq!(column(&review["pours"], "mark"), json!(marks));
    assert_eq!(review["accuracy"], par * 100 / (par + 2));
    like(&review["pours"][1], json!({"cost": 1, "pours_left": par - 1}));
    let spent = |pour: usize| review["pours"][pour]["spent_ms"].as_u64().unwrap();
    assert!(spent(1) >= 120_000 && spent(2) < 120_000);
    assert_eq!(Api::new(server.address).get(&path).await, review);
    assert_eq!(ada.api.refusal_of(&format!("{path}?seat=1")).await, "404 replay_not_found");
}

#[tokio::test]
async fn a_file_with_a_piece_larger_than_any_real_one_is_refused_with_the_limit() {
    let replay = small_race(&TestServer::start().await).await;
    let text = replay.to_string();
    let with_events = |events: &str| text.replace("\"events\":[", &format!("\"events\":[{events}"));
    let zeros = format!("[{}0]", "0,".repeat(3 << 20));
    let shuffle = json!({
        "seat": 0, "at_ms": 0, "type": "shuffle", "puzzle": replay["puzzle"], "solution": [],
        "note": "x".repeat(60_000),
    });
    for (file, limit) in [
        (with_events(&format!("{{\"x\":{zeros}}},")), "events[0] passes the limit of 64 KiB"),
        (with_events(&"0,".repeat(2 << 20)), "the limit of 1100000 events"),
        (with_events(&format!("{shuffle},").repeat(300)), "shuffles pass the limit of 16 MiB"),
        (text.replacen('{', &format!("{{\"x\":{zeros},"), 1), "the limit of 4 MiB"),
        (text.replacen('{', &format!("{{{}", "\"x\":0,".repeat(1 << 20)), 1), "the limit of 4 MiB"),
    ] {
        let said = verify(file).unwrap_err();
        assert!(said.contains(limit), "{said}");
    }
    assert!(verify(b"{\"name\":\"Zo\xeb\"}").unwrap_err().contains("not valid UTF-8"));
}
