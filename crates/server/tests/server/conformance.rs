//! `decant conformance`, tried on a small client that can be broken on purpose.
//! `clients/web/e2e/conformance.spec.ts` and `scripts/test-python` put the real clients through it.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::Message;

use decant_testing::{Client, PATIENCE, solution};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Flaw {
    ForgetsItsToken,
    KeepsARefusedToken,
    FightsReplacement,
    NumbersOnAcrossRaces,
    RefusesUnknownFields,
    RefusesUnknownMessages,
    PoursInAnyPhase,
}

/// It sends one command at a time, and queues again after each race.
#[derive(Default)]
struct Player {
    flaws: Vec<Flaw>,
    token: Value,
    race: Value,
    seq: u64,
    plan: Vec<(usize, usize)>,
}

impl Player {
    fn has(&self, flaw: Flaw) -> bool {
        self.flaws.contains(&flaw)
    }

    /// Until the server has gone.
    async fn play(mut self, url: &str, address: &str, verdicts: &watch::Receiver<usize>) {
        while let Ok(stream) = TcpStream::connect(address).await {
            let Ok((mut socket, _)) = tokio_tungstenite::client_async(url, stream).await else {
                return;
            };
            let _ = socket.send(Message::text(self.hello().to_string())).await;
            let mut replaced_at = None;
            while let Some(Ok(frame)) = socket.next().await {
                match frame {
                    Message::Text(text) => {
                        if let Some(reply) = self.answer(&serde_json::from_str(&text).unwrap()) {
                            let _ = socket.send(Message::text(reply.to_string())).await;
                        }
                    }
                    Message::Close(Some(close)) if u16::from(close.code) == 4001 => {
                        replaced_at = Some(*verdicts.borrow());
                    }
                    _ => {}
                }
            }
            drop(socket);
            if let Some(before) = replaced_at.filter(|_| !self.has(Flaw::FightsReplacement)) {
                let _ = verdicts.clone().wait_for(|count| *count > before).await;
            }
        }
    }

    fn hello(&self) -> Value {
        json!({"type": "hello", "protocol": 1, "token": self.token})
    }

    fn answer(&mut self, message: &Value) -> Option<Value> {
        let complaint = Some(json!({"type": "complaint"}));
        if self.has(Flaw::RefusesUnknownFields) && message.get("sparkle").is_some() {
            return complaint;
        }
        match message["type"].as_str()? {
            "welcome" => {
                if !self.has(Flaw::ForgetsItsToken) {
                    self.token = message["token"].clone();
                }
                if message["in_room"] == true {
                    return None;
                }
                self.seq = 0;
                Some(json!({"type": "queue", "players": 2, "difficulty": "easy"}))
            }
            "error" if message["request"] == "hello" => {
                if message["code"] == "unknown_token" && !self.has(Flaw::KeepsARefusedToken) {
                    self.token = Value::Null;
                }
                Some(self.hello())
            }
            "room" if message["phase"] == "racing" || self.has(Flaw::PoursInAnyPhase) => {
                if message["race"] == self.race || !self.has(Flaw::NumbersOnAcrossRaces) {
                    self.seq = message["last_seq"].as_u64()?;
                }
                self.race = message["race"].clone();
                self.look(&message["players"][message["seat"].as_u64()? as usize]["tubes"])?;
                self.pour()
            }
            "reject" => {
                self.look(&message["tubes"])?;
                None
            }
            "ack" => self.pour(),
            "confetti" if self.has(Flaw::RefusesUnknownMessages) => complaint,
            _ => None,
        }
    }

    fn look(&mut self, tubes: &Value) -> Option<()> {
        self.plan = solution(&json!({"capacity": 2, "tubes": tubes.as_array()?}));
        self.plan.reverse();
        Some(())
    }

    fn pour(&mut self) -> Option<Value> {
        let (from, to) = self.plan.pop()?;
        self.seq += 1;
        Some(json!({"type": "pour", "race": self.race, "seq": self.seq, "from": from, "to": to}))
    }
}

fn conformance(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_decant"));
    command.args(["conformance", "--patience", "60s"]).args(arguments);
    command
}

