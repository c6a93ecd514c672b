//! The announcement, drains and latest bans. They are one record, which every node reads once a second and
//! at each notice, so that none depends on a notice arriving.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use decant_cluster::RENEW;
use decant_game::Time;
use decant_progress::Result;
use decant_progress::accounts::Account;
use decant_progress::records::{Kind, Retention};
use decant_protocol::{Announcement, PlayerId, ServerMessage};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout};

use super::Node;
use super::lease::Notice;
use crate::connection::Goodbye;

/// A notice tells of each change. This is for one that was lost.
const REREAD: Duration = Duration::from_secs(5);
const ID: &str = "orders";
/// Far more bans than can pass between two readings, and more drains than a cluster has nodes.
const REMEMBERED: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct OperatorState {
    #[serde(rename = "bulletin")]
    pub announcement: Option<StoredAnnouncement>,
    /// Nodes' ids. One that starts again has a new id, and so isn't drained.
    drained: VecDeque<String>,
    /// The latest bans, whose connections may still be open. The ban itself is in the account.
    banned: VecDeque<PlayerId>,
}

/// An announcement, and when it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredAnnouncement {
    pub id: String,
    pub message: String,
    pub until: Time,
}

/// A node's copy of that record.
#[derive(Debug, Default)]
pub(super) struct Cache {
    state: Mutex<OperatorState>,
    /// Held from reading to acting, so that an older reading can't follow a newer.
    reading: tokio::sync::Mutex<()>,
    pub changed: Notify,
}

impl Kind for OperatorState {
    const KIND: &'static str = "orders";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

impl OperatorState {
    pub fn drain(&mut self, nodes: &[&String], drained: bool) {
        nodes.iter().for_each(|node| note(&mut self.drained, *node, drained));
    }

    fn is_drained(&self, node: &str) -> bool {
        self.drained.iter().any(|drained| drained == node)
    }

    pub fn ban(&mut self, player: &PlayerId, banned: bool) {
        note(&mut self.banned, player, banned);
    }
}

fn note<T: Clone + PartialEq>(list: &mut VecDeque<T>, item: &T, listed: bool) {
    list.retain(|other| other != item);
    if listed {
        list.truncate(REMEMBERED - 1);
        list.push_front(item.clone());
    }
}

impl StoredAnnouncement {
    fn at(&self, now: Time) -> Announcement {
        let announcement = Announcement::builder().id(&self.id).message(&self.message);
        announcement.expires_in_ms(self.until.since(now)).build()
    }
}

impl Node {
    /// Changes the operator's state. This node has obeyed when it returns, and the others do within a second.
    pub async fn change_operator_state(&self, change: impl Fn(&mut OperatorState)) -> Result<()> {
        let change = |state: &mut Option<OperatorState>| {
            change(state.get_or_insert_default());
            Ok(())
        };
        self.progress.records.update(ID, change).await?;
        self.tell_peers(&Notice::OperatorStateChanged).await;
        self.read_operator_state().await
    }

    /// Reads the operator's state, and acts on it.
    pub async fn read_operator_state(&self) -> Result<()> {
        let _reading = self.operator.reading.lock().await;
        let state = self.progress.records.get::<OperatorState>(ID).await?.unwrap_or_default();
        let before = std::mem::replace(&mut *self.operator.state.lock(), state.clone());
        if state.announcement != before.announcement {
            let withdrawn =
                before.announcement.clone().map(|old| StoredAnnouncement { until: Time(0), ..old });
            if let Some(announcement) = state.announcement.clone().or(withdrawn) {
                self.sessions.tell_all(&ServerMessage::Announcement(
                    announcement.at(self.progress.clock.now()),
                ));
            }
        }
        match (before.is_drained(self.id()), state.is_drained(self.id())) {
            (false, true) => tracing::info!("this node is drained"),
            (true, false) => tracing::info!("this node takes players again"),
            _ => {}
        }
        for player in state.banned.iter().filter(|player| self.sessions.contains(player)) {
            let account = self.progress.records.get::<Account>(player.as_str()).await?;
            if account.is_some_and(|account| account.banned) {
                self.sessions.end(player, Goodbye::BANNED);
            }
        }
        Ok(())
    }

    pub async fn follow_operator_forever(self: Arc<Self>) {
        let mut due = Instant::now();
        while !self.is_stopping() {
            // In an outage the last reading stands.
            if due <= Instant::now() && self.read_operator_state().await.is_ok() {
                due = Instant::now() + REREAD;
            }
            self.shed().await;
            if timeout(RENEW, self.operator.changed.notified()).await.is_ok() {
                due = Instant::now();
            }
        }
    }

    /// The announcement, if one is running.
    pub fn announcement(&self) -> Option<Announcement> {
        let announcement =
            self.operator.state.lock().announcement.as_ref()?.at(self.progress.clock.now());
        (announcement.expires_in_ms > 0).then_some(announcement)
    }

    /// Whether a node was drained at the last reading.
    pub fn knows_drained(&self, node: &str) -> bool {
        self.operator.state.lock().is_drained(node)
    }
}
