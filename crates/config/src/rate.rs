//! Rates as people write them.

use std::fmt;
use std::num::NonZeroU32;
use std::str::FromStr;

use super::Span;

/// So many in so long, written `60/1m`. All of them may come at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    pub count: NonZeroU32,
    pub per: Span,
}

impl Rate {
    /// A count of 0 is taken as 1.
    pub fn new(count: u32, per: Span) -> Self {
        Self { count: NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN), per }
    }
}

impl FromStr for Rate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('/').and_then(|(count, per)| {
            let count: i128 = count.trim().replace('_', "").parse().ok()?;
            // `60/min` is `60/1min`.
            let one = if per.trim().starts_with(char::is_alphabetic) { "1" } else { "" };
            Some((count, format!("{one}{}", per.trim()).parse::<Span>().ok()?))
        });
        let (count, per) = parts.ok_or_else(|| format!("{text:?} is not a rate such as 60/1m"))?;
        match u32::try_from(count) {
            Ok(count @ 1..=1_000_000_000) if !per.is_zero() && per <= Span::days(30) => {
                Ok(Self::new(count, per))
            }
            _ => Err(format!("{text:?} is out of range: choose 1 to 1000000000, in 1ms to 30d")),
        }
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.count, self.per)
    }
}
