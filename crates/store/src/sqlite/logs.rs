//! Fenced logs: heads in the `logs` table, entries on the tape, and both ends of each in memory.

use std::{collections::HashMap, ops::Range};

use rusqlite::{Connection, params};
use smol_str::SmolStr;

use super::tape::{self, Chunk, ROW_BYTES, Spot, Tape};
use crate::{Append, Appended, Claimed, Fence, FencedWrite, LogHead, Result};

/// The tape is freed from its old end, so one long-lived log could pin it all. That log is copied
/// forward once the tape is this many times the size of the living logs. Logs of like lifetimes
/// keep it near 2 by themselves, and so are never copied.
const SPREAD: u64 = 4;

/// Rows allowed beyond [`SPREAD`], so that a quiet server hardly ever copies: at most 4 MB.
const SPARE_ROWS: u64 = 1024;

/// How many logs one sweep copies. Each sweep is synced, and calls wait for it.
const MOST_COPIED: usize = 8;

/// Appends copied into three buffers, so that crossing threads costs no allocation per entry.
pub(super) struct Batch {
    names: String,
    packed: Vec<u8>,
    parts: Vec<Part>,
}

struct Part {
    name: Range<usize>,
    packed: Range<usize>,
    fence: Fence,
    position: u64,
    count: u64,
}

impl Batch {
    pub(super) fn pack(appends: &[Append]) -> Self {
        let (mut names, mut packed) = (String::new(), Vec::new());
        let parts = appends.iter().map(|append| {
            let starts = (names.len(), packed.len());
            names.push_str(&append.log);
            append.entries.iter().for_each(|entry| tape::pack(&mut packed, entry));
            Part {
                name: starts.0..names.len(),
                packed: starts.1..packed.len(),
                fence: append.fence,
                position: append.position,
                count: append.entries.len() as u64,
            }
        });
        let parts = parts.collect();
        Self { names, packed, parts }
    }
}

/// Where one log's entries are.
#[derive(Default)]
struct Chain {
    id: u64,
    positions: Range<u64>,
    first_row: Option<u64>,
    last: Option<Spot>,
    bytes: u64,
    broken: bool,
}

impl Chain {
    fn note(&mut self, spot: Spot, chunk: &Chunk<'_>) {
        if chunk.previous.is_none() {
            self.positions.start = chunk.position;
            self.first_row = Some(spot.row);
            self.bytes = 0;
        }
        self.broken = chunk.previous.is_some() && (self.broken || chunk.previous != self.last);
        self.positions.end = chunk.position + chunk.count;
        self.last = Some(spot);
        self.bytes += chunk.packed.len() as u64;
    }

    /// Whether it spans several rows. A chain with a piece missing doesn't count, so that the
    /// damage stays in sight rather than being copied over.
    fn is_scattered(&self) -> bool {
        !self.broken && self.first_row != self.last.map(|spot| spot.row)
    }

    /// Writes the entries from position `start` as a new chain.
    fn rewrite(&mut self, sql: &Connection, tape: &mut Tape, start: u64) -> Result<()> {
        let kept = tape::read_chain(sql, self.id, start, self.last)?;
        self.restart(sql, tape, start, &kept)
    }

    fn restart(
        &mut self,
        sql: &Connection,
        tape: &mut Tape,
        start: u64,
        packed: &[u8],
    ) -> Result<()> {
        let count = self.positions.end - start;
        let chunk = Chunk { log: self.id, previous: None, position: start, count, packed };
        self.note(tape.push(sql, &chunk)?, &chunk);
        tape.flush(sql)
    }
}

pub(super) struct OpenLogs {
    by_name: HashMap<SmolStr, (LogHead, Chain)>,
    tape: Tape,
    /// Logs are copied out of the rows before this one, so that those can be deleted.
    retired: u64,
}

impl OpenLogs {
    pub(super) fn load(sql: &Connection) -> Result<Self> {
        let mut select = sql.prepare_cached("SELECT id, name, fence, owner FROM logs")?;
        let rows = select.query_map([], |row| {
            let fence = Fence::from_bits(row.get::<_, i64>(2)?.cast_unsigned());
            let chain = Chain { id: row.get(0)?, ..Chain::default() };
            Ok((row.get::<_, String>(1)?.into(), (LogHead { fence, owner: row.get(3)? }, chain)))
        })?;
        let mut by_name: HashMap<SmolStr, (LogHead, Chain)> = rows.collect::<Result<_, _>>()?;
        let mut by_id: HashMap<u64, &mut Chain> =
            by_name.values_mut().map(|(_, chain)| (chain.id, chain)).collect();
        let tape = Tape::load(sql, |spot, chunk| {
            if let Some(chain) = by_id.get_mut(&chunk.log) {
                chain.note(spot, chunk);
            }
        })?;
        Ok(Self { by_name, tape, retired: 0 })
    }

    /// Rewrites every log as one chunk, in one pass over the tape. A restart is followed by a read
    /// of every log, and walking all their chains would visit each row dozens of times.
    pub(super) fn gather(&mut self, sql: &Connection) -> Result<()> {
        let chains = self.by_name.values_mut().map(|(_, chain)| chain);
        let mut gathered: HashMap<u64, (&mut Chain, Vec<u8>)> =
            chains.map(|chain| (chain.id, (chain, Vec::new()))).collect();
        Tape::load(sql, |_, chunk| {
            if let Some((_, packed)) = gathered.get_mut(&chunk.log) {
                if chunk.previous.is_none() {
                    packed.clear();
                }
                packed.extend_from_slice(chunk.packed);
            }
        })?;
        for (chain, packed) in gathered.into_values().filter(|(chain, _)| chain.is_scattered()) {
            chain.restart(sql, &mut self.tape, chain.positions.start, &packed)?;
        }
        Ok(())
    }

