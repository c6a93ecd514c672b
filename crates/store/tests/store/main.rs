//! The store's tests: one contract for every back end, then each back end's own faults.

#![allow(clippy::unwrap_used, reason = "a helper of the tests fails as a test does")]

mod contract;
mod fixtures;
mod redis_durability;
mod redis_faults;
mod redis_opening;
mod redis_topologies;
mod redis_url;
mod sqlite_files;
mod sqlite_folder;
