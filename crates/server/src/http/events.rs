//! Making, running and reading events.

use std::sync::Arc;

use aide::axum::ApiRouter;
use aide::axum::routing::{delete_with, get_with, patch_with, post_with};
use axum::extract::State;
use axum::{Extension, Json};
use decant_game::api::{
    Code, EntrantName, EventHeading, EventView, List, NewEvent, NewOrganiser, News, Paging, Role,
    WebhookChoice, WhichRound,
};
use decant_game::events::{Action, Record, Request, Tournament};
use decant_game::visibility;
use decant_node::Node;
use decant_node::access;
use decant_node::guard::{Act, Visitor};
use decant_node::setups;
use decant_progress::accounts::Account;
use decant_progress::{Progress, events, groups, inbox, library, replays};
use decant_protocol::{Cause, ErrorCode, EventId, EventPhase, PlayerId, RaceId, Refusal};
use futures::{StreamExt, stream};

use super::App;
use super::api::{
    Answer, Body, ById, Caller, Here, MaybeCaller, Path, PlayerIn, Query, Records, Refused,
};
use super::openapi::{Like, named};
use super::replays::send_with_replays;
use super::spreadsheet::Csv;
use crate::spreadsheet::text;

#[rustfmt::skip]
pub(super) fn routes() -> ApiRouter<App> {
    let action = |name: &str, action: Action, id, summary| {
        let act = async move |State(node): Here, Caller(by): Caller, Path(ById { id }): Path<ById>| {
            organise(&node, &id, &by, action).await
        };
        ApiRouter::new().api_route(&format!("/events/{{id}}/{name}"), post_with(act, named(id, summary)))
    };
    ApiRouter::new()
        .api_route("/events", post_with(create,
            named("createEvent", "Make an event")))
        .api_route("/events/find", post_with(find,
            named("findEvent", "The event that has a code")))
        .api_route("/webhooks", get_with(webhooks,
            named("listWebhookChoices", "Where an organiser may have an event's standings posted")))
        .api_route("/me/events", get_with(own,
            named("listOwnEvents", "The events that the caller has entered or organises")))
        .api_route("/events/{id}", get_with(read,
            named("getEvent", "An event, with its standings")))
        .api_route("/events/{id}/standings.csv", get_with(standings,
            named("getStandingsCsv", "All of its standings, for a spreadsheet")))
        .api_route("/events/{id}/record", get_with(record,
            named("getEventRecord", "A finished event with every replay, for `decant verify`")))
        .merge(action("start", Action::Start, "startEvent", "Start it"))
        .merge(action("pause", Action::Pause, "pauseEvent", "Keep new rounds from starting"))
        .merge(action("resume", Action::Resume, "resumeEvent", "Let them start again"))
        .merge(action("end", Action::End, "endEvent", "End it as it stands, or call it off"))
        .api_route("/events/{id}/void", post_with(void,
            named("voidRound", "Void the latest round, and run it again")))
        .api_route("/events/{id}/end_round", post_with(end_round,
            named("endRound", "End a round's races as they stand")))
        .api_route("/events/{id}/entrants/{player}", patch_with(rename,
            named("renameEntrant", "Give an entrant another name in this event")))
        .api_route("/events/{id}/entrants/{player}", delete_with(remove,
            named("removeEntrant", "Remove an entrant, whom the code then no longer admits")))
        .api_route("/events/{id}/removed/{player}", delete_with(readmit,
            named("readmitEntrant", "Let a removed entrant come back")))
        .api_route("/events/{id}/organisers", post_with(appoint,
            named("addOrganiser", "Name another organiser")))
        .api_route("/events/{id}/organisers/{player}", delete_with(dismiss,
            named("removeOrganiser", "Take that back")))
}

async fn create(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Caller(account): Caller,
    Body(wish): Body<NewEvent>,
) -> Answer<EventView> {
    let (cx, limits, creator) = (&node.progress, &node.config.limits, &account.player.id);
    let plan = setups::plan(&node, &wish, creator.clone())?;
    if let Some(group) = &plan.group {
        groups::get_as(cx, group, creator, Role::Moderator).await?;
    }
    let made = events::unfinished_of(cx, creator)
        .await?
        .into_iter()
        .filter(|event| event.creator == *creator);
    if made.count() >= limits.events_per_player {
        let why = format!(
            "you have too many events that are yet to finish (limits.events_per_player is {}): end one first",
            limits.events_per_player
        );
        return Err(Refusal::new(ErrorCode::Busy, why).because(Cause::TooManyEventsMade).into());
    }
    visitor.allow(Act::NewEvent, Some(creator))?;
    let allow = || visitor.allow(Act::Solve, Some(creator));
    let id = setups::hold(&node, plan, wish.settings, allow).await?;
    view(cx, &id, Some(Paging::default())).await
}

