//! Many players on the client library, each with its own ledger.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use decant_bot::{Client, Config, Event};
use decant_game::replay::Replay;
use decant_protocol::Token;
use futures::StreamExt;
use futures::future::try_join_all;
use tokio::task::JoinHandle;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_util::sync::CancellationToken;

use decant_testing::ledger::Ledger;
use decant_testing::player::{Player, Role};
use decant_testing::{PATIENCE, eventually, request};

/// When a player last heard from the server and had nothing outstanding.
type InTouch = Arc<Mutex<Instant>>;

pub(super) struct Crowd {
    players: Vec<(JoinHandle<(Ledger, Token)>, InTouch)>,
    closing: CancellationToken,
}

impl Crowd {
    /// Each player makes one move every `pace`.
    pub(super) fn gather(address: SocketAddr, roles: Vec<Role>, pace: Duration) -> Self {
        let closing = CancellationToken::new();
        let players = roles.into_iter().zip(0..).map(|(role, seed)| {
            let config = Config::builder().bot(false).connect_within(PATIENCE).build();
            let client = Client::new(&format!("ws://{address}/ws"), config).unwrap();
            let (player, in_touch) =
                (Player::new(role, seed, closing.clone()), Arc::new(Mutex::new(Instant::now())));
            (tokio::spawn(play(client, player, pace, in_touch.clone())), in_touch)
        });
        Self { players: players.collect(), closing }
    }

    /// Waits until every player has been served since now.
    pub(super) async fn served(&self) {
        let since = Instant::now();
        let served = |(task, at): &(JoinHandle<_>, InTouch)| {
            assert!(!task.is_finished(), "a player has stopped");
            *at.lock().unwrap() > since
        };
        eventually("every player is served", async || {
            self.players.iter().all(served).then_some(())
        })
        .await;
    }

    /// Lets the races end.
    pub(super) async fn disperse(self) -> Vec<(Ledger, Token)> {
        self.closing.cancel();
        let all = try_join_all(self.players.into_iter().map(|(task, _)| task));
        timeout(2 * PATIENCE, all).await.expect("a player is stuck").unwrap()
    }
}

/// Holds each ledger against the replays that a node gives.
pub(super) async fn audit(players: Vec<(Ledger, Token)>, node: SocketAddr) -> Vec<Ledger> {
    let audit = async |(mut ledger, token): (Ledger, Token)| {
        let mut replays: Vec<Replay> = Vec::new();
        for race in ledger.races.keys() {
            let path = format!("/api/v1/replays/{race}");
            let response = request(node, "GET", &path, Some(token.expose()), None).await;
            replays.extend(serde_json::from_str(&response.body).ok());
        }
        ledger.compare(&replays.iter().collect::<Vec<_>>());
        ledger
    };
    let ledgers: Vec<_> = futures::stream::iter(players).map(audit).buffered(8).collect().await;
    let violations: Vec<_> = ledgers.iter().flat_map(|ledger| &ledger.violations).collect();
    assert!(violations.is_empty(), "{violations:#?}");
    ledgers
}

async fn play(
    mut client: Client,
    mut player: Player,
    pace: Duration,
    in_touch: InTouch,
) -> (Ledger, Token) {
    let mut turns = interval_at(Instant::now() + pace.mul_f64(fastrand::f64()), pace);
    turns.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while !player.is_done() {
        tokio::select! {
            event = client.next() => if let Event::Message(message) = event.unwrap() {
                player.hear(&message);
                if client.session().is_online() && client.session().pending() == 0 {
                    *in_touch.lock().unwrap() = Instant::now();
                }
            },
            _ = turns.tick() => player.step(&mut client),
        }
    }
    (player.ledger, client.session().token().unwrap().clone())
}
