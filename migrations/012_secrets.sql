-- Secrets, and sets of orders. A secret's id is the seq of the entry that made it.

-- What the log says of each.
CREATE TABLE secrets (
    campaign         INTEGER NOT NULL,
    id               INTEGER NOT NULL,
    kind             TEXT NOT NULL, -- orders, note or roll
    status           TEXT NOT NULL, -- closed, open, replaced or lapsed
    made_by          TEXT NOT NULL,
    hash             TEXT NOT NULL,
    nation           TEXT NOT NULL, -- '' for a roll
    battle           INTEGER NOT NULL,
    commitment       TEXT NOT NULL, -- of its dice; '' for a note
    commitment_entry INTEGER NOT NULL,
    opening_entry    INTEGER NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX secrets_closed ON secrets (campaign, made_by, kind) WHERE status = 'closed';

-- The sets that still have an unrolled attack.
CREATE TABLE order_sets (
    campaign         INTEGER NOT NULL,
    battle           INTEGER NOT NULL,
    id               INTEGER NOT NULL,
    commitment       TEXT NOT NULL,
    commitment_entry INTEGER NOT NULL,
    commitments      TEXT NOT NULL, -- of its attacks, each with its place
    unended          INTEGER NOT NULL,
    PRIMARY KEY (campaign, battle, id)
) STRICT;

ALTER TABLE combatants ADD COLUMN secret_orders INTEGER NOT NULL DEFAULT 0;

-- The rest is outside the log, and no rebuild can give it back.

CREATE TABLE secret_contents (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    secret   INTEGER NOT NULL,
    made_by  TEXT NOT NULL,
    size     INTEGER NOT NULL, -- with its texts, for the quota
    content  TEXT NOT NULL,
    PRIMARY KEY (campaign, secret)
) STRICT;
CREATE INDEX secret_contents_by_maker ON secret_contents (campaign, made_by, size);

-- As in `texts`, rows are appended and blanked, never deleted, so that none leaves a copy behind.
CREATE TABLE secret_texts (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    hash     TEXT NOT NULL,
    salt     TEXT,
    body     TEXT
) STRICT;
CREATE UNIQUE INDEX secret_texts_by_hash ON secret_texts (campaign, hash);

-- Who held a role that reads it when it was made.
CREATE TABLE secret_readers (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    secret   INTEGER NOT NULL,
    user     TEXT NOT NULL,
    nation   TEXT NOT NULL, -- that they played; '' for a director
    PRIMARY KEY (campaign, secret, user, nation)
) STRICT, WITHOUT ROWID;
