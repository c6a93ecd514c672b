//! Who may use the operator's routes.

use std::net::SocketAddr;
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use decant_node::Node;
use decant_node::guard::Guess;
use decant_progress::accounts::DeviceId;
use decant_protocol::{ErrorCode, PlayerId, Refusal, Token};

use super::App;
use super::api::{Refused, bearer};
use crate::admin::log::Actor;

/// How long a claim makes an operator, so that taking it away at the provider takes effect.
const SIGNED_IN_FOR: Duration = Duration::from_secs(12 * 3600);

/// Proof that a request has an admin token, or is from a player with a claim of `admin.claims`. No
/// address is trusted without one.
#[derive(Clone, Debug)]
pub struct Operator(pub Actor);

impl Operator {
    async fn check(parts: &Parts, app: &App) -> Result<Self, Refusal> {
        let refuse = |why| Err(Refusal::new(ErrorCode::UnknownToken, why));
        let (Some(token), Some(ConnectInfo(peer))) =
            (bearer(parts), parts.extensions.get::<ConnectInfo<SocketAddr>>())
        else {
            return refuse("this needs the header `Authorization: Bearer ADMIN_TOKEN`");
        };
        let (node, visitor) = (&app.node, app.guard.sender(peer.ip(), &parts.headers));
        let from = visitor.address().map_or(peer.ip().to_string(), |address| address.to_string());
        // The node's own token is too long to guess, so others' guesses need never hold it up.
        if node.progress.secret.is_admin_token(node.id(), token) {
            return Ok(Self(Actor { from, player: None }));
        }
        if let Some(player) = signed_in(node, &token.into()).await? {
            return Ok(Self(Actor { from, player: Some(player) }));
        }
        let turn = visitor.turn(Guess::AdminToken).await?;
        let right = node.config.admin.token.as_ref().is_some_and(|set| set.matches(token));
        turn.judged(right);
        if !right {
            tracing::warn!(target: "decant::admin", %from, "a wrong admin token was tried");
            return refuse("that is not this server's admin.token, or it has none");
        }
        Ok(Self(Actor { from, player: None }))
    }
}

/// `None` if it is no player's token.
async fn signed_in(node: &Node, token: &Token) -> Result<Option<PlayerId>, Refusal> {
    let (cx, claims) = (&node.progress, &node.config.admin.claims);
    if claims.is_empty()
        || node.config.admin.token.as_ref().is_some_and(|set| set.matches(token.expose()))
    {
        return Ok(None);
    }
    let account = match cx.records.authenticate(token).await {
        Err(error) if error.is(ErrorCode::UnknownToken) => return Ok(None),
        account => account?,
    };
    let device = account.device(&DeviceId::of(token));
    let has_claim =
        device.operator.is_some_and(|had| claims.iter().any(|claim| claim.to_string() == had));
    if !has_claim || !account.is_active() {
        return Err(Refusal::new(ErrorCode::UnknownToken, "that player has none of admin.claims"));
    }
    if device.signed_in.is_none_or(|at| at + SIGNED_IN_FOR <= cx.clock.now()) {
        return Err(Refusal::new(
            ErrorCode::SignInRequired,
            "an operator's sign-in lasts 12 hours: sign in again",
        ));
    }
    Ok(Some(account.player.id))
}

impl FromRequestParts<App> for Operator {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Response> {
        // A route may ask twice, and must not wait for two turns.
        if let Some(operator) = parts.extensions.get::<Self>() {
            return Ok(operator.clone());
        }
        let operator = Self::check(parts, app).await.map_err(|why| Refused(why).into_response())?;
        parts.extensions.insert(operator.clone());
        Ok(operator)
    }
}
