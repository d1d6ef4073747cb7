-- Accounts, which are outside every log. Of each secret, only a hash is stored.

CREATE TABLE users (
    name       TEXT PRIMARY KEY,
    admin      INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    password   TEXT -- Argon2id, with its salt and its costs
) STRICT, WITHOUT ROWID;

-- A session has an expiry. A named token has an id and a name instead, and lasts until revoked.
CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    user       TEXT NOT NULL REFERENCES users,
    created_at TEXT NOT NULL,
    expires_at TEXT,
    id         TEXT,
    name       TEXT
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX tokens_by_user ON tokens (user, id);
CREATE INDEX tokens_by_expiry ON tokens (expires_at) WHERE expires_at NOT NULL;

-- Links that work once. A new one replaces the last of its kind.
CREATE TABLE links (
    purpose    TEXT NOT NULL, -- setup, reset or sign-in
    user       TEXT NOT NULL, -- '' for setup
    hash       TEXT NOT NULL UNIQUE,
    expires_at TEXT NOT NULL,
    PRIMARY KEY (user, purpose)
) STRICT, WITHOUT ROWID;

CREATE TABLE invites (
    campaign   INTEGER NOT NULL REFERENCES campaigns,
    id         TEXT NOT NULL,
    hash       TEXT NOT NULL UNIQUE,
    nation     TEXT,
    uses_left  INTEGER NOT NULL,
    created_by TEXT NOT NULL,
    created_at TEXT NOT NULL,
    expires_at TEXT NOT NULL,
    PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX invites_by_expiry ON invites (expires_at);

-- An invite ends when its maker stops being an owner. The law, which changes members, knows nothing
-- of accounts.
CREATE TRIGGER invites_end_on_leaving AFTER DELETE ON members BEGIN
    DELETE FROM invites WHERE campaign = OLD.campaign AND created_by = OLD.user;
END;
CREATE TRIGGER invites_end_on_demotion AFTER INSERT ON members WHEN NOT NEW.owner BEGIN
    DELETE FROM invites WHERE campaign = NEW.campaign AND created_by = NEW.user;
END;
