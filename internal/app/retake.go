package app

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/templates/report"
	"kucha/templates/statement"
)

// ErrNoRetake is the class of a work in which nobody erred or was absent.
var ErrNoRetake = errors.New("nobody needs a retake")

// Retake makes a set for those who were absent in a marked sheet, or erred and have no mark above the given one.
// The order says what else to avoid.
func Retake(ctx context.Context, marked *school.Report, maxMark int, o Order) (*game.Set, error) {
	erred, undecided := marked.Retakers()
	var retakers []school.Retaker
	for _, r := range erred {
		if r.AtBest <= maxMark {
			retakers = append(retakers, r)
		} else if r.Result.Grade == 0 {
			undecided = append(undecided, r.Person)
		}
	}
	var waiting []string
	for _, p := range slices.DeleteFunc(undecided, (*school.Person).Waits) { // the problems name the others
		waiting = append(waiting, cmp.Or(p.Name, marked.Lang.T("sheet.variant", p.Variant)))
	}
	if waiting != nil {
		o.Warn(msg.New("retake.waiting", msg.SomeOf(waiting)))
	}
	for _, problem := range marked.Problems {
		o.Warn(msg.New("retake.unmarked", problem.Message))
	}
	if retakers == nil && erred != nil {
		return nil, msg.Classed(ErrNoRetake, "retake.nobody_so_low", maxMark)
	}
	slices.SortFunc(retakers, func(a, b school.Retaker) int { return cmp.Compare(a.ID, b.ID) }) // the list's order
	return o.retake(ctx, marked.Set, retakers, 0)
}

// retake gives each pupil a paper like their own, less the games that they have passed, headed by hints about
// their slips. Earlier is how many retakes of the work are known.
func (o *Order) retake(
	ctx context.Context, original *game.Set, retakers []school.Retaker, earlier int,
) (*game.Set, error) {
	if len(retakers) == 0 {
		return nil, msg.Classed(ErrNoRetake, "retake.nobody")
	}
	o.Lang = cmp.Or(o.Lang, msg.Lang(original.Lang))
	o.Title = cmp.Or(o.Title, retakeTitle(original, earlier, o.Lang))
	o.Avoid(original)
	inUse := original.InUse().Variants
	for i, r := range retakers {
		paper := cmp.Or(original.Variant(r.Paper), inUse[i%len(inUse)].Whole())
		if r.Result != nil {
			paper = paper.Without(r.Result.Passed(paper))
		}
		o.Again = append(o.Again, *paper)
	}
	made, err := o.makeAfter(ctx, original.Order)
	if err != nil {
		return nil, err
	}
	made.RetakeOf, made.Order.Lesson = cmp.Or(original.RetakeOf, original.Code), original.Order.Lesson
	for i, r := range retakers {
		v := &made.Variants[i]
		v.Student, v.Passed = r.Name, o.Again[i].Passed
		if r.Name == "" {
			v.Hints = []string{o.Lang.T("retake.for_variant", r.Paper)}
		}
		if r.Result != nil {
			v.Hints = append(v.Hints, report.Hints(r.Result, o.Lang)...)
		} else if missed := original.Variant(r.Paper); missed != nil && missed.Hints != nil {
			v.Hints = missed.Hints // they have yet to see these
		}
	}
	made.Seal() // its papers now number their games as the whole ones do
	return made, nil
}

// retakeTitle numbers the retakes of a work from the second on.
func retakeTitle(original *game.Set, earlier int, lang msg.Lang) string {
	const mostRetakes = 20
	prefix := func(nth int) string { return lang.T(choose.If(nth == 1, "retake.title", "retake.title_nth"), "", nth) }
	work := statement.Heading(original)
	for nth := 1; original.RetakeOf != "" && nth <= mostRetakes; nth++ {
		if rest, found := strings.CutPrefix(work, prefix(nth)); found {
			work, earlier = rest, max(earlier, nth)
		}
	}
	title := []rune(prefix(earlier+1) + work)
	return string(title[:min(len(title), longestTitle)])
}

