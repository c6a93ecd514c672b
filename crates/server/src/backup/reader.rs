//! Reading a backup, which is known to be whole only once its last item has been read.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use super::format::{Contents, FORMAT, Header, Item, TOO_MANY_ENTRIES};
use super::unpack::Unpacker;
use decant_progress::accounts::hex;

/// Half as much again as the journal of a full room in which every seat uses up its commands.
const LONGEST_LINE: u64 = 128 * 1024 * 1024;
/// So that a large file of something else is turned down at once.
const LONGEST_HEADER: u64 = 64 * 1024;
const GZIP: u8 = 0x1f;

/// Why a backup can't be used. Each reads on from the backup's name.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("is empty")]
    Empty,
    #[error("is not a Decant backup")]
    Foreign,
    #[error("is not compressed: if it is a backup that was unpacked, gzip it again")]
    Unpacked,
    #[error("is cut short")]
    Cut,
    #[error("is damaged ({0})")]
    Damaged(String),
    #[error("has format {0}, and this version reads up to {FORMAT}: upgrade Decant")]
    Newer(u32),
    #[error("can't be read ({0})")]
    Unreadable(io::Error),
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::UnexpectedEof => Self::Cut,
            ErrorKind::InvalidInput | ErrorKind::InvalidData => Self::Damaged(error.to_string()),
            _ => Self::Unreadable(error),
        }
    }
}

pub(super) struct Reader<R> {
    lines: BufReader<Unpacker<R>>,
    line: Vec<u8>,
    hash: Sha256,
    /// Of the items read so far.
    pub contents: Contents,
}

impl<R: Read> Reader<R> {
    pub(super) fn open(source: R) -> Result<(Header, Self), Fault> {
        #[derive(Deserialize)]
        struct Stamp {
            decant_backup: u32,
        }
        let mut source = BufReader::new(source);
        match source.fill_buf().map_err(Fault::Unreadable)?.first() {
            None => return Err(Fault::Empty),
            Some(&GZIP) => {}
            Some(b'{') => return Err(Fault::Unpacked),
            Some(_) => return Err(Fault::Foreign),
        }
        let lines = BufReader::new(Unpacker::new(source));
        let mut reader =
            Self { lines, line: Vec::new(), hash: Sha256::new(), contents: Contents::default() };
        (&mut reader.lines).take(LONGEST_HEADER).read_until(b'\n', &mut reader.line)?;
        match reader.parse().map_err(|_| Fault::Foreign)? {
            Stamp { decant_backup } if decant_backup > FORMAT => Err(Fault::Newer(decant_backup)),
            _ => Ok((reader.parse()?, reader)),
        }
    }

    /// The next item, or `None` at the end of a backup that has proved whole.
    pub(super) fn item(&mut self) -> Result<Option<Item>, Fault> {
        self.hash.update(&self.line);
        self.line.clear();
        (&mut self.lines).take(LONGEST_LINE).read_until(b'\n', &mut self.line)?;
        if self.line.len() as u64 == LONGEST_LINE {
            let limit = format!("a line is longer than the limit of {} MiB", LONGEST_LINE >> 20);
            return Err(Fault::Damaged(limit));
        } else if !self.line.ends_with(b"\n") {
            return Err(Fault::Cut);
        }
        match self.parse()? {
            Item::End { sha256 } if sha256 != hex(&self.hash.clone().finalize()) => {
                Err(Fault::Damaged("its checksum is wrong".into()))
            }
            // Reading on also has gzip check its own sum and length.
            Item::End { .. } if !self.lines.fill_buf()?.is_empty() => {
                Err(Fault::Damaged("something follows its end".into()))
            }
            Item::End { .. } => Ok(None),
            item => {
                self.contents.add(&item);
                Ok(Some(item))
            }
        }
    }

    /// The size of the last item's line.
    pub(super) fn line_bytes(&self) -> usize {
        self.line.len()
    }

    /// Reads to the end, reporting how many items have gone by.
    pub(super) fn check(mut self, mut report: impl FnMut(u64)) -> Result<Contents, Fault> {
        while self.item()?.is_some() {
            report(self.contents.items);
        }
        Ok(self.contents)
    }

    /// serde's own message is left out, since it can quote the line, and so the secret.
    fn parse<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        let damaged = |error: serde_json::Error| {
            let too_many = error.to_string().starts_with(TOO_MANY_ENTRIES);
            Fault::Damaged(
                if too_many { TOO_MANY_ENTRIES } else { "one of its lines makes no sense" }.into(),
            )
        };
        serde_json::from_slice(&self.line).map_err(damaged)
    }
}
