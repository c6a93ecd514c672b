//! Turning items into a backup's bytes, a piece at a time.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::format::{Header, Item};
use decant_progress::accounts::hex;

/// Gzip's level 3 of 9. A live export shares its processor with races.
const EFFORT: Compression = Compression::new(3);

pub(super) struct Writer {
    gzip: GzEncoder<Vec<u8>>,
    hash: Sha256,
}

impl Writer {
    pub(super) fn new(header: &Header) -> io::Result<Self> {
        let mut writer = Self { gzip: GzEncoder::new(Vec::new(), EFFORT), hash: Sha256::new() };
        writer.line(header).map(|()| writer)
    }

    /// Gives the bytes that are ready, which may be none.
    pub(super) fn write(&mut self, items: &[Item]) -> io::Result<Vec<u8>> {
        items.iter().try_for_each(|item| self.line(item))?;
        Ok(std::mem::take(self.gzip.get_mut()))
    }

    /// Gives the last bytes.
    pub(super) fn finish(mut self) -> io::Result<Vec<u8>> {
        let sha256 = hex(&self.hash.clone().finalize());
        self.line(&Item::End { sha256 })?;
        self.gzip.finish()
    }

    fn line(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.hash.update(&line);
        self.gzip.write_all(&line)
    }
}
