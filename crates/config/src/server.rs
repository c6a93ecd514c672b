//! The settings of the listener and its connections.

use std::net::SocketAddr;

use super::Network;
use super::{Span, address};

section! {
    /// Where the server listens, and who may use it.
    [server] Server {
        /// The address for the page, the API and the socket. "0.0.0.0:8080" lets the network in.
        listen: SocketAddr = ([127, 0, 0, 1], 8080).into() => Text(address::listen);
        /// The link that is printed for players, such as `https://example.org/sort/`. Set it behind
        /// a proxy or in a container. By default it is worked out from `listen`.
        public_url: Option<String> = None => Optional(Text(address::page));
        /// The host and port at which other nodes reach this one, such as "node1.internal:8080".
        /// By default it is worked out from `listen`.
        advertise: Option<String> = None => Optional(Text(address::peer));
        /// The proxies whose `X-Forwarded-For` is believed: addresses, or ranges such as
        /// "10.0.0.0/8".
        trusted_proxies: Vec<Network> = vec![] => List(Text(|text| text.to_owned().try_into()));
        /// Origins besides the server's own whose pages may use it, such as `https://example.org`,
        /// or "*" for all.
        allowed_origins: Vec<String> = vec![] => List(Text(address::origin));
        /// The threads that serve sockets and rooms. 0 stands for half of the processors.
        threads: usize = 0 => 0..=1024;
    }
}

section! {
    /// How a connection is kept.
    [connection] Connection {
        /// A quiet client is pinged this often, and dropped when two pings in a row go unanswered.
        heartbeat: Span = Span::seconds(10) => Span::millis(100)..=Span::days(1);
        /// The time for a request's headers, for its body, and for `hello`.
        handshake_timeout: Span = Span::seconds(10) => Span::millis(100)..=Span::minutes(10);
    }
}
