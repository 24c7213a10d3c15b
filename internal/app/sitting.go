package app

import (
	"cmp"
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

// Outcome is what counts for the seat's pupil, as the teacher sees it.
type Outcome struct {
	checker.Result
	// Paper is the variant that it was marked by, and Counted is nil if there is no work.
	Paper   *game.Variant
	Counted *game.Submission
}

// Outcome is nil until the teacher has released the solutions.
func (s Sitting) Outcome(ctx context.Context) (*Outcome, error) {
	if s.State != Released {
		return nil, nil
	}
	stored, err := s.w.Stored(ctx, s.SetID)
	if err != nil {
		return nil, err
	}
	attempts, err := s.w.db.Attempts(ctx, s.SetID, cmp.Or(s.Pupil, s.Author))
	if err != nil {
		return nil, err
	}
	outcome, work := &Outcome{Paper: s.Paper}, game.Submission{Variant: s.Variant}
	if standing := school.Count(attempts); standing.Handed() {
		work = game.Submission{Student: s.Listed, Variant: standing.Variant, Answers: standing.Answers}
		outcome.Paper, outcome.Counted = s.Set.Variant(work.Variant), &work
	}
	outcome.Result, err = stored.checker(false).Mark(checker.Paper{Variant: work.Variant, Answers: work.Answers})
	return outcome, err
}
