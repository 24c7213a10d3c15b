package generator

import (
	"context"
	"errors"
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
)

// leeway is how far a plan departs from the request, because stricter ones have run short.
type leeway struct {
	// stretch lets the numbers of a model, an exam or a narrowed family range further.
	stretch bool
	// noWords, if set, is why the models' words are given up.
	noWords error
	// byRules takes a model to the family that plays by its rules, if there is one.
	byRules bool
	// anyStarts lets a model's range hold starts at which the game is over, which the paper then leaves out in words.
	anyStarts bool
	// anyForms lets the papers of one family be asked in different forms.
	anyForms bool
}

// loosened gives the leeway to try after this plan, the mildest first. Found is the most variants so far.
func (p *plan) loosened(found int) (_ leeway, more bool) {
	switch {
	case p.anyStarts, p.anyForms:
	case !p.stretch && (len(p.models) > 0 || p.narrowed || p.exam != ""):
		return leeway{stretch: true, noWords: p.noWords, byRules: p.byRules}, true
	case p.boundByWords():
		return leeway{noWords: msg.New("reword.dropped", msg.New("reword.fixed_range", found)), byRules: p.byRules}, true
	case !p.byRules && len(p.Models) > 0:
		return leeway{noWords: p.noWords, byRules: true}, true
	case p.boundByStarts():
		return leeway{stretch: true, noWords: p.noWords, anyStarts: true}, true
	case p.exam == "" && p.asksAlike() && slices.ContainsFunc(p.usedUp, func(s *stream) bool { return s.slots != nil }):
		return leeway{stretch: p.stretch, anyForms: true}, true
	}
	return leeway{}, false
}

func (p *plan) boundByStarts() bool {
	return slices.ContainsFunc(p.usedUp, func(s *stream) bool { return s.shapes != nil && s.rejected[gateLegalMoves] > 0 })
}

// bestPlan is the strictest that can be filled. If none can, it tells of the one that came closest.
func bestPlan(ctx context.Context, r *Request) (*plan, error) {
	var shortage error
	found := -1
	for l, more := (leeway{}), true; more; {
		p, err := filledPlan(ctx, r, l)
		switch {
		case err == nil || ctx.Err() != nil:
			return p, err
		case l.byRules: // the teacher never asked for that family, so its faults would tell them nothing
			more = isShort(err)
		case !isShort(err):
			return nil, err
		case p.placed > found:
			found, shortage = p.placed, err
		}
		if more {
			l, more = p.loosened(found)
		}
	}
	return nil, shortage
}

func isShort(err error) bool {
	return errors.Is(err, kind.ErrTooFewGames) || errors.Is(err, kind.ErrTooFewForBank)
}

// filledPlan places every variant.
func filledPlan(ctx context.Context, r *Request, l leeway) (*plan, error) {
	p, err := newPlan(ctx, r, l)
	if err != nil {
		return nil, err
	}
	err = p.fill(ctx)
	if errors.Is(err, kind.ErrTooFewForBank) && p.keys == nil && p.placed <= classSize {
		// A bank this small must differ in its keys too, and the number given must be one that can be had.
		if p, err = newPlan(ctx, r, l); err == nil {
			p.keys = map[string]bool{}
			err = p.fill(ctx)
		}
	}
	return p, err
}

// departures tell where a filled plan is not what was asked for.
func (p *plan) departures() []error {
	switch {
	case p.stretch && p.narrowed:
		p.notes.Note(msg.New("options.stretched"))
	case p.stretch && p.exam != "":
		p.notes.Note(msg.New("generate.exam_stretched"))
	case p.stretch:
		p.notes.Note(msg.New("generate.stretched"))
	}
	if p.anyForms {
		p.notes.Note(msg.New("generate.any_forms"))
	}
	if p.anyStarts {
		p.notes.Note(msg.New("generate.any_starts"))
	}
	if p.boundsAreIdle() {
		p.notes.Note(msg.New("generate.idle_bounds", msg.New("option.amounts"), msg.New("option.factors")))
	}
	p.noteRecipes()
	p.noteUnusedFamilies()
	p.noteWords()
	return p.notes
}
