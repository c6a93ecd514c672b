//! Ranked indexes in the `entries` table, each with its [`Marks`] read on first use.

use std::{collections::HashMap, ops::Range};

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{
    database::SWEEP_ROWS,
    marks::{Mark, Marks, RUN},
    records::page,
};
use crate::{Cursor, Entry, Page, Ranked, Result, Slice, Totals, Window};

/// The indexes that have been used since start-up, by name.
#[derive(Default)]
pub(super) struct OpenIndexes(HashMap<String, Index>);

impl OpenIndexes {
    pub(super) fn find(&mut self, sql: &Connection, name: &str) -> Result<Option<&mut Index>> {
        if !self.0.contains_key(name) {
            let mut select = sql.prepare_cached("SELECT id FROM indexes WHERE name = ?")?;
            if let Some(id) = select.query_row([name], |row| row.get(0)).optional()? {
                self.0.insert(name.to_owned(), Index::load(sql, id)?);
            }
        }
        Ok(self.0.get_mut(name))
    }

    pub(super) fn find_or_create(&mut self, sql: &Connection, name: &str) -> Result<&mut Index> {
        if self.find(sql, name)?.is_none() {
            sql.prepare_cached("INSERT INTO indexes (name) VALUES (?)")?.execute([name])?;
        }
        Ok(self.find(sql, name)?.ok_or(rusqlite::Error::QueryReturnedNoRows)?)
    }

    pub(super) fn remove(&mut self, sql: &Connection, name: &str, member: &str) -> Result<()> {
        let Some(index) = self.find(sql, name)? else { return Ok(()) };
        if let Some(entry) = index.entry(sql, member)? {
            index.delete(sql, &entry)?;
        }
        if index.totals.len == 0 { self.drop_index(sql, name) } else { Ok(()) }
    }

    pub(super) fn drop_index(&mut self, sql: &Connection, name: &str) -> Result<()> {
        sql.prepare_cached("UPDATE indexes SET name = NULL WHERE name = ?")?.execute([name])?;
        self.0.remove(name);
        Ok(())
    }
}

pub(super) struct Index {
    id: i64,
    totals: Totals,
    marks: Marks,
}

impl Index {
    fn load(sql: &Connection, id: i64) -> Result<Self> {
        let mut select = sql.prepare_cached(
            "SELECT member, key, weight FROM entries WHERE index_id = ? ORDER BY key, member",
        )?;
        let mut rows = select.query([id])?;
        let (mut totals, mut starts) = (Totals::default(), Vec::new());
        while let Some(row) = rows.next()? {
            if totals.len > 0 && totals.len % RUN == 0 {
                starts.push(mark(entry_without_payload(row)?));
            }
            totals.len += 1;
            totals.weight += u64::from(row.get::<_, u32>(2)?);
        }
        Ok(Self { id, totals, marks: Marks::new(starts, totals.len) })
    }

    pub(super) fn offer(&mut self, sql: &Connection, offered: Entry) -> Result<Ranked> {
        match self.entry(sql, &offered.member)? {
            Some(held) if held.key <= offered.key => return self.rank(sql, held),
            Some(held) => self.delete(sql, &held)?,
            None => {}
        }
        self.insert(sql, &offered)?;
        self.rank(sql, offered)
    }

    pub(super) fn append(
        &mut self,
        sql: &Connection,
        oldest: Option<u64>,
        member: &str,
        payload: &[u8],
    ) -> Result<bool> {
        if self.entry(sql, member)?.is_some() {
            return Ok(true);
        }
        if let Some(oldest) = oldest
            && self.range(sql, 0, 1)?.entries.iter().any(|first| first.entry.number() > oldest)
        {
            return Ok(false);
        }
        self.move_last(sql, member, payload).map(|()| true)
    }

    pub(super) fn move_last(
        &mut self,
        sql: &Connection,
        member: &str,
        payload: &[u8],
    ) -> Result<()> {
        let mut select = sql.prepare_cached(
            "SELECT member, key, weight FROM entries WHERE index_id = ?
             ORDER BY key DESC, member DESC LIMIT 1",
        )?;
        let last = select.query_row([self.id], entry_without_payload).optional()?;
        let number = last.map_or(0, |last| last.number()) + 1;
        self.replace(sql, &Entry::appended(number, member, payload))
    }

    pub(super) fn replace(&mut self, sql: &Connection, entry: &Entry) -> Result<()> {
        if let Some(held) = self.entry(sql, &entry.member)? {
            self.delete(sql, &held)?;
        }
        self.insert(sql, entry)
    }

    pub(super) fn get(&self, sql: &Connection, member: &str) -> Result<Option<Ranked>> {
        self.entry(sql, member)?.map(|entry| self.rank(sql, entry)).transpose()
    }

    pub(super) fn range(&self, sql: &Connection, offset: u64, limit: u64) -> Result<Window> {
        if offset >= self.totals.len || limit == 0 {
            return Ok(Window { entries: Vec::new(), totals: self.totals });
        }
        let (run, skip) = self.marks.locate(offset);
        Ok(Window::new(offset, self.read_run(sql, run, skip, limit)?, self.totals))
    }

    pub(super) fn between(
        &self,
        sql: &Connection,
        keys: Range<Vec<u8>>,
        offset: u64,
        limit: u64,
    ) -> Result<Slice> {
        let before = |key| {
            let first = Entry { member: String::new(), key, weight: 0, payload: Vec::new() };
            self.rank(sql, first).map(|first| first.rank)
        };
        let first = before(keys.start)?;
        let len = before(keys.end)?.saturating_sub(first);
        let limit = limit.min(len.saturating_sub(offset));
        let ranked = self.range(sql, first.saturating_add(offset), limit)?.entries;
        Ok(Slice { entries: ranked.into_iter().map(|ranked| ranked.entry).collect(), len })
    }

