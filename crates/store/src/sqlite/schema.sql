CREATE TABLE records (
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    version INTEGER NOT NULL,
    expires INTEGER, -- Unix milliseconds
    value   BLOB NOT NULL,
    PRIMARY KEY (kind, id)
) STRICT;
CREATE INDEX records_by_expiry ON records (expires) WHERE expires IS NOT NULL;

-- A dropped index loses its name at once, and its entries bit by bit.
CREATE TABLE indexes (
    id   INTEGER PRIMARY KEY,
    name TEXT UNIQUE
) STRICT;

CREATE TABLE entries (
    index_id INTEGER NOT NULL,
    key      BLOB NOT NULL,
    member   TEXT NOT NULL,
    weight   INTEGER NOT NULL,
    payload  BLOB NOT NULL,
    PRIMARY KEY (index_id, key, member)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX entries_by_member ON entries (index_id, member);

-- Ids are never reused, because a removed log's chunks stay on the tape for a while.
CREATE TABLE logs (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    name  TEXT NOT NULL UNIQUE,
    fence INTEGER NOT NULL,
    owner BLOB NOT NULL
) STRICT;

-- The entries of all logs, in order of arrival.
CREATE TABLE tape (
    id     INTEGER PRIMARY KEY,
    chunks BLOB NOT NULL
) STRICT;
