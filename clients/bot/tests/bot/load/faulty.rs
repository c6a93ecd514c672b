//! A faulty server: the real one, behind a proxy that tampers with what it says.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use decant::config::{Config, Span};
use decant::server::Server;
use decant::storage;
use decant_progress::clock::Clock;
use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tempfile::TempDir;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::{Error, Message};

/// Changes a message from the server, and gives whether to pass it on.
type Tamper = Arc<Mutex<dyn FnMut(&mut Value) -> bool + Send>>;

pub(super) struct Faulty {
    pub server: Server,
    pub url: String,
    /// While it is true, all that the server says is held back.
    pub stalled: watch::Sender<bool>,
    /// All that the players have said.
    pub heard: watch::Sender<Vec<Value>>,
    _folder: TempDir,
}

impl Faulty {
    pub(super) async fn start(tamper: impl FnMut(&mut Value) -> bool + Send + 'static) -> Self {
        let (mut config, folder) = (Config::default(), TempDir::new().unwrap());
        config.store.data_dir = folder.path().into();
        config.race.countdown = Span::millis(100);
        let (store, listener) = (storage::open(&config.store).await.unwrap(), listen().await);
        let server = Server::start(listener, config, store, Clock::default()).await.unwrap();

        let proxy = listen().await;
        let url = format!("ws://{}/ws", proxy.local_addr().unwrap());
        let (stalled, heard) = (watch::Sender::new(false), watch::Sender::new(Vec::new()));
        let tamper = Arc::new(Mutex::new(tamper));
        let relay = Relay {
            server: server.address,
            tamper,
            stalled: stalled.subscribe(),
            heard: heard.clone(),
        };
        tokio::spawn(async move {
            while let Ok((player, _)) = proxy.accept().await {
                tokio::spawn(relay.clone().run(player));
            }
        });
        Self { server, url, stalled, heard, _folder: folder }
    }

    pub(super) async fn honest() -> Self {
        Self::start(|_| true).await
    }

    /// The players' messages of one type.
    pub(super) fn all(&self, kind: &str) -> Vec<Value> {
        self.heard.borrow().iter().filter(|message| message["type"] == kind).cloned().collect()
    }
}

async fn listen() -> TcpListener {
    TcpListener::bind("127.0.0.1:0").await.unwrap()
}

#[derive(Clone)]
struct Relay {
    server: SocketAddr,
    tamper: Tamper,
    stalled: watch::Receiver<bool>,
    heard: watch::Sender<Vec<Value>>,
}

impl Relay {
    async fn run(mut self, player: TcpStream) -> Result<(), Error> {
        player.set_nodelay(true)?;
        let (mut to_player, mut from_player) =
            tokio_tungstenite::accept_async(player).await?.split();
        let url = format!("ws://{}/ws", self.server);
        let (server, _) = tokio_tungstenite::connect_async_with_config(url, None, true).await?;
        let (mut to_server, mut from_server) = server.split();
        let up = async {
            while let Some(frame) = from_player.next().await.transpose()? {
                if let Message::Text(text) = &frame {
                    self.heard.send_modify(|heard| heard.push(text.parse().unwrap()));
                }
                to_server.send(frame).await?;
            }
            Ok(())
        };
        let down = async {
            while let Some(mut frame) = from_server.next().await.transpose()? {
                let _ = self.stalled.wait_for(|stalled| !stalled).await;
                if let Message::Text(text) = &frame {
                    let mut message = text.parse().unwrap();
                    if !self.tamper.lock().unwrap()(&mut message) {
                        continue;
                    }
                    frame = Message::text(message.to_string());
                }
                to_player.send(frame).await?;
            }
            Ok(())
        };
        tokio::select! {
            ended = up => ended,
            ended = down => ended,
        }
    }
}
