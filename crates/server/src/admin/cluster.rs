//! The cluster as a whole: how it is, a word to everyone, and draining its nodes.

use std::sync::Arc;

use decant_cluster::Info;
use decant_node::{About, Node, StoredAnnouncement};
use decant_progress::archive::identity;
use decant_progress::{Error, Result, feed};
use decant_protocol::ErrorCode;
use decant_term::plain;

use super::bodies::{
    Announce, Announced, ArchiveView, Drained, ForgottenArchive, NodeView, Nothing, Status,
    WhichNodes,
};

/// An announcement has to fit on a phone, above a race.
const LONGEST_TEXT: usize = 500;

pub async fn status(node: &Arc<Node>) -> Result<Status> {
    let nodes = nodes(node).await?;
    Ok(Status {
        players: nodes.iter().map(|node| node.players).sum(),
        rooms: nodes.iter().map(|node| node.rooms).sum(),
        nodes,
        private: node.config.access.password.is_some(),
        announcement: node.announcement(),
    })
}

pub async fn announce(node: Arc<Node>, wish: Announce) -> Result<Announced> {
    let announcement = StoredAnnouncement {
        id: node.progress.random(|entropy| entropy.text(12)),
        message: one_line("an announcement", &wish.message)?,
        until: node.progress.clock.now().plus(wish.expires_in_ms),
    };
    if wish.expires_in_ms == 0 {
        return Err(Error::refused(ErrorCode::BadMessage, "an announcement must last some time"));
    }
    node.change_operator_state(|state| state.announcement = Some(announcement.clone())).await?;
    Ok(Announced { announcement: node.announcement() })
}

pub async fn withdraw(node: Arc<Node>, _: Nothing) -> Result<Announced> {
    node.change_operator_state(|state| state.announcement = None).await?;
    Ok(Announced { announcement: None })
}

pub async fn drain(node: Arc<Node>, which: WhichNodes, drained: bool) -> Result<Drained> {
    let living = nodes(&node).await?;
    let is_meant = |view: &NodeView| match which.node.as_deref().map(str::trim) {
        Some(name) => view.id.eq_ignore_ascii_case(name) || view.address.eq_ignore_ascii_case(name),
        None => which.all || living.len() == 1,
    };
    let meant: Vec<_> = living.iter().filter(|view| is_meant(view)).map(|view| &view.id).collect();
    if meant.is_empty() {
        let addresses: Vec<_> = living.iter().map(|view| view.address.as_str()).collect();
        let why = format!("name a node by its id or address, or all: {}", addresses.join(", "));
        return Err(Error::refused(ErrorCode::BadMessage, why));
    }
    node.change_operator_state(|state| state.drain(&meant, drained)).await?;
    let mut nodes = nodes(&node).await?;
    let serving = nodes.iter().filter(|view| !view.drained).count();
    nodes.retain(|view| meant.contains(&&view.id));
    Ok(Drained { nodes, serving })
}

pub async fn forget_archive(node: Arc<Node>, _: Nothing) -> Result<ForgottenArchive> {
    let sees_it =
        |node: &Info<About>| node.about.archive.as_ref().is_some_and(|own| own.id.is_some());
    if let Some(Info { identity, .. }) = node.living().await?.into_iter().find(sees_it) {
        let why =
            format!("the node at {} is using the archive, so it isn't lost", identity.address);
        return Err(Error::refused(ErrorCode::BadMessage, why));
    }
    feed::forget_archive(&node.progress.records).await?;
    Ok(ForgottenArchive { url: identity::forget(&node.progress.records).await? })
}

/// An operator's text, trimmed, unless it could disturb whatever shows it.
pub(super) fn one_line(what: &str, text: &str) -> Result<String> {
    let text = text.trim();
    if text.is_empty() || text.chars().count() > LONGEST_TEXT || plain(text) != text {
        let why = format!("{what} is one line of plain text, of 1 to {LONGEST_TEXT} characters");
        return Err(Error::refused(ErrorCode::BadMessage, why));
    }
    Ok(text.into())
}

async fn nodes(node: &Arc<Node>) -> Result<Vec<NodeView>> {
    node.read_operator_state().await?;
    let living = node.living().await?.into_iter();
    let mut nodes: Vec<_> = living
        .map(|Info { identity, about }| NodeView {
            drained: node.knows_drained(&identity.id),
            id: identity.id,
            address: identity.address,
            version: identity.version,
            players: about.players,
            rooms: about.rooms,
            archive: about.archive.map(|own| ArchiveView {
                url: own.url,
                waiting: own.waiting,
                problem: own.problem,
            }),
        })
        .collect();
    nodes.sort_by(|a, b| a.address.cmp(&b.address));
    Ok(nodes)
}
