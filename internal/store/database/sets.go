package database

import (
	"bytes"
	"context"
	"database/sql"
	"time"

	"kucha/game"
	"kucha/internal/school"
)

// State is how far a set's test has got.
type State string

// The states of a test.
const (
	NoTest   State = ""
	Running  State = "open"
	Closed   State = "closed"
	Released State = "released"
)

// Entry is what the list of sets shows, with the teacher's choices for marking.
type Entry struct {
	ID          int64
	Code, Title string
	Bank        bool
	Variants    int
	Created     time.Time
	State       State
	Scale       string
	AnyOrder    bool
	// RetakeOf is the code of the set that this one is a retake of, if any.
	RetakeOf string
	// Class is 0, and the next two are empty, unless the set is a class's work.
	Class     school.ClassID
	ClassName string
	Date      time.Time
	// Deleted is the zero time unless the set has been deleted.
	Deleted time.Time
	// Upgraded marks a work of an earlier release, until the teacher has seen which of its marks now wait.
	Upgraded bool
}

const entries = `
	SELECT s.id, code, title, bank, variants, created, state, scale, any_order,
		coalesce(class_id, 0), coalesce(classes.name, ''), day, deleted, retake_of, upgraded
	FROM sets s LEFT JOIN classes ON classes.id = class_id `

func scanEntry(rows *sql.Rows) (e Entry, err error) {
	var created, deleted int64
	var day string
	err = rows.Scan(&e.ID, &e.Code, &e.Title, &e.Bank, &e.Variants, &created, &e.State, &e.Scale, &e.AnyOrder,
		&e.Class, &e.ClassName, &day, &deleted, &e.RetakeOf, &e.Upgraded)
	e.Created = time.Unix(created, 0)
	if deleted != 0 {
		e.Deleted = time.Unix(deleted, 0)
	}
	e.Date, _ = time.Parse(time.DateOnly, day) // an empty day is the zero time
	return e, err
}

// Entries lists the sets, the newest first.
func (s *Store) Entries(ctx context.Context) ([]Entry, error) {
	return query(s.reading(ctx), scanEntry, entries+"WHERE NOT deleted ORDER BY created DESC, s.id DESC")
}

func readEntry(in session, id int64) (Entry, error) {
	return only(query(in, scanEntry, entries+"WHERE s.id = ?", id))
}

// Entry finds one set's entry.
func (s *Store) Entry(ctx context.Context, id int64) (Entry, error) {
	return only(query(s.reading(ctx), scanEntry, entries+"WHERE s.id = ? AND NOT deleted", id))
}

func readSet(in session, id int64) (*game.Set, error) {
	data, err := only(query(in, column[[]byte], "SELECT json FROM set_files WHERE set_id = ?", id))
	if err != nil {
		return nil, err
	}
	return game.ReadSet(bytes.NewReader(data))
}

// Set reads a set whole.
func (s *Store) Set(ctx context.Context, id int64) (*game.Set, error) {
	return readSet(s.reading(ctx), id)
}

// Giving says whose work a set is.
type Giving struct {
	Title string
	Date  time.Time
	// Class is 0 for none. NewClass, if not nil, is given an empty class to fill in instead.
	Class    school.ClassID
	NewClass func(*school.Class, *school.Work) error
	// Deal sends the variants of a set without names round the class.
	Deal bool
	// Pupils, for a new set, are the only ones of the Class who get it: a variant each, in order.
	Pupils []school.PupilID
	// Scale and AnyOrder are how a new set is marked.
	Scale    string
	AnyOrder bool
}

// AddSet stores a set, as its set.json.
func (s *Store) AddSet(set *game.Set, to Giving) (id int64, err error) {
	var data bytes.Buffer
	if err := set.WriteJSON(&data); err != nil {
		return 0, err
	}
	err = s.write(func(in session) error {
		id, err = only(query(in, column[int64],
			`INSERT INTO sets (code, title, bank, variants, created, scale, any_order, retake_of)
			VALUES (?, '', ?, ?, ?, ?, ?, ?) RETURNING id`,
			set.Code, set.Bank, len(set.Variants), time.Now().Unix(), to.Scale, to.AnyOrder, set.RetakeOf))
		if err != nil {
			return err
		}
		if err := in.exec("INSERT INTO set_files (set_id, json) VALUES (?, ?)", id, data.Bytes()); err != nil {
			return err
		}
		if err := listPupils(in, id, set, to); err != nil {
			return err
		}
		return give(in, id, set, to)
	})
	return id, err
}

// listPupils starts a new set's work with the names on its papers, or with the chosen pupils of its class.
func listPupils(in session, id int64, set *game.Set, to Giving) error {
	if to.Pupils == nil {
		return changeWork(in, id, func(w *school.Work) error { w.ListNames(set); return nil })
	}
	class, err := readClass(in, to.Class)
	if err != nil {
		return err
	}
	if err := changeWork(in, id, func(w *school.Work) error { return w.GiveToSome(class, set, to.Pupils) }); err != nil {
		return err
	}
	return in.exec("UPDATE sets SET class_id = ? WHERE id = ?", to.Class, id)
}

// Give records a set's title and date, and moves it to another class, or to none.
func (s *Store) Give(id int64, set *game.Set, to Giving) error {
	return s.write(func(in session) error { return give(in, id, set, to) })
}

func give(in session, id int64, set *game.Set, to Giving) error {
	entry, err := readEntry(in, id)
	if err != nil {
		return err
	}
	if to.NewClass != nil {
		if to.Class, err = addClassOfWork(in, id, to.NewClass); err != nil {
			return err
		}
	}
	if to.Class != entry.Class {
		if err := moveWork(in, entry, set, to); err != nil {
			return err
		}
	}
	day := to.Date.Format(time.DateOnly)
	return in.exec("UPDATE sets SET title = ?1, class_id = nullif(?2, 0), day = iif(?2, ?3, '') WHERE id = ?4",
		to.Title, to.Class, day, id)
}

func addClassOfWork(in session, id int64, fill func(*school.Class, *school.Work) error) (school.ClassID, error) {
	w, err := readAnswers(in, id)
	if err != nil {
		return 0, err
	}
	return addClass(in, func(class *school.Class) error { return fill(class, w) })
}

func moveWork(in session, entry Entry, set *game.Set, to Giving) error {
	return changeWork(in, entry.ID, func(w *school.Work) error {
		if entry.Class != 0 {
			w.TakeFromClass(set)
		}
		if to.Class != 0 {
			class, err := readClass(in, to.Class)
			if err != nil {
				return err
			}
			if err := w.GiveTo(class, set, to.Deal); err != nil {
				return err
			}
		}
		if len(w.Seats) > 0 {
			w.DealSeats(set)
		}
		return nil
	})
}

// SetMarking records how a set is marked.
func (s *Store) SetMarking(id int64, scale string, anyOrder bool) error {
	return s.exec("UPDATE sets SET scale = ?, any_order = ? WHERE id = ?", scale, anyOrder, id)
}
