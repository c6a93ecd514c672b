//! Challenges' start screens, archive and solutions.

use axum::Json;
use axum::extract::State;
use decant_game::api::{Archive, ChallengeCard, Confirmation, Solution};
use decant_protocol::ChallengeKind;
use futures::future::try_join_all;

use super::api::{Answer, Body, Caller, Here, Path, bad_request};
use crate::progress::challenges;

pub(super) type Which = Path<(ChallengeKind, String)>;

pub(super) async fn card(
    State(node): Here,
    caller: Option<Caller>,
    Path((kind, id)): Which,
) -> Answer<ChallengeCard> {
    let period = challenges::find(&node, kind, Some(&id))?;
    let caller = Caller::profiled(caller, &node).await?;
    Ok(Json(challenges::card(&node, period, caller.as_ref()).await?))
}

pub(super) async fn archive(State(node): Here, caller: Option<Caller>) -> Answer<Archive> {
    let caller = Caller::profiled(caller, &node).await?;
    let days = node.config.challenges.calendar().archive(node.clock.now());
    let cards = days.map(|day| challenges::card(&node, day, caller.as_ref()));
    Ok(Json(Archive { challenges: try_join_all(cards).await? }))
}

pub(super) async fn give_up_ranking(
    State(node): Here,
    caller: Caller,
    Path((kind, id)): Which,
    Body(body): Body<Confirmation>,
) -> Answer<ChallengeCard> {
    if !body.confirm {
        return Err(bad_request("giving up ranking can't be taken back: send `confirm: true`"));
    }
    let period = challenges::find(&node, kind, Some(&id))?;
    challenges::give_up_ranking(&node, period, &caller.0.player.id).await?;
    card(State(node), Some(caller), Path((kind, period.id().to_string()))).await
}

pub(super) async fn solution(
    State(node): Here,
    Caller(account): Caller,
    Path((kind, id)): Which,
) -> Answer<Solution> {
    let period = challenges::find(&node, kind, Some(&id))?;
    Ok(Json(challenges::solution(&node, period, &account.player.id).await?))
}
