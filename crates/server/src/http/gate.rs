//! What every request passes first: the limit for its address, and the check of its origin.

use std::net::SocketAddr;

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{Method, header};
use axum::middleware::Next;
use axum::response::Response;
use decant_config::Server;
use decant_node::guard::Act;
use decant_protocol::{ErrorCode, Refusal};
use tower_http::cors::{AllowOrigin, CorsLayer};

use super::App;
use super::api::Refused;
use super::origin::{is_listed, is_own};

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
        && !is_own(settings, origin, headers)
        && !is_listed(settings, origin)
    {
        let why = "pages of that origin may not use this server: see server.allowed_origins, \
            and have any proxy pass on Host with its port";
        return Err(Refusal::new(ErrorCode::OriginNotAllowed, why).into());
    }
    request.extensions_mut().insert(visitor);
    Ok(next.run(request).await)
}

/// Lets the listed origins' pages read the answers.
pub(super) fn cors(settings: Server) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(AllowOrigin::predicate(move |origin, _| is_listed(&settings, origin)))
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE])
}
