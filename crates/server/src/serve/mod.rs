//! The `serve` command.

mod invitation;
mod log;
#[cfg(unix)]
mod open_files;

use std::io;
use std::num::NonZero;

use anyhow::Context;
use decant_progress::clock::Clock;
use decant_progress::solvers::half_of_the_processors;
use tokio::runtime::{Builder, Runtime};

use crate::config::{Config, Flags};
use crate::net::{listener, pace};
use crate::remote::Contact;
use crate::server::Server;
use crate::{signals, storage};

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

    let runtime = runtime(config.server.threads).context("can't start the server's threads")?;
    let served = runtime.block_on(serve(config));
    runtime.shutdown_background();
    served.map_err(|error| log::last_words(format, error))
}

fn runtime(threads: usize) -> io::Result<Runtime> {
    // The rest are for the store, the solver and the kernel. Spare threads only wake each other.
    let threads = NonZero::new(threads).map_or_else(half_of_the_processors, NonZero::get);
    let mut builder =
        if threads == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    builder.worker_threads(threads).on_thread_park(pace::finish_round).enable_all().build()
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
