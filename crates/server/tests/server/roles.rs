//! Who may do what: every message from every role, and what each role is shown.

use decant_config::Span;
use decant_testing::{Client, TestServer, get, lobby, tiny_puzzle};
use futures::future::join_all;
use serde_json::{Value, json};

/// The answers of `protocol/messages.md`: `ok` for the message's own, `-` for none, or a code.
/// `no_help` is short for `help_unavailable`. Players are new, with coins but no power-ups.
const TABLE: &str = "
role                queue enter solo ready       play        hint          power_up
idle                ok    ok    ok   not_seated  not_seated  not_seated    not_seated
queued              ok    busy  busy not_seated  not_seated  not_seated    not_seated
host/lobby          busy  busy  busy ok          wrong_phase no_help       no_help
racer/lobby         busy  busy  busy ok          wrong_phase no_help       no_help
spectator/lobby     ok    ok    ok   not_seated  not_seated  not_seated    not_seated
host/countdown      busy  busy  busy -           wrong_phase no_help       no_help
racer/countdown     busy  busy  busy -           wrong_phase no_help       no_help
spectator/countdown ok    ok    ok   not_seated  not_seated  not_seated    not_seated
host/racing         busy  busy  busy wrong_phase ok          no_help       no_help
racer/racing        busy  busy  busy wrong_phase ok          no_help       no_help
winner/racing       ok    ok    ok   wrong_phase finished    no_help       no_help
spectator/racing    ok    ok    ok   not_seated  not_seated  not_seated    not_seated
host/finished       ok    ok    ok   ok          wrong_phase no_help       no_help
racer/finished      ok    ok    ok   ok          wrong_phase no_help       no_help
spectator/finished  ok    ok    ok   not_seated  not_seated  not_seated    not_seated
matched             busy  busy  busy wrong_phase ok          no_help       no_help
level               busy  busy  ok   wrong_phase ok          cannot_afford cannot_afford
challenge           busy  busy  ok   wrong_phase ok          ok            no_help
ghost               busy  busy  ok   wrong_phase ok          no_help       no_help
";

/// The same for what a host may ask: to set a race up, to keep order, and to end a race.
const HOST_TABLE: &str = "
role                host        order      end
idle                not_seated  not_seated not_seated
queued              not_seated  not_seated not_seated
host/lobby          ok          ok         wrong_phase
racer/lobby         not_host    not_host   not_host
spectator/lobby     not_host    not_host   not_host
host/countdown      ok          ok         ok
racer/countdown     not_host    not_host   not_host
spectator/countdown not_host    not_host   not_host
host/racing         wrong_phase ok         ok
racer/racing        not_host    not_host   not_host
winner/racing       not_host    not_host   not_host
spectator/racing    not_host    not_host   not_host
host/finished       ok          ok         -
racer/finished      not_host    not_host   not_host
spectator/finished  not_host    not_host   not_host
matched             not_host    not_host   not_host
level               not_host    not_host   not_host
challenge           not_host    not_host   not_host
ghost               not_host    not_host   not_host
";

/// Each message's column in the table, if it has one, and its own answer.
const MESSAGES: [(&str, &str, &str); 34] = [
    ("confetti", "", "unknown_type"),
    ("hello", "", "already_greeted"),
    ("ping", "", "pong"),
    ("unwatch_leaderboard", "", "-"),
    ("watch_leaderboard", "", "leaderboard"),
    ("join_event", "", "event_not_found"),
    ("leave_event", "", "event_not_found"),
    ("watch_event", "", "event_not_found"),
    ("unwatch_event", "", "-"),
    ("hint", "hint", "hint"),
    ("power_up", "power_up", "room"),
    ("pour", "play", "ack"),
    ("place", "play", "ack"),
    ("undo", "play", "ack"),
    ("restart", "play", "ack"),
    ("start", "host", "room"),
    ("change_settings", "host", "room"),
    ("add_bot", "host", "room"),
    ("remove_player", "order", "room"),
    ("rename_player", "order", "room"),
    ("hand_over", "order", "room"),
    ("lock_room", "order", "room"),
    ("readmit_player", "order", "-"),
    ("end_race", "end", "room"),
    ("ready", "ready", "room"),
    ("queue", "queue", "queued"),
    ("create_room", "enter", "room"),
    ("join_room", "enter", "room"),
    ("spectate", "enter", "room"),
    ("start_challenge", "solo", "room"),
    ("start_level", "solo", "room"),
    ("start_ghost", "solo", "room"),
    ("start_puzzle", "solo", "puzzle_not_found"),
    ("leave", "", "left"),
];

