//! Why something failed, and whether trying again can help.

use decant_protocol::{Cause, ErrorCode, Refusal};
use decant_store::value::Unreadable;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why something failed. Only a refusal's words are for a client.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// The rules don't allow it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The store or the solver is slow, full or away. A write may have been applied.
    #[error("{0}")]
    Unavailable(&'static str),
    /// A later release wrote something that it needs, so only such a node can do it.
    #[error("{0}")]
    Newer(String),
    /// Something is damaged, or can't be worked out. It needs the operator.
    #[error("{0}")]
    Failed(String),
}

impl Error {
    pub fn refused(code: ErrorCode, why: impl Into<String>) -> Self {
        Self::Refused(Refusal::new(code, why))
    }

    /// Gives a refusal its finer cause.
    #[must_use]
    pub fn because(self, cause: Cause) -> Self {
        match self {
            Self::Refused(refusal) => Self::Refused(refusal.because(cause)),
            other => other,
        }
    }

    pub fn failed(cause: impl std::fmt::Display) -> Self {
        Self::Failed(cause.to_string())
    }

    /// For a stored value, which `what` names.
    pub fn unreadable(what: impl std::fmt::Display, cause: &Unreadable) -> Self {
        match cause {
            Unreadable::Newer(_) => Self::Newer(format!("{what}: {cause}")),
            Unreadable::Damaged(_) => Self::Failed(format!("{what}: {cause}")),
        }
    }

    /// Whether the same call on the same node may succeed shortly.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unavailable(_))
    }

    /// Whether it is a refusal with this code.
    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Refused(refusal) if refusal.code == code)
    }
}

impl From<decant_store::Error> for Error {
    fn from(error: decant_store::Error) -> Self {
        if let decant_store::Error::Damaged(_) = error {
            return Self::failed(error);
        }
        tracing::debug!(%error, "a call to the store failed");
        Self::Unavailable("the server's store is away or full")
    }
}

impl From<Error> for Refusal {
    /// What a client is told. The cause of a failure goes to the log instead.
    fn from(error: Error) -> Self {
        match error {
            Error::Refused(refusal) => refusal,
            Error::Unavailable(cause) => {
                Self::new(ErrorCode::TryAgain, format!("{cause}: try again in a moment"))
            }
            Error::Newer(error) | Error::Failed(error) => {
                tracing::error!(%error, "a request failed");
                Self::new(ErrorCode::Internal, "the server failed, and its log has the cause")
            }
        }
    }
}
