-- Webhooks get names and threads, and pass over a post that Discord will not take.
ALTER TABLE webhooks ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE webhooks ADD COLUMN thread_id TEXT;
ALTER TABLE webhooks ADD COLUMN thread_name TEXT;                     -- of one that Herald starts
ALTER TABLE webhooks ADD COLUMN refused INTEGER NOT NULL DEFAULT 0;   -- posts passed over
ALTER TABLE webhooks ADD COLUMN malformed INTEGER NOT NULL DEFAULT 0; -- 400s for the post in hand
UPDATE webhooks SET name = 'Webhook ' || (SELECT count(*) FROM webhooks w
                                           WHERE w.campaign = webhooks.campaign AND w.key <= webhooks.key);

-- So that an old attack's post finds its corrections without reading every later edit.
CREATE INDEX entries_by_correction ON entries (campaign, bytes ->> '$.data.corrects', seq)
    WHERE type = 'unit.edited';
