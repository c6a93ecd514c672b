//! The settings of the metrics.

use std::net::SocketAddr;

use super::address;

section! {
    /// Metrics for Prometheus. The main address serves them at /metrics, for the admin token.
    [metrics] Metrics {
        /// An address such as "127.0.0.1:9180" that serves /metrics to anyone, and nothing else.
        /// Keep it private.
        listen: Option<SocketAddr> = None => Optional(Text(address::listen));
    }
}
