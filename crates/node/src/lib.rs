//! One node of Decant: the rooms, the events and the queue that it runs on the cluster, its clients'
//! sessions, and their sockets.
//!
//! It holds no rule of play. This crate is internal to Decant: its API may change in any release.

pub mod access;
pub mod connection;
pub mod guard;
pub mod issuer;
pub mod levels;
pub mod metrics;
pub mod net;
mod node;
pub mod outside;
mod poll_when_woken;
pub mod refusals;
pub mod session;
pub mod setups;
pub mod sign_in;
pub mod storage;

pub use node::{
    About, ArchiveReport, Dialer, Downstream, DrainState, EventCall, EventNews, Feed, Follower,
    InForce, LINK_VERSION, Node, Opening, OperatorState, OwnerLink, Parts, Purpose, SessionHandle,
    Sessions, StoredAnnouncement, Upstream,
};
