//! The limits on how much and how often, per player, per address and in all.

mod address;
mod guesses;
mod meter;
mod throttle;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

pub use address::Address;
use dashmap::DashMap;
use decant_config::{Config, Rate, Span};
use decant_progress::clock::Clock;
use decant_protocol::{ErrorCode, PlayerId, Refusal};
pub use guesses::{Guess, Turn};
pub use throttle::Throttled;

use self::meter::Meter;
use crate::metrics::Metrics;

/// How often those whose allowance is whole again are forgotten.
const FORGET_EVERY: Duration = Duration::from_secs(60);

/// The codes that a player may still try in ten minutes, once others have used up their address's.
const SPARE_CODES: u32 = 10;

/// Something that is rationed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Request,
    NewGuest,
    NewRoom,
    /// Or a group.
    NewEvent,
    TryCode,
    Solve,
    Publish,
    /// Of a puzzle that is being made.
    Check,
    Report,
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
    /// A second allowance of codes for each address, of which one player can take only a little.
    spare_codes: (Meter<PlayerId>, Meter<Address>),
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
                NewEvent: events_per_address, TryCode: codes_per_address, Solve: solves_per_address,
                Publish: publishes_per_address, Check: checks_per_address, Report: reports_per_address
            ],
            by_player: meters![
                TryCode: codes_per_player, Solve: solves_per_player, Publish: publishes_per_player,
                Check: checks_per_player, Report: reports_per_player
            ],
            spare_codes: (
                Meter::new("codes_per_player", Rate::new(SPARE_CODES, Span::minutes(10)), clock),
                Meter::new("codes_per_address", limits.codes_per_address, clock),
            ),
            guesses: guesses::Guesses::new(clock.steady()),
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
            self.guesses.forget_idle();
            self.spare_codes.0.forget_idle();
            self.spare_codes.1.forget_idle();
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
        take(&self.guard.by_address, act, self.address.as_ref()).or_else(|refusal| {
            if act == Act::TryCode && self.take_spare_code(player) { Ok(()) } else { Err(refusal) }
        })?;
        take(&self.guard.in_all, act, Some(&()))
    }

    fn take_spare_code(&self, player: Option<&PlayerId>) -> bool {
        let (by_player, by_address) = &self.guard.spare_codes;
        player.is_some_and(|player| by_player.take(player).is_ok())
            && self.address.is_some_and(|address| by_address.take(&address).is_ok())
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
