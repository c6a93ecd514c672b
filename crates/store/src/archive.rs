//! The archive: bytes under keys, in a folder or a bucket.
//!
//! It can't tell an object that is absent from a disk that isn't mounted. That is for its caller.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use futures::stream::{self, BoxStream};
use futures::{StreamExt, TryStreamExt};
use object_store::local::LocalFileSystem;
use object_store::path::Path;
use object_store::{Error, GetOptions, ObjectStore, ObjectStoreExt};
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// For a call that moves little. A reader is waiting.
const SHORT: Duration = Duration::from_secs(5);
/// For a listing, or a whole object.
const LONG: Duration = Duration::from_secs(30);
/// A write has a second more for each of these.
const BYTES_A_SECOND: usize = 1 << 20;
/// A disk that hangs keeps a thread for each call, and the server needs the rest.
const MOST_CALLS: usize = 96;

type Result<T> = std::result::Result<T, ArchiveError>;

/// Why the archive couldn't do something. A write may have been applied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ArchiveError(pub String);

/// A handle on an archive. Making one touches nothing, so it can be made while the archive is away.
#[derive(Clone)]
pub struct Archive {
    place: String,
    objects: Result<Objects>,
    calls: Arc<Semaphore>,
}

#[derive(Clone)]
struct Objects {
    store: Arc<dyn ObjectStore>,
    root: Path,
    folder: Option<Arc<LocalFileSystem>>,
}

impl Archive {
    /// In a folder, by its absolute path. `place` is what the operator calls it.
    pub fn in_folder(place: String, path: &std::path::Path) -> Self {
        let files = Arc::new(LocalFileSystem::new().with_fsync(true).with_automatic_cleanup(true));
        let root = Path::from_absolute_path(path).map_err(fault);
        Self::new(
            place,
            root.map(|root| Objects { store: files.clone(), root, folder: Some(files) }),
        )
    }

    /// Under a prefix of a bucket. If there is only a reason why there is none, every call gives that.
    pub fn in_bucket(place: String, bucket: Result<(Arc<dyn ObjectStore>, Path)>) -> Self {
        Self::new(place, bucket.map(|(store, root)| Objects { store, root, folder: None }))
    }

    fn new(place: String, objects: Result<Objects>) -> Self {
        Self { place, objects, calls: Arc::new(Semaphore::new(MOST_CALLS)) }
    }

    /// Its URL, which holds no secret.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// An object, or as much of a range as it has.
    pub async fn read(&self, key: &str, range: Option<Range<u64>>) -> Result<Option<Vec<u8>>> {
        let limit = if range.is_some() { SHORT } else { LONG };
        let read = move |objects: Objects, path: Path| async move {
            match objects.store.get_opts(&path, GetOptions::new().with_range(range)).await {
                Err(Error::NotFound { .. }) => Ok(None),
                found => Ok(Some(found?.bytes().await?.to_vec())),
            }
        };
        self.call(key, limit, read).await
    }

    /// Replaces an object all at once. In a folder, it is on the disk when this returns.
    pub async fn write(&self, key: &str, bytes: Vec<u8>) -> Result<()> {
        let limit = 2 * SHORT + Duration::from_secs((bytes.len() / BYTES_A_SECOND) as u64);
        let write = move |objects: Objects, path: Path| async move {
            objects.store.put(&path, bytes.into()).await?;
            objects.remove_drafts(&path).await
        };
        self.call(key, limit, write).await
    }

    /// Deletes an object, if it is there.
    pub async fn delete(&self, key: &str) -> Result<()> {
        let delete = |objects: Objects, path: Path| async move {
            objects.remove_drafts(&path).await?;
            match objects.store.delete(&path).await {
                Err(Error::NotFound { .. }) => Ok(()),
                deleted => deleted,
            }
        };
        self.call(key, SHORT, delete).await
    }

    /// The names of the folders that are directly in one.
    pub async fn folders(&self, key: &str) -> Result<Vec<String>> {
        let list = |objects: Objects, path: Path| async move {
            let folders = objects.store.list_with_delimiter(Some(&path)).await?.common_prefixes;
            Ok(folders.iter().map(name).collect())
        };
        self.call(key, LONG, list).await
    }

    /// The name of every object at any depth in a folder, in no set order. Stop at an error.
    pub fn names(&self, key: &str) -> BoxStream<'static, Result<String>> {
        let listing =
            self.objects.clone().map(|objects| objects.store.list(Some(&objects.path(key))));
        let next = |listing: Result<
            BoxStream<'static, object_store::Result<object_store::ObjectMeta>>,
        >| async move {
            let mut listing = listing?;
            let object = timeout(LONG, listing.try_next()).await.map_err(|_| silence())?;
            Ok(object.map_err(fault)?.map(|object| (name(&object.location), Ok(listing))))
        };
        stream::try_unfold(listing, next).boxed()
    }

    async fn call<T, F>(
        &self,
        key: &str,
        limit: Duration,
        work: impl FnOnce(Objects, Path) -> F,
    ) -> Result<T>
    where
        T: Send + 'static,
        F: Future<Output = object_store::Result<T>> + Send + 'static,
    {
        let objects = self.objects.clone()?;
        let (path, is_folder) = (objects.path(key), objects.folder.is_some());
        let work = work(objects, path);
        let call = async {
            let turn = self.calls.clone().acquire_owned().await.map_err(fault)?;
            let work = async move { (work.await.map_err(fault), turn).0 };
            // A call to a disk can't be called off, so it keeps its turn until it ends.
            if is_folder { tokio::spawn(work).await.map_err(fault)? } else { work.await }
        };
        timeout(limit, call).await.map_err(|_| silence())?
    }
}

impl Objects {
    fn path(&self, key: &str) -> Path {
        key.split('/').fold(self.root.clone(), Path::join)
    }

    /// A file is written as `NAME#1`, or the next number that is free, and then renamed. A crash
    /// leaves that draft, which no listing shows.
    async fn remove_drafts(&self, path: &Path) -> object_store::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let file = folder.path_to_filesystem(path)?;
        let remove = move || {
            let drafts = (1..).map(|number| format!("{}#{number}", file.display()));
            drafts.take_while(|draft| std::fs::remove_file(draft).is_ok()).for_each(drop);
        };
        Ok(tokio::task::spawn_blocking(remove).await?)
    }
}

/// Without the client, which holds credentials.
impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Archive").field(&self.place).finish()
    }
}

fn name(path: &Path) -> String {
    path.filename().unwrap_or_default().into()
}

fn fault(error: impl fmt::Display) -> ArchiveError {
    ArchiveError(error.to_string())
}

fn silence() -> ArchiveError {
    fault("no answer came in time")
}
