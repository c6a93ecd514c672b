//! Groups: their rosters, tables and reports.

use aide::axum::ApiRouter;
use aide::axum::routing::{delete_with, get_with, patch_with, post_with};
use axum::extract::State;
use axum::response::NoContent;
use axum::{Extension, Json};
use decant_game::Time;
use decant_game::api::{
    Code, EventHeading, GroupChange, GroupView, List, MemberProgress, Membership, NewGroup,
    NewRole, Paging, Role, TableRow, WhichSeason,
};
use decant_game::groups::Group;
use decant_game::name;
use decant_node::access;
use decant_node::guard::{Act, Visitor};
use decant_progress::accounts::Account;
use decant_progress::{Progress, events, groups};
use decant_protocol::{PlayerId, Refusal};

use super::App;
use super::api::{Answer, Body, ById, Caller, Here, Path, PlayerIn, Query, Records, Refused};
use super::openapi::named;
use super::spreadsheet::Csv;
use crate::spreadsheet::text;

#[rustfmt::skip]
pub(super) fn routes() -> ApiRouter<App> {
    ApiRouter::new()
        .api_route("/groups", post_with(create,
            named("createGroup", "Make a group")))
        .api_route("/groups/join", post_with(join,
            named("joinGroup", "Join a group by its code")))
        .api_route("/me/groups", get_with(own,
            named("listOwnGroups", "The groups that the caller is in")))
        .api_route("/groups/{id}", get_with(read,
            named("getGroup", "A group, with its roster")))
        .api_route("/groups/{id}", patch_with(change,
            named("changeGroup", "Rename it, or ask for made-up names")))
        .api_route("/groups/{id}", delete_with(delete,
            named("deleteGroup", "Delete it and its tables, and end its events")))
        .api_route("/groups/{id}/code", post_with(replace_code,
            named("replaceGroupCode", "A new code, in place of the old")))
        .api_route("/groups/{id}/members/{player}", patch_with(set_role,
            named("setRole", "Name a moderator or a new owner")))
        .api_route("/groups/{id}/members/{player}", delete_with(remove,
            named("removeMember", "Remove a member, or leave")))
        .api_route("/groups/{id}/removed/{player}", delete_with(readmit,
            named("readmitMember", "Let a removed member join again")))
        .api_route("/groups/{id}/seasons", post_with(begin_season,
            named("beginSeason", "Keep the table, and begin a new one")))
        .api_route("/groups/{id}/events", get_with(list_events,
            named("listGroupEvents", "Its events, latest first")))
        .api_route("/groups/{id}/table", get_with(table,
            named("getGroupTable", "A season's table")))
        .api_route("/groups/{id}/table.csv", get_with(table_csv,
            named("getGroupTableCsv", "The same, for a spreadsheet")))
        .api_route("/groups/{id}/progress", get_with(progress,
            named("getGroupProgress", "For its owner and moderators: how each member is doing")))
        .api_route("/groups/{id}/progress.csv", get_with(progress_csv,
            named("getGroupProgressCsv", "The same, for a spreadsheet")))
}

async fn create(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Caller(by): Caller,
    Body(wish): Body<NewGroup>,
) -> Answer<GroupView> {
    let name = name::choose_title(&wish.name, &node.config.access.refused_names)?;
    visitor.allow(Act::NewEvent, Some(&by.player.id))?;
    let group = groups::create(
        &node.progress,
        &by.player.id,
        name,
        wish.made_up_names,
        &access::invent_name(&node),
    )
    .await?;
    view(&node.progress, &group, &by).await
}

async fn join(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Caller(by): Caller,
    Body(body): Body<Code>,
) -> Answer<GroupView> {
    visitor.allow(Act::TryCode, Some(&by.player.id))?;
    let (made_up, most) = (access::invent_name(&node), node.config.limits.group_members);
    let group = groups::join(&node.progress, &by.player.id, &body.code, &made_up, most).await?;
    view(&node.progress, &group, &by).await
}

async fn own(
    State(cx): Records,
    Caller(by): Caller,
    Query(paging): Query<Paging>,
) -> Answer<List<Membership>> {
    Ok(Json(paging.of(groups::memberships(&cx, &by.player.id).await?)))
}

async fn read(
    State(cx): Records,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
) -> Answer<GroupView> {
    view(&cx, &get(&cx, &id, &by, Role::Member).await?, &by).await
}

async fn change(
    State(node): Here,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Body(wish): Body<GroupChange>,
) -> Answer<GroupView> {
    let name = wish
        .name
        .map(|name| name::choose_title(&name, &node.config.access.refused_names))
        .transpose()?;
    let change = |group: &mut Group, by: &PlayerId| {
        group.require(by, Role::Owner)?;
        name.as_ref().inspect(|name| group.name.clone_from(name));
        group.made_up_names = wish.made_up_names.unwrap_or(group.made_up_names);
        Ok(())
    };
    changed(&node.progress, &id, &by, change).await
}

