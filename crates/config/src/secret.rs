//! Settings that are never printed.

use std::fmt;

use decant_store::RedisUrl;
use sha2::{Digest, Sha256};
use toml::Value;

use super::form::{Form, Written};

/// What is printed in a secret's place.
pub(super) const HIDDEN: &str = "***";

/// Otherwise a saved `decant config` would make a server whose password everyone knows.
pub(super) const STAND_IN: &str =
    "*** only stands for a hidden secret: put the real one in its place";

/// A password or token.
#[derive(Clone)]
pub struct Password(String);

impl Password {
    pub fn expose(&self) -> &str {
        &self.0
    }

    /// It compares hashes, so the time taken says nothing of how close a guess was.
    pub fn matches(&self, guess: &str) -> bool {
        Sha256::digest(&self.0) == Sha256::digest(guess)
    }
}

impl From<&str> for Password {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(HIDDEN)
    }
}

/// A password of at least so many characters.
#[derive(Debug)]
pub struct Secret {
    pub shortest: usize,
}

impl Form<Password> for Secret {
    fn read(&self, written: &Written) -> Result<Password, String> {
        match written.text()? {
            HIDDEN => Err(STAND_IN.into()),
            text if text.chars().count() < self.shortest => {
                Err(format!("it is too short: use {} characters or more", self.shortest))
            }
            text => Ok(text.into()),
        }
    }

    fn show(&self, _: &Password) -> Option<Value> {
        Some(HIDDEN.into())
    }
}

/// A Redis URL, which may hold passwords.
#[derive(Debug)]
pub struct RedisLogin;

impl Form<String> for RedisLogin {
    fn read(&self, written: &Written) -> Result<String, String> {
        let text = written.text()?;
        let shown = text.parse::<RedisUrl>().map_err(|error| error.to_string())?.to_string();
        if shown.contains(HIDDEN) && shown == text { Err(STAND_IN.into()) } else { Ok(text.into()) }
    }

    fn show(&self, url: &String) -> Option<Value> {
        Some(url.parse::<RedisUrl>().map_or(HIDDEN.into(), |url| url.to_string()).into())
    }
}
