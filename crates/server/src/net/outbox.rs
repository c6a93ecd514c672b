//! The sending side of a WebSocket, which rooms write to directly.
//!
//! No task stands between a room and a socket that keeps up: a flush is one `write` call. What the
//! kernel won't take waits here, up to a bound, and a task is started just to drain it.

use std::io::ErrorKind;
use std::sync::{Arc, Mutex, Weak};

use decant_game::table::ViewerId;
use socket2::SockRef;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, Data, OpCode};
use tokio_util::sync::CancellationToken;

use crate::node::{Sink, lock};
use crate::session::Goodbye;

/// Room for a board and an ack. A buffer is given back after each write, so an idle connection
/// holds none, and the next one comes from memory that is still in the processor's cache.
const BUFFER: usize = 512;

#[derive(Debug)]
pub(super) struct Outbox {
    /// The reading side borrows it from here, so that a write touches nothing else.
    pub socket: TcpStream,
    backlog: usize,
    state: Mutex<State>,
    /// Cancelled when nothing more can or will be written.
    pub dead: CancellationToken,
    this: Weak<Self>,
}

#[derive(Debug, Default)]
struct State {
    bytes: Vec<u8>,
    /// The latest line to have sent anything.
    line: u64,
    draining: bool,
    /// The closing handshake has begun, so no more messages may follow.
    sealed: bool,
    /// A close frame has been queued.
    closed: bool,
}

impl Outbox {
    pub(super) fn new(socket: TcpStream, backlog: usize) -> Arc<Self> {
        let (state, dead) = (Mutex::default(), CancellationToken::new());
        Arc::new_cyclic(|this| Self { socket, backlog, state, dead, this: this.clone() })
    }

    pub(super) fn ping(&self) {
        self.frame(&mut lock(&self.state), OpCode::Control(Control::Ping), &[]);
        self.flush();
    }

    pub(super) fn binary(&self, payload: &[u8]) {
        self.frame(&mut lock(&self.state), OpCode::Data(Data::Binary), payload);
    }

    /// Whole frames from tungstenite: its answers to a ping and to a close.
    pub(super) fn raw(&self, frames: &[u8]) {
        let mut state = lock(&self.state);
        if !state.closed {
            state.bytes.extend_from_slice(frames);
            self.check_backlog(&mut state);
        }
        drop(state);
        self.flush();
    }

    pub(super) fn seal(&self) {
        lock(&self.state).sealed = true;
    }

    pub(super) fn close(&self, Goodbye(code, reason): Goodbye) {
        let mut state = lock(&self.state);
        let payload = [&code.to_be_bytes(), reason.as_bytes()].concat();
        self.frame(&mut state, OpCode::Control(Control::Close), &payload);
        (state.sealed, state.closed) = (true, true);
        drop(state);
        self.flush();
    }

    fn frame(&self, state: &mut State, opcode: OpCode, payload: &[u8]) {
        let header = FrameHeader { opcode, ..FrameHeader::default() };
        state.bytes.reserve(BUFFER.saturating_sub(state.bytes.len()));
        if !state.sealed && header.format(payload.len() as u64, &mut state.bytes).is_ok() {
            state.bytes.extend_from_slice(payload);
            self.check_backlog(state);
        }
    }

    fn check_backlog(&self, state: &mut State) {
        if state.bytes.len() > self.backlog {
            self.write(state);
        }
        if state.bytes.len() > self.backlog {
            tracing::debug!("dropping a client that isn't reading");
            self.fail(state);
        }
    }

    /// Gives whether everything was written.
    fn write(&self, state: &mut State) -> bool {
        while !state.bytes.is_empty() {
            // Only a task that will wait for the socket needs tokio to note that it is full.
            let written = if state.draining {
                self.socket.try_write(&state.bytes)
            } else {
                SockRef::from(&self.socket).send(&state.bytes)
            };
            match written {
                Ok(written) => drop(state.bytes.drain(..written)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return false,
                Err(_) => self.fail(state),
            }
        }
        state.bytes = Vec::new();
        true
    }

    fn fail(&self, state: &mut State) {
        *state = State { sealed: true, closed: true, ..State::default() };
        self.dead.cancel();
    }

    async fn drain(&self) {
        loop {
            let writable = self.socket.writable().await;
            let mut state = lock(&self.state);
            if writable.is_err() {
                self.fail(&mut state);
            }
            if self.write(&mut state) {
                state.draining = false;
                return;
            }
        }
    }
}

impl Sink for Outbox {
    fn send_on(&self, line: ViewerId, json: &str) {
        let mut state = lock(&self.state);
        if line.0 >= state.line {
            state.line = line.0;
            self.frame(&mut state, OpCode::Data(Data::Text), json.as_bytes());
        }
    }

    fn send(&self, json: &str) {
        self.frame(&mut lock(&self.state), OpCode::Data(Data::Text), json.as_bytes());
    }

    fn flush(&self) {
        let mut state = lock(&self.state);
        if state.draining || self.write(&mut state) {
            return;
        }
        state.draining = true;
        if let Some(outbox) = self.this.upgrade() {
            tokio::spawn(async move { outbox.dead.run_until_cancelled(outbox.drain()).await });
        }
    }

    fn is_congested(&self) -> bool {
        lock(&self.state).draining
    }
}
