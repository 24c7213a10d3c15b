package generator

import (
	"cmp"
	"slices"

	"kucha/game"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// How a model's task is written again with other numbers.

// addend reads the 3 of "a + 3" or "a - 3".
func addend(e *formula.Expr) (int64, bool) {
	if e.Op != formula.Add && e.Op != formula.Sub || e.Args[0].Op != formula.Name || e.Args[1].Op != formula.Num {
		return 0, false
	}
	n := e.Args[1].Value
	return n, n > 0 && n <= maxThreshold
}

// addendsOf skips moves with a condition or a range, which may depend on the number.
func addendsOf(g *rules.Game) (addends []int64) {
	const most = 4
	for _, m := range g.Moves {
		for _, target := range m.To {
			target.Any(func(e *formula.Expr) bool {
				n, ok := addend(e)
				if ok && m.If == nil && m.KFrom == nil && len(addends) < most && !slices.Contains(addends, n) {
					addends = append(addends, n)
				}
				return false
			})
		}
	}
	return addends
}

// withAddends changes equal numbers alike, so that mirrored moves stay mirrored.
func (m *model) withAddends(move *rules.Move, addends []int64) string {
	targets := make([]*formula.Expr, len(move.To))
	for i, target := range move.To {
		targets[i] = target.Rewrite(func(e *formula.Expr) *formula.Expr {
			if n, ok := addend(e); ok && move.If == nil && move.KFrom == nil && slices.Contains(m.addends, n) {
				e.Args[1] = formula.Number(addends[slices.Index(m.addends, n)])
			}
			return e
		})
	}
	return formula.List(targets)
}

// ownStart moves the fixed piles of a question's start as far as the task's have moved.
func (m *model) ownStart(q *rules.Question, piles []*formula.Expr, threshold int64) string {
	if q.Start == "" {
		return ""
	}
	own := make([]*formula.Expr, len(piles))
	for i, f := range q.Starts.Formulas {
		own[i] = f.Expr
		if f.Op == formula.Num && piles[i].Op == formula.Num {
			own[i] = formula.Number(max(min(f.Value, 1), f.Value+piles[i].Value-m.game.Starts.Formulas[i].Value))
		} else if f.Op == formula.Num {
			own[i] = formula.Number(f.Value + m.lift(f.Value, threshold))
		}
	}
	return formula.List(own)
}

// lift is how far a fixed pile of a shrinking game must move to stay above a new threshold.
func (m *model) lift(pile, threshold int64) int64 {
	if m.hasThreshold && m.game.Direction() < 0 && pile >= m.size {
		return threshold - m.size
	}
	return 0
}

func (m *model) draft(d kind.Draw) (task game.Task, ok bool) {
	old := m.game
	task = game.Task{NoRepeat: old.NoRepeat, Moves: m.pinned}
	extras := d.Extras
	if m.pinned == nil {
		if task.Moves, ok = m.moves(d); !ok {
			return task, false
		}
		extras = extras[len(old.Moves):]
	}
	task.End = m.renumber(old.Task.End, d.Threshold, true)
	task.LastWins = m.renumber(old.Task.LastWins, d.Threshold, true)
	task.Allow = m.renumber(old.Task.Allow, d.Threshold, true)
	piles := make([]*formula.Expr, old.Piles)
	for i, f := range old.Starts.Formulas {
		piles[i] = f.Expr
		if f.Op == formula.Num {
			piles[i] = formula.Number(extras[i] + m.lift(f.Value, d.Threshold))
		}
	}
	task.Start = formula.List(piles)
	task.Vary = m.ranges(task, old.Task.Start, old.Starts, d.Threshold)
	for _, q := range old.Questions {
		asked := game.Question{
			Label: q.Label, Find: q.Spelt, Where: m.renumber(q.Where, d.Threshold, false), Of: q.Of,
			Start: m.ownStart(q, piles, d.Threshold), Descending: q.Descending,
		}
		if len(q.Vary) > 0 {
			own := task
			own.Start = cmp.Or(asked.Start, task.Start)
			asked.Vary = m.ranges(own, cmp.Or(q.Start, old.Task.Start), q.Starts, d.Threshold)
		}
		task.Ask = append(task.Ask, asked)
	}
	return task, true
}

func (m *model) moves(d kind.Draw) (moves []game.Move, distinct bool) {
	for i, old := range m.game.Moves {
		source, changed := m.game.Task.Moves[i], *old
		if old.Op == rules.Formula {
			source.To = m.withAddends(old, d.Extras[len(d.Extras)-len(m.addends):])
			source.To = m.renumber(source.To, d.Threshold, false)
			source.If = m.renumber(source.If, d.Threshold, false)
		} else {
			if n := d.Extras[i]; n > 0 && old.Fixed() {
				changed.Amount = span.Point(n)
			} else if n > 0 {
				changed.Amount.Hi = n
			}
			source.Short = changed.String()
		}
		if slices.Contains(moves, source) || m.outOfOrder(i, d.Extras) {
			return nil, false
		}
		moves = append(moves, source)
	}
	return moves, true
}

// outOfOrder reports whether a move has changed places with an earlier one like it, as in «4 или 2 камня».
// That loses no game, since the same amounts are also drawn in the model's order.
func (m *model) outOfOrder(move int, amounts []int64) bool {
	later := m.game.Moves[move]
	for i, earlier := range m.game.Moves[:move] {
		alike := earlier.Op == later.Op && earlier.Which == later.Which && earlier.Rounding == later.Rounding
		if alike && earlier.Fixed() && later.Fixed() &&
			(earlier.Amount.Lo < later.Amount.Lo) != (amounts[i] < amounts[move]) {
			return true
		}
	}
	return false
}

// renumber moves the numbers that depend on the threshold along with it. In the
// rules' bounds that is every limit of its order; elsewhere, those next to it.
func (m *model) renumber(source string, threshold int64, bounds bool) string {
	list, err := formula.ParseList(source)
	if err != nil || !m.hasThreshold {
		return source
	}
	for i, e := range list {
		list[i] = e.Rewrite(func(e *formula.Expr) *formula.Expr {
			bound, ok := rules.AsBound(e)
			switch gap := bound.Limit - m.size; {
			case !ok || bound.Subject.Op == formula.Mod:
				return e
			case gap == 0 || max(gap, -gap) <= min(5, m.size/5):
				bound.Limit = threshold + gap
			case bounds && bound.Limit > m.size/2 && bound.Limit <= maxThreshold:
				bound.Limit = bound.Limit * threshold / m.size
			}
			return bound.Expr()
		})
	}
	return formula.List(list)
}

// ranges moves the end of each range that faces the threshold as far as the natural range has moved.
func (m *model) ranges(task game.Task, oldStart string, starts *rules.Starts, threshold int64) []game.Unknown {
	natural := func(t game.Task, start string) *rules.Starts {
		t.Start, t.Vary, t.Ask = start, nil, nil
		if g, err := rules.Compile(t); err == nil {
			return g.Starts
		}
		return nil
	}
	before, after := natural(m.game.Task, oldStart), natural(task, task.Start)
	vary := make([]game.Unknown, len(starts.Names))
	for i, name := range starts.Names {
		r := starts.Ranges[i]
		switch {
		case m.hasThreshold && before != nil && after != nil:
			j := slices.Index(before.Names, name)
			if was, now := before.Ranges[j], after.Ranges[j]; was.Open() {
				r.Lo += now.Lo - was.Lo
				r.Hi = r.Add(span.Point(max(0, now.Lo-was.Lo))).Hi
			} else if !r.Open() && !now.Open() {
				r.Hi += now.Hi - was.Hi
			}
		case !m.hasThreshold && !r.Open():
			r.Hi += threshold - m.size
		}
		vary[i] = game.Unknown{Name: name, Range: rules.FormatRange(r, false)}
	}
	return vary
}