/// Runs the check with no command, and gives whether it succeeded, and its report.
async fn check(
    arguments: &[&str],
    client: impl AsyncFnOnce(&str, &str, &watch::Receiver<usize>),
) -> (bool, Vec<String>) {
    /// With no client it would wait for ever.
    struct Running(std::process::Child);
    impl Drop for Running {
        fn drop(&mut self) {
            let _ = (self.0.kill(), self.0.wait());
        }
    }
    let child = conformance(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = Running(child.unwrap());
    let mut output = BufReader::new(child.0.stdout.take().unwrap());
    let invitation = output.by_ref().lines().next().unwrap().unwrap();
    let url = invitation.split([' ', ',']).find(|word| word.starts_with("ws://")).unwrap();
    let (count, mut verdicts) = watch::channel(0);
    let report = std::thread::spawn(move || {
        let lines = output.lines().map(Result::unwrap);
        lines.inspect(|_| count.send_modify(|count| *count += 1)).collect()
    });
    let played = client(url, url.split('/').nth(2).unwrap(), &verdicts);
    tokio::time::timeout(2 * PATIENCE, played).await.unwrap();
    // Not by blocking, which would keep the client's socket from closing.
    while verdicts.changed().await.is_ok() {}
    (child.0.wait().unwrap().success(), report.join().unwrap())
}

/// The cases that a client with these flaws fails, each with the number of its section.
async fn failures(flaws: &[Flaw]) -> Vec<String> {
    let player = Player { flaws: flaws.to_vec(), ..Player::default() };
    let (passed, report) =
        check(&[], async |url, address, verdicts| player.play(url, address, verdicts).await).await;
    println!("{}", report.join("\n"));
    let failure = |lines: &[String]| {
        let (case, _) = lines[0].strip_prefix("FAIL  ")?.split_once(':')?;
        let (_, section) = lines[1].split_once("protocol/README.md, ").unwrap();
        let spec = include_str!("../../../../protocol/README.md");
        assert!(spec.contains(&format!("\n## {section}\n")), "there is no section {section}");
        Some(format!("{case} {}", &section[..1]))
    };
    let failures: Vec<_> = report.windows(2).filter_map(failure).collect();
    assert_eq!(passed, failures.is_empty());
    failures
}

#[tokio::test]
async fn a_sound_client_passes_and_a_broken_one_fails_in_the_cases_that_it_breaks() {
    use Flaw::*;
    let (sound, forgetful, stubborn, rigid) = tokio::join!(
        failures(&[]),
        failures(&[ForgetsItsToken]),
        failures(&[KeepsARefusedToken, FightsReplacement, NumbersOnAcrossRaces]),
        failures(&[RefusesUnknownFields, RefusesUnknownMessages, PoursInAnyPhase]),
    );
    assert_eq!(sound, [""; 0]);
    let resuming =
        ["lost-command", "lost-ack", "another-race", "lost-ticket", "try-again", "unknown-token"];
    assert_eq!(forgetful, resuming.map(|case| format!("{case} 4")));
    assert_eq!(stubborn, ["another-race 4", "unknown-token 4", "replaced 4"]);
    assert_eq!(rigid, ["unknown-fields 6", "unknown-messages 6", "unknown-phase 6"]);
}

#[tokio::test]
async fn a_client_that_ignores_a_reject_is_told_which_board_it_left_unsolved() {
    // The harness's client also holds the scripted messages to the schema.
    let client = async |_: &str, address: &str, _: &_| {
        let mut client = Client::guest(address.parse().unwrap(), "Ada").await;
        let ticket = json!({"type": "queue", "players": 2, "difficulty": "easy"});
        client.ask(ticket, json!({"type": "room", "phase": "racing"})).await;
        client.solve().await;
        client.acked().await;
    };
    let (passed, report) = check(&["--case", "first-race"], client).await;
    assert!(passed, "{report:?}");
    let (passed, report) = check(&["--case", "reject"], client).await;
    assert!(!passed && report[0].starts_with("FAIL  reject: with [["), "{report:?}");
    assert!(report[1].ends_with("3. Sequence numbers"), "{report:?}");
}

#[tokio::test]
async fn a_client_is_dealt_the_game_that_it_queues_for_if_its_hello_lists_it() {
    for (games, verdict) in [(["blocks"], "pass"), (["tubes"], "lacks in `games`")] {
        let client = async |_: &str, address: &str, _: &_| {
            let mut client = Client::hello(address.parse().unwrap(), json!({"games": games})).await;
            client
                .send(
                    json!({"type": "queue", "players": 2, "difficulty": "easy", "game": "blocks"}),
                )
                .await;
            if verdict == "pass" {
                let room = client.expect(json!({"type": "room", "phase": "racing"})).await;
                assert_eq!(
                    room["puzzle"]["par"],
                    decant_testing::blocks_solution(&room["puzzle"]).len()
                );
                client.solve().await;
                client.results().await;
            }
            client.closed().await;
        };
        let (_, report) = check(&["--case", "first-race"], client).await;
        assert!(report[0].contains(verdict), "{report:?}");
    }
}

#[test]
fn a_command_is_given_the_url_and_fails_if_it_ends_early_or_cant_be_run() {
    let run = |command: &[&str]| {
        let output = conformance(&["--case", "ping", "-v", "--"]).args(command).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let said = run(&["echo", "--url={url}"]);
    assert!(said.contains("--url=ws://127.0.0.1:") && said.contains("the client ended"), "{said}");
    assert!(run(&["no-such-client"]).contains("can't run no-such-client"));
}
