//! What the generator needs of the machine that it runs on.

use std::time::Duration;

/// Raises the limit on open files as far as allowed, and fails if the players won't fit.
#[cfg(unix)]
pub(super) fn make_room_for(players: u32) -> anyhow::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    // The rest are for standard streams, the event loop, look-ups and the report.
    let needed = u64::from(players) + 32;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    if current.is_some_and(|current| current < needed) {
        setrlimit(Resource::Nofile, Rlimit { current: Some(needed), maximum }).map_err(|_| {
            anyhow::anyhow!(
                "{players} players need {needed} open files, which is more than this process may \
                 have: raise the hard limit (ulimit -Hn), or share them between processes"
            )
        })?;
    }
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn make_room_for(_: u32) -> anyhow::Result<()> {
    Ok(())
}

/// The processor time that this process has used, where the system tells.
pub(super) fn cpu_time() -> Option<Duration> {
    #[cfg(unix)]
    return rustix::time::clock_gettime(rustix::time::ClockId::ProcessCPUTime).try_into().ok();
    #[cfg(not(unix))]
    None
}
