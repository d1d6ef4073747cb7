-- A campaign is its log. `entries` and `texts` hold that; every other table here is an index that
-- the log can rebuild. Users appear by name alone, as accounts are outside the log.

CREATE TABLE campaigns (
    key         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    name        TEXT NOT NULL,
    system      TEXT NOT NULL,
    visibility  TEXT NOT NULL,
    upkeep      TEXT NOT NULL,
    public_key  TEXT NOT NULL,
    created_by  TEXT NOT NULL,
    created_at  TEXT NOT NULL,
    rules_entry INTEGER NOT NULL DEFAULT 0,
    log_bytes   INTEGER NOT NULL DEFAULT 0, -- of all its entries, for the quota
    -- The last entry.
    seq         INTEGER NOT NULL DEFAULT 0,
    hash        TEXT NOT NULL DEFAULT '',
    time        TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE entries (
    campaign  INTEGER NOT NULL REFERENCES campaigns,
    seq       INTEGER NOT NULL,
    type      TEXT NOT NULL,
    actor     TEXT NOT NULL,
    time      TEXT NOT NULL,
    battle    INTEGER NOT NULL, -- 0 if it is about none
    attack    INTEGER NOT NULL,
    signature TEXT NOT NULL,
    bytes     TEXT NOT NULL     -- exactly what was signed
) STRICT;
CREATE UNIQUE INDEX entries_in_order ON entries (campaign, seq);
CREATE INDEX entries_by_type ON entries (campaign, type, seq);
CREATE INDEX entries_by_actor ON entries (campaign, actor, seq);
CREATE INDEX entries_by_battle ON entries (campaign, battle, seq);
CREATE INDEX entries_by_attack ON entries (campaign, battle, attack, seq);

CREATE TABLE entry_units (
    campaign INTEGER NOT NULL,
    unit     TEXT NOT NULL,
    seq      INTEGER NOT NULL,
    PRIMARY KEY (campaign, unit, seq)
) STRICT, WITHOUT ROWID;

-- The only place where free text is kept. Rows are appended and blanked, never deleted, so SQLite
-- never moves one between pages and leaves a copy behind.
CREATE TABLE texts (
    campaign  INTEGER NOT NULL REFERENCES campaigns,
    seq       INTEGER NOT NULL,
    salt      TEXT,
    body      TEXT,
    redaction INTEGER -- the entry that erased it
) STRICT;
CREATE UNIQUE INDEX texts_in_order ON texts (campaign, seq);

-- Every version stays, as an approved attack keeps the rules that it was approved under.
CREATE TABLE house_rules (
    campaign         INTEGER NOT NULL REFERENCES campaigns,
    entry            INTEGER NOT NULL, -- 0 for the defaults that the campaign began with
    version          INTEGER NOT NULL,
    digest           TEXT NOT NULL,    -- of the system, the version and the rules
    technology_worth INTEGER NOT NULL,
    rules            TEXT NOT NULL,
    PRIMARY KEY (campaign, entry)
) STRICT;

CREATE TABLE members (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    user     TEXT NOT NULL,
    owner    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (campaign, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user);

-- Apart from members, so that a ban outlasts leaving.
CREATE TABLE directors (
    campaign     INTEGER NOT NULL REFERENCES campaigns,
    user         TEXT NOT NULL,
    status       TEXT NOT NULL, -- active, revoked or banned
    reason_entry INTEGER,
    PRIMARY KEY (campaign, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE nations (
    campaign           INTEGER NOT NULL REFERENCES campaigns,
    id                 TEXT NOT NULL,
    name               TEXT NOT NULL,
    science_adjustment INTEGER NOT NULL DEFAULT 0,
    science            INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE players (
    campaign INTEGER NOT NULL,
    nation   TEXT NOT NULL,
    user     TEXT NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (campaign, nation, user),
    FOREIGN KEY (campaign, nation) REFERENCES nations
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_user ON players (campaign, user);

CREATE TABLE technologies (
    campaign INTEGER NOT NULL REFERENCES campaigns,
    id       TEXT NOT NULL,
    name     TEXT NOT NULL,
    military INTEGER NOT NULL,
    grants   TEXT,
    PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE holdings (
    campaign   INTEGER NOT NULL,
    nation     TEXT NOT NULL,
    technology TEXT NOT NULL,
    seller     TEXT,          -- NULL if the nation researched it
    origin     TEXT NOT NULL, -- who researched it, and so whose rating it fights at
    PRIMARY KEY (campaign, nation, technology),
    FOREIGN KEY (campaign, nation) REFERENCES nations,
    FOREIGN KEY (campaign, technology) REFERENCES technologies
) STRICT, WITHOUT ROWID;

CREATE TABLE units (
    campaign    INTEGER NOT NULL,
    id          TEXT NOT NULL,
    nation      TEXT NOT NULL,
    name        TEXT NOT NULL,
    technology  TEXT,
    retired     INTEGER NOT NULL DEFAULT 0,
    strength    INTEGER NOT NULL,
    held_battle INTEGER NOT NULL DEFAULT 0, -- the approved attack that holds it
    held_attack INTEGER NOT NULL DEFAULT 0,
    own_stats   TEXT NOT NULL,              -- without its technology's grants
    stats       TEXT NOT NULL,              -- with them
    PRIMARY KEY (campaign, id),
    FOREIGN KEY (campaign, nation) REFERENCES nations
) STRICT;
CREATE INDEX units_by_nation ON units (campaign, nation, id);

CREATE TABLE battles (
    campaign         INTEGER NOT NULL REFERENCES campaigns,
    id               INTEGER NOT NULL,
    title            TEXT NOT NULL,
    thread_url       TEXT,
    sealed           INTEGER NOT NULL,
    requested_by     TEXT NOT NULL,
    requested_at     TEXT NOT NULL,
    status           TEXT NOT NULL DEFAULT 'requested',
    director         TEXT,
    side_count       INTEGER NOT NULL DEFAULT 0,
    round            INTEGER NOT NULL DEFAULT 0,
    attack_count     INTEGER NOT NULL DEFAULT 0,
    unrolled_count   INTEGER NOT NULL DEFAULT 0,
    next_commitment  TEXT,
    commitment_entry INTEGER NOT NULL DEFAULT 0, -- where that was published
    opening_strength TEXT,                       -- of each side, when it was accepted
    final_roster     TEXT,                       -- as it stood when it closed
    PRIMARY KEY (campaign, id)
) STRICT;

CREATE TABLE combatants (
    campaign INTEGER NOT NULL,
    battle   INTEGER NOT NULL,
    nation   TEXT NOT NULL,
    side     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (campaign, battle, nation),
    FOREIGN KEY (campaign, battle) REFERENCES battles,
    FOREIGN KEY (campaign, nation) REFERENCES nations
) STRICT, WITHOUT ROWID;
CREATE INDEX combatants_by_nation ON combatants (campaign, nation);

CREATE TABLE rounds (
    campaign INTEGER NOT NULL,
    battle   INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    entry    INTEGER NOT NULL,
    begun_at TEXT NOT NULL,
    strength TEXT NOT NULL, -- of each side, when it began
    PRIMARY KEY (campaign, battle, id),
    FOREIGN KEY (campaign, battle) REFERENCES battles
) STRICT, WITHOUT ROWID;

-- The stats, when its battle's round began, of each unit that has changed since.
CREATE TABLE round_stats (
    campaign INTEGER NOT NULL,
    battle   INTEGER NOT NULL,
    unit     TEXT NOT NULL,
    stats    TEXT NOT NULL,
    PRIMARY KEY (campaign, battle, unit)
) STRICT, WITHOUT ROWID;

CREATE TABLE attacks (
    campaign         INTEGER NOT NULL,
    battle           INTEGER NOT NULL,
    id               INTEGER NOT NULL,
    status           TEXT NOT NULL,
    round            INTEGER NOT NULL, -- in which it was approved; until then, filed
    filed_by         TEXT NOT NULL,
    attacker_side    INTEGER NOT NULL, -- -1 without attackers
    defender_side    INTEGER NOT NULL,
    commitment_entry INTEGER NOT NULL,
    filing           TEXT NOT NULL,    -- the data of attack.filed
    rules_entry      INTEGER NOT NULL DEFAULT 0,
    input            TEXT,             -- while it is approved
    PRIMARY KEY (campaign, battle, id),
    FOREIGN KEY (campaign, battle) REFERENCES battles
) STRICT;
CREATE INDEX attacks_unrolled ON attacks (campaign, battle, id)
    WHERE status IN ('pending', 'approved');

CREATE TABLE seals (
    campaign INTEGER NOT NULL,
    battle   INTEGER NOT NULL,
    attack   INTEGER NOT NULL,
    side     INTEGER NOT NULL, -- 0 for the attacker, 1 for the defender
    user     TEXT NOT NULL,
    hash     TEXT NOT NULL,
    secret   TEXT,
    PRIMARY KEY (campaign, battle, attack, side),
    UNIQUE (campaign, hash),
    FOREIGN KEY (campaign, battle, attack) REFERENCES attacks
) STRICT, WITHOUT ROWID;
