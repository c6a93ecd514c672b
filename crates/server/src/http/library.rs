//! The library: publishing puzzles, finding them, and what players make of them.

use aide::axum::ApiRouter;
use aide::axum::routing::{delete_with, get_with, patch_with, post_with, put_with};
use axum::extract::State;
use axum::response::NoContent;
use axum::{Extension, Json};
use decant_game::api::{
    Confirmation, CreatorEarnings, CreatorRank, FaultCode, Library, LibraryPage, LibraryPaging,
    NewPuzzle, NewReport, PuzzleChange, PuzzleCheck, PuzzleDraft, PuzzleEntry, PuzzleFilter,
    PuzzleLeaderboard, Role, Vote,
};
use decant_game::library::{Audience, Shelf};
use decant_game::name;
use decant_node::Node;
use decant_node::guard::{Act, Visitor};
use decant_node::refusals::quoting;
use decant_node::setups;
use decant_progress::groups;
use decant_progress::library::publishing::{self, Submission};
use decant_progress::library::{self, featured, lists, plays};
use decant_protocol::{ErrorCode, GroupId, LineMove, PuzzleId, Refusal};
use schemars::JsonSchema;
use serde::Deserialize;

use super::App;
use super::api::{
    Answer, Body, Caller, Here, MaybeCaller, Path, Query, Records, Refused, bad_request,
    token_needed,
};
use super::openapi::named;

#[rustfmt::skip]
pub(super) fn routes() -> ApiRouter<App> {
    ApiRouter::new()
        .api_route("/library", get_with(about,
            named("getLibrary", "Whether players may publish, and this week's featured puzzle")))
        .api_route("/puzzles", get_with(list,
            named("listPuzzles", "Browse or search the library")))
        .api_route("/puzzles", post_with(publish,
            named("publishPuzzle", "Publish a puzzle")))
        .api_route("/puzzles/check", post_with(check,
            named("checkPuzzle", "What is wrong with a draft, or its par and difficulty")))
        .api_route("/puzzles/{id}", get_with(read,
            named("getPuzzle", "A puzzle, without its solution")))
        .api_route("/puzzles/{id}", patch_with(change,
            named("changePuzzle", "Change its title, or who can find it")))
        .api_route("/puzzles/{id}", delete_with(delete,
            named("deletePuzzle", "Delete one's own puzzle")))
        .api_route("/puzzles/{id}/vote", put_with(vote,
            named("voteOnPuzzle", "Vote on a puzzle that one has played")))
        .api_route("/puzzles/{id}/reports", post_with(report,
            named("reportPuzzle", "Tell the operator of a puzzle")))
        .api_route("/puzzles/{id}/give_up_ranking", post_with(give_up_ranking,
            named("giveUpRankingOnPuzzle", "Give up ranking on it for good, to see its replays")))
        .api_route("/puzzles/{id}/leaderboard", get_with(leaderboard,
            named("getPuzzleLeaderboard", "Those who have solved it, the fastest first")))
        .api_route("/creators", get_with(creators,
            named("listCreators", "The creators, the most played first")))
        .api_route("/me/puzzles", get_with(own,
            named("listOwnPuzzles", "The caller's puzzles, listed or not")))
        .api_route("/me/creator", get_with(earnings,
            named("getCreatorEarnings", "What the caller's puzzles have earned")))
}

