package app

import (
	"context"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// Sitting is a pupil's seat with their paper.
type Sitting struct {
	Seat
	Set   *game.Set
	Paper *game.Variant
	w     *Workspace
}

// Sit finds what a code opens.
func (w *Workspace) Sit(ctx context.Context, code string) (Sitting, error) {
	seat, err := w.db.Seat(ctx, code)
	if err != nil {
		return Sitting{}, err
	}
	loaded, err := w.load(ctx, seat.SetID, seat.SetVariants)
	if err != nil {
		return Sitting{}, err
	}
	paper := *loaded.Variant(seat.Variant)
	paper.Student = seat.Listed
	return Sitting{seat, loaded.Set, &paper, w}, nil
}

// SaveDraft merges what the pupil has sent into their draft. Stale says that the draft had later answers.
func (s Sitting) SaveDraft(sent school.Draft) (merged school.Draft, stale bool, err error) {
	return s.w.db.SaveDraft(s.Code, sent)
}

// Submit takes the pupil's one submission, and returns once it is on the disk.
// A replaced variant is refused once the pupil has done another, which it would displace.
func (s Sitting) Submit(sent school.Draft) error {
	if s.Paper.ReplacedBy != 0 && s.Pupil != 0 {
		attempts, err := s.w.db.Attempts(context.Background(), s.SetID, s.Pupil)
		if err != nil {
			return err
		}
		if standing := school.Count(attempts); standing.Handed() && standing.Variant != s.Variant {
			return msg.New("amend.new_one_handed", standing.Variant)
		}
	}
	return s.w.db.Submit(s.Code, sent)
}

// Outcome is the work that counts for the seat's pupil, as the teacher sees it. Behind a Bar it is empty.
type Outcome struct {
	Bar     Bar
	Counted *game.Submission
	Result  *checker.Result
	// Paper is the one that was sat, which need not be the seat's.
	Paper *game.Variant
}

// Outcome must be asked before a page shows anything of the key, since it notes that the key is out.
func (s Sitting) Outcome(ctx context.Context) (o Outcome, err error) {
	if s.State != Released {
		return Outcome{Bar: NotReleased}, nil // a class at work reads no more than its seats
	}
	stored, err := s.w.Stored(ctx, s.SetID)
	if err != nil {
		return o, err
	}
	g, err := stored.gate(ctx)
	if err != nil {
		return o, err
	}
	admitted, err := g.admit(s.Seat, stored.checker(false))
	if err != nil || admitted.Bar != NoBar {
		return Outcome{Bar: admitted.Bar}, err
	}
	person := g.sitter(s.Seat)
	variant := person.Standing.Variant
	o.Result, o.Paper = admitted.Result, new(*stored.Set.Variant(variant))
	o.Paper.Student = s.Listed
	o.Counted = &game.Submission{Student: person.Name, Variant: variant, Answers: person.Standing.Answers}
	if _, noted := s.Shown[variant]; noted {
		return o, nil
	}
	return o, s.w.db.NoteKeyShown(s.Seat, person.ID, variant)
}
