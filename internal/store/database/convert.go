package database

import (
	"database/sql"
	"errors"
	"strings"

	"kucha/game"
	"kucha/internal/school"
)

// convertWorks applies a conversion to each work.
func convertWorks(in session, convert func(session, int64, *game.Set, *school.Work) error) error {
	sets, err := query(in, column[int64], "SELECT id FROM sets")
	for _, id := range sets {
		set, err := readSet(in, id)
		if err == nil {
			err = changeWork(in, id, func(w *school.Work) error { return convert(in, id, set, w) })
		}
		if err != nil {
			return err
		}
	}
	return err
}

// upgradeWork converts the attempts of schemas 2 and 3.
func upgradeWork(in session, id int64, set *game.Set, w *school.Work) error {
	var failures [3]error
	var attempts []school.OldAttempt
	attempts, failures[0] = query(in, func(rows *sql.Rows) (old school.OldAttempt, err error) {
		var attempt school.AttemptID
		err = rows.Scan(&attempt, &old.Chosen, &old.Leftover)
		old.Attempt = w.Attempt(attempt)
		return old, err
	}, `SELECT id, coalesce(json ->> 'chosen', 0), coalesce(json ->> 'leftover', 0)
		FROM attempts WHERE set_id = ? ORDER BY id`, id)

	var sheets []school.OldSheet
	sheets, failures[1] = query(in, func(rows *sql.Rows) (old school.OldSheet, err error) {
		err = rows.Scan(&old.ID, asJSON{&old})
		return old, err
	}, "SELECT id, json FROM sheets WHERE set_id = ?", id)

	var bySpareCode []school.AttemptID
	bySpareCode, failures[2] = query(in, column[school.AttemptID],
		"SELECT attempt_id FROM seats WHERE set_id = ? AND pupil_id = 0", id)
	if err := errors.Join(failures[:]...); err != nil {
		return err
	}
	w.Upgrade(attempts, bySpareCode)
	w.AdoptProblems(set, sheets)
	for _, a := range w.Attempts {
		if a.IsWord() {
			if err := in.exec("UPDATE attempts SET json = ? WHERE id = ?", encode(a.Record), a.ID); err != nil {
				return err
			}
		}
	}
	return in.exec("DELETE FROM attempts WHERE set_id = ? AND json ->> 'source' = 'choice'", id)
}

// adoptFirstSchema turns submissions into attempts under the same ids, and their names into people.
func adoptFirstSchema(in session) error {
	// New attempts must not take the id of a submission that is yet to be adopted.
	err := in.exec(`INSERT INTO sqlite_sequence (name, seq)
		SELECT 'attempts', seq FROM sqlite_sequence WHERE name = 'old_submissions'`)
	if err == nil {
		err = convertWorks(in, adoptWork)
	}
	if err != nil {
		return err
	}
	return in.exec(`
		UPDATE seats SET
			draft = (SELECT draft FROM old_seats WHERE code = seats.code),
			attempt_id = coalesce((SELECT id FROM old_submissions
				WHERE set_id = seats.set_id AND source = 'test' AND variant = seats.variant), 0);
		UPDATE seats SET keys_since = 1, key_shown = 1 WHERE set_id IN (SELECT id FROM sets WHERE state = 'released');
		DROP TABLE old_seats; DROP TABLE old_submissions; DROP TABLE old_uploads`)
}

func adoptWork(in session, id int64, set *game.Set, w *school.Work) error {
	w.ListNames(set)
	listed := map[int]school.PupilID{}
	for _, e := range w.Entrants {
		listed[e.Variant] = e.ID
	}
	var failures [3]error
	w.Seats, failures[0] = query(in, func(rows *sql.Rows) (seat school.Seat, err error) {
		err = rows.Scan(&seat.Code, &seat.Variant)
		seat.Pupil = listed[seat.Variant]
		return seat, err
	}, "SELECT code, variant FROM old_seats WHERE set_id = ? ORDER BY variant", id)

	named := map[string]school.SheetID{}
	var sheets []school.OldSheet
	sheets, failures[1] = query(in, func(rows *sql.Rows) (old school.OldSheet, err error) {
		w.Last.Sheet++
		sheet := school.Sheet{ID: w.Last.Sheet}
		err = rows.Scan(&sheet.Name, asJSON{&sheet.Notes}, asJSON{&old.Notes})
		old.ID, named[sheet.Name], w.Sheets = sheet.ID, sheet.ID, append(w.Sheets, sheet)
		return old, err
	}, "SELECT name, notes, notes FROM old_uploads WHERE set_id = ? ORDER BY rowid", id)

	var attempts []*school.Attempt
	attempts, failures[2] = query(in, func(rows *sql.Rows) (*school.Attempt, error) {
		var a school.Attempt
		err := rows.Scan(&a.ID, &a.Source, asJSON{&a.Submission})
		if name, isSheet := strings.CutPrefix(string(a.Source), "file:"); isSheet {
			a.Source, a.Sheet = school.FromSheet, named[name]
		} else {
			a.Received = a.Time
		}
		return &a, err
	}, "SELECT id, source, json FROM old_submissions WHERE set_id = ? ORDER BY id", id)
	w.Adopt(set, attempts)
	w.AdoptProblems(set, sheets)
	return errors.Join(failures[:]...)
}
