package database

import (
	"context"
	"database/sql"
	"errors"
)

// Columns is how the teacher has said to read a table.
type Columns struct {
	Letters map[string]string `json:"letters"`
	Pupils  string            `json:"pupils,omitempty"`
}

// RememberColumns keeps a choice for the tables that have one header.
func (s *Store) RememberColumns(header string, chosen Columns) error {
	return s.exec("INSERT INTO chosen_columns VALUES (?, ?2) ON CONFLICT DO UPDATE SET json = ?2", header, encode(chosen))
}

// ChosenColumns is empty if no choice was made for a header.
func (s *Store) ChosenColumns(ctx context.Context, header string) (Columns, error) {
	chosen, err := only(query(s.reading(ctx), func(rows *sql.Rows) (c Columns, err error) {
		err = rows.Scan(asJSON{&c})
		return c, err
	}, "SELECT json FROM chosen_columns WHERE header = ?", header))
	if errors.Is(err, ErrNotFound) {
		return Columns{}, nil
	}
	return chosen, err
}
