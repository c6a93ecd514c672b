//! The tape: the entries of all logs, packed into rows in order of arrival.
//!
//! A commit for hundreds of logs then touches only the last few pages. Each append is one chunk,
//! which points back to its log's previous chunk, so memory holds just the two ends of each chain.
//!
//! A chunk is six LEB128 numbers (log id, previous row or 0, previous offset, first position,
//! number of entries, bytes of entries) and then its entries, each led by its length.

use rusqlite::{Connection, params};

use super::database::SWEEP_ROWS;
use crate::{Error, Result};

/// The size at which a row is cut, so that reading a chunk back reads one 4 KiB page.
pub(super) const ROW_BYTES: usize = 4000;

/// The most that a chunk's six numbers take in practice.
const HEADER_BYTES: usize = 24;

/// Where a chunk starts. Rows count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub(super) row: u64,
    offset: u64,
}

pub(super) struct Chunk<'a> {
    pub(super) log: u64,
    /// `None` starts a chain, and so supersedes all earlier chunks of the log.
    pub(super) previous: Option<Spot>,
    pub(super) position: u64,
    pub(super) count: u64,
    pub(super) packed: &'a [u8],
}

impl<'a> Chunk<'a> {
    fn write(&self, row: &mut Vec<u8>) {
        let previous = self.previous.unwrap_or(Spot { row: 0, offset: 0 });
        for number in [self.log, previous.row, previous.offset, self.position, self.count] {
            put_number(row, number);
        }
        pack(row, self.packed);
    }

    fn read(bytes: &mut &'a [u8]) -> Result<Self> {
        let log = take_number(bytes)?;
        let previous = Spot { row: take_number(bytes)?, offset: take_number(bytes)? };
        Ok(Self {
            log,
            previous: (previous.row != 0).then_some(previous),
            position: take_number(bytes)?,
            count: take_number(bytes)?,
            packed: take_entry(bytes)?,
        })
    }
}

/// The writing end of the tape.
pub(super) struct Tape {
    /// The id that `pending` will have.
    pub(super) row: u64,
    pending: Vec<u8>,
}

impl Tape {
    /// Shows `visit` every chunk, oldest first.
    pub(super) fn load(sql: &Connection, mut visit: impl FnMut(Spot, &Chunk<'_>)) -> Result<Self> {
        let mut select = sql.prepare_cached("SELECT id, chunks FROM tape ORDER BY id")?;
        let mut rows = select.query([])?;
        let mut last = 0;
        while let Some(row) = rows.next()? {
            last = row.get(0)?;
            let whole = row.get_ref(1)?.as_blob().map_err(|_| damaged())?;
            let mut rest = whole;
            while !rest.is_empty() {
                let spot = Spot { row: last, offset: (whole.len() - rest.len()) as u64 };
                visit(spot, &Chunk::read(&mut rest)?);
            }
        }
        Ok(Self { row: last + 1, pending: Vec::new() })
    }

    /// Adds a chunk, which reaches the table by the next [`Self::flush`].
    pub(super) fn push(&mut self, sql: &Connection, chunk: &Chunk<'_>) -> Result<Spot> {
        if self.pending.len() + HEADER_BYTES + chunk.packed.len() > ROW_BYTES {
            self.flush(sql)?;
        }
        let spot = Spot { row: self.row, offset: self.pending.len() as u64 };
        chunk.write(&mut self.pending);
        Ok(spot)
    }

    pub(super) fn flush(&mut self, sql: &Connection) -> Result<()> {
        if !self.pending.is_empty() {
            sql.prepare_cached("INSERT INTO tape VALUES (?, ?)")?
                .execute(params![self.row, self.pending])?;
            self.row += 1;
            self.pending.clear();
            self.pending.shrink_to(2 * ROW_BYTES);
        }
        Ok(())
    }
}

/// The packed entries, from position `start`, of the chain that ends at `last`.
pub(super) fn read_chain(
    sql: &Connection,
    log: u64,
    start: u64,
    last: Option<Spot>,
) -> Result<Vec<u8>> {
    let mut select = sql.prepare_cached("SELECT chunks FROM tape WHERE id = ?")?;
    // Gathered backwards, byte by byte, and turned round at the end.
    let mut packed = Vec::new();
    let mut next = last;
    while let Some(spot) = next {
        let mut rows = select.query([spot.row])?;
        let row = rows.next()?.ok_or_else(damaged)?.get_ref(0)?.as_blob().map_err(|_| damaged())?;
        let chunk = Chunk::read(&mut row.get(spot.offset as usize..).ok_or_else(damaged)?)?;
        if chunk.log != log || chunk.previous >= Some(spot) {
            return Err(damaged());
        }
        packed.extend(skip(chunk.packed, start.saturating_sub(chunk.position))?.iter().rev());
        next = chunk.previous.filter(|_| chunk.position > start);
    }
    packed.reverse();
    Ok(packed)
}

/// Deletes some of the rows before `row`, and returns whether there may be more.
pub(super) fn discard_before(sql: &Connection, row: u64) -> Result<bool> {
    let mut delete =
        sql.prepare_cached("DELETE FROM tape WHERE id < min(?, (SELECT min(id) FROM tape) + ?)")?;
    Ok(delete.execute(params![row, SWEEP_ROWS])? == SWEEP_ROWS)
}

pub(super) fn pack(packed: &mut Vec<u8>, entry: &[u8]) {
    put_number(packed, entry.len() as u64);
    packed.extend_from_slice(entry);
}

pub(super) fn unpack(mut packed: &[u8]) -> Result<Vec<Vec<u8>>> {
    let mut entries = Vec::new();
    while !packed.is_empty() {
        entries.push(take_entry(&mut packed)?.to_vec());
    }
    Ok(entries)
}

/// What is left of packed entries without the first `count`.
pub(super) fn skip(mut packed: &[u8], count: u64) -> Result<&[u8]> {
    for _ in 0..count {
        take_entry(&mut packed)?;
    }
    Ok(packed)
}

fn take_entry<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8]> {
    let len = usize::try_from(take_number(bytes)?).map_err(|_| damaged())?;
    bytes.split_off(..len).ok_or_else(damaged)
}

fn put_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take_number(bytes: &mut &[u8]) -> Result<u64> {
    let mut number = 0;
    // Nine bytes make 63 bits, so the sum of two numbers can't overflow.
    for shift in (0..63).step_by(7) {
        let byte = *bytes.split_off_first().ok_or_else(damaged)?;
        number |= u64::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Err(damaged())
}

fn damaged() -> Error {
    Error::Damaged("a log's entries are missing or malformed".to_owned())
}
