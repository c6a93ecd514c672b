//! The connection between two nodes: a WebSocket to `/relay`, whose binary messages are a trunk's.

use std::future::ready;
use std::io;
use std::sync::Arc;

use async_trait::async_trait;
use decant_cluster::NodeAddress;
use decant_cluster::link::{MOST_WAITING, Pipe};
use futures::{SinkExt, StreamExt};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use super::pace;
use crate::node::{Dialer, Node};

/// The header that proves a caller to be a node of this installation.
pub const PROOF_HEADER: &str = "decant-relay";
/// The header that has the caller's id.
pub const NODE_HEADER: &str = "decant-node";
/// It is zero-filled for each read, and a batch is seldom longer.
const READ_BUFFER: usize = 8 * 1024;

/// Connects to other nodes over WebSockets.
#[derive(Debug)]
pub struct Relay;

#[async_trait]
impl Dialer for Relay {
    async fn dial(&self, from: &Node, to: &NodeAddress) -> io::Result<Pipe> {
        let socket = connect(from, to).await.map_err(io::Error::other)?;
        Ok(pipe(from, socket))
    }
}

/// Serves a connection from the node with this id.
pub fn accept(node: Arc<Node>, from: String, upgraded: OnUpgrade) {
    node.clone().spawn(async move {
        let Ok(upgraded) = upgraded.await.map(TokioIo::new) else { return };
        let socket = WebSocketStream::from_raw_socket(upgraded, Role::Server, Some(config()));
        node.cluster.links.accept(&node, &from, pipe(&node, socket.await));
    });
}

async fn connect(from: &Node, to: &NodeAddress) -> Result<WebSocketStream<TcpStream>, Error> {
    let stream = TcpStream::connect(&to.address).await?;
    stream.set_nodelay(true)?;
    let mut upgrade = format!("ws://{}/relay", to.address).into_client_request()?;
    upgrade.headers_mut().insert(PROOF_HEADER, from.progress.secret.relay_proof(&to.node).parse()?);
    upgrade.headers_mut().insert(NODE_HEADER, from.id().parse()?);
    Ok(tokio_tungstenite::client_async_with_config(upgrade, stream, Some(config())).await?.0)
}

fn config() -> WebSocketConfig {
    // With room for the last frame's header.
    let most = Some(MOST_WAITING + 1024);
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
    config.max_message_size(most).max_frame_size(most)
}

fn pipe<S>(node: &Node, socket: WebSocketStream<S>) -> Pipe
where
    S: AsyncRead + AsyncWrite + Send + Unpin + 'static,
{
    let ((outgoing, incoming), sent) = (socket.split(), node.metrics.link_bytes.clone());
    let incoming = incoming.scan((), |(), message| {
        ready(message.ok().filter(Message::is_binary).map(Message::into_data))
    });
    let outgoing = outgoing.sink_map_err(io::Error::other).with(move |batch: Bytes| {
        sent.inc_by(batch.len() as u64);
        pace::note_write();
        ready(Ok(Message::Binary(batch)))
    });
    Pipe { incoming: incoming.boxed(), outgoing: Box::pin(outgoing) }
}
