//! What the server keeps in the store, as typed and versioned records.

pub mod account;
pub mod codec;
pub mod secret;
pub mod whereabouts;

use std::sync::Arc;
use std::time::Duration;

use decant_protocol::{ErrorCode, Refusal};
use decant_store::{Put, Store, Written};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::config::Retention;

/// Far more conflicts than one player's own requests can cause.
const MOST_TRIES: usize = 32;

/// A type that is stored under a kind of its own.
pub trait Kind: Serialize + DeserializeOwned + Send {
    const KIND: &'static str;

    /// How long it lives after each write.
    fn lifetime(&self, retention: &Retention) -> Option<Duration>;
}

/// The store, with types.
#[derive(Clone, Debug)]
pub struct Data {
    pub store: Arc<dyn Store>,
    pub retention: Retention,
}

/// What a client is told of a store's failure. The cause goes to the log.
pub fn failed(error: decant_store::Error) -> Refusal {
    if let decant_store::Error::Damaged(_) = error {
        return internal(&error);
    }
    tracing::debug!(%error, "a call to the store failed");
    try_again("the server's store is away or full")
}

pub fn try_again(cause: &str) -> Refusal {
    Refusal::new(ErrorCode::TryAgain, format!("{cause}: try again in a moment"))
}

/// A refusal in a parser's words. Those quote the offending value, which can be of any length.
pub fn quoting(code: ErrorCode, cause: &dyn std::fmt::Display) -> Refusal {
    const LONGEST: usize = 400;
    Refusal::new(code, cause.to_string().chars().take(LONGEST).collect::<String>())
}

pub fn internal(error: &dyn std::fmt::Display) -> Refusal {
    tracing::error!(%error, "a request failed");
    Refusal::new(ErrorCode::Internal, "the server failed, and its log has the cause")
}

impl Data {
    pub async fn get<T: Kind>(&self, id: &str) -> Result<Option<T>, Refusal> {
        let record = self.store.get(T::KIND, id).await.map_err(failed)?;
        record.map(|record| decode(id, &record.value)).transpose()
    }

    /// The same, where a damaged record counts as missing. One from a newer version is still refused.
    pub async fn get_undamaged<T: Kind>(&self, id: &str) -> Result<Option<T>, Refusal> {
        let record = self.store.get(T::KIND, id).await.map_err(failed)?;
        match record.map(|record| codec::decode(&record.value)).transpose() {
            Err(codec::Unreadable::Damaged(_)) => Ok(None),
            read => read.map_err(|error| internal(&format_args!("{} {id:?}: {error}", T::KIND))),
        }
    }

    pub async fn get_many<T: Kind>(&self, ids: &[&str]) -> Result<Vec<Option<T>>, Refusal> {
        let records = self.store.get_many(T::KIND, ids).await.map_err(failed)?;
        let each = ids.iter().zip(records);
        each.map(|(id, record)| record.map(|record| decode(id, &record.value)).transpose())
            .collect()
    }

    /// The same, where one that can't be read is logged, counts as missing, and hides no others.
    pub async fn get_readable<T: Kind>(&self, ids: &[&str]) -> Result<Vec<Option<T>>, Refusal> {
        let records = self.store.get_many(T::KIND, ids).await.map_err(failed)?;
        let each = ids.iter().zip(records);
        Ok(each.map(|(id, record)| decode(id, &record?.value).ok()).collect())
    }

    /// Goes through a whole kind, until it has this many values that pass a test. One that can't be
    /// read is logged, and hides no others.
    pub async fn find<T: Kind>(
        &self,
        most: usize,
        wanted: impl Fn(&T) -> bool,
    ) -> Result<Vec<T>, Refusal> {
        const PAGE: usize = 200;
        let (mut found, mut from) = (Vec::new(), None);
        loop {
            let page = self.store.list(T::KIND, from.as_ref(), PAGE).await.map_err(failed)?;
            let values =
                page.items.iter().filter_map(|(id, record)| decode(id, &record.value).ok());
            found.extend(values.filter(&wanted).take(most - found.len()));
            from = page.next;
            if from.is_none() || found.len() == most {
                return Ok(found);
            }
        }
    }

