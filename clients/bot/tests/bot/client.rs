//! The client on real sockets. No test asserts how long anything took.

use std::time::Duration;

use decant_bot::{Client, ClientError, Config, Event, LinkError};
use decant_engine::{Action, Pour};
use decant_protocol::{ErrorCode, ServerMessage};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::frames::{ack, error, game, own_board, racing, welcome};
use crate::peer::{ViewerSink, listen};

/// Far beyond what a busy machine needs, so that only a test of a deadline meets one.
const AMPLE: Duration = Duration::from_secs(120);

fn patient() -> Config {
    Config::builder().connect_within(AMPLE).ping_after(AMPLE).answer_within(AMPLE).build()
}

/// Runs the client until it stops, and gives each cause and delay of reconnecting on the way.
async fn to_the_end(client: &mut Client) -> (Vec<(LinkError, Duration)>, ClientError) {
    let mut drops = Vec::new();
    loop {
        match client.next().await {
            Ok(Event::Reconnecting { cause, delay, .. }) => drops.push((cause, delay)),
            Ok(_) => {}
            Err(error) => return (drops, error),
        }
    }
}

async fn until_it_can_play(client: &mut Client) {
    while client.session().game().is_none() {
        client.next().await.unwrap();
    }
}

#[tokio::test]
async fn after_a_handover_it_returns_at_once_and_resends_what_was_not_stored() {
    let (listener, url) = listen().await;
    let mut client = Client::new(&url, patient()).unwrap();
    let pours = [Pour::new(0, 2), Pour::new(1, 0)];
    let server = async {
        let (mut peer, mut game) = (ViewerSink::accept(&listener).await, game(json!({})));
        let instance = peer.hello["instance"].clone();
        let hello = json!({"type": "hello", "protocol": 1, "bot": true, "instance": instance});
        assert_eq!(peer.hello, hello);
        peer.say(&[welcome(true), racing(&game, 0)]).await;
        peer.expect("pour").await;
        let second = peer.expect("pour").await;
        peer.close(1012).await;

        let mut peer = ViewerSink::accept(&listener).await;
        assert_eq!(peer.hello["token"], "t");
        assert_eq!(peer.hello["instance"], instance);
        game.pour(pours[0]).unwrap();
        peer.say(&[welcome(true), racing(&game, 1)]).await;
        assert_eq!(peer.expect("pour").await, second);
        peer.say(&[ack(2)]).await;
        peer.close(4001).await;
    };
    let player = async {
        until_it_can_play(&mut client).await;
        pours.iter().for_each(|&pour| assert!(client.act(Action::Pour(pour)).is_ok()));
        let (drops, end) = to_the_end(&mut client).await;
        assert_eq!(drops, [(LinkError::Closed(1012), Duration::ZERO)]);
        assert_eq!((end, client.next().await), (ClientError::Replaced, Err(ClientError::Replaced)));
        assert_eq!((client.session().pending(), client.session().moves()), (0, Some(2)));
        drop(client);
    };
    tokio::join!(server, player);
}

#[tokio::test]
async fn a_server_that_only_ever_hands_over_is_not_hammered() {
    let (listener, url) = listen().await;
    let mut client = Client::new(&url, patient()).unwrap();
    let server = async {
        for code in [1012, 1012, 1012, 1012, 4001] {
            ViewerSink::accept(&listener).await.close(code).await;
        }
    };
    let ((), (drops, _)) = tokio::join!(server, to_the_end(&mut client));
    let at_once: Vec<bool> = drops.iter().map(|(_, delay)| delay.is_zero()).collect();
    assert_eq!(at_once, [true, true, true, false]);
}

#[tokio::test]
async fn hello_is_repeated_after_try_again_and_any_other_refusal_is_final() {
    let (listener, url) = listen().await;
    let mut client = Client::new(&url, patient()).unwrap();
    let server = async {
        let mut peer = ViewerSink::accept(&listener).await;
        peer.say(&[error("try_again", "hello")]).await;
        assert_eq!(peer.expect("hello").await, peer.hello);
        peer.say(&[error("unknown_token", "hello")]).await;
        peer.drain().await;
    };
    let ((), (drops, end)) = tokio::join!(server, to_the_end(&mut client));
    assert!(matches!(drops[..], [(LinkError::Busy(_), _)]), "{drops:?}");
    assert!(matches!(end, ClientError::Refused(why) if why.code == ErrorCode::UnknownToken));
}

