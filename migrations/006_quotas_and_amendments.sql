-- The bytes of each campaign's free text that still stands, which count towards its quota.
CREATE TABLE text_sizes (
    campaign INTEGER PRIMARY KEY,
    size     INTEGER NOT NULL
) STRICT;
INSERT INTO text_sizes
    SELECT campaign, sum(length(CAST(body AS BLOB))) FROM texts WHERE body NOT NULL GROUP BY campaign;
CREATE TRIGGER texts_are_measured AFTER INSERT ON texts WHEN new.body NOT NULL BEGIN
    INSERT INTO text_sizes VALUES (new.campaign, length(CAST(new.body AS BLOB)))
        ON CONFLICT DO UPDATE SET size = size + excluded.size;
END;
CREATE TRIGGER erased_texts_are_measured AFTER UPDATE OF body ON texts
    WHEN old.body NOT NULL AND new.body IS NULL BEGIN
    UPDATE text_sizes SET size = size - length(CAST(old.body AS BLOB)) WHERE campaign = old.campaign;
END;

-- A user's oldest kept replies are dropped to make room for new ones.
CREATE INDEX kept_replies_by_age ON kept_replies (user, expires);
DELETE FROM kept_sizes;
INSERT INTO kept_sizes
    SELECT user, expires / 86400, sum(length(CAST(reply AS BLOB))) FROM kept_replies GROUP BY 1, 2;
CREATE TRIGGER dropped_replies_are_measured AFTER DELETE ON kept_replies BEGIN
    UPDATE kept_sizes SET size = size - length(CAST(old.reply AS BLOB))
     WHERE user = old.user AND day = old.expires / 86400;
END;

-- For the audit. Signed bytes are canonical, so a search finds the flag with no parsing.
CREATE INDEX entries_that_amend ON entries (campaign, actor, seq)
    WHERE type = 'attack.approved' AND instr(bytes, '"data":{"amended":true');
