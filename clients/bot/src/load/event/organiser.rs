//! The event's organiser, who doesn't play: a guest who calls the HTTP API.

use anyhow::{Context, anyhow, bail};
use decant_protocol::{ClientMessage, EventId, Hello, RoomCode, ServerMessage, Token};
use reqwest::{Method, redirect};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::record::Table;
use super::stages::Stages;
use crate::load::{Args, Broken, Dialler, Link};

#[derive(Debug)]
pub(in crate::load) struct Organiser {
    pub id: EventId,
    pub code: RoomCode,
    api: Api,
}

#[derive(Debug)]
struct Api {
    http: reqwest::Client,
    events: String,
    token: Token,
}

impl Organiser {
    /// Makes the event, through the first URL.
    pub(in crate::load) async fn new(
        args: &Args,
        stages: &Stages,
        dialler: &impl Dialler,
    ) -> anyhow::Result<Self> {
        let token = timeout(args.timeout, sign_up(args, dialler)).await;
        let api = Api::new(args, token.context("no welcome came").flatten()?)?;
        let wish = json!({
            "name": "Load test",
            "stages": stages.0,
            "settings": {"players": args.room_size, "game": args.game, "difficulty": args.difficulty},
            "break_ms": args.pause.as_millis(),
            "max_entrants": args.players,
            "late_entry": false,
        });
        let Table { id, code, .. } = api.call(Method::POST, "", Some(wish)).await?;
        Ok(Self { id, code, api })
    }

    pub(in crate::load) async fn start(&self) -> anyhow::Result<Table> {
        self.api.call(Method::POST, &format!("/{}/start", self.id), None).await
    }

    pub(in crate::load) async fn end(&self) -> anyhow::Result<Table> {
        self.api.call(Method::POST, &format!("/{}/end", self.id), None).await
    }

    /// Its first page, which holds 1,000 entrants.
    pub(in crate::load) async fn table(&self) -> anyhow::Result<Table> {
        self.api.call(Method::GET, &format!("/{}", self.id), None).await
    }

    pub(in crate::load) async fn record(&self) -> anyhow::Result<Table> {
        self.api.call(Method::GET, &format!("/{}/record", self.id), None).await
    }
}

async fn sign_up(args: &Args, dialler: &impl Dialler) -> anyhow::Result<Token> {
    let mut link = dialler.dial(&args.urls[0]).await?;
    let hello = Hello::builder().bot(true).maybe_password(args.password.clone());
    link.send(&ClientMessage::Hello(hello.build())).await?;
    loop {
        match link.receive().await {
            Ok(ServerMessage::Welcome(welcome)) => {
                link.close().await;
                return Ok(welcome.token);
            }
            Ok(ServerMessage::Error(refusal)) => bail!("the server refuses hello: {refusal}"),
            Ok(_) => {}
            Err(Broken::Closed(why) | Broken::Unreadable(why)) => bail!(why),
        }
    }
}

impl Api {
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds with no CMake")]
    fn new(args: &Args, token: Token) -> anyhow::Result<Self> {
        // It fails only if one is installed already.
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut url = reqwest::Url::parse(args.urls[0].trim())?.join("api/v1/events")?;
        let is_secure = url.scheme() == "wss";
        let scheme = url.set_scheme(if is_secure { "https" } else { "http" });
        scheme.map_err(|()| anyhow!("{url} has no HTTP address"))?;
        // The token goes where the sockets go, and nowhere else.
        let http = reqwest::Client::builder().no_proxy().redirect(redirect::Policy::none());
        let http = http.connect_timeout(args.timeout).read_timeout(args.timeout);
        let http = if is_secure { http } else { http.tls_certs_only([]) };
        Ok(Self { http: http.build()?, events: url.into(), token })
    }

    async fn call(&self, method: Method, path: &str, body: Option<Value>) -> anyhow::Result<Table> {
        let mut request = self.http.request(method, format!("{}{path}", self.events));
        if let Some(body) = body {
            request = request.json(&body);
        }
        let response = request.bearer_auth(self.token.expose()).send().await?;
        let status = response.status();
        if status.is_success() {
            return Ok(response.json().await?);
        }
        let refusal: Value = response.json().await.unwrap_or_default();
        bail!("{}", refusal["message"].as_str().map_or(format!("HTTP {status}"), String::from))
    }
}
