//! Where an export goes. A file appears under its name only once it is whole and on the disk.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use tempfile::TempPath;

use super::format::Contents;
use super::reader::{Fault, Reader};

/// Dropped before it is kept, it leaves nothing behind.
pub(super) struct Output(Option<Draft>);

struct Draft {
    file: File,
    temporary: TempPath,
    path: PathBuf,
}

impl Output {
    /// Gives what to write to as well.
    pub(super) fn open(path: &Path) -> anyhow::Result<(Self, Box<dyn Write + Send>)> {
        if path == Path::new("-") {
            ensure!(!io::stdout().is_terminal(), "a backup isn't text: name a file, or use a pipe");
            return Ok((Self(None), Box::new(io::stdout())));
        }
        let unwritable = || format!("can't write to {path:?}");
        let path = match fs::metadata(path) {
            Ok(old) if old.is_dir() => bail!("{path:?} is a folder: name a file in it"),
            // A named pipe or a device, which renaming would replace.
            Ok(old) if !old.is_file() => {
                let pipe = File::options().write(true).open(path).with_context(unwritable)?;
                return Ok((Self(None), Box::new(pipe)));
            }
            Ok(_) => {
                let old = Reader::open(File::open(path).with_context(unwritable)?);
                ensure!(
                    matches!(old, Ok(_) | Err(Fault::Empty | Fault::Cut)),
                    "{path:?} exists, and isn't a backup that may be replaced: choose another name"
                );
                // Through a link, it is the file behind it that is replaced.
                fs::canonicalize(path).with_context(unwritable)?
            }
            Err(_) => std::path::absolute(path).with_context(unwritable)?,
        };
        // It is made readable by its owner alone.
        let draft = tempfile::Builder::new()
            .prefix(".decant-export-")
            .tempfile_in(path.parent().with_context(unwritable)?)
            .map_err(|error| io::Error::from(error.kind()));
        let (file, temporary) = draft.with_context(unwritable)?.into_parts();
        Ok((Self(Some(Draft { file: file.try_clone()?, temporary, path })), Box::new(file)))
    }

    /// Gives the backup its name. One that lacks something goes beside an earlier backup rather than
    /// over it, and then this gives where.
    pub(super) fn keep(self, new: &Contents, overwrite: bool) -> anyhow::Result<Option<PathBuf>> {
        let Some(Draft { file, temporary, mut path }) = self.0 else { return Ok(None) };
        let beside = new.lost > 0 && path.exists();
        if beside {
            path.as_mut_os_string().push(".partial");
        } else if !overwrite {
            refuse_to_lose(&path, new)?;
        }
        let kept = file.sync_all().and_then(|()| Ok(temporary.persist(&path)?));
        kept.with_context(|| format!("can't write to {path:?}"))?;
        // So that the new name outlasts a power cut. Not every system can sync a folder.
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(beside.then_some(path))
    }
}

/// After a store is lost, the server starts a new one, and the nightly export must not then
/// replace the backup that is about to be needed.
fn refuse_to_lose(path: &Path, new: &Contents) -> anyhow::Result<()> {
    let old = File::open(path).map_err(Fault::Unreadable).and_then(Reader::open);
    let Ok(old) = old.and_then(|(_, reader)| reader.check(|_| {})) else { return Ok(()) };
    let fault = match new.players {
        _ if old.players == 0 => return Ok(()),
        0 => "has no players",
        _ if old.installation != new.installation => "is another installation",
        _ => return Ok(()),
    };
    bail!(
        "{path:?} holds {old}, and this store {fault}: if the store was lost, import that backup; \
         if not, choose another name or add --overwrite; nothing was changed"
    )
}
