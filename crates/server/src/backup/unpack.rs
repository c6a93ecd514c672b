//! Unpacking a backup, and refusing a small file that would unpack to far more than any real one.

use std::io::{self, BufReader, ErrorKind, Read};

use flate2::bufread::MultiGzDecoder;

/// Real backups unpack to some 5 to 20 times their size, and gzip allows over 1,000.
const MOST_GROWTH: u64 = 200;
/// Up to this size any growth is harmless.
const SMALL: u64 = 8 << 20;

pub(super) struct Unpacker<R> {
    gzip: MultiGzDecoder<BufReader<io::Take<BufReader<R>>>>,
    unpacked: u64,
}

impl<R: Read> Unpacker<R> {
    pub(super) fn new(source: BufReader<R>) -> Self {
        // What is left of a limit that can't be reached counts the bytes that have been read.
        Self { gzip: MultiGzDecoder::new(BufReader::new(source.take(u64::MAX))), unpacked: 0 }
    }
}

impl<R: Read> Read for Unpacker<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.gzip.read(buffer)?;
        self.unpacked += read as u64;
        let packed = u64::MAX - self.gzip.get_ref().get_ref().limit();
        if self.unpacked > SMALL.max(MOST_GROWTH * packed) {
            let limit =
                format!("it unpacks to more than the limit of {MOST_GROWTH} times its size");
            return Err(io::Error::new(ErrorKind::InvalidData, limit));
        }
        Ok(read)
    }
}
