package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"kucha/checker"
	"kucha/internal/msg"
)

// Where a submission came from; a sheet's source is FromFile followed by its name.
const (
	FromTest = "test"
	FromGrid = "grid"
	FromFile = "file:"
)

const insertSubmission = "INSERT INTO submissions (set_id, source, variant, json) VALUES (?, ?, ?, ?)"

// Stored is a submission with its place in the store.
type Stored struct {
	ID     int64
	Source string
	checker.Submission
}

func encode(value any) string {
	data, _ := json.Marshal(value) // only plain data is stored
	return string(data)
}

// Submissions lists a set's answers in the order received.
func (s *Store) Submissions(ctx context.Context, id int64) ([]Stored, error) {
	return query(ctx, s, func(rows *sql.Rows) (stored Stored, err error) {
		var data []byte
		if err := rows.Scan(&stored.ID, &stored.Source, &data); err != nil {
			return stored, err
		}
		return stored, json.Unmarshal(data, &stored.Submission)
	}, "SELECT id, source, json FROM submissions WHERE set_id = ? ORDER BY id", id)
}

// SaveGrid replaces the typed answers of the given variants. A submission with no answers removes them.
func (s *Store) SaveGrid(id int64, rows []checker.Submission) error {
	return s.write(func(tx *sql.Tx) error {
		for _, row := range rows {
			_, err := tx.Exec("DELETE FROM submissions WHERE set_id = ? AND source = ? AND variant = ?", id, FromGrid, row.Variant)
			if err == nil && len(row.Answers) > 0 {
				_, err = tx.Exec(insertSubmission, id, FromGrid, row.Variant, encode(row))
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Notes is what reading a sheet had to say, in one language.
type Notes struct {
	Columns  []string `json:"columns"`
	Warnings []string `json:"warnings"`
	Problems []string `json:"problems"`
}

// Upload is a sheet that has been read.
type Upload struct {
	Name  string
	Notes map[msg.Lang]Notes
}

func deleteUpload(tx *sql.Tx, id int64, name string) error {
	_, err := tx.Exec("DELETE FROM submissions WHERE set_id = ? AND source = ?", id, FromFile+name)
	if err == nil {
		_, err = tx.Exec("DELETE FROM uploads WHERE set_id = ? AND name = ?", id, name)
	}
	return err
}

// SaveUpload stores a sheet's answers, in place of those of an earlier sheet of the same name.
func (s *Store) SaveUpload(id int64, upload Upload, rows []checker.Submission) error {
	return s.write(func(tx *sql.Tx) error {
		if err := deleteUpload(tx, id, upload.Name); err != nil {
			return err
		}
		for _, row := range rows {
			if _, err := tx.Exec(insertSubmission, id, FromFile+upload.Name, row.Variant, encode(row)); err != nil {
				return err
			}
		}
		_, err := tx.Exec("INSERT INTO uploads (set_id, name, notes) VALUES (?, ?, ?)", id, upload.Name, encode(upload.Notes))
		return err
	})
}

// DeleteUpload removes a sheet and its answers.
func (s *Store) DeleteUpload(id int64, name string) error {
	return s.write(func(tx *sql.Tx) error { return deleteUpload(tx, id, name) })
}

// Uploads lists a set's sheets in the order received.
func (s *Store) Uploads(ctx context.Context, id int64) ([]Upload, error) {
	return query(ctx, s, func(rows *sql.Rows) (u Upload, err error) {
		var notes []byte
		if err := rows.Scan(&u.Name, &notes); err != nil {
			return u, err
		}
		return u, json.Unmarshal(notes, &u.Notes)
	}, "SELECT name, notes FROM uploads WHERE set_id = ? ORDER BY rowid", id)
}

// Settle records the teacher's own points for one cell; nil gives it back to the checker.
func (s *Store) Settle(id, submission int64, label string, points *int) error {
	return s.write(func(tx *sql.Tx) error {
		var data []byte
		var row checker.Submission
		err := tx.QueryRow("SELECT json FROM submissions WHERE id = ? AND set_id = ?", submission, id).Scan(&data)
		if err == nil {
			err = json.Unmarshal(data, &row)
		}
		cell, found := row.Answers[label]
		if errors.Is(err, sql.ErrNoRows) || err == nil && !found {
			return ErrNotFound
		} else if err != nil {
			return err
		}
		cell.Settled = points
		row.Answers[label] = cell
		_, err = tx.Exec("UPDATE submissions SET json = ? WHERE id = ?", encode(row), submission)
		return err
	})
}
