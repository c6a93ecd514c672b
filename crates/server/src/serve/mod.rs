//! The `serve` command.

mod invitation;
mod log;
#[cfg(unix)]
mod open_files;

use anyhow::Context;
use decant_config::{Config, Flags};
use decant_node::net::threads;
use decant_node::storage;
use decant_progress::clock::Clock;

use crate::listener;
use crate::remote::Contact;
use crate::server::Server;
use crate::signals;

/// Serves until Ctrl-C or SIGTERM.
pub fn run(flags: Flags) -> anyhow::Result<()> {
    let config = flags.load()?;
    let format = config.log.format;
    log::start(&config.log)?;
    // Cargo hides the build's own warning when it installs from a registry.
    if decant_web::asset("index.html").is_none() {
        tracing::warn!("this build has no browser page: install Node.js, then build Decant again");
    }
    #[cfg(unix)]
    let config = open_files::fit(config);

    let served = threads::run(config.server.threads, Box::pin(serve(config)));
    served.map_err(|error| log::last_words(format, error))
}

async fn serve(config: Config) -> anyhow::Result<()> {
    let stop = signals::stop().context("can't listen for signals")?;
    let listener = listener::listen(config.server.listen, "--listen")?;
    let store = storage::open(&config.store).await?;
    let place = config.store.place();
    let server = Server::start(listener, config, store, Clock::default()).await?;
    let contact =
        Contact::leave(&server.node.config.store, server.address, server.node.admin_token());
    tracing::info!(address = %server.address, node = %server.node.id(), store = %place, "listening");
    invitation::print(server.address, server.node.config.server.public_url.as_deref());
    stop.await;
    tracing::info!("stopping");
    drop(contact);
    server.stop().await;
    Ok(())
}