    pub(super) fn claim(
        &mut self,
        sql: &Connection,
        name: String,
        seen: Option<Fence>,
        head: LogHead,
    ) -> Result<Claimed> {
        let current = self.head(&name);
        let fence = current.as_ref().map(|head| head.fence);
        if fence == Some(head.fence) {
            return Ok(Claimed::Won);
        }
        if fence != seen {
            return Ok(Claimed::Lost(current));
        }
        let mut upsert = sql.prepare_cached(
            "INSERT INTO logs (name, fence, owner) VALUES (?1, ?2, ?3)
             ON CONFLICT DO UPDATE SET fence = ?2, owner = ?3 RETURNING id",
        )?;
        let values = params![name, head.fence.bits().cast_signed(), head.owner];
        let id = upsert.query_one(values, |row| row.get(0))?;
        let chain = self.by_name.remove(&*name).map(|(_, chain)| chain);
        self.by_name.insert(name.into(), (head, chain.unwrap_or(Chain { id, ..Chain::default() })));
        Ok(Claimed::Won)
    }

    pub(super) fn count(&self) -> usize {
        self.by_name.len()
    }

    pub(super) fn head(&self, name: &str) -> Option<LogHead> {
        self.by_name.get(name).map(|(head, _)| head.clone())
    }

    pub(super) fn heads(&self) -> Vec<(String, LogHead)> {
        let mut heads: Vec<_> =
            self.by_name.iter().map(|(name, (head, _))| (name.to_string(), head.clone())).collect();
        heads.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        heads
    }

    pub(super) fn append(&mut self, sql: &Connection, batch: &Batch) -> Result<Vec<Appended>> {
        let outcomes = batch.parts.iter().map(|part| self.append_part(sql, batch, part));
        let outcomes = outcomes.collect::<Result<_>>()?;
        self.tape.flush(sql)?;
        Ok(outcomes)
    }

    fn append_part(&mut self, sql: &Connection, batch: &Batch, part: &Part) -> Result<Appended> {
        let log = self.by_name.get_mut(&batch.names[part.name.clone()]);
        let Some((_, chain)) = log.filter(|(head, _)| head.fence == part.fence) else {
            return Ok(Appended::Fenced);
        };
        let end = chain.positions.end;
        let Some(held) = end.checked_sub(part.position) else { return Ok(Appended::Gap { end }) };
        if held < part.count {
            let chunk = Chunk {
                log: chain.id,
                previous: chain.last,
                position: end,
                count: part.count - held,
                packed: tape::skip(&batch.packed[part.packed.clone()], held)?,
            };
            chain.note(self.tape.push(sql, &chunk)?, &chunk);
        }
        Ok(Appended::Stored)
    }

    /// A log's head, its first position and its packed entries.
    pub(super) fn read(
        &self,
        sql: &Connection,
        name: &str,
    ) -> Result<Option<(LogHead, u64, Vec<u8>)>> {
        let Some((head, chain)) = self.by_name.get(name) else { return Ok(None) };
        let packed = tape::read_chain(sql, chain.id, chain.positions.start, chain.last)?;
        Ok(Some((head.clone(), chain.positions.start, packed)))
    }

    pub(super) fn truncate(
        &mut self,
        sql: &Connection,
        name: &str,
        fence: Fence,
        start: u64,
    ) -> Result<FencedWrite> {
        let log = self.by_name.get_mut(name);
        let Some((_, chain)) = log.filter(|(head, _)| head.fence == fence) else {
            return Ok(FencedWrite::Fenced);
        };
        let start = start.min(chain.positions.end);
        if start > chain.positions.start {
            chain.rewrite(sql, &mut self.tape, start)?;
        }
        Ok(FencedWrite::Done)
    }

    pub(super) fn remove(
        &mut self,
        sql: &Connection,
        name: &str,
        fence: Fence,
    ) -> Result<FencedWrite> {
        if self.by_name.get(name).is_some_and(|(head, _)| head.fence != fence) {
            return Ok(FencedWrite::Fenced);
        }
        sql.prepare_cached("DELETE FROM logs WHERE name = ?")?.execute([name])?;
        self.by_name.remove(name);
        Ok(FencedWrite::Done)
    }

    /// Has the sweep free all that is on the tape now.
    pub(super) fn retire_tape(&mut self) {
        self.retired = self.tape.row;
    }

    /// Frees some of the tape's old end, and returns whether there may be more to do.
    pub(super) fn sweep(&mut self, sql: &Connection) -> Result<bool> {
        let living: u64 = self.by_name.values().map(|(_, chain)| chain.bytes).sum();
        let longest = SPREAD * living / ROW_BYTES as u64 + SPARE_ROWS;
        let chains = self.by_name.values_mut().map(|(_, chain)| chain);
        let mut chains = Vec::from_iter(chains.filter_map(|chain| Some((chain.first_row?, chain))));
        if chains.len() > MOST_COPIED {
            chains.select_nth_unstable_by_key(MOST_COPIED, |(row, _)| *row);
            chains.truncate(MOST_COPIED);
        }
        chains.sort_unstable_by_key(|(row, _)| *row);
        let first_needed = chains.first().map_or(self.tape.row, |(row, _)| *row);
        let mut copied = false;
        for (row, chain) in chains {
            if self.tape.row - row <= longest && (row >= self.retired || chain.broken) {
                break;
            }
            chain.rewrite(sql, &mut self.tape, chain.positions.start)?;
            copied = true;
        }
        Ok(tape::discard_before(sql, first_needed)? || copied)
    }
}
