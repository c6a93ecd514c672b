//! The `health` command, for a container or a script that has no HTTP client.

use std::time::Duration;

use anyhow::{Context, bail};
use decant_config::{Flags, from_here};
use reqwest::StatusCode;

use crate::output;
use crate::remote::Client;

/// Less than the image's health check allows, so that the cause is printed before it is killed.
const PATIENCE: Duration = Duration::from_secs(4);
/// `/readyz` answers in a few words. More is some other server's page.
const LONGEST_ANSWER: u64 = 100;

/// Succeeds if the server that these settings name is ready for players.
pub(crate) fn run(flags: Flags) -> anyhow::Result<()> {
    let client = Client::new(&format!("http://{}", from_here(flags.load()?.server.listen)))?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let answer = runtime.block_on(async { tokio::time::timeout(PATIENCE, ask(&client)).await });
    answer.ok().with_context(|| format!("{client} didn't answer in {PATIENCE:?}"))??;
    output::print(format!("{client} is ready\n").as_bytes())
}

async fn ask(client: &Client) -> anyhow::Result<()> {
    let response = client.send("/readyz", None).await?;
    let status = response.status();
    let is_short = response.content_length().is_some_and(|length| length <= LONGEST_ANSWER);
    let body = if is_short { response.text().await.unwrap_or_default() } else { String::new() };
    match (status, body.trim()) {
        (StatusCode::OK, "ok") => Ok(()),
        (StatusCode::SERVICE_UNAVAILABLE, why) if !why.is_empty() => {
            bail!("{client} is not ready: {}", decant_term::plain(why))
        }
        _ => bail!("{client} doesn't answer as a Decant server does"),
    }
}
