//! The sending side of a WebSocket, which rooms write to directly.
//!
//! A socket that keeps up has no task of its own: a flush is one `write` call in the next round.
//! What the kernel won't take waits here, up to a bound, and a task is started just to drain it.

use parking_lot::Mutex;
use std::cell::RefCell;
use std::io::ErrorKind;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use decant_game::live_room::ViewerId;
use socket2::SockRef;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, Data, OpCode};
use tokio_util::sync::CancellationToken;

use super::rounds;
use crate::connection::{Goodbye, Sink};

/// Room for a board and an ack. A buffer is given back after each write, so an idle connection
/// holds none, and the next one comes from memory that is still in the processor's cache.
const BUFFER: usize = 512;

thread_local! {
    static SPARE: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Debug)]
pub(super) struct Outbox {
    /// The reading side borrows it from here, so that a write touches nothing else.
    pub socket: TcpStream,
    backlog: usize,
    state: Mutex<State>,
    /// Whether a task is waiting to write the rest. It changes only under the lock.
    draining: AtomicBool,
    /// Cancelled when nothing more can or will be written.
    pub dead: CancellationToken,
    this: Weak<Self>,
}

#[derive(Debug, Default)]
struct State {
    bytes: Vec<u8>,
    /// The latest link to have sent anything.
    link: u64,
    /// Whether a round is going to write it.
    in_round: bool,
    /// The closing handshake has begun, so no more messages may follow.
    sealed: bool,
    /// A close frame has been queued.
    closed: bool,
}

impl Outbox {
    pub(super) fn new(socket: TcpStream, backlog: usize) -> Arc<Self> {
        let (state, draining, dead) = Default::default();
        Arc::new_cyclic(|this| Self { socket, backlog, state, draining, dead, this: this.clone() })
    }

    pub(super) fn ping(&self) {
        self.frame(&mut self.state.lock(), OpCode::Control(Control::Ping), &[]);
        self.flush();
    }

    pub(super) fn binary(&self, payload: &[u8]) {
        self.frame(&mut self.state.lock(), OpCode::Data(Data::Binary), payload);
    }

    /// Whole frames from tungstenite: its answers to a ping and to a close.
    pub(super) fn raw(&self, frames: &[u8]) {
        let mut state = self.state.lock();
        if !state.closed {
            state.bytes.extend_from_slice(frames);
            self.check_backlog(&mut state);
        }
        drop(state);
        self.write_now();
    }

    pub(super) fn seal(&self) {
        self.state.lock().sealed = true;
    }

    pub(super) fn close(&self, Goodbye(code, reason): Goodbye) {
        let mut state = self.state.lock();
        let payload = [&code.to_be_bytes(), reason.as_bytes()].concat();
        self.frame(&mut state, OpCode::Control(Control::Close), &payload);
        (state.sealed, state.closed) = (true, true);
        drop(state);
        self.write_now();
    }

    pub(super) fn write_now(&self) {
        let mut state = self.state.lock();
        state.in_round = false;
        if self.is_congested() || self.write(&mut state) {
            return;
        }
        self.draining.store(true, Ordering::Relaxed);
        if let Some(outbox) = self.this.upgrade() {
            tokio::spawn(async move { outbox.dead.run_until_cancelled(outbox.drain()).await });
        }
    }

    fn frame(&self, state: &mut State, opcode: OpCode, payload: &[u8]) {
        let header = FrameHeader { opcode, ..FrameHeader::default() };
        if state.bytes.capacity() == 0 {
            state.bytes =
                SPARE.with_borrow_mut(Vec::pop).unwrap_or_else(|| Vec::with_capacity(BUFFER));
        }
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
            let written = if self.is_congested() {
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
        let emptied = std::mem::take(&mut state.bytes);
        SPARE.with_borrow_mut(|spare| {
            if emptied.capacity() == BUFFER && spare.len() < rounds::USUAL {
                spare.push(emptied);
            }
        });
        true
    }

    fn fail(&self, state: &mut State) {
        *state = State { sealed: true, closed: true, ..State::default() };
        self.draining.store(false, Ordering::Relaxed);
        self.dead.cancel();
    }

    async fn drain(&self) {
        loop {
            let writable = self.socket.writable().await;
            let mut state = self.state.lock();
            if writable.is_err() {
                self.fail(&mut state);
            }
            if self.write(&mut state) {
                self.draining.store(false, Ordering::Relaxed);
                return;
            }
        }
    }
}

impl Sink for Outbox {
    fn send_on(&self, link: ViewerId, json: &str) {
        let mut state = self.state.lock();
        if link.0 >= state.link {
            state.link = link.0;
            self.frame(&mut state, OpCode::Data(Data::Text), json.as_bytes());
        }
    }

    fn send(&self, json: &str) {
        self.frame(&mut self.state.lock(), OpCode::Data(Data::Text), json.as_bytes());
    }

    fn flush(&self) {
        let in_round = std::mem::replace(&mut self.state.lock().in_round, true);
        if !in_round && let Some(outbox) = self.this.upgrade() {
            rounds::join(outbox);
        }
    }

    fn is_congested(&self) -> bool {
        self.draining.load(Ordering::Relaxed)
    }

    fn warm(&self) {
        std::hint::black_box((
            self.is_congested(),
            self.state.is_locked(),
            self.this.strong_count(),
        ));
    }
}
