//! The lasting log of what operators do.

use std::time::Duration;

use decant_progress::records::{Kind, Retention};
use decant_progress::{Progress, Result};
use decant_protocol::{PlayerId, Refusal};
use decant_term::plain;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bodies::{Filter, Listing};

/// Fields that let their reader in as a player.
const SECRETS: [&str; 2] = ["link", "sign_in_code"];
/// Fields that must not outlast their player. An id says who is meant.
const PERSONAL: [&str; 3] = ["name", "sub", "title"];
/// Of a subject, in characters.
const LONGEST: usize = 2_000;

/// Who is acting.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Actor {
    /// Their address.
    pub from: String,
    /// Their player, if they signed in. Null for the admin token.
    pub player: Option<PlayerId>,
}

/// One thing that an operator did, or tried.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct LoggedAction {
    pub id: String,
    pub at_ms: u64,
    #[serde(flatten)]
    pub by: Actor,
    /// Its route, such as `ban`.
    pub action: String,
    /// Its answer as JSON, or if it failed its request, without names.
    pub subject: String,
    /// Why it failed. It may have been done in part.
    pub error: Option<String>,
}

impl Kind for LoggedAction {
    const KIND: &'static str = "admin_action";

    fn lifetime(&self, retention: &Retention) -> Option<Duration> {
        Some(retention.players)
    }
}

/// Writes an action to the server's log, and to the store's.
pub async fn note(
    cx: &Progress,
    by: Actor,
    action: &str,
    mut subject: Value,
    failure: Option<&Refusal>,
) {
    strike(&mut subject, &SECRETS);
    let (from, shown, error) =
        (&by.from, plain(&subject.to_string()), failure.map(|why| plain(&why.message)));
    let player = by.player.as_ref().map(PlayerId::as_str);
    match &error {
        None => {
            tracing::info!(target: "decant::admin", %action, %from, player, subject = %shown, "admin action")
        }
        Some(cause) => {
            tracing::warn!(target: "decant::admin", %action, %from, player, subject = %shown, %cause, "admin action failed");
        }
    }
    strike(&mut subject, &PERSONAL);
    let at_ms = cx.clock.now().0;
    // In order of id, the latest come first.
    let id = format!("{:016x}-{}", u64::MAX - at_ms, cx.random(|entropy| entropy.text(6)));
    let subject = subject.to_string().chars().take(LONGEST).collect();
    let logged = LoggedAction { id, at_ms, by, action: action.into(), subject, error };
    if let Err(error) = cx.records.create(&logged.id, &logged).await {
        tracing::error!(%error, "an admin action is in this log alone, and not in the store's");
    }
}

/// Latest first.
pub async fn list(cx: &Progress, filter: Filter) -> Result<Listing<LoggedAction>> {
    let search = filter.search.as_deref().map_or("", str::trim);
    let wanted = |logged: &LoggedAction| logged.subject.contains(search) || logged.action == search;
    let found = cx.records.find(filter.after.as_deref(), filter.limit() + 1, wanted).await?;
    Ok(Listing::new(found, filter.limit(), |logged| logged.id.clone()))
}

fn strike(value: &mut Value, fields: &[&str]) {
    match value {
        Value::Object(object) => {
            object.retain(|field, _| !fields.contains(&field.as_str()));
            object.values_mut().for_each(|inner| strike(inner, fields));
        }
        Value::Array(items) => items.iter_mut().for_each(|inner| strike(inner, fields)),
        _ => {}
    }
}
