//! What a leaderboard and a journal cost on each back end. Run it with `scripts/bench-store`.

mod boards;
mod journals;
mod place;

use std::env;

use anyhow::{Result, ensure};

use crate::place::{Backend, RESTART};

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    if let Some(folder) = env::var_os(RESTART) {
        return place::report_start_up(folder.as_ref()).await;
    }
    // `cargo test --all-targets` runs this too, but without the flag.
    if !env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let mut within_limit = true;
    for backend in [Backend::Sqlite, Backend::Redis] {
        println!("\n{backend:?}");
        within_limit &= boards::measure(backend).await?;
        journals::measure(backend).await?;
    }
    ensure!(within_limit, "a ratio is above {}", boards::LIMIT);
    Ok(())
}
