-- What the ledger keeps beside the logs.

-- Seeds that are committed to and not yet revealed.
CREATE TABLE seeds (
    campaign   INTEGER NOT NULL REFERENCES campaigns,
    commitment TEXT NOT NULL,
    seed       TEXT NOT NULL,
    PRIMARY KEY (campaign, commitment)
) STRICT, WITHOUT ROWID;

-- The first success of each request that carried an Idempotency-Key.
CREATE TABLE kept_replies (
    user        TEXT NOT NULL,
    key         TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    expires     INTEGER NOT NULL,
    reply       TEXT NOT NULL, -- without free text, which may yet be redacted
    PRIMARY KEY (user, key)
) STRICT;
CREATE INDEX kept_replies_by_expiry ON kept_replies (expires);

-- A row here marks a backup that has not been served since: its seeds may be known.
CREATE TABLE backup_mark (
    made_at TEXT NOT NULL
) STRICT;