async fn delete(
    State(node): Here,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
) -> Result<NoContent, Refused> {
    node.dissolve(&get(&node.progress, &id, &by, Role::Owner).await?, &by.player.id).await?;
    Ok(NoContent)
}

async fn replace_code(
    State(cx): Records,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
) -> Answer<GroupView> {
    view(&cx, &groups::replace_code(&cx, &id.as_str().into(), &by.player.id).await?, &by).await
}

async fn set_role(
    State(cx): Records,
    Caller(by): Caller,
    Path(PlayerIn { id, player }): Path<PlayerIn>,
    Body(wish): Body<NewRole>,
) -> Answer<GroupView> {
    changed(&cx, &id, &by, |group, by| group.set_role(by, &player, wish.role)).await
}

async fn remove(
    State(node): Here,
    Caller(by): Caller,
    Path(PlayerIn { id, player }): Path<PlayerIn>,
) -> Result<NoContent, Refused> {
    node.remove_member(&id.as_str().into(), &by.player.id, &player).await?;
    Ok(NoContent)
}

async fn readmit(
    State(cx): Records,
    Caller(by): Caller,
    Path(PlayerIn { id, player }): Path<PlayerIn>,
) -> Answer<GroupView> {
    changed(&cx, &id, &by, |group, by| group.readmit(by, &player)).await
}

async fn begin_season(
    State(cx): Records,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
) -> Answer<GroupView> {
    changed(&cx, &id, &by, |group, by| group.begin_season(by, cx.clock.now())).await
}

async fn list_events(
    State(cx): Records,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Query(paging): Query<Paging>,
) -> Answer<List<EventHeading>> {
    let group = get(&cx, &id, &by, Role::Member).await?;
    Ok(Json(paging.of(events::of_group(&cx, &group.id).await?)))
}

async fn table(
    State(cx): Records,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Query(which): Query<WhichSeason>,
    Query(paging): Query<Paging>,
) -> Answer<List<TableRow>> {
    Ok(Json(
        paging
            .of(groups::table(&cx, &get(&cx, &id, &by, Role::Member).await?, which.season).await?),
    ))
}

async fn table_csv(
    State(cx): Records,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Query(which): Query<WhichSeason>,
) -> Result<Csv, Refused> {
    let rows = groups::table(&cx, &get(&cx, &id, &by, Role::Member).await?, which.season).await?;
    let cells = |row: TableRow| {
        [
            row.id.to_string(),
            row.rank.to_string(),
            text(&row.name),
            row.points.to_string(),
            row.races.to_string(),
        ]
    };
    Csv::new("table", ["id", "rank", "name", "points", "races"], rows.into_iter().map(cells))
}

async fn progress(
    State(cx): Records,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Query(which): Query<WhichSeason>,
    Query(paging): Query<Paging>,
) -> Answer<List<MemberProgress>> {
    Ok(Json(paging.of(
        groups::progress(&cx, &get(&cx, &id, &by, Role::Moderator).await?, which.season).await?,
    )))
}

async fn progress_csv(
    State(cx): Records,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Query(which): Query<WhichSeason>,
) -> Result<Csv, Refused> {
    let rows =
        groups::progress(&cx, &get(&cx, &id, &by, Role::Moderator).await?, which.season).await?;
    let headings = [
        "id",
        "name",
        "own_name",
        "races",
        "solved",
        "points",
        "average_seconds",
        "last_raced_utc",
        "solved_today",
        "streak",
        "levels",
        "stars",
    ];
    let cells = |row: MemberProgress| {
        let [races, solved, points, streak, levels, stars] =
            [row.races, row.solved, row.points, row.streak, row.levels, row.stars]
                .map(|n| n.to_string());
        // Whole seconds, since a decimal point reads as a date in some countries.
        let average = row.average_ms.map(|ms| ((ms + 500) / 1_000).to_string()).unwrap_or_default();
        let last = row
            .last_raced_ms
            .map(|ms| Time(ms).timestamp().strftime("%F %R").to_string())
            .unwrap_or_default();
        let (name, own_name) = (text(&row.name), text(&row.own_name.unwrap_or_default()));
        [
            row.id.to_string(),
            name,
            own_name,
            races,
            solved,
            points,
            average,
            last,
            row.solved_today.to_string(),
            streak,
            levels,
            stars,
        ]
    };
    Csv::new("progress", headings, rows.into_iter().map(cells))
}

async fn get(cx: &Progress, id: &str, by: &Account, least: Role) -> Result<Group, Refused> {
    Ok(groups::get_as(cx, &id.into(), &by.player.id, least).await?)
}

async fn changed(
    cx: &Progress,
    id: &str,
    by: &Account,
    change: impl Fn(&mut Group, &PlayerId) -> Result<(), Refusal>,
) -> Answer<GroupView> {
    view(cx, &groups::change(cx, &id.into(), |group| change(group, &by.player.id)).await?, by).await
}

async fn view(cx: &Progress, group: &Group, by: &Account) -> Answer<GroupView> {
    Ok(Json(groups::view(cx, group, &by.player.id).await?))
}
