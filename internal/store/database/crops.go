package database

import (
	"context"
	"database/sql"

	"kucha/internal/school"
)

// Crops reads the pictures of a set's photographed answers and names.
func (s *Store) Crops(ctx context.Context, id int64) (school.Crops, error) {
	return readCrops(s.reading(ctx), id)
}

func readCrops(in session, id int64) (school.Crops, error) {
	crops := school.Crops{}
	_, err := query(in, func(rows *sql.Rows) (name school.CropID, err error) {
		var picture []byte
		err = rows.Scan(&name, &picture)
		crops[name] = picture
		return name, err
	}, "SELECT id, jpeg FROM crops WHERE set_id = ?", id)
	return crops, err
}

func saveCrops(in session, id int64, w *school.Work) error {
	for name, picture := range w.Crops {
		if err := in.exec("INSERT INTO crops VALUES (?, ?, ?) ON CONFLICT DO NOTHING", id, name, picture); err != nil {
			return err
		}
	}
	return nil
}
