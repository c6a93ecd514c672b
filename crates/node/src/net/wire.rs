//! What stands between tungstenite and the socket. It never blocks, and tungstenite's writes join
//! the others in the outbox.
//!
//! Nearly every read is one short text frame. Those are unmasked here, which spares a pour
//! tungstenite's buffers and state. All else goes to tungstenite, and so does every fault.

use std::collections::VecDeque;
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use socket2::SockRef;
use tokio::io::Interest;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;

use super::outbox::Outbox;

/// The most that is read at once. It is zero-filled each time, and a pour is under 100 bytes.
pub(super) const READ_BUFFER: usize = 512;

pub(super) struct Wire {
    outbox: Arc<Outbox>,
    /// What tungstenite has yet to read.
    unread: VecDeque<u8>,
    /// Whether tungstenite has asked for more than there was.
    starved: bool,
    /// Whether it has only ever had whole messages, and so holds nothing when it is starved.
    aligned: bool,
    ended: bool,
}

impl Wire {
    /// `early` is what came with the handshake.
    pub(super) fn new(outbox: Arc<Outbox>, early: &[u8]) -> Self {
        let (unread, aligned) = (early.to_vec().into(), are_whole_messages(early));
        Self { outbox, unread, starved: false, aligned, ended: false }
    }

    /// Gives the next message, or `None` once tungstenite has something to read.
    pub(super) fn poll_receive(
        &mut self,
        cx: &mut Context<'_>,
    ) -> Poll<io::Result<Option<String>>> {
        if !self.starved {
            return Poll::Ready(Ok(None));
        }
        let mut buffer = [0; READ_BUFFER];
        let bytes = ready!(poll_read(&self.outbox.socket, cx, &mut buffer))?;
        let text = if self.aligned { short_text(bytes) } else { None };
        if text.is_none() {
            self.aligned = self.aligned && are_whole_messages(bytes);
            (self.starved, self.ended) = (false, bytes.is_empty());
            self.unread.extend(bytes);
        }
        Poll::Ready(Ok(text))
    }

    /// Reads to the end, and keeps nothing.
    pub(super) async fn discard(&mut self) -> io::Result<()> {
        let (socket, mut buffer) = (&self.outbox.socket, [0; 4096]);
        let mut read =
            |cx: &mut Context<'_>| poll_read(socket, cx, &mut buffer).map_ok(<[u8]>::len);
        while std::future::poll_fn(&mut read).await? > 0 {}
        Ok(())
    }
}

/// Asking tokio before each read is what makes a flood take turns.
fn poll_read<'a>(
    socket: &TcpStream,
    cx: &mut Context<'_>,
    buffer: &'a mut [u8],
) -> Poll<io::Result<&'a [u8]>> {
    loop {
        ready!(socket.poll_read_ready(cx))?;
        let mut short = None;
        let read = socket.try_io(Interest::READABLE, || {
            let count = (&*SockRef::from(socket)).read(buffer)?;
            // Under epoll a short read has emptied the socket. Telling tokio so saves a call.
            if cfg!(target_os = "linux") && 0 < count && count < buffer.len() {
                short = Some(count);
                return Err(ErrorKind::WouldBlock.into());
            }
            Ok(count)
        });
        match short.map_or(read, Ok) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            read => return Poll::Ready(read.map(|count| &buffer[..count])),
        }
    }
}

/// The text in exactly one valid frame that is final, masked and under 126 bytes (RFC 6455, 5.2).
fn short_text(frame: &[u8]) -> Option<String> {
    let [0x81, length @ 0x80..0xfe, rest @ ..] = frame else { return None };
    let (mask, payload) = rest.split_first_chunk::<4>()?;
    if payload.len() != usize::from(length - 0x80) {
        return None;
    }
    let mut text = payload.to_vec();
    let (words, tail) = text.as_chunks_mut::<4>();
    for word in words {
        *word = (u32::from_ne_bytes(*word) ^ u32::from_ne_bytes(*mask)).to_ne_bytes();
    }
    tail.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
    String::from_utf8(text).ok()
}

fn are_whole_messages(bytes: &[u8]) -> bool {
    let (end, mut cursor) = (bytes.len() as u64, Cursor::new(bytes));
    while cursor.position() < end {
        match FrameHeader::parse(&mut cursor) {
            Ok(Some((header, length))) if header.is_final => {
                cursor.set_position(cursor.position().saturating_add(length));
            }
            _ => return false,
        }
    }
    cursor.position() == end
}

impl Read for Wire {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.starved = self.unread.is_empty() && !self.ended;
        if self.starved {
            self.unread.shrink_to_fit();
            return Err(ErrorKind::WouldBlock.into());
        }
        self.unread.read(buffer)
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

#[cfg(test)]
mod tests {
    use tokio_tungstenite::tungstenite::protocol::frame::Frame;
    use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

    use super::*;

    fn frame(payload: &[u8], change: impl FnOnce(&mut FrameHeader)) -> Vec<u8> {
        let mut frame = Frame::message(payload.to_vec(), OpCode::Data(Data::Text), true);
        frame.header_mut().mask = Some([0x81, 0x02, 0xfe, 0x37]);
        change(frame.header_mut());
        let mut bytes = Vec::new();
        frame.format(&mut bytes).unwrap();
        bytes
    }

    #[test]
    fn only_one_whole_short_valid_text_is_taken_from_tungstenite() {
        for length in 0..200 {
            let text: String = ('a'..='z').cycle().take(length).collect();
            let whole = frame(text.as_bytes(), |_| {});
            assert_eq!(short_text(&whole), (length < 126).then_some(text));
            assert_eq!(short_text(&whole.repeat(2)), None);
            assert!(are_whole_messages(&whole.repeat(2)));
            for cut in (1..whole.len()).map(|end| &whole[..end]) {
                assert_eq!((short_text(cut), are_whole_messages(cut)), (None, false));
            }
        }
        let fragment = frame(b"{}", |header| header.is_final = false);
        assert!(!are_whole_messages(&fragment));
        for other in [
            fragment,
            frame(b"\xff", |_| {}),
            frame(b"{}", |header| header.mask = None),
            frame(b"{}", |header| header.rsv1 = true),
            frame(b"{}", |header| header.opcode = OpCode::Data(Data::Binary)),
        ] {
            assert_eq!(short_text(&other), None, "{other:?}");
        }
    }
}
