-- Turns, nations' own actions, and requests for upkeep.

ALTER TABLE campaigns ADD COLUMN turns_ended INTEGER NOT NULL DEFAULT 0;
ALTER TABLE campaigns ADD COLUMN request_count INTEGER NOT NULL DEFAULT 0;

ALTER TABLE nations ADD COLUMN ready_turn INTEGER NOT NULL DEFAULT 0; -- whose end it is ready for
ALTER TABLE nations ADD COLUMN action_count INTEGER NOT NULL DEFAULT 0;

ALTER TABLE unit_versions ADD COLUMN nation TEXT NOT NULL DEFAULT '';

-- A nation's stats after each entry that changed them.
CREATE TABLE nation_versions (
    campaign INTEGER NOT NULL,
    nation   TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    stats    TEXT NOT NULL,
    PRIMARY KEY (campaign, nation, seq)
) STRICT, WITHOUT ROWID;

-- Those that have ended.
CREATE TABLE turns (
    campaign      INTEGER NOT NULL REFERENCES campaigns,
    id            INTEGER NOT NULL,
    entry         INTEGER NOT NULL, -- that ended it
    next_deadline TEXT,
    ready         TEXT NOT NULL,    -- an array of the nations that were
    PRIMARY KEY (campaign, id)
) STRICT;

CREATE TABLE actions (
    campaign         INTEGER NOT NULL REFERENCES campaigns,
    nation           TEXT NOT NULL,
    number           INTEGER NOT NULL,
    status           TEXT NOT NULL,
    filed_entry      INTEGER NOT NULL,
    ending_entry     INTEGER NOT NULL, -- 0 while it waits, and if it lapsed
    commitment_entry INTEGER NOT NULL,
    PRIMARY KEY (campaign, nation, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX actions_waiting ON actions (campaign, nation, number) WHERE status = 'pending';

CREATE TABLE requests (
    campaign     INTEGER NOT NULL REFERENCES campaigns,
    id           INTEGER NOT NULL,
    status       TEXT NOT NULL,
    nations      TEXT NOT NULL,    -- an array of those that it concerns
    filed_entry  INTEGER NOT NULL,
    ending_entry INTEGER NOT NULL, -- 0 while it waits, and if it lapsed
    PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX requests_waiting ON requests (campaign, id) WHERE status = 'pending';

INSERT OR IGNORE INTO stale_campaigns SELECT key FROM campaigns;
