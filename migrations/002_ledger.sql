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

-- One row, which is rewritten to learn whether the disk takes writes.
CREATE TABLE write_probe (
    id     INTEGER PRIMARY KEY,
    filler BLOB NOT NULL
) STRICT;

-- What quotas are measured by.
CREATE INDEX campaigns_by_creator ON campaigns (created_by);

-- The size of each user's kept replies, by the day at whose end they will all have expired.
CREATE TABLE kept_sizes (
    user TEXT NOT NULL,
    day  INTEGER NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (user, day)
) STRICT, WITHOUT ROWID;
CREATE TRIGGER kept_replies_are_measured AFTER INSERT ON kept_replies BEGIN
    DELETE FROM kept_sizes WHERE user = new.user AND day < unixepoch() / 86400;
    INSERT INTO kept_sizes VALUES (new.user, new.expires / 86400, length(CAST(new.reply AS BLOB)))
        ON CONFLICT DO UPDATE SET size = size + excluded.size;
END;
