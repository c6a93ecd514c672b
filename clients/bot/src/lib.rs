//! A client for the Decant race server.
//!
//! A [`Session`] is the protocol with no socket and no clock: it numbers commands, predicts their
//! effect, and knows what to send again after a drop. A [`Client`] runs one over a WebSocket and
//! keeps it connected. It starts no task of its own, so thousands fit in one process.
//!
//! ```no_run
//! use decant_bot::{Client, Config, Event};
//! use decant_engine::{Action, Difficulty};
//! use decant_protocol::{ClientMessage, Queue, ServerMessage};
//!
//! # async fn race() -> Result<(), Box<dyn std::error::Error>> {
//! let mut client = Client::new("ws://127.0.0.1:8080/ws", Config::builder().name("Ada").build())?;
//! let ticket = Queue::builder().players(2).difficulty(Difficulty::Easy).build();
//! client.send(ClientMessage::Queue(ticket));
//! loop {
//!     if let Event::Message(ServerMessage::Results(results)) = client.next().await? {
//!         println!("{} won", results.standings[0].name);
//!         break;
//!     }
//!     // One pour at a time, and not a clever one.
//!     let Some(game) = client.session().game() else { continue };
//!     let first = game.puzzle().legal_pours(game.position()).next();
//!     if let (Some(legal), 0) = (first, client.session().pending()) {
//!         client.act(Action::Pour(legal.pour))?;
//!     }
//! }
//! client.close().await;
//! # Ok(())
//! # }
//! ```
//!
//! For Blocks, list it in [`Config::games`], read [`Session::blocks`], and move with
//! [`Client::play`].
#![warn(missing_docs)]

mod backoff;
#[expect(clippy::result_large_err, reason = "a `ClientError` ends the client, so is returned once")]
mod client;
mod config;
#[expect(clippy::result_large_err, reason = "a `ClientError` ends the client, so is returned once")]
mod dial;
mod entry;
mod error;
mod event;
mod games;
mod link;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod load;
mod prediction;
mod room;
mod session;
mod wish;

pub use client::Client;
pub use config::Config;
pub use error::{ActError, ClientError, LinkError};
pub use event::Event;
pub use games::AnyGame;
pub use session::{Repair, Session};
