//! A damaged database: finding that it is, copying what can still be read, and moving it aside.

use std::{
    fs,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, Params, Row, params_from_iter, types::Value};

use super::{
    files::{self, DATABASE_FILE, WAL_FILE},
    folder,
    logs::OpenLogs,
};
use crate::{Error, OpenError, Result};

/// Reads every page, and fails if any is damaged.
pub(super) fn check(folder: &Path) -> Result<(), OpenError> {
    let (sql, _) = folder::connect_if_ours(folder)?;
    let check =
        || match sql.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? {
            verdict if verdict == "ok" => OpenLogs::load(&sql).map(drop),
            verdict => Err(Error::Damaged(verdict.lines().last().unwrap_or_default().to_owned())),
        };
    check().map_err(|error| folder::explain(folder, error))
}

/// Renames the database and its WAL, and gives the database's new path.
pub(super) fn set_aside(folder: &Path) -> std::io::Result<PathBuf> {
    let named = |number: u32| folder.join(format!("damaged-{number}.sqlite"));
    let number = (1..u32::MAX).find(|&number| !named(number).exists()).unwrap_or_default();
    let aside = named(number);
    files::make_private(folder);
    for (from, to) in
        [(WAL_FILE, aside.with_extension("sqlite-wal")), (DATABASE_FILE, aside.clone())]
    {
        if folder.join(from).try_exists()? {
            fs::rename(folder.join(from), to)?;
        }
    }
    Ok(aside)
}

/// Makes a new database in the folder `into`, of every row that can be read.
pub(super) fn copy(folder: &Path, into: &Path) -> Result<(), OpenError> {
    let (from, _) = folder::connect_if_ours(folder)?;
    folder::create(into).map_err(|cause| folder::not_writable(into, cause))?;
    let (to, _) = folder::connect_if_ours(into)?;
    copy_tables(&from, &to).map_err(|error| folder::explain(into, error))
}

fn copy_tables(from: &Connection, to: &Connection) -> Result<()> {
    to.execute_batch("BEGIN")?;
    for table in ["records", "indexes", "logs", "tape"] {
        copy_by_rowid(from, to, table)?;
    }
    // These have no rowid. Where their table is damaged, their other index leads round the damage.
    if !copy_rows(from, to, "entries", "SELECT *, 0 FROM entries NOT INDEXED", [], &mut 0)? {
        copy_entries_by_member(from, to)?;
    }
    if OpenLogs::load(to).is_err() {
        to.execute_batch("DELETE FROM tape; DELETE FROM logs")?;
    }
    Ok(to.execute_batch("COMMIT")?)
}

/// After a failure it looks further and further on, until it is past the damage.
fn copy_by_rowid(from: &Connection, to: &Connection, table: &str) -> Result<()> {
    let select = format!("SELECT *, rowid FROM {table} WHERE rowid >= ? ORDER BY rowid");
    let (mut last, mut skipped) = (0_i64, 0_i64);
    while let Some(after) = last.checked_add(skipped) {
        let before = last;
        if copy_rows(from, to, table, &select, [after], &mut last)? {
            break;
        }
        let further = if last > before { Some(1) } else { skipped.checked_add(1 + skipped / 64) };
        let Some(further) = further else { break };
        (last, skipped) = (last.max(before), further);
    }
    Ok(())
}

fn copy_entries_by_member(from: &Connection, to: &Connection) -> Result<()> {
    let names = "SELECT index_id, key, member FROM entries INDEXED BY entries_by_member";
    let select = "SELECT *, 0 FROM entries WHERE index_id = ? AND key = ? AND member = ?";
    let Ok(mut names) = from.prepare(names) else { return Ok(()) };
    let mut rows = names.query([])?;
    while let Ok(Some(row)) = rows.next() {
        copy_rows(from, to, "entries", select, params_from_iter(values(row, 3)), &mut 0)?;
    }
    Ok(())
}

/// Copies rows until one can't be read, and gives whether it reached the end. `select` gives a
/// table's columns and then a number, of which the latest is left in `last`.
fn copy_rows(
    from: &Connection,
    to: &Connection,
    table: &str,
    select: &str,
    params: impl Params,
    last: &mut i64,
) -> Result<bool> {
    let Ok(mut select) = from.prepare_cached(select) else { return Ok(true) };
    let columns = select.column_count() - 1;
    let marks = vec!["?"; columns].join(", ");
    let mut insert =
        to.prepare_cached(&format!("INSERT OR IGNORE INTO {table} VALUES ({marks})"))?;
    let mut rows = select.query(params)?;
    loop {
        let row = match rows.next() {
            Ok(Some(row)) => row,
            ended => return Ok(ended.is_ok()),
        };
        *last = row.get(columns)?;
        // A row of the wrong types is left out, and a full disk ends the copy.
        if let Err(error) =
            insert.execute(params_from_iter(values(row, columns))).map_err(Error::from)
            && error.is_unavailable()
        {
            return Err(error);
        }
    }
}

fn values(row: &Row<'_>, columns: usize) -> impl Iterator<Item = Value> {
    (0..columns).map(|column| row.get(column).unwrap_or(Value::Null))
}
