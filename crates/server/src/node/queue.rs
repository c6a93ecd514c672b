//! The task that runs the one queue of the whole cluster.
//!
//! A ticket is a link, and nothing of it is stored. When the queue's owner goes, every session
//! queues again with the time that it has waited.

use std::collections::BTreeMap;
use std::sync::Arc;

use decant_cluster::RENEW;
use decant_game::live_room::{Notice, ViewerId};
use decant_game::matchmaker::{Match, Matchmaker, Ticket};
use decant_protocol::PlayerId;
use decant_store::Fence;
use tokio::sync::mpsc;

use super::{Downstream, Node};
use crate::connection::OwnerEvent;

pub(super) const LOG: &str = "queue";
/// Sessions wait when it is full.
const INBOX: usize = 1024;

#[derive(Debug)]
pub(super) enum Input {
    /// With the node that the player is connected to.
    Add(Box<(Ticket, String, Downstream)>),
    Remove(ViewerId),
}

#[derive(Default)]
struct Queue {
    matchmaker: Matchmaker,
    holders: BTreeMap<PlayerId, (String, Downstream)>,
    players: BTreeMap<ViewerId, PlayerId>,
}

/// Takes over the queue, whose log had the fence `seen`, unless it is here already.
pub(super) fn adopt(node: &Arc<Node>, seen: Option<Fence>) {
    let mut place = node.queue.lock();
    if place.is_some() {
        return;
    }
    let (sender, inbox) = mpsc::channel(INBOX);
    *place = Some(sender);
    let owner = node.clone();
    node.spawn(async move {
        if let Ok(Some(fence)) = owner.cluster.ownership.claim(LOG, seen).await {
            tokio::select! {
                biased;
                () = owner.cluster.tasks.stopping.cancelled() => {}
                () = taken_over(&owner, fence) => {}
                () = Queue::default().run(&owner, inbox) => {}
            }
        }
        owner.metrics.queued.set(0);
        *owner.queue.lock() = None;
    });
}

/// The queue never appends, so it has to ask. Two queues would keep players from meeting.
async fn taken_over(node: &Node, fence: Fence) {
    loop {
        tokio::time::sleep(RENEW).await;
        if matches!(node.cluster.ownership.holds(LOG, fence).await, Ok(false)) {
            return;
        }
    }
}

impl Queue {
    async fn run(mut self, node: &Arc<Node>, mut inbox: mpsc::Receiver<Input>) {
        let clock = node.progress.clock.steady();
        loop {
            tokio::select! {
                biased;
                Some(input) = inbox.recv() => match input {
                    Input::Add(entry) => {
                        let (ticket, home, mut down) = *entry;
                        if let Some((_, mut older)) = self.take(&ticket.player.id) {
                            older.say(OwnerEvent::Room(Notice::Replaced));
                        }
                        down.say(OwnerEvent::Queued);
                        self.players.insert(down.id, ticket.player.id.clone());
                        self.holders.insert(ticket.player.id.clone(), (home, down));
                        self.matchmaker.add(clock.now(), ticket);
                    }
                    Input::Remove(id) => {
                        if let Some(player) = self.players.get(&id).cloned() {
                            self.take(&player);
                        }
                    }
                },
                () = clock.until(self.matchmaker.next_deadline()) => {}
            }
            while let Some(found) = self.matchmaker.poll(clock.now()) {
                let holders =
                    found.tickets.iter().filter_map(|ticket| self.take(&ticket.player.id));
                node.spawn(seat(node.clone(), holders.collect(), found));
                node.metrics.matches.inc();
            }
            node.metrics.queued.set(self.holders.len() as i64);
        }
    }

    fn take(&mut self, player: &PlayerId) -> Option<(String, Downstream)> {
        self.matchmaker.remove(player);
        let holder = self.holders.remove(player)?;
        self.players.remove(&holder.1.id);
        Some(holder)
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