/// The path of a puzzle.
#[derive(Debug, Deserialize, JsonSchema)]
struct Which {
    #[schemars(with = "String", length(min = 1))]
    id: PuzzleId,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
struct WhichShelf {
    /// That group's own puzzles in place of the public ones. The caller must be in it.
    group: Option<GroupId>,
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
struct WhichBoard {
    /// The declared bots' board.
    bots: bool,
}

async fn about(State(node): Here, caller: MaybeCaller) -> Answer<Library> {
    let featured = featured::current(&node.progress, caller.id()).await?;
    Ok(Json(Library { publishing: node.config.library.publishing, featured }))
}

async fn list(
    State(cx): Records,
    caller: MaybeCaller,
    Query(filter): Query<PuzzleFilter>,
    Query(WhichShelf { group }): Query<WhichShelf>,
    Query(paging): Query<LibraryPaging>,
) -> Answer<LibraryPage<PuzzleEntry>> {
    if let Some(group) = &group {
        groups::get_as(&cx, group, caller.id().ok_or_else(token_needed)?, Role::Member).await?;
    }
    let shelf = group.map_or(Shelf::Public, Shelf::Group);
    Ok(Json(lists::entries(&cx, shelf, filter, &paging, caller.id()).await?))
}

async fn own(
    State(cx): Records,
    Caller(account): Caller,
    Query(filter): Query<PuzzleFilter>,
    Query(paging): Query<LibraryPaging>,
) -> Answer<LibraryPage<PuzzleEntry>> {
    let player = &account.player.id;
    let filter = PuzzleFilter { creator: Some(player.clone()), ..filter };
    Ok(Json(lists::entries(&cx, Shelf::All, filter, &paging, Some(player)).await?))
}

async fn check(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    caller: MaybeCaller,
    Body(draft): Body<PuzzleDraft>,
) -> Answer<PuzzleCheck> {
    visitor.allow(Act::Check, caller.id())?;
    let (cx, states) = (&node.progress, node.config.library.check_states);
    Ok(Json(match setups::read_draft(cx, draft).await {
        Ok(puzzle) => publishing::check(cx, puzzle, states, caller.id()).await?,
        Err(error) if error.is(ErrorCode::InvalidPuzzle) => {
            PuzzleCheck::default().faulted(FaultCode::Malformed, error)
        }
        Err(error) => return Err(error.into()),
    }))
}

async fn publish(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Caller(account): Caller,
    Body(new): Body<NewPuzzle>,
) -> Answer<PuzzleEntry> {
    let (creator, title) = (account.player.id, title(&node, &new.title)?);
    let audience = Audience::of(new.visibility, new.group)?.unwrap_or(Audience::Public);
    visitor.allow(Act::Solve, Some(&creator))?;
    let draft = PuzzleDraft { puzzle: Some(new.puzzle), ..PuzzleDraft::default() };
    let puzzle = setups::read_draft(&node.progress, draft).await?;
    let moves: Vec<LineMove> = decant_protocol::decode(&new.moves.to_string())
        .map_err(|why| quoting(ErrorCode::InvalidPuzzle, &format_args!("moves: {why}")))?;
    if !puzzle.is_won_by(&moves) {
        let why = "those moves don't win that puzzle: solve it yourself first";
        return Err(Refusal::new(ErrorCode::InvalidPuzzle, why).into());
    }
    let (submission, mode) =
        (Submission { title, puzzle, audience }, node.config.library.publishing);
    let allow = || visitor.allow(Act::Publish, Some(&creator));
    Ok(Json(publishing::publish(&node.progress, &creator, submission, mode, allow).await?))
}

async fn read(
    State(cx): Records,
    caller: MaybeCaller,
    Path(Which { id }): Path<Which>,
) -> Answer<PuzzleEntry> {
    Ok(Json(library::entry(&cx, &id, caller.id()).await?))
}

async fn change(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Caller(account): Caller,
    Path(Which { id }): Path<Which>,
    Body(change): Body<PuzzleChange>,
) -> Answer<PuzzleEntry> {
    let (creator, mode) = (&account.player.id, node.config.library.publishing);
    visitor.allow(Act::Check, Some(creator))?;
    let title = change.title.map(|typed| title(&node, &typed)).transpose()?;
    let audience = Audience::of(change.visibility, change.group)?;
    Ok(Json(publishing::change(&node.progress, &id, creator, title, audience, mode).await?))
}

async fn delete(
    State(cx): Records,
    Caller(account): Caller,
    Path(Which { id }): Path<Which>,
) -> Result<NoContent, Refused> {
    publishing::delete(&cx, &id, &account.player.id).await?;
    Ok(NoContent)
}

async fn vote(
    State(cx): Records,
    Caller(account): Caller,
    Path(Which { id }): Path<Which>,
    Body(vote): Body<Vote>,
) -> Answer<PuzzleEntry> {
    Ok(Json(plays::vote(&cx, &id, &account.player.id, vote.up).await?))
}

async fn report(
    State(cx): Records,
    Extension(visitor): Extension<Visitor>,
    Caller(account): Caller,
    Path(Which { id }): Path<Which>,
    Body(report): Body<NewReport>,
) -> Result<NoContent, Refused> {
    visitor.allow(Act::Report, Some(&account.player.id))?;
    plays::report(&cx, &id, &account.player.id, &report.reason).await?;
    Ok(NoContent)
}

async fn give_up_ranking(
    State(cx): Records,
    Caller(account): Caller,
    Path(Which { id }): Path<Which>,
    Body(body): Body<Confirmation>,
) -> Result<NoContent, Refused> {
    if !body.confirm {
        return Err(bad_request("giving up ranking can't be taken back: send `confirm: true`"));
    }
    plays::give_up_ranking(&cx, &id, &account.player.id).await?;
    Ok(NoContent)
}

async fn leaderboard(
    State(cx): Records,
    caller: MaybeCaller,
    Path(Which { id }): Path<Which>,
    Query(board): Query<WhichBoard>,
    Query(paging): Query<LibraryPaging>,
) -> Answer<PuzzleLeaderboard> {
    Ok(Json(plays::leaderboard(&cx, &id, board.bots, &paging, caller.id()).await?))
}

async fn creators(
    State(cx): Records,
    _: MaybeCaller,
    Query(paging): Query<LibraryPaging>,
) -> Answer<LibraryPage<CreatorRank>> {
    Ok(Json(lists::creators(&cx, &paging).await?))
}

async fn earnings(State(cx): Records, Caller(account): Caller) -> Answer<CreatorEarnings> {
    Ok(Json(cx.records.profile(&account.player.id).await?.creator_earnings(cx.today())))
}

fn title(node: &Node, typed: &str) -> Result<String, Refusal> {
    name::choose_title(typed, &node.config.access.refused_names)
}