/// A server, with a room and a replay that messages can name.
struct World {
    server: TestServer,
    other_host: Client,
    replay: Value,
}

/// A client in some role, and whoever shares its room.
struct Scene {
    subject: Client,
    company: Vec<Client>,
}

fn room(phase: &str) -> Value {
    json!({"type": "room", "phase": phase})
}

impl World {
    async fn new(countdown: Span) -> Self {
        let server = TestServer::builder().config(|config| {
            (config.race.countdown, config.race.grace) = (countdown, Span::minutes(9));
            config.store.commit_window = Span::millis(1);
        });
        let server = server.start().await;
        let mut other_host = server.guest("Other").await;
        other_host.enter(json!({"type": "start_level", "level": 1})).await;
        other_host.solve().await;
        let replay = other_host.results().await["replay"].clone();
        other_host.create_room(json!({"players": 50})).await;
        Self { server, other_host, replay }
    }

    fn message(&self, kind: &str, scene: Option<&Scene>) -> Value {
        let mut message = match kind {
            "hello" => json!({"protocol": 1}),
            "queue" => json!({"players": 50, "difficulty": "hard"}),
            "create_room" | "change_settings" => json!({"settings": {"players": 5}}),
            "join_room" | "spectate" => json!({"code": self.other_host.code()}),
            "remove_player" | "readmit_player" | "rename_player" | "hand_over" => {
                let other = scene.and_then(|scene| scene.company.last());
                json!({"id": other.map_or("", |other| &other.id), "name": "Other"})
            }
            "join_event" | "leave_event" | "watch_event" => json!({"code": "ZZZZZZ", "id": "none"}),
            "lock_room" => json!({"locked": true}),
            "start_challenge" | "watch_leaderboard" => json!({"kind": "daily"}),
            "start_level" => json!({"level": 1}),
            "start_ghost" => json!({"replay": self.replay}),
            "start_puzzle" => json!({"id": "none"}),
            "place" => {
                let seq = scene.map_or(0, |s| s.subject.seq) + 1;
                json!({"seq": seq, "piece": 0, "row": 0, "col": 0})
            }
            "power_up" => json!({"kind": "extra_tube"}),
            "pour" | "undo" | "restart" => {
                json!({"seq": scene.map_or(0, |s| s.subject.seq) + 1, "from": 0, "to": 2})
            }
            _ => json!({}),
        };
        message["type"] = json!(kind);
        message
    }

    async fn scene(&self, role: &str) -> Scene {
        if let Some((who, phase)) = role.split_once('/') {
            return self.private_room(who, phase).await;
        }
        let (mut subject, mut company) = (self.server.guest("Subject").await, vec![]);
        match role {
            "idle" => {}
            "queued" => {
                drop(subject.ask(self.message("queue", None), json!({"type": "queued"})).await)
            }
            "matched" => {
                let ticket = json!({"type": "queue", "players": 2, "difficulty": "easy"});
                company.push(self.server.guest("Rival").await);
                company[0].send(ticket.clone()).await;
                subject.ask(ticket, room("racing")).await;
            }
            solo => drop(
                subject.ask(self.message(&format!("start_{solo}"), None), room("racing")).await,
            ),
        }
        Scene { subject, company }
    }

