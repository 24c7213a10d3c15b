package python

import (
	"math"
	"slices"

	"kucha/internal/base/lists"
	"kucha/solver/slips"
)

// With is the program with a slip made in it, or nil if no edit of this program makes that slip.
// Where each question has its own line, those of the spared ones stay as they are.
func (s *Script) With(slip *slips.Slip, spared ...int) *Script {
	if s == nil || slip.Way == slips.OtherProgram {
		return nil
	}
	edited := *s
	if edited.edit(slip) {
		return &edited
	}
	edited.asks = slices.Clone(s.asks)
	for i := range edited.asks {
		if !slices.Contains(spared, i) && !edited.editAsk(i, slip) {
			return nil
		}
	}
	return &edited
}

// edit makes a slip in the function, if that is its place. It leaves the old list of calls as it is.
func (f *function) edit(slip *slips.Slip) (made bool) {
	switch {
	case slip.Wrong != nil:
		f.end = endOf(slip.Wrong)
	case slip.Kind == slips.ExactMove:
		f.exact = true
	case slip.Kind == slips.AnyLeft:
		f.anyLeft = true
	case slip.Kind == slips.MissedMove, slip.Kind == slips.OnePile:
		left := callsOf(slip.Game)
		f.calls = lists.Filter(f.calls, func(c call) bool {
			return slices.ContainsFunc(left, func(other call) bool { return other.to == c.to })
		})
	case slip.Kind == slips.Rounding, slip.Kind == slips.BothPiles, slip.Kind == slips.WrongLetter:
		f.calls = slices.Clone(f.calls)
		for i := range f.calls {
			if c := &f.calls[i]; slip.Covers(c.entry, c.pile) {
				c.edit(slip)
			}
		}
		// Whoever moves both piles at once has one call for the two.
		f.calls = slices.CompactFunc(f.calls, func(c, next call) bool { return c.to == next.to })
	default:
		return false
	}
	return true
}

var misroundings = map[slips.Way]*form{
	slips.PlusOne:     {"%[1]s // %[2]d + 1", func(x, n float64) float64 { return math.Floor(x/n) + 1 }},
	slips.Nearest:     {"round(%[1]s / %[2]d)", func(x, n float64) float64 { return math.RoundToEven(x / n) }},
	slips.Unrounded:   {"%[1]s / %[2]d", func(x, n float64) float64 { return x / n }},
	slips.UnroundedUp: {"(%[1]s + %[3]d) / %[2]d", func(x, n float64) float64 { return (x + (n - 1)) / n }},
}

func (c *call) edit(slip *slips.Slip) {
	switch moved, other := &c.to[c.pile], &c.to[1-c.pile]; {
	case slip.Kind == slips.BothPiles:
		other.form, other.n = moved.form, moved.n
	case slip.Kind == slips.WrongLetter:
		c.to[1].pile = 0
	case misroundings[slip.Way] != nil:
		moved.form = misroundings[slip.Way]
	case moved.form == roundedUp:
		moved.form = roundedDown
	default:
		moved.form = roundedUp
	}
}

// editAsk makes a slip in one question's line, and reports whether the program has a place for it.
func (s *Script) editAsk(question int, slip *slips.Slip) (made bool) {
	a := &s.asks[question]
	switch slip.Kind {
	case slips.AnyVsEvery:
		if last := len(a.tests) - 1; a.tests[last].moves == 2 {
			a.tests = slices.Clone(a.tests)
			a.tests[last].unlucky = !a.tests[last].unlucky
			return s.switched // without the switch, a pupil edits the function and runs it once more
		}
	case slips.TooEarly:
		a.tests = lists.Filter(a.tests, func(t test) bool { return !t.negated || t.moves == 0 })
	case slips.NotExtreme:
		a.find = slip.Game.Questions[question].Find
	case slips.ShortRange:
		a.values.Hi = min(a.values.Hi, slip.Number)
	case slips.FinishedStart:
		a.values.Lo = min(a.values.Lo, 1)
	case slips.OldPile:
		a.start[1-a.axis] = slip.Number
	default:
		return false
	}
	return true
}
