package database

import (
	"context"
	"database/sql"

	"kucha/internal/school"
)

// entrantsOfSet lists the class of set ?1 and then its guests.
const entrantsOfSet = `
	SELECT p.id, p.name, p.spellings, p.has_left, p.set_id IS NOT NULL,
		coalesce(e.group_name, ''), coalesce(e.listed, 0), coalesce(e.variant, 0), coalesce(e.counted, '')
	FROM pupils p LEFT JOIN entrants e ON e.set_id = ?1 AND e.pupil_id = p.id
	WHERE (p.set_id = ?1 OR p.class_id = (SELECT class_id FROM sets WHERE id = ?1)) `

const inListOrder = " ORDER BY p.set_id IS NOT NULL, p.place, p.id"

func scanEntrant(rows *sql.Rows) (e school.Entrant, err error) {
	err = rows.Scan(&e.ID, &e.Name, asJSON{&e.Spellings}, &e.Left, &e.Guest, &e.Group, &e.Listed, &e.Variant, &e.Counted)
	return e, err
}

const attemptsWhere = "SELECT id, pupil_id, removed, undone, status, decisions, json FROM attempts WHERE "

func scanAttempt(rows *sql.Rows) (*school.Attempt, error) {
	var a school.Attempt
	err := rows.Scan(&a.ID, &a.Pupil, &a.Removed, &a.Undone, asJSON{&a.Status}, asJSON{&a.Decisions}, asJSON{&a.Record})
	return &a, err
}

func scanSheet(rows *sql.Rows) (sheet school.Sheet, err error) {
	err = rows.Scan(&sheet.ID, &sheet.Undone, asJSON{&sheet})
	return sheet, err
}

func lastIDs(in session) (school.LastIDs, error) {
	return only(query(in, func(rows *sql.Rows) (last school.LastIDs, err error) {
		err = rows.Scan(&last.Pupil, &last.Attempt, &last.Sheet)
		return last, err
	}, `SELECT coalesce(max(seq) FILTER (WHERE name = 'pupils'), 0),
		coalesce(max(seq) FILTER (WHERE name = 'attempts'), 0),
		coalesce(max(seq) FILTER (WHERE name = 'sheets'), 0) FROM sqlite_sequence`))
}

// readAnswers reads the part of a work that decides its marks.
func readAnswers(in session, id int64) (w *school.Work, err error) {
	w = &school.Work{}
	if w.Entrants, err = query(in, scanEntrant, entrantsOfSet+inListOrder, id); err != nil {
		return nil, err
	}
	w.Attempts, err = query(in, scanAttempt, attemptsWhere+"set_id = ? ORDER BY id", id)
	return w, err
}

func readWork(in session, id int64) (*school.Work, error) {
	w, err := readAnswers(in, id)
	if err != nil {
		return nil, err
	}
	w.Sheets, err = query(in, scanSheet, "SELECT id, undone, json FROM sheets WHERE set_id = ? ORDER BY id", id)
	if err != nil {
		return nil, err
	}
	w.Seats, err = query(in, func(rows *sql.Rows) (seat school.Seat, err error) {
		err = rows.Scan(&seat.Code, &seat.Variant, &seat.Pupil)
		return seat, err
	}, "SELECT code, variant, pupil_id FROM seats WHERE set_id = ? ORDER BY rowid", id)
	return w, err
}

// Work reads a set's people and answers.
func (s *Store) Work(ctx context.Context, id int64) (w *school.Work, err error) {
	err = s.snapshot(ctx, func(in session) (err error) {
		if w, err = readWork(in, id); err == nil {
			w.Last, err = lastIDs(in)
		}
		return err
	})
	return w, err
}

// Attempts reads one pupil's attempts in a set, in the order received.
func (s *Store) Attempts(ctx context.Context, id int64, pupil school.PupilID) ([]*school.Attempt, error) {
	return query(s.reading(ctx), scanAttempt, attemptsWhere+"pupil_id = ? AND set_id = ? ORDER BY id", pupil, id)
}

// ChangeWork reads a work, changes it and stores the difference, all in one transaction.
func (s *Store) ChangeWork(id int64, change func(*school.Work) error) error {
	return s.write(func(in session) error { return changeWork(in, id, change) })
}

func changeWork(in session, id int64, change func(*school.Work) error) error {
	if _, err := readEntry(in, id); err != nil {
		return err
	}
	w, err := readWork(in, id)
	if err != nil {
		return err
	}
	return saveChange(in, id, w, change)
}
