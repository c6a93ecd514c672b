//! An echo on the server's own reader and outbox, which Autobahn needs to judge valid messages.
//! Only the `echo` example serves it.

use std::future::poll_fn;

use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, WebSocket};

use super::outbox::Outbox;
use super::socket::{blame, poll_frame};
use super::wire::{READ_BUFFER, Wire};
use crate::connection::Sink;

/// Above Autobahn's longest message, of 16 MiB.
const BACKLOG: usize = 32 << 20;

/// Takes the handshake, and then sends each message back until the client closes or errs.
pub async fn serve(mut stream: TcpStream) -> Result<(), Error> {
    stream.set_nodelay(true)?;
    tokio_tungstenite::accept_async(&mut stream).await?;
    let outbox = Outbox::new(stream, BACKLOG);
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0);
    let wire = Wire::new(outbox.clone(), &[]);
    let mut frames = WebSocket::from_raw_socket(wire, Role::Server, Some(config));
    let ended = loop {
        match poll_fn(|cx| poll_frame(&mut frames, cx)).await {
            Ok(Message::Text(text)) => outbox.send(&text),
            Ok(Message::Binary(bytes)) => outbox.binary(&bytes),
            Ok(Message::Close(_)) => break frames.flush(),
            Ok(_) => {}
            Err(error) => {
                blame(&error).inspect(|goodbye| outbox.close(*goodbye));
                break Err(error);
            }
        }
        outbox.write_now();
    };
    outbox.dead.cancel();
    ended
}
