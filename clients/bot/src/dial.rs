//! Opens a WebSocket that costs little to hold.
//!
//! `decant-bot load` includes this file too.

use std::sync::{Arc, OnceLock};

use decant_protocol::MAX_SERVER_MESSAGE;
use rustls::{ClientConfig, RootCertStore};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Error;
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::http::Uri;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream};

use super::{ClientError, LinkError};

/// Most messages fit, and a buffer grows for one that doesn't. The default is 128 KiB, zeroed on
/// every read.
const BUFFER: usize = 2048;

pub(crate) type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(crate) fn parse(url: &str) -> Result<Uri, ClientError> {
    let usable = |uri: &Uri| {
        // A port that is no number would otherwise be taken for the default one.
        let port_given = uri.authority().is_some_and(|all| Some(all.as_str()) != uri.host());
        matches!(uri.scheme_str(), Some("ws" | "wss"))
            && uri.host().is_some_and(|host| !host.is_empty())
            && port_given == uri.port_u16().is_some()
    };
    url.trim().parse().ok().filter(usable).ok_or(ClientError::InvalidUrl)
}

pub(crate) async fn dial(uri: Uri) -> Result<Socket, LinkError> {
    let config = WebSocketConfig::default()
        .read_buffer_size(BUFFER)
        .write_buffer_size(BUFFER)
        .max_message_size(Some(MAX_SERVER_MESSAGE))
        .max_frame_size(Some(MAX_SERVER_MESSAGE));
    let connector = match uri.scheme_str() {
        Some("wss") => Connector::Rustls(tls()?),
        _ => Connector::Plain,
    };
    let no_delay = true;
    tokio_tungstenite::connect_async_tls_with_config(uri, Some(config), no_delay, Some(connector))
        .await
        .map(|(socket, _)| socket)
        .map_err(cause)
}

pub(crate) fn cause(error: Error) -> LinkError {
    match error {
        Error::Http(response) => LinkError::Http(response.status().as_u16()),
        Error::Tls(error) => LinkError::Tls(error.to_string()),
        Error::Io(error) if error.get_ref().is_some_and(|inner| inner.is::<rustls::Error>()) => {
            LinkError::Tls(error.to_string())
        }
        Error::Io(error) => LinkError::Network(error.to_string()),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => {
            LinkError::Network("the connection was cut".into())
        }
        other => LinkError::Network(other.to_string()),
    }
}

/// One configuration for the whole process, since loading the system's roots is slow.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with no CMake")]
fn tls() -> Result<Arc<ClientConfig>, LinkError> {
    static CONFIG: OnceLock<Result<Arc<ClientConfig>, rustls::Error>> = OnceLock::new();
    let config = CONFIG.get_or_init(|| {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        let builder =
            ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let builder = builder.with_safe_default_protocol_versions()?;
        Ok(builder.with_root_certificates(roots).with_no_client_auth().into())
    });
    config.clone().map_err(|error| LinkError::Tls(error.to_string()))
}
