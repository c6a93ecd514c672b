//! The forms that a setting's value can take. A file, a variable and a flag all come down to text,
//! so each form is read in one way whatever its source.

use std::fmt::Display;
use std::ops::RangeInclusive;

use toml::Value;

pub use super::secret::{RedisLogin, Secret};
use super::{Rate, Span};

/// A value as it was given.
#[derive(Clone, Debug)]
pub enum Written {
    One(String),
    Many(Vec<String>),
}

impl Written {
    pub(super) fn items(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::Many(items) => items,
        }
    }

    /// The single value, without the spaces around it.
    pub(super) fn text(&self) -> Result<&str, String> {
        match self {
            Self::Many(_) => Err("give one value, not a list".into()),
            // In TOML, "C:\temp\new" is valid, and holds a tab and a line break.
            Self::One(text) if text.trim().contains(char::is_control) => Err(
                "it holds a tab, line break or the like: put a value with \\ in 'single quotes'"
                    .into(),
            ),
            Self::One(text) => Ok(text.trim()),
        }
    }
}

/// What may be written for a value of type `T`.
pub trait Form<T> {
    /// The value, or what is wrong and what to write instead.
    fn read(&self, written: &Written) -> Result<T, String>;

    /// The value as it may be printed, or `None` if it is unset.
    fn show(&self, value: &T) -> Option<Value>;

    /// The bounds, as in `1 to 10`.
    fn range(&self) -> Option<String> {
        None
    }
}

/// A whole number. `_` may part its digits, as in TOML.
fn whole(text: &str) -> Result<i128, String> {
    let number = text.replace('_', "").parse();
    number.map_err(|_| format!("{text:?} is not a whole number such as 2000"))
}

fn out_of_range(text: &str, range: Option<String>) -> String {
    format!("{text:?} is out of range: choose from {}", range.unwrap_or_default())
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl Form<$type> for RangeInclusive<$type> {
            fn read(&self, written: &Written) -> Result<$type, String> {
                let text = written.text()?;
                let number = <$type>::try_from(whole(text)?).ok();
                number.filter(|n| self.contains(n)).ok_or_else(|| out_of_range(text, self.range()))
            }

            fn show(&self, value: &$type) -> Option<Value> {
                Some(i64::try_from(*value).unwrap_or(i64::MAX).into())
            }

            fn range(&self) -> Option<String> {
                Some(format!("{} to {}", self.start(), self.end()))
            }
        }
    )+};
}

whole_numbers!(u64, usize);

impl Form<Span> for RangeInclusive<Span> {
    fn read(&self, written: &Written) -> Result<Span, String> {
        let text = written.text()?;
        let span = Some(text.parse()?).filter(|span| self.contains(span));
        span.ok_or_else(|| out_of_range(text, self.range()))
    }

    fn show(&self, value: &Span) -> Option<Value> {
        Some(value.to_string().into())
    }

    fn range(&self) -> Option<String> {
        Some(format!("{} to {}", self.start(), self.end()))
    }
}

pub const KIB: usize = 1 << 10;
pub const MIB: usize = 1 << 20;

/// A size, in bytes or with a unit.
#[derive(Debug)]
pub struct Bytes(pub RangeInclusive<usize>);

/// Exact, unlike `ByteSize`'s own display, so that it reads back the same.
fn with_unit(bytes: usize) -> String {
    let unit = [(MIB, "MiB"), (KIB, "KiB")].into_iter().find(|(n, _)| bytes.is_multiple_of(*n));
    let (size, unit) = unit.unwrap_or((1, "B"));
    format!("{}{unit}", bytes / size)
}

impl Form<usize> for Bytes {
    fn read(&self, written: &Written) -> Result<usize, String> {
        let text = written.text()?;
        let size = text.replace('_', "").parse::<bytesize::ByteSize>();
        let size = size.map_err(|_| format!("{text:?} is not a size such as 16KiB or 1MB"))?;
        let bytes = usize::try_from(size.0).ok().filter(|bytes| self.0.contains(bytes));
        bytes.ok_or_else(|| out_of_range(text, self.range()))
    }

    fn show(&self, value: &usize) -> Option<Value> {
        Some(with_unit(*value).into())
    }

    fn range(&self) -> Option<String> {
        Some(format!("{} to {}", with_unit(*self.0.start()), with_unit(*self.0.end())))
    }
}

/// Text that this function understands, and that its result displays as.
#[derive(Debug)]
pub struct Text<T, E>(pub fn(&str) -> Result<T, E>);

/// Any text that isn't empty.
pub const WORDS: Text<String, &str> =
    Text(|text| if text.is_empty() { Err("it is empty") } else { Ok(text.into()) });

/// So many in so long.
pub const RATE: Text<Rate, String> = Text(str::parse);

impl<T: Display, E: Display> Form<T> for Text<T, E> {
    fn read(&self, written: &Written) -> Result<T, String> {
        self.0(written.text()?).map_err(|problem| problem.to_string())
    }

    fn show(&self, value: &T) -> Option<Value> {
        Some(value.to_string().into())
    }
}

/// One of some words.
#[derive(Debug)]
pub struct Choice<T: 'static>(pub &'static [(&'static str, T)]);

impl<T: Copy + PartialEq> Form<T> for Choice<T> {
    fn read(&self, written: &Written) -> Result<T, String> {
        let text = written.text()?;
        let chosen = self.0.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        chosen.map(|(_, value)| *value).ok_or_else(|| {
            let words: Vec<_> = self.0.iter().map(|(word, _)| *word).collect();
            format!("{text:?} is not one of {}", words.join(", "))
        })
    }

    fn show(&self, value: &T) -> Option<Value> {
        self.0.iter().find(|(_, choice)| choice == value).map(|(word, _)| (*word).into())
    }
}

/// `true` or `false`.
#[derive(Debug)]
pub struct Switch;

impl Form<bool> for Switch {
    fn read(&self, written: &Written) -> Result<bool, String> {
        Choice(&[("true", true), ("false", false)]).read(written)
    }

    fn show(&self, value: &bool) -> Option<Value> {
        Some((*value).into())
    }
}

/// A value that is unset when it is empty.
#[derive(Debug)]
pub struct Optional<F>(pub F);

impl<T, F: Form<T>> Form<Option<T>> for Optional<F> {
    fn read(&self, written: &Written) -> Result<Option<T>, String> {
        if written.text()?.is_empty() { Ok(None) } else { self.0.read(written).map(Some) }
    }

    fn show(&self, value: &Option<T>) -> Option<Value> {
        self.0.show(value.as_ref()?)
    }

    fn range(&self) -> Option<String> {
        self.0.range()
    }
}

/// A TOML list, or one text with commas between its items.
#[derive(Debug)]
pub struct List<F>(pub F);

impl<T, F: Form<T>> Form<Vec<T>> for List<F> {
    fn read(&self, written: &Written) -> Result<Vec<T>, String> {
        let items: Vec<&str> = match written {
            Written::Many(items) => items.iter().map(String::as_str).collect(),
            // A variable may hold a list as the file would, or without the inner quotes.
            Written::One(text) => {
                let text = text.trim();
                let inner = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
                let items = inner.unwrap_or(text).split([',', '\n']);
                items.map(|item| item.trim().trim_matches(['"', '\''])).collect()
            }
        };
        let items = items.into_iter().filter(|item| !item.trim().is_empty());
        items.map(|item| self.0.read(&Written::One(item.into()))).collect()
    }

    fn show(&self, value: &Vec<T>) -> Option<Value> {
        Some(Value::Array(value.iter().filter_map(|item| self.0.show(item)).collect()))
    }
}
