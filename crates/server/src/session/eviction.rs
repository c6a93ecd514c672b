//! How a connection is reached from outside: by the player's newer one, or by the operator.

use std::sync::{Arc, OnceLock};

use decant_protocol::PlayerId;
use tokio::sync::Notify;

use super::Goodbye;
use crate::data::whereabouts::Whereabouts;
use crate::node::{Node, Sink};
use crate::seldom::Seldom;

#[derive(Debug)]
pub struct Eviction {
    pub(super) connection: u64,
    pub(super) instance: Option<String>,
    signal: Notify,
    goodbye: OnceLock<Goodbye>,
    /// Set once the greeting is over, so that nothing comes between `welcome` and `room`.
    pub(super) sink: OnceLock<Arc<dyn Sink>>,
}

impl Eviction {
    pub(super) fn new(connection: u64, instance: Option<String>) -> Self {
        let (signal, goodbye, sink) = Default::default();
        Self { connection, instance, signal, goodbye, sink }
    }

    pub fn supersede(&self, connection: u64) {
        if connection > self.connection {
            self.end(Goodbye::REPLACED);
        }
    }

    /// The first reason stands.
    pub fn end(&self, goodbye: Goodbye) {
        let _ = self.goodbye.set(goodbye);
        self.signal.notify_one();
    }

    pub fn tell(&self, json: &str) {
        if let Some(sink) = self.sink.get() {
            sink.send(json);
            sink.flush();
        }
    }

    /// Waits for the reason to end the connection.
    pub(super) async fn ended(&self) -> Option<Goodbye> {
        Seldom::new(Box::pin(self.signal.notified())).await;
        self.goodbye.get().copied()
    }

    /// A client that was replaced by a late `hello` of its own must not take that for a rival.
    pub(super) async fn excuse(&self, node: &Node, player: &PlayerId, goodbye: Goodbye) -> Goodbye {
        if goodbye != Goodbye::REPLACED || self.instance.is_none() {
            return goodbye;
        }
        match node.data.get::<Whereabouts>(player.as_str()).await {
            Ok(Some(latest)) if latest.instance != self.instance => goodbye,
            _ => Goodbye::RECONNECT,
        }
    }
}
