//! Challenges' start screens, archive and solutions.

use axum::Json;
use axum::extract::State;
use decant_game::api::{Archive, ChallengeCard, Confirmation, Solution};
use decant_game::challenge::ChallengeKey;
use decant_progress::{Progress, Result, challenges};
use decant_protocol::ChallengeKind;
use futures::future::try_join_all;
use schemars::JsonSchema;
use serde::Deserialize;

use super::api::{Answer, Body, Caller, MaybeCaller, Path, Records, bad_request};

/// The path of a challenge.
#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct Which {
    kind: ChallengeKind,
    #[schemars(length(min = 1), extend("examples" = ["current", "20261225", "2026-W53"]))]
    id: String,
}

impl Which {
    pub(super) fn key(&self, cx: &Progress) -> Result<ChallengeKey> {
        challenges::find(cx, self.kind, Some(&self.id))
    }
}

pub(super) async fn card(
    State(cx): Records,
    caller: MaybeCaller,
    Path(which): Path<Which>,
) -> Answer<ChallengeCard> {
    let key = which.key(&cx)?;
    Ok(Json(challenges::card(&cx, key, caller.profiled(&cx).await?.as_ref()).await?))
}

pub(super) async fn archive(State(cx): Records, caller: MaybeCaller) -> Answer<Archive> {
    let caller = caller.profiled(&cx).await?;
    let days = cx.calendar().archive(cx.clock.now()).map(ChallengeKey::tubes);
    let cards = days.map(|day| challenges::card(&cx, day, caller.as_ref()));
    Ok(Json(Archive { challenges: try_join_all(cards).await? }))
}

pub(super) async fn give_up_ranking(
    State(cx): Records,
    Caller(account): Caller,
    Path(which): Path<Which>,
    Body(body): Body<Confirmation>,
) -> Answer<ChallengeCard> {
    if !body.confirm {
        return Err(bad_request("giving up ranking can't be taken back: send `confirm: true`"));
    }
    let key = which.key(&cx)?;
    challenges::give_up_ranking(&cx, key, &account.player.id).await?;
    let caller = MaybeCaller(Some(account)).profiled(&cx).await?;
    Ok(Json(challenges::card(&cx, key, caller.as_ref()).await?))
}

pub(super) async fn solution(
    State(cx): Records,
    Caller(account): Caller,
    Path(which): Path<Which>,
) -> Answer<Solution> {
    Ok(Json(challenges::solution(&cx, which.key(&cx)?, &account.player.id).await?))
}
