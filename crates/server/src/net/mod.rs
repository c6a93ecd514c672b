//! Sockets: accepting connections, WebSockets, and the links between nodes.

mod deadline;
pub mod echo;
pub mod listener;
mod outbox;
pub mod pace;
pub mod relay;
mod rounds;
pub mod socket;
mod wire;
