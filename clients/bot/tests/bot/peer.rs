//! The server's end of a real WebSocket, for a test to speak through.

use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

pub(crate) async fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("ws://{}/ws", listener.local_addr().unwrap());
    (listener, url)
}

pub(crate) struct ViewerSink<S = TcpStream> {
    socket: WebSocketStream<S>,
    pub hello: Value,
}

impl ViewerSink {
    pub(crate) async fn accept(listener: &TcpListener) -> Self {
        Self::on(listener.accept().await.unwrap().0).await
    }
}

impl<S: AsyncRead + AsyncWrite + Unpin> ViewerSink<S> {
    /// Takes the handshake and the `hello`.
    pub(crate) async fn on(stream: S) -> Self {
        let socket = tokio_tungstenite::accept_async(stream).await.unwrap();
        let mut peer = Self { socket, hello: Value::Null };
        peer.hello = peer.expect("hello").await;
        assert!(peer.hello["instance"].is_string());
        peer
    }

    /// The next message, which must be of this type. Pings on the way are answered.
    pub(crate) async fn expect(&mut self, kind: &str) -> Value {
        loop {
            let frame = self.socket.next().await.unwrap().unwrap();
            let message: Value = serde_json::from_str(frame.to_text().unwrap()).unwrap();
            if message["type"] == kind {
                return message;
            }
            assert_eq!(message["type"], "ping", "expected {kind}");
            self.say(&[serde_json::json!({"type": "pong"})]).await;
        }
    }

    pub(crate) async fn say(&mut self, frames: &[Value]) {
        for frame in frames {
            self.socket.send(Message::text(frame.to_string())).await.unwrap();
        }
    }

    /// Reads, and answers nothing, until the client has gone.
    pub(crate) async fn drain(mut self) {
        while let Some(Ok(_)) = self.socket.next().await {}
    }

    pub(crate) async fn close(mut self, code: u16) {
        self.socket.close(Some(CloseFrame { code: code.into(), reason: "".into() })).await.unwrap();
        self.drain().await;
    }
}