#[tokio::test]
async fn a_guest_whom_the_server_has_forgotten_starts_afresh() {
    let (listener, url) = listen().await;
    let mut client = Client::new(&url, patient()).unwrap();
    let server = async {
        let mut first = ViewerSink::accept(&listener).await;
        let fresh = first.hello.clone();
        first.say(&[welcome(false)]).await;
        first.close(1012).await;

        let mut peer = ViewerSink::accept(&listener).await;
        peer.say(&[error("unknown_token", "hello")]).await;
        assert_eq!(peer.expect("hello").await, fresh);
        peer.close(4001).await;
    };
    let ((), (_, end)) = tokio::join!(server, to_the_end(&mut client));
    assert_eq!(end, ClientError::Replaced);
}

#[tokio::test]
async fn a_silent_link_is_pinged_and_then_given_up() {
    let (listener, url) = listen().await;
    let mut client = Client::new(&url, patient()).unwrap();
    let server = async {
        let mut peer = ViewerSink::accept(&listener).await;
        peer.say(&[welcome(false)]).await;
        peer
    };
    let (mut peer, welcomed) = tokio::join!(server, client.next());
    assert!(matches!(welcomed, Ok(Event::Message(ServerMessage::Welcome(_)))));

    // From here the client waits only for its timers, so the clock can jump.
    tokio::time::pause();
    let start = tokio::time::Instant::now();
    let event = client.next().await.unwrap();
    assert!(matches!(event, Event::Reconnecting { cause: LinkError::Silent, .. }), "{event:?}");
    assert!((AMPLE..AMPLE * 3).contains(&start.elapsed()));
    peer.expect("ping").await;
}

#[tokio::test]
async fn a_command_that_was_turned_away_is_sent_again_and_a_missing_board_is_fetched() {
    let (listener, url) = listen().await;
    let mut client = Client::new(&url, patient()).unwrap();
    let server = async {
        let (mut peer, mut game) =
            (ViewerSink::accept(&listener).await, game(json!({"hidden": true})));
        peer.say(&[welcome(true), racing(&game, 0)]).await;
        let pour = peer.expect("pour").await;
        peer.say(&[error("try_again", "pour")]).await;
        assert_eq!(peer.expect("pour").await, pour);
        peer.say(&[ack(1)]).await;
        game.pour(Pour::new(0, 2)).unwrap();

        let mut peer = ViewerSink::accept(&listener).await;
        peer.say(&[welcome(true), racing(&game, 1), own_board("board", 1, &game)]).await;
        peer.close(4001).await;
    };
    let player = async {
        until_it_can_play(&mut client).await;
        client.act(Action::Pour(Pour::new(0, 2))).unwrap();
        let (drops, _) = to_the_end(&mut client).await;
        assert!(matches!(drops[..], [(LinkError::OutOfStep, _)]), "{drops:?}");
        assert_eq!(client.session().game().unwrap().moves(), 1);
    };
    tokio::join!(server, player);
}

#[tokio::test]
async fn a_busy_address_is_tried_again_and_a_wrong_path_is_not() {
    let (listener, url) = listen().await;
    let mut client = Client::new(&url, patient()).unwrap();
    let server = async {
        for status in [503, 404] {
            let (mut stream, _) = listener.accept().await.unwrap();
            let answer = format!("HTTP/1.1 {status} No\r\ncontent-length: 0\r\n\r\n");
            stream.read_u8().await.unwrap();
            stream.write_all(answer.as_bytes()).await.unwrap();
            let _ = stream.read_to_end(&mut Vec::new()).await;
        }
    };
    let ((), (drops, end)) = tokio::join!(server, to_the_end(&mut client));
    assert!(matches!(drops[..], [(LinkError::Http(503), _)]), "{drops:?}");
    assert_eq!(end, ClientError::Connect(LinkError::Http(404)));
}

#[tokio::test(start_paused = true)]
async fn a_server_that_never_answers_is_given_up_with_the_cause() {
    let (_listener, url) = listen().await;
    let (drops, end) = to_the_end(&mut Client::new(&url, Config::default()).unwrap()).await;
    assert!(!drops.is_empty());
    assert!(matches!(end, ClientError::Unreachable { cause: LinkError::Silent, .. }), "{end:?}");
}

#[test]
fn only_websocket_urls_are_taken() {
    for url in
        ["", "localhost:8080", "http://host/ws", "ws://", "ws://host:port/ws", "ws://h:70000"]
    {
        assert_eq!(Client::new(url, patient()).err(), Some(ClientError::InvalidUrl), "{url}");
    }
    for url in ["ws://host", "wss://host:8443/sort/ws", "ws://[::1]:8080/ws", "ws://[::1]/ws"] {
        assert!(Client::new(url, patient()).is_ok(), "{url}");
    }
}
