//! Turning a request into a WebSocket. It goes through hyper itself, to get the TCP stream back.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Extension;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use futures::FutureExt;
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
    let max_message = app.node.config.limits.message_size;
    Ok(upgrade(app, request, max_message, |node, socket| {
        socket::serve(node, socket, visitor).map(move |()| drop((pass, proxied)))
    }))
}

pub(super) async fn relay(State(app): State<App>, request: Request) -> Response {
    let proof = request
        .headers()
        .get(decant_cluster::link::PROOF_HEADER)
        .and_then(|proof| proof.to_str().ok());
    if !proof.is_some_and(|proof| app.node.progress.secret.is_relay_proof(app.node.id(), proof)) {
        return (StatusCode::FORBIDDEN, "only this installation's nodes may connect here\n")
            .into_response();
    }
    upgrade(app, request, relay::MAX_MESSAGE, relay::serve)
}

fn upgrade<F: Future<Output = ()> + Send + 'static>(
    App { node, sockets, .. }: App,
    mut request: Request,
    max_message: usize,
    serve: impl FnOnce(Arc<Node>, Box<Socket>) -> F + Send + 'static,
) -> Response {
    if node.is_stopping() {
        return (StatusCode::SERVICE_UNAVAILABLE, "this server is stopping\n").into_response();
    }
    let response = match create_response_with_body(&request, Body::empty) {
        Ok(response) => response,
        Err(error) => return (StatusCode::BAD_REQUEST, format!("{error}\n")).into_response(),
    };
    let upgraded = hyper::upgrade::on(&mut request);
    sockets.spawn(share_wake_counter(async move {
        let open = async { Socket::new(&node, upgraded.await.ok()?, max_message) };
        if let Some(socket) = Box::pin(open).await {
            serve(node, socket).await;
        }
    }));
    response
}
