//! The cluster as a whole: how it is, a word to everyone, and draining its nodes.

use std::sync::Arc;

use decant_protocol::{ErrorCode, Refusal};
use decant_term::plain;

use super::bodies::{Announce, Announced, Drained, NodeView, Status, WhichNodes};
use crate::node::{Bulletin, Node};

/// An announcement has to fit on a phone, above a race.
const LONGEST_TEXT: usize = 500;

pub async fn status(node: &Arc<Node>) -> Result<Status, Refusal> {
    let nodes = nodes(node).await?;
    Ok(Status {
        players: nodes.iter().map(|node| node.players).sum(),
        rooms: nodes.iter().map(|node| node.rooms).sum(),
        nodes,
        private: node.config.access.password.is_some(),
        announcement: node.announcement(),
    })
}

pub async fn announce(node: Arc<Node>, wish: Announce) -> Result<Announced, Refusal> {
    let bulletin = Bulletin {
        id: node.random(|entropy| entropy.text(12)),
        message: one_line("an announcement", &wish.message)?,
        until: node.clock.now().plus(wish.expires_in_ms),
    };
    if wish.expires_in_ms == 0 {
        return Err(Refusal::new(ErrorCode::BadMessage, "an announcement must last some time"));
    }
    node.give_orders(|orders| orders.bulletin = Some(bulletin.clone())).await?;
    Ok(Announced { announcement: node.announcement() })
}

pub async fn withdraw(node: Arc<Node>) -> Result<Announced, Refusal> {
    node.give_orders(|orders| orders.bulletin = None).await?;
    Ok(Announced { announcement: None })
}

pub async fn drain(node: Arc<Node>, which: WhichNodes, drained: bool) -> Result<Drained, Refusal> {
    let living = nodes(&node).await?;
    let is_meant = |view: &NodeView| match which.node.as_deref().map(str::trim) {
        Some(name) => view.id.eq_ignore_ascii_case(name) || view.address.eq_ignore_ascii_case(name),
        None => which.all || living.len() == 1,
    };
    let meant: Vec<_> = living.iter().filter(|view| is_meant(view)).map(|view| &view.id).collect();
    if meant.is_empty() {
        let addresses: Vec<_> = living.iter().map(|view| view.address.as_str()).collect();
        let why = format!("name a node by its id or address, or all: {}", addresses.join(", "));
        return Err(Refusal::new(ErrorCode::BadMessage, why));
    }
    node.give_orders(|orders| orders.drain(&meant, drained)).await?;
    let mut nodes = nodes(&node).await?;
    let serving = nodes.iter().filter(|view| !view.drained).count();
    nodes.retain(|view| meant.contains(&&view.id));
    Ok(Drained { nodes, serving })
}

/// An operator's text, trimmed, unless it could disturb whatever shows it.
pub(super) fn one_line(what: &str, text: &str) -> Result<String, Refusal> {
    let text = text.trim();
    if text.is_empty() || text.chars().count() > LONGEST_TEXT || plain(text) != text {
        let why = format!("{what} is one line of plain text, of 1 to {LONGEST_TEXT} characters");
        return Err(Refusal::new(ErrorCode::BadMessage, why));
    }
    Ok(text.into())
}

async fn nodes(node: &Arc<Node>) -> Result<Vec<NodeView>, Refusal> {
    node.read_orders().await?;
    let roll = node.roll().await?.into_iter();
    let mut nodes: Vec<_> = roll
        .map(|(id, info)| NodeView {
            drained: node.knows_drained(&id),
            id,
            address: info.address,
            version: info.version,
            players: info.players,
            rooms: info.rooms,
        })
        .collect();
    nodes.sort_by(|a, b| a.address.cmp(&b.address));
    Ok(nodes)
}
