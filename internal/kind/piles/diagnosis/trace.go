package diagnosis

import (
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/python"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

// The odds against chance that it takes to name a cause. They are set so that the rates in docs/marking.md hold.
const (
	sureOfSeveral = 4  // a common slip that spoilt several answers
	sureOfOne     = 8  // a common slip that spoilt one
	sureOfRare    = 16 // a rare slip, or a pair
)

// rare lists the slips that few pupils make.
var rare = []string{slips.NotExtreme, slips.ExactMove, slips.FinishedStart}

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
	case slices.Contains(rare, r.slip.Kind):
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

// Trace looks for one slip that gives all the answers, and then for two.
func (d *diagnosis) Trace(answers []kind.Given) *kind.Cause {
	s := d.sheet(answers)
	if len(s.wrong) == 0 {
		return nil
	}
	gives := func(r *reading) bool { return r.givesAll(s.written) }
	if at := slices.IndexFunc(d.singles, gives); at >= 0 {
		return d.single(d.singles[at], d.singles[at+1:], s)
	}
	if r := d.shortRange(s); r != nil {
		return d.cause(r, s)
	}
	if len(s.wrong) > 1 && s.odds >= sureOfRare {
		if at := slices.IndexFunc(d.allPairs(), gives); at >= 0 {
			return d.cause(d.pairs[at], s)
		}
	}
	return nil
}

// single is the cause that the likeliest reading makes, with a less likely one of another kind that does as well.
func (d *diagnosis) single(r *reading, others []*reading, s sheet) *kind.Cause {
	if !s.proves(r) {
		return nil
	}
	cause := d.cause(r, s)
	alike := func(other *reading) bool { return other.slip.Kind != cause.Kind && other.givesAll(s.written) }
	if at := slices.IndexFunc(others, alike); at >= 0 {
		cause.Alike = new(others[at].bug(s))
	}
	return cause
}

func (d *diagnosis) allPairs() []*reading {
	if d.pairs == nil {
		d.pairs = []*reading{}
		for _, first := range d.singles {
			d.pairs = append(d.pairs, lists.Map(slips.After(&first.slip), first.with)...)
		}
	}
	return d.pairs
}

// shortRange tries a range that stops at the round number above the values written or, if several answers are far
// from the key, at the largest of them.
func (d *diagnosis) shortRange(s sheet) *reading {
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
			if r := d.truth.with(*slip); r.givesAll(s.written) {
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

// cause is the slips of a reading that gives the sheet, each with its line of the pupil's program.
func (d *diagnosis) cause(r *reading, s sheet) *kind.Cause {
	cause := &kind.Cause{}
	for ; r.under != nil; r = r.under {
		bug := r.bug(s)
		if program := d.program(); program != nil {
			bug.Wrong, bug.Right = program.Faulty(d.game, &r.slip, r.spoilt(s)...)
			bug.ChangeBack = r.slip.Kind == slips.AnyVsEvery && d.game.Questions[bug.Question].Cond.IsBlunder()
		}
		cause.Kind, cause.Bugs = r.slip.Kind, slices.Insert(cause.Bugs, 0, bug)
	}
	return cause
}

// bug is the reading's own slip, at the first wrong answer that it changes.
func (r *reading) bug(s sheet) kind.Bug { return kind.Bug{Slip: r.named, Question: r.spoilt(s)[0]} }

// spoilt lists the questions whose wrong answers come of the reading's own slip, or else the first wrong one.
func (r *reading) spoilt(s sheet) (questions []int) {
	for _, answer := range s.wrong {
		if !r.under.gives(answer) {
			questions = append(questions, answer.Question)
		}
	}
	if questions == nil {
		return []int{s.wrong[0].Question}
	}
	return questions
}

// shortProgram is the program of the solution, or nil for a game that has no short one.
func (d *diagnosis) shortProgram() *python.Short {
	// Without a program the slip is still told in words. The language is only that of the comments.
	program, _ := python.ShortProgram(solver.New(d.game, solver.Light), d.key, msg.English)
	return program
}
