//! OpenID Connect's code flow, with PKCE.
//!
//! The browser keeps the verifier, and the nonce is derived from that. So no node keeps anything, and
//! any node can finish what another began.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use decant_config::Claims;
use decant_game::Time;
use decant_game::api::{FinishSignIn, StartedSignIn};
use decant_game::entropy::Entropy;
use decant_protocol::Refusal;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use reqwest::Url;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::published::{self, Endpoints, unavailable};
use super::{Issuer, invalid};

/// What a form's encoding changes. OAuth applies it to a client's id and secret.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

#[derive(Deserialize)]
struct Tokens {
    id_token: String,
    access_token: Option<String>,
}

#[derive(Deserialize)]
struct Refused {
    error: String,
}

impl Issuer {
    /// What a button calls it, if people can be sent to it.
    pub fn label(&self) -> Option<String> {
        let host = || self.name.parse::<Url>().ok()?.host_str().map(String::from);
        self.settings.client_id.as_ref().and_then(|_| self.settings.label.clone().or_else(host))
    }

    pub async fn start(
        &self,
        redirect_uri: &str,
        mut entropy: Entropy,
        now: Time,
    ) -> Result<StartedSignIn, Refusal> {
        let client_id = self.client_id()?;
        // A browser that is sent to a provider that is down shows only its own error page.
        self.confirm(now).await?;
        let address = self.endpoint(now, |all| all.authorization_endpoint.clone()).await?;
        let url = address.parse().ok().filter(|url: &Url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.ok_or_else(|| unavailable("its authorization_endpoint is no URL"))?;
        let (state, verifier) = (entropy.text(26), entropy.text(52));
        let others =
            self.settings.scopes.iter().map(String::as_str).filter(|scope| *scope != "openid");
        let scope = ["openid"].into_iter().chain(others).collect::<Vec<_>>().join(" ");
        url.query_pairs_mut().extend_pairs([
            ("response_type", "code"),
            ("client_id", client_id),
            ("redirect_uri", redirect_uri),
            ("scope", &scope),
            ("state", &state),
            ("nonce", &nonce(&verifier)),
            ("code_challenge", &digest(&verifier)),
            ("code_challenge_method", "S256"),
        ]);
        Ok(StartedSignIn { url: url.into(), state, verifier })
    }

    /// The claims of whoever the provider sent back.
    pub async fn finish(&self, back: &FinishSignIn, now: Time) -> Result<Claims, Refusal> {
        let Tokens { id_token, access_token } = self.exchange(back, now).await?;
        let mut claims = self.check_published(&id_token, self.client_id()?, now).await?;
        if claims.get("nonce").is_none_or(|given| *given != nonce(&back.verifier)) {
            return Err(invalid("that answer is from another sign-in: try again"));
        }
        // Many providers give a name or an address only here.
        let userinfo = self.endpoint(now, |all| Some(all.userinfo_endpoint.clone())).await?;
        if let Some((url, token)) = userinfo.zip(access_token) {
            let more: Claims = published::get(&url, |request| request.bearer_auth(token)).await?;
            if more.get("sub") == claims.get("sub") {
                claims = more.into_iter().chain(claims).collect();
            }
        }
        Ok(claims)
    }

    async fn exchange(&self, back: &FinishSignIn, now: Time) -> Result<Tokens, Refusal> {
        let client_id = self.client_id()?;
        let find = |all: &Endpoints| {
            let methods = all.token_endpoint_auth_methods_supported.as_ref();
            let takes_basic =
                methods.is_none_or(|all| all.iter().any(|one| one == "client_secret_basic"));
            Some((all.token_endpoint.clone()?, takes_basic))
        };
        let (url, takes_basic) = self.endpoint(now, find).await?;
        let secret = self.settings.client_secret.as_ref().map(|secret| secret.expose());
        let mut form = vec![
            ("grant_type", "authorization_code"),
            ("code", &back.code),
            ("code_verifier", &back.verifier),
            ("redirect_uri", &back.redirect_uri),
            ("client_id", client_id),
        ];
        form.extend(secret.filter(|_| !takes_basic).map(|secret| ("client_secret", secret)));
        let request = |client: &reqwest::Client, url| {
            let (request, escaped) =
                (client.post(url).form(&form), |text| utf8_percent_encode(text, ESCAPED));
            match secret.filter(|_| takes_basic) {
                Some(secret) => request.basic_auth(escaped(client_id), Some(escaped(secret))),
                None => request,
            }
        };
        let (status, body) = published::call(&url, request).await?;
        match serde_json::from_slice(&body) {
            _ if status.is_success() => published::read(&body),
            Ok(Refused { error }) if error == "invalid_grant" => {
                Err(invalid("the provider refused: that sign-in took too long or was used already"))
            }
            Ok(Refused { error }) => Err(unavailable(format_args!(
                "it refused this server with {error}: check identity.client_id and its secret"
            ))),
            Err(_) => Err(unavailable(format_args!("it answered {status}"))),
        }
    }

    fn client_id(&self) -> Result<&str, Refusal> {
        let none =
            || invalid("this server has no provider to sign in with: see identity.client_id");
        self.settings.client_id.as_deref().ok_or_else(none)
    }

    async fn endpoint<T>(
        &self,
        now: Time,
        find: impl Fn(&Endpoints) -> Option<T>,
    ) -> Result<T, Refusal> {
        let found =
            self.find_published(now, |published| find(published.endpoints.as_ref()?)).await?;
        found.ok_or_else(|| unavailable("it doesn't offer the code flow"))
    }
}

fn digest(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(text))
}

fn nonce(verifier: &str) -> String {
    digest(&format!("nonce/{verifier}"))
}
