//! `decant-bot load`, as a process, against the real server and against faulty ones.

mod event;

use std::collections::HashSet;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStderr, Command};
use tokio::time::{sleep, timeout};

use crate::faulty::Faulty;

/// Only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(90);
/// One room. Its first race takes a few tenths of a second, on a schedule that no delay moves.
const BRIEF: &str = "--players 2 --room-size 2 --mix private --pace 50 --race-length 1";
/// Rooms that go on pouring until they are interrupted.
const STEADY: &str = "--players 8 --room-size 2 --mix private --pace 20 --race-length 1200 \
                      --duration 60s --timeout 60s";
const STALL: Duration = Duration::from_secs(1);

struct Load {
    child: Child,
    progress: Lines<BufReader<ChildStderr>>,
}

impl Load {
    fn start(url: &str, flags: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_decant-bot"));
        command.args(["load", "--url", url]).args(flags.split_whitespace());
        command.stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        let mut child = command.spawn().unwrap();
        Self { progress: BufReader::new(child.stderr.take().unwrap()).lines(), child }
    }

    /// Gives the next line of progress that has these words.
    async fn says(&mut self, words: &str) -> String {
        loop {
            let line = timeout(PATIENCE, self.progress.next_line()).await.unwrap().unwrap();
            let line = line.unwrap_or_else(|| panic!("it ended without saying {words:?}"));
            if line.contains(words) {
                return line;
            }
        }
    }

    fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.child.id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
    }

    /// Checks its exit status, and gives its output.
    async fn ends(self, code: i32) -> String {
        let output = timeout(PATIENCE, self.child.wait_with_output()).await.unwrap().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.code(), Some(code), "{text}");
        text
    }

    async fn report(self, code: i32) -> Value {
        self.ends(code).await.parse().unwrap()
    }
}

fn number(report: &Value, path: &str) -> f64 {
    report.pointer(path).and_then(Value::as_f64).unwrap_or_else(|| panic!("no {path}: {report}"))
}

/// Runs until the players have had the results of a race, and checks what it makes of the fault.
async fn catches(kind: &str, words: &str, tamper: fn(&mut Value) -> bool) {
    catches_in("tubes", kind, words, tamper).await;
}

async fn catches_in(game: &str, kind: &str, words: &str, tamper: fn(&mut Value) -> bool) {
    let faulty = Faulty::start(tamper).await;
    let flags = format!("{BRIEF} --game {game} --duration 60s --timeout 3s --json");
    let load = Load::start(&faulty.url, &flags);
    // Each says so once in the lobby, and again for a rematch.
    let rematch = |heard: &Vec<Value>| heard.iter().filter(|m| m["type"] == "ready").count() > 2;
    timeout(PATIENCE, faulty.heard.subscribe().wait_for(rematch)).await.unwrap().unwrap();
    load.signal(Signal::INT);

    let report = load.report(3).await;
    assert!(number(&report, &format!("/problems/{kind}")) > 0.0, "{report}");
    assert!(report["problems"]["examples"].to_string().contains(words), "{report}");
    assert_eq!(report["passed"], false);
}

#[tokio::test]
async fn a_private_servers_password_goes_in_hello() {
    let (listener, url) = crate::peer::listen().await;
    let _load = Load::start(&url, &format!("{BRIEF} --password sesame"));
    // Its first connection only checks that the server is there.
    drop(tokio_tungstenite::accept_async(listener.accept().await.unwrap().0).await);
    let peer = timeout(PATIENCE, crate::peer::ViewerSink::accept(&listener)).await.unwrap();
    assert_eq!(peer.hello["password"], "sesame");
}

#[tokio::test]
async fn every_kind_of_player_is_checked_and_timed_on_two_urls_and_an_honest_server_passes() {
    let (honest, folder) = (Faulty::honest().await, tempfile::tempdir().unwrap());
    let page = folder.path().join("load.html");
    let flags = format!(
        "--url ws://{}/ws --players 14 --mix private=4,queue=4,challenge=2,spectator=2,idle=2 \
         --room-size 2 --pace 40 --race-length 16 --together --duration 5s --reconnect-every 1s \
         --stay 2s --timeout 60s --max refusals=0 --min races=1 --json --html {}",
        honest.server.address,
        page.display()
    );
    let report = Load::start(&honest.url, &flags).report(0).await;
    assert_eq!((&report["passed"], &report["failures"]), (&json!(true), &json!([])));
    for figure in ["boards", "acks", "results"] {
        assert!(number(&report, &format!("/checked/{figure}")) > 0.0, "{report}");
    }
    let page = std::fs::read_to_string(page).unwrap();
    for latency in report["latency_ms"].as_object().unwrap().keys() {
        let spread = ["p50", "p99", "p999", "max"];
        let spread = spread.map(|at| number(&report, &format!("/latency_ms/{latency}/{at}")));
        assert!(spread.is_sorted() && spread[3] > 0.0, "{latency}: {report}");
        let chart = format!("aria-label=\"{} (ms)", latency.replace('_', " "));
        assert!(page.contains(&chart), "{latency} has no chart");
    }

    let hellos = honest.all("hello");
    assert!(hellos.iter().all(|hello| hello["bot"] == true), "{hellos:?}");
    assert!(hellos.iter().any(|hello| hello["token"].is_string()), "nobody resumed");
    let players: HashSet<_> = hellos.iter().map(|hello| hello["instance"].as_str()).collect();
    assert!(players.len() > 6, "nobody came back through the other URL");
}

