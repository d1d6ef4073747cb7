-- Rulesets, committed forces, winners, deadlines and disputes.

ALTER TABLE campaigns ADD COLUMN player_rolls INTEGER NOT NULL DEFAULT 0;
ALTER TABLE house_rules ADD COLUMN ruleset TEXT;

ALTER TABLE nations ADD COLUMN stats TEXT NOT NULL DEFAULT '{}';
ALTER TABLE nations ADD COLUMN holds TEXT NOT NULL DEFAULT '{}'; -- by stat, the attack that holds it

ALTER TABLE units ADD COLUMN altered_by INTEGER NOT NULL DEFAULT 0; -- the last entry to change it

ALTER TABLE battles ADD COLUMN opening_entry INTEGER NOT NULL DEFAULT 0;
ALTER TABLE battles ADD COLUMN ending_entry INTEGER NOT NULL DEFAULT 0; -- that closed or declined it
ALTER TABLE battles ADD COLUMN winner ANY; -- a side's number, or 'draw'
ALTER TABLE battles ADD COLUMN departed TEXT; -- by nation, the side of each that has left

ALTER TABLE combatants ADD COLUMN forces TEXT; -- an object with a key for each committed unit
ALTER TABLE combatants ADD COLUMN move TEXT NOT NULL DEFAULT 'none'; -- in this round

ALTER TABLE rounds ADD COLUMN deadline TEXT;

ALTER TABLE attacks ADD COLUMN rolled_by TEXT;
ALTER TABLE attacks ADD COLUMN dispute TEXT NOT NULL DEFAULT 'none';
CREATE INDEX attacks_disputed ON attacks (campaign, battle, id) WHERE dispute = 'open';

INSERT OR IGNORE INTO stale_campaigns SELECT key FROM campaigns;
