//! Challenges' start screens, archive and solutions.

use axum::Json;
use axum::extract::State;
use decant_game::api::{Archive, ChallengeCard, Confirmation, Solution};
use decant_game::challenge::ChallengeKey;
use decant_progress::{Progress, Result, challenges};
use decant_protocol::{ChallengeKind, GameKind};
use futures::future::try_join_all;
use schemars::JsonSchema;
use serde::Deserialize;

use super::api::{Answer, Body, Caller, MaybeCaller, Path, Query, Records, bad_request};

/// The path of a challenge.
#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct Which {
    kind: ChallengeKind,
    #[schemars(length(min = 1), extend("examples" = ["current", "20261225", "2026-W53"]))]
    id: String,
}

/// Which game's.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct WhichGame {
    /// `tubes` by default.
    pub game: GameKind,
}

impl Which {
    pub(super) fn key(&self, cx: &Progress, game: GameKind) -> Result<ChallengeKey> {
        challenges::find(cx, game, self.kind, Some(&self.id))
    }
}

pub(super) async fn card(
    State(cx): Records,
    caller: MaybeCaller,
    Path(which): Path<Which>,
    Query(WhichGame { game }): Query<WhichGame>,
) -> Answer<ChallengeCard> {
    let key = which.key(&cx, game)?;
    Ok(Json(challenges::card(&cx, key, caller.profiled(&cx).await?.as_ref()).await?))
}

pub(super) async fn archive(
    State(cx): Records,
    caller: MaybeCaller,
    Query(WhichGame { game }): Query<WhichGame>,
) -> Answer<Archive> {
    let caller = caller.profiled(&cx).await?;
    let days = cx.calendar().archive(cx.clock.now()).map(|period| ChallengeKey { period, game });
    let cards = days.map(|day| challenges::card(&cx, day, caller.as_ref()));
    Ok(Json(Archive { challenges: try_join_all(cards).await? }))
}

pub(super) async fn give_up_ranking(
    State(cx): Records,
    Caller(account): Caller,
    Path(which): Path<Which>,
    Query(WhichGame { game }): Query<WhichGame>,
    Body(body): Body<Confirmation>,
) -> Answer<ChallengeCard> {
    if !body.confirm {
        return Err(bad_request("giving up ranking can't be taken back: send `confirm: true`"));
    }
    let key = which.key(&cx, game)?;
    challenges::give_up_ranking(&cx, key, &account.player.id).await?;
    let caller = MaybeCaller(Some(account)).profiled(&cx).await?;
    Ok(Json(challenges::card(&cx, key, caller.as_ref()).await?))
}

pub(super) async fn solution(
    State(cx): Records,
    Caller(account): Caller,
    Path(which): Path<Which>,
    Query(WhichGame { game }): Query<WhichGame>,
) -> Answer<Solution> {
    Ok(Json(challenges::solution(&cx, which.key(&cx, game)?, &account.player.id).await?))
}
