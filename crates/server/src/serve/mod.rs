//! The `serve` command.

mod invitation;
mod log;
#[cfg(unix)]
mod open_files;
pub(crate) mod signals;

use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::num::NonZero;

use anyhow::{Context, anyhow};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};

use crate::admin::Contact;
use crate::clock::Clock;
use crate::config::{Config, Flags, Loaded};
use crate::net::listener;
use crate::node::half_of_the_processors;
use crate::server::{Server, open_store};

/// Serves until Ctrl-C or SIGTERM.
pub fn run(flags: Flags) -> anyhow::Result<()> {
    let Loaded { config, warnings, .. } = flags.examine()?;
    let format = config.log.format;
    log::start(&config.log)?;
    for warning in warnings {
        tracing::warn!("{warning}");
    }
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
    match NonZero::new(threads).map_or_else(half_of_the_processors, NonZero::get) {
        1 => Builder::new_current_thread().enable_all().build(),
        threads => Builder::new_multi_thread().worker_threads(threads).enable_all().build(),
    }
}

async fn serve(config: Config) -> anyhow::Result<()> {
    let stop = signals::stop().context("can't listen for signals")?;
    let listener = listen(config.server.listen, "--listen")?;
    let store = open_store(&config.store).await?;
    let place = config.store.place();
    let server = Server::start(listener, config, store, Clock::default()).await?;
    let contact = Contact::leave(&server.node, server.address);
    tracing::info!(address = %server.address, node = %server.node.id, store = %place, "listening");
    invitation::print(server.address, server.node.config.server.public_url.as_deref());
    stop.await;
    tracing::info!("stopping");
    drop(contact);
    server.stop().await;
    Ok(())
}

/// Binds the address that `setting` gave, or says what to do about it.
pub fn listen(address: SocketAddr, setting: &str) -> anyhow::Result<TcpListener> {
    let (ip, port) = (address.ip(), address.port());
    listener::bind(address).map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse => {
                format!("port {port} is in use: stop the program that has it, or choose another")
            }
            ErrorKind::PermissionDenied if port < 1024 => {
                "a port below 1024 needs special rights: choose a higher one".into()
            }
            ErrorKind::AddrNotAvailable => {
                format!("{ip} is not an address of this computer: choose 0.0.0.0:{port}")
            }
            _ => format!("{error}: choose another address"),
        };
        anyhow!("can't listen on {address}: {advice} with {setting}")
    })
}
