-- A database of schema 1. Never edit it: later versions must open it as it is.
CREATE TABLE sets (
	id        INTEGER PRIMARY KEY AUTOINCREMENT,
	code      TEXT NOT NULL,
	title     TEXT NOT NULL,
	bank      INTEGER NOT NULL,
	variants  INTEGER NOT NULL,
	created   INTEGER NOT NULL,
	state     TEXT NOT NULL DEFAULT '',
	scale     TEXT NOT NULL DEFAULT '',
	any_order INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE set_files (
	set_id INTEGER PRIMARY KEY REFERENCES sets ON DELETE CASCADE,
	json   BLOB NOT NULL
);
CREATE TABLE seats (
	code    TEXT PRIMARY KEY,
	set_id  INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
	variant INTEGER NOT NULL,
	draft   TEXT NOT NULL DEFAULT '',
	UNIQUE (set_id, variant)
);
CREATE TABLE submissions (
	id      INTEGER PRIMARY KEY AUTOINCREMENT,
	set_id  INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
	source  TEXT NOT NULL,
	variant INTEGER NOT NULL,
	json    TEXT NOT NULL
);
CREATE INDEX submissions_of_set ON submissions (set_id, source, variant);
CREATE UNIQUE INDEX one_submission_a_seat ON submissions (set_id, variant) WHERE source = 'test';
CREATE TABLE uploads (
	set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
	name   TEXT NOT NULL,
	notes  TEXT NOT NULL,
	PRIMARY KEY (set_id, name)
);
PRAGMA user_version = 1;
INSERT INTO sets VALUES (1, 'DF2-GJ3', 'Контрольная', 0, 1, 1798190000, 'closed', '1,2,3', 0);
INSERT INTO set_files VALUES (1, '{"format": 1, "seed": 7, "code": "DF2-GJ3", "lang": "ru", "variants": [
  {"number": 1, "family": "custom", "student": "Иванова Анна", "task": {"moves": ["+1", "*3"], "end": "a + b >= 65", "start": "6, S", "vary": {"S": "1..58"}, "ask": {"19": {"find": "min", "where": "blunder"}, "20": {"find": "min2", "where": "W2"}, "21": {"find": "min", "where": "L2"}}}, "answers": {"19": [7], "20": [10, 19], "21": [18]}}
]}');
INSERT INTO seats VALUES ('000011112222', 1, 1, '');
INSERT INTO submissions VALUES (1, 1, 'test', 1, '{"student":"Иванова Анна","variant":1,"answers":{"20":{"text":"10 19"},"21":{"text":"восемнадцать","settled":1}},"time":"2026-12-25T10:00:00Z"}');
INSERT INTO uploads VALUES (1, 'ответы.csv', '{"ru":{"columns":null,"warnings":null,"problems":["строка 3"]}}');
