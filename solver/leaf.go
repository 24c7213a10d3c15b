package solver

import (
	"kucha/internal/base/span"
	"kucha/solver/rules"
)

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
			if value = w.q.Report.Eval(env); max(value, -value) > rules.MaxPile {
				w.q.Report.Fail("formula.overflow", env)
			}
		}
		w.keep(span.Point(value), 1)
	}
}
