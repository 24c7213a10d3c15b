package solver

import (
	"errors"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

// A sweep halves the starts until each block is either settled as a whole by
// bounds or by its period, or small enough for the graph. So an open range ends
// with a proof, and a wide one costs only what lies near the edges of its layers.

// A block of leafStarts may be searched start by start, and one of fewestStarts always is.
const (
	leafStarts   = 1024
	fewestStarts = 64
)

// block gives each unknown a range.
type block [formula.MaxUnknowns]span.Span

type sweep struct {
	*Solver
	q        *rules.Question
	unknowns int
	reach    rules.Rank
	leaf     int64
	values   []span.Span
	starts   int64
	// recurring is set inside a block where the condition is known to hold in every period.
	recurring bool
	// promising is set by a proof that succeeds, and cleared by a leaf in which none does.
	promising bool
}

func (s *Solver) sweep(q *rules.Question) (values span.Set, starts int64) {
	w := &sweep{Solver: s, q: q, unknowns: len(q.Starts.Ranges), reach: reach(q.Cond), leaf: leafStarts}
	if w.reach > maxRowRank {
		w.leaf = int64(s.effort.positions) // deep searches from neighbouring blocks would repeat each other
	}
	var all block
	copy(all[:], q.Starts.Ranges)
	err := w.run(all)
	if open := w.openUnknown(all); open >= 0 && errors.Is(err, rules.ErrEffort) {
		w.refuse(open)
	}
	if err != nil {
		throw.Error(err)
	}
	return span.Normal(w.values), w.starts
}

func (w *sweep) run(all block) (err error) {
	defer throw.Catch(&err)
	if w.movable == nil && w.openUnknown(all) >= 0 && !w.wantsSmallest() {
		movable := w.provenMoves()
		w.movable = &movable
	}
	for i := range w.unknowns {
		tail := all
		tail[i].Lo = rules.MaxNumber
		if all[i].Open() && !w.wantsSmallest() && w.bound(w.q, tail) == formula.Maybe && w.period(tail, i) == 0 {
			w.refuse(i)
		}
	}
	w.visit(all)
	return nil
}

func (w *sweep) refuse(unknown int) {
	name, lowest := w.q.Starts.Names[unknown], w.q.Starts.Ranges[unknown].Lo
	throw.Error(msg.Classed(rules.ErrNeedsRange, "limit.open_range", name, lowest))
}

func (w *sweep) wantsSmallest() bool { return w.q.Find == rules.Min || w.q.Find == rules.Min2 }
func (w *sweep) wantsLargest() bool  { return w.q.Find == rules.Max || w.q.Find == rules.Max2 }

// openUnknown picks the open range that starts lowest, so that all of them advance; -1 if none is open.
func (w *sweep) openUnknown(b block) int {
	open := -1
	for i, s := range b[:w.unknowns] {
		if s.Open() && (open < 0 || s.Lo < b[open].Lo) {
			open = i
		}
	}
	return open
}

func (w *sweep) size(b block) int64 {
	size := int64(1)
	for _, s := range b[:w.unknowns] {
		size = span.Times(size, s.Len())
	}
	return size
}

func (w *sweep) visit(b block) {
	w.meter.Spend(1)
	if w.cannotImprove(b) {
		return
	}
	size := w.size(b)
	if size > leafStarts {
		settled, repeats := w.settle(b)
		if settled {
			return
		}
		if repeats {
			w.recurring = true
			defer func() { w.recurring = false }()
		}
	}
	if size <= w.leaf {
		w.search(w.trimmed(b))
		return
	}
	low, high := w.split(b)
	if w.wantsLargest() && w.openUnknown(b) < 0 {
		low, high = high, low
	}
	w.visit(low)
	w.visit(high)
}

// settle tries to answer for a whole block by a proof. Failing that, it tells whether the block repeats.
func (w *sweep) settle(b block) (settled, repeats bool) {
	switch truth := w.bound(w.q, b); {
	case truth == formula.Never:
		settled = true
	case truth == formula.Always && (w.q.Report == nil || w.q.Find == rules.Count):
		w.keep(b[0], w.size(b))
		settled = true
	case truth == formula.Maybe && !w.recurring:
		settled, repeats = w.byPeriod(b)
	}
	w.promising = w.promising || settled
	return settled, repeats
}

// widest picks the unknown along which to cut a block.
func (w *sweep) widest(b block) int {
	if open := w.openUnknown(b); open >= 0 {
		return open
	}
	widest := 0
	for i := range w.unknowns {
		if b[i].Len() > b[widest].Len() {
			widest = i
		}
	}
	return widest
}

func (w *sweep) split(b block) (low, high block) {
	i := w.widest(b)
	middle := b[i].Lo + b[i].Len()/2
	if b[i].Open() {
		if b[i].Lo > 2*rules.MaxNumber {
			w.refuse(i)
		}
		middle = b[i].Lo + max(64, b[i].Lo)
	}
	low, high = b, b
	low[i].Hi, high[i].Lo = middle-1, middle
	return low, high
}

// cannotImprove reports whether the smallest or largest values are already known to lie outside the block.
func (w *sweep) cannotImprove(b block) bool {
	if !w.wantsSmallest() && !w.wantsLargest() || len(w.values) == 0 {
		return false
	}
	need := 1
	if w.q.Find == rules.Min2 || w.q.Find == rules.Max2 {
		need = 2
	}
	set := span.Normal(w.values)
	best := set.First(need)
	if w.wantsLargest() {
		best = set.Last(need)
	}
	w.values = set
	if len(best) < need || set.Open() {
		return false
	}
	reported := b[0]
	if w.q.Report != nil {
		reported = w.q.Report.Bounds(&startBox(w.q.Starts, b).Box)
	}
	if w.wantsLargest() {
		return reported.Hi <= best[0]
	}
	return reported.Lo >= best[need-1]
}

func (w *sweep) keep(values span.Span, starts int64) {
	w.starts += min(starts, span.Inf-w.starts)
	if w.q.Find == rules.Count {
		return
	}
	if last := len(w.values) - 1; last >= 0 && w.values[last].Hi+1 == values.Lo {
		w.values[last].Hi = values.Hi
		return
	}
	w.meter.Spend(4)
	w.values = append(w.values, values)
}

// trimmed halves a block for as long as proofs settle one of its halves, and gives what is left.
func (w *sweep) trimmed(b block) block {
	for first := true; w.promising && w.size(b) > fewestStarts; first = false {
		low, high := w.split(b)
		if settled, _ := w.settle(low); settled {
			b = high
		} else if settled, _ = w.settle(high); settled {
			b = low
		} else {
			w.promising = !first
			break
		}
	}
	return b
}

// search tests each start of a block.
func (w *sweep) search(b block) {
	var values rules.Values
	starts := func(yield func(rules.Pos) bool) {
		for values = range rules.Combinations(b[:w.unknowns]) {
			if !yield(w.q.Starts.At(&values)) {
				return
			}
		}
	}
	w.meter.Spend(w.size(b))
	if w.reach > 0 {
		w.explore(starts, w.reach)
	}
	for p := range starts {
		if w.game.Over(p, &w.meter) || !w.holds(w.q.Cond, p, &values) {
			continue
		}
		value := values[0]
		if w.q.Report != nil {
			w.meter.Spend(w.q.Report.Cost / 8)
			env := p.Piles.Env()
			env.Unknowns = &values
			value = rules.Bounded(w.q.Report, env)
		}
		w.keep(span.Point(value), 1)
	}
}
