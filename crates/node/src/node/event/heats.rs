//! What an event's owner does to its heats, on whichever nodes they are.

use std::sync::Arc;

use decant_game::events::{Plan, Request};
use decant_game::profile::Profile;
use decant_game::room::{Event, Lobby, RoomId, ServerCommand};
use decant_progress::{Error, Result, archive, events, journals, replays};
use decant_protocol::RaceId;
use futures::{StreamExt, TryStreamExt, stream};

use super::followers::Followers;
use crate::node::Node;
use crate::node::commands::patiently;

const AT_ONCE: usize = 64;

/// Makes a round's rooms, each on the node of one of its racers, which spreads them as players are
/// spread.
pub(super) fn open(
    node: Arc<Node>,
    plan: &Plan,
    lobbies: Vec<Lobby>,
    followers: &Followers,
) -> impl Future<Output = Result<()>> + use<> {
    let heirs = node.heirs();
    let home = |lobby: &Lobby| {
        let mut homes =
            lobby.members.iter().filter_map(|member| followers.node_of(&member.player.id));
        homes
            .find(|home| *home == node.id() || heirs.iter().any(|heir| heir.id == *home))
            .unwrap_or(node.id())
            .to_owned()
    };
    let heats: Vec<_> = lobbies.into_iter().map(|lobby| (home(&lobby), lobby)).collect();
    let (id, group) = (plan.id.clone(), plan.group.clone());
    async move {
        let racers = heats
            .iter()
            .flat_map(|(_, lobby)| &lobby.members)
            .map(|member| member.player.id.clone());
        let racers = events::racers(&node.progress, &id, group.as_ref(), racers.collect()).await?;
        let open = |(home, mut lobby): (String, Lobby)| {
            for member in &mut lobby.members {
                let Some(racer) = racers.get(&member.player.id) else { continue };
                member.player.bot = racer.bot;
                lobby
                    .room_names
                    .extend(racer.other_name.clone().map(|name| (member.player.id.clone(), name)));
            }
            open_one(node.clone(), home, lobby)
        };
        stream::iter(heats).map(open).buffer_unordered(AT_ONCE).try_collect().await
    }
}

async fn open_one(node: Arc<Node>, home: String, mut lobby: Lobby) -> Result<()> {
    // Under an earlier owner it may have been made, waited for its racers, and closed.
    if replays::was_stored(&node.progress, &lobby.race).await? {
        return Ok(());
    }
    let game = lobby.game();
    for member in lobby.members.iter_mut().filter(|_| lobby.mode.rules().rated) {
        let profile =
            node.progress.records.get_undamaged::<Profile>(member.player.id.as_str()).await?;
        let (profile, now) = (profile.unwrap_or_default(), node.progress.clock.now());
        (member.rating, member.sit_outs) = (Some(profile.rating_at(game, now)), profile.sit_outs);
    }
    let room = RoomId::of(&lobby);
    node.begin_journal(
        &home,
        journals::log_of(&room),
        journals::encode(&Event::Lobby(Box::new(lobby))),
    )
    .await?;
    // It must run though none of its racers comes. If this fails, a sweep takes it up.
    node.clone().spawn(async move { drop(node.command(&room, &ServerCommand::Wake).await) });
    Ok(())
}

pub(super) async fn command(
    node: Arc<Node>,
    races: Vec<RaceId>,
    command: ServerCommand,
) -> Result<()> {
    let tell = |race| {
        let (node, command) = (node.clone(), command.clone());
        async move {
            patiently(|| async {
                node.command(&RoomId::Heat(RaceId::clone(&race)), &command).await
            })
            .await
        }
    };
    stream::iter(races).map(tell).buffer_unordered(AT_ONCE).try_collect().await
}

/// The reports of those that have ended. A heat's replay is stored before its journal goes, so one
/// with neither has closed without a result.
pub(super) async fn ended(node: Arc<Node>, races: Vec<RaceId>) -> Result<Vec<Request>> {
    let look = |race: RaceId| {
        let node = node.clone();
        async move {
            let is_open = node
                .store()
                .log_head(&journals::log_of(&RoomId::Heat(race.clone())))
                .await?
                .is_some();
            if is_open && !replays::was_stored(&node.progress, &race).await? {
                return Ok(None);
            }
            let results = match replays::results_of(&node.progress, &race).await {
                Err(error) if error == archive::AWAY => return Ok(None),
                // One replay that can't be read must not hold up its event for ever.
                Err(Error::Failed(error)) => {
                    tracing::error!(%error, "a heat counts as lost");
                    None
                }
                results => results?,
            };
            Ok::<_, Error>(
                (results.is_some() || !is_open).then_some(Request::Report(race, results)),
            )
        }
    };
    let reports: Vec<_> = stream::iter(races).map(look).buffered(AT_ONCE).try_collect().await?;
    Ok(reports.into_iter().flatten().collect())
}
