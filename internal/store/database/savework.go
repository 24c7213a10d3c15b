package database

import (
	"cmp"

	"kucha/internal/school"
)

// stored is what the database holds of the parts of a work that can change.
type stored struct {
	entrants map[school.PupilID]entrantRow
	attempts map[school.AttemptID]attemptRow
	undone   map[school.SheetID]bool
	seats    map[string]school.PupilID
}

type entrantRow struct {
	name, spellings, group, counted string
	guest, listed                   bool
	variant                         int
}

func rowOfEntrant(e school.Entrant) entrantRow {
	return entrantRow{e.Name, encode(e.Spellings), e.Group, e.Counted, e.Guest, e.Listed, e.Variant}
}

type attemptRow struct {
	pupil           school.PupilID
	removed, undone bool
	status          school.Status
	decisions       string
}

func rowOfAttempt(a *school.Attempt) attemptRow {
	return attemptRow{a.Pupil, a.Removed, a.Undone, a.Status, encode(a.Decisions)}
}

func storedOf(w *school.Work) stored {
	s := stored{
		map[school.PupilID]entrantRow{}, map[school.AttemptID]attemptRow{},
		map[school.SheetID]bool{}, map[string]school.PupilID{},
	}
	for _, e := range w.Entrants {
		s.entrants[e.ID] = rowOfEntrant(e)
	}
	for _, a := range w.Attempts {
		s.attempts[a.ID] = rowOfAttempt(a)
	}
	for _, sheet := range w.Sheets {
		s.undone[sheet.ID] = sheet.Undone
	}
	for _, seat := range w.Seats {
		s.seats[seat.Code] = seat.Pupil
	}
	return s
}

// saveChange applies a change to a work, or to the part of it that has been read, and writes what differs.
func saveChange(in session, id int64, w *school.Work, change func(*school.Work) error) (err error) {
	if w.Last, err = lastIDs(in); err != nil {
		return err
	}
	before := storedOf(w)
	if err := change(w); err != nil {
		return err
	}
	saves := []func(session, int64, *school.Work) error{
		before.saveEntrants, before.saveAttempts, before.saveSheets, before.saveSeats, before.dropEntrants, saveCrops,
	}
	for _, save := range saves {
		if err := save(in, id, w); err != nil {
			return err
		}
	}
	return nil
}

func (before stored) saveEntrants(in session, id int64, w *school.Work) error {
	for _, e := range w.Entrants {
		row := rowOfEntrant(e)
		if old, known := before.entrants[e.ID]; known && old == row {
			continue
		}
		var err error
		if e.Guest {
			err = in.exec(`INSERT INTO pupils (id, set_id, place, name, spellings, has_left) VALUES (?, ?, 0, ?, ?, 0)
				ON CONFLICT DO UPDATE SET name = excluded.name, spellings = excluded.spellings`,
				e.ID, id, row.name, row.spellings)
		}
		err = cmp.Or(err, in.exec(
			`INSERT OR REPLACE INTO entrants (set_id, pupil_id, variant, listed, group_name, counted)
			VALUES (?, ?, ?, ?, ?, ?)`, id, e.ID, e.Variant, e.Listed, e.Group, e.Counted))
		if err != nil {
			return err
		}
	}
	return nil
}

// dropEntrants deletes the guests who are gone, and takes a class's pupils out of this work alone.
func (before stored) dropEntrants(in session, id int64, w *school.Work) error {
	for _, e := range w.Entrants {
		delete(before.entrants, e.ID)
	}
	for pupil := range before.entrants {
		err := in.exec(`DELETE FROM entrants WHERE set_id = ?1 AND pupil_id = ?2;
			DELETE FROM pupils WHERE set_id = ?1 AND id = ?2`, id, pupil)
		if err != nil {
			return err
		}
	}
	return nil
}

func (before stored) saveAttempts(in session, id int64, w *school.Work) (err error) {
	for _, a := range w.Attempts {
		row := rowOfAttempt(a)
		if old, known := before.attempts[a.ID]; !known {
			err = in.exec(`INSERT INTO attempts (id, set_id, pupil_id, removed, undone, status, decisions, json)
				VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
				a.ID, id, row.pupil, row.removed, row.undone, encode(row.status), row.decisions, encode(a.Record))
		} else if old != row {
			err = in.exec("UPDATE attempts SET pupil_id = ?, removed = ?, undone = ?, status = ?, decisions = ? WHERE id = ?",
				row.pupil, row.removed, row.undone, encode(row.status), row.decisions, a.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (before stored) saveSheets(in session, id int64, w *school.Work) (err error) {
	for _, sheet := range w.Sheets {
		if undone, known := before.undone[sheet.ID]; !known {
			err = in.exec("INSERT INTO sheets (id, set_id, undone, json) VALUES (?, ?, ?, ?)",
				sheet.ID, id, sheet.Undone, encode(sheet))
		} else if undone != sheet.Undone {
			err = in.exec("UPDATE sheets SET undone = ? WHERE id = ?", sheet.Undone, sheet.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (before stored) saveSeats(in session, id int64, w *school.Work) (err error) {
	for _, seat := range w.Seats {
		if pupil, known := before.seats[seat.Code]; !known {
			err = in.exec("INSERT INTO seats (code, set_id, variant, pupil_id) VALUES (?, ?, ?, ?)",
				cmp.Or(seat.Code, newCode()), id, seat.Variant, seat.Pupil)
		} else if pupil != seat.Pupil {
			err = in.exec("UPDATE seats SET pupil_id = ? WHERE code = ?", seat.Pupil, seat.Code)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
