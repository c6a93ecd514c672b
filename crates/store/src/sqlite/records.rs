//! Records in the `records` table. An expired row is invisible until the sweep deletes it.

use std::time::Duration;

use rusqlite::{OptionalExtension, Row, params};

use super::database::{Database, SWEEP_ROWS};
use crate::{
    Cursor, Page, Put, Record, Result, Version, Written,
    record::{TAKER_MILLIS, ttl_millis},
};

pub(super) fn get(db: &Database, kind: &str, id: &str) -> Result<Option<Record>> {
    let mut select = db.sql.prepare_cached(
        "SELECT version, expires, value FROM records
         WHERE kind = ? AND id = ? AND (expires IS NULL OR expires > ?)",
    )?;
    Ok(select
        .query_row(params![kind, id, db.now.confirmed], |row| record(row, db.now.confirmed))
        .optional()?)
}

pub(super) fn put(db: &Database, kind: &str, id: &str, put: Put<'_>) -> Result<Written> {
    let current = get(db, kind, id)?;
    let version = current.as_ref().map(|record| record.version);
    if version == Some(put.version) {
        return Ok(Written::Done);
    }
    if version != put.expected {
        return Ok(Written::Conflict(current));
    }
    let expires = put.ttl.map(|ttl| db.now.expiry(ttl_millis(ttl)));
    let mut upsert = db.sql.prepare_cached(
        "INSERT INTO records (kind, id, version, expires, value) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET version = ?3, expires = ?4, value = ?5",
    )?;
    upsert.execute(params![kind, id, put.version.bits().cast_signed(), expires, put.value])?;
    Ok(Written::Done)
}

pub(super) fn delete(
    db: &mut Database,
    kind: &str,
    id: &str,
    expected: Version,
) -> Result<Written> {
    if let Some(other) = get(db, kind, id)?.filter(|record| record.version != expected) {
        return Ok(Written::Conflict(Some(other)));
    }
    if remove(db, kind, id)? {
        db.scrub.want_rebuild();
    }
    Ok(Written::Done)
}

fn remove(db: &Database, kind: &str, id: &str) -> Result<bool> {
    let mut delete = db.sql.prepare_cached("DELETE FROM records WHERE kind = ? AND id = ?")?;
    Ok(delete.execute([kind, id])? > 0)
}

pub(super) fn take(
    db: &Database,
    kind: &str,
    id: &str,
    expected: Version,
    taker: Version,
) -> Result<bool> {
    let tokens = [expected, taker].map(|token| token.bits().cast_signed());
    if get(db, kind, id)?.is_none_or(|record| record.version != expected) {
        let select = "SELECT 1 FROM takers WHERE version = ? AND taker = ?";
        return Ok(db.sql.prepare_cached(select)?.exists(tokens)?);
    }
    db.sql.prepare_cached("DELETE FROM takers WHERE expires <= ?")?.execute([db.now.running])?;
    db.sql.prepare_cached("INSERT OR REPLACE INTO takers VALUES (?, ?, ?)")?.execute(params![
        tokens[0],
        tokens[1],
        db.now.running + TAKER_MILLIS
    ])?;
    remove(db, kind, id)
}

pub(super) fn list(
    db: &Database,
    kind: &str,
    from: Option<Cursor>,
    limit: usize,
) -> Result<Page<(String, Record)>> {
    let mut select = db.sql.prepare_cached(
        "SELECT version, expires, value, id FROM records
         WHERE kind = ? AND id >= ? AND (expires IS NULL OR expires > ?) ORDER BY id",
    )?;
    let from = from.map(|cursor| cursor.0).unwrap_or_default();
    let rows = select.query_map(params![kind, from, db.now.confirmed], |row| {
        Ok((row.get(3)?, record(row, db.now.confirmed)?))
    })?;
    page(rows, limit, |(id, _)| id)
}

/// From the primary key's index alone, so a damaged row is not in the way.
pub(super) fn ids(
    db: &Database,
    kind: &str,
    from: Option<Cursor>,
    limit: usize,
) -> Result<Page<String>> {
    let mut select =
        db.sql.prepare_cached("SELECT id FROM records WHERE kind = ? AND id >= ? ORDER BY id")?;
    let from = from.map(|cursor| cursor.0).unwrap_or_default();
    page(select.query_map([kind, &from], |row| row.get(0))?, limit, |id| id)
}

/// It hops from kind to kind along the primary key, where `DISTINCT` could read every row.
pub(super) fn kinds(db: &Database) -> Result<Vec<String>> {
    let mut select = db.sql.prepare_cached(
        "WITH RECURSIVE hop (kind) AS (
             SELECT min(kind) FROM records UNION ALL
             SELECT (SELECT min(kind) FROM records WHERE kind > hop.kind) FROM hop
             WHERE kind IS NOT NULL
         ) SELECT kind FROM hop WHERE kind IS NOT NULL",
    )?;
    Ok(select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// The first `limit` rows, with the next one's name as the cursor.
pub(super) fn page<T>(
    mut rows: impl Iterator<Item = rusqlite::Result<T>>,
    limit: usize,
    name: impl FnOnce(T) -> String,
) -> Result<Page<T>> {
    let items = rows.by_ref().take(limit.max(1)).collect::<Result<_, _>>()?;
    Ok(Page { items, next: rows.next().transpose()?.map(name).map(Cursor) })
}

/// Deletes some expired records, and returns whether there may be more.
pub(super) fn sweep(db: &Database) -> Result<bool> {
    let mut delete = db.sql.prepare_cached(
        "DELETE FROM records WHERE rowid IN (SELECT rowid FROM records WHERE expires <= ? LIMIT ?)",
    )?;
    Ok(delete.execute(params![db.now.confirmed, SWEEP_ROWS])? == SWEEP_ROWS)
}

fn record(row: &Row<'_>, now: u64) -> rusqlite::Result<Record> {
    let expires: Option<u64> = row.get(1)?;
    Ok(Record {
        version: Version::from_bits(row.get::<_, i64>(0)?.cast_unsigned()),
        ttl: expires.map(|expires| Duration::from_millis(expires.saturating_sub(now))),
        value: row.get(2)?,
    })
}
