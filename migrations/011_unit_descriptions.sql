-- A unit's location, and its details as an object of texts. Each is NULL if it has none.

ALTER TABLE units ADD COLUMN location TEXT;
ALTER TABLE units ADD COLUMN details TEXT;

ALTER TABLE unit_versions ADD COLUMN location TEXT;
ALTER TABLE unit_versions ADD COLUMN details TEXT;
