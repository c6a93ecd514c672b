//! Connections that behave as TCP's do: in order, late at times, and broken for good by any loss.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use decant_cluster::link::Pipe;
use decant_game::live_room::ViewerId;
use decant_node::connection::{Incoming, Sink, Transport};
use futures::{StreamExt, sink, stream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Bytes;

use crate::weather::{Weather, lock};

#[derive(Debug)]
pub(crate) enum Frame {
    /// Answers the upgrade.
    Open,
    Text(String),
    Batch(Bytes),
    Ping,
    Pong,
    Close(u16),
}

/// One direction of a connection.
pub(crate) fn pipe(weather: &Arc<Weather>) -> (Writer, Reader) {
    let (frames, arriving) = mpsc::unbounded_channel();
    (Writer { weather: weather.clone(), frames: Some(frames) }, Reader { arriving, next: None })
}

/// Both ends of a connection between two nodes.
pub(crate) fn between_nodes(weather: &Arc<Weather>) -> [Pipe; 2] {
    let ((up, from_here), (down, from_there)) = (pipe(weather), pipe(weather));
    [(from_there, up), (from_here, down)].map(|(reader, writer)| {
        let incoming = stream::unfold(reader, async |mut reader| match reader.read().await? {
            Frame::Batch(batch) => Some((batch, reader)),
            _ => None,
        });
        let outgoing = sink::unfold(writer, async |mut writer, batch| {
            writer.write(Frame::Batch(batch));
            Ok(writer)
        });
        Pipe { incoming: incoming.boxed(), outgoing: Box::pin(outgoing) }
    })
}

#[derive(Debug)]
pub(crate) struct Writer {
    weather: Arc<Weather>,
    frames: Option<mpsc::UnboundedSender<(Instant, Frame)>>,
}

impl Writer {
    pub(crate) fn write(&mut self, frame: Frame) {
        let late = self.weather.strikes(60);
        let delay = if late { self.weather.millis(20..3_000) } else { Duration::ZERO };
        self.frames.take_if(|_| self.weather.strikes(150));
        if let Some(frames) = &self.frames {
            let _ = frames.send((Instant::now() + delay, frame));
        }
    }
}

#[derive(Debug)]
pub(crate) struct Reader {
    arriving: mpsc::UnboundedReceiver<(Instant, Frame)>,
    next: Option<(Instant, Frame)>,
}

impl Reader {
    /// `None` once the connection is broken. Safe to cancel.
    pub(crate) async fn read(&mut self) -> Option<Frame> {
        if self.next.is_none() {
            self.next = self.arriving.recv().await;
        }
        let (at, _) = self.next.as_ref()?;
        if *at > Instant::now() {
            sleep_until(*at).await;
        }
        self.next.take().map(|(_, frame)| frame)
    }
}

/// A node's end of a connection from a client.
#[derive(Debug)]
pub(crate) struct Socket {
    reader: Reader,
    pub outbox: Arc<Outbox>,
}

impl Socket {
    /// Gives the caller's end too.
    pub(crate) fn pair(weather: &Arc<Weather>) -> (Self, Writer, Reader) {
        let ((up, reader), (writer, down)) = (pipe(weather), pipe(weather));
        let state = Mutex::new(State { writer, queued: vec![Frame::Open], link: ViewerId(0) });
        (Self { reader, outbox: Arc::new(Outbox { state }) }, up, down)
    }
}

impl Transport for Socket {
    async fn next(&mut self) -> Option<Incoming> {
        Some(match self.reader.read().await? {
            Frame::Text(text) => Incoming::Text(text.into()),
            _ => Incoming::Alive,
        })
    }

    fn probe(&mut self) {
        self.outbox.write(Frame::Ping);
    }
}

impl Drop for Socket {
    /// A room may hold the outbox for longer.
    fn drop(&mut self) {
        lock(&self.outbox.state).writer.frames = None;
    }
}

/// As the real one does, it holds messages until it is flushed.
#[derive(Debug)]
pub(crate) struct Outbox {
    state: Mutex<State>,
}

#[derive(Debug)]
struct State {
    writer: Writer,
    queued: Vec<Frame>,
    link: ViewerId,
}

impl Outbox {
    pub(crate) fn write(&self, frame: Frame) {
        lock(&self.state).queued.push(frame);
        self.flush();
    }
}

impl Sink for Outbox {
    fn send_on(&self, link: ViewerId, json: &str) {
        let mut state = lock(&self.state);
        if link >= state.link {
            state.link = link;
            state.queued.push(Frame::Text(json.into()));
        }
    }

    fn send(&self, json: &str) {
        lock(&self.state).queued.push(Frame::Text(json.into()));
    }

    fn flush(&self) {
        let State { writer, queued, .. } = &mut *lock(&self.state);
        queued.drain(..).for_each(|frame| writer.write(frame));
    }

    fn is_congested(&self) -> bool {
        false
    }
}
