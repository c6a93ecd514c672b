//! What tungstenite reads from and writes to. It never blocks, and its writes join the others in
//! the outbox.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use socket2::SockRef;
use tokio::io::Interest;

use super::outbox::Outbox;

pub(super) struct Wire {
    outbox: Arc<Outbox>,
    /// Whether one read may be made. Asking tokio before each is what makes a flood take turns.
    readable: bool,
    /// Whether the last read gave `WouldBlock`.
    starved: bool,
}

impl Wire {
    pub(super) fn new(outbox: Arc<Outbox>) -> Self {
        Self { outbox, readable: false, starved: false }
    }

    /// If the last read gave `WouldBlock`, waits until it is worth making again.
    pub(super) fn poll_if_starved(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        if self.starved {
            ready!(self.outbox.socket.poll_read_ready(cx))?;
            (self.readable, self.starved) = (true, false);
        }
        Poll::Ready(Ok(()))
    }

    /// Reads to the end, and keeps nothing.
    pub(super) async fn discard(&mut self) -> io::Result<()> {
        loop {
            std::future::poll_fn(|cx| self.poll_if_starved(cx)).await?;
            match self.read(&mut [0; 4096]) {
                Ok(0) => return Ok(()),
                Err(error) if error.kind() != ErrorKind::WouldBlock => return Err(error),
                _ => {}
            }
        }
    }
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !std::mem::take(&mut self.readable) {
            self.starved = true;
            return Err(ErrorKind::WouldBlock.into());
        }
        let (socket, mut short) = (&self.outbox.socket, None);
        let read = socket.try_io(Interest::READABLE, || {
            let count = (&*SockRef::from(socket)).read(buffer)?;
            // Under epoll a short read has emptied the socket. Telling tokio so saves a call.
            if cfg!(target_os = "linux") && 0 < count && count < buffer.len() {
                short = Some(count);
                return Err(ErrorKind::WouldBlock.into());
            }
            Ok(count)
        });
        let read = short.map_or(read, Ok);
        self.starved = read.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        read
    }
}

impl Write for Wire {
    fn write(&mut self, frames: &[u8]) -> io::Result<usize> {
        self.outbox.raw(frames);
        Ok(frames.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
