//! The end of a link that another node has opened.

use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::task::{Context, Poll, ready};

use futures::Stream;
use tokio::sync::mpsc;

use super::Endpoint;
use super::batch::{Down, Kind, Up};
use super::calling::{CREDIT, WINDOW};
use super::trunk::Trunk;

/// A link from another node.
#[derive(Debug)]
pub struct Call {
    pub opening: Vec<u8>,
    pub requests: Requests,
    pub replies: Arc<Replies>,
}

/// The caller's requests, which end when it has hung up. Dropping this breaks the link.
#[derive(Debug)]
pub struct Requests {
    replies: Arc<Replies>,
    arrived: mpsc::Receiver<Box<[u8]>>,
    taken: usize,
}

/// The way down to the caller. None of its methods blocks.
#[derive(Debug)]
pub struct Replies {
    trunk: Arc<Trunk>,
    link: u32,
    paused: AtomicBool,
}

/// What the trunk keeps of such a link.
#[derive(Debug)]
pub(super) struct Answered {
    requests: mpsc::Sender<Box<[u8]>>,
    replies: Arc<Replies>,
}

impl Replies {
    /// Sends text for the caller's client. What goes to several in a row crosses the trunk once.
    pub fn text(&self, text: &str) {
        self.send(Down::Text, text.as_bytes());
    }

    /// Sends something for the caller itself, in order with the text.
    pub fn event(&self, bytes: &[u8]) {
        self.send(Down::Event, bytes);
    }

    /// Whether the caller's client, or its whole node, has yet to read what it was sent.
    pub fn is_congested(&self) -> bool {
        self.paused.load(Relaxed) || self.trunk.is_congested()
    }

    fn send(&self, kind: Down, payload: &[u8]) {
        self.trunk.send(Kind::Down(kind), self.link, payload);
    }
}

impl Stream for Requests {
    type Item = Box<[u8]>;

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        let request = ready!(self.arrived.poll_recv(cx));
        self.taken += 1;
        if self.taken.is_multiple_of(CREDIT) {
            self.replies.send(Down::Credit, &[]);
        }
        Poll::Ready(request)
    }
}

impl Drop for Requests {
    fn drop(&mut self) {
        self.replies.trunk.answered.lock().remove(&self.replies.link);
        self.replies.send(Down::End, &[]);
    }
}

impl Trunk {
    pub(super) fn hear_caller(
        self: &Arc<Self>,
        endpoint: &Arc<impl Endpoint>,
        kind: Up,
        link: u32,
        payload: &[u8],
    ) {
        let mut all = self.answered.lock();
        match (kind, all.get(&link)) {
            (Up::Open, _) => {
                let replies = Arc::new(Replies { trunk: self.clone(), link, paused: false.into() });
                let (sender, arrived) = mpsc::channel(WINDOW);
                all.insert(link, Answered { requests: sender, replies: replies.clone() });
                drop(all);
                let requests = Requests { replies: replies.clone(), arrived, taken: 0 };
                endpoint.answer(Call { opening: payload.into(), requests, replies });
            }
            (Up::Request, Some(answered)) => {
                // Only a caller that overruns its window finds it full.
                if answered.requests.try_send(payload.into()).is_err() {
                    all.remove(&link);
                }
            }
            (Up::Pause | Up::Resume, Some(answered)) => {
                answered.replies.paused.store(kind == Up::Pause, Relaxed);
            }
            (Up::Close, _) | (_, None) => drop(all.remove(&link)),
        }
    }
}