    /// Stores a value unless there is one. Gives the one that was there.
    pub async fn create<T: Kind + Sync>(&self, id: &str, value: &T) -> Result<Option<T>, Refusal> {
        let bytes = codec::encode(value);
        let put = Put { ttl: value.lifetime(&self.retention), ..Put::new(None, &bytes) };
        match self.store.put(T::KIND, id, put).await.map_err(failed)? {
            Written::Conflict(Some(record)) => decode(id, &record.value).map(Some),
            Written::Conflict(None) | Written::Done => Ok(None),
        }
    }

    /// Reads, changes and writes a record, again if someone else wrote it meanwhile. Nothing is
    /// written if `change` refuses; setting it to `None` deletes it. It is written even if it is
    /// unchanged, since the new version is what stops an earlier, timed-out write from landing later.
    ///
    /// After a failure the write may have been applied, so what must happen once has to note
    /// itself in the record.
    pub async fn update<T: Kind, R>(
        &self,
        id: &str,
        mut change: impl FnMut(&mut Option<T>) -> Result<R, Refusal>,
    ) -> Result<R, Refusal> {
        let mut record = self.store.get(T::KIND, id).await.map_err(failed)?;
        for _ in 0..MOST_TRIES {
            let mut value = record.as_ref().map(|record| decode(id, &record.value)).transpose()?;
            let answer = change(&mut value)?;
            let bytes = value.as_ref().map(codec::encode);
            let ttl = value.and_then(|value| value.lifetime(&self.retention));
            let written = match (&bytes, &record) {
                (None, None) => return Ok(answer),
                (None, Some(record)) => self.store.delete(T::KIND, id, record.version).await,
                (Some(bytes), _) => {
                    let put = Put { ttl, ..Put::new(record.as_ref().map(|r| r.version), bytes) };
                    self.store.put(T::KIND, id, put).await
                }
            };
            match written.map_err(failed)? {
                Written::Done => return Ok(answer),
                Written::Conflict(current) => record = current,
            }
        }
        Err(try_again("too many changes at once"))
    }

    /// Starts a record's lifetime afresh, and gives it.
    pub async fn touch<T: Kind>(&self, id: &str) -> Result<Option<T>, Refusal> {
        let Some(record) = self.store.get(T::KIND, id).await.map_err(failed)? else {
            return Ok(None);
        };
        let value: T = decode(id, &record.value)?;
        let put = Put {
            ttl: value.lifetime(&self.retention),
            ..Put::new(Some(record.version), &record.value)
        };
        // A conflict means that another write has just done the same.
        let _ = self.store.put(T::KIND, id, put).await.map_err(failed)?;
        Ok(Some(value))
    }

    /// Deletes a record, even one that can't be read.
    pub async fn remove<T: Kind>(&self, id: &str) -> Result<(), Refusal> {
        let mut record = self.store.get(T::KIND, id).await.map_err(failed)?;
        while let Some(version) = record.map(|record| record.version) {
            record = match self.store.delete(T::KIND, id, version).await.map_err(failed)? {
                Written::Done => None,
                Written::Conflict(current) => current,
            };
        }
        Ok(())
    }

    /// Stores a value, or with `None` deletes it, whatever was there.
    pub async fn set<T: Kind + Clone + Sync>(
        &self,
        id: &str,
        new: Option<&T>,
    ) -> Result<(), Refusal> {
        self.update(id, |value: &mut Option<T>| {
            *value = new.cloned();
            Ok(())
        })
        .await
    }
}

fn decode<T: Kind>(id: &str, bytes: &[u8]) -> Result<T, Refusal> {
    codec::decode(bytes).map_err(|error| internal(&format_args!("{} {id:?}: {error}", T::KIND)))
}

#[cfg(test)]
mod tests {
    use decant_store::SqliteStore;

    use super::whereabouts::Whereabouts;
    use super::*;

    #[tokio::test]
    async fn a_timed_out_write_cant_land_after_a_later_one_that_changed_nothing() {
        let store = Arc::new(SqliteStore::in_memory());
        let data = Data { store, retention: Retention::default() };
        let value = Whereabouts::default();
        data.set("ada", Some(&value)).await.unwrap();
        let read = data.store.get(Whereabouts::KIND, "ada").await.unwrap().unwrap();

        data.set("ada", Some(&value)).await.unwrap();
        let late = Put::new(Some(read.version), b"stale");
        let written = data.store.put(Whereabouts::KIND, "ada", late).await.unwrap();
        assert!(matches!(written, Written::Conflict(_)));
    }
}
