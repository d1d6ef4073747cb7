-- The hash of the token or the invite with which a password was last set, by which the same request
-- is known when it comes again after a lost reply.
ALTER TABLE users ADD COLUMN password_set_by TEXT;

-- The head of the log when an invite was made. It does not admit one who was removed after that.
ALTER TABLE invites ADD COLUMN created_entry INTEGER NOT NULL DEFAULT 0;
UPDATE invites AS i SET created_entry = coalesce(
    (SELECT max(seq) FROM entries INDEXED BY entries_by_type
      WHERE campaign = i.campaign AND type IN ('member.joined', 'member.removed')
        AND time < i.created_at), 0);

-- In each of these, `shown` is the row as the API gives it.

CREATE VIEW shown_users AS
    SELECT name, json_object('name', name, 'admin', json(iif(admin, 'true', 'false')),
                             'created_at', created_at,
                             'has_password', json(iif(password NOT NULL, 'true', 'false'))) AS shown
      FROM users;

CREATE VIEW live_tokens AS
    SELECT hash, user, id, json_object('id', id, 'name', name, 'created_at', created_at) AS shown
      FROM tokens WHERE expires_at ISNULL OR expires_at > strftime('%Y-%m-%dT%H:%M:%SZ');

CREATE VIEW live_invites AS
    SELECT campaign, id, hash, nation, created_by, created_entry, expires_at,
           json_object('id', id, 'nation', nation, 'uses_left', uses_left, 'created_by', created_by,
                       'created_at', created_at, 'expires_at', expires_at) AS shown
      FROM invites WHERE expires_at > strftime('%Y-%m-%dT%H:%M:%SZ');
