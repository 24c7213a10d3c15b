package solver

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// line is the positions whose piles are at + slope·x, for every x from 0. Usually x is the pile on the
// axis, and a move of that pile goes along the line. In a slanted game x stays the start's unknown,
// and every move leads to another line.
type line struct {
	at, slope rules.Piles
	rules.State
}

// option is a step with its amount chosen.
type option struct {
	step   int
	amount int64
}

// exit is an option as played from a row.
type exit struct {
	option
	next  *row
	legal span.Set
}

// rowOptions is nil if the moves are too many, or some move does not take ranges to ranges.
func rowOptions(g *rules.Game) []option {
	options := make([]option, 0, len(g.Steps))
	for i, step := range g.Steps {
		if !followsRows(rules.Operations[step.Op]) || step.Rounding == rules.Exact ||
			step.Amount.Len() > int64(maxRowOptions-len(options)) {
			return nil
		}
		for n := step.Amount.Lo; n <= step.Amount.Hi; n++ {
			options = append(options, option{i, n})
		}
	}
	return options
}

// followsRows reports whether the operation takes ranges to ranges. A pass does, by changing nothing.
func followsRows(op *rules.Operation) bool {
	return op.Before != nil || op.Operand == rules.OtherPile || !op.Grows && !op.Shrinks
}

// solve is the part of the line at which a test of a sum or a product holds.
func (r *rows) solve(t *rules.Test, l *line) span.Set {
	if t.Linear {
		sum := func(p *rules.Piles) int64 { return t.Coef[0]*p[0] + t.Coef[1]*p[1] + t.Coef[2]*p[2] }
		return r.reaching(t.Within, sum(&l.at), sum(&l.slope))
	}
	fixed := int64(1)
	for i, pile := range l.at {
		if i != r.axis && t.Factors[i] == 1 {
			fixed *= pile
		}
	}
	if t.Factors[r.axis] == 0 {
		return r.reaching(t.Within, fixed, 0)
	}
	return r.reaching(t.Within, 0, fixed)
}

// reaching is the x at which at + slope·x lies within a span. The slope must not be negative.
func (r *rows) reaching(within span.Span, at, slope int64) span.Set {
	if slope == 0 {
		if within.Has(at) {
			return wholeRow
		}
		return nil
	}
	x := within.Add(span.Point(-at))
	x.Lo = max(0, x.Lo)
	if slope > 1 {
		x.Lo = span.CeilDiv(x.Lo, slope)
		if !x.Open() {
			x.Hi = span.FloorDiv(x.Hi, slope)
		}
	}
	return r.One(x)
}

// largest is the part of the line at which no other pile exceeds this one.
func (r *rows) largest(l *line, pile int) span.Set {
	set := wholeRow
	for other := range r.game.Piles {
		if lead, gain := l.at[pile]-l.at[other], l.slope[pile]-l.slope[other]; gain >= 0 {
			set = r.Both(set, r.reaching(span.Span{Hi: span.Inf}, lead, gain))
		} else {
			set = r.Both(set, r.reaching(span.Span{Lo: -span.Inf}, -lead, -gain))
		}
	}
	return set
}

// goesAlong reports whether the step changes x.
func (r *rows) goesAlong(step *rules.Step) bool { return !r.slanted && step.Touches(r.axis) }

// follow gives the line that an option leads to, and whether the history permits it.
func (r *rows) follow(from *line, o option) (to line, permitted bool) {
	step := &r.game.Steps[o.step]
	to = *from
	to.State, permitted = r.game.After(from.State, *step)
	for i := range r.game.Piles {
		if !step.Touches(i) || i == r.axis && !r.slanted {
			continue
		}
		amount, growth := o.amount, int64(0)
		if rules.Operations[step.Op].Operand == rules.OtherPile {
			amount, growth = from.at[1-i], from.slope[1-i]
		}
		to.at[i] = step.Result(from.at[i], amount)
		if r.slanted {
			to.slope[i] = step.Result(from.at[i]+from.slope[i], amount+growth) - to.at[i]
		}
	}
	return to, permitted
}

func (r *rows) exits(w *row) []exit {
	if w.exits != nil {
		return w.exits
	}
	w.exits = make([]exit, 0, len(r.options))
	for _, o := range r.options {
		if to, permitted := r.follow(&w.line, o); permitted && slices.Min(to.at[:]) >= 0 {
			if legal := r.legal(&w.line, &to, o); len(legal) > 0 {
				w.exits = append(w.exits, exit{option: o, legal: legal})
			}
		}
	}
	return w.exits
}

// legal is the part of a line from which the option may be played.
func (r *rows) legal(from, to *line, o option) span.Set {
	step := &r.game.Steps[o.step]
	legal := wholeRow
	if rules.Operations[step.Op].Shrinks || !r.game.Allow.Always() {
		legal = r.before(o, r.solve(r.game.Allow, to))
	}
	switch step.Which {
	case rules.Larger:
		legal = r.Both(legal, r.largest(from, step.Pile))
	case rules.Smaller:
		legal = r.Minus(legal, r.largest(from, step.Pile))
	case rules.AnyPile, rules.Both, rules.PileA, rules.PileB, rules.PileC:
	}
	// A move must change something.
	switch op := rules.Operations[step.Op]; {
	case to.at != from.at || !op.OnPile():
	case to.slope != from.slope:
		return r.Minus(legal, r.One(span.Point(0)))
	case !r.goesAlong(step):
		return nil
	case op.Unmoved != nil:
		return r.Minus(legal, r.One(op.Unmoved(step.Move)))
	}
	return legal
}

// before is the values of x that the option turns into members of the set.
func (r *rows) before(o option, set span.Set) span.Set {
	step, n := &r.game.Steps[o.step], o.amount
	if len(set) == 0 || !r.goesAlong(step) {
		return set
	}
	out, before := r.Reserve(len(set)), rules.Operations[step.Op].Before
	for _, s := range set {
		from := before(step.Move, s, n)
		from.Lo = max(from.Lo, 0)
		if s.Open() {
			from.Hi = span.Inf
		}
		out = out.Extend(from)
	}
	return r.Keep(out)
}

func (r *rows) next(w *row, e *exit) *row {
	if e.next == nil {
		to, _ := r.follow(&w.line, e.option)
		e.next = r.row(to)
	}
	return e.next
}
