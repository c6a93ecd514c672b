//! The settings: their defaults, and how a file, variables and flags change them.

#[macro_use]
mod section;

mod access;
mod address;
mod challenges;
pub mod command;
mod file;
pub mod form;
mod limits;
mod log;
mod metrics;
mod print;
mod race;
mod rate;
mod secret;
mod server;
mod sources;
mod span;
mod spelling;
mod store;
mod variables;

pub use access::{Access, Admin};
pub use challenges::{Challenges, Zone};
pub use limits::Limits;
pub use log::{Log, LogFormat};
pub use metrics::Metrics;
pub use print::commented_defaults;
pub use race::Race;
pub use rate::Rate;
pub use secret::Password;
pub use server::{Connection, Server};
pub use sources::{Flags, Loaded};
pub use span::Span;
pub use store::{Retention, Store};

/// Every setting.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub server: Server,
    pub store: Store,
    pub access: Access,
    pub admin: Admin,
    pub log: Log,
    pub metrics: Metrics,
    pub race: Race,
    pub challenges: Challenges,
    pub retention: Retention,
    pub connection: Connection,
    pub limits: Limits,
}

impl Config {
    /// In the order in which they are printed.
    fn sections() -> Vec<section::Section> {
        vec![
            Server::section(),
            Store::section(),
            Access::section(),
            Admin::section(),
            Log::section(),
            Metrics::section(),
            Race::section(),
            Challenges::section(),
            Retention::section(),
            Connection::section(),
            Limits::section(),
        ]
    }

    fn settings() -> Vec<section::Setting> {
        Self::sections().into_iter().flat_map(|section| section.settings).collect()
    }
}
