//! Sockets: clients' WebSockets, and the links between nodes.

pub mod deadline;
pub mod echo;
mod outbox;
mod pace;
pub mod relay;
mod rounds;
pub mod socket;
pub mod threads;
mod wire;
