//! The players' API.

use aide::axum::ApiRouter;
use aide::axum::routing::{delete_with, get_with, patch_with, post_with};
use axum::Json;
use axum::extract::State;
use decant_game::api::Status;

use super::api::{Answer, Here};
use super::openapi::{Api, named};
use super::{
    App, accounts, browser, challenges, events, groups, histories, inbox, leaderboards, library,
    players, replays,
};

pub(super) const API: Api = Api {
    prefix: "/api/v1",
    description: "The HTTP API of a Water Sort race server.",
    token: "From `welcome`.",
    guarded: false,
    routes,
};

#[rustfmt::skip]
fn routes() -> ApiRouter<App> {
    ApiRouter::new()
        .api_route("/status", get_with(status,
            named("getStatus", "How busy the game is")))
        .api_route("/me", get_with(players::profile,
            named("getProfile", "The caller's profile")))
        .api_route("/me", patch_with(players::change,
            named("changeProfile", "Rename, or choose cosmetics")))
        .api_route("/me", delete_with(players::delete,
            named("deletePlayer", "Delete the caller's data")))
        .api_route("/me/export", get_with(players::export,
            named("exportPlayer", "All of the caller's data")))
        .api_route("/me/campaign", get_with(players::campaign,
            named("getCampaign", "Levels, worlds and power-ups")))
        .api_route("/me/friend_code", post_with(players::friend_code,
            named("makeFriendCode", "Make a friend code, if there is none")))
        .api_route("/me/friends", get_with(players::list_friends,
            named("getFriends", "The caller's friends")))
        .api_route("/me/friends", post_with(players::add_friend,
            named("addFriend", "Add a friend by their code")))
        .api_route("/me/friends/{id}", delete_with(players::remove_friend,
            named("removeFriend", "End a friendship, and replace the caller's friend code")))
        .api_route("/me/inbox", get_with(inbox::list,
            named("getInbox", "The caller's inbox")))
        .api_route("/me/inbox/read", post_with(inbox::mark_read,
            named("readInbox", "Mark items as read")))
        .api_route("/browser/keep", post_with(browser::keep,
            named("keepTokens", "Keep a browser's tokens in a cookie")))
        .api_route("/browser/recall", post_with(browser::recall,
            named("recallTokens", "The tokens in the cookie")))
        .api_route("/histories/{id}", get_with(histories::history,
            named("getHistory", "A room's races and running score")))
        .api_route("/challenges/archive", get_with(challenges::archive,
            named("getArchive", "The last seven dailies")))
        .api_route("/challenges/{kind}/{id}", get_with(challenges::card,
            named("getChallenge", "A challenge, without its board")))
        .api_route("/challenges/{kind}/{id}/give_up_ranking", post_with(challenges::give_up_ranking,
            named("giveUpRanking", "Give up ranking, for good")))
        .api_route("/challenges/{kind}/{id}/solution", post_with(challenges::solution,
            named("buySolution", "A challenge's solution")))
        .api_route("/leaderboards/ratings", get_with(leaderboards::ratings,
            named("getRatings", "The rating board")))
        .api_route("/leaderboards/{kind}/{id}", get_with(leaderboards::challenge,
            named("getLeaderboard", "A challenge's board")))
        .api_route("/replays/{id}", get_with(replays::replay,
            named("getReplay", "A replay")))
        .api_route("/replays/{id}/review", get_with(replays::review,
            named("getReview", "A mark for each pour")))
        .merge(accounts::routes())
        .merge(events::routes())
        .merge(groups::routes())
        .merge(library::routes())
}

async fn status(State(node): Here) -> Answer<Status> {
    let (players, rooms) = node.census();
    Ok(Json(Status { players, rooms }))
}
