-- Commands from Discord, and webhooks that announce more than results.

-- A Discord user whose commands act as a Herald user.
CREATE TABLE discord_links (
    user         TEXT PRIMARY KEY REFERENCES users,
    discord_user TEXT NOT NULL UNIQUE,
    discord_name TEXT NOT NULL,
    mentions     INTEGER NOT NULL DEFAULT 0,
    linked_at    TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- A link that /link has given, and that nobody has confirmed.
CREATE TABLE discord_link_offers (
    discord_user TEXT PRIMARY KEY,
    discord_name TEXT NOT NULL,
    hash         TEXT NOT NULL UNIQUE, -- of its code
    expires_at   TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE discord_channels (
    id       TEXT PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns,
    name     TEXT NOT NULL,
    tied_by  TEXT NOT NULL,
    tied_at  TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX discord_channels_by_campaign ON discord_channels (campaign, id);

ALTER TABLE webhooks ADD COLUMN announce TEXT NOT NULL DEFAULT '["results"]';
ALTER TABLE webhooks ADD COLUMN embeds INTEGER NOT NULL DEFAULT 0;

-- The last deadline of which a webhook has been reminded, for each battle and for the turn.
CREATE TABLE webhook_reminders (
    webhook  INTEGER NOT NULL REFERENCES webhooks ON DELETE CASCADE,
    battle   INTEGER NOT NULL, -- 0 for the turn
    deadline TEXT NOT NULL,
    PRIMARY KEY (webhook, battle)
) STRICT, WITHOUT ROWID;
