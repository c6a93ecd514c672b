//! How an event's task begins and ends: making or adopting its journal, and clearing it away.

use std::sync::Arc;

use decant_game::events::{Change, Entry, Plan, Request, Tournament};
use decant_progress::accounts::Account;
use decant_progress::journals::{self, DamagedJournal};
use decant_progress::{Error, Result, events, groups};
use decant_protocol::{ErrorCode, EventId};
use decant_store::Fence;
use tokio::sync::mpsc;

use super::{End, Input, Owner, RETURN};
use crate::node::Node;
use crate::node::commands::patiently;

/// Callers wait when it is full.
const INBOX: usize = 256;

/// An event's place on this node. Links to it break when this is dropped.
struct Reservation(Arc<Node>, EventId);

impl Drop for Reservation {
    fn drop(&mut self) {
        self.0.events.inboxes.lock().remove(&self.1);
    }
}

impl Node {
    /// Makes an event on this node, unless it has been made. Each step can be repeated.
    pub async fn create_event(self: &Arc<Self>, plan: Plan) -> Result<()> {
        let (cx, id) = (&self.progress, plan.id.clone());
        let first = Entry { at: plan.created, change: Change::Created(Box::new(plan.clone())) };
        let heading =
            Tournament::replay(std::slice::from_ref(&first)).map_err(Error::failed)?.heading();
        // A sweep may find the journal before its first entry, and clear it away.
        let begin =
            || self.begin_journal(self.id(), journals::log_of_event(&id), journals::encode(&first));
        let made = patiently(begin).await?;
        self.store().sync().await?;
        made.inspect(|fence| drop(adopt(self, &id, *fence)));
        events::publish(cx, &heading).await?;
        if let Some(group) = &plan.group {
            let list = |group: &mut decant_game::groups::Group| {
                group.add_event(&id);
                Ok(())
            };
            match groups::change(cx, group, list).await {
                Err(error) if error.is(ErrorCode::GroupNotFound) => {
                    self.tell_event(&id, Request::CallOff).await?
                }
                listed => drop(listed?),
            }
        }
        for organiser in plan.organisers {
            events::note_part(cx, &organiser, &id).await?;
            // A ban or a deletion that came meanwhile has missed this event.
            if !cx
                .records
                .get_undamaged::<Account>(organiser.as_str())
                .await?
                .is_some_and(|account| account.is_active())
            {
                self.tell_event(&id, Request::Expel(organiser)).await?;
            }
        }
        Ok(())
    }
}

/// Takes over an event whose journal had the fence `seen`, unless it is here already. Gives its inbox.
pub(in crate::node) fn adopt(node: &Arc<Node>, id: &EventId, seen: Fence) -> mpsc::Sender<Input> {
    let (sender, mut inbox) = mpsc::channel(INBOX);
    let known = node.events.inboxes.lock().entry(id.clone()).or_insert(sender.clone()).clone();
    if !known.same_channel(&sender) {
        return known;
    }
    let reservation = Reservation(node.clone(), id.clone());
    node.cluster.tasks.spawn_awaited(async move {
        let Reservation(node, id) = &reservation;
        let is_left_behind = match recover(node, id, seen).await {
            Ok(Some(owner)) => !serve(owner, &mut inbox).await,
            Ok(None) => false,
            Err(error) if error.is_transient() => true,
            Err(error) => {
                tracing::error!(event = %id, %error, "an event can't be adopted");
                false
            }
        };
        let node = node.clone();
        drop(reservation);
        if is_left_behind {
            node.sweep_soon();
        }
    });
    sender
}

/// Fences the old owner off before the reading that counts, so that it finds all there will be.
async fn recover(node: &Arc<Node>, id: &EventId, seen: Fence) -> Result<Option<Box<Owner>>> {
    let name = journals::log_of_event(id);
    let Some(found) = node.store().log_read(&name).await? else { return Ok(None) };
    if found.head.fence != seen || node.leave_if_newer::<Entry>(&name, &found).await {
        return Ok(None);
    }
    let Some(fence) = node.cluster.ownership.claim(&name, Some(seen)).await? else {
        return Ok(None);
    };
    let Some(log) = node.store().log_read(&name).await? else { return Ok(None) };
    let entries = journals::decode(&log).map_err(|cause| cause.to_string());
    let event = match entries
        .and_then(|entries| Tournament::replay(&entries).map_err(|damaged| damaged.0))
    {
        Ok(event) => event,
        Err(_) if node.leave_if_newer::<Entry>(&name, &log).await => return Ok(None),
        Err(cause) => {
            // An empty one's maker died before anyone was told of it.
            if !log.entries.is_empty() {
                tracing::error!(event = %id, %cause, "the event can't be recovered");
                node.progress.records.set(id.as_str(), &DamagedJournal::from(&log)).await?;
            }
            return Ok(node.store().log_remove(&name, fence).await.map(|_| None)?);
        }
    };
    let (now, stored) = (node.progress.clock.now(), log.entries.len() as u64);
    let (unstored, answers, followers, chores) = Default::default();
    let not_before = if stored > 1 { now + RETURN } else { now };
    let (node, log, predecessor) = (node.clone(), name, seen);
    Ok(Some(Box::new(Owner {
        node,
        log,
        fence,
        predecessor,
        event,
        stored,
        unstored,
        answers,
        followers,
        chores,
        not_before,
    })))
}

/// Gives whether its journal has gone, or is in another node's name.
async fn serve(mut owner: Box<Owner>, inbox: &mut mpsc::Receiver<Input>) -> bool {
    let Err(end) = owner.run(inbox).await;
    let Owner { node, log, fence, .. } = *owner;
    tracing::debug!(journal = log, ?end, "event ended");
    match end {
        End::Finished => node.store().log_remove(&log, fence).await.is_ok(),
        End::HandedOver => node.pass_on(&log, fence).await,
        End::Lost => false,
    }
}
