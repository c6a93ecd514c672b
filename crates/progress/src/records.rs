//! What is kept in the store, as typed and versioned records.

use std::sync::Arc;
use std::time::Duration;

use decant_store::value::{self, UnknownFields};
use decant_store::{Cursor, Put, Store, Versioned, Written};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::Instant;

use crate::error::{Error, Result};

/// No kind of record, and no journal, has a later version. A backup that has one is from a later release.
pub const NEWEST_VERSION: u32 = 2;
/// Far more conflicts than one player's own requests can cause.
const MOST_TRIES: usize = 32;
/// A writer renews a record's lifetime only once this share of it has passed.
const RENEWAL_SHARES: u32 = 1_000;

/// A type that is stored under a kind of its own.
pub trait Kind: Serialize + DeserializeOwned + Send {
    const KIND: &'static str;
    /// Raise it when an older release would misread what this one writes. A new field needs no
    /// more than a default: older releases keep it, or leave the record alone.
    const VERSION: u32 = 1;

    /// How long it lives after each write.
    fn lifetime(&self, retention: &Retention) -> Option<Duration>;
}

/// How long things are kept.
#[derive(Clone, Copy, Debug)]
pub struct Retention {
    pub players: Duration,
    /// For those who have signed in or kept a recovery code. `None` is for ever.
    pub accounts: Option<Duration>,
    pub replays: Duration,
    pub boards: Duration,
    pub results: Duration,
}

impl Retention {
    pub fn of_player(&self, lasting: bool) -> Option<Duration> {
        if lasting { self.accounts.map(|own| own.max(self.players)) } else { Some(self.players) }
    }
}

/// A record as its writer last saw it. By default it is taken to be absent.
#[derive(Debug, Default)]
pub struct Known(Option<Box<Seen>>);

#[derive(Debug)]
struct Seen {
    record: Versioned,
    /// The lifetime that this writer last gave it, and when.
    renewed: Option<(Duration, Instant)>,
}

impl Known {
    fn of(record: Option<Versioned>) -> Self {
        Self(record.map(|record| Box::new(Seen { record, renewed: None })))
    }
}

/// The store, with types.
#[derive(Clone, Debug)]
pub struct Records {
    pub store: Arc<dyn Store>,
    pub retention: Retention,
}

impl Records {
    pub async fn get<T: Kind>(&self, id: &str) -> Result<Option<T>> {
        self.store.value(T::KIND, id).await?.map(|record| decode(id, &record.value)).transpose()
    }

    /// The same, where a damaged record counts as missing. One from a later release is still refused.
    pub async fn get_undamaged<T: Kind>(&self, id: &str) -> Result<Option<T>> {
        match self.get(id).await {
            Err(Error::Failed(_)) => Ok(None),
            read => read,
        }
    }

    /// Several in one call, each of which may be unreadable by itself.
    pub async fn get_each<T: Kind>(&self, ids: &[&str]) -> Result<Vec<Result<Option<T>>>> {
        let each = ids.iter().zip(self.store.values(T::KIND, ids).await?);
        Ok(each.map(|(id, record)| record.map(|r| decode(id, &r.value)).transpose()).collect())
    }

    /// The same, failing if any is unreadable.
    pub async fn get_many<T: Kind>(&self, ids: &[&str]) -> Result<Vec<Option<T>>> {
        self.get_each(ids).await?.into_iter().collect()
    }

    /// The same, where one that is unreadable is logged, counts as missing, and hides no others.
    pub async fn get_readable<T: Kind>(&self, ids: &[&str]) -> Result<Vec<Option<T>>> {
        Ok(self.get_each(ids).await?.into_iter().map(|read| or_log(read).flatten()).collect())
    }

