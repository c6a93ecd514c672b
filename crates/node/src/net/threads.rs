//! The threads that serve sockets.

use std::num::NonZero;

use anyhow::Context;
use decant_progress::solvers::half_of_the_processors;
use futures::future::LocalBoxFuture;
use tokio::runtime::Builder;

use super::pace;

/// Runs a server to its end on this many threads, or if 0, on the usual number.
pub fn run(threads: usize, server: LocalBoxFuture<'_, anyhow::Result<()>>) -> anyhow::Result<()> {
    // The rest are for the store, the solver and the kernel. Spare threads only wake each other.
    let threads = NonZero::new(threads).map_or_else(half_of_the_processors, NonZero::get);
    let mut builder =
        if threads == 1 { Builder::new_current_thread() } else { Builder::new_multi_thread() };
    builder.worker_threads(threads).on_thread_park(pace::finish_period).enable_all();
    let runtime = builder.build().context("can't start the server's threads")?;
    let served = runtime.block_on(server);
    runtime.shutdown_background();
    served
}
