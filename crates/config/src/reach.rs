//! The addresses at which a listener can be reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

/// An address at which others can reach a listener. For one on every interface, that is the
/// machine's address on its default route.
pub fn reachable(listener: SocketAddr) -> SocketAddr {
    let outward = || local_ip_address::local_ip().unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST));
    let ip = if listener.ip().is_unspecified() { outward() } else { listener.ip() };
    SocketAddr::new(ip, listener.port())
}

/// An address at which this machine can reach a listener.
pub fn from_here(listener: SocketAddr) -> SocketAddr {
    match listener {
        _ if !listener.ip().is_unspecified() => listener,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, listener.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, listener.port()).into(),
    }
}
