//! A group's roster, as one of its members sees it.

use std::cmp::Reverse;

use decant_game::api::{GroupView, MemberView, Role};
use decant_game::groups::Group;
use decant_protocol::{Player, PlayerId};

use crate::accounts::Account;
use crate::codes::grouped;
use crate::context::Progress;
use crate::error::Result;

pub async fn view(cx: &Progress, group: &Group, caller: &PlayerId) -> Result<GroupView> {
    let role = group.require(caller, Role::Member)?;
    let is_staff = role >= Role::Moderator;
    let mut members = members(cx, group).await?;
    members
        .iter_mut()
        .filter(|_| !is_staff)
        .for_each(|member| (member.own_name, member.has_card) = (None, false));
    let removed: Vec<_> = group.removed().filter(|_| is_staff).collect();
    Ok(GroupView {
        id: group.id.clone(),
        code: is_staff.then(|| grouped(&group.code)),
        name: group.name.clone(),
        role,
        made_up_names: group.made_up_names,
        members,
        removed: active(cx, &removed).await?.into_iter().map(|account| account.player).collect(),
        seasons: group.seasons.iter().map(|began| began.0).collect(),
    })
}

/// Those who are banned or have expired aren't shown.
pub(super) async fn members(cx: &Progress, group: &Group) -> Result<Vec<MemberView>> {
    let ids: Vec<_> = group.members().map(|(id, _)| id).collect();
    let member = |Account { player: Player { id, name, .. }, card, .. }| {
        let has_card = card.is_some_and(|card| card.group == group.id);
        let (name, own_name) = match group.made_up_name(&id) {
            Some(made_up) => (made_up.into(), Some(name)),
            None => (name, None),
        };
        Some(MemberView { role: group.role_of(&id)?, id, name, own_name, has_card })
    };
    let mut members: Vec<_> = active(cx, &ids).await?.into_iter().filter_map(member).collect();
    members.sort_by_cached_key(|member| (Reverse(member.role), member.name.to_lowercase()));
    Ok(members)
}

async fn active(cx: &Progress, ids: &[&PlayerId]) -> Result<Vec<Account>> {
    let ids: Vec<_> = ids.iter().map(|id| id.as_str()).collect();
    let accounts = cx.records.get_readable::<Account>(&ids).await?.into_iter().flatten();
    Ok(accounts.filter(Account::is_active).collect())
}
