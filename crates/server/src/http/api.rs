//! What the API's handlers share: who is calling, reading a request, and refusing one.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use decant_game::profile::Profile;
use decant_node::Node;
use decant_node::access;
use decant_node::refusals::quoting;
use decant_progress::Progress;
use decant_progress::accounts::{Account, DeviceId};
use decant_protocol::{ErrorCode, Player, PlayerId, Refusal};
use futures::future::BoxFuture;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::App;

pub(super) type Answer<T> = Result<Json<T>, Refused>;
pub(super) type Here = State<Arc<Node>>;
/// For a handler that needs no more of the node than its records.
pub(super) type Records = State<Arc<Progress>>;

/// The path of something with an id.
#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct ById {
    #[schemars(length(min = 1))]
    pub id: String,
}

/// The path of a player within something that has an id.
#[derive(Debug, Deserialize, JsonSchema)]
pub(super) struct PlayerIn {
    #[schemars(length(min = 1))]
    pub id: String,
    #[schemars(with = "String", length(min = 1))]
    pub player: PlayerId,
}

/// A refusal as an HTTP response. Its body is that of the socket's `error`, without the `type`.
#[derive(Debug)]
pub(super) struct Refused(pub Refusal);

impl From<Refusal> for Refused {
    fn from(refusal: Refusal) -> Self {
        Self(refusal)
    }
}

impl From<decant_progress::Error> for Refused {
    fn from(error: decant_progress::Error) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        use ErrorCode as Code;
        let (status, header) = match self.0.code {
            Code::UnknownToken | Code::PasswordRequired | Code::SignInRequired => {
                (StatusCode::UNAUTHORIZED, Some([(header::WWW_AUTHENTICATE, "Bearer")]))
            }
            Code::RateLimited => {
                (StatusCode::TOO_MANY_REQUESTS, Some([(header::RETRY_AFTER, "5")]))
            }
            Code::TryAgain | Code::ServerFull | Code::Draining => {
                (StatusCode::SERVICE_UNAVAILABLE, Some([(header::RETRY_AFTER, "1")]))
            }
            Code::Internal => (StatusCode::INTERNAL_SERVER_ERROR, None),
            Code::StillRanked
            | Code::CosmeticLocked
            | Code::OriginNotAllowed
            | Code::Banned
            | Code::NotOrganiser
            | Code::NotMember
            | Code::NotModerator
            | Code::NotAdmitted
            | Code::NotAllowed
            | Code::RoundOpen => (StatusCode::FORBIDDEN, None),
            Code::CannotAfford
            | Code::TooManyFriends
            | Code::WrongPhase
            | Code::TooFewPlayers
            | Code::GroupFull
            | Code::EventFull
            | Code::DuplicatePuzzle
            | Code::Busy => (StatusCode::CONFLICT, None),
            Code::ChallengeNotFound
            | Code::ReplayNotFound
            | Code::CodeNotFound
            | Code::DeviceNotFound
            | Code::EventNotFound
            | Code::GroupNotFound
            | Code::RoomNotFound
            | Code::PuzzleNotFound
            | Code::PlayerNotFound
            | Code::NoSuchRoute => (StatusCode::NOT_FOUND, None),
            Code::CursorExpired => (StatusCode::GONE, None),
            _ => (StatusCode::BAD_REQUEST, None),
        };
        (status, header, axum::Extension(self.0.code), Json(self.0)).into_response()
    }
}

pub(super) fn bad_request(why: impl std::fmt::Display) -> Refused {
    quoting(ErrorCode::BadMessage, &why).into()
}

/// The token in `Authorization: Bearer`.
pub(super) fn bearer(parts: &Parts) -> Option<&str> {
    let value = str::from_utf8(parts.headers.get(header::AUTHORIZATION)?.as_bytes()).ok()?;
    let (scheme, token) = value.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// The player whose token it is, even one who may not play. Their data is still theirs.
pub(super) struct Holder(pub Account);

/// The same, if they may play here.
pub(super) struct Caller(pub Account);

/// Which of their devices it is.
pub(super) struct FromDevice(pub DeviceId);

/// The caller on a route that needs no token.
pub(super) struct MaybeCaller(pub Option<Account>);

impl MaybeCaller {
    pub(super) fn id(&self) -> Option<&PlayerId> {
        self.0.as_ref().map(|account| &account.player.id)
    }

    pub(super) async fn profiled(
        self,
        cx: &Progress,
    ) -> Result<Option<(Player, Profile)>, Refused> {
        let Some(Account { player, .. }) = self.0 else { return Ok(None) };
        let profile = cx.records.profile(&player.id).await?;
        Ok(Some((player, profile)))
    }
}

pub(super) fn token_needed() -> Refused {
    Refusal::new(ErrorCode::UnknownToken, "this needs the header `Authorization: Bearer TOKEN`")
        .into()
}

impl FromRequestParts<App> for Holder {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let token = bearer(parts).ok_or_else(token_needed)?;
        Ok(Self(app.node.progress.records.authenticate(&token.into()).await?))
    }
}

impl FromRequestParts<App> for FromDevice {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self, Refused> {
        Ok(Self(DeviceId::of(&bearer(parts).ok_or_else(token_needed)?.into())))
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Refused;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let Holder(account) = Holder::from_request_parts(parts, app).await?;
        let FromDevice(device) = FromDevice::from_request_parts(parts, app).await?;
        access::admit(&app.node, &account, &device)?;
        Ok(Self(account))
    }
}

impl FromRequestParts<App> for MaybeCaller {
    type Rejection = Refused;

    /// A proxy's own `Basic` password is not a player's token, and is passed over. A private
    /// server shows nothing to a stranger.
    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
        let scheme =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.as_bytes().get(..6));
        if !scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case(b"bearer")) {
            access::admit_stranger(&app.node)?;
            access::require_admission(&app.node, None)?;
            return Ok(Self(None));
        }
        Caller::from_request_parts(parts, app).await.map(|Caller(account)| Self(Some(account)))
    }
}

/// A JSON body, whatever its content type. No cookie signs anyone in, so none can be forged.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned> FromRequest<App> for Body<T> {
    type Rejection = Refused;

    async fn from_request(request: Request, app: &App) -> Result<Self, Refused> {
        decant_protocol::decode(&read_object(request, app).await?).map(Self).map_err(bad_request)
    }
}

/// Apart from the body's type, and boxed, so that it is compiled once.
fn read_object(request: Request, app: &App) -> BoxFuture<'_, Result<String, Refused>> {
    Box::pin(async move {
        let patience = *app.node.config.connection.handshake_timeout;
        let bytes = tokio::time::timeout(patience, Bytes::from_request(request, app)).await;
        let bytes = bytes
            .map_err(|_| bad_request("the body didn't arrive in time"))?
            .map_err(bad_request)?;
        let text = str::from_utf8(&bytes).map_err(bad_request)?;
        // serde would also take a list, as the fields in order.
        if !text.trim_start().starts_with('{') {
            return Err(bad_request("the body must be a JSON object"));
        }
        Ok(text.to_owned())
    })
}

/// axum's extractors of the same names, refusing in JSON.
macro_rules! extractor {
    ($name:ident) => {
        pub(super) struct $name<T>(pub T);

        impl<T: DeserializeOwned + Send> FromRequestParts<App> for $name<T> {
            type Rejection = Refused;

            async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Refused> {
                let extracted =
                    <axum::extract::$name<T> as FromRequestParts<App>>::from_request_parts(
                        parts, app,
                    );
                extracted.await.map(|value| Self(value.0)).map_err(bad_request)
            }
        }
    };
}

extractor!(Path);
extractor!(Query);
