package slips

import (
	"fmt"
	"slices"
	"strings"

	"kucha/game"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// rounds reports whether the move divides and then has a remainder to deal with.
func rounds(m *rules.Move) bool { return m.Op == rules.Divide && m.Rounding != rules.Exact }

// otherRoundings rounds each division the other way.
func (l *list) otherRoundings(g *rules.Game) {
	for _, step := range g.Steps {
		if rounds(step.Move) && firstOfEntry(g, step) {
			other := *step.Move
			other.Rounding = rules.Up - other.Rounding
			l.withRules(Slip{Kind: Rounding, Step: step, WholeMove: true}, withEntry(g, step.Entry, other.String()))
		}
	}
}

// homemadeRoundings writes each division as pupils do who have forgotten ceil.
func (l *list) homemadeRoundings(g *rules.Game) {
	if rules.Memory(g) > 0 && g.Piles > 1 {
		return // splitting an entry would change what counts as a repeat
	}
	for _, step := range g.Steps {
		plain := step.Fixed() && (step.Which == rules.AnyPile || step.Which >= rules.PileA)
		if !rounds(step.Move) || !plain || !firstOfEntry(g, step) {
			continue
		}
		for _, way := range []Way{PlusOne, Nearest} {
			if way == Nearest || step.Rounding == rules.Up {
				l.withRules(Slip{Kind: Rounding, Way: way, Step: step, WholeMove: true}, dividedBy(g, step.Entry, way))
			}
		}
	}
}

// dividedBy puts a formula for each pile in place of an entry that divides.
func dividedBy(g *rules.Game, entry int, way Way) game.Task {
	task := withEntry(g, entry)
	for _, step := range g.Steps {
		if step.Entry == entry {
			piles := slices.Clone(rules.PileNames[:g.Piles])
			piles[step.Pile] = quotient(piles[step.Pile], step.Amount.Lo, way)
			task.Moves = append(task.Moves, game.Move{To: strings.Join(piles, ", ")})
		}
	}
	return task
}

func quotient(pile string, n int64, way Way) string {
	switch {
	case way == PlusOne:
		return fmt.Sprintf("%s // %d + 1", pile, n)
	case n%2 == 1:
		return fmt.Sprintf("(%s + %d) // %d", pile, n/2, n)
	}
	// Python rounds a half to the even side: the halves go up in every second stretch of n.
	return fmt.Sprintf("(%[1]s + %[2]d + %[1]s // %[3]d %% 2) // %[3]d", pile, n/2-1, n)
}

// onePile makes every move on the pile that holds the unknown.
func (l *list) onePile(g *rules.Game) {
	if g.Piles == 1 || g.Starts.Axis < 0 {
		return
	}
	task := g.Task
	task.Moves = slices.Clone(task.Moves)
	for entry, move := range g.Moves {
		if one := *move; one.Which == rules.AnyPile && rules.Operations[one.Op].OnPile() {
			one.Which = rules.PileA + rules.Which(g.Starts.Axis)
			task.Moves[entry] = game.Move{Short: one.String()}
		}
	}
	if !slices.Equal(task.Moves, g.Task.Moves) {
		l.withRules(Slip{Kind: OnePile}, task)
	}
}

// notSums tests the threshold on the pile that holds the unknown, and on any one pile.
func (l *list) notSums(g *rules.Game) {
	bound, isBound := rules.AsBound(g.End.Expr)
	if g.Piles == 1 || g.Starts.Axis < 0 || !isBound || !bound.Op.Orders() || !g.End.SumOfAll(g.Piles) {
		return
	}
	var each []*formula.Expr
	for _, name := range rules.PileNames[:g.Piles] {
		bound.Subject = &formula.Expr{Op: formula.Name, Name: name}
		each = append(each, bound.Expr())
	}
	anyPile := each[0]
	for _, next := range each[1:] {
		anyPile = formula.Apply(formula.Or, anyPile, next)
	}
	for _, wrong := range []*formula.Expr{each[g.Starts.Axis], anyPile} {
		task := g.Task
		task.End = wrong.String()
		l.withRules(Slip{Kind: NotSum, Right: g.End.Expr, Wrong: wrong}, task)
	}
}

// missedRules plays the usual game, without a rule that this one adds to it.
func (l *list) missedRules(g *rules.Game) {
	without := func(way Way, drop func(*game.Task)) {
		task := g.Task
		drop(&task)
		l.withRules(Slip{Kind: MissedRule, Way: way}, task)
	}
	if g.NoRepeat != "" {
		without(RepeatBan, func(t *game.Task) { t.NoRepeat = "" })
	}
	if !g.Normal() {
		without(LastWins, func(t *game.Task) { t.LastWins = "" })
	}
	if !g.Allow.Always() {
		without(Constraint, func(t *game.Task) { t.Allow = "" })
	}
}
