-- Running totals for the audit. They follow from the log alone, so an import makes them again.

CREATE TABLE audit_users (
    campaign   INTEGER NOT NULL,
    user       TEXT NOT NULL,
    rolls      INTEGER NOT NULL,
    amendments INTEGER NOT NULL,
    rejections INTEGER NOT NULL,
    unit_edits INTEGER NOT NULL,
    PRIMARY KEY (campaign, user)
) STRICT, WITHOUT ROWID;

CREATE TABLE audit_nations (
    campaign INTEGER NOT NULL,
    nation   TEXT NOT NULL,
    rolls    INTEGER NOT NULL,
    PRIMARY KEY (campaign, nation)
) STRICT, WITHOUT ROWID;

CREATE TABLE audit_faces (
    campaign INTEGER NOT NULL,
    kind     TEXT NOT NULL, -- director or nation
    whose    TEXT NOT NULL,
    sides    INTEGER NOT NULL,
    face     INTEGER NOT NULL,
    count    INTEGER NOT NULL,
    PRIMARY KEY (campaign, kind, whose, sides, face)
) STRICT, WITHOUT ROWID;

-- Each user's most recent.
CREATE TABLE audit_rejections (
    campaign INTEGER NOT NULL,
    user     TEXT NOT NULL,
    entry    INTEGER NOT NULL,
    view     TEXT NOT NULL, -- without the reason, which may yet be redacted
    PRIMARY KEY (campaign, user, entry)
) STRICT;
