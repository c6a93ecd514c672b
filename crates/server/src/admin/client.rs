//! A command's way to a running server: plain HTTP/1.1, with or without TLS.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use decant_protocol::Refusal;
use decant_term::plain;
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, Response, Uri};
use hyper_util::rt::TokioIo;
use rustls::{ClientConfig, RootCertStore};
use serde_json::Value;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;

/// The time to connect, TLS and all.
const CONNECTING: Duration = Duration::from_secs(5);
/// The time for an answer to begin. A search may read every account first.
const ANSWERING: Duration = Duration::from_secs(120);
/// Far more than any refusal, and less than a page that some other server might send.
const LONGEST_REFUSAL: usize = 64 * 1024;

/// A server's address, and the token to show it.
#[derive(Clone, Debug)]
pub struct Client {
    base: Uri,
    authorization: Option<HeaderValue>,
}

impl Client {
    /// For the routes that need no token. The URL may have a path, as behind a proxy.
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let usable = |uri: &Uri| {
            let (Some(host), Some(authority)) = (uri.host(), uri.authority()) else { return false };
            // This also refuses a user name, and a port that is no number.
            let whole = uri.port_u16().map_or(host.into(), |port| format!("{host}:{port}"));
            matches!(uri.scheme_str(), Some("http" | "https")) && authority.as_str() == whole
        };
        let base = url.trim().parse().ok().filter(usable);
        let base = base.context("the URL must look like http://HOST:PORT or https://HOST/PATH")?;
        Ok(Self { base, authorization: None })
    }

    pub(super) fn with_token(self, token: &str) -> anyhow::Result<Self> {
        let mut value = HeaderValue::from_bytes(format!("Bearer {token}").as_bytes())
            .context("admin.token has a character that HTTP can't carry")?;
        value.set_sensitive(true);
        Ok(Self { authorization: Some(value), ..self })
    }

    /// A successful answer, whose body is still to be read. `path` starts with `/`.
    pub async fn get(&self, path: &str) -> anyhow::Result<Response<Incoming>> {
        self.require_success(self.send(path, None).await?).await
    }

    /// A GET, or with a body a POST, that is answered in JSON.
    pub async fn call(&self, path: &str, body: Option<Value>) -> anyhow::Result<Value> {
        let response = self.require_success(self.send(path, body).await?).await?;
        let body = timeout(ANSWERING, response.into_body().collect()).await;
        let body = body.ok().and_then(Result::ok);
        let body = body.with_context(|| format!("the answer from {self} broke off"))?;
        serde_json::from_slice(&body.to_bytes())
            .with_context(|| format!("{self} doesn't answer as a Decant server does"))
    }

    /// The same, giving any answer as it comes.
    pub async fn send(
        &self,
        path: &str,
        body: Option<Value>,
    ) -> anyhow::Result<Response<Incoming>> {
        let mut request = Request::builder()
            .method(if body.is_some() { Method::POST } else { Method::GET })
            .uri(format!("{}{path}", self.prefix()))
            .header(header::HOST, self.authority());
        if let Some(authorization) = &self.authorization {
            request = request.header(header::AUTHORIZATION, authorization);
        }
        if body.is_some() {
            request = request.header(header::CONTENT_TYPE, "application/json");
        }
        let request =
            request.body(Full::from(body.map(|json| json.to_string()).unwrap_or_default()))?;
        let connected = timeout(CONNECTING, self.connect()).await;
        let mut sender = connected
            .unwrap_or_else(|_| Err(anyhow!("no answer came")))
            .with_context(|| format!("can't reach a server at {self}"))?;
        let response = timeout(ANSWERING, sender.send_request(request)).await;
        response
            .map_err(|_| anyhow!("{self} didn't answer in time"))?
            .with_context(|| format!("{self} didn't answer"))
    }

    async fn connect(&self) -> anyhow::Result<Sender> {
        let host = self.base.host().unwrap_or_default().trim_matches(['[', ']']);
        let secure = self.base.scheme_str() == Some("https");
        let port = self.base.port_u16().unwrap_or(if secure { 443 } else { 80 });
        let stream = TcpStream::connect((host, port)).await?;
        if secure {
            speak(tls()?.connect(host.to_owned().try_into()?, stream).await?).await
        } else {
            speak(stream).await
        }
    }

    async fn require_success(
        &self,
        response: Response<Incoming>,
    ) -> anyhow::Result<Response<Incoming>> {
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        let body = Limited::new(response.into_body(), LONGEST_REFUSAL).collect();
        let body = timeout(CONNECTING, body).await.ok().and_then(Result::ok).unwrap_or_default();
        match serde_json::from_slice::<Refusal>(&body.to_bytes()) {
            Ok(refusal) => bail!("{}", plain(&refusal.message)),
            Err(_) => bail!("{self} answered {status}: is that the address of a Decant server?"),
        }
    }

    fn authority(&self) -> &str {
        self.base.authority().map_or("", |authority| authority.as_str())
    }

    fn prefix(&self) -> &str {
        self.base.path().trim_end_matches('/')
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scheme = self.base.scheme_str().unwrap_or_default();
        write!(f, "{scheme}://{}{}", self.authority(), self.prefix())
    }
}

type Sender = hyper::client::conn::http1::SendRequest<Full<Bytes>>;

async fn speak(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
) -> anyhow::Result<Sender> {
    let (sender, connection) = hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
    tokio::spawn(connection);
    Ok(sender)
}

/// It trusts the system's authorities, or those in `SSL_CERT_FILE`.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with no CMake")]
fn tls() -> anyhow::Result<TlsConnector> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    let config =
        ClientConfig::builder_with_provider(rustls::crypto::ring::default_provider().into())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots);
    Ok(Arc::new(config.with_no_client_auth()).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_keeps_its_prefix_and_one_that_could_mislead_is_refused() {
        let shown = |url| Client::new(url).ok().map(|client| client.to_string());
        assert_eq!(shown(" https://host/sort/ ").unwrap(), "https://host/sort");
        assert_eq!(shown("http://[::1]:8080/?x#y").unwrap(), "http://[::1]:8080");
        for url in ["", "host:8080", "ws://host/ws", "http://host:port", "http://me:word@host"] {
            assert_eq!(shown(url), None, "{url}");
        }
    }
}
