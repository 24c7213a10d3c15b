package school

import (
	"slices"
	"time"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
)

// Work is everything about one set's pupils and their answers.
type Work struct {
	// Entrants has the class in list order, if the set is given to one, and then the guests.
	Entrants []Entrant
	// Attempts and Sheets are in the order received.
	Attempts []*Attempt
	Sheets   []Sheet
	Seats    []Seat
	Last     LastIDs
	// Crops are the pictures that have come since the work was read. A database keeps them apart.
	Crops Crops
	// preferred is set by Prefer, and never stored.
	preferred Preference
}

// Entrant is a person in a work.
type Entrant struct {
	Pupil
	// Guest is a person known to this work alone, not to a class.
	Guest bool
	// Group tells guests of one name apart: a class or an e-mail address.
	Group string
	// Listed says that the work is expected of them.
	Listed bool
	// Variant is the one that they were given, or that a guest came with; 0 if there is none.
	Variant int
	// Counted is the code of the set whose mark the teacher has chosen: this one's, or a retake's.
	// If it is empty, the best counts.
	Counted string
}

// Entrant finds a person, or is nil.
func (w *Work) Entrant(id PupilID) *Entrant {
	if at := slices.IndexFunc(w.Entrants, func(e Entrant) bool { return e.ID == id }); at >= 0 {
		return &w.Entrants[at]
	}
	return nil
}

// HasList reports whether the work is expected of anybody by name.
func (w *Work) HasList() bool {
	return slices.ContainsFunc(w.Entrants, func(e Entrant) bool { return e.Listed })
}

// Unlisted reports whether a person is neither in the class nor on the set's own list.
func (e Entrant) Unlisted() bool { return e.Guest && !e.Listed }

// Attempt finds an attempt, or is nil.
func (w *Work) Attempt(id AttemptID) *Attempt {
	at, found := slices.BinarySearchFunc(w.Attempts, id, func(a *Attempt, id AttemptID) int { return int(a.ID - id) })
	if !found {
		return nil
	}
	return w.Attempts[at]
}

// ByPupil sorts the attempts out, each pupil's in the order received.
func (w *Work) ByPupil() map[PupilID][]*Attempt {
	own := map[PupilID][]*Attempt{}
	for _, a := range w.Attempts {
		own[a.Pupil] = append(own[a.Pupil], a)
	}
	return own
}

func (w *Work) add(pupil PupilID, record Record) *Attempt {
	if record.Received.IsZero() {
		record.Received = time.Now()
	}
	return w.append(&Attempt{Pupil: pupil, Record: record})
}

func (w *Work) append(a *Attempt) *Attempt {
	w.Last.Attempt++
	a.ID, w.Attempts = w.Last.Attempt, append(w.Attempts, a)
	return a
}

func (w *Work) addGuest(name, group string, variant int) *Entrant {
	w.Last.Pupil++
	guest := Entrant{Pupil: Pupil{ID: w.Last.Pupil, Name: name}, Guest: true, Group: group, Variant: variant}
	w.Entrants = append(w.Entrants, guest)
	return &w.Entrants[len(w.Entrants)-1]
}

// Remove takes an attempt out of the count, or puts it back, with its repeats, which would take its place.
func (w *Work) Remove(id AttemptID, removed bool) error {
	attempt := w.Attempt(id)
	if attempt == nil {
		return ErrNotFound
	}
	for _, a := range lists.Filter(w.Attempts, attempt.Repeats) {
		a.Removed = removed
	}
	return nil
}

// Choose makes a work count, by removing what has come after it.
func (w *Work) Choose(id AttemptID) error {
	chosen := w.Attempt(id)
	switch {
	case chosen == nil:
		return ErrNotFound
	case !chosen.isWork() || chosen.unmarkable():
		return msg.New("work.gone")
	}
	own := w.ByPupil()[chosen.Pupil]
	if chosen.Doubt != "" {
		admit(chosen, own)
	}
	for _, a := range own {
		if chosen.Repeats(a) {
			a.Removed, a.Accepted = false, true
		} else if !a.waits() && (a.ID > id || a.Source == Absence) {
			a.Removed = true
		}
	}
	return nil
}

// MarkAbsent says that pupils were absent. Their answers, if any, are put aside and not lost.
func (w *Work) MarkAbsent(pupils ...PupilID) error {
	own := w.ByPupil()
	for _, pupil := range pupils {
		if w.Entrant(pupil) == nil {
			return ErrNotFound
		}
		if s := Count(own[pupil]); !s.Absent {
			w.add(pupil, Record{Source: Absence, Over: s.bare})
		}
	}
	return nil
}

// MarkMissingAbsent says that those of the pupils who still have nothing were absent.
func (w *Work) MarkMissingAbsent(set *game.Set, pupils []PupilID) error {
	for _, p := range w.People(set) {
		if !p.Missing() {
			pupils = slices.DeleteFunc(pupils, func(id PupilID) bool { return id == p.ID })
		}
	}
	return w.MarkAbsent(pupils...)
}

// Settle records the teacher's own points for the cell that an attempt shows; nil gives it back to the checker.
func (w *Work) Settle(id AttemptID, label string, points *int) error {
	shown := w.Attempt(id)
	if shown == nil {
		return ErrNotFound
	}
	own := w.ByPupil()[shown.Pupil]
	standing := Count(own)
	answer := standing.Answer(label)
	if cell, held := shown.Answers[label]; held && !sameText(cell.Text, answer.Text) {
		return msg.New("work.answer_changed", label)
	}
	if answer.From == nil {
		return ErrNotFound
	}
	for _, a := range own {
		if sameText(a.Answers[label].Text, answer.Text) {
			delete(a.Decisions, label)
		}
	}
	if points != nil {
		answer.From.decide(label, Decision{*points, standing.Variant})
	}
	return nil
}

func (a *Attempt) decide(label string, decision Decision) {
	if a.Decisions == nil {
		a.Decisions = map[string]Decision{}
	}
	a.Decisions[label] = decision
}
