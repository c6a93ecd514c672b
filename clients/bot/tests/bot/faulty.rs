//! A faulty server: the real one, behind a proxy that tampers with what it says.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use decant::server::Server;
use decant_config::{Config, Span};
use decant_node::storage;
use decant_progress::clock::Clock;
use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;
use tokio_tungstenite::tungstenite::{Error, Message};

/// Changes a message or an HTTP answer from the server, and gives whether to pass a message on.
type Tamper = Arc<Mutex<dyn FnMut(&mut Value) -> bool + Send>>;

pub(crate) struct Faulty {
    pub server: Server,
    pub url: String,
    /// While it is true, all that the server says is held back.
    pub stalled: watch::Sender<bool>,
    /// All that the players have said.
    pub heard: watch::Sender<Vec<Value>>,
    _folder: TempDir,
}

impl Faulty {
    pub(crate) async fn start(tamper: impl FnMut(&mut Value) -> bool + Send + 'static) -> Self {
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

    pub(crate) async fn honest() -> Self {
        Self::start(|_| true).await
    }

    /// The players' messages of one type.
    pub(crate) fn all(&self, kind: &str) -> Vec<Value> {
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
    /// Passes one request on as HTTP/1.0, whose answer is never chunked.
    async fn answer(self, caller: TcpStream) -> std::io::Result<()> {
        let (mut caller, mut head) = (BufReader::new(caller), String::new());
        while caller.read_line(&mut head).await? > "\r\n".len() {}
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut body = vec![0; length.map_or(0, |length| length.parse().unwrap())];
        caller.read_exact(&mut body).await?;
        let (mut server, mut reply) = (TcpStream::connect(self.server).await?, String::new());
        server
            .write_all(&[head.replace("HTTP/1.1", "HTTP/1.0").as_bytes(), &body].concat())
            .await?;
        server.read_to_string(&mut reply).await?;
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        let mut body = body.parse().unwrap();
        self.tamper.lock().unwrap()(&mut body);
        caller.write_all(format!("{}\r\n\r\n{body}", head.lines().next().unwrap()).as_bytes()).await
    }

    async fn run(mut self, player: TcpStream) -> Result<(), Error> {
        player.set_nodelay(true)?;
        let mut start = [0; 7];
        player.peek(&mut start).await?;
        if start != *b"GET /ws" {
            return Ok(self.answer(player).await?);
        }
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
