//! What an issuer publishes, its keys and its addresses, and how long that is remembered.

use std::sync::Arc;
use std::time::Duration;

use decant_game::Time;
use decant_protocol::{ErrorCode, Refusal};
use jsonwebtoken::jwk::{Jwk, PublicKeyUse};
use jsonwebtoken::{DecodingKey, Header};
use parking_lot::Mutex;
use reqwest::{Client, RequestBuilder, StatusCode, Url};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::timeout;

use super::Issuer;
use crate::outside;

/// A key that has been withdrawn stops working within this time.
const FRESH: Duration = Duration::from_secs(600);
/// The least time between two looks for something that isn't known, which anyone can cause.
const BETWEEN_SEARCHES: Duration = Duration::from_secs(5);
const BETWEEN_CONFIRMATIONS: Duration = Duration::from_secs(1);
/// Two calls must fit in the time that a client has for its `hello`.
const CALL: Duration = Duration::from_secs(4);
/// How long someone waits for keys to be read again, while the known ones would do.
const REFRESH: Duration = Duration::from_secs(1);
const LONGEST_ANSWER: usize = 1 << 20;

#[derive(Debug)]
pub(super) struct Published {
    /// `None` if only the keys were wanted, and the settings say where those are.
    pub endpoints: Option<Endpoints>,
    keys: Vec<Jwk>,
}

/// From the provider's discovery document.
#[derive(Debug, Deserialize)]
pub(super) struct Endpoints {
    issuer: Option<String>,
    jwks_uri: String,
    pub authorization_endpoint: Option<String>,
    pub token_endpoint: Option<String>,
    pub userinfo_endpoint: Option<String>,
    pub token_endpoint_auth_methods_supported: Option<Vec<String>>,
}

type LastReading = tokio::sync::Mutex<Option<(Time, Result<(), Refusal>)>>;

#[derive(Debug, Default)]
pub(super) struct Cache {
    /// With the time at which it is next read.
    known: Mutex<Option<(Arc<Published>, Time)>>,
    /// When the last search began, and how. It is held during one, so that a crowd shares it.
    searched: LastReading,
    /// The same for the last check that the issuer is there.
    confirmed: LastReading,
}

impl Published {
    pub(super) fn keys_for(&self, header: &Header) -> impl Iterator<Item = DecodingKey> {
        let is_named = |key: &&Jwk| header.kid.is_none() || key.common.key_id == header.kid;
        let signs = |key: &&Jwk| key.common.public_key_use != Some(PublicKeyUse::Encryption);
        let keys = self.keys.iter().filter(is_named).filter(signs);
        keys.filter_map(|key| DecodingKey::from_jwk(key).ok())
            .filter(|key| key.family() == header.alg.family())
    }
}

impl Issuer {
    /// Looks for something in what is published, and again in a fresh copy if it isn't there.
    pub(super) async fn find_published<T>(
        &self,
        now: Time,
        find: impl Fn(&Published) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        let known = || self.cache.known.lock().as_ref().map(|(published, _)| published.clone());
        let is_stale = |(_, due): &&mut (_, Time)| *due <= now;
        // One caller refreshes it. If the issuer is away, what is known goes on being used.
        let refreshes = self
            .cache
            .known
            .lock()
            .as_mut()
            .filter(is_stale)
            .map(|known| known.1 = now + FRESH / 10);
        if refreshes.is_some() {
            let _ = timeout(REFRESH, self.read_published(now)).await;
        }
        if let Some(found) = known().and_then(|published| find(&published)) {
            return Ok(Some(found));
        }
        let before = known();
        let mut searched = self.cache.searched.lock().await;
        let is_news =
            known().is_some_and(|now| before.as_ref().is_none_or(|then| !Arc::ptr_eq(then, &now)));
        let outcome = match searched.clone().filter(|(at, _)| now < *at + BETWEEN_SEARCHES) {
            _ if is_news => Ok(()),
            Some((_, outcome)) => outcome,
            None => {
                let outcome = self.read_published(now).await;
                // The very first reading isn't a search, so a key may rotate right after it.
                *searched = (before.is_some() || outcome.is_err()).then(|| (now, outcome.clone()));
                outcome
            }
        };
        outcome.map(|()| known().and_then(|published| find(&published)))
    }

    /// Makes sure that the issuer is there, or was a moment ago.
    pub(super) async fn confirm(&self, now: Time) -> Result<(), Refusal> {
        let mut confirmed = self.cache.confirmed.lock().await;
        if let Some((_, outcome)) =
            confirmed.clone().filter(|(at, _)| now < *at + BETWEEN_CONFIRMATIONS)
        {
            return outcome;
        }
        confirmed.insert((now, self.read_published(now).await)).1.clone()
    }

    async fn read_published(&self, now: Time) -> Result<(), Refusal> {
        #[derive(Deserialize)]
        struct KeySet {
            keys: Vec<Value>,
        }
        let (endpoints, keys_url) = match (&self.settings.keys_url, &self.settings.client_id) {
            (Some(keys_url), None) => (None, keys_url.clone()),
            (keys_url, _) => {
                let url =
                    format!("{}/.well-known/openid-configuration", self.name.trim_end_matches('/'));
                let found: Endpoints = get(&url, |request| request).await?;
                if let Some(other) = found.issuer.as_ref().filter(|issuer| **issuer != self.name) {
                    return Err(unavailable(format_args!(
                        "it calls itself {other:?}, which identity.issuer must match"
                    )));
                }
                let keys_url = keys_url.as_ref().unwrap_or(&found.jwks_uri).clone();
                (Some(found), keys_url)
            }
        };
        let KeySet { keys } = get(&keys_url, |request| request).await?;
        // A key of a kind that we don't know must not hide the others.
        let keys = keys.into_iter().filter_map(|key| serde_json::from_value(key).ok()).collect();
        *self.cache.known.lock() = Some((Arc::new(Published { endpoints, keys }), now + FRESH));
        Ok(())
    }
}

pub(super) async fn get<T: DeserializeOwned>(
    url: &str,
    with: impl FnOnce(RequestBuilder) -> RequestBuilder,
) -> Result<T, Refusal> {
    match call(url, |client, url| with(client.get(url))).await? {
        (status, body) if status.is_success() => read(&body),
        (status, _) => Err(unavailable(format_args!("it answered {status}"))),
    }
}

pub(super) async fn call(
    url: &str,
    request: impl FnOnce(&Client, Url) -> RequestBuilder,
) -> Result<(StatusCode, Vec<u8>), Refusal> {
    let url: Url = url.parse().map_err(|_| unavailable("it names an address that is no URL"))?;
    let failed = |error| unavailable(outside::cause(error));
    let client = outside::client_for(&url).timeout(CALL).build().map_err(failed)?;
    let (mut response, mut body) =
        (request(&client, url).send().await.map_err(failed)?, Vec::new());
    while let Some(chunk) = response.chunk().await.map_err(failed)? {
        body.extend_from_slice(&chunk);
        if body.len() > LONGEST_ANSWER {
            return Err(unavailable("its answer is longer than the limit of 1 MiB"));
        }
    }
    Ok((response.status(), body))
}

pub(super) fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body)
        .map_err(|_| unavailable("its answer isn't what OpenID Connect specifies"))
}

pub(super) fn unavailable(why: impl std::fmt::Display) -> Refusal {
    let why = decant_term::shorten(&decant_term::plain(&why.to_string()), 200);
    tracing::warn!(%why, "the identity provider can't be used");
    Refusal::new(ErrorCode::TryAgain, format!("the sign-in provider can't be used just now: {why}"))
}
