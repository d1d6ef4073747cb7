-- Accounts, which are outside every log.

CREATE TABLE users (
    name       TEXT PRIMARY KEY,
    admin      INTEGER NOT NULL,
    created_at TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY, -- the token itself is never stored
    user       TEXT NOT NULL REFERENCES users,
    created_at TEXT NOT NULL
) STRICT, WITHOUT ROWID;
