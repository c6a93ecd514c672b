//! Leaderboards.

use axum::Json;
use axum::extract::State;
use decant_game::api::Ratings;
use decant_protocol::{BoardKind, Leaderboard, PlayerId};
use serde::Deserialize;
use tokio::sync::OwnedMutexGuard;

use super::api::{Answer, Caller, Here, Path, Query, Refused, bad_request, token_needed};
use super::challenges::Which;
use crate::admin::runs;
use crate::node::Node;
use crate::progress::boards::{self, Board, Rows};
use crate::progress::{challenges, ratings};

const DEFAULT_LIMIT: u32 = 50;
/// A larger `limit` is taken as this.
const MOST_ROWS: u32 = 1000;
const SHORT_PAGE: u64 = 100;

/// Which rows of which board.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Page {
    board: BoardKind,
    bots: bool,
    limit: Option<u64>,
    offset: Option<u64>,
    around: Option<PlayerId>,
    /// Only the caller and their friends, with their ranks on the whole board.
    friends: bool,
}

impl Page {
    /// A long page reads an account for each row, and so waits its turn.
    async fn turn(&self, node: &Node) -> Option<OwnedMutexGuard<()>> {
        let is_long = self.limit.is_some_and(|limit| limit > SHORT_PAGE);
        if is_long { Some(node.caches.bulk.read("leaderboards").await) } else { None }
    }

    async fn rows(&self, node: &Node, caller: Option<&PlayerId>) -> Result<Rows, Refused> {
        let limit = self.limit.map_or(DEFAULT_LIMIT, |limit| limit.min(MOST_ROWS.into()) as u32);
        let offset = self.offset.unwrap_or(0);
        match (&self.around, self.friends) {
            (Some(_), _) if self.friends || self.offset.is_some() => {
                Err(bad_request("`around` can't go with `offset` or `friends`"))
            }
            (Some(player), _) => Ok(Rows::Around { player: player.clone(), limit }),
            (None, false) => Ok(Rows::From { offset, limit }),
            (None, true) => {
                let caller = caller.ok_or_else(token_needed)?;
                let friends = node.data.profile(caller).await?.friends;
                Ok(Rows::Of {
                    players: friends.into_iter().chain([caller.clone()]).collect(),
                    offset,
                    limit,
                })
            }
        }
    }
}

pub(super) async fn challenge(
    State(node): Here,
    caller: Option<Caller>,
    Path((kind, id)): Which,
    Query(page): Query<Page>,
) -> Answer<Leaderboard> {
    let caller = caller.map(|caller| caller.0.player.id);
    let board = Board {
        period: challenges::find(&node, kind, Some(&id))?,
        kind: page.board,
        bots: page.bots,
    };
    let rows = page.rows(&node, caller.as_ref()).await?;
    let _turn = page.turn(&node).await;
    Ok(Json(boards::read(&node, board, rows, caller.as_ref()).await?))
}

pub(super) async fn ratings(
    State(node): Here,
    caller: Option<Caller>,
    Query(page): Query<Page>,
) -> Answer<Ratings> {
    let rows = page.rows(&node, caller.map(|caller| caller.0.player.id).as_ref()).await?;
    let _turn = page.turn(&node).await;
    Ok(Json(ratings::read(&node, rows).await?))
}

/// For the operator, who is no player.
pub(super) async fn any_challenge(
    State(node): Here,
    Path(challenge): Path<String>,
    page: Query<Page>,
) -> Answer<Leaderboard> {
    let period = runs::period(&node, &challenge)?;
    self::challenge(State(node), None, Path((period.kind, period.id().to_string())), page).await
}

pub(super) async fn any_ratings(node: Here, page: Query<Page>) -> Answer<Ratings> {
    ratings(node, None, page).await
}
