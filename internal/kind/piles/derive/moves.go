package derive

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// Position is a position for every value of S: (7, S), or (6 + S, S).
type Position struct {
	Piles [rules.MaxPiles]Term
	rules.State
}

// At is the position at one value of S.
func (p Position) At(s int64) rules.Pos {
	at := rules.Pos{State: p.State}
	for i, t := range p.Piles {
		at.Piles[i] = t.At(s)
	}
	return at
}

func rowOf(starts *rules.Starts) (row Position) {
	for i, n := range starts.Base {
		row.Piles[i] = constant(n)
	}
	row.Piles[starts.Axis] = Unknown
	return row
}

// Option is one of the game's steps, by its index, with its amount chosen.
type Option struct {
	Step   int
	Amount int64
}

// Move is an option as played from a row. It leads to After, which is the row To with Via in the place of S:
// (6, 3S) is the row (6, S) at 3S.
type Move struct {
	Option
	After, To Position
	Via       Term
	legal     span.Set
}

// mostOptions is as many moves as a pupil would write out.
const mostOptions = 8

func (d *deriver) listOptions() (options []Option) {
	for i, step := range d.game.Steps {
		op := rules.Operations[step.Op]
		linear := op.Operand != rules.OtherPile || d.grows
		small := step.Amount.Hi <= largestFactor || op.Operand == rules.Stones && step.Amount.Hi <= largest
		if !d.require(linear && small && step.Amount.Len() <= int64(mostOptions-len(options))) {
			return nil
		}
		for n := step.Amount.Lo; n <= step.Amount.Hi; n++ {
			options = append(options, Option{i, n})
		}
	}
	return options
}

// moves lists the moves of a row that are legal at some value of S. It gives up on a row where a player
// may have none, since the inequalities know only one way for a game to end.
func (d *deriver) moves(row Position) []Move {
	moves, known := d.movesOf[row]
	if known {
		return moves
	}
	stuck := d.solve(d.unfinished.at(row))
	for _, option := range d.Options {
		step, m := d.game.Steps[option.Step], Move{Option: option, After: row}
		var permitted bool
		m.After.State, permitted = d.game.After(row.State, step)
		for pile := range d.game.Piles {
			if step.Touches(pile) {
				m.After.Piles[pile] = d.result(step, option.Amount, row, pile)
			}
		}
		m.To, m.Via = d.split(m.After)
		m.legal = d.legal(step, row, m.After)
		if permitted && len(m.legal) > 0 {
			moves, stuck = append(moves, m), d.Minus(stuck, m.legal)
		}
	}
	d.require(len(stuck) == 0)
	d.movesOf[row] = moves
	return moves
}

// result is what a step makes of a pile. The terms of a row are never divided.
func (d *deriver) result(step rules.Step, n int64, row Position, pile int) Term {
	t := row.Piles[pile]
	switch step.Op {
	case rules.Add:
		t.Plus += n
	case rules.Take:
		t.Plus -= n
	case rules.Multiply:
		t.Times, t.Plus = t.Times*n, t.Plus*n
	case rules.Divide:
		if t.Constant() {
			t.Plus = step.Result(t.Plus, n)
		} else if step.Rounding == rules.Up {
			t.Plus, t.Over = t.Plus+n-1, n
		} else {
			t.Over = n
		}
	case rules.AddOther:
		other := row.Piles[1-pile]
		t.Times, t.Plus = t.Times+other.Times, t.Plus+other.Plus
	case rules.Pass, rules.Formula:
	}
	if !d.require(t.Times <= largestFactor && t.Plus <= largest) {
		return row.Piles[pile]
	}
	return t
}

// split finds the row in which a position lies. One with S in two piles is a row of its own.
func (d *deriver) split(p Position) (row Position, via Term) {
	varies := func(t Term) bool { return !t.Constant() }
	first := slices.IndexFunc(p.Piles[:], varies)
	if slices.ContainsFunc(p.Piles[first+1:], varies) {
		return p, Unknown
	}
	via, p.Piles[first] = p.Piles[first], Unknown
	return p, via
}

// legal is the values of S at which the rules allow a step, its history aside.
func (d *deriver) legal(step rules.Step, from, to Position) span.Set {
	legal, idle := d.solve(d.allow.at(to)), d.whole()
	for pile := range d.game.Piles {
		if step.Touches(pile) {
			legal = d.Both(legal, d.solve(termWithin(to.Piles[pile], span.Set{{Hi: span.Inf}})))
			idle = d.Both(idle, d.unmoved(step, from, pile))
		}
	}
	if step.Op != rules.Pass {
		legal = d.Minus(legal, idle)
	}
	if step.Which == rules.Larger {
		return d.Both(legal, d.largestPile(from, step.Pile))
	}
	if step.Which == rules.Smaller {
		return d.Minus(legal, d.largestPile(from, step.Pile))
	}
	return legal
}

// unmoved is the values of S at which a step leaves a pile as it was.
func (d *deriver) unmoved(step rules.Step, from Position, pile int) span.Set {
	switch op := rules.Operations[step.Op]; {
	case op.Operand == rules.OtherPile:
		return d.solve(termWithin(from.Piles[1-pile], span.Set{span.Point(0)}))
	case op.Unmoved != nil:
		return d.solve(termWithin(from.Piles[pile], span.Set{op.Unmoved(step.Move)}))
	}
	return nil
}

// largestPile is the values of S at which no pile exceeds the given one.
func (d *deriver) largestPile(p Position, pile int) span.Set {
	values, own := d.whole(), p.Piles[pile]
	for _, other := range p.Piles[:d.game.Piles] {
		lead, within := Term{own.Times - other.Times, own.Plus - other.Plus, 1}, span.Span{Hi: span.Inf}
		if lead.Times < 0 {
			lead, within = Term{-lead.Times, -lead.Plus, 1}, within.Neg()
		}
		values = d.Both(values, d.solve(termWithin(lead, span.Set{within})))
	}
	return values
}
