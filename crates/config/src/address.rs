//! Addresses and URLs as people type them.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use http::Uri;

/// An address to listen on. A port alone stays on loopback, and `:PORT` is every interface.
pub(super) fn listen(text: &str) -> Result<SocketAddr, String> {
    let lower = text.to_lowercase();
    let bare = lower.strip_prefix("http://").unwrap_or(&lower).trim_end_matches('/');
    if let Ok(address) = bare.parse() {
        return Ok(address);
    }
    if let Some(ip) = host(bare).filter(|_| !bare.is_empty()) {
        return Err(format!("{text:?} has no port: write {}", SocketAddr::new(ip, 8080)));
    }
    let (name, port) = bare.rsplit_once(':').unwrap_or(("localhost", bare));
    let port = port.trim();
    match (host(name.trim()), port.parse()) {
        (Some(ip), Ok(port)) => Ok(SocketAddr::new(ip, port)),
        (Some(_), Err(_)) if !port.is_empty() && port.bytes().all(|b| b.is_ascii_digit()) => {
            Err(format!("{text:?} is out of range: choose a port up to 65535"))
        }
        _ => Err(format!(
            "{text:?} is not an IP address and port, such as 127.0.0.1:8080 for this computer \
             alone or 0.0.0.0:8080 for its network"
        )),
    }
}

fn host(name: &str) -> Option<IpAddr> {
    match name {
        "localhost" => Some(Ipv4Addr::LOCALHOST.into()),
        "" | "*" => Some(Ipv4Addr::UNSPECIFIED.into()),
        _ => name.trim_matches(['[', ']']).parse().ok(),
    }
}

/// A host and port for other nodes to dial.
pub(super) fn peer(text: &str) -> Result<String, String> {
    let address = text.to_lowercase();
    let dialable = |(name, port): &(String, Option<u16>)| {
        port.is_some() && !host(name).is_some_and(|ip| ip.is_unspecified())
    };
    let parts = address.parse().ok().filter(|uri: &Uri| uri.scheme().is_none());
    match parts.as_ref().and_then(authority).filter(dialable) {
        Some(_) => Ok(address),
        None => Err(format!("{text:?} is not a host and port such as node1.internal:8080")),
    }
}

/// The URL of the page. It ends in `/`, since the page's own links are relative to it.
pub(super) fn page(text: &str) -> Result<String, String> {
    let uri = text.parse().ok().filter(|uri: &Uri| uri.query().is_none() && !text.contains('#'));
    let url = uri.and_then(|uri| Some(site(&uri)? + uri.path().trim_end_matches('/') + "/"));
    url.filter(|url| url.starts_with("http://") || url.starts_with("https://"))
        .ok_or_else(|| format!("{text:?} is not a URL such as https://example.org/sort/"))
}

/// The URL of another service. It may hold a secret, so no refusal quotes it.
pub(super) fn outside(text: &str) -> Result<url::Url, &'static str> {
    let url = text.parse().ok().filter(|url: &url::Url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("it is not a URL such as https://example.org/path")
}

/// An origin as a browser sends it, or `*`.
pub(super) fn origin(text: &str) -> Result<String, String> {
    let lower = text.to_lowercase();
    // A page in a sandbox or from a file has the origin `null`.
    if lower == "*" || lower == "null" {
        return Ok(lower);
    }
    let uri = lower.parse().ok().filter(|uri: &Uri| uri.path() == "/" && uri.query().is_none());
    uri.as_ref().and_then(site).ok_or_else(|| {
        format!("{text:?} is not an origin such as https://example.org, with no path, or * alone")
    })
}

/// An origin that may frame the page. It goes into a header as it is.
pub(super) fn parent(text: &str) -> Result<String, String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-.:/".contains(c);
    let is_site = |origin: &String| {
        (origin.starts_with("http://") || origin.starts_with("https://"))
            && origin.chars().all(is_plain)
    };
    origin(text).ok().filter(is_site).ok_or_else(|| {
        format!("{text:?} is not an origin such as https://example.org, with no path and no *")
    })
}

/// The scheme and host in lower case, and the port unless it is the usual one.
fn site(uri: &Uri) -> Option<String> {
    let (scheme, (name, port)) = (uri.scheme_str()?.to_lowercase(), authority(uri)?);
    Some(match (scheme.as_str(), port) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{name}"),
        (_, Some(port)) => format!("{scheme}://{name}:{port}"),
    })
}

/// `None` if there is a login, a wildcard or a port that can't be one.
fn authority(uri: &Uri) -> Option<(String, Option<u16>)> {
    let (all, name) = (uri.authority()?.as_str(), uri.host()?);
    let port = uri.port_u16().filter(|port| *port > 0);
    let plain = !name.is_empty() && !all.contains(['@', '*']) && (port.is_some() || all == name);
    plain.then(|| (name.to_lowercase(), port))
}
