package diagnosis

import (
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/python"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

// The odds against chance that it takes to name a cause. They are set so that the rates in docs/marking.md hold.
const (
	sureOfSeveral = 4  // a common slip that spoilt several answers
	sureOfOne     = 8  // a common slip that spoilt one
	sureOfRare    = 16 // a rare slip, or a pair
	sureOfFitted  = 64 // a slip with a number in it, which is chosen to fit
)

// rare lists the slips that few pupils make.
var rare = []string{slips.NotExtreme, slips.FinishedStart, slips.BothPiles, slips.WrongLetter}

// sheet is a pupil's answers to a game, with their values in ascending order.
type sheet struct {
	written, wrong, blank []kind.Given
	// odds is how unlikely a pupil who merely miscounts is to write just these wrong answers.
	odds float64
}

// proves reports whether the sheet, which a reading gives, would hardly be so by chance.
func (s sheet) proves(r *reading) bool {
	odds := s.odds
	if len(s.blank) > 0 && r.givesAll(s.blank) {
		odds *= 2 // the program printed nothing there, but then a blank is common anyway
	}
	switch {
	case r.slip.Kind == slips.ShortRange: // it has its own tests
		return true
	case r.slip.Kind == slips.OldPile:
		return odds >= sureOfFitted
	case slices.Contains(rare, r.slip.Kind), r.under.under != nil:
		return odds >= sureOfRare
	case r.slip.Kind == slips.MissedMove, r.slip.Way == slips.Nearest && r.slip.Step.Rounding == rules.Down:
		return odds >= sureOfOne // there are many moves to miss, and few call round() where // would do
	case len(s.wrong) > 1:
		return odds >= sureOfSeveral
	}
	return odds >= sureOfOne
}

func (d *diagnosis) sheet(answers []kind.Given) sheet {
	s := sheet{odds: 1}
	for _, answer := range answers {
		answer.Values = sorted(answer.Values)
		if len(answer.Values) == 0 {
			s.blank = append(s.blank, answer)
			continue
		}
		s.written = append(s.written, answer)
		if !d.truth.gives(answer) {
			s.wrong = append(s.wrong, answer)
			s.odds *= odds(answer.Values, d.truth.key(answer.Question))
		}
	}
	return s
}

// offByOne is the odds of the nearest wrong answer.
const offByOne = 2

// odds counts the wrong answers that are as near to the key as this one. Pupils miss by one far more often than
// by twenty, so a slip that gives the nearer answer proves less.
func odds(values, key []int64) float64 {
	const unrelated = 50
	if len(values) != len(key) {
		if slices.ContainsFunc(values, func(v int64) bool { return !slices.Contains(key, v) }) {
			return unrelated
		}
		return offByOne // a part of the key
	}
	product, last := 1.0, 0.0
	for i, value := range values {
		if miss := float64(value) - float64(key[i]); miss != 0 && miss != last { // one miscount may shift them all
			product, last = product*2*max(miss, -miss), miss
		}
	}
	return product
}

// Trace looks for the slips that give all the answers. Those of one rank are rivals, and none is preferred.
// A lower rank has many more ways to fit by chance, and is tried only if no slip of a higher one fits.
func (d *diagnosis) Trace(answers []kind.Given) *kind.Cause {
	s := d.sheet(answers)
	if len(s.wrong) == 0 {
		return nil
	}
	gives := func(r *reading) bool { return r.givesAll(s.written) }
	fitting := likeliest(d.singles, gives)
	if fitting == nil {
		fitting = d.shortRange(s)
	}
	if fitting == nil && len(s.wrong) > 1 && s.odds >= sureOfRare {
		fitting = likeliest(d.pairs(), gives)
	}
	if fitting == nil && len(s.wrong) > 1 && s.odds >= sureOfFitted {
		if at := slices.IndexFunc(d.oldPiles(), gives); at >= 0 { // the sizes next to it are the same slip
			fitting = d.oldPiles()[at : at+1]
		}
	}
	if !slices.ContainsFunc(fitting, s.proves) {
		return nil
	}
	return kind.CauseOf(lists.Map(fitting, s.bugs))
}

// Caution names the one slip whose program prints the first answers rightly, and then finds nothing.
func (d *diagnosis) Caution(answers []kind.Given) string {
	if d.truth.program == nil {
		return ""
	}
	s := d.sheet(answers)
	for _, r := range d.singles {
		if r.slip.Kind == slips.ExactMove && r.program != nil && len(s.written) > 0 && s.printedBy(r.program) {
			return "hint.maybe_exact_move"
		}
	}
	return ""
}

// likeliest lists the readings that pass the test. One about a program unlike the solution's is the last resort.
func likeliest(all []*reading, test func(*reading) bool) []*reading {
	foreign := func(r *reading) bool { return r.slip.Way == slips.OtherProgram }
	if own := lists.Filter(all, func(r *reading) bool { return !foreign(r) && test(r) }); own != nil {
		return own
	}
	return lists.Filter(all, func(r *reading) bool { return foreign(r) && test(r) })
}

func (d *diagnosis) allPairs() (pairs []*reading) {
	for _, first := range d.singles {
		if first.slip.Game != nil {
			pairs = append(pairs, first.withEach(slips.After(&first.slip))...)
		}
	}
	return pairs
}

// shortRange tries a range that stops at the round number above the values written or, if several answers are far
// from the key, at the largest of them.
func (d *diagnosis) shortRange(s sheet) []*reading {
	const round = 50
	if !lists.All(s.wrong, d.mayBeCutOff) {
		return nil
	}
	var largest int64
	for _, answer := range s.written {
		largest = max(largest, slices.Max(answer.Values))
	}
	stops := []int64{max(largest, span.CeilDiv(largest, round)*round-1)}
	if len(s.wrong) > 1 && s.odds >= sureOfRare || largest%round == 0 {
		stops = append(stops, largest)
	}
	for _, last := range stops {
		if slip := slips.StoppedAt(d.game, last); slip != nil {
			if r := d.truth.withEach([]slips.Slip{*slip}); r[0].givesAll(s.written) {
				return r
			}
		}
	}
	return nil
}

// mayBeCutOff is a quick test: a short range loses the large values, and never the smallest.
func (d *diagnosis) mayBeCutOff(answer kind.Given) bool {
	key := d.key[answer.Question].Values
	return d.game.Questions[answer.Question].Find != rules.Min &&
		len(answer.Values) <= len(key) && slices.Max(answer.Values) < slices.Max(key)
}

// bugs are the slips of a reading that gives the sheet. They have lines only if the solution's program, with just
// those lines changed, prints exactly what was written.
func (s sheet) bugs(r *reading) []kind.Bug {
	bugs, program := s.replay(r)
	if program == nil || !s.printedBy(program) {
		for i := range bugs {
			bugs[i].Lines = nil
		}
	}
	return bugs
}

// replay makes a reading's slips in the program again, but not in the lines of the answers that can do without them.
func (s sheet) replay(r *reading) ([]kind.Bug, *python.Script) {
	if r.under == nil {
		return nil, r.program
	}
	bugs, before := s.replay(r.under)
	bug, spared := kind.Bug{Slip: r.named, Question: s.wrong[0].Question}, []int{}
	for question := range slices.Backward(r.solved) {
		spoilt := func(answer kind.Given) bool { return answer.Question == question && !r.under.gives(answer) }
		emptied := func(blank kind.Given) bool { return spoilt(blank) && r.gives(blank) }
		if slices.ContainsFunc(s.wrong, spoilt) {
			bug.Question = question
		} else if !slices.ContainsFunc(s.blank, emptied) {
			spared = append(spared, question)
		}
	}
	after := before.With(&r.slip, spared...)
	if after != nil {
		right := before.Statements()
		for i, wrong := range after.Statements() {
			if wrong != right[i] {
				bug.Lines = append(bug.Lines, kind.Line{Wrong: wrong, Right: right[i]})
			}
		}
	}
	return append(bugs, bug), after
}

func (s sheet) printedBy(program *python.Script) bool {
	printed := program.Run()
	return lists.All(slices.Concat(s.written, s.blank), func(answer kind.Given) bool {
		return slices.Equal(printed[answer.Question], answer.Values)
	})
}
