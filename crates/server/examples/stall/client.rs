//! A player's socket, and plain HTTP requests.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

pub(crate) struct Client {
    socket: WebSocketStream<TcpStream>,
    pub(crate) token: String,
    seq: u64,
}

impl Client {
    pub(crate) async fn guest(server: SocketAddr) -> Result<Self> {
        let stream = TcpStream::connect(server).await?;
        stream.set_nodelay(true)?;
        let (socket, _) =
            tokio_tungstenite::client_async(format!("ws://{server}/ws"), stream).await?;
        let mut client = Self { socket, token: String::new(), seq: 0 };
        let welcome = client.ask(json!({"type": "hello", "protocol": 1}), "welcome").await?;
        client.token = text(&welcome["token"])?;
        Ok(client)
    }

    /// New players, racing on a puzzle in which a pour from tube 0 to tube 2 is legal.
    pub(crate) async fn race(server: SocketAddr, seats: usize) -> Result<Vec<Self>> {
        let puzzle = json!({"capacity": 2, "tubes": [[0, 1], [1, 0], []]});
        let create =
            json!({"type": "create_room", "settings": {"players": seats, "puzzle": puzzle}});
        let mut racers = vec![Self::guest(server).await?];
        let code = racers[0].ask(create, "room").await?["code"].clone();
        for _ in 1..seats {
            let mut guest = Self::guest(server).await?;
            guest.ask(json!({"type": "join_room", "code": code}), "room").await?;
            racers.push(guest);
        }
        racers[0].send(json!({"type": "start"})).await?;
        for racer in &mut racers {
            racer.expect(|message| message["phase"] == "racing").await?;
        }
        Ok(racers)
    }

    /// Makes a pour and takes it back, so many times, and waits for the ack.
    pub(crate) async fn dither(&mut self, times: usize) -> Result<()> {
        let pair = [json!({"type": "pour", "from": 0, "to": 2}), json!({"type": "undo"})];
        for mut command in pair.into_iter().cycle().take(2 * times) {
            self.seq += 1;
            command["seq"] = json!(self.seq);
            self.socket.feed(Message::text(command.to_string())).await?;
        }
        self.socket.flush().await?;
        let seq = self.seq;
        self.expect(|message| message["type"] == "ack" && message["seq"] == seq).await.map(drop)
    }

    pub(crate) async fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.socket.send(Message::text(message.to_string())).await?)
    }

    /// Sends a message, and waits for one of a type.
    pub(crate) async fn ask(&mut self, message: Value, kind: &str) -> Result<Value> {
        self.send(message).await?;
        self.expect(|message| message["type"] == kind).await
    }

    /// Fails on a refusal, unless that is wanted.
    pub(crate) async fn expect(&mut self, wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        loop {
            let frame = self.socket.next().await.context("the server hung up")??;
            let Message::Text(text) = frame else { continue };
            let message: Value = serde_json::from_str(&text)?;
            if wanted(&message) {
                return Ok(message);
            }
            ensure!(message["type"] != "error" && message["type"] != "reject", "{message}");
        }
    }
}

pub(crate) fn text(value: &Value) -> Result<String> {
    value.as_str().map(Into::into).with_context(|| format!("{value} is not text"))
}

/// Sends a request such as `GET /me`, and leaves its answer unread.
pub(crate) async fn request(
    server: SocketAddr,
    line: &str,
    token: Option<&str>,
    body: &str,
) -> Result<TcpStream> {
    let (mut stream, length) = (TcpStream::connect(server).await?, body.len());
    let line = line.replacen(" /", " /api/v1/", 1);
    let token = token.map(|token| format!("Authorization: Bearer {token}\r\n")).unwrap_or_default();
    let head = format!("{line} HTTP/1.0\r\n{token}Content-Length: {length}");
    stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).await?;
    Ok(stream)
}

pub(crate) async fn status(answer: &mut TcpStream) -> Result<String> {
    let mut start = [0; "HTTP/1.0 200".len()];
    answer.read_exact(&mut start).await?;
    Ok(String::from_utf8_lossy(&start["HTTP/1.0 ".len()..]).into())
}

/// The answer to a request that must succeed.
pub(crate) async fn call(server: SocketAddr, line: &str, token: &str, body: &str) -> Result<Value> {
    let (mut answer, mut rest) = (request(server, line, Some(token), body).await?, String::new());
    let status = status(&mut answer).await?;
    answer.read_to_string(&mut rest).await?;
    ensure!(status == "200", "{line}: {status}{rest}");
    Ok(serde_json::from_str(rest.split_once("\r\n\r\n").context("no body")?.1)?)
}
