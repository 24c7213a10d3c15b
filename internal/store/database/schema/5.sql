-- The pictures of photographed answers and names, which attempts name: school.Crops. An id comes of the content.
CREATE TABLE crops (
	set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
	id     TEXT NOT NULL,
	jpeg   BLOB NOT NULL,
	PRIMARY KEY (set_id, id)
);
