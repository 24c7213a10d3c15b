package database

import (
	"context"
	"database/sql"
	"errors"

	"kucha/internal/school"
)

// Columns is how the teacher has said to read the tables that have one Key.
type Columns struct {
	Key     string            `json:"key"`
	Letters map[string]string `json:"letters"`
	Pupils  string            `json:"pupils,omitempty"`
}

// RememberColumns keeps a choice until the last upload that was read by it is undone.
func (s *Store) RememberColumns(chosen Columns, sheet school.SheetID) error {
	return s.exec("INSERT INTO chosen_columns VALUES (?, ?2, ?3) ON CONFLICT DO UPDATE SET sheet_id = ?2, json = ?3",
		chosen.Key, sheet, encode(chosen))
}

// ChosenColumns is empty if no choice stands.
func (s *Store) ChosenColumns(ctx context.Context, key string) (Columns, error) {
	chosen, err := only(query(s.reading(ctx), func(rows *sql.Rows) (c Columns, err error) {
		err = rows.Scan(asJSON{&c})
		return c, err
	}, `SELECT json FROM chosen_columns WHERE table_key = ?
		AND NOT EXISTS (SELECT 1 FROM sheets WHERE id = sheet_id AND undone)`, key))
	if errors.Is(err, ErrNotFound) {
		return Columns{}, nil
	}
	return chosen, err
}
