//! Both ends of a link whose owner is on another node. Openings, requests and owners' events go as
//! JSON.

use std::fmt::Debug;
use std::io;
use std::pin::pin;
use std::sync::Arc;

use async_trait::async_trait;
use decant_cluster::link::{Call, Endpoint, Pipe, Receiver, Replies};
use decant_cluster::{NodeAddress, Tasks};
use decant_game::live_room::{Notice, ViewerId, ViewerSink};
use futures::StreamExt;
use serde::Serialize;

use super::{Downstream, Node};
use crate::connection::{OwnerEvent, Sink};

/// Connects to other nodes.
#[async_trait]
pub trait Dialer: Debug + Send + Sync {
    async fn dial(&self, from: &Node, to: &NodeAddress) -> io::Result<Pipe>;
}

impl Endpoint for Node {
    fn tasks(&self) -> &Tasks {
        &self.cluster.tasks
    }

    async fn dial(&self, to: &NodeAddress) -> io::Result<Pipe> {
        self.dialer.dial(self, to).await
    }

    fn answer(self: &Arc<Self>, call: Call) {
        let node = self.clone();
        self.spawn(async move {
            serve(&node, call).await;
        });
    }
}

/// The owner's end. It ends when the link should break.
async fn serve(node: &Arc<Node>, Call { opening, requests, replies }: Call) -> Option<()> {
    let (mut requests, opening) =
        (pin!(requests.peekable()), serde_json::from_slice(&opening).ok()?);
    let accepted = tokio::select! {
        biased;
        // A paused node answers late, and a stale opening would displace the caller's new link.
        None = requests.as_mut().peek() => return None,
        accepted = Box::pin(node.accept(opening, replies.clone())) => accepted,
    };
    let mut link = match accepted {
        Ok(link) => link,
        // Breaking the link has the caller look for the owner again.
        Err(error) if error.is_transient() => return None,
        Err(error) => {
            return replies.relay(OwnerEvent::Room(Notice::Refused(error.into()))).map(drop);
        }
    };
    loop {
        let request = tokio::select! {
            biased;
            request = requests.next() => request?,
            // Events are relayed as they are said, so this is the link breaking.
            _ = link.event() => return None,
        };
        link.up.ask(serde_json::from_slice(&request).ok()?).await;
    }
}

impl Sink for Replies {
    fn send_on(&self, _: ViewerId, json: &str) {
        self.text(json);
    }

    fn send(&self, json: &str) {
        self.text(json);
    }

    /// The trunk writes by itself.
    fn flush(&self) {}

    fn is_congested(&self) -> bool {
        Self::is_congested(self)
    }

    fn relay(&self, event: OwnerEvent) -> Option<OwnerEvent> {
        self.event(&encode(&event));
        None
    }
}

/// The caller's end.
impl Receiver for Downstream {
    fn text(&mut self, json: &str) {
        self.send(json);
        self.flush();
    }

    fn event(&mut self, bytes: &[u8]) -> bool {
        serde_json::from_slice(bytes).map(|event| self.say(event)).is_ok()
    }

    fn is_congested(&self) -> bool {
        ViewerSink::is_congested(self)
    }
}

pub(super) fn encode(message: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(message).expect("what nodes send has only string keys")
}
