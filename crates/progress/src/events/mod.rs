//! Events as they are stored: a journal while one runs, and a log once it has finished. Beside
//! either is a heading, for lists, and a code.

mod reading;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use decant_game::api::EventHeading;
use decant_game::events::{Plan, Tournament};
use decant_game::room::Names;
use decant_protocol::{ErrorCode, EventId, EventPhase, GroupId, PlayerId, RaceId, RoomCode};
use serde::{Deserialize, Serialize};

pub use self::reading::{conclude, keeps_back, log, read};
use crate::accounts::Account;
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::groups;
use crate::holdings::{self, Holding};
use crate::records::{Kind, Retention};

/// Its owner writes an unfinished event's heading and code each day. This outlasts any downtime.
fn lifetime(retention: &Retention) -> Option<Duration> {
    Some(retention.players.max(retention.replays))
}

impl Kind for EventHeading {
    const KIND: &'static str = "event";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        lifetime(retention)
    }
}

/// Whose a code is. A weekly event passes its code on.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct EventCode {
    event: EventId,
    created_ms: u64,
}

impl Kind for EventCode {
    const KIND: &'static str = "event_code";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        lifetime(retention)
    }
}

pub fn not_found() -> Error {
    Error::refused(ErrorCode::EventNotFound, "no event has that code or id, or it has expired")
}

pub async fn heading(cx: &Progress, id: &EventId) -> Result<EventHeading> {
    cx.records.get(id.as_str()).await?.ok_or_else(not_found)
}

/// By a code as someone typed it, or a link that holds it.
pub async fn find(cx: &Progress, typed: &str) -> Result<EventHeading> {
    let code: RoomCode =
        typed.parse().map_err(|why| Error::refused(ErrorCode::EventNotFound, format!("{why}")))?;
    let EventCode { event, .. } = cx.records.get(code.as_str()).await?.ok_or_else(not_found)?;
    heading(cx, &event).await
}

/// Gives a new event a code that no other has.
pub async fn reserve_code(cx: &Progress, plan: &mut Plan) -> Result<()> {
    let own = EventCode { event: plan.id.clone(), created_ms: plan.created.0 };
    while cx.records.create(plan.code.as_str(), &own).await?.is_some() {
        plan.code = cx.random(|entropy| entropy.room_code());
    }
    Ok(())
}

/// Stores an event's heading, and keeps its code. A late write from an earlier owner undoes nothing.
pub async fn publish(cx: &Progress, heading: &EventHeading) -> Result<()> {
    let advance = |stored: &mut Option<EventHeading>| {
        stored.take_if(|stored| stored.phase as u8 <= heading.phase as u8);
        stored.get_or_insert_with(|| heading.clone());
        Ok(())
    };
    cx.records.update(heading.id.as_str(), advance).await?;
    let keep = |code: &mut Option<EventCode>| {
        code.take_if(|code| code.created_ms < heading.created_ms);
        code.get_or_insert_with(|| EventCode {
            event: heading.id.clone(),
            created_ms: heading.created_ms,
        });
        Ok(())
    };
    cx.records.update(heading.code.as_str(), keep).await
}

/// Must come before a player enters an event, or is named its organiser.
pub async fn note_part(cx: &Progress, player: &PlayerId, event: &EventId) -> Result<()> {
    holdings::note(cx, player, Holding::Event(event.clone())).await
}

/// Those that a player has entered or organises, latest first.
pub async fn of_player(cx: &Progress, player: &PlayerId) -> Result<Vec<EventHeading>> {
    headings(cx, &holdings::of(cx, player).await?.events()).await
}

/// The same, but for those that have finished.
pub async fn unfinished_of(cx: &Progress, player: &PlayerId) -> Result<Vec<EventHeading>> {
    let all = of_player(cx, player).await?;
    Ok(all.into_iter().filter(|event| event.phase != EventPhase::Finished).collect())
}

/// Latest first.
pub async fn of_group(cx: &Progress, group: &GroupId) -> Result<Vec<EventHeading>> {
    let ids = groups::get(cx, group).await?.events;
    headings(cx, &ids.iter().map(EventId::as_str).collect::<Vec<_>>()).await
}

pub(crate) async fn strike_expired(cx: &Progress, player: &PlayerId) -> Result<()> {
    let held = holdings::of(cx, player).await?;
    let found =
        held.events().into_iter().zip(cx.records.get_each::<EventHeading>(&held.events()).await?);
    let gone = found.filter(|(_, heading)| matches!(heading, Ok(None)));
    holdings::strike(cx, player, gone.map(|(id, _)| Holding::Event(id.into())).collect()).await
}

/// Refuses a group's event to all but its members. Anyone may read another.
pub async fn require_reader(
    cx: &Progress,
    event: &EventHeading,
    caller: Option<&PlayerId>,
) -> Result<()> {
    let Some(group) = &event.group else { return Ok(()) };
    let group = cx.records.get::<decant_game::groups::Group>(group.as_str()).await?;
    let is_member =
        group.zip(caller).is_some_and(|(group, caller)| group.role_of(caller).is_some());
    let why = "that event is for a group's members: join the group first";
    if is_member { Ok(()) } else { Err(Error::refused(ErrorCode::NotMember, why)) }
}

/// The names that players go by in an event.
pub async fn names(cx: &Progress, event: &Tournament, ids: Vec<PlayerId>) -> Result<Names> {
    groups::names(cx, ids, Some(&scope(&event.plan().id)), event.plan().group.as_ref()).await
}

/// What a heat must be told of a racer.
#[derive(Debug)]
pub struct Racer {
    pub bot: bool,
    /// The name that they go by in the event, if that isn't their own.
    pub other_name: Option<String>,
}

pub async fn racers(
    cx: &Progress,
    event: &EventId,
    group: Option<&GroupId>,
    ids: Vec<PlayerId>,
) -> Result<BTreeMap<PlayerId, Racer>> {
    let accounts = cx
        .records
        .get_readable::<Account>(&ids.iter().map(PlayerId::as_str).collect::<Vec<_>>())
        .await?;
    let other_name = groups::other_names(cx, Some(scope(event)), group).await?;
    let racer = |account: Account| {
        (
            account.player.id.clone(),
            Racer { bot: account.player.bot, other_name: other_name(&account) },
        )
    };
    Ok(accounts.into_iter().flatten().filter(Account::is_active).map(racer).collect())
}

/// Keeps the name that an organiser gave with the player's account, so that it is deleted with them.
pub async fn rename(
    cx: &Progress,
    event: &EventId,
    player: &PlayerId,
    name: Option<&str>,
) -> Result<()> {
    let keep = |account: &mut Account| {
        account.set_room_name(&scope(event), name);
        Ok(())
    };
    match cx.records.change_account(player, keep).await {
        Err(error) if error.is(ErrorCode::UnknownToken) => {
            Err(Error::refused(ErrorCode::PlayerNotFound, "that player no longer exists"))
        }
        kept => kept.map(drop),
    }
}

/// What an account keeps such a name under.
pub(crate) fn scope(event: &EventId) -> RaceId {
    event.as_str().into()
}

async fn headings(cx: &Progress, ids: &[&str]) -> Result<Vec<EventHeading>> {
    let mut found: Vec<EventHeading> =
        cx.records.get_readable(ids).await?.into_iter().flatten().collect();
    found.sort_by_key(|event| Reverse(event.starts_at_ms.unwrap_or(event.created_ms)));
    Ok(found)
}
