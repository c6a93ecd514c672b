//! The system's limit on open files, of which each connection takes one.

use decant_config::Config;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// Files kept back from clients, so that a crowd can't stop the store from reconnecting.
const RESERVE: u64 = 64;
/// Below this, one class of 200 with its pages open comes close. A higher cap isn't a warning.
const COMFORTABLE: u64 = 4096;

/// Raises the limit as far as it goes, and lowers `limits.connections` to what then fits.
pub(super) fn fit(mut config: Config) -> Config {
    let wanted = config.limits.connections as u64;
    // With room to spare for other nodes, webhooks and the archive.
    let limit = raise(2 * wanted + RESERVE);
    let fits = limit - RESERVE.min(limit / 2);
    if fits < wanted {
        config.limits.connections = fits as usize;
        let news = format!(
            "the open-file limit of {limit} allows {fits} connections: for more, raise it with \
             `ulimit -n`, LimitNOFILE in systemd or --ulimit nofile in Docker"
        );
        if fits < COMFORTABLE { tracing::warn!("{news}") } else { tracing::info!("{news}") }
    }
    config
}

/// Gives the limit that is then in force.
fn raise(wanted: u64) -> u64 {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let current = current.unwrap_or(u64::MAX);
    let mut limit = maximum.map_or(wanted, |maximum| maximum.min(wanted));
    // macOS refuses far less than the maximum that it reports.
    while limit > current
        && setrlimit(Resource::Nofile, Rlimit { current: Some(limit), maximum }).is_err()
    {
        limit /= 2;
    }
    limit.max(current)
}
