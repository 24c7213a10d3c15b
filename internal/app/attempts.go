package app

import (
	"context"
	"slices"

	"kucha/checker"
	"kucha/internal/school"
)

// Change applies one of the teacher's steps to the work. If its test has begun, whoever now needs a code gets one.
func (s Stored) Change(step func(*school.Work) error) error {
	return s.w.db.ChangeWork(s.Entry.ID, func(w *school.Work) error {
		err := step(w)
		if len(w.Seats) > 0 {
			w.DealSeats(s.Set)
		}
		return err
	})
}

// Admit makes a guest a pupil of the work's class.
func (s Stored) Admit(guest school.PupilID) error { return s.w.db.Admit(s.Entry, guest) }

// Dossier is one person's part of a work.
type Dossier struct {
	*school.Person
	Work   *school.Work
	People []*school.Person
	// Result is nil unless there is a work that counts.
	Result *checker.Result
	// Alone has each attempt of the history that can be marked, marked by itself.
	Alone map[school.AttemptID]*checker.Result
}

// Dossier marks what counts for a person, and each of their attempts.
func (s Stored) Dossier(ctx context.Context, pupil school.PupilID) (d Dossier, err error) {
	if d.Work, err = s.Work(ctx); err != nil {
		return d, err
	}
	d.People = d.Work.People(s.Set)
	at := slices.IndexFunc(d.People, func(p *school.Person) bool { return p.ID == pupil })
	if at < 0 {
		return d, ErrNotFound
	}
	c := s.checker(false)
	d.Person, d.Alone = d.People[at], map[school.AttemptID]*checker.Result{}
	for _, a := range d.History() {
		if a.Answered() && a.Paper() != 0 {
			result, err := c.Mark(checker.Paper{Variant: a.Paper(), Answers: a.Answers})
			if err != nil {
				return d, err
			}
			d.Alone[a.ID] = &result
		}
	}
	d.Result, err = d.Mark(c)
	return d, err
}
