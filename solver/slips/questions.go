package slips

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// inQuestions adds the common slips that leave the rules as they are.
func (l *list) inQuestions(g *rules.Game) {
	l.withConditions(g, AnyVsEvery, otherQuantifier)
	l.withConditions(g, TooEarly, withSoonerLayers)
	if slices.ContainsFunc(g.Questions, func(q *rules.Question) bool { return twoMovesDeep(q.Cond) }) {
		l.withConditions(g, AnyLeft, anyLeftIn(anyByCount))
		for _, program := range []func(rules.Rank) *rules.Cond{anyByLabels, anyByLayers, anyByTurn} {
			l.withConditions(g, AnyLeft, anyLeftIn(program))
			(*l)[len(*l)-1].Way = OtherProgram
		}
	}
}

// MaySpare reports whether a pupil can make the slip elsewhere and not in this question, which has its own line.
func MaySpare(slip *Slip, question int) bool {
	if slip.Kind == AnyLeft {
		return slip.Game.Questions[question].Cond.IsBlunder()
	}
	return slip.Kind == AnyVsEvery || slip.Kind == TooEarly || slip.Kind == NotExtreme || slip.Kind == OldPile
}

// withQuestions adds a slip that changes some of the questions, if it does.
func (l *list) withQuestions(g *rules.Game, kind string, change func(rules.Question) *rules.Question) {
	misread := *g
	misread.Questions = slices.Clone(g.Questions)
	for i, q := range g.Questions {
		if changed := change(*q); changed != nil {
			misread.Questions[i] = changed
		}
	}
	if !slices.Equal(misread.Questions, g.Questions) {
		*l = append(*l, Slip{Kind: kind, Game: &misread})
	}
}

func (l *list) withConditions(g *rules.Game, kind string, change func(*rules.Cond) *rules.Cond) {
	l.withQuestions(g, kind, func(q rules.Question) *rules.Question {
		right := q.Cond
		q.Cond = change(right)
		if q.Cond == right {
			return nil
		}
		return &q
	})
}

func otherQuantifier(c *rules.Cond) *rules.Cond {
	switch {
	case c.IsBlunder():
		return rules.Layer(rules.L(1))
	case c.Is(rules.L(1)):
		return rules.Blunder
	}
	return c
}

func withSoonerLayers(c *rules.Cond) *rules.Cond {
	switch {
	case c.Kind == rules.And:
		if first := withSoonerLayers(c.Args[0]); first != c.Args[0] {
			return rules.Join(rules.And, first, c.Args[1])
		}
	case c.Kind == rules.InLayer && c.Rank >= rules.W(2) && c.Rank <= rules.L(10):
		return rules.Join(rules.Or, c, withSoonerLayers(rules.Layer(c.Rank-2)))
	}
	return c
}

func twoMovesDeep(c *rules.Cond) bool { return c.Is(rules.W(2)) || c.Is(rules.L(2)) }

var winsAtOnce = rules.Layer(rules.W(1))

func some(c *rules.Cond) *rules.Cond      { return rules.Join(rules.SomeMove, c) }
func every(c *rules.Cond) *rules.Cond     { return rules.Join(rules.EveryMove, c) }
func either(c, d *rules.Cond) *rules.Cond { return rules.Join(rules.Or, c, d) }

func without(c, d *rules.Cond) *rules.Cond {
	return rules.Join(rules.And, c, rules.Join(rules.Not, d))
}

// anyLeftIn gives the conditions of a program that still has task 19's "any" where it needs "all".
// Pupils write four sorts of program, and each finds other starts in place of W2 and L2.
func anyLeftIn(program func(rules.Rank) *rules.Cond) func(*rules.Cond) *rules.Cond {
	return func(c *rules.Cond) *rules.Cond {
		switch {
		case c.Is(rules.L(1)):
			return rules.Blunder
		case twoMovesDeep(c):
			return program(c.Rank)
		}
		return c
	}
}

// anyByCount counts the moves that are left, and prints "f(s, 3) and not f(s, 1)".
func anyByCount(rank rules.Rank) *rules.Cond {
	if rank.Wins() {
		return without(anyByTurn(rank), winsAtOnce)
	}
	return without(anyByTurn(rank), rules.Blunder)
}

// anyByLabels gives each position the first label that fits it: W1, L1, W2, then L2, which has an "all" of its own.
func anyByLabels(rank rules.Rank) *rules.Cond {
	labelled := either(winsAtOnce, rules.Blunder)
	second := without(some(without(rules.Blunder, winsAtOnce)), labelled)
	if rank.Wins() {
		return second
	}
	return without(every(either(winsAtOnce, second)), either(labelled, second))
}

// anyByLayers has a function for each layer, which leaves out only the same player's quicker win.
func anyByLayers(rank rules.Rank) *rules.Cond {
	first := without(rules.Blunder, winsAtOnce)
	second := without(some(first), winsAtOnce)
	if rank.Wins() {
		return second
	}
	return without(every(either(winsAtOnce, second)), first)
}

// anyByTurn numbers the turns, and looks for a game that ends on the last one.
func anyByTurn(rank rules.Rank) *rules.Cond {
	if rank.Wins() {
		return some(rules.Blunder)
	}
	return some(some(rules.Blunder))
}

// onExactMove takes "with his first or second move" for "with his second".
func onExactMove(c *rules.Cond) *rules.Cond {
	if c.Is(rules.L(2)) {
		return every(some(rules.Layer(rules.L(1))))
	}
	return c
}

var otherEnd = map[string]string{
	rules.Min: rules.Max, rules.Max: rules.Min, rules.Min2: rules.Max2, rules.Max2: rules.Min2,
}

func fromOtherEnd(q rules.Question) *rules.Question {
	q.Find = otherEnd[q.Find]
	if q.Find == "" {
		return nil
	}
	return &q
}

// fromOne tries the starts from 1, as it is usual to in a growing game, though the range begins higher.
func fromOne(q rules.Question) *rules.Question {
	if !q.Positional() || q.Starts.Ranges[0].Lo <= 1 {
		return nil
	}
	q.Starts = q.Starts.Over(span.Span{Lo: 1, Hi: q.Starts.Ranges[0].Hi})
	return &q
}

// StoppedAt is the slip of trying no start above the last. It is nil unless every question picks among starts.
func StoppedAt(g *rules.Game, last int64) *Slip {
	if !supports(g) || slices.ContainsFunc(g.Questions, func(q *rules.Question) bool { return !q.Positional() }) {
		return nil
	}
	var l list
	l.withQuestions(g, ShortRange, func(q rules.Question) *rules.Question {
		whole := q.Starts.Ranges[0]
		q.Starts = q.Starts.Over(span.Span{Lo: whole.Lo, Hi: max(whole.Lo, min(whole.Hi, last))})
		return &q
	})
	l[0].Number = last
	return &l[0]
}
