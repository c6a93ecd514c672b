//! Both ends of a link between nodes. The opening and requests go up as JSON. Owners' events come
//! down as binary, among the text that is for the client.

use std::sync::Arc;

use async_trait::async_trait;
use decant_cluster::NodeAddress;
use decant_cluster::link::{Links, Receiver};
use decant_game::live_room::{Notice, ViewerId, ViewerSink};
use decant_game::room::Request;
use futures::{StreamExt, stream};
use tokio::sync::mpsc;

use super::outbox::Outbox;
use super::socket::Socket;
use crate::connection::{Goodbye, Incoming, OwnerEvent, Sink, Transport};
use crate::node::{Dialer, Downstream, Node, Opening};

/// A request is a client's message, with at most a solution added.
pub const MAX_MESSAGE: usize = 1024 * 1024;

/// Opens links to other nodes over WebSockets.
#[derive(Debug, Default)]
pub struct Relay(Links);

#[async_trait]
impl Dialer for Relay {
    async fn relay(
        &self,
        from: &Node,
        to: &NodeAddress,
        opening: Opening,
        down: Downstream,
        mut requests: mpsc::Receiver<Request>,
    ) {
        let requests = stream::poll_fn(|cx| requests.poll_recv(cx)).map(|request| json(&request));
        let proof = from.progress.secret.relay_proof(&to.node);
        self.0.run(to, &proof, json(&opening), requests, down).await;
    }
}

impl Receiver for Downstream {
    fn text(&mut self, json: &str) {
        self.send(json);
    }

    fn binary(&mut self, bytes: &[u8]) -> bool {
        serde_json::from_slice(bytes).map(|event| self.say(event)).is_ok()
    }

    fn flush(&mut self) {
        ViewerSink::flush(self);
    }

    fn is_congested(&self) -> bool {
        ViewerSink::is_congested(self)
    }

    async fn abandoned(&self) {
        Self::abandoned(self).await;
    }
}

fn json(message: &impl serde::Serialize) -> String {
    serde_json::to_string(message).expect("what nodes send has only string keys")
}

/// Serves the owner's end of a link for another node.
pub async fn serve(node: Arc<Node>, mut socket: Box<Socket>) {
    let (stopped, dead) = (node.cluster.tasks.stopped.clone(), socket.outbox.dead.clone());
    let sink = Arc::new(Relayed(socket.outbox.clone()));
    tokio::select! {
        biased;
        _ = answer(&node, sink, &mut *socket) => {}
        () = stopped.cancelled() => {}
        () = dead.cancelled() => {}
    }
    socket.close(Some(Goodbye(1000, ""))).await;
}

/// The same over any transport, with a sink that relays events. It ends when the link should break.
pub async fn answer(
    node: &Arc<Node>,
    sink: Arc<dyn Sink>,
    socket: &mut impl Transport,
) -> Option<()> {
    let opening = next(socket).await?;
    let mut link = match node.accept(opening, sink.clone()).await {
        Ok(link) => link,
        // Breaking the link has the caller look for the owner again.
        Err(error) if error.is_transient() => return None,
        Err(error) => return sink.relay(OwnerEvent::Room(Notice::Refused(error.into()))).map(drop),
    };
    loop {
        tokio::select! {
            biased;
            // Events are relayed as they are said, so this is the link breaking.
            _ = link.event() => return None,
            request = next(socket) => link.up.ask(request?).await,
        }
    }
}

async fn next<T: serde::de::DeserializeOwned>(socket: &mut impl Transport) -> Option<T> {
    loop {
        if let Incoming::Text(text) = socket.next().await? {
            return serde_json::from_str(&text).ok();
        }
    }
}

/// An outbox whose reader is another node. Events go through it too, in order with the messages.
#[derive(Debug)]
struct Relayed(Arc<Outbox>);

impl Sink for Relayed {
    fn send_on(&self, _: ViewerId, json: &str) {
        self.0.send(json);
    }

    fn send(&self, json: &str) {
        self.0.send(json);
    }

    fn flush(&self) {
        self.0.flush();
    }

    fn is_congested(&self) -> bool {
        self.0.is_congested()
    }

    fn relay(&self, event: OwnerEvent) -> Option<OwnerEvent> {
        self.0.binary(json(&event).as_bytes());
        self.0.flush();
        None
    }
}
