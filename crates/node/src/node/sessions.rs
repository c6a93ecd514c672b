//! The players who are connected to this node, and how their connections are reached from outside.

use std::sync::{Arc, OnceLock};

use dashmap::DashMap;
use decant_progress::Progress;
use decant_progress::accounts::{Account, DeviceId};
use decant_progress::whereabouts::Whereabouts;
use decant_protocol::{PlayerId, ServerMessage};
use tokio::sync::Notify;

use crate::connection::{Goodbye, Sink};
use crate::poll_when_woken::PollWhenWoken;

/// How many players' connections are checked in one call, which must end within its deadline.
const CHECKED_AT_ONCE: usize = 1_000;

/// The live connection of each player who is connected here.
#[derive(Debug, Default)]
pub struct Sessions(DashMap<PlayerId, Arc<SessionHandle>>);

/// Ends a connection, or sends it a message, from outside its own task.
#[derive(Debug)]
pub struct SessionHandle {
    /// Which of its player's connections it is, counting up.
    pub connection: u64,
    pub instance: Option<String>,
    device: DeviceId,
    /// Set once the greeting is over, so that nothing comes between `welcome` and `room`.
    pub sink: OnceLock<Arc<dyn Sink>>,
    signal: Notify,
    goodbye: OnceLock<Goodbye>,
}

impl Sessions {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, player: &PlayerId) -> bool {
        self.0.contains_key(player)
    }

    /// Gives whether it is the player's latest. Of two hellos at once, the later in the store wins,
    /// whichever gets here first.
    pub fn add(&self, player: &PlayerId, session: &Arc<SessionHandle>) -> bool {
        let mut live = self.0.entry(player.clone()).or_insert_with(|| session.clone());
        live.supersede(session.connection);
        if live.connection <= session.connection {
            *live = session.clone();
        }
        live.connection == session.connection
    }

    pub fn remove(&self, player: &PlayerId, session: &Arc<SessionHandle>) {
        self.0.remove_if(player, |_, live| Arc::ptr_eq(live, session));
    }

    pub(super) fn get(&self, player: &PlayerId) -> Option<Arc<SessionHandle>> {
        self.0.get(player).map(|session| session.clone())
    }

    pub(super) fn end(&self, player: &PlayerId, goodbye: Goodbye) {
        self.get(player).inspect(|session| session.end(goodbye));
    }

    /// Closes the player's connection here, if it is that device's.
    pub fn sign_out(&self, player: &PlayerId, device: &DeviceId) {
        self.get(player)
            .filter(|session| session.device == *device)
            .inspect(|session| session.end(Goodbye::SIGNED_OUT));
    }

    pub(super) fn end_all(&self, goodbye: Goodbye) {
        self.0.iter().for_each(|session| session.end(goodbye));
    }

    pub(super) fn tell(&self, player: &PlayerId, message: &ServerMessage) {
        self.get(player).inspect(|session| session.tell(&message.to_json()));
    }

    pub(super) fn tell_all(&self, message: &ServerMessage) {
        // A copy, so that no lock is held while they are written to.
        let (all, json) =
            (Vec::from_iter(self.0.iter().map(|live| live.clone())), message.to_json());
        all.iter().for_each(|session| session.tell(&json));
    }

    /// Closes the player's connection here, if it is older than this one.
    pub(super) fn supersede(&self, player: &PlayerId, connection: u64) {
        self.get(player).inspect(|session| session.supersede(connection));
    }

    /// Closes the connections that were replaced or signed out while this node could hear no notices.
    pub(super) async fn end_replaced(&self, progress: &Progress) {
        let mut players: Vec<_> = self.0.iter().map(|live| live.key().clone()).collect();
        players.sort_unstable();
        for players in players.chunks(CHECKED_AT_ONCE) {
            let ids: Vec<_> = players.iter().map(PlayerId::as_str).collect();
            let Ok(stored) = progress.records.get_readable::<Whereabouts>(&ids).await else {
                return;
            };
            let accounts = progress.records.get_readable::<Account>(&ids).await.unwrap_or_default();
            for account in accounts.into_iter().flatten() {
                let gone =
                    self.get(&account.player.id).filter(|live| !account.has_device(&live.device));
                // It may be newer than what was read, and will find that out.
                gone.inspect(|session| session.end(Goodbye::RECONNECT));
            }
            for (player, whereabouts) in players.iter().zip(stored) {
                self.supersede(player, whereabouts.unwrap_or_default().connection);
            }
        }
    }
}

impl SessionHandle {
    pub fn new(connection: u64, instance: Option<String>, device: DeviceId) -> Self {
        let (signal, goodbye, sink) = Default::default();
        Self { connection, instance, device, signal, goodbye, sink }
    }

    /// Waits for the reason to end the connection.
    pub async fn ended(&self) -> Option<Goodbye> {
        PollWhenWoken::new(Box::pin(self.signal.notified())).await;
        self.goodbye.get().copied()
    }

    /// A client that was replaced by a late `hello` of its own must not take that for a rival.
    pub async fn excuse(
        &self,
        progress: &Progress,
        player: &PlayerId,
        goodbye: Goodbye,
    ) -> Goodbye {
        if goodbye != Goodbye::REPLACED || self.instance.is_none() {
            return goodbye;
        }
        match progress.records.get::<Whereabouts>(player.as_str()).await {
            Ok(Some(latest)) if latest.instance != self.instance => goodbye,
            _ => Goodbye::RECONNECT,
        }
    }

    fn supersede(&self, connection: u64) {
        if connection > self.connection {
            self.end(Goodbye::REPLACED);
        }
    }

    /// The first reason stands.
    pub fn end(&self, goodbye: Goodbye) {
        let _ = self.goodbye.set(goodbye);
        self.signal.notify_one();
    }

    fn tell(&self, json: &str) {
        if let Some(sink) = self.sink.get() {
            sink.send(json);
            sink.flush();
        }
    }
}
