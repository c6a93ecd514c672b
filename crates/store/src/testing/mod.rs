//! Real Redis servers and network faults for tests, all on loopback and all stopped on drop.
//!
//! These helpers panic when they can't do their job, as a test should.

mod cluster;
mod proxy;
mod sentinel;
mod server;

use std::time::{Duration, Instant};

pub use cluster::RedisCluster;
pub use proxy::{Fault, Proxy};
pub use sentinel::RedisSentinel;
pub use server::RedisServer;

/// Long enough for a failover on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// Tries until there is an answer, and panics with `what` if none comes in a minute.
pub async fn eventually<T>(what: &str, mut attempt: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = attempt().await {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

fn addresses<'a>(servers: impl IntoIterator<Item = &'a RedisServer>) -> String {
    servers.into_iter().map(|server| server.address().to_string()).collect::<Vec<_>>().join(",")
}
