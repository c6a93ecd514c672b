//! A blocking client, which fails on any refusal.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Only a stuck server takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Client {
    socket: WebSocket<TcpStream>,
    seq: u64,
}

fn connect(address: &str) -> Result<TcpStream> {
    let stream = TcpStream::connect(address)?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    Ok(stream)
}

impl Client {
    pub(crate) fn guest(address: &str) -> Result<Self> {
        let (socket, _) = tungstenite::client(format!("ws://{address}/ws"), connect(address)?)?;
        let mut client = Self { socket, seq: 0 };
        client.send(&json!({"type": "hello", "protocol": 1}))?;
        Ok(client)
    }

    pub(crate) fn send(&mut self, message: &Value) -> Result<()> {
        Ok(self.socket.send(Message::text(message.to_string()))?)
    }

    pub(crate) fn command(&mut self, mut message: Value) -> Result<()> {
        self.seq += 1;
        message["seq"] = json!(self.seq);
        self.send(&message)
    }

    pub(crate) fn pour(&mut self, from: usize, to: usize) -> Result<()> {
        self.command(json!({"type": "pour", "from": from, "to": to}))
    }

    pub(crate) fn acked(&mut self) -> Result<()> {
        let seq = self.seq;
        self.expect(|message| message["type"] == "ack" && message["seq"] == seq).map(drop)
    }

    pub(crate) fn expect(&mut self, wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        loop {
            let Message::Text(text) = self.socket.read()? else { continue };
            let message: Value = serde_json::from_str(&text)?;
            ensure!(message["type"] != "error" && message["type"] != "reject", "{message}");
            if wanted(&message) {
                return Ok(message);
            }
        }
    }
}

pub(crate) fn get(address: &str, path: &str) -> Result<Value> {
    let (mut stream, mut response) = (connect(address)?, String::new());
    write!(stream, "GET {path} HTTP/1.0\r\nHost: {address}\r\n\r\n")?;
    stream.read_to_string(&mut response)?;
    let (head, body) = response.split_once("\r\n\r\n").context("no response")?;
    ensure!(head.contains(" 200 "), "{path}: {body}");
    Ok(serde_json::from_str(body)?)
}