// Retakers lists who erred or has no work, in list order. In a class's work they are the class's present pupils.
func (s Stored) Retakers(ctx context.Context, marks Marks) ([]school.Retaker, error) {
	all, _ := marks.Retakers()
	all = slices.DeleteFunc(all, func(r school.Retaker) bool { return s.Entry.Class != 0 && r.Guest })
	group, err := s.group(ctx)
	for i, r := range all {
		all[i].Elsewhere = group.Elsewhere(r.ID, s.Entry.ID)
		if group != nil && group[0].Final[r.ID].Result != nil {
			all[i].AtBest = group[0].Final[r.ID].Result.AtBest
		}
	}
	return all, err
}

// group is the work's part of the journal, if it is a class's and has other sittings.
func (s Stored) group(ctx context.Context) (school.Group, error) {
	others, err := s.Sittings(ctx)
	if err != nil || len(others) == 0 {
		return nil, err
	}
	_, group, err := s.InJournal(ctx)
	return group, err
}

// holdUnearned gives a retake's report the marks that wait in the journal, and tells why.
func (s Stored) holdUnearned(ctx context.Context, marked *school.Report) error {
	if !slices.ContainsFunc(marked.Results, func(r school.Result) bool { return r.Credited != nil }) {
		return nil
	}
	group, err := s.group(ctx)
	at := slices.IndexFunc(group, func(c school.Column) bool { return c.SetID == s.Entry.ID })
	for i, result := range marked.Results {
		if at >= 0 && group[at].Scores[result.Author.ID].Unearned {
			marked.Results[i].Grade = 0
			marked.Warnings = append(marked.Warnings, msg.New("retake.unearned", result.Author.Name))
		}
	}
	return err
}

// InJournal gives the class's journal, and the work with its other sittings there. A work of no class has neither.
func (s Stored) InJournal(ctx context.Context) (*school.Journal, school.Group, error) {
	if s.Entry.Class == 0 {
		return nil, nil, nil
	}
	j, err := s.w.Journal(ctx, s.Entry.Class)
	if err != nil {
		return nil, nil, err
	}
	return j, j.Group(s.Entry.ID), nil
}

// Retake stores a retake for those of the Retakers who pass a test, as a work of the same class.
func (s Stored) Retake(ctx context.Context, chosen func(school.Retaker) bool) (id int64, err error) {
	marks, err := s.Marks(ctx, msg.Lang(s.Set.Lang))
	if err != nil {
		return 0, err
	}
	retakers, err := s.Retakers(ctx, marks)
	if err != nil {
		return 0, err
	}
	retakers = slices.DeleteFunc(retakers, func(r school.Retaker) bool { return !chosen(r) })
	others, err := s.Sittings(ctx)
	if err != nil {
		return 0, err
	}
	o := Order{Request: generator.Request{Seed: RandomSeed(), Warn: s.Warn}}
	if s.Entry.Class != 0 {
		err = s.w.followClass(ctx, s.Entry.Class, &o)
	} else {
		err = s.w.AvoidStored(ctx, &o)
	}
	if err != nil {
		return 0, err
	}
	set, err := o.retake(ctx, s.Set, retakers, len(others))
	if err != nil {
		return 0, err
	}
	to, err := Giving{Class: s.Entry.Class}.of(set)
	if err != nil {
		return 0, err
	}
	to.Scale, to.AnyOrder = s.Entry.Scale, s.Entry.AnyOrder
	if s.Entry.Class != 0 {
		for _, r := range retakers {
			to.Pupils = append(to.Pupils, r.ID)
		}
	}
	return s.w.db.AddSet(set, to)
}

// Sittings lists the other sets of the work's group, the earliest first: its original and its retakes.
func (s Stored) Sittings(ctx context.Context) ([]Entry, error) {
	original := cmp.Or(s.Set.RetakeOf, s.Set.Code)
	entries, err := s.w.db.Entries(ctx)
	slices.Reverse(entries)
	return slices.DeleteFunc(entries, func(e Entry) bool {
		related := e.RetakeOf == original || e.Code == s.Set.RetakeOf
		return !related || e.ID == s.Entry.ID || e.Class != s.Entry.Class
	}), err
}
