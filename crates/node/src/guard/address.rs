//! Whose address a request comes from, with or without proxies in between.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use http::HeaderMap;

use super::{Guard, Visitor};

/// An address as limits count it. One household has a whole IPv6 /64, so that counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.0, if self.0.is_ipv6() { "/64" } else { "" })
    }
}

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Self {
        Self(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            v4 => v4,
        })
    }
}

impl Guard {
    pub fn is_proxy(&self, ip: IpAddr) -> bool {
        self.config.server.trusted_proxies.iter().any(|proxy| proxy.contains(ip))
    }

    /// The far end of a TCP connection. A proxy stands for many, and so has no address.
    pub fn peer(self: &Arc<Self>, ip: IpAddr) -> Visitor {
        let exempt = ip.to_canonical().is_loopback() || self.is_proxy(ip);
        Visitor { guard: self.clone(), address: (!exempt).then(|| ip.into()) }
    }

    /// Whoever sent a request. Each proxy appends the address that it heard from, so the last
    /// one that isn't a proxy's is the first that the client couldn't have made up.
    pub fn sender(self: &Arc<Self>, peer: IpAddr, headers: &HeaderMap) -> Visitor {
        let lists = headers.get_all("x-forwarded-for").iter().rev();
        let mut hops = lists.flat_map(|list| list.to_str().unwrap_or("").rsplit(',')).peekable();
        if !self.is_proxy(peer) || hops.peek().is_none() {
            return self.peer(peer);
        }
        let parse =
            |hop: &str| hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()));
        let client = hops.map_while(|hop| parse(hop.trim())).find(|ip| !self.is_proxy(*ip));
        Visitor { guard: self.clone(), address: Some(client.unwrap_or(peer).into()) }
    }
}
