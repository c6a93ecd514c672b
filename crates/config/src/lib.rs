//! The settings: their defaults, and how a file, variables and flags change them.
//!
//! This crate is internal to Decant: its API may change in any release.

#[macro_use]
mod section;

mod access;
mod address;
mod archive;
mod challenges;
mod file;
pub mod form;
mod identity;
mod library;
mod limits;
mod log;
mod metrics;
mod network;
mod page;
mod print;
mod race;
mod rate;
mod reach;
mod secret;
mod server;
mod sources;
mod span;
mod spelling;
mod store;
mod variables;
mod webhooks;

use std::sync::Arc;

use decant_progress::records::{self, Records};

pub use access::{Access, Admin};
pub use archive::{Archive, ArchiveUrl, endpoint};
pub use challenges::{Challenges, Zone};
pub use file::text_of;
pub use identity::{Claims, Condition, Identity};
pub use library::{Campaign, Library};
pub use limits::Limits;
pub use log::{Log, LogFormat};
pub use metrics::Metrics;
pub use network::Network;
pub use page::{Language, Page, Rgb};
pub use print::commented_defaults;
pub use race::Race;
pub use rate::Rate;
pub use reach::{from_here, reachable};
pub use secret::Password;
pub use server::{Connection, Server};
pub use sources::{Flags, Loaded};
pub use span::Span;
pub use spelling::most_alike;
pub use store::{Retention, Store};
pub use webhooks::{Layout, SigningKey, Webhook};

/// Every setting.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub server: Server,
    pub store: Store,
    pub archive: Archive,
    pub access: Access,
    pub identity: Identity,
    pub admin: Admin,
    pub webhooks: Vec<Webhook>,
    pub page: Page,
    pub log: Log,
    pub metrics: Metrics,
    pub race: Race,
    pub challenges: Challenges,
    pub campaign: Campaign,
    pub library: Library,
    pub retention: Retention,
    pub connection: Connection,
    pub limits: Limits,
}

impl Config {
    /// Those that bear on what is stored.
    pub fn for_progress(&self) -> decant_progress::Settings {
        decant_progress::Settings {
            calendar: self.challenges.calendar(),
            weekly_tiers: self.challenges.weekly_tiers,
            weekly_board: self.challenges.weekly_board,
            fastest_pour: *self.challenges.fastest_pour,
            boards_kept: *self.retention.boards,
            solver_states: self.limits.solver_states,
        }
    }

    /// A store's records, kept for as long as these say.
    pub fn records(&self, store: Arc<dyn decant_store::Store>) -> Records {
        let kept = &self.retention;
        let retention = records::Retention {
            players: *kept.players,
            accounts: kept.accounts.map(|span| *span),
            replays: *kept.replays,
            boards: *kept.boards,
            results: *kept.results,
        };
        Records { store, retention }
    }

    /// What is wrong between settings that are each right by themselves.
    fn contradictions(&self) -> Vec<String> {
        let identity = self.identity.contradiction(&self.admin).map(String::from);
        let archive = self.archive.contradiction().map(String::from);
        identity
            .into_iter()
            .chain(archive)
            .chain(webhooks::contradictions(&self.webhooks))
            .collect()
    }

    /// In the order in which they are printed.
    fn sections() -> Vec<section::Section> {
        vec![
            Server::section(),
            Store::section(),
            Archive::section(),
            Access::section(),
            Identity::section(),
            Admin::section(),
            Page::section(),
            Log::section(),
            Metrics::section(),
            Race::section(),
            Challenges::section(),
            Campaign::section(),
            Library::section(),
            Retention::section(),
            Connection::section(),
            Limits::section(),
            Webhook::section(),
        ]
    }

    fn settings() -> Vec<section::Setting> {
        Self::sections().into_iter().flat_map(|section| section.settings).collect()
    }
}