#[tokio::test]
async fn a_wrong_board_fails_the_run() {
    catches("wrong", "and the engine's is", |message| {
        if message["type"] == "boards" {
            message["boards"][0]["tubes"].as_array_mut().unwrap().rotate_left(1);
        }
        true
    })
    .await;
}

#[tokio::test]
async fn blocks_passes_on_an_honest_server_and_wrong_progress_fails_it() {
    let honest = Faulty::honest().await;
    let flags = "--game blocks --players 8 --mix private=2,queue=2,challenge=2,spectator=2 \
                 --room-size 2 --pace 20 --duration 2s --reconnect-every 1s --timeout 60s \
                 --max refusals=0 --min races=1 --json";
    let report = Load::start(&honest.url, flags).report(0).await;
    assert!(number(&report, "/checked/boards") > 0.0, "{report}");
    assert!(honest.all("pour").is_empty() && !honest.all("place").is_empty());
    catches_in("blocks", "wrong", "and the engine's is", |message| {
        message.pointer_mut("/boards/0/progress/left").into_iter().for_each(|n| *n = json!(99));
        true
    })
    .await;
}

#[tokio::test]
async fn a_lost_board_fails_the_run() {
    catches("lost", "no board for seat", |message| message["type"] != "boards").await;
}

#[tokio::test]
async fn a_lost_ack_fails_the_run() {
    catches("lost", "no ack for seat", |message| message["type"] != "ack").await;
}

#[tokio::test]
async fn a_wrong_result_fails_the_run() {
    catches("wrong", "score is", |message| {
        if let Some(score) = message.pointer_mut("/standings/0/score") {
            *score = json!(score.as_u64().unwrap() + 1);
        }
        true
    })
    .await;
}

#[tokio::test]
async fn a_server_that_falls_silent_is_too_slow_and_the_run_still_ends() {
    let mut silent = false;
    let faulty = Faulty::start(move |message| {
        silent |= message["type"] == "boards" || message["type"] == "ack";
        !silent
    });
    let faulty = faulty.await;
    let flags = format!("{BRIEF} --duration 1s --timeout 3s --json");
    let report = Load::start(&faulty.url, &flags).report(4).await;
    assert!(number(&report, "/problems/unanswered") > 0.0, "{report}");
}

#[tokio::test]
async fn it_keeps_pouring_through_a_stall_which_shows_in_the_percentiles() {
    let faulty = Faulty::honest().await;
    let mut load = Load::start(&faulty.url, &format!("{STEADY} --json"));
    load.says("Measuring").await;
    faulty.stalled.send_replace(true);
    let (mut heard, before) = (faulty.heard.subscribe(), faulty.heard.borrow().len());
    timeout(PATIENCE, heard.wait_for(|heard| heard.len() > before + 40)).await.unwrap().unwrap();
    sleep(STALL).await;
    load.signal(Signal::INT);
    faulty.stalled.send_replace(false);

    let report = load.report(130).await;
    for latency in ["pour_to_opponent", "pour_to_ack"] {
        assert!(number(&report, &format!("/latency_ms/{latency}/p99")) >= 1000.0, "{report}");
    }
    assert_eq!(report["failures"], json!([]));
}

#[tokio::test]
async fn a_generator_that_is_held_up_says_so_and_measures_from_when_each_pour_was_due() {
    let honest = Faulty::honest().await;
    let mut load = Load::start(&honest.url, &format!("{STEADY} --json"));
    load.says("Measuring").await;
    load.signal(Signal::STOP);
    sleep(STALL).await;
    load.signal(Signal::CONT);
    load.says("Measuring").await;
    load.says("Measuring").await;
    load.signal(Signal::INT);

    let report = load.report(130).await;
    assert_eq!(report["generator"]["bottleneck"], true, "{report}");
    assert!(number(&report, "/latency_ms/pour_to_opponent/p99") >= 500.0, "{report}");
}

#[tokio::test]
async fn a_missed_threshold_fails_the_run_and_is_named() {
    let honest = Faulty::honest().await;
    let flags = format!(
        "{BRIEF} --duration 1s --timeout 60s --min pours_per_second=1000 \
         --max queue_to_start.p99=1h --max disconnects=0"
    );
    let summary = Load::start(&honest.url, &flags).ends(4).await;
    let (findings, failures) = summary.split_once("\nFailed\n").expect(&summary);
    assert!(findings.contains("Met: disconnects was 0"), "{summary}");
    assert!(failures.contains("must be at least 1000"), "{summary}");
    assert!(failures.contains("queue_to_start.p99 was not measured"), "{summary}");
}

#[tokio::test]
async fn ctrl_c_has_every_player_leave_and_reports_as_far_as_it_ran() {
    let honest = Faulty::honest().await;
    let mut load = Load::start(&honest.url, STEADY);
    assert!(load.says("Measuring").await.contains("8 connected"));
    load.signal(Signal::INT);
    let summary = load.ends(130).await;
    assert!(summary.ends_with("Passed, as far as it ran\n"), "{summary}");
    assert_eq!(honest.all("leave").len(), 8);
}

#[tokio::test]
async fn a_server_that_is_not_there_is_named() {
    // Bound and not listening, so that nothing else can take the port.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("ws://{}/ws", socket.local_addr().unwrap());
    let mut load = Load::start(&url, "");
    load.says(&format!("error: can't connect to {url}")).await;
    load.ends(1).await;
}
