package app

import (
	"cmp"
	"context"
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/internal/store/database"
)

// The states of a test.
const (
	NoTest   = database.NoTest
	Running  = database.Running
	Closed   = database.Closed
	Released = database.Released
)

// Why a pupil's answers are not taken.
var (
	ErrNotRunning = database.ErrNotRunning
	ErrSubmitted  = database.ErrSubmitted
	ErrStale      = database.ErrStale
)

// Place is a seat as the teacher sees it.
type Place struct {
	Seat
	Name string
	admission
	// Unsubmitted says that the seat's draft is the only work of its pupil's, and does not count yet.
	Unsubmitted bool
	// Replaced says that the seat's variant has given way to another, for which its pupil has a new code.
	Replaced bool
}

// Awaited reports whether a submission is still expected from the seat.
func (p Place) Awaited() bool { return p.Submitted == nil && !p.Replaced && !p.KeyShown }

// Places lists the test's seats with their results; none before there are codes.
func (s Stored) Places(ctx context.Context) ([]Place, error) {
	g, err := s.gate(ctx)
	if err != nil {
		return nil, err
	}
	places, err := s.unmarkedPlaces(ctx, g.work)
	if err != nil {
		return nil, err
	}
	for i, place := range places {
		if places[i].admission, err = g.admit(place.Seat, s.checker(true)); err != nil {
			return nil, err
		}
	}
	return places, nil
}

func (s Stored) unmarkedPlaces(ctx context.Context, work *school.Work) ([]Place, error) {
	seats, err := s.w.db.Seats(ctx, s.Entry.ID)
	inUse := s.Set.InUse()
	seats = slices.DeleteFunc(seats, func(seat Seat) bool {
		return inUse.Variant(seat.Variant) == nil && seat.Draft == nil && seat.Submitted == nil
	})
	places, own := make([]Place, len(seats)), work.ByPupil()
	for i, seat := range seats {
		places[i] = Place{Seat: seat, Name: seat.Listed, Replaced: inUse.Variant(seat.Variant) == nil}
		switch {
		case seat.Submitted != nil:
			places[i].Name = cmp.Or(seat.Listed, seat.Submitted.Student)
		case seat.Draft != nil:
			places[i].Name = cmp.Or(seat.Listed, seat.Draft.Student)
			places[i].Unsubmitted = seat.Draft.Answered() && !work.HandedOtherwise(seat.Seat, own)
		}
	}
	return places, err
}

// MoveTest opens, closes or releases the test. A step that its state does not
// allow comes of a second click or a stale page, and changes nothing.
func (s Stored) MoveTest(to State) error {
	if err := s.testable(); err != nil {
		return err
	}
	switch from := s.Entry.State; {
	case to == Running && from != Released, to == Closed && from == Running, to == Released && from == Closed:
		return s.w.db.SetState(s.Entry.ID, s.Set, to)
	}
	return nil
}

// TakeReleaseBack hides the keys again, so that the test can be opened for those who have not sat it.
func (s Stored) TakeReleaseBack() error {
	if s.Entry.State != Released {
		return nil
	}
	return s.w.db.SetState(s.Entry.ID, s.Set, Closed)
}

// CloseTest closes the test, and counts the drafts if told to. If not, and somebody has yet
// to submit, it leaves the test open, for the teacher to be asked.
func (s Stored) CloseTest(ctx context.Context, withDrafts bool) (closed bool, err error) {
	places, err := s.Places(ctx)
	unfinished := func(p Place) bool { return p.Awaited() || p.Unsubmitted }
	if err != nil || !withDrafts && slices.ContainsFunc(places, unfinished) {
		return false, err
	}
	if err = s.MoveTest(Closed); err == nil && withDrafts {
		_, err = s.AcceptDrafts(ctx)
	}
	return true, err
}

// ReturnWork turns the submission of the seat with a code back into a draft.
func (s Stored) ReturnWork(ctx context.Context, code string) error {
	seats, err := s.w.db.Seats(ctx, s.Entry.ID)
	submitted := func(seat Seat) bool { return seat.Code == code && seat.Submitted != nil }
	if err != nil || !slices.ContainsFunc(seats, submitted) { // a second click, or an old tab
		return err
	}
	return s.w.db.Return(code)
}

// AcceptDrafts counts the drafts that are Unsubmitted, unless their pupils can still work on them.
func (s Stored) AcceptDrafts(ctx context.Context) (accepted bool, err error) {
	entry, err := s.w.db.Entry(ctx, s.Entry.ID) // the test may have been closed a moment ago
	if err != nil || entry.State == Running {
		return false, err
	}
	places, err := s.Places(ctx)
	if err != nil {
		return false, err
	}
	var codes []string
	for _, place := range places {
		if place.Unsubmitted {
			codes = append(codes, place.Code)
		}
	}
	return true, s.w.db.AcceptDrafts(codes)
}

// DealCodes makes the codes without opening the test, so that they can be printed beforehand.
func (s Stored) DealCodes() error {
	if err := s.testable(); err != nil {
		return err
	}
	return s.Change(func(w *school.Work) error {
		w.DealSeats(s.Set)
		return nil
	})
}

func (s Stored) testable() error {
	if s.Set.Bank || len(s.Set.Variants) > MaxClass {
		return msg.New("test.not_for_banks", MaxClass)
	}
	return nil
}
