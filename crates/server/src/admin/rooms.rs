//! The cluster's rooms. They are read from their journals, so no owner has to be asked.

use std::future::ready;
use std::sync::Arc;

use decant_game::entropy::Entropy;
use decant_game::room::{Context, Member, Room, RoomId, Stage};
use decant_node::Node;
use decant_progress::{Error, Result, journals};
use decant_protocol::{ErrorCode, Phase, Snapshot};
use futures::{StreamExt, TryStreamExt, stream};

use super::bodies::{Filter, Listing, RoomView, WhichRoom};

/// Few enough that a listing doesn't crowd out the rooms' own commits.
const READ_AT_ONCE: usize = 8;

pub async fn list(node: &Node, filter: Filter) -> Result<Listing<RoomView>> {
    let sought = filter.search.as_deref().map(|typed| typed.parse::<RoomId>().ok());
    let from = filter.after.as_deref().map(str::parse::<RoomId>).transpose();
    let from =
        from.map_err(|_| Error::refused(ErrorCode::BadMessage, "`after` is no page's `next`"))?;
    let mut rooms = Vec::new();
    for (log, head) in node.store().log_heads().await? {
        if filter.node.as_ref().is_none_or(|node| node.as_bytes() == head.owner) {
            let is_sought =
                |id: &RoomId| sought.as_ref().is_none_or(|sought| sought.as_ref() == Some(id));
            rooms.extend(journals::room_of(&log).filter(is_sought));
        }
    }
    rooms.retain(|id| Some(id) >= from.as_ref());
    rooms.sort_unstable();
    let wanted =
        |room: &RoomView| !filter.racing || matches!(room.phase, Phase::Countdown | Phase::Racing);
    let views = stream::iter(rooms).map(|id| view(node, id)).buffered(READ_AT_ONCE);
    let views = views.try_filter_map(|room| ready(Ok(room.filter(wanted))));
    Ok(Listing::new(views.take(filter.limit() + 1).try_collect().await?, filter.limit(), |room| {
        room.id.clone()
    }))
}

/// Gives the room as it was.
pub async fn close(node: Arc<Node>, which: WhichRoom) -> Result<RoomView> {
    let id: RoomId = which.room.parse().map_err(|_| not_found())?;
    let room = view(&node, id.clone()).await?.ok_or_else(not_found)?;
    node.close_room(&id).await.map(|()| room)
}

/// What a spectator would see of any room, as far as that is stored. Its journal doesn't say who is away.
pub async fn watch(node: &Node, which: WhichRoom) -> Result<Snapshot> {
    let id: RoomId = which.room.parse().map_err(|_| not_found())?;
    let (room, _) = read(node, &id).await?.ok_or_else(not_found)?;
    let (now, entropy) = (node.progress.clock.now(), node.progress.random(Entropy::fork));
    let mut context = Context::new(now, node.config.race.timing(), node.id().into(), entropy);
    context.names = node.names_for(room.lobby()).await?;
    room.lobby().named().for_each(|id| context.attendance.arrive(id.clone()));
    Ok(room.view(now, &"".into(), &context))
}

fn not_found() -> Error {
    Error::refused(ErrorCode::RoomNotFound, "there is no such room")
}

/// With its owner. `None` if it has closed, or this version can't follow its journal.
async fn read(node: &Node, id: &RoomId) -> Result<Option<(Room, String)>> {
    let Some(log) = node.store().log_read(&journals::log_of(id)).await? else { return Ok(None) };
    let room = journals::replay(&log).ok().map(|(room, _)| room);
    let room = room.filter(|room| !matches!(room.stage(), Stage::Closed(_)));
    Ok(room.map(|room| (room, String::from_utf8_lossy(&log.head.owner).into())))
}

async fn view(node: &Node, id: RoomId) -> Result<Option<RoomView>> {
    let Some((room, owner)) = read(node, &id).await? else { return Ok(None) };
    let lobby = room.lobby();
    let names = node.names_for(lobby).await?;
    let named = |member: &Member| {
        let mut player = member.player.clone();
        names.get(&player.id).inspect(|name| player.name.clone_from(name));
        player
    };
    Ok(Some(RoomView {
        id: id.to_string(),
        node: owner,
        kind: lobby.mode.kind(),
        game: lobby.game(),
        phase: room.phase(),
        seats: lobby.setup.seats(),
        host: lobby.host.clone(),
        players: lobby.members.iter().filter(|member| !member.left).map(named).collect(),
    }))
}
