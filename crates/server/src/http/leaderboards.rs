//! Leaderboards.

use axum::Json;
use axum::extract::State;
use decant_game::api::{Ratings, Role};
use decant_game::challenge::ChallengeKey;
use decant_game::groups::Group;
use decant_progress::boards::{self, Board, Rows};
use decant_progress::{Progress, groups, ratings};
use decant_protocol::{BoardKind, GroupId, Leaderboard, PlayerId};
use schemars::JsonSchema;
use serde::Deserialize;
use tokio::sync::OwnedMutexGuard;

use super::api::{Answer, MaybeCaller, Path, Query, Records, Refused, bad_request, token_needed};
use super::challenges::{Which, WhichGame};
use crate::admin::runs;

const DEFAULT_LIMIT: u32 = 50;
/// A larger `limit` is taken as this.
const MOST_ROWS: u32 = 1000;
const SHORT_PAGE: u64 = 100;

/// Which rows.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Page {
    /// At most this many rows: 50 by default, and never over 1,000.
    #[schemars(range(max = u64::MAX))]
    limit: Option<u64>,
    /// Skips this many rows. It can't go with `around`.
    #[schemars(range(max = u64::MAX))]
    offset: Option<u64>,
    /// Consecutive rows that include this player.
    around: Option<PlayerId>,
    /// Only the caller and their friends, with their ranks on the whole board. It needs a token.
    friends: bool,
    /// Only the members of this group, likewise. The caller must be one.
    group: Option<GroupId>,
}

/// Which of a challenge's boards.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct WhichBoard {
    /// `best` by default.
    board: BoardKind,
    /// The declared bots' board.
    bots: bool,
}

/// The path of a challenge, as an operator types it.
#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct Typed {
    /// An id, or `daily` or `weekly` for the current one.
    challenge: String,
}

impl Page {
    /// A long page reads an account for each row, and so waits its turn.
    async fn turn(&self, cx: &Progress) -> Option<OwnedMutexGuard<()>> {
        let is_long = self.limit.is_some_and(|limit| limit > SHORT_PAGE);
        if is_long { Some(cx.bulk.read("leaderboards").await) } else { None }
    }

    async fn group(
        &self,
        cx: &Progress,
        caller: Option<&PlayerId>,
    ) -> Result<Option<Group>, Refused> {
        let Some(id) = &self.group else { return Ok(None) };
        if self.friends || self.around.is_some() {
            return Err(bad_request("`group` can't go with `around` or `friends`"));
        }
        Ok(Some(groups::get_as(cx, id, caller.ok_or_else(token_needed)?, Role::Member).await?))
    }

    async fn rows(
        &self,
        cx: &Progress,
        caller: Option<&PlayerId>,
        group: Option<&Group>,
    ) -> Result<Rows, Refused> {
        let limit = self.limit.map_or(DEFAULT_LIMIT, |limit| limit.min(MOST_ROWS.into()) as u32);
        let offset = self.offset.unwrap_or(0);
        if let Some(group) = group {
            return Ok(Rows::Of {
                players: group.members().map(|(id, _)| id.clone()).collect(),
                offset,
                limit,
            });
        }
        match (&self.around, self.friends) {
            (Some(_), _) if self.friends || self.offset.is_some() => {
                Err(bad_request("`around` can't go with `offset` or `friends`"))
            }
            (Some(player), _) => Ok(Rows::Around { player: player.clone(), limit }),
            (None, false) => Ok(Rows::From { offset, limit }),
            (None, true) => {
                let caller = caller.ok_or_else(token_needed)?;
                let friends = cx.records.profile(caller).await?.friends;
                let players = friends.into_iter().chain([caller.clone()]).collect();
                Ok(Rows::Of { players, offset, limit })
            }
        }
    }

    async fn of(
        &self,
        cx: &Progress,
        challenge: ChallengeKey,
        WhichBoard { board: kind, bots }: WhichBoard,
        caller: Option<&PlayerId>,
    ) -> Answer<Leaderboard> {
        let group = self.group(cx, caller).await?;
        let rows = self.rows(cx, caller, group.as_ref()).await?;
        let _turn = self.turn(cx).await;
        let mut board = boards::read(cx, Board { challenge, kind, bots }, rows, caller).await?;
        board
            .entries
            .iter_mut()
            .chain(&mut board.you)
            .for_each(|row| name_in(group.as_ref(), &row.id, &mut row.name));
        Ok(Json(board))
    }
}

fn name_in(group: Option<&Group>, player: &PlayerId, name: &mut String) {
    group.and_then(|group| group.made_up_name(player)).inspect(|made_up| *name = (*made_up).into());
}

pub(super) async fn challenge(
    State(cx): Records,
    caller: MaybeCaller,
    Path(which): Path<Which>,
    Query(WhichGame { game }): Query<WhichGame>,
    Query(page): Query<Page>,
    Query(board): Query<WhichBoard>,
) -> Answer<Leaderboard> {
    page.of(&cx, which.key(&cx, game)?, board, caller.id()).await
}

pub(super) async fn ratings(
    State(cx): Records,
    caller: MaybeCaller,
    Query(WhichGame { game }): Query<WhichGame>,
    Query(page): Query<Page>,
) -> Answer<Ratings> {
    let group = page.group(&cx, caller.id()).await?;
    let rows = page.rows(&cx, caller.id(), group.as_ref()).await?;
    let _turn = page.turn(&cx).await;
    let mut ratings = ratings::read(&cx, game, rows).await?;
    ratings.entries.iter_mut().for_each(|row| name_in(group.as_ref(), &row.id, &mut row.name));
    Ok(Json(ratings))
}

/// For the operator, who is no player.
pub(super) async fn any_challenge(
    State(cx): Records,
    Path(typed): Path<Typed>,
    Query(WhichGame { game }): Query<WhichGame>,
    Query(page): Query<Page>,
    Query(board): Query<WhichBoard>,
) -> Answer<Leaderboard> {
    page.of(&cx, runs::challenge(&cx, game, &typed.challenge)?, board, None).await
}

pub(super) async fn any_ratings(
    cx: Records,
    game: Query<WhichGame>,
    page: Query<Page>,
) -> Answer<Ratings> {
    ratings(cx, MaybeCaller(None), game, page).await
}
