//! The `serve` command.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::Context;
use tracing_subscriber::EnvFilter;

use crate::clock::Clock;
use crate::config::Config;
use crate::net::listener;
use crate::server::{Server, open_store, reachable};

/// The flags of `serve`. Each overrides the configuration file.
#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// The address to listen on [default: 127.0.0.1:8080]
    #[arg(long, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// The folder of the embedded store [default: decant-data]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Keep everything in Redis instead. Servers that share it are one game
    #[arg(long, value_name = "URL")]
    redis: Option<String>,
    /// A TOML file of settings
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

/// Serves until Ctrl-C or SIGTERM.
pub fn run(args: Args) -> anyhow::Result<()> {
    let mut config = args.config.as_deref().map(Config::read).transpose()?.unwrap_or_default();
    config.server.listen = args.listen.unwrap_or(config.server.listen);
    config.store.data_dir = args.data_dir.unwrap_or(config.store.data_dir);
    config.store.redis = args.redis.or(config.store.redis);

    let filter = EnvFilter::try_from_env("DECANT_LOG").unwrap_or_else(|_| EnvFilter::new("info"));
    // tungstenite's own log is left out for good: it prints messages whole, tokens and all.
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr);
    tracing::subscriber::set_global_default(log.with_ansi(io::stderr().is_terminal()).finish())?;

    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(serve(config));
    runtime.shutdown_background();
    served
}

async fn serve(config: Config) -> anyhow::Result<()> {
    let stop = stop_signal().context("can't listen for signals")?;
    let address = config.server.listen;
    let listener = listener::bind(address).with_context(|| {
        format!("can't listen on {address}: choose another address with --listen")
    })?;
    let store = open_store(&config.store).await?;
    let server = Server::start(listener, config, store, Clock::default()).await?;
    tracing::info!(address = %server.address, node = %server.node.id, "listening");
    let _ = writeln!(io::stdout(), "Decant is at http://{}/", reachable(server.address));
    stop.await;
    tracing::info!("stopping");
    server.stop().await;
    Ok(())
}

/// The handlers are in place when this returns, so that an early signal isn't fatal.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