    async fn private_room(&self, who: &str, phase: &str) -> Scene {
        let settings = json!({"players": 4, "puzzle": tiny_puzzle()});
        let mut all = Vec::from(lobby::<3>(self.server.address, settings).await);
        let at = if who == "racer" || who == "winner" { 1 } else { 0 };
        match phase {
            "lobby" => drop(all[at].expect(json!({"type": "room", "players": [{}, {}, {}]})).await),
            _ => all[0].send(json!({"type": "start"})).await,
        }
        for player in all.iter_mut().filter(|_| phase != "lobby") {
            player.expect(room(if phase == "countdown" { phase } else { "racing" })).await;
            if phase == "finished" {
                player.solve().await;
            }
        }
        if who == "winner" {
            all[at].solve().await;
            all[at].acked().await;
        } else if phase == "finished" {
            all[at].results().await;
        }
        let subject = if who == "spectator" {
            let mut spectator = self.server.guest("Subject").await;
            assert_eq!(spectator.spectate(&all[0].code()).await["phase"], phase);
            spectator
        } else {
            all.remove(at)
        };
        Scene { subject, company: all }
    }

    /// The cells of a row that the server gets wrong. A scene serves until a message succeeds, so
    /// this also shows that a refusal leaves the client where it was.
    async fn mistakes(&self, columns: &[&str], row: &[&str]) -> Vec<String> {
        let (mut scene, mut mistakes) = (None, vec![]);
        for (kind, column, own) in MESSAGES {
            let cell = columns.iter().position(|name| *name == column).map(|at| row[at]);
            let wanted = cell.filter(|cell| *cell != "ok").unwrap_or(own);
            let wanted = wanted.replace("no_help", "help_unavailable");
            let mut now = match scene.take() {
                Some(scene) => scene,
                None => self.scene(row[0]).await,
            };
            let message = self.message(kind, Some(&now));
            let got = answer(&mut now.subject, message, wanted == "-").await;
            if got != wanted {
                mistakes.push(format!("{}: {kind} got {got}, not {wanted}", row[0]));
            }
            assert_keeps_tokens(now.company.iter().chain([&now.subject]));
            let moved = ["room", "queued", "left"].contains(&got.as_str());
            scene = Some(now).filter(|_| !moved);
        }
        mistakes
    }
}

/// The `type` or the code that answers a message.
async fn answer(client: &mut Client, message: Value, silent: bool) -> String {
    client.send(message.clone()).await;
    if silent {
        // It goes by way of the room, so its refusal marks where any other would have come.
        client.send(json!({"type": "undo", "seq": 1, "race": "marker"})).await;
    }
    let mut rejected = None;
    loop {
        let reply = client.next().await;
        let (kind, code) = (reply["type"].as_str().unwrap(), reply["code"].as_str());
        match kind {
            "error" if reply["request"] == message["type"] => return code.unwrap().into(),
            "error" if silent => return "-".into(),
            "reject" => rejected = code.filter(|code| *code == "finished").map(String::from),
            "ack" if reply["seq"] == message["seq"] => {
                client.seq += 1;
                return rejected.unwrap_or("ack".into());
            }
            "leaderboard" if message["type"] != "watch_leaderboard" => {}
            "room" if message["type"] == "leave" => {}
            "ack" | "board" | "boards" | "racer" | "results" => {}
            _ => return kind.into(),
        }
    }
}

fn secret(client: &Client) -> &str {
    client.token.rsplit('.').next().unwrap()
}

fn assert_keeps_tokens<'a>(clients: impl Iterator<Item = &'a Client> + Clone) {
    for reader in clients.clone() {
        let heard = json!(reader.history()).to_string();
        for owner in clients.clone() {
            assert_eq!(heard.matches(secret(owner)).count(), usize::from(owner.id == reader.id));
        }
    }
}

