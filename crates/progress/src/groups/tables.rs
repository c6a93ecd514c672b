//! A group's table for each season, and how each member is doing.

use std::cmp::Reverse;
use std::time::Duration;

use decant_game::api::{MemberProgress, MemberView, Role, TableRow};
use decant_game::groups::{Addition, Group, Table};
use decant_game::profile::Profile;
use decant_protocol::{ErrorCode, GameKind};

use super::views::members;
use crate::campaign;
use crate::challenges;
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::records::{Kind, Retention};

/// A profile may take 100 KB, and each call to the store must end within its deadline.
const PROFILES_AT_ONCE: usize = 50;

impl Kind for Table {
    const KIND: &'static str = "group_table";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        super::lifetime(retention)
    }
}

pub(super) fn ids(group: &Group) -> Vec<String> {
    (1..=group.seasons.len() as u32).map(|season| id(group, season)).collect()
}

fn id(group: &Group, season: u32) -> String {
    format!("{}/{season}", group.id)
}

/// A group that has been deleted needs nothing.
pub async fn add_to_table(cx: &Progress, addition: &Addition) -> Result<()> {
    let Some(group) = cx.records.get::<Group>(addition.group.as_str()).await? else {
        return Ok(());
    };
    let add = |table: &mut Option<Table>| {
        table.get_or_insert_default().add(addition);
        Ok(())
    };
    cx.records.update(&id(&group, group.season_at(addition.started_at)), add).await
}

/// The members who have raced in a season, by default the present one.
pub async fn table(cx: &Progress, group: &Group, season: Option<u32>) -> Result<Vec<TableRow>> {
    let table = read(cx, group, season).await?;
    let row = |MemberView { id, name, .. }| {
        let tally = table.of(&id);
        (tally.races > 0).then_some(TableRow {
            rank: 0,
            id,
            name,
            points: tally.points,
            races: tally.races,
        })
    };
    let mut rows: Vec<_> = members(cx, group).await?.into_iter().filter_map(row).collect();
    rows.sort_by_cached_key(|row| (Reverse(row.points), row.races, row.name.to_lowercase()));
    let mut above = None;
    for (place, row) in (1..).zip(&mut rows) {
        above.take_if(|(points, _)| *points != row.points);
        row.rank = above.get_or_insert((row.points, place)).1;
    }
    Ok(rows)
}

/// By name. Its owner and moderators are left out.
pub async fn progress(
    cx: &Progress,
    group: &Group,
    season: Option<u32>,
) -> Result<Vec<MemberProgress>> {
    let table = read(cx, group, season).await?;
    let dailies = GameKind::ALL.map(|game| challenges::current(cx, game)).map(|[daily, _]| daily);
    let _turn = cx.bulk.read(group.id.as_str()).await;
    let mut members = members(cx, group).await?;
    members.retain(|member| member.role == Role::Member);
    let mut rows = Vec::new();
    for members in members.chunks(PROFILES_AT_ONCE) {
        let ids: Vec<_> = members.iter().map(|member| member.id.as_str()).collect();
        for (member, profile) in
            members.iter().cloned().zip(cx.records.get_readable::<Profile>(&ids).await?)
        {
            let (tally, profile) = (table.of(&member.id), profile.unwrap_or_default());
            let (levels, stars) = profile.levels_and_stars(campaign::levels(cx).await?.as_deref());
            rows.push(MemberProgress {
                id: member.id,
                name: member.name,
                own_name: member.own_name,
                races: tally.races,
                solved: tally.solved,
                points: tally.points,
                average_ms: tally.solved_ms.checked_div(tally.solved.into()),
                last_raced_ms: (tally.races > 0).then_some(tally.last_raced.0),
                solved_today: dailies.iter().any(|daily| profile.progress(*daily).best.is_some()),
                streak: profile.streak.days(cx.today()),
                levels,
                stars,
            });
        }
    }
    Ok(rows)
}

async fn read(cx: &Progress, group: &Group, season: Option<u32>) -> Result<Table> {
    let latest = group.seasons.len() as u32;
    let season = season.unwrap_or(latest);
    if !(1..=latest).contains(&season) {
        return Err(Error::refused(
            ErrorCode::GroupNotFound,
            format!("that group's seasons are 1 to {latest}"),
        ));
    }
    Ok(cx.records.get(&id(group, season)).await?.unwrap_or_default())
}