async fn find(
    State(cx): Records,
    Extension(visitor): Extension<Visitor>,
    Caller(account): Caller,
    Body(body): Body<Code>,
) -> Answer<EventHeading> {
    visitor.allow(Act::TryCode, Some(&account.player.id))?;
    let event = events::find(&cx, &body.code).await?;
    events::require_reader(&cx, &event, Some(&account.player.id)).await?;
    Ok(Json(event))
}

async fn webhooks(
    State(node): Here,
    _: Caller,
    Query(paging): Query<Paging>,
) -> Answer<List<WebhookChoice>> {
    Ok(Json(paging.of(setups::webhook_choices(&node).map(|name| WebhookChoice { name }))))
}

async fn own(
    State(cx): Records,
    Caller(account): Caller,
    Query(paging): Query<Paging>,
) -> Answer<List<EventHeading>> {
    Ok(Json(paging.of(events::of_player(&cx, &account.player.id).await?)))
}

async fn read(
    State(cx): Records,
    caller: MaybeCaller,
    Path(ById { id }): Path<ById>,
    Query(paging): Query<Paging>,
) -> Answer<EventView> {
    view(&cx, &readable(&cx, &id, &caller).await?, Some(paging)).await
}

async fn standings(
    State(cx): Records,
    caller: MaybeCaller,
    Path(ById { id }): Path<ById>,
) -> Result<Csv, Refused> {
    let Json(event) = view(&cx, &readable(&cx, &id, &caller).await?, None).await?;
    let rows = event.standings.iter().map(|row| {
        let [rank, points, reached, races, entry] =
            [row.rank, row.points, row.reached, row.races, row.entry].map(|n| n.to_string());
        [
            row.id.to_string(),
            rank,
            text(&row.name),
            points,
            reached,
            races,
            row.total_ms.to_string(),
            entry,
        ]
    });
    Csv::new(
        "standings",
        ["id", "rank", "name", "points", "reached", "races", "total_ms", "entry"],
        rows,
    )
}

/// The replays are sent as they are read. If the store then fails, the connection breaks.
async fn record(
    State(cx): Records,
    caller: MaybeCaller,
    Path(ById { id }): Path<ById>,
) -> Result<Like<Json<Record>>, Refused> {
    let id = readable(&cx, &id, &caller).await?;
    let event = events::read(&cx, &id).await?;
    if event.phase() != EventPhase::Finished {
        return Err(Refusal::new(
            ErrorCode::WrongPhase,
            "an event has a record once it has finished",
        )
        .into());
    }
    if let Some(puzzle) = &event.plan().puzzle_id
        && library::keeps_back(&cx, puzzle, caller.id()).await?
        && !caller.id().is_some_and(|caller| event.is_organiser(caller))
    {
        return Err(visibility::unsolved(puzzle).into());
    }
    let mut record = Record::of(&event, events::log(&cx, &id).await?);
    name(&cx, &event, &mut record.event).await?;
    let races: Vec<RaceId> = record.event.races.iter().map(|race| race.race.clone()).collect();
    if let Some(oldest) = races.first()
        && !replays::exists(&cx, oldest).await?
    {
        return Err(
            Refusal::new(ErrorCode::ReplayNotFound, "that event's replays have expired").into()
        );
    }
    let reader = cx.clone();
    let open = move |race: RaceId| {
        let cx = reader.clone();
        async move { replays::open(&cx, race.as_str()).await }
    };
    send_with_replays(cx, &record, stream::iter(races).then(open))
}

async fn void(
    State(node): Here,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Body(round): Body<WhichRound>,
) -> Answer<EventView> {
    organise(&node, &id, &by, Action::Void(round)).await
}

async fn end_round(
    State(node): Here,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Body(round): Body<WhichRound>,
) -> Answer<EventView> {
    let (event, _) = would_change(&node, &id, &by, Action::EndRound).await?;
    node.end_round(&event.id, round).await?;
    view(&node.progress, &event.id, Some(Paging::default())).await
}

