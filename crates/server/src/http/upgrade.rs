//! Turning a request into a WebSocket. It goes through hyper itself, to get the TCP stream back.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use decant_node::guard::{Pass, Visitor};
use decant_node::net::{relay, socket};
use decant_node::refusals::try_again;
use decant_node::{DrainState, Node};
use hyper::upgrade::OnUpgrade;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::App;
use super::api::Refused;

pub(super) async fn client(
    State(app): State<App>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Extension(visitor): Extension<Visitor>,
    Extension(pass): Extension<Arc<Pass>>,
    request: Request,
) -> Result<Response, Refused> {
    // A proxy that doesn't ask `/readyz` takes this as its cue to try another node.
    if app.node.drain_state() == DrainState::Leaving {
        return Err(try_again("this node is drained").into());
    }
    let proxied =
        app.guard.is_proxy(peer.ip()).then(|| visitor.connect_through_proxy()).transpose()?;
    let (response, upgraded) = match upgrade(&app.node, request) {
        Ok(both) => both,
        Err(refusal) => return Ok(refusal.into_response()),
    };
    socket::spawn(app.node, &app.sockets, upgraded, visitor, (pass, proxied));
    Ok(response)
}

pub(super) async fn relay(
    State(App { node, .. }): State<App>,
    request: Request,
) -> Result<Response, (StatusCode, String)> {
    let header = |name| request.headers().get(name).and_then(|value| value.to_str().ok());
    let proven = header(relay::PROOF_HEADER)
        .is_some_and(|proof| node.progress.secret.is_relay_proof(node.id(), proof));
    let Some(from) = header(relay::NODE_HEADER).filter(|_| proven).map(str::to_owned) else {
        let why = "only this installation's nodes may connect here\n";
        return Err((StatusCode::FORBIDDEN, why.into()));
    };
    let (response, upgraded) = upgrade(&node, request)?;
    relay::accept(node, from, upgraded);
    Ok(response)
}

fn upgrade(
    node: &Node,
    mut request: Request,
) -> Result<(Response, OnUpgrade), (StatusCode, String)> {
    if node.is_stopping() {
        return Err((StatusCode::SERVICE_UNAVAILABLE, "this server is stopping\n".into()));
    }
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|error| (StatusCode::BAD_REQUEST, format!("{error}\n")))?;
    Ok((response, hyper::upgrade::on(&mut request)))
}
