//! HTTP calls that this program makes.

use std::net::IpAddr;

use reqwest::{Client, ClientBuilder, Url, redirect};

/// For calls to one address. It follows no redirect, so what is sent goes there and nowhere else.
pub fn client_for(url: &Url) -> ClientBuilder {
    // It fails only if one is installed already.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with no CMake")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let client = Client::builder().redirect(redirect::Policy::none());
    let client = client.user_agent(concat!("Decant/", env!("CARGO_PKG_VERSION")));
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let is_here = host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    let client = if is_here { client.no_proxy() } else { client };
    // A machine may have no authorities to load, and plain HTTP needs none.
    if url.scheme() == "http" { client.tls_certs_only([]) } else { client }
}

/// Why a call failed, without its URL, which may hold a secret.
pub fn cause(error: reqwest::Error) -> String {
    if error.is_timeout() {
        return "no answer came in time".into();
    }
    anyhow::Error::new(error.without_url()).root_cause().to_string()
}
