//! Reading JSON as other languages write it, with errors that name the field at fault.

use serde::de::DeserializeOwned;
use serde_json::Value;

/// Why text is not the expected JSON.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// It isn't JSON at all.
    #[error("not valid JSON: {0}")]
    Syntax(String),
    /// It is JSON, but of the wrong shape.
    #[error("{problem}")]
    Shape {
        /// Its `type`, if it has one.
        kind: Option<String>,
        /// What is wrong, and where.
        problem: String,
    },
}

/// Reads JSON in which an integer may be written `7.0`.
///
/// ```
/// assert_eq!(decant_protocol::decode::<Vec<u8>>("[7.0, 8]")?, [7, 8]);
/// # Ok::<(), decant_protocol::DecodeError>(())
/// ```
pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, DecodeError> {
    decode_value(&parse(text)?)
}

/// For `deserialize_with`: a value that only a newer version knows reads as `None`, so that it
/// doesn't cost a client the whole message.
pub(crate) fn if_known<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: serde::Deserializer<'de>,
    T: DeserializeOwned,
{
    Ok(serde_json::from_value(serde::Deserialize::deserialize(deserializer)?).ok())
}

/// The same for a list, which then reads as empty.
pub(crate) fn all_if_known<'de, D, T>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: serde::Deserializer<'de>,
    T: DeserializeOwned,
{
    if_known(deserializer).map(Option::unwrap_or_default)
}

/// The same for a list that may be left out, of which only the unknown items are dropped.
pub(crate) fn those_known<'de, D, T>(deserializer: D) -> Result<Option<Vec<T>>, D::Error>
where
    D: serde::Deserializer<'de>,
    T: DeserializeOwned,
{
    let items: Option<Vec<Value>> = serde::Deserialize::deserialize(deserializer)?;
    Ok(items.map(|items| items.into_iter().flat_map(serde_json::from_value).collect()))
}

pub(crate) fn parse(text: &str) -> Result<Value, DecodeError> {
    let mut value = serde_json::from_str(text).map_err(|e| DecodeError::Syntax(e.to_string()))?;
    restore_integers(&mut value);
    Ok(value)
}

pub(crate) fn decode_value<T: DeserializeOwned>(value: &Value) -> Result<T, DecodeError> {
    serde_path_to_error::deserialize(value).map_err(|error| shape(value, error.to_string()))
}

/// Reads an object that is tagged by its `type`.
pub(crate) fn decode_message<T: DeserializeOwned>(text: &str) -> Result<T, DecodeError> {
    // serde would also take `["ping"]` for `{"type":"ping"}`.
    if text.trim_start().starts_with('{')
        && let Ok(message) = serde_json::from_str(text)
    {
        return Ok(message);
    }
    let value = parse(text)?;
    if !value.get("type").is_some_and(Value::is_string) {
        return Err(shape(&value, "a message is a JSON object with a string `type`".into()));
    }
    T::deserialize(&value).map_err(|error| {
        let problem = error.to_string();
        let field = culprit::<T>(&value, &problem);
        shape(&value, field.map_or_else(|| problem.clone(), |field| format!("{field}: {problem}")))
    })
}

/// Finds the field that an error is about: the one whose removal makes the error go away.
/// serde can't say, because it buffers a tagged enum's fields and so loses their paths.
fn culprit<T: DeserializeOwned>(message: &Value, problem: &str) -> Option<String> {
    // Far more than any message has, so that a padded one can't make this quadratic.
    const MOST_FIELDS: usize = 16;
    let fields = message.as_object()?;
    let mut names = fields.keys().filter(|name| *name != "type").take(MOST_FIELDS);
    let name = names.find(|name| {
        let mut rest = fields.clone();
        rest.remove(*name);
        T::deserialize(Value::Object(rest)).err().is_none_or(|other| other.to_string() != problem)
    });
    name.filter(|_| !problem.starts_with("missing field")).cloned()
}

fn shape(value: &Value, problem: String) -> DecodeError {
    let kind = value.get("type").and_then(Value::as_str).map(str::to_owned);
    DecodeError::Shape { kind, problem }
}

/// The parser's own limit of 128 levels bounds the recursion.
pub(crate) fn restore_integers(value: &mut Value) {
    match value {
        Value::Number(number) if !number.is_i64() => {
            if let Some(whole) = number.as_f64().filter(|float| float.fract() == 0.0) {
                // Saturates, so that an absurdly large tube is still a tube that doesn't exist.
                *value = (whole as i64).into();
            }
        }
        Value::Array(items) => items.iter_mut().for_each(restore_integers),
        Value::Object(fields) => fields.values_mut().for_each(restore_integers),
        _ => {}
    }
}
