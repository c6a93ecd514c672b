//! The operator's standing orders. They are one record, which every node reads once a second and
//! at each notice, so that none depends on a notice arriving.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use decant_game::Time;
use decant_protocol::{Announcement, PlayerId, Refusal, ServerMessage};
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::lease::Notice;
use super::peers::RENEW;
use super::{Node, lock};
use crate::config::Retention;
use crate::data::Kind;
use crate::data::account::Account;
use crate::session::Goodbye;

const ID: &str = "orders";
/// Far more bans than can pass between two readings, and more drains than a cluster has nodes.
const REMEMBERED: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Orders {
    pub bulletin: Option<Bulletin>,
    /// Nodes' ids. One that starts again has a new id, and so isn't drained.
    drained: VecDeque<String>,
    /// The latest bans, whose connections may still be open. The ban itself is in the account.
    banned: VecDeque<PlayerId>,
}

/// An announcement, and when it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bulletin {
    pub id: String,
    pub message: String,
    pub until: Time,
}

/// A node's copy of the orders.
#[derive(Debug, Default)]
pub(super) struct Desk {
    orders: Mutex<Orders>,
    /// Held from reading to acting, so that an older reading can't follow a newer.
    reading: tokio::sync::Mutex<()>,
    pub changed: Notify,
}

impl Kind for Orders {
    const KIND: &'static str = "orders";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

impl Orders {
    pub fn drain(&mut self, nodes: &[&String], drained: bool) {
        nodes.iter().for_each(|node| note(&mut self.drained, *node, drained));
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

impl Bulletin {
    fn at(&self, now: Time) -> Announcement {
        let announcement = Announcement::builder().id(&self.id).message(&self.message);
        announcement.expires_in_ms(self.until.since(now)).build()
    }
}

impl Node {
    /// Changes the orders. This node has obeyed when it returns, and the others do within a second.
    pub async fn give_orders(&self, change: impl Fn(&mut Orders)) -> Result<(), Refusal> {
        let change = |orders: &mut Option<Orders>| {
            change(orders.get_or_insert_default());
            Ok(())
        };
        self.data.update(ID, change).await?;
        self.tell_peers(&Notice::Orders).await;
        self.read_orders().await
    }

    /// Reads the orders, and acts on them.
    pub async fn read_orders(&self) -> Result<(), Refusal> {
        let _reading = self.desk.reading.lock().await;
        let orders = self.data.get::<Orders>(ID).await?.unwrap_or_default();
        let before = std::mem::replace(&mut *lock(&self.desk.orders), orders.clone());
        if orders.bulletin != before.bulletin {
            let withdrawn = before.bulletin.map(|old| Bulletin { until: Time(0), ..old });
            if let Some(bulletin) = orders.bulletin.or(withdrawn) {
                let json = ServerMessage::Announcement(bulletin.at(self.clock.now())).to_json();
                self.live_sessions().iter().for_each(|session| session.tell(&json));
            }
        }
        match (before.drained.contains(&self.id), orders.drained.contains(&self.id)) {
            (false, true) => tracing::info!("this node is drained"),
            (true, false) => tracing::info!("this node takes players again"),
            _ => {}
        }
        for player in orders.banned.iter().filter(|player| self.sessions.contains_key(player)) {
            let account = self.data.get::<Account>(player.as_str()).await?;
            if account.is_some_and(|account| account.banned)
                && let Some(session) = self.sessions.get(player)
            {
                session.end(Goodbye::BANNED);
            }
        }
        Ok(())
    }

    pub async fn obey_forever(self: Arc<Self>) {
        while !self.draining.is_cancelled() {
            // In an outage the last orders stand.
            let _ = self.read_orders().await;
            self.shed().await;
            let _ = tokio::time::timeout(RENEW, self.desk.changed.notified()).await;
        }
    }

    /// The announcement, if one is running.
    pub fn announcement(&self) -> Option<Announcement> {
        let announcement = lock(&self.desk.orders).bulletin.as_ref()?.at(self.clock.now());
        (announcement.expires_in_ms > 0).then_some(announcement)
    }

    /// Whether a node was drained when the orders were last read.
    pub fn knows_drained(&self, node: &String) -> bool {
        lock(&self.desk.orders).drained.contains(node)
    }
}
