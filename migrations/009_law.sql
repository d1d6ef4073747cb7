-- What the law's second version, and a campaign that is held in memory, need of the tables.

ALTER TABLE campaigns ADD COLUMN version INTEGER NOT NULL DEFAULT 1; -- of the law
ALTER TABLE campaigns ADD COLUMN battle_count INTEGER NOT NULL DEFAULT 0;
-- For dice outside battles, from version 2.
ALTER TABLE campaigns ADD COLUMN next_commitment TEXT;
ALTER TABLE campaigns ADD COLUMN commitment_entry INTEGER NOT NULL DEFAULT 0;
UPDATE campaigns SET battle_count = (SELECT count(*) FROM battles WHERE campaign = key);

CREATE INDEX battles_under_way ON battles (campaign, id) WHERE status IN ('requested', 'open');

-- Each unit as each entry that changed it left it.
CREATE TABLE unit_versions (
    campaign   INTEGER NOT NULL,
    unit       TEXT NOT NULL,
    seq        INTEGER NOT NULL,
    name       TEXT NOT NULL,
    technology TEXT,
    retired    INTEGER NOT NULL,
    stats      TEXT NOT NULL,
    PRIMARY KEY (campaign, unit, seq)
) STRICT, WITHOUT ROWID;

-- Each line of each log, exactly as it is exported.
CREATE VIEW lines AS
    SELECT campaign, seq, type,
           '{"entry":' || bytes || ',"sig":"' || signature || '"' || coalesce(
               (SELECT ',"text":' || json_object('salt', salt, 'body', body) FROM texts t
                 WHERE t.campaign = e.campaign AND t.seq = e.seq AND body NOT NULL), '') || '}' AS line
      FROM entries e INDEXED BY entries_in_order;

-- Campaigns whose tables lack something that only their logs can give. They are made again as soon
-- as the data directory is opened.
CREATE TABLE stale_campaigns (
    campaign INTEGER PRIMARY KEY
) STRICT;
INSERT INTO stale_campaigns SELECT key FROM campaigns;
