-- What has been found out about an attempt, or said of it: school.Status. upgradeWork converts the attempts.
ALTER TABLE attempts ADD COLUMN status TEXT NOT NULL DEFAULT '';

-- Set until the teacher has seen which of the work's marks now wait.
ALTER TABLE sets ADD COLUMN upgraded INTEGER NOT NULL DEFAULT 0;
UPDATE sets SET upgraded = 1;

-- See Seat.KeysSince, KeyShown and Shown. A released test used to show every code its key, since a time that is not known.
ALTER TABLE seats ADD COLUMN keys_since INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN key_shown INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN shown TEXT NOT NULL DEFAULT '{}';
UPDATE seats SET keys_since = 1, key_shown = 1 WHERE set_id IN (SELECT id FROM sets WHERE state = 'released');

-- How to read the tables that are alike, as the teacher has said: database.Columns. It outlives its sheet.
CREATE TABLE chosen_columns (table_key TEXT PRIMARY KEY, sheet_id INTEGER NOT NULL, json TEXT NOT NULL);

-- A sum over all the other tables' rows: see keepChecksum.
CREATE TABLE checksum (sum INTEGER NOT NULL);
INSERT INTO checksum VALUES (0);
