//! The refusals that every part of the server gives in the same words.

use std::fmt::Display;

use decant_progress::Error;
use decant_protocol::{ErrorCode, Refusal};

pub fn try_again(cause: &'static str) -> Refusal {
    Error::Unavailable(cause).into()
}

/// The cause goes to the log.
pub fn internal(cause: &dyn Display) -> Refusal {
    Error::failed(cause).into()
}

/// For a cause that may repeat what a client sent, and so be long.
pub fn quoting(code: ErrorCode, cause: &dyn Display) -> Refusal {
    const LONGEST: usize = 400;
    Refusal::new(code, cause.to_string().chars().take(LONGEST).collect::<String>())
}
