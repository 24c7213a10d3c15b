package school

import (
	"slices"

	"kucha/game"
)

// Seat is a place in a test, which a code opens. Its variant never changes, since the pupil may have it open.
type Seat struct {
	// Code is empty until the seat is stored.
	Code    string
	Variant int
	// Pupil is 0 if whoever has the code gives their own name.
	Pupil PupilID
}

// DealSeats adds the seats that are missing: one for each listed pupil, and one for each variant that is nobody's.
// A seat on a replaced variant stays, but its pupil needs another.
func (w *Work) DealSeats(set *game.Set) {
	seated, used := map[PupilID]bool{}, map[int]bool{}
	inUse := set.InUse()
	for _, seat := range w.Seats {
		if inUse.Variant(seat.Variant) != nil {
			seated[seat.Pupil], used[seat.Variant] = true, true
		}
	}
	for _, a := range w.Attempts {
		if a.Source == FromTest && inUse.Variant(a.Variant) != nil { // by a code that was nobody's
			seated[a.Pupil] = true
		}
	}
	for _, e := range w.Entrants {
		if e.Listed && !e.Left && e.Variant != 0 && !seated[e.ID] {
			w.Seats, used[e.Variant] = append(w.Seats, Seat{Variant: e.Variant, Pupil: e.ID}), true
		}
	}
	for i := range inUse.Variants {
		if number := inUse.Variants[i].Number; !used[number] {
			w.Seats = append(w.Seats, Seat{Variant: number})
		}
	}
}

// HandIn adds what was submitted from a seat. A name typed at a seat that is nobody's claims no pupil's place.
func (w *Work) HandIn(seat Seat, answers game.Submission) AttemptID {
	pupil := w.Sitter(seat)
	if pupil == 0 {
		pupil = w.addGuest(answers.Student, "", seat.Variant).ID
	} else if e := w.Entrant(pupil); seat.Pupil == 0 && e.Unlisted() && answers.Student != "" {
		e.rename(answers.Student)
	}
	record := Record{Reading: game.Reading{Submission: answers}, Source: FromTest, Received: answers.Time}
	return w.add(pupil, record).ID
}

// Sitter is the person at a seat: its pupil, or whoever has had a work returned to it; 0 if there is none.
func (w *Work) Sitter(seat Seat) PupilID {
	if seat.Pupil != 0 {
		return seat.Pupil
	}
	for _, a := range slices.Backward(w.Attempts) {
		seated := func(s Seat) bool { return s.Pupil == a.Pupil && s.Variant == seat.Variant }
		if a.Source == FromTest && a.Variant == seat.Variant && a.Removed && !slices.ContainsFunc(w.Seats, seated) {
			return a.Pupil
		}
	}
	return 0
}

// HandedOtherwise reports whether the pupil at a seat has a work from a sheet or the grid, or is marked absent,
// so that a draft left behind must not replace it. A test that was returned for changes is not such a work.
func (w *Work) HandedOtherwise(seat Seat, own map[PupilID][]*Attempt) bool {
	attempts := own[w.Sitter(seat)]
	returned := slices.ContainsFunc(attempts, func(a *Attempt) bool { return a.Source == FromTest && a.Removed })
	standing := Count(attempts)
	return standing.Absent || standing.Handed() && !returned
}
