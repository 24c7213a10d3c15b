package rules

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
)

// fillNaturalRanges gives a task that has no vary the ranges that follow from the end of its game.
func (g *Game) fillNaturalRanges() {
	g.Task.Vary = g.naturalRanges("", g.Task.Start)
	g.Task.Ask = slices.Clone(g.Task.Ask)
	for i, asked := range g.Task.Ask {
		if asked.Start != "" && len(asked.Vary) == 0 { // another start has another natural range
			g.Task.Ask[i].Vary = g.naturalRanges(questionPrefix(asked), asked.Start)
		}
	}
}

// naturalRanges lets each unknown run, from 1, over the values at which the game is not yet over.
func (g *Game) naturalRanges(prefix, source string) (vary []game.Unknown) {
	for _, name := range parseStart(prefix, source).names {
		vary = append(vary, game.Unknown{Name: name, Range: "1.."})
	}
	starts := g.starts(prefix, source, vary)
	for i := range vary {
		natural, found := g.naturalRange(starts, i)
		if !found {
			refuse(prefix+"vary", msg.Classed(ErrNeedsRange, "task.no_natural_range", vary[i].Name))
		}
		vary[i].Range = FormatRange(natural, false)
	}
	return vary
}

// threshold is End, but with all that lies past an exact goal: the goal is approached from one side.
func (g *Game) threshold() *Test {
	end := *g.End
	if end.Linear && end.Within.Len() == 1 {
		goal := end.Within.Lo
		end.Within = map[int]span.Span{1: {Lo: goal, Hi: span.Inf}, -1: {Lo: -span.Inf, Hi: goal}}[g.Direction()]
	}
	return &end
}

// descendsToEnd reports whether the game has an end that piles can reach by shrinking.
func (g *Game) descendsToEnd() bool {
	if g.End.Never() || g.Direction() > 0 {
		return false
	}
	return g.Direction() < 0 || g.End.Linear && g.End.Within.Hi <= 0
}

// naturalRange bisects for the value of one unknown at which the game's end begins or ceases to hold.
func (g *Game) naturalRange(starts *Starts, unknown int) (natural span.Span, found bool) {
	end := g.threshold()
	ended := func(value int64) bool {
		values := Values{1, 1, 1, 1}
		values[unknown] = value
		p := starts.At(&values)
		return end.Of(&p.Piles)
	}
	atOne, far := ended(1), int64(2)
	for far < MaxNumber/2 && ended(far) == atOne {
		far *= 2
	}
	erratic := func(e *formula.Expr) bool { return e.Op == formula.Mod || e.Op == formula.Prime }
	if !end.Linear && end.Any(erratic) {
		return natural, false
	}
	if ended(far) == atOne { // the end may lie below every start, as "a <= 0" does
		return span.Span{Lo: 1, Hi: span.Inf}, !atOne && g.descendsToEnd()
	}
	edge := span.Of(1, far).First(func(n int64) bool { return ended(n) != atOne })
	if atOne {
		return span.Span{Lo: edge, Hi: span.Inf}, true
	}
	return span.Span{Lo: 1, Hi: edge - 1}, true
}
