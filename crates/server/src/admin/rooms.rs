//! The cluster's rooms. They are read from their journals, so no owner has to be asked.

use std::future::ready;
use std::sync::Arc;

use decant_game::room::{Member, Room, Stage};
use decant_protocol::{ErrorCode, Phase, Refusal};
use futures::{StreamExt, TryStreamExt, stream};

use super::bodies::{Filter, Listing, RoomView, WhichRoom};
use crate::data::{codec, failed};
use crate::node::{Node, RoomId};

/// Few enough that a listing doesn't crowd out the rooms' own commits.
const READ_AT_ONCE: usize = 8;

pub async fn list(node: &Node, filter: Filter) -> Result<Listing<RoomView>, Refusal> {
    let sought = filter.search.as_deref().map(RoomId::typed);
    let mut rooms = Vec::new();
    for (log, head) in node.data.store.log_heads().await.map_err(failed)? {
        if filter.node.as_ref().is_none_or(|node| node.as_bytes() == head.owner) {
            let is_sought = |id: &RoomId| sought.as_ref().is_none_or(|sought| sought == id);
            rooms.extend(RoomId::of_log(&log).filter(is_sought));
        }
    }
    rooms.sort_by_cached_key(|id| (id.is_solo(), id.clone()));
    let wanted =
        |room: &RoomView| !filter.racing || matches!(room.phase, Phase::Countdown | Phase::Racing);
    let views = stream::iter(rooms).map(|id| view(node, id)).buffered(READ_AT_ONCE);
    let views = views.try_filter_map(|room| ready(Ok(room.filter(wanted))));
    Ok(Listing::new(views.take(filter.limit() + 1).try_collect().await?, filter.limit()))
}

/// Gives the room as it was.
pub async fn close(node: Arc<Node>, which: WhichRoom) -> Result<RoomView, Refusal> {
    let id = RoomId::typed(&which.room);
    let room = view(&node, id.clone()).await?;
    let room =
        room.ok_or_else(|| Refusal::new(ErrorCode::RoomNotFound, "there is no such room"))?;
    node.close_room(&id).await.map(|()| room)
}

/// `None` if it has closed, or this version can't follow its journal.
async fn view(node: &Node, id: RoomId) -> Result<Option<RoomView>, Refusal> {
    let log = node.data.store.log_read(&id.log()).await.map_err(failed)?;
    let Some(log) = log else { return Ok(None) };
    let room = codec::journal(&log).ok().and_then(|events| Room::replay(&events).ok());
    let Some(room) = room.filter(|room| !matches!(room.stage(), Stage::Closed(_))) else {
        return Ok(None);
    };
    let lobby = room.lobby();
    let names = node.names_for(lobby).await?;
    let named = |member: &Member| {
        let mut player = member.player.clone();
        names.get(&player.id).inspect(|name| player.name.clone_from(name));
        player
    };
    Ok(Some(RoomView {
        id: id.to_string(),
        node: String::from_utf8_lossy(&log.head.owner).into(),
        kind: lobby.mode.kind(),
        phase: room.phase(),
        seats: lobby.setup.seats(),
        host: lobby.host.clone(),
        players: lobby.members.iter().filter(|member| !member.left).map(named).collect(),
    }))
}