    /// Goes through a kind in order of id, until it has this many readable values that pass a test.
    pub async fn find<T: Kind>(
        &self,
        from: Option<&str>,
        most: usize,
        wanted: impl Fn(&T) -> bool,
    ) -> Result<Vec<T>> {
        const PAGE: usize = 200;
        let (mut found, mut from) = (Vec::new(), from.map(Cursor::at_record));
        loop {
            let page = self.store.list(T::KIND, from.as_ref(), PAGE).await?;
            let values = page.items.iter().filter_map(|(id, r)| or_log(decode(id, &r.value)));
            found.extend(values.filter(&wanted).take(most - found.len()));
            from = page.next;
            if from.is_none() || found.len() == most {
                return Ok(found);
            }
        }
    }

    /// Stores a value unless there is one. Gives the one that was there.
    pub async fn create<T: Kind + Sync>(&self, id: &str, new: &T) -> Result<Option<T>> {
        let bytes = value::encode(version::<T>(), new);
        let put = Put { ttl: new.lifetime(&self.retention), ..Put::new(None, &bytes) };
        match self.store.put(T::KIND, id, put).await? {
            Written::Conflict(Some(record)) => decode(id, &record.value).map(Some),
            Written::Conflict(None) | Written::Done => Ok(None),
        }
    }

    /// Reads, changes and writes a record, again if someone else wrote it meanwhile. Nothing is
    /// written if `change` fails; setting it to `None` deletes it. It is written even if it is
    /// unchanged, since the new version is what stops an earlier, timed-out write from landing later.
    ///
    /// After a failure the write may have been applied, so what must happen once has to note
    /// itself in the record.
    pub async fn update<T: Kind, R>(
        &self,
        id: &str,
        change: impl FnMut(&mut Option<T>) -> Result<R>,
    ) -> Result<R> {
        self.update_from(id, &mut self.known::<T>(id).await?, change).await
    }

    pub async fn known<T: Kind>(&self, id: &str) -> Result<Known> {
        Ok(Known::of(self.store.value(T::KIND, id).await?))
    }

    /// Several in one call. If one is damaged, each is left for its own write to find.
    pub async fn known_each<T: Kind>(&self, ids: &[&str]) -> Result<Vec<Known>> {
        match self.store.values(T::KIND, ids).await {
            Err(decant_store::Error::Damaged(_)) => Ok(ids.iter().map(|_| Known(None)).collect()),
            read => Ok(read?.into_iter().map(Known::of).collect()),
        }
    }

    /// An [`update`](Self::update) with no read, for a record that mostly has one writer. Only a write
    /// finds out that `known` is outdated, so unless it was just read, `change` must leave a value.
    pub async fn update_from<T: Kind, R>(
        &self,
        id: &str,
        known: &mut Known,
        mut change: impl FnMut(&mut Option<T>) -> Result<R>,
    ) -> Result<R> {
        for _ in 0..MOST_TRIES {
            let (record, renewed) = known.0.take().map(|seen| (seen.record, seen.renewed)).unzip();
            let read =
                record.as_ref().map(|record| value::decode_keeping(T::VERSION, &record.value));
            let read = read.transpose().map_err(|cause| unreadable::<T>(id, &cause))?;
            let (mut value, unknown): (Option<T>, Option<UnknownFields>) = read.unzip();
            let answer = change(&mut value)?;
            let encode = |value| unknown.unwrap_or_default().encode(version::<T>(), value);
            let bytes = value.as_ref().map(encode);
            let ttl = value.and_then(|value| value.lifetime(&self.retention));
            let written = match (bytes, record.map(|record| record.version)) {
                (None, None) => return Ok(answer),
                (None, Some(read)) => self.store.delete(T::KIND, id, read).await?,
                (Some(value), read) => {
                    let fresh = renewed.flatten().filter(|&(given, at)| {
                        Some(given) == ttl && at.elapsed() < given / RENEWAL_SHARES
                    });
                    let renewed = fresh.or(ttl.map(|ttl| (ttl, Instant::now())));
                    let put = Put { ttl, is_ttl_fresh: fresh.is_some(), ..Put::new(read, &value) };
                    let written = self.store.put(T::KIND, id, put).await?;
                    let record = Versioned { version: put.version, value };
                    known.0 = Some(Box::new(Seen { record, renewed }));
                    written
                }
            };
            match written {
                Written::Done => return Ok(answer),
                Written::Conflict(current) => *known = Known::of(current.map(Into::into)),
            }
        }
        Err(Error::Unavailable("too many changes at once"))
    }

