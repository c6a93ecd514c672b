//! Groups as they are stored: a roster, a code, and a table for each season.

mod tables;
mod views;

use std::time::Duration;

use decant_game::api::{Membership, Role};
use decant_game::groups::{Group, Table};
use decant_game::room::Names;
use decant_protocol::{Cause, ErrorCode, GroupId, PlayerId, RaceId, Refusal};
use serde::{Deserialize, Serialize};

pub use self::tables::{add_to_table, progress, table};
pub use self::views::view;
use crate::accounts::Account;
use crate::codes::canonical;
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::holdings::{self, Holding};
use crate::records::{Kind, Retention};

/// 40 bits, as for a friend's: short enough to read out, and tries are limited.
const CODE_LENGTH: usize = 8;
const MOST_GROUPS: usize = 50;

/// A little longer than a player's, so that not every member's return has to renew it.
fn lifetime(retention: &Retention) -> Option<Duration> {
    Some(retention.players + retention.players / 8)
}

impl Kind for Group {
    const KIND: &'static str = "group";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        lifetime(retention)
    }
}

/// Whose a code is. Only the group says whether it still works.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct GroupCode(GroupId);

impl Kind for GroupCode {
    const KIND: &'static str = "group_code";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        lifetime(retention)
    }
}

fn not_found() -> Error {
    Error::refused(ErrorCode::GroupNotFound, "no group has that code or id")
}

pub async fn get(cx: &Progress, id: &GroupId) -> Result<Group> {
    cx.records.get(id.as_str()).await?.ok_or_else(not_found)
}

/// A group in which the player has at least this role.
pub async fn get_as(cx: &Progress, id: &GroupId, player: &PlayerId, least: Role) -> Result<Group> {
    let group = get(cx, id).await?;
    group.require(player, least)?;
    Ok(group)
}

/// Changes a group, and gives it.
pub async fn change(
    cx: &Progress,
    id: &GroupId,
    mut change: impl FnMut(&mut Group) -> Result<(), Refusal>,
) -> Result<Group> {
    let change = |group: &mut Option<Group>| {
        let group = group.as_mut().ok_or_else(not_found)?;
        change(group)?;
        Ok(group.clone())
    };
    cx.records.update(id.as_str(), change).await
}

/// `made_up` is the name that its owner would go by as a member.
pub async fn create(
    cx: &Progress,
    owner: &PlayerId,
    name: String,
    made_up_names: bool,
    made_up: &str,
) -> Result<Group> {
    require_room(cx, owner, None).await?;
    let id = cx.random(|entropy| entropy.group_id());
    let mut group =
        Group::new(id.clone(), reserve_code(cx, &id).await?, name, made_up_names, cx.clock.now());
    group.join(owner, made_up, 1)?;
    cx.records.create(id.as_str(), &group).await?;
    holdings::note(cx, owner, Holding::Group(id.clone())).await?;
    forget_if_deleted(cx, &id, owner).await.map(|()| group)
}

/// By a code as someone typed it, or a link that ends with it.
pub async fn join(
    cx: &Progress,
    player: &PlayerId,
    typed: &str,
    made_up: &str,
    most: usize,
) -> Result<Group> {
    let code =
        canonical(typed.trim().trim_end_matches('/').rsplit(['/', '=']).next().unwrap_or_default());
    let GroupCode(id) = cx.records.get(&code).await?.ok_or_else(not_found)?;
    require_room(cx, player, Some(&id)).await?;
    holdings::note(cx, player, Holding::Group(id.clone())).await?;
    let join = |group: &mut Group| match group.code == code {
        true => group.join(player, made_up, most),
        false => Err(not_found().into()),
    };
    let group = match change(cx, &id, join).await {
        Err(error) if error.is(ErrorCode::GroupFull) => {
            forget_expired(cx, &id).await?;
            change(cx, &id, join).await?
        }
        joined => joined?,
    };
    forget_if_deleted(cx, &id, player).await.map(|()| group)
}

/// For after a player is put on a roster, which a deletion that came meanwhile has missed.
async fn forget_if_deleted(cx: &Progress, id: &GroupId, player: &PlayerId) -> Result<()> {
    if cx.records.get::<Account>(player.as_str()).await?.is_none_or(|account| account.deleted) {
        forget(cx, id, player).await?;
    }
    Ok(())
}

/// The old code stops working at once.
pub async fn replace_code(cx: &Progress, id: &GroupId, by: &PlayerId) -> Result<Group> {
    let before = get_as(cx, id, by, Role::Moderator).await?;
    renew(cx, &before).await?;
    let code = reserve_code(cx, id).await?;
    let replace = |group: &mut Group| {
        group.require(by, Role::Moderator).map(|_| group.code.clone_from(&code))
    };
    let group = change(cx, id, replace).await?;
    cx.records.remove::<GroupCode>(&before.code).await.map(|()| group)
}

