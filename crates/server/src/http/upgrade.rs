//! Turning a request into a WebSocket. It goes through hyper itself, to get the TCP stream back.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hyper::upgrade::OnUpgrade;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::App;
use super::api::Refused;
use crate::guard::{Pass, Visitor};
use crate::net::relay;
use crate::net::socket::{self, Socket};
use crate::node::{DrainState, Node};
use crate::poll_when_woken::share_wake_counter;
use crate::refusals::try_again;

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
    let App { node, sockets, .. } = app;
    sockets.spawn(share_wake_counter(async move {
        let open = async { Socket::new(&node, upgraded.await.ok()?) };
        if let Some(socket) = Box::pin(open).await {
            socket::serve(node, socket, visitor).await;
        }
        drop((pass, proxied));
    }));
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
    node.clone().spawn(async move {
        if let Ok(upgraded) = upgraded.await {
            relay::accept(&node, &from, upgraded).await;
        }
    });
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
