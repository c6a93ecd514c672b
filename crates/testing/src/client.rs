//! An outside client: raw JSON over a real WebSocket.
//!
//! It reads in the background, and so answers pings. A test goes through what has come with a
//! cursor: waiting for a message passes over whatever came before it.

use std::net::SocketAddr;

use futures::stream::{SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

use super::{PATIENCE, conformance};

type Socket = WebSocketStream<TcpStream>;

/// Dropping it cuts the connection, with no close frame.
#[derive(Debug)]
pub struct Client {
    /// From the last `welcome` read.
    pub id: String,
    pub token: String,
    /// The last `room` read.
    pub room: Value,
    /// The last `seq` used by `command`. A snapshot of another race resets it.
    pub seq: u64,
    /// What its `hello` listed, which `reconnect` repeats.
    games: Value,
    cursor: usize,
    inbox: watch::Receiver<Inbox>,
    reading: watch::Sender<bool>,
    sink: SplitSink<Socket, Message>,
    reader: JoinHandle<()>,
}

#[derive(Debug, Default)]
struct Inbox {
    messages: Vec<Value>,
    pings: usize,
    close_code: Option<u16>,
    ended: bool,
    breach: Option<String>,
}

/// Whether a value has all that a pattern has. Objects may have more fields; lists match item by item.
pub fn matches(value: &Value, pattern: &Value) -> bool {
    match (value, pattern) {
        (Value::Object(fields), Value::Object(wanted)) => {
            wanted.iter().all(|(key, want)| fields.get(key).is_some_and(|got| matches(got, want)))
        }
        (Value::Array(items), Value::Array(wanted)) => {
            items.len() == wanted.len() && items.iter().zip(wanted).all(|(a, b)| matches(a, b))
        }
        _ => value == pattern,
    }
}

impl Client {
    /// Connects, and says nothing.
    pub async fn connect(server: SocketAddr) -> Self {
        Self::over(TcpStream::connect(server).await.unwrap()).await
    }

    /// The same over a stream that the test has set up.
    pub async fn over(stream: TcpStream) -> Self {
        Self::with_headers(stream, &[]).await
    }

    /// The same with more headers in the handshake.
    pub async fn with_headers(stream: TcpStream, headers: &[(&'static str, &str)]) -> Self {
        stream.set_nodelay(true).unwrap();
        let url = format!("ws://{}/ws", stream.peer_addr().unwrap());
        let mut request = url.into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let (socket, _) = tokio_tungstenite::client_async(request, stream).await.unwrap();
        let (sink, frames) = socket.split();
        let ((heard, inbox), (reading, gate)) =
            (watch::channel(Inbox::default()), watch::channel(true));
        let reader = tokio::spawn(read(frames, heard, gate));
        let (id, token, room) = Default::default();
        Self {
            id,
            token,
            room,
            seq: 0,
            games: Value::Null,
            cursor: 0,
            inbox,
            reading,
            sink,
            reader,
        }
    }

    /// Connects, says `hello` with these fields, and reads the `welcome`.
    pub async fn hello(server: SocketAddr, fields: Value) -> Self {
        let mut client = Self::connect(server).await;
        client.greet(fields).await;
        client
    }

    pub async fn guest(server: SocketAddr, name: &str) -> Self {
        Self::hello(server, json!({"name": name})).await
    }

    /// A new connection of the same player, to any node.
    pub async fn reconnect(&self, server: SocketAddr) -> Self {
        Self::hello(server, json!({"token": self.token, "games": self.games})).await
    }

    pub async fn greet(&mut self, mut fields: Value) -> Value {
        (fields["type"], fields["protocol"]) = (json!("hello"), json!(1));
        self.games = fields["games"].clone();
        self.ask(fields, json!({"type": "welcome"})).await
    }

    pub async fn send(&mut self, message: Value) {
        self.send_frame(Message::text(message.to_string())).await;
    }

    /// A failure to send shows in what is read, so it is passed over here.
    pub async fn send_frame(&mut self, frame: Message) {
        let _ = self.sink.send(frame).await;
    }

    /// Sends a message, and waits for one like a pattern.
    pub async fn ask(&mut self, message: Value, pattern: Value) -> Value {
        self.send(message).await;
        self.expect(pattern).await
    }

    /// Sends a message, and checks that the next `error` refuses it with this code.
    pub async fn refused(&mut self, message: Value, code: &str) -> Value {
        let wanted = json!({"code": code, "request": message["type"]});
        let error = self.ask(message, json!({"type": "error"})).await;
        assert!(matches(&error, &wanted), "expected {wanted}, got {error}");
        error
    }

    /// The next message like a pattern.
    pub async fn expect(&mut self, pattern: Value) -> Value {
        self.expect_that(&pattern.to_string(), |message| matches(message, &pattern)).await
    }

    /// The next message of any kind.
    pub async fn next(&mut self) -> Value {
        self.expect_that("any message", |_| true).await
    }

    /// The next message that passes a test.
    pub async fn expect_that(&mut self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        let mut at = self.cursor;
        let find = |inbox: &Inbox| {
            let found = inbox.messages[at..].iter().position(&test);
            at = found.map_or(inbox.messages.len(), |offset| at + offset);
            found.map(|_| at)
        };
        let found = self.wait(what, find).await;
        let passed = self.inbox.borrow().messages[self.cursor..=found].to_vec();
        self.cursor = found + 1;
        passed.iter().for_each(|message| self.note(message));
        passed[passed.len() - 1].clone()
    }

    /// Waits until the server has read all that was sent, and gives what came unread before its
    /// `pong`. A room's answers may still be on their way.
    pub async fn sync(&mut self) -> Vec<Value> {
        let from = self.cursor;
        self.ask(json!({"type": "ping"}), json!({"type": "pong"})).await;
        self.inbox.borrow().messages[from..self.cursor - 1].to_vec()
    }

    /// Waits for the connection to end, and gives its close code if it had one.
    pub async fn closed(&mut self) -> Option<u16> {
        self.wait("the connection's end", |inbox| inbox.ended.then_some(inbox.close_code)).await
    }

    /// Waits until this many WebSocket pings have come in all.
    pub async fn pinged(&mut self, count: usize) {
        self.wait("a ping", |inbox| (inbox.pings >= count).then_some(())).await;
    }

    pub fn pings(&self) -> usize {
        self.inbox.borrow().pings
    }

    /// Everything that has come, read or not.
    pub fn history(&self) -> Vec<Value> {
        self.inbox.borrow().messages.clone()
    }

    /// Those of them that are like a pattern.
    pub fn all(&self, pattern: Value) -> Vec<Value> {
        self.history().into_iter().filter(|message| matches(message, &pattern)).collect()
    }

    /// Goes silent, as a locked phone does: nothing is read, and no ping is answered.
    pub fn stop_reading(&self) {
        self.reading.send_replace(false);
    }

    pub fn read_again(&self) {
        self.reading.send_replace(true);
    }

    fn note(&mut self, message: &Value) {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        if message["type"] == "welcome" {
            (self.id, self.token) = (text(&message["player"]["id"]), text(&message["token"]));
        } else if message["type"] == "room" {
            let used = if message["race"] == self.room["race"] { self.seq } else { 0 };
            self.seq = used.max(message["last_seq"].as_u64().unwrap());
            self.room = message.clone();
        }
    }

    async fn wait<T>(&mut self, what: &str, mut look: impl FnMut(&Inbox) -> Option<T>) -> T {
        let mut found = None;
        let settled = self.inbox.wait_for(|inbox| {
            found = look(inbox);
            found.is_some() || inbox.ended || inbox.breach.is_some()
        });
        drop(tokio::time::timeout(PATIENCE, settled).await);
        let inbox = self.inbox.borrow();
        assert_eq!(inbox.breach, None, "the server broke the protocol");
        found.unwrap_or_else(|| {
            let unread = &inbox.messages[self.cursor..];
            let lines = unread.iter().rev().take(20).rev();
            let lines: String = lines.map(|m| format!("\n  {:.900}", m.to_string())).collect();
            let end = format!("the connection ended with code {:?}", inbox.close_code);
            let why = if inbox.ended { &end } else { "time ran out" };
            panic!("{} waited for {what}, but {why}. {} unread:{lines}", self.id, unread.len())
        })
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.reader.abort();
        if !std::thread::panicking() {
            assert_eq!(self.inbox.borrow().breach, None, "the server broke the protocol");
        }
    }
}

async fn read(
    mut frames: SplitStream<Socket>,
    inbox: watch::Sender<Inbox>,
    mut gate: watch::Receiver<bool>,
) {
    while gate.wait_for(|reading| *reading).await.is_ok() {
        let frame = tokio::select! {
            biased;
            _ = gate.changed() => continue,
            frame = frames.next() => frame,
        };
        let Some(Ok(frame)) = frame else { break };
        inbox.send_modify(|inbox| match frame {
            Message::Text(text) => match conformance::check(&text) {
                Ok(message) => inbox.messages.push(message),
                Err(breach) => inbox.breach = Some(breach),
            },
            Message::Ping(_) => inbox.pings += 1,
            Message::Close(frame) => inbox.close_code = frame.map(|frame| frame.code.into()),
            Message::Binary(_) => inbox.breach = Some("a binary frame".into()),
            _ => {}
        });
    }
    inbox.send_modify(|inbox| inbox.ended = true);
}