/// Takes a deleted player off a group's tables and its roster.
pub async fn forget(cx: &Progress, id: &GroupId, player: &PlayerId) -> Result<()> {
    for table in tables::ids(&get(cx, id).await?) {
        let forget =
            |table: &mut Option<Table>| Ok(table.as_mut().map(|table| table.forget(player)));
        cx.records.update(&table, forget).await?;
    }
    let forget = |group: &mut Group| {
        group.forget(player);
        Ok(())
    };
    change(cx, id, forget).await.map(drop)
}

/// The group itself goes last, so that after a failure it is there to delete again.
pub async fn delete(cx: &Progress, group: &Group) -> Result<()> {
    cx.records.remove::<GroupCode>(&group.code).await?;
    for table in tables::ids(group) {
        cx.records.remove::<Table>(&table).await?;
    }
    cx.records.remove::<Group>(group.id.as_str()).await
}

/// The groups that a player is in, or has been.
pub async fn of_player(cx: &Progress, player: &PlayerId) -> Result<Vec<Group>> {
    let held = holdings::of(cx, player).await?;
    Ok(cx.records.get_readable(&held.groups()).await?.into_iter().flatten().collect())
}

/// By name.
pub async fn memberships(cx: &Progress, player: &PlayerId) -> Result<Vec<Membership>> {
    let mut all: Vec<_> =
        of_player(cx, player).await?.iter().filter_map(|group| group.membership(player)).collect();
    all.sort_by_cached_key(|group| group.name.to_lowercase());
    Ok(all)
}

/// The names that players go by: one that a host or an organiser gave them in the room or event that
/// `scope` stands for, or else one that the group made up, or else their own.
pub async fn names(
    cx: &Progress,
    ids: Vec<PlayerId>,
    scope: Option<&RaceId>,
    group: Option<&GroupId>,
) -> Result<Names> {
    cx.records.name_map_by(ids, other_names(cx, scope.cloned(), group).await?).await
}

pub(crate) async fn other_names(
    cx: &Progress,
    scope: Option<RaceId>,
    group: Option<&GroupId>,
) -> Result<impl Fn(&Account) -> Option<String> + use<>> {
    let group = match group {
        Some(id) => cx.records.get_undamaged::<Group>(id.as_str()).await?,
        None => None,
    };
    Ok(move |account: &Account| {
        let given = scope.as_ref().and_then(|scope| account.room_name(scope));
        given.or_else(|| group.as_ref()?.made_up_name(&account.player.id)).map(String::from)
    })
}

/// A group lasts for as long as any of its members does.
pub(crate) async fn keep_alive(cx: &Progress, player: &PlayerId) -> Result<()> {
    let held = holdings::of(cx, player).await?;
    let mut gone = Vec::new();
    for (id, group) in
        held.groups().into_iter().zip(cx.records.get_each::<Group>(&held.groups()).await?)
    {
        match group {
            Ok(None) => gone.push(Holding::Group(id.into())),
            Ok(Some(group)) if group.role_of(player).is_some() && is_due(cx, &group).await? => {
                renew(cx, &group).await?
            }
            _ => {}
        }
    }
    holdings::strike(cx, player, gone).await
}

/// Its code is written only along with all the rest, and so shows how long that has left.
async fn is_due(cx: &Progress, group: &Group) -> Result<bool> {
    let code = cx.records.store.get(GroupCode::KIND, &group.code).await?;
    Ok(code.and_then(|code| code.ttl).is_none_or(|left| left < cx.records.retention.players))
}

async fn renew(cx: &Progress, group: &Group) -> Result<()> {
    for table in tables::ids(group) {
        cx.records.touch::<Table>(&table).await?;
    }
    cx.records.touch::<Group>(group.id.as_str()).await?;
    cx.records.set(&group.code, &GroupCode(group.id.clone())).await
}

async fn reserve_code(cx: &Progress, id: &GroupId) -> Result<String> {
    loop {
        let code = cx.random(|entropy| entropy.text(CODE_LENGTH));
        if cx.records.create(&code, &GroupCode(id.clone())).await?.is_none() {
            return Ok(code);
        }
    }
}

async fn require_room(cx: &Progress, player: &PlayerId, joining: Option<&GroupId>) -> Result<()> {
    let all = memberships(cx, player).await?;
    if all.len() >= MOST_GROUPS && all.iter().all(|group| Some(&group.id) != joining) {
        let why = format!("a player may be in {MOST_GROUPS} groups: leave one first");
        return Err(Error::refused(ErrorCode::GroupFull, why).because(Cause::TooManyGroups));
    }
    Ok(())
}

/// Frees the places of members whose players have expired.
async fn forget_expired(cx: &Progress, id: &GroupId) -> Result<()> {
    let group = get(cx, id).await?;
    let members: Vec<_> = group
        .members()
        .filter(|(_, role)| *role == Role::Member)
        .map(|(id, _)| id.as_str())
        .collect();
    let accounts = members.iter().zip(cx.records.get_each::<Account>(&members).await?);
    let gone: Vec<PlayerId> = accounts
        .filter(|(_, account)| matches!(account, Ok(None)))
        .map(|(id, _)| (*id).into())
        .collect();
    let forget = |group: &mut Group| {
        for player in &gone {
            group.forget(player);
        }
        Ok(())
    };
    change(cx, id, forget).await.map(drop)
}
