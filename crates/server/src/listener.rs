//! Accepting connections, and speaking HTTP on them.

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use axum::Router;
use axum::extract::ConnectInfo;
use decant_node::Node;
use decant_node::guard::Guard;
use decant_node::net::deadline::WriteDeadline;
use decant_protocol::{ErrorCode, Refusal};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;

/// Room for a crowd that reconnects all at once.
const ACCEPT_BACKLOG: u32 = 4096;
/// Left alone, the kernel would hold megabytes for each client that stops reading.
const SEND_BUFFER: u32 = 64 * 1024;
/// The most of a request's headers, and how far an answer is made ahead of its reader.
const HTTP_BUFFER: usize = 32 * 1024;
/// The pause after a failed accept, which is mostly for want of descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// Far more than there are scrapers, and too few to use up the descriptors.
const PRIVATE_CONNECTIONS: usize = 32;

/// Binds the address that `setting` gave, or says what to do about it.
pub fn listen(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    let (ip, port) = (address.ip(), address.port());
    bind(address).map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse => {
                format!("port {port} is in use: stop the program that has it, or choose another")
            }
            ErrorKind::PermissionDenied if port < 1024 => {
                "a port below 1024 needs special rights: choose a higher one".into()
            }
            ErrorKind::AddrNotAvailable => {
                format!("{ip} is not an address of this computer: choose 0.0.0.0:{port}")
            }
            _ => format!("{error}: choose another address"),
        };
        anyhow!("can't listen on {address}: {advice} with {setting}")
    })
}

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind(address)?;
    socket.listen(ACCEPT_BACKLOG)
}

/// Serves each connection on a task of its own, for as long as it is polled.
pub async fn accept(node: Arc<Node>, guard: Arc<Guard>, listener: TcpListener, router: Router) {
    let http = http(&node);
    loop {
        let (stream, address) = next(&listener).await;
        let pass = match guard.peer(address.ip()).connect() {
            Ok(pass) => Arc::new(pass),
            Err(refusal) => {
                node.metrics.refused(refusal.code);
                turn_away(stream, &refusal);
                continue;
            }
        };
        node.metrics.connections_accepted.inc();
        let _ = stream.set_nodelay(true);
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(address));
            // A WebSocket takes it along, and so stays counted.
            request.extensions_mut().insert(pass.clone());
            router.call(request)
        });
        let stream = TokioIo::new(WriteDeadline::new(&node, stream));
        let connection = http.serve_connection(stream, service).with_upgrades();
        node.spawn(async move { drop(connection.await) });
    }
}

/// Serves the operator's private routes. They skip the limits, so a full node can still be seen.
pub async fn accept_private(node: Arc<Node>, listener: TcpListener, router: Router) {
    let (http, places) = (http(&node), Arc::new(Semaphore::new(PRIVATE_CONNECTIONS)));
    while let Ok(place) = places.clone().acquire_owned().await {
        let (stream, _) = next(&listener).await;
        let service = TowerToHyperService::new(router.clone());
        let stream = TokioIo::new(WriteDeadline::new(&node, stream));
        let connection = http.serve_connection(stream, service);
        node.spawn(async move { drop((connection.await, place)) });
    }
}

fn http(node: &Node) -> http1::Builder {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(*node.config.connection.handshake_timeout);
    http.max_buf_size(HTTP_BUFFER);
    http
}

async fn next(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(accepted) => return accepted,
            Err(error) => tracing::warn!(%error, "can't accept a connection"),
        }
        tokio::time::sleep(ACCEPT_PAUSE).await;
    }
}

/// Answers without waiting for the request, so that a refused connection holds nothing.
fn turn_away(stream: TcpStream, refusal: &Refusal) {
    use std::io::{Read, Write};
    let status = if refusal.code == ErrorCode::ServerFull {
        "503 Service Unavailable"
    } else {
        "429 Too Many Requests"
    };
    let body = serde_json::json!(refusal).to_string();
    let head =
        format!("HTTP/1.1 {status}\r\ncontent-type: application/json\r\nconnection: close\r\n");
    if let Ok(mut stream) = stream.into_std() {
        // Closing with bytes unread would reset the connection, and could lose the answer.
        let _ = stream.read(&mut [0; 4096]);
        let _ = stream
            .write_all(format!("{head}content-length: {}\r\n\r\n{body}", body.len()).as_bytes());
    }
}
