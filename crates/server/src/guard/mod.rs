//! The limits on how much and how often, per player, per address and in all.

mod address;
mod guesses;
mod meter;
mod throttle;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use decant_protocol::{ErrorCode, PlayerId, Refusal};

pub use address::{Address, Network};
pub use guesses::Guess;
pub use throttle::Throttled;

use self::meter::Meter;
use crate::clock::Clock;
use crate::config::Config;
use crate::metrics::Metrics;

/// How often those whose allowance is whole again are forgotten.
const FORGET_EVERY: Duration = Duration::from_secs(60);

/// Something that is rationed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Request,
    NewGuest,
    NewRoom,
    TryCode,
    Solve,
}

/// One node's count of who has used what.
#[derive(Debug)]
pub struct Guard {
    config: Config,
    clock: Clock,
    metrics: Arc<Metrics>,
    in_all: Vec<(Act, Meter<()>)>,
    by_address: Vec<(Act, Meter<Address>)>,
    by_player: Vec<(Act, Meter<PlayerId>)>,
    guesses: guesses::Guesses,
    connections: AtomicUsize,
    connections_by_address: DashMap<Address, usize>,
}

/// Whoever is behind a connection or a request.
#[derive(Clone, Debug)]
pub struct Visitor {
    guard: Arc<Guard>,
    /// `None` for a direct client on loopback, to which no limit by address applies.
    address: Option<Address>,
}

/// A connection's place in the counts, given back on drop.
#[derive(Debug)]
pub struct Pass {
    visitor: Visitor,
    in_all: bool,
}

impl Guard {
    pub fn new(config: &Config, clock: &Clock, metrics: Arc<Metrics>) -> Arc<Self> {
        let limits = &config.limits;
        macro_rules! meters {
            ($($act:ident: $limit:ident),*) => {
                vec![$((Act::$act, Meter::new(stringify!($limit), limits.$limit, clock))),*]
            };
        }
        Arc::new(Self {
            config: config.clone(),
            clock: clock.clone(),
            metrics,
            in_all: meters![NewGuest: guests, Solve: solves],
            by_address: meters![
                Request: requests_per_address, NewGuest: guests_per_address, NewRoom: rooms_per_address,
                TryCode: codes_per_address, Solve: solves_per_address
            ],
            by_player: meters![TryCode: codes_per_player, Solve: solves_per_player],
            guesses: guesses::Guesses::default(),
            connections: AtomicUsize::new(0),
            connections_by_address: DashMap::new(),
        })
    }

    /// The open TCP connections.
    pub fn connections(&self) -> usize {
        self.connections.load(Ordering::Relaxed)
    }

    /// Keeps the meters from growing with every player and address ever seen.
    pub async fn forget_forever(self: Arc<Self>) {
        loop {
            self.clock.sleep(FORGET_EVERY).await;
            self.by_address.iter().for_each(|(_, meter)| meter.forget_idle());
            self.guesses.forget_idle(self.clock.now());
            self.by_player.iter().for_each(|(_, meter)| meter.forget_idle());
        }
    }
}

impl Visitor {
    /// `None` for a direct client on loopback.
    pub fn address(&self) -> Option<Address> {
        self.address
    }

    /// Counts an act, unless it is one too many. The narrowest limit goes first, so that one
    /// player's refusals don't use up what others share.
    pub fn allow(&self, act: Act, player: Option<&PlayerId>) -> Result<(), Refusal> {
        fn take<K: meter::Key>(
            meters: &[(Act, Meter<K>)],
            act: Act,
            key: Option<&K>,
        ) -> Result<(), Refusal> {
            let meter = meters.iter().find(|(metered, _)| *metered == act);
            meter.zip(key).map_or(Ok(()), |((_, meter), key)| meter.take(key))
        }
        take(&self.guard.by_player, act, player)?;
        take(&self.guard.by_address, act, self.address.as_ref())?;
        take(&self.guard.in_all, act, Some(&()))
    }

    /// Counts a TCP connection.
    pub fn connect(&self) -> Result<Pass, Refusal> {
        let mut pass = self.connect_through_proxy()?;
        pass.in_all = true;
        let (open, most) = (
            self.guard.connections.fetch_add(1, Ordering::Relaxed),
            self.guard.config.limits.connections,
        );
        if open >= most { Err(full("connections", most)) } else { Ok(pass) }
    }

    /// Counts a connection against its address alone. The proxy's own is in the total already.
    pub fn connect_through_proxy(&self) -> Result<Pass, Refusal> {
        let most = self.guard.config.limits.connections_per_address;
        if let Some(address) = self.address {
            let mut open = self.guard.connections_by_address.entry(address).or_default();
            if *open >= most {
                return Err(meter::too_many("connections_per_address", most, "close some"));
            }
            *open += 1;
        }
        Ok(Pass { visitor: self.clone(), in_all: false })
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let Visitor { guard, address } = &self.visitor;
        guard.connections.fetch_sub(self.in_all.into(), Ordering::Relaxed);
        if let Some(address) = address {
            guard.connections_by_address.remove_if_mut(address, |_, open| {
                *open -= 1;
                *open == 0
            });
        }
    }
}

/// The refusal for a node that is at capacity.
pub fn full(limit: &str, most: usize) -> Refusal {
    Refusal::new(
        ErrorCode::ServerFull,
        format!("the server is full (limits.{limit} is {most}): try again later"),
    )
}
