package app

import (
	"context"
	"slices"

	"kucha/checker"
	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// marking is what a checker depends on besides its set.
type marking struct {
	scale                string
	anyOrder, pointsOnly bool
}

// scale is the set's own or, if that cannot be used, the default and the reason.
func (s Stored) scale() (checker.Scale, error) { return s.loaded.parseScale(s.Entry.Scale) }

func (l *loadedSet) parseScale(text string) (checker.Scale, error) {
	scale, err := checker.ParseScale(text)
	if err == nil {
		err = scale.Check(l.MostPoints())
	}
	if err != nil {
		return checker.Scale{}, err
	}
	return scale, nil
}

// checker marks by the teacher's choices for the set.
func (s Stored) checker(pointsOnly bool) *checker.Checker {
	choices := marking{s.Entry.Scale, s.Entry.AnyOrder, pointsOnly}
	kept, known := s.loaded.checkers.Load(choices)
	if !known {
		scale, _ := s.scale() // Marks warns of it
		options := checker.Options{AnyOrder: s.Entry.AnyOrder, Scale: scale, PointsOnly: pointsOnly}
		kept, _ = s.loaded.checkers.LoadOrStore(choices, checker.New(s.loaded.Set, options))
	}
	return kept.(*checker.Checker)
}

// SetMarking records how the set is marked, unless no mark could be given by that scale.
// Retakes that were marked as their original follow it, since the journal compares their marks.
func (s Stored) SetMarking(ctx context.Context, scale string, anyOrder bool) error {
	if _, err := s.loaded.parseScale(scale); err != nil {
		return err
	}
	others, err := s.Sittings(ctx)
	if err != nil {
		return err
	}
	for _, e := range others {
		if e.RetakeOf == s.Set.Code && e.Scale == s.Entry.Scale && e.AnyOrder == s.Entry.AnyOrder {
			if err := s.w.db.SetMarking(e.ID, scale, anyOrder); err != nil {
				return err
			}
		}
	}
	return s.w.db.SetMarking(s.Entry.ID, scale, anyOrder)
}

// Marks is everything handed in for a set, marked.
type Marks struct {
	*school.Report
	Work *school.Work
	// Drafts are the seats whose answers were never submitted.
	Drafts []Place
}

// Marks marks the set.
func (s Stored) Marks(ctx context.Context, lang msg.Lang) (marks Marks, err error) {
	if marks.Work, err = s.Work(ctx); err != nil {
		return marks, err
	}
	places, err := s.unmarkedPlaces(ctx, marks.Work)
	if err != nil {
		return marks, err
	}
	if marks.Report, err = marks.Work.Report(ctx, s.Set, s.checker(false), marks.Work.People(s.Set)); err != nil {
		return marks, err
	}
	marks.Lang, marks.Drafts = lang, slices.DeleteFunc(places, func(p Place) bool { return !p.Unsubmitted })
	for _, place := range marks.Drafts {
		marks.addDraft(place)
	}
	late, err := s.answeredAfterKey(ctx, marks.People)
	if err != nil {
		return marks, err
	}
	if late != nil {
		marks.Warnings = append(marks.Warnings, msg.New("test.after_key", late))
	}
	if err := s.holdUnearned(ctx, marks.Report); err != nil {
		return marks, err
	}
	if _, err := s.scale(); err != nil {
		marks.Warnings = append(marks.Warnings, msg.New("work.scale_unusable", s.Entry.Scale, err))
	}
	for i, warning := range marks.Warnings {
		marks.Warnings[i] = msg.OnPage(warning)
	}
	return marks, nil
}

// addDraft lists a draft among the problems: it is no work yet, but its pupil is not missing.
func (m *Marks) addDraft(place Place) {
	var who any = place.Name
	if place.Name == "" {
		who = msg.New("sheet.variant", place.Variant)
	}
	message := msg.New("common.at", who, msg.New("test.draft_only"))
	m.Problems = append(m.Problems, school.Problem{Student: place.Name, Message: message})
	sitter := m.Work.Sitter(place.Seat.Seat)
	m.Missing = slices.DeleteFunc(m.Missing, func(p *school.Person) bool { return p.ID == sitter })
}

// forFiles is the report with the warnings that a page shows beside each sheet and each pupil.
func (m *Marks) forFiles() *school.Report {
	report := *m.Report
	report.Warnings = nil
	for _, sheet := range m.Work.CurrentSheets() {
		for _, warning := range sheet.Notes[report.Lang].Warnings {
			report.Warnings = append(report.Warnings, msg.New("common.at", sheet.Name, warning))
		}
	}
	for _, remark := range m.Remarks {
		report.Warnings = append(report.Warnings, msg.OnPage(remark))
	}
	report.Warnings = append(report.Warnings, m.Warnings...)
	return &report
}

// Work reads the set's people and answers.
func (s Stored) Work(ctx context.Context) (*school.Work, error) { return s.w.db.Work(ctx, s.Entry.ID) }

// Submissions counts the people who have handed something in.
func (s Stored) Submissions(ctx context.Context) (count int, err error) {
	work, err := s.Work(ctx)
	if err != nil {
		return 0, err
	}
	for _, attempts := range work.ByPupil() {
		if slices.ContainsFunc(attempts, func(a *school.Attempt) bool { return a.Answered() && !a.Undone }) {
			count++
		}
	}
	return count, nil
}
