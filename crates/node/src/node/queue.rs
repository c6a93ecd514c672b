//! The tasks that run the queue: one for each pool that this node owns, and one for each in which
//! it first matches its own players.
//!
//! A ticket is a link, and nothing of it is stored. When that breaks, its session queues again with
//! the time that it has waited.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use decant_cluster::RENEW;
use decant_game::Time;
use decant_game::live_room::{Notice, ViewerId};
use decant_game::matchmaker::{Match, Matchmaker, Ticket};
use decant_game::pool::{LOCAL_WAIT_MS, Pool, Traffic};
use decant_protocol::PlayerId;
use decant_store::Fence;
use parking_lot::Mutex;
use prometheus::IntGauge;
use tokio::sync::mpsc;

use super::{Downstream, Node};
use crate::connection::OwnerEvent;

/// Sessions wait when it is full.
const INBOX: usize = 1024;
/// A pool that has been empty this long is given up, to whichever node next has a ticket for it.
const IDLE_MS: u64 = 5_000;

#[derive(Debug)]
pub(super) enum Input {
    /// With the node that the player is connected to.
    Add(Box<(Ticket, String, Downstream)>),
    Remove(ViewerId),
}

/// Whose tickets a task takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    Cluster,
    Node,
}

/// The pools that run here.
#[derive(Debug, Default)]
pub(super) struct Pools {
    inboxes: Mutex<BTreeMap<(Pool, Scope), mpsc::Sender<Input>>>,
    traffic: Mutex<Traffic>,
}

struct Queue {
    matchmaker: Matchmaker,
    holders: BTreeMap<PlayerId, (String, Downstream)>,
    players: BTreeMap<ViewerId, PlayerId>,
    /// In a node's own pool, when each ticket must go on to the cluster's.
    leaving: VecDeque<(Time, ViewerId)>,
    gauge: IntGauge,
}

/// The log that says who owns a pool.
pub(super) fn log_of(ticket: &Ticket) -> String {
    format!("queue/{}", Pool::of(ticket))
}

/// Where on this node a ticket can wait, if that is known without asking the store. `own` says
/// whether its player is connected here.
pub(super) fn at_hand(node: &Arc<Node>, ticket: &Ticket, own: bool) -> Option<mpsc::Sender<Input>> {
    let (pool, now) = (Pool::of(ticket), node.progress.clock.now());
    let alone = || node.cluster.members.others().is_empty();
    if own && node.pools.traffic.lock().keeps(now, ticket) && !alone() {
        let run = |node: Arc<Node>, inbox| async move { run(&node, Scope::Node, inbox).await };
        return Some(start(node, (pool, Scope::Node), run));
    }
    node.pools.inboxes.lock().get(&(pool, Scope::Cluster)).cloned()
}

/// Takes over a ticket's pool, whose log had the fence `seen`, unless it is here already.
pub(super) fn adopt(node: &Arc<Node>, ticket: &Ticket, seen: Option<Fence>) -> mpsc::Sender<Input> {
    let log = log_of(ticket);
    start(node, (Pool::of(ticket), Scope::Cluster), move |node, inbox| async move {
        let Ok(Some(fence)) = node.cluster.ownership.claim(&log, seen).await else { return };
        tokio::select! {
            biased;
            () = taken_over(&node, &log, fence) => {}
            () = run(&node, Scope::Cluster, inbox) => drop(node.store().log_remove(&log, fence).await),
        }
    })
}

/// The inbox of a pool's task, which is started if there is none.
fn start<F: Future<Output = ()> + Send + 'static>(
    node: &Arc<Node>,
    key: (Pool, Scope),
    task: impl FnOnce(Arc<Node>, mpsc::Receiver<Input>) -> F,
) -> mpsc::Sender<Input> {
    let begin = || {
        let (sender, inbox) = mpsc::channel(INBOX);
        let (task, owner) = (task(node.clone(), inbox), node.clone());
        node.spawn(async move {
            owner.cluster.tasks.stopping.run_until_cancelled(task).await;
            owner.pools.inboxes.lock().remove(&key);
        });
        sender
    };
    node.pools.inboxes.lock().entry(key).or_insert_with(begin).clone()
}