    pub(super) fn around(
        &self,
        sql: &Connection,
        member: &str,
        reach: u64,
    ) -> Result<Option<Window>> {
        let Some(Ranked { rank, .. }) = self.get(sql, member)? else { return Ok(None) };
        let first = rank.saturating_sub(reach);
        self.range(sql, first, rank - first + 1 + reach).map(Some)
    }

    fn entry(&self, sql: &Connection, member: &str) -> Result<Option<Entry>> {
        let mut select = sql.prepare_cached(
            "SELECT member, key, weight, payload FROM entries INDEXED BY entries_by_member
             WHERE index_id = ? AND member = ?",
        )?;
        Ok(select.query_row(params![self.id, member], entry).optional()?)
    }

    fn rank(&self, sql: &Connection, entry: Entry) -> Result<Ranked> {
        let run = self.marks.run_of(&entry.key, &entry.member);
        let start = self.marks.start(run);
        let mut count = sql.prepare_cached(
            "SELECT count(*) FROM entries
             WHERE index_id = ? AND (key, member) >= (?, ?) AND (key, member) < (?, ?)",
        )?;
        let bounds = params![self.id, &*start.key, &*start.member, entry.key, entry.member];
        let within: u64 = count.query_row(bounds, |row| row.get(0))?;
        Ok(Ranked { rank: self.marks.before(run) + within, entry })
    }

    /// Up to `limit` entries, from `skip` into a run.
    fn read_run(&self, sql: &Connection, run: usize, skip: u64, limit: u64) -> Result<Vec<Entry>> {
        let mut select = sql.prepare_cached(
            "SELECT member, key, weight, payload FROM entries
             WHERE index_id = ? AND (key, member) >= (?, ?) ORDER BY key, member LIMIT ? OFFSET ?",
        )?;
        let start = self.marks.start(run);
        let bounds = params![self.id, &*start.key, &*start.member, limit, skip];
        Ok(select.query_map(bounds, entry)?.collect::<Result<_, _>>()?)
    }

    fn insert(&mut self, sql: &Connection, entry: &Entry) -> Result<()> {
        let Entry { member, key, weight, payload } = entry;
        sql.prepare_cached("INSERT INTO entries VALUES (?, ?, ?, ?, ?)")?
            .execute(params![self.id, key, member, weight, payload])?;
        self.totals.len += 1;
        self.totals.weight += u64::from(*weight);
        let run = self.marks.run_of(key, member);
        if self.marks.grow(run)
            && let Some(middle) = self.read_run(sql, run, RUN, 1)?.pop()
        {
            self.marks.split(run, mark(middle));
        }
        Ok(())
    }

    fn delete(&mut self, sql: &Connection, entry: &Entry) -> Result<()> {
        sql.prepare_cached("DELETE FROM entries WHERE index_id = ? AND key = ? AND member = ?")?
            .execute(params![self.id, entry.key, entry.member])?;
        self.totals.len -= 1;
        self.totals.weight -= u64::from(entry.weight);
        self.marks.shrink(self.marks.run_of(&entry.key, &entry.member));
        Ok(())
    }
}

pub(super) fn scan(
    sql: &Connection,
    name: &str,
    from: Option<Cursor>,
    limit: usize,
) -> Result<Page<Entry>> {
    let mut select = sql.prepare_cached(
        "SELECT member, key, weight, payload FROM entries INDEXED BY entries_by_member
         WHERE index_id = (SELECT id FROM indexes WHERE name = ?) AND member >= ? ORDER BY member",
    )?;
    let from = from.map(|cursor| cursor.0).unwrap_or_default();
    page(select.query_map([name, &from], entry)?, limit, |entry| entry.member)
}

pub(super) fn names(sql: &Connection) -> Result<Vec<String>> {
    let mut select =
        sql.prepare_cached("SELECT name FROM indexes WHERE name IS NOT NULL ORDER BY name")?;
    Ok(select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Deletes some entries of a dropped index, and returns whether there may be more.
pub(super) fn sweep(sql: &Connection) -> Result<bool> {
    let mut select = sql.prepare_cached("SELECT id FROM indexes WHERE name IS NULL")?;
    let Some(id) = select.query_row([], |row| row.get::<_, i64>(0)).optional()? else {
        return Ok(false);
    };
    let mut delete = sql.prepare_cached(
        "DELETE FROM entries WHERE index_id = ?1
         AND (key, member) IN (SELECT key, member FROM entries WHERE index_id = ?1 LIMIT ?2)",
    )?;
    if delete.execute(params![id, SWEEP_ROWS])? < SWEEP_ROWS {
        sql.prepare_cached("DELETE FROM indexes WHERE id = ?")?.execute([id])?;
    }
    Ok(true)
}

fn entry(row: &Row<'_>) -> rusqlite::Result<Entry> {
    Ok(Entry { payload: row.get(3)?, ..entry_without_payload(row)? })
}

fn entry_without_payload(row: &Row<'_>) -> rusqlite::Result<Entry> {
    Ok(Entry { member: row.get(0)?, key: row.get(1)?, weight: row.get(2)?, payload: Vec::new() })
}

fn mark(entry: Entry) -> Mark {
    Mark { key: entry.key.into(), member: entry.member.into() }
}
