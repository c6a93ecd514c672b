//! Where an export goes. A file appears under its name only once it is whole and on the disk.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use tempfile::TempPath;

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

    pub(super) fn keep(self) -> io::Result<()> {
        let Some(Draft { file, temporary, path }) = self.0 else { return Ok(()) };
        file.sync_all()?;
        temporary.persist(&path)?;
        // So that the new name outlasts a power cut. Not every system can sync a folder.
        let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}
