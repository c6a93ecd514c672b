//! A command's way to a running server: finding it, and calling it.

mod client;
mod contact;
mod search;

pub use client::Client;
pub use contact::Contact;
