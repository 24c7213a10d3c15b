package app

import (
	"context"
	"slices"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/roster"
	"kucha/internal/kind"
	"kucha/internal/school"
)

// Amendment asks for more papers in a set. The others stay as they were printed, and so does the set's code.
type Amendment struct {
	// Newcomers get a paper each. An empty name asks for a spare one.
	Newcomers []string
	// Replaced variants are kept, and each gets a successor under a new number.
	Replaced []int
}

// Amend gives a set with further papers at its end. The order says what else to avoid, and has the seed.
func Amend(ctx context.Context, old *game.Set, a Amendment, o Order) (*game.Set, error) {
	if old.Bank {
		return nil, msg.New("amend.not_for_banks")
	}
	if err := confirmEach(ctx, old.Variants, confirmText); err != nil { // its papers are printed again
		return nil, err
	}
	set := *old
	set.Variants = slices.Clone(old.Variants)
	o.layOut(&set)
	for _, number := range a.Replaced {
		if err := o.replace(ctx, &set, number); err != nil {
			return nil, err
		}
	}
	for _, name := range a.Newcomers {
		if err := o.admit(ctx, &set, plaintext.Tidy(name)); err != nil {
			return nil, err
		}
	}
	return &set, nil
}

func (o *Order) replace(ctx context.Context, set *game.Set, number int) error {
	old := set.Variant(number)
	switch {
	case old == nil:
		return set.UnknownVariant(number)
	case old.ReplacedBy != 0:
		return msg.New("amend.replaced_already", number, set.Successor(number).Number)
	}
	fresh, err := o.paperAfter(ctx, set, old)
	if err != nil {
		return err
	}
	fresh.Student, fresh.Passed, fresh.Hints = old.Student, old.Passed, old.Hints
	old.Student, old.ReplacedBy = "", fresh.Number
	set.Variants = append(set.Variants, fresh)
	return nil
}

func (o *Order) admit(ctx context.Context, set *game.Set, name string) (err error) {
	if name != "" {
		if name, err = school.CleanName(name); err != nil {
			return err
		}
	}
	for _, v := range set.Variants {
		if name != "" && roster.IsShortFor(name, v.Student) {
			return msg.New("amend.has_paper", v.Student, v.Number)
		}
	}
	model := rarestPaper(set.InUse()).Whole() // a newcomer to a retake has passed nothing
	fresh := *model                           // the teacher's own tasks are handed out again, as they were to the class
	fresh.Number = set.NextNumber()
	if model.Games[0].Family != kind.OwnTask {
		fresh, err = o.paperAfter(ctx, set, model)
	}
	fresh.Student, fresh.Hints, fresh.PrintedAs = name, nil, nil
	set.Variants = append(set.Variants, fresh)
	return err
}

// rarestPaper is the first of those whose family, or whose own task, the fewest pupils have.
func rarestPaper(set *game.Set) *game.Variant {
	sort := func(v game.Variant) string {
		if v.Games[0].Family != kind.OwnTask {
			return v.Games[0].Family
		}
		text, _ := v.Games[0].Task.MarshalJSON() // it cannot fail
		return string(text)
	}
	counts := map[string]int{}
	for _, v := range set.Variants {
		counts[sort(v)]++
	}
	return new(slices.MinFunc(set.Variants, func(a, b game.Variant) int { return counts[sort(a)] - counts[sort(b)] }))
}

// paperAfter makes the set's next paper, like one that it has. If it can, it finds a key that is nobody else's.
func (o *Order) paperAfter(ctx context.Context, set *game.Set, model *game.Variant) (v game.Variant, err error) {
	const mostTries = 8
	own := Order{Request: o.Request, Lang: msg.Lang(set.Lang)}
	own.Again, own.Seed = []game.Variant{*model}, o.Seed+int64(set.NextNumber())
	own.Avoid(set)
	for try := range mostTries {
		made, err := own.makeAfter(ctx, set.Order)
		if err != nil {
			return v, err
		}
		v = made.Variants[0]
		if try == 0 {
			set.Order = made.Order // with what this order excludes
		}
		if !slices.ContainsFunc(set.Variants, func(other game.Variant) bool { return other.Key().Equal(v.Key()) }) {
			break
		}
		own.Avoid(made)
	}
	v.Number = set.NextNumber()
	return v, nil
}

// ReplaceVariant gives whoever has a variant a new one, and returns its number.
func (s Stored) ReplaceVariant(ctx context.Context, number int) (int, error) {
	return s.amend(ctx, Amendment{Replaced: []int{number}}, "")
}

// AddPaper makes a paper for a newcomer or, with no name, a spare one, and returns its number.
// In a class's work the newcomer joins the class, unless they are in it.
func (s Stored) AddPaper(ctx context.Context, name string) (int, error) {
	work, err := s.Work(ctx)
	if err != nil {
		return 0, err
	}
	if e := work.Meant(name); e != nil {
		if e.Listed && e.Variant != 0 {
			return 0, msg.New("amend.has_paper", e.Name, e.Variant)
		}
		name = e.Name
	}
	// The names on a stored set's papers are the work's, which may have changed since; so the set is not asked.
	return s.amend(ctx, Amendment{Newcomers: []string{""}}, plaintext.Tidy(name))
}

func (s Stored) amend(ctx context.Context, a Amendment, newcomer string) (number int, err error) {
	if len(s.Set.Variants) >= MaxClass {
		return 0, msg.New("new.count_range", MaxClass)
	}
	o := Order{Request: generator.Request{Seed: RandomSeed(), Warn: s.Warn}}
	if s.Entry.Class != 0 {
		if err := s.w.followClass(ctx, s.Entry.Class, &o); err != nil {
			return 0, err
		}
	}
	grown, err := Amend(ctx, s.loaded.Set, a, o)
	if err != nil {
		return 0, err
	}
	added := &grown.Variants[len(grown.Variants)-1]
	if newcomer != "" && slices.ContainsFunc(s.Set.Variants, func(v game.Variant) bool { return v.Student != "" }) {
		added.Student = newcomer
	}
	return added.Number, s.w.db.Grow(s.Entry.ID, grown, newcomer)
}

// Paper is one variant's worksheet, for each pupil who has it.
func (s Stored) Paper(ctx context.Context, number int) (File, error) {
	dealt, err := s.Dealt(ctx)
	if err != nil {
		return File{}, err
	}
	part := slices.DeleteFunc(slices.Clone(dealt.Variants), func(v game.Variant) bool {
		return v.Number != number || v.ReplacedBy != 0
	})
	if len(part) == 0 {
		return File{}, ErrNotFound
	}
	return papers{dealt}.apart(1, part), nil
}
