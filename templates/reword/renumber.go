package reword

import (
	"regexp"
	"slices"
	"strconv"

	"kucha/internal/base/msg"
	"kucha/internal/intake/reader"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// renumbering follows the numbers of one game into another, whose keys have the same shape.
type renumbering struct{ old, new *rules.Game }

// source lists the numbers of some part of a game.
type source func(*rules.Game) []int64

// valueOf is what a number of the old text must be in the new. An example's numbers are left as they are.
func (r renumbering) valueOf(n reader.Number) (int64, error) {
	switch n.Use {
	case reader.ExampleFrom, reader.ExampleTo, reader.ExampleCount, reader.ExampleVia, reader.ExampleOther:
		return n.Value, nil // reading back checks them
	case reader.StartTerm:
		return n.Value, nil
	}
	if part := sourceOf(n); part != nil {
		return r.follow(n.Value, part), nil
	}
	if now := r.follow(n.Value, allOf); now != n.Value && slices.Contains(allOf(r.old), n.Value) {
		return 0, msg.New("reword.no_form", n.Value, now) // it may be that number, and nothing would notice
	}
	return n.Value, nil
}

// sourceOf is the part of a game that a number comes from, or nil if its use is not known here.
func sourceOf(n reader.Number) source {
	switch n.Use {
	case reader.Amount, reader.AmountEnd:
		return func(g *rules.Game) []int64 { return amountsOf(g, n.Move) }
	case reader.Guard:
		return func(g *rules.Game) []int64 { return guardsOf(g, n.Move) }
	case reader.Threshold, reader.Restated:
		return thresholdsOf
	case reader.UpperBound:
		return func(g *rules.Game) []int64 { return literals(g.Task.LastWins) }
	case reader.Allowed:
		return func(g *rules.Game) []int64 { return literals(g.Task.Allow) }
	case reader.FixedPile:
		return func(g *rules.Game) []int64 { return fixedPilesOf(startsOf(g, n.Question), n.Pile) }
	case reader.RangeLow, reader.RangeHigh:
		return func(g *rules.Game) []int64 { return rangeEndsOf(startsOf(g, n.Question), n.Use) }
	case reader.Filter:
		return func(g *rules.Game) []int64 { return literals(g.Questions[max(0, n.Question)].Where) }
	}
	return nil
}

// follow moves a value as far as its original among a part's numbers has moved. The original may differ by one:
// «больше 33» is 34 in a range. A value that has none stays.
func (r renumbering) follow(value int64, part source) int64 {
	was, now := part(r.old), part(r.new)
	for _, original := range []int64{value, value + 1, value - 1} {
		if i := slices.Index(was, original); i >= 0 && len(now) == len(was) {
			return value + now[i] - original
		}
	}
	return value
}

var literal = regexp.MustCompile(`\b\d+\b`)

func literals(formulas string) (numbers []int64) {
	for _, digits := range literal.FindAllString(formulas, -1) {
		n, _ := strconv.ParseInt(digits, 10, 64) // the formula has been compiled
		numbers = append(numbers, n)
	}
	return numbers
}

func allOf(g *rules.Game) []int64 {
	numbers := literals(g.Task.End + " " + g.Task.LastWins + " " + g.Task.Start)
	for move := range g.Moves {
		numbers = append(numbers, amountsOf(g, move)...)
	}
	return numbers
}

func thresholdsOf(g *rules.Game) []int64 { return literals(g.Task.End) }

func amountsOf(g *rules.Game, move int) []int64 {
	if m := g.Moves[move]; m.Op != rules.Formula {
		return []int64{m.Amount.Lo, m.Amount.Hi}
	}
	return literals(g.Task.Moves[move].K + " " + g.Task.Moves[move].To)
}

// guardsOf a short move are its amounts: «если кратно трём» is how the text says "/3 exact".
func guardsOf(g *rules.Game, move int) []int64 {
	if g.Moves[move].Op != rules.Formula {
		return amountsOf(g, move)
	}
	return literals(g.Task.Moves[move].If)
}

// conditionsOf has the numbers of all that may forbid a move.
func conditionsOf(g *rules.Game) []int64 {
	numbers := literals(g.Task.Allow)
	for _, move := range g.Task.Moves {
		numbers = append(numbers, literals(move.If)...)
	}
	return numbers
}

func startsOf(g *rules.Game, question int) *rules.Starts {
	if question < 0 {
		return g.Starts
	}
	return g.Questions[question].Starts
}

// fixedPilesOf begins with the pile that is meant, since two may be equal.
func fixedPilesOf(starts *rules.Starts, meant int) (piles []int64) {
	for i := range starts.Formulas {
		if pile := starts.Formulas[(meant+i)%len(starts.Formulas)]; pile.Op == formula.Num {
			piles = append(piles, pile.Value)
		}
	}
	return piles
}

func rangeEndsOf(starts *rules.Starts, end reader.Use) (ends []int64) {
	for _, r := range starts.Ranges {
		if end == reader.RangeLow {
			ends = append(ends, r.Lo)
		} else {
			ends = append(ends, r.Hi)
		}
	}
	return ends
}
