//! Lines between nodes. Each is a WebSocket of its own to the owner's `/relay`, so it has order,
//! back-pressure and breakage with no more code than that.
//!
//! Upstream go the opening and then requests, as text. Downstream, text is for the client as it
//! stands, and binary is a word for the session.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use async_trait::async_trait;
use decant_game::room::Request;
use decant_game::table::{Notice, Peer, ViewerId};
use decant_protocol::ErrorCode;
use futures::{FutureExt, SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::outbox::Outbox;
use super::socket::Socket;
use crate::data::secret::Secret;
use crate::node::{Dialer, Downstream, Node, Opening, Peering, Sink, Word, lock};
use crate::session::{Goodbye, Incoming, Transport};

/// The header that proves a caller to be a node of this installation.
pub const PROOF_HEADER: &str = "decant-relay";
/// A request is a client's message, with at most a solution added.
pub const MAX_MESSAGE: usize = 1024 * 1024;
/// Enough for a burst of boards in one read, and small because there is one for each line.
const READ_BUFFER: usize = 2048;

/// How often a line whose client isn't reading looks again.
const CONGESTED_PAUSE: Duration = Duration::from_millis(100);
/// How long a closing line waits for the owner to have read everything.
const LINGER: Duration = Duration::from_secs(1);
/// Every client of a dead node's rooms tries it ten times a second.
const WARN_EVERY: Duration = Duration::from_secs(10);

/// Opens lines to other nodes over WebSockets.
#[derive(Debug)]
pub struct Relay {
    secret: Secret,
    /// When it last warned of a node that it couldn't reach.
    warned: Mutex<Option<Instant>>,
}

#[async_trait]
impl Dialer for Relay {
    async fn relay(
        &self,
        to: &Peering,
        opening: Opening,
        down: Downstream,
        requests: mpsc::Receiver<Request>,
    ) {
        if let Err(error) = self.pump(to, &opening, down, requests).await {
            tracing::debug!(address = %to.address, %error, "a relay broke");
        }
    }
}

impl Relay {
    pub fn new(secret: Secret) -> Self {
        Self { secret, warned: Mutex::new(None) }
    }

    /// After a crash this passes with the lease. A wrong address shows nowhere else.
    fn warn(&self, to: &Peering, error: &anyhow::Error) {
        let mut warned = lock(&self.warned);
        if warned.is_none_or(|at| at.elapsed() >= WARN_EVERY) {
            *warned = Some(Instant::now());
            let Peering { node, address } = to;
            tracing::warn!(%node, %address, %error, "can't reach a node: if it is running, check its server.advertise");
        }
    }

    async fn dial(&self, to: &Peering) -> anyhow::Result<WebSocketStream<TcpStream>> {
        let stream = TcpStream::connect(&to.address).await?;
        stream.set_nodelay(true)?;
        let mut upgrade = format!("ws://{}/relay", to.address).into_client_request()?;
        upgrade.headers_mut().insert(PROOF_HEADER, self.secret.relay_proof(&to.node).parse()?);
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0);
        Ok(tokio_tungstenite::client_async_with_config(upgrade, stream, Some(config)).await?.0)
    }

    async fn pump(
        &self,
        to: &Peering,
        opening: &Opening,
        mut down: Downstream,
        mut requests: mpsc::Receiver<Request>,
    ) -> anyhow::Result<()> {
        let mut socket = tokio::select! {
            biased;
            // A paused owner answers late, and a stale opening would displace the player's new line.
            () = down.abandoned() => return Ok(()),
            socket = Box::pin(self.dial(to)) => socket.inspect_err(|error| self.warn(to, error))?,
        };
        socket.send(Message::text(serde_json::to_string(opening)?)).await?;
        loop {
            tokio::select! {
                biased;
                // Not reading while the client isn't lets the owner see that, and skip boards.
                mut frame = socket.next(), if !down.is_congested() => {
                    // Whatever has arrived goes to the client in one write.
                    let open = loop {
                        match frame.transpose() {
                            Ok(Some(Message::Text(json))) => down.send(&json),
                            Ok(Some(Message::Binary(word))) => down.say(serde_json::from_slice(&word)?),
                            Ok(Some(Message::Close(_)) | None) | Err(_) => break false,
                            Ok(Some(_)) => {}
                        }
                        let Some(next) = socket.next().now_or_never() else { break true };
                        frame = next;
                    };
                    down.flush();
                    if !open {
                        return Ok(());
                    }
                }
                request = requests.recv() => match request {
                    Some(request) => socket.send(Message::text(serde_json::to_string(&request)?)).await?,
                    // A bare drop could reset the connection, and lose a last `leave`.
                    None => {
                        socket.close(None).await?;
                        let drained = async { while let Some(Ok(_)) = socket.next().await {} };
                        return Ok(tokio::time::timeout(LINGER, drained).await?);
                    }
                },
                () = tokio::time::sleep(CONGESTED_PAUSE), if down.is_congested() => {}
            }
        }
    }
}

/// Serves the owner's end of a line for another node.
pub async fn serve(node: Arc<Node>, mut socket: Box<Socket>) {
    let (stopped, dead) = (node.stopped.clone(), socket.outbox.dead.clone());
    let sink = Arc::new(Relayed(socket.outbox.clone()));
    tokio::select! {
        biased;
        _ = answer(&node, sink, &mut *socket) => {}
        () = stopped.cancelled() => {}
        () = dead.cancelled() => {}
    }
    socket.close(Some(Goodbye(1000, ""))).await;
}

/// The same over any transport, with a sink that relays words. It ends when the line should break.
pub async fn answer(
    node: &Arc<Node>,
    sink: Arc<dyn Sink>,
    socket: &mut impl Transport,
) -> Option<()> {
    let opening = next(socket).await?;
    let mut line = match node.accept(opening, sink.clone()).await {
        Ok(line) => line,
        // Breaking the line has the caller look for the owner again.
        Err(refusal) if refusal.code == ErrorCode::TryAgain => return None,
        Err(refusal) => return sink.relay(Word::Room(Notice::Refused(refusal))).map(drop),
    };
    loop {
        tokio::select! {
            biased;
            // Words are relayed as they are said, so this is the line breaking.
            _ = line.word() => return None,
            request = next(socket) => line.up.ask(request?).await,
        }
    }
}

async fn next<T: serde::de::DeserializeOwned>(socket: &mut impl Transport) -> Option<T> {
    loop {
        if let Incoming::Text(text) = socket.next().await? {
            return serde_json::from_str(&text).ok();
        }
    }
}

/// An outbox whose reader is another node. Words go through it too, in order with the messages.
#[derive(Debug)]
struct Relayed(Arc<Outbox>);

impl Sink for Relayed {
    fn send_on(&self, _: ViewerId, json: &str) {
        self.0.send(json);
    }

    fn send(&self, json: &str) {
        self.0.send(json);
    }

    fn flush(&self) {
        self.0.flush();
    }

    fn is_congested(&self) -> bool {
        self.0.is_congested()
    }

    fn relay(&self, word: Word) -> Option<Word> {
        self.0.binary(&serde_json::to_vec(&word).ok()?);
        self.0.flush();
        None
    }
}
