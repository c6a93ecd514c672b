//! Which pages may use the server. Only browsers are held to this, and a page can forge none of
//! these headers on a socket.

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Uri};
use decant_config::Server;

/// Whether the page is this server's own: it has the host and the port that the request was sent to.
pub(super) fn is_own(settings: &Server, origin: &HeaderValue, headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let Some(page) = origin.to_str().ok().and_then(Site::of) else { return false };
    // Each proxy in a chain may add the host that it was asked for.
    let forwarded = text("x-forwarded-host").and_then(|hosts| hosts.split(',').next());
    text("host").into_iter().chain(forwarded).any(|host| page.is_at(host.trim()))
        || settings.public_url.as_deref().and_then(Site::of).is_some_and(|public| public == page)
        || text("sec-fetch-site") == Some("same-origin")
}

pub(super) fn is_listed(settings: &Server, origin: &HeaderValue) -> bool {
    let mut allowed =
        settings.allowed_origins.iter().map(|allowed| allowed.trim().trim_end_matches('/'));
    allowed
        .any(|allowed| allowed == "*" || allowed.as_bytes().eq_ignore_ascii_case(origin.as_bytes()))
}

#[derive(PartialEq)]
struct Site {
    host: String,
    port: u16,
    /// The scheme's own port.
    usual_port: u16,
}

impl Site {
    fn of(url: &str) -> Option<Self> {
        let url: Uri = url.to_ascii_lowercase().parse().ok()?;
        let usual_port = match url.scheme_str()? {
            "http" => 80,
            "https" => 443,
            _ => return None,
        };
        Some(Self {
            host: url.host()?.into(),
            port: url.port_u16().unwrap_or(usual_port),
            usual_port,
        })
    }

    /// A host with no port is at the usual one of either scheme, since a proxy may have ended TLS.
    fn is_at(&self, host: &str) -> bool {
        host.parse::<Authority>().is_ok_and(|at| {
            at.host().eq_ignore_ascii_case(&self.host)
                && at.port_u16().unwrap_or(self.usual_port) == self.port
        })
    }
}
