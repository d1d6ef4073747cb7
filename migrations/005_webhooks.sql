-- Where a campaign's results are posted. Webhooks are outside the log, as each address is a secret.
CREATE TABLE webhooks (
    key             INTEGER PRIMARY KEY AUTOINCREMENT, -- never reused: a post may be on its way
    campaign        INTEGER NOT NULL REFERENCES campaigns,
    id              TEXT NOT NULL,
    url             TEXT,                              -- NULL once it is disabled
    host            TEXT NOT NULL,
    created_by      TEXT NOT NULL,
    created_at      TEXT NOT NULL,
    delivered_entry INTEGER NOT NULL,                  -- no roll up to this entry is owed to it
    failures        INTEGER NOT NULL DEFAULT 0,        -- since its last success
    last_error      TEXT,
    last_failure_at TEXT,
    UNIQUE (campaign, id)
) STRICT;
