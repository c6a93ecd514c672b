//! HTTP calls to a server, with failures put in a person's words.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, bail};
use decant_node::outside;
use decant_protocol::Refusal;
use decant_term::plain;
use reqwest::header::{self, HeaderValue};
use reqwest::{Response, Url};
use serde_json::Value;

/// The time to connect, TLS and all.
const CONNECTING: Duration = Duration::from_secs(5);
/// The longest silence. A search may read every account first.
const ANSWERING: Duration = Duration::from_secs(120);
/// Far more than any refusal, and less than a page that some other server might send.
const LONGEST_REFUSAL: u64 = 64 * 1024;

/// A server's address, and the token to show it.
#[derive(Clone, Debug)]
pub struct Client {
    /// Without a slash at its end.
    base: String,
    http: reqwest::Client,
    authorization: Option<HeaderValue>,
}

impl Client {
    /// For the routes that need no token. The URL may have a path, as behind a proxy.
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let usable = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url.username().is_empty()
                && url.password().is_none()
        };
        let url = url.trim().parse().ok().filter(usable);
        let url = url.context("the URL must look like http://HOST:PORT or https://HOST/PATH")?;
        // The token goes to this address and no other.
        let http = outside::client_for(&url).no_proxy();
        let http = http.connect_timeout(CONNECTING).read_timeout(ANSWERING);
        let base = url.origin().ascii_serialization() + url.path().trim_end_matches('/');
        Ok(Self { base, http: http.build()?, authorization: None })
    }

    pub(super) fn with_token(self, token: &str) -> anyhow::Result<Self> {
        let mut value = HeaderValue::from_bytes(format!("Bearer {token}").as_bytes())
            .context("admin.token has a character that HTTP can't carry")?;
        value.set_sensitive(true);
        Ok(Self { authorization: Some(value), ..self })
    }

    /// A successful answer, whose body is still to be read. `path` starts with `/`.
    pub async fn get(&self, path: &str) -> anyhow::Result<Response> {
        self.require_success(self.send(path, None).await?).await
    }

    /// A GET, or with a body a POST, that is answered in JSON.
    pub async fn call(&self, path: &str, body: Option<Value>) -> anyhow::Result<Value> {
        let body = self.require_success(self.send(path, body).await?).await?.bytes().await;
        serde_json::from_slice(&body.with_context(|| format!("the answer from {self} broke off"))?)
            .with_context(|| format!("{self} doesn't answer as a Decant server does"))
    }

    /// The same, giving any answer as it comes.
    pub async fn send(&self, path: &str, body: Option<Value>) -> anyhow::Result<Response> {
        let url = format!("{self}{path}");
        let mut request = match body {
            Some(body) => self.http.post(url).json(&body),
            None => self.http.get(url),
        };
        if let Some(authorization) = &self.authorization {
            request = request.header(header::AUTHORIZATION, authorization);
        }
        request.send().await.map_err(|error| {
            let what =
                if error.is_connect() { "can't reach a server at" } else { "no answer came from" };
            anyhow::anyhow!("{what} {self}: {}", anyhow::Error::new(error).root_cause())
        })
    }

    pub async fn require_success(&self, response: Response) -> anyhow::Result<Response> {
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        if response.content_length().is_some_and(|length| length <= LONGEST_REFUSAL)
            && let Ok(Refusal { message, .. }) = response.json().await
        {
            bail!("{}", plain(&message));
        }
        bail!("{self} answered {status}: is that the address of a Decant server?")
    }
}

impl fmt::Display for Client {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.base)
    }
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
