//! The calling end of a link to another node. Each is a WebSocket of its own to that node's
//! `/relay`, so it has order, back-pressure and breakage with no more code than that.
//!
//! The opening and then requests go up, as text. Text that comes down is for the client as it
//! stands, and binary is for whoever opened the link.

use std::time::{Duration, Instant};

use futures::{FutureExt, SinkExt, Stream, StreamExt};
use parking_lot::Mutex;
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::membership::NodeAddress;

/// The header that proves a caller to be a node of this installation.
pub const PROOF_HEADER: &str = "decant-relay";
/// Enough for a burst of messages in one read, and small because there is one for each link.
const READ_BUFFER: usize = 2048;
/// How often a link whose client isn't reading looks again.
const CONGESTED_PAUSE: Duration = Duration::from_millis(100);
/// How long a closing link waits for the other node to have read everything.
const LINGER: Duration = Duration::from_secs(1);
/// Every client of a dead node tries it ten times a second.
const WARN_EVERY: Duration = Duration::from_secs(10);

/// Takes what comes down a link. Only `abandoned` may wait.
pub trait Receiver: Send + Sync {
    fn text(&mut self, text: &str);
    /// Gives whether it made sense.
    fn binary(&mut self, bytes: &[u8]) -> bool;
    fn flush(&mut self);
    /// Whether its client has yet to read what it was sent.
    fn is_congested(&self) -> bool;
    /// Waits until nobody wants the link any more.
    fn abandoned(&self) -> impl Future<Output = ()> + Send;
}

/// Opens links to other nodes.
#[derive(Debug, Default)]
pub struct Links {
    /// When it last warned of a node that it couldn't reach.
    warned: Mutex<Option<Instant>>,
}

impl Links {
    /// Opens a link, and relays until either end goes.
    pub async fn run(
        &self,
        to: &NodeAddress,
        proof: &str,
        opening: String,
        requests: impl Stream<Item = String> + Unpin,
        receiver: impl Receiver,
    ) {
        let socket = tokio::select! {
            biased;
            // A paused node answers late, and a stale opening would displace the caller's new link.
            () = receiver.abandoned() => return,
            socket = Box::pin(dial(to, proof)) => socket.inspect_err(|error| self.warn(to, error)),
        };
        let Ok(socket) = socket else { return };
        if let Err(error) = relay(socket, opening, requests, receiver).await {
            tracing::debug!(address = %to.address, %error, "a link broke");
        }
    }

    /// After a crash this passes with the lease. A wrong address shows nowhere else.
    fn warn(&self, NodeAddress { node, address }: &NodeAddress, error: &Error) {
        let mut warned = self.warned.lock();
        if warned.is_none_or(|at| at.elapsed() >= WARN_EVERY) {
            *warned = Some(Instant::now());
            tracing::warn!(%node, %address, %error, "can't reach a node: if it is running, check its server.advertise");
        }
    }
}

async fn dial(to: &NodeAddress, proof: &str) -> Result<WebSocketStream<TcpStream>, Error> {
    let stream = TcpStream::connect(&to.address).await?;
    stream.set_nodelay(true)?;
    let mut upgrade = format!("ws://{}/relay", to.address).into_client_request()?;
    upgrade.headers_mut().insert(PROOF_HEADER, proof.parse()?);
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0);
    Ok(tokio_tungstenite::client_async_with_config(upgrade, stream, Some(config)).await?.0)
}

async fn relay(
    mut socket: WebSocketStream<TcpStream>,
    opening: String,
    mut requests: impl Stream<Item = String> + Unpin,
    mut receiver: impl Receiver,
) -> Result<(), Error> {
    socket.send(Message::text(opening)).await?;
    loop {
        tokio::select! {
            biased;
            // Not reading while the client isn't lets the other node see that, and send less.
            mut frame = socket.next(), if !receiver.is_congested() => {
                // Whatever has arrived goes to the client in one write.
                let open = loop {
                    match frame.transpose() {
                        Ok(Some(Message::Text(text))) => receiver.text(&text),
                        Ok(Some(Message::Binary(bytes))) if !receiver.binary(&bytes) => break false,
                        Ok(Some(Message::Close(_)) | None) | Err(_) => break false,
                        Ok(Some(_)) => {}
                    }
                    let Some(next) = socket.next().now_or_never() else { break true };
                    frame = next;
                };
                receiver.flush();
                if !open {
                    return Ok(());
                }
            }
            request = requests.next() => match request {
                Some(request) => socket.send(Message::text(request)).await?,
                // A bare drop could reset the connection, and lose a last request.
                None => {
                    socket.close(None).await?;
                    let drained = async { while let Some(Ok(_)) = socket.next().await {} };
                    let _ = tokio::time::timeout(LINGER, drained).await;
                    return Ok(());
                }
            },
            () = tokio::time::sleep(CONGESTED_PAUSE), if receiver.is_congested() => {}
        }
    }
}