#[tokio::test]
async fn every_message_from_every_role_gets_its_specified_answer() {
    let (brisk, slow) = tokio::join!(World::new(Span::millis(1)), World::new(Span::minutes(9)));
    let lines = TABLE.trim().lines().zip(HOST_TABLE.trim().lines());
    let mut rows = lines.map(|(one, other)| {
        one.split_whitespace().chain(other.split_whitespace().skip(1)).collect::<Vec<_>>()
    });
    let columns = rows.next().unwrap();
    let row = async |row: Vec<&str>| {
        let world = if row[0].ends_with("countdown") { &slow } else { &brisk };
        world.mistakes(&columns, &row).await
    };
    let mistakes = join_all(rows.map(row)).await.concat();
    assert!(mistakes.is_empty(), "{}", mistakes.join("\n"));

    let mut newcomer = Client::connect(brisk.server.address).await;
    for (kind, ..) in MESSAGES.into_iter().filter(|(kind, ..)| *kind != "hello") {
        newcomer.refused(brisk.message(kind, None), "hello_first").await;
    }
    newcomer.greet(json!({})).await;
}

#[test]
fn the_table_has_every_message() {
    let (_, schema) = decant_protocol::schemas().into_iter().find(|s| s.0 == "client").unwrap();
    for message in schema["oneOf"].as_array().unwrap() {
        let kind = &message["properties"]["type"]["const"];
        assert!(MESSAGES.iter().any(|(name, ..)| kind == name), "{kind}");
    }
}

#[tokio::test]
async fn naming_another_player_gives_none_of_their_powers() {
    let server = TestServer::start().await;
    let [mut host, mut mallory] = server.race(json!({"puzzle": tiny_puzzle()})).await;
    let host_id = host.id.clone();
    let as_host = |mut message: Value| {
        (message["seat"], message["id"], message["player"]) =
            (json!(0), json!(host_id), json!(host_id));
        message
    };
    mallory.refused(as_host(json!({"type": "start"})), "not_host").await;
    mallory.command(as_host(json!({"type": "pour", "from": 0, "to": 2}))).await;
    host.expect(json!({"type": "boards", "boards": [{"seat": 1, "moves": 1}]})).await;
    mallory.send(as_host(json!({"type": "leave"}))).await;
    host.expect(json!({"type": "racer", "seat": 1, "left": true})).await;

    let mut impostor = Client::connect(server.address).await;
    for token in [host_id.clone(), format!("{host_id}."), format!("{host_id}.{}", secret(&mallory))]
    {
        impostor
            .refused(json!({"type": "hello", "protocol": 1, "token": token}), "unknown_token")
            .await;
    }
    host.solve().await;
    let results = host.results().await;
    assert_eq!(
        (&results["standings"][0]["id"], &results["standings"][0]["moves"]),
        (&json!(host_id), &json!(3))
    );
}

#[tokio::test]
async fn a_racers_uncovered_units_line_rejects_and_token_are_shown_to_nobody_else() {
    let server = TestServer::start().await;
    let mut puzzle = tiny_puzzle();
    puzzle["rules"] = json!({"hidden": true});
    let [mut ada, mut bob] = server.race(json!({"puzzle": puzzle})).await;
    ada.play(&[(0, 2), (0, 0)]).await;
    ada.acked().await;

    let mut watcher = server.guest("Watcher").await;
    for snapshot in [watcher.spectate(&ada.code()).await, bob.join(&ada.code()).await] {
        assert_eq!(snapshot["players"][0]["tubes"], json!([[null], [null, 0], [1]]));
        assert_eq!((&snapshot["line"], &snapshot["last_seq"]), (&json!([]), &json!(0)));
    }
    let replay = format!("/api/v1/replays/{}", ada.room["race"].as_str().unwrap());
    assert_eq!(get(server.address, &replay).await.status, 404, "a replay shows every colour");

    ada.play(&[(1, 0), (1, 2)]).await;
    ada.acked().await;
    server.skip(*server.config.race.grace);
    assert_eq!(watcher.results().await.get("outcome"), None);
    bob.results().await;
    for (other, kind) in [&bob, &watcher].into_iter().flat_map(|c| [(c, "board"), (c, "reject")]) {
        assert_eq!(other.all(json!({"type": kind})), Vec::<Value>::new());
    }
    assert_keeps_tokens([&ada, &bob, &watcher].into_iter());
    let replay = get(server.address, &replay).await;
    assert!(replay.status == 200 && !replay.body.contains(secret(&ada)), "{replay:?}");
}
