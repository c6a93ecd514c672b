//! What every request passes first: the limit for its address, and the check of its origin.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, header};
use axum::middleware::Next;
use axum::response::Response;
use decant_protocol::{ErrorCode, Refusal};
use tower_http::cors::{AllowOrigin, CorsLayer};

use super::App;
use super::api::Refused;
use crate::config::Server;
use crate::guard::Act;

/// Refuses a request, or notes its sender on it for the handler.
pub(super) async fn check(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Result<Response, Refused> {
    let (headers, settings) = (request.headers(), &app.node.config.server);
    let visitor = app.guard.sender(peer.ip(), headers);
    visitor.allow(Act::Request, None)?;
    if let Some(origin) = headers.get(header::ORIGIN)
        && !is_own(origin, headers)
        && !is_listed(settings, origin)
    {
        let why = "pages of that origin may not use this server: see server.allowed_origins";
        return Err(Refusal::new(ErrorCode::OriginNotAllowed, why).into());
    }
    request.extensions_mut().insert(visitor);
    Ok(next.run(request).await)
}

/// Lets the listed origins' pages read the answers.
pub(super) fn cors(settings: Server) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |origin, _| is_listed(&settings, origin)))
        .allow_methods([Method::GET, Method::POST, Method::PATCH, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
}

/// Only browsers are held to this, and a page can forge none of these headers on a socket.
fn is_own(origin: &HeaderValue, headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let Some((_, page)) = origin.to_str().ok().and_then(|origin| origin.split_once("://")) else {
        return false;
    };
    // A proxy that passes on the host often drops its port.
    let without_port = page.rsplit_once(':').map_or(page, |(host, _)| host);
    let hosts = ["host", "x-forwarded-host"].into_iter().filter_map(text);
    hosts
        .into_iter()
        .any(|host| host.eq_ignore_ascii_case(page) || host.eq_ignore_ascii_case(without_port))
        || text("sec-fetch-site") == Some("same-origin")
}

fn is_listed(settings: &Server, origin: &HeaderValue) -> bool {
    let mut allowed =
        settings.allowed_origins.iter().map(|allowed| allowed.trim().trim_end_matches('/'));
    allowed
        .any(|allowed| allowed == "*" || allowed.as_bytes().eq_ignore_ascii_case(origin.as_bytes()))
}
