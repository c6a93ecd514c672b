//! Who may use the operator's routes, and the log of what they do.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use decant_protocol::{ErrorCode, Refusal};
use decant_term::plain;
use serde::Serialize;

use super::App;
use super::api::{Refused, bearer};
use crate::guard::Guess;

/// Proof that a request has an admin token. No address is trusted without one.
#[derive(Clone, Debug)]
pub struct Operator {
    from: String,
}

impl Operator {
    /// Logs an action, whether or not it got through: one that failed may have been done in part.
    pub fn log<T>(&self, action: &str, subject: &impl Serialize, outcome: &Result<T, Refusal>) {
        let (from, subject) = (&self.from, plain(&serde_json::json!(subject).to_string()));
        match outcome.as_ref().map_err(|refusal| plain(&refusal.message)) {
            Ok(_) => {
                tracing::info!(target: "decant::admin", %action, %from, %subject, "admin action")
            }
            Err(cause) => {
                tracing::warn!(target: "decant::admin", %action, %from, %subject, %cause, "admin action failed");
            }
        }
    }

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
            return Ok(Self { from });
        }
        let turn = visitor.turn(Guess::AdminToken).await?;
        let right = node.config.admin.token.as_ref().is_some_and(|set| set.matches(token));
        turn.judged(right);
        if !right {
            tracing::warn!(target: "decant::admin", %from, "a wrong admin token was tried");
            return refuse("that is not this server's admin.token, or it has none");
        }
        Ok(Self { from })
    }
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