async fn rename(
    State(node): Here,
    Caller(by): Caller,
    Path(PlayerIn { id, player }): Path<PlayerIn>,
    Body(body): Body<EntrantName>,
) -> Answer<EventView> {
    let name = body.name.map(|name| access::choose_name(&node, &name)).transpose()?;
    let (event, _) = would_change(&node, &id, &by, Action::Rename(player.clone())).await?;
    events::rename(&node.progress, &event.id, &player, name.as_deref()).await?;
    node.show_entrant(&event.id, &player).await?;
    organise(&node, &id, &by, Action::Rename(player)).await
}

async fn remove(
    State(node): Here,
    Caller(by): Caller,
    Path(PlayerIn { id, player }): Path<PlayerIn>,
) -> Answer<EventView> {
    let (event, is_news) = would_change(&node, &id, &by, Action::Remove(player.clone())).await?;
    let answer = organise(&node, &id, &by, Action::Remove(player.clone())).await?;
    let news = News::RemovedFromEvent { event: event.id, name: event.name };
    tell(&node.progress, &player, is_news.then_some(news)).await.map(|()| answer)
}

async fn readmit(
    State(node): Here,
    Caller(by): Caller,
    Path(PlayerIn { id, player }): Path<PlayerIn>,
) -> Answer<EventView> {
    organise(&node, &id, &by, Action::Readmit(player)).await
}

async fn appoint(
    State(node): Here,
    Caller(by): Caller,
    Path(ById { id }): Path<ById>,
    Body(NewOrganiser { id: player }): Body<NewOrganiser>,
) -> Answer<EventView> {
    let cx = &node.progress;
    let (event, is_news) = would_change(&node, &id, &by, Action::Appoint(player.clone())).await?;
    if !cx.records.get::<Account>(player.as_str()).await?.is_some_and(|account| account.is_active())
    {
        return Err(Refusal::new(ErrorCode::PlayerNotFound, "no player has that id").into());
    }
    events::require_reader(cx, &event, Some(&player)).await?;
    events::note_part(cx, &player, &event.id).await?;
    let answer = organise(&node, &id, &by, Action::Appoint(player.clone())).await?;
    let news = News::MadeOrganiser { event: event.id, name: event.name };
    tell(cx, &player, is_news.then_some(news)).await.map(|()| answer)
}

async fn dismiss(
    State(node): Here,
    Caller(by): Caller,
    Path(PlayerIn { id, player }): Path<PlayerIn>,
) -> Answer<EventView> {
    organise(&node, &id, &by, Action::Dismiss(player)).await
}

async fn organise(node: &Arc<Node>, id: &str, by: &Account, action: Action) -> Answer<EventView> {
    let id = events::heading(&node.progress, &id.into()).await?.id;
    node.ask_event(&id, Request::Organise(by.player.id.clone(), action)).await?;
    view(&node.progress, &id, Some(Paging::default())).await
}

/// Refuses what the event would, before anything else is written. Gives whether it would be a change.
async fn would_change(
    node: &Node,
    id: &str,
    by: &Account,
    action: Action,
) -> Result<(EventHeading, bool), Refused> {
    let heading = events::heading(&node.progress, &id.into()).await?;
    let changes = events::read(&node.progress, &heading.id)
        .await?
        .decide(Request::Organise(by.player.id.clone(), action))?;
    Ok((heading, !changes.is_empty()))
}

async fn tell(cx: &Progress, player: &PlayerId, news: Option<News>) -> Result<(), Refused> {
    let Some(news) = news else { return Ok(()) };
    Ok(inbox::deliver(cx, player, cx.clock.now(), None, news).await?)
}

async fn readable(cx: &Progress, id: &str, caller: &MaybeCaller) -> Result<EventId, Refused> {
    let heading = events::heading(cx, &id.into()).await?;
    events::require_reader(cx, &heading, caller.id()).await?;
    Ok(heading.id)
}

async fn view(cx: &Progress, id: &EventId, paging: Option<Paging>) -> Answer<EventView> {
    let event = events::read(cx, id).await?;
    let mut view = event.view(paging);
    name(cx, &event, &mut view).await.map(|()| Json(view))
}

async fn name(cx: &Progress, event: &Tournament, view: &mut EventView) -> Result<(), Refused> {
    /// More than this many names wait their turn, like a long page of a leaderboard.
    const FEW: usize = 100;
    let people = view.people();
    let _turn = if people.len() > FEW { Some(cx.bulk.read("standings").await) } else { None };
    view.name(&events::names(cx, event, people).await?);
    Ok(())
}
