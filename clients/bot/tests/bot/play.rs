//! `decant-bot play`, as a process.

use std::process::{Output, Stdio};
use std::sync::Arc;

use decant_engine::{Game, Pour};
use rustls::pki_types::PrivatePkcs8KeyDer;
use serde_json::json;
use tokio::process::{Child, Command};

use crate::frames::{ack, error, game, lobby, own_board, racing, results, welcome};
use crate::peer::{ViewerSink, listen};

pub(crate) fn command(url: &str, flags: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_decant-bot"));
    command.args(["play", "--skill", "perfect", "--url", url]).args(flags.split_whitespace());
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
    command
}

/// Takes the bot's `leave`, and gives how it ended.
async fn farewell(mut peer: ViewerSink, bot: Child) -> (Option<i32>, String) {
    peer.expect("leave").await;
    peer.drain().await;
    said(bot.wait_with_output().await.unwrap())
}

pub(crate) fn said(output: Output) -> (Option<i32>, String) {
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

async fn judge(peer: &mut ViewerSink, mut game: Game) {
    for seq in 1.. {
        let command = peer.expect("pour").await;
        assert_eq!((&command["seq"], &command["race"]), (&json!(seq), &json!("r")));
        let pour: Pour = serde_json::from_value(json!([command["from"], command["to"]])).unwrap();
        if game.pour(pour).unwrap().uncovers {
            peer.say(&[own_board("board", seq, &game)]).await;
        }
        peer.say(&[ack(seq)]).await;
        if game.is_won() {
            break;
        }
    }
}

#[tokio::test]
async fn it_joins_gets_ready_wins_and_prints_plain_lines() {
    let (listener, url) = listen().await;
    let bot = command(&url, "--room k7m-x3d --name Ada").spawn().unwrap();
    let (mut peer, game) = (ViewerSink::accept(&listener).await, game(json!({"hidden": true})));
    assert_eq!((&peer.hello["name"], &peer.hello["bot"]), (&json!("Ada"), &json!(true)));
    peer.say(&[welcome(false)]).await;
    assert_eq!(peer.expect("join_room").await["code"], "K7MX3D");
    peer.say(&[lobby()]).await;
    peer.expect("ready").await;
    let (mut room, name) = (racing(&game, 0), "\x1b[2JEve");
    room["players"][0]["name"] = json!(name);
    peer.say(&[json!({"type": "confetti"}), room]).await;
    judge(&mut peer, game).await;
    peer.say(&[results("r", name)]).await;

    let (code, said) = farewell(peer, bot).await;
    assert_eq!(code, Some(0), "{said}");
    assert!(
        said.contains(r"1. \u{1b}[2JEve (you): 0:01.2, 3 moves, 270 points, 3 stars"),
        "{said}"
    );
    assert!(!said.contains('\x1b') && said.matches("Pour tube").count() == 3, "{said}");
}

#[tokio::test]
async fn it_queues_for_each_race_and_counts_repeated_results_once() {
    let (listener, url) = listen().await;
    let bot = command(&url, "--races 2 --bots-after 2s").spawn().unwrap();
    let mut peer = ViewerSink::accept(&listener).await;
    peer.say(&[welcome(false)]).await;
    let ticket =
        json!({"type": "queue", "players": 2, "difficulty": "easy", "bots_after_ms": 2000});
    assert_eq!(peer.expect("queue").await, ticket);
    peer.say(&[results("r", "Ada"), results("r", "Ada")]).await;
    assert_eq!(peer.expect("queue").await, ticket);
    peer.say(&[results("second", "Ada")]).await;
    let (code, said) = farewell(peer, bot).await;
    assert!(code == Some(0) && said.contains("Replay: second"), "{said}");
    assert_eq!(said.matches("Results").count(), 2);
}

#[tokio::test]
async fn a_refusal_a_removal_and_unknown_rules_each_fail_with_their_cause() {
    let mut newer = racing(&game(json!({})), 0);
    newer["puzzle"]["rules"] = json!({"gravity": "up"});
    let removed =
        json!({"type": "left", "reason": "removed", "message": "\x1b[2Jthe host said so"});
    for (answer, cause) in
        [(error("room_full", "join_room"), "room_full"), (removed, "the host"), (newer, "gravity")]
    {
        let (listener, url) = listen().await;
        let bot = command(&url, "--room K7MX3D").spawn().unwrap();
        let mut peer = ViewerSink::accept(&listener).await;
        peer.say(&[welcome(false)]).await;
        peer.expect("join_room").await;
        peer.say(&[answer]).await;
        let (code, said) = farewell(peer, bot).await;
        assert!(code == Some(1) && said.contains(cause) && !said.contains('\x1b'), "{said}");
    }
}

#[tokio::test]
async fn a_closed_pipe_makes_it_leave_quietly() {
    let (listener, url) = listen().await;
    let mut bot = command(&url, "").spawn().unwrap();
    drop(bot.stdout.take());
    let mut peer = ViewerSink::accept(&listener).await;
    peer.say(&[welcome(false)]).await;
    peer.expect("queue").await;
    assert_eq!(farewell(peer, bot).await, (Some(0), String::new()));
}

#[tokio::test]
#[allow(deprecated, reason = "the same provider as the client's")]
async fn wss_works_with_a_trusted_certificate_and_fails_at_once_with_another() {
    let certify = || rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    let (own, other) = (certify(), certify());
    let key = PrivatePkcs8KeyDer::from(own.signing_key.serialize_der());
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let config = rustls::ServerConfig::builder_with_provider(provider);
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    let config = config.with_single_cert(vec![own.cert.der().clone()], key.into()).unwrap();
    let acceptor = tokio_rustls::TlsAcceptor::from(Arc::new(config));

    for (root, expected, words) in [(&own, 0, "Results"), (&other, 1, "TLS failed")] {
        let roots = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&roots, root.cert.pem()).unwrap();
        let (listener, url) = listen().await;
        let mut command = command(&url.replace("ws://", "wss://"), "");
        let bot = command.env("SSL_CERT_FILE", roots.path()).spawn().unwrap();
        if let Ok(stream) = acceptor.accept(listener.accept().await.unwrap().0).await {
            let mut peer = ViewerSink::on(stream).await;
            peer.say(&[welcome(false), results("r", "Ada")]).await;
            peer.drain().await;
        }
        let (code, said) = said(bot.wait_with_output().await.unwrap());
        assert!(code == Some(expected) && said.contains(words), "{said}");
    }
}
