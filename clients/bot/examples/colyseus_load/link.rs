//! A player's connection to Colyseus, which has a socket only once a seat is reserved over HTTP.

use std::cell::Cell;

use anyhow::Context;
use decant_protocol::{ClientMessage, Player, ServerMessage, Welcome};
use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::frame;
use decant_bot::load::{Broken, Dialler, Link};

/// tungstenite zero-fills this much at every read.
const READ_BUFFER: usize = 1024;

#[derive(Default)]
pub(crate) struct Colyseus {
    players: Cell<u64>,
}

pub(crate) struct Seat {
    address: String,
    player: Player,
    /// Colyseus has no guests, so `hello` is answered here.
    welcome: Option<Welcome>,
    socket: Option<WebSocketStream<TcpStream>>,
}

impl Dialler for Colyseus {
    type Link = Seat;

    async fn dial(&self, url: &str) -> anyhow::Result<Seat> {
        let id = format!("p{}", self.players.replace(self.players.get() + 1));
        let player = Player::builder().id(id.as_str().into()).name(id).bot(true).build();
        let address = url.trim_start_matches("ws://").trim_end_matches('/').to_owned();
        Ok(Seat { address, player, welcome: None, socket: None })
    }
}

impl Link for Seat {
    async fn send(&mut self, message: &ClientMessage) -> anyhow::Result<()> {
        let options = || json!({ "id": self.player.id, "name": self.player.name });
        match message {
            ClientMessage::Hello(_) => {
                let welcome = Welcome::builder().player(self.player.clone()).token("none".into());
                self.welcome = Some(welcome.in_room(false).build());
                Ok(())
            }
            ClientMessage::CreateRoom(create) => {
                let mut options = options();
                options["settings"] = json!(create.settings);
                self.enter("create/race", options).await
            }
            ClientMessage::JoinRoom(room) => {
                let options = options();
                self.enter(&format!("joinById/{}", room.code), options).await
            }
            // Closing the socket is how one leaves.
            ClientMessage::Leave => Ok(()),
            _ => {
                let socket = self.socket.as_mut().context("not in a room")?;
                Ok(socket.send(Message::binary(frame::encode(message)?)).await?)
            }
        }
    }

    async fn receive(&mut self) -> Result<ServerMessage, Broken> {
        if let Some(welcome) = self.welcome.take() {
            return Ok(ServerMessage::Welcome(welcome));
        }
        let Some(socket) = &mut self.socket else { return std::future::pending().await };
        loop {
            match socket.next().await {
                Some(Ok(Message::Binary(bytes))) => {
                    return frame::decode(&bytes).map_err(|e| Broken::Unreadable(e.to_string()));
                }
                Some(Ok(_)) => {}
                Some(Err(error)) => return Err(Broken::Closed(error.to_string())),
                None => return Err(Broken::Closed("the server closed the socket".into())),
            }
        }
    }

    async fn close(self) {
        if let Some(mut socket) = self.socket {
            let _ = socket.close(None).await;
        }
    }
}

impl Seat {
    async fn enter(&mut self, method: &str, options: Value) -> anyhow::Result<()> {
        let seat = self.reserve(method, &options.to_string()).await?;
        let field = |name: &str| seat[name].as_str().with_context(|| format!("no seat: {seat}"));
        let (process, room, session) = (field("processId")?, field("roomId")?, field("sessionId")?);
        let url = format!("ws://{}/{process}/{room}?sessionId={session}", self.address);
        let stream = TcpStream::connect(&self.address).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER).write_buffer_size(0);
        let (mut socket, _) =
            tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await?;
        // The room holds its messages back until its greeting is answered.
        while socket.next().await.context("no greeting")??.into_data().first()
            != Some(&frame::JOIN_ROOM)
        {}
        socket.send(Message::binary(vec![frame::JOIN_ROOM])).await?;
        self.socket = Some(socket);
        Ok(())
    }

    async fn reserve(&self, method: &str, body: &str) -> anyhow::Result<Value> {
        let mut stream = TcpStream::connect(&self.address).await?;
        let request = format!(
            "POST /matchmake/{method} HTTP/1.1\r\nhost: {}\r\nconnection: close\r\n\
             content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
            self.address,
            body.len()
        );
        stream.write_all(request.as_bytes()).await?;
        let mut response = String::new();
        stream.read_to_string(&mut response).await?;
        let (_, body) = response.split_once("\r\n\r\n").context("no answer")?;
        serde_json::from_str(body).with_context(|| format!("no seat: {response}"))
    }
}