/// A pool never appends, so it has to ask. Two owners would keep players from meeting.
async fn taken_over(node: &Node, log: &str, fence: Fence) {
    loop {
        tokio::time::sleep(RENEW).await;
        if matches!(node.cluster.ownership.holds(log, fence).await, Ok(false)) {
            return;
        }
    }
}

/// Matches tickets until there have been none for a while.
async fn run(node: &Arc<Node>, scope: Scope, mut inbox: mpsc::Receiver<Input>) {
    let (clock, mut queue) = (node.progress.clock.steady(), Queue::new(node));
    loop {
        let idle = queue.holders.is_empty().then(|| clock.now().plus(IDLE_MS));
        tokio::select! {
            biased;
            Some(input) = inbox.recv() => match input {
                Input::Add(entry) => queue.add(clock.now(), scope, *entry),
                Input::Remove(id) => queue.remove(id),
            },
            () = clock.until(queue.next_deadline()) => {}
            () = clock.until(idle) => return,
        }
        let now = clock.now();
        while let Some(found) = queue.matchmaker.poll(now) {
            let holders = found.tickets.iter().filter_map(|ticket| queue.take(&ticket.player.id));
            node.spawn(seat(node.clone(), holders.collect(), found));
            node.metrics.matches.inc();
        }
        while let Some(&(_, id)) = queue.leaving.front().filter(|(at, _)| *at <= now) {
            queue.leaving.pop_front();
            queue.remove(id);
        }
    }
}

impl Queue {
    fn new(node: &Node) -> Self {
        let (matchmaker, holders, players, leaving) = Default::default();
        Self { matchmaker, holders, players, leaving, gauge: node.metrics.queued.clone() }
    }

    fn next_deadline(&self) -> Option<Time> {
        let leaving = self.leaving.front().map(|(at, _)| *at);
        self.matchmaker.next_deadline().into_iter().chain(leaving).min()
    }

    fn add(&mut self, now: Time, scope: Scope, entry: (Ticket, String, Downstream)) {
        let (ticket, home, mut down) = entry;
        if let Some((_, mut older)) = self.take(&ticket.player.id) {
            older.say(OwnerEvent::Room(Notice::Replaced));
        }
        down.say(OwnerEvent::Queued);
        if scope == Scope::Node {
            self.leaving.push_back((now.plus(LOCAL_WAIT_MS), down.id));
        }
        self.players.insert(down.id, ticket.player.id.clone());
        self.holders.insert(ticket.player.id.clone(), (home, down));
        self.matchmaker.add(now, ticket);
        self.gauge.inc();
    }

    fn remove(&mut self, id: ViewerId) {
        if let Some(player) = self.players.get(&id).cloned() {
            self.take(&player);
        }
    }

    fn take(&mut self, player: &PlayerId) -> Option<(String, Downstream)> {
        self.matchmaker.remove(player);
        let holder = self.holders.remove(player)?;
        self.players.remove(&holder.1.id);
        self.gauge.dec();
        Some(holder)
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.gauge.sub(self.holders.len() as i64);
    }
}

/// Makes a match's room on its first player's node, which spreads rooms as players are spread. If
/// that fails the links break, and the sessions queue again.
async fn seat(node: Arc<Node>, holders: Vec<(String, Downstream)>, found: Match) {
    let lobby = node.progress.random(|entropy| found.lobby(entropy));
    let Some((mut lobby, (home, _))) = lobby.zip(holders.first()) else { return };
    // A name may have changed during the wait.
    let Ok(names) = node.names_for(&lobby).await else { return };
    for member in &mut lobby.members {
        names.get(&member.player.id).inspect(|name| member.player.name.clone_from(name));
    }
    if let Ok(room) = node.create_room_on(home, lobby).await {
        holders.into_iter().for_each(|(_, mut down)| down.say(OwnerEvent::Matched(room.clone())));
    }
}
