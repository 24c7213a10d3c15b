-- What has been found out about an attempt, or said of it: school.Status. upgradeWork converts the attempts.
ALTER TABLE attempts ADD COLUMN status TEXT NOT NULL DEFAULT '';

-- Set until the teacher has seen which of the work's marks now wait.
ALTER TABLE sets ADD COLUMN upgraded INTEGER NOT NULL DEFAULT 0;
UPDATE sets SET upgraded = 1;

-- A sum over all the other tables' rows: see keepChecksum.
CREATE TABLE checksum (sum INTEGER NOT NULL);
INSERT INTO checksum VALUES (0);