    /// Starts a record's lifetime afresh, and gives it.
    pub async fn touch<T: Kind>(&self, id: &str) -> Result<Option<T>> {
        let Some(record) = self.store.value(T::KIND, id).await? else { return Ok(None) };
        let value: T = decode(id, &record.value)?;
        let ttl = value.lifetime(&self.retention);
        let put = Put { ttl, ..Put::new(Some(record.version), &record.value) };
        // A conflict means that another write has just done the same.
        let _ = self.store.put(T::KIND, id, put).await?;
        Ok(Some(value))
    }

    /// Deletes a record, even one that can't be read.
    pub async fn remove<T: Kind>(&self, id: &str) -> Result<()> {
        let mut record = self.store.value(T::KIND, id).await?;
        while let Some(version) = record.map(|record| record.version) {
            record = match self.store.delete(T::KIND, id, version).await? {
                Written::Done => None,
                Written::Conflict(current) => current.map(Into::into),
            };
        }
        Ok(())
    }

    /// Stores a value in place of whatever was there.
    pub async fn set<T: Kind + Clone + Sync>(&self, id: &str, new: &T) -> Result<()> {
        self.update(id, |value: &mut Option<T>| Ok(value.replace(new.clone()).is_some()))
            .await
            .map(drop)
    }
}

fn version<T: Kind>() -> u32 {
    const { assert!(T::VERSION <= NEWEST_VERSION, "raise NEWEST_VERSION too") };
    T::VERSION
}

fn decode<T: Kind>(id: &str, bytes: &[u8]) -> Result<T> {
    value::decode(T::VERSION, bytes).map_err(|cause| unreadable::<T>(id, &cause))
}

pub(crate) fn unreadable<T: Kind>(id: &str, cause: &value::Unreadable) -> Error {
    Error::unreadable(format_args!("{} {id:?}", T::KIND), cause)
}

fn or_log<T>(read: Result<T>) -> Option<T> {
    read.inspect_err(|error| tracing::error!(%error, "a record is passed over")).ok()
}

#[cfg(test)]
mod tests {
    use decant_store::SqliteStore;
    use serde::Deserialize;

    use super::*;

    #[derive(Clone, Serialize, Deserialize)]
    struct Note;

    impl Kind for Note {
        const KIND: &str = "note";

        fn lifetime(&self, _: &Retention) -> Option<Duration> {
            None
        }
    }

    #[derive(Default, Serialize, Deserialize)]
    struct Count(u32);

    impl Kind for Count {
        const KIND: &str = "count";

        fn lifetime(&self, _: &Retention) -> Option<Duration> {
            None
        }
    }

    fn records() -> Records {
        let (players, accounts, replays, boards, results) = Default::default();
        let retention = Retention { players, accounts, replays, boards, results };
        Records { store: Arc::new(SqliteStore::in_memory()), retention }
    }

    #[tokio::test]
    async fn a_writer_that_skips_the_read_loses_nobody_elses_change() {
        let (records, mut writers) = (records(), [Known::default(), Known::default()]);
        let add = |count: &mut Option<Count>| {
            count.get_or_insert_default().0 += 1;
            Ok(())
        };
        for writer in [0, 0, 1, 0, 1, 1] {
            records.update_from("ada", &mut writers[writer], add).await.unwrap();
        }
        assert_eq!(records.get::<Count>("ada").await.unwrap().unwrap().0, 6);
    }

    #[tokio::test]
    async fn a_timed_out_write_cant_land_after_a_later_one_that_changed_nothing() {
        let records = records();
        records.set("ada", &Note).await.unwrap();
        let read = records.store.get(Note::KIND, "ada").await.unwrap().unwrap();

        records.set("ada", &Note).await.unwrap();
        let late = Put::new(Some(read.version), b"stale");
        let written = records.store.put(Note::KIND, "ada", late).await.unwrap();
        assert!(matches!(written, Written::Conflict(_)));
    }
}
