package rules

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/solver/formula"
)

// Op is what a move does.
type Op uint8

// The operations.
const (
	Add Op = iota
	Take
	Multiply
	Divide
	AddOther
	Pass
	Formula
	opCount
)

// Operations holds all that the engine knows of each Op.
var Operations = [opCount]*Operation{
	Add:      &adding,
	Take:     &taking,
	Multiply: &multiplying,
	Divide:   &dividing,
	AddOther: {
		Operand: OtherPile, Sign: "+", Word: "+other", Grows: true, StandIn: "*2",
		result: adding.result, Bounds: adding.Bounds,
	},
	Pass: {Word: "pass once", Once: true},
	Formula: {
		Grows: true, Shrinks: true,
		alwaysLegal: func(m *Move, _ int64) bool { return m.If == nil && m.KFrom == nil },
	},
}

// Operand is what an operation applies to a pile.
type Operand uint8

// The operands.
const (
	// NoOperand marks an operation on the whole position, which the move's formulas describe. A pass has none.
	NoOperand Operand = iota
	Stones
	Factor
	OtherPile
)

// Operation describes one Op.
type Operation struct {
	Operand Operand
	// Sign stands before the operand in a task file. Word is the whole move, if it has no number.
	Sign, Word string
	// Grows and Shrinks say which way the piles may go.
	Grows, Shrinks bool
	// Once allows the move one time in a game.
	Once bool
	// StandIn is the nearest move of the exam's own, for an operation that the exam does not have.
	StandIn string

	// An operation on one pile has result and Bounds, which also tells whether the pile changes.
	result func(m *Move, pile, n int64) int64
	Bounds func(m *Move, pile, n span.Span) (span.Span, formula.Truth)
	// Before, if there is one, gives the piles that the move takes into a span.
	Before func(m *Move, after span.Span, n int64) span.Span
	// Unmoved, if there is one, gives the piles that the move would leave as they are.
	Unmoved func(m *Move) span.Span

	// alwaysLegal, if there is one, is told the least size of the largest pile that the move can choose.
	alwaysLegal func(m *Move, pile int64) bool
}

// Numbered reports whether the move names its own amount, as "+3" and "*2" do.
func (o *Operation) Numbered() bool { return o.Operand == Stones || o.Operand == Factor }

// OnPile reports whether the move is applied to a pile.
func (o *Operation) OnPile() bool { return o.Operand != NoOperand }

// Has reports whether some move's operation passes the test.
func Has(g *Game, test func(*Operation) bool) bool {
	return slices.ContainsFunc(g.Moves, func(m *Move) bool { return test(Operations[m.Op]) })
}

// Direction is 1 if every move adds stones, -1 if every move removes them, else 0.
// A game with a direction has no cycles.
func (g *Game) Direction() int {
	grows := Has(g, func(o *Operation) bool { return o.Grows })
	shrinks := Has(g, func(o *Operation) bool { return o.Shrinks })
	if grows == shrinks {
		return 0
	}
	return choose.If(grows, 1, -1)
}

func differs(s span.Span, n int64) formula.Truth { return formula.Equal(s, span.Point(n)).Not() }

var adding = Operation{
	Operand: Stones, Sign: "+", Grows: true,
	result: func(_ *Move, pile, n int64) int64 { return pile + n },
	Bounds: func(_ *Move, pile, n span.Span) (span.Span, formula.Truth) { return pile.Add(n), differs(n, 0) },
	Before: func(_ *Move, after span.Span, n int64) span.Span {
		return span.Span{Lo: after.Lo - n, Hi: after.Hi - n}
	},
	alwaysLegal: func(m *Move, _ int64) bool { return m.Which != Smaller },
}

var taking = Operation{
	Operand: Stones, Sign: "-", Shrinks: true,
	result: func(_ *Move, pile, n int64) int64 { return pile - n },
	Bounds: func(_ *Move, pile, n span.Span) (span.Span, formula.Truth) {
		return pile.Add(n.Neg()), formula.Always
	},
	Before: func(_ *Move, after span.Span, n int64) span.Span {
		return span.Span{Lo: after.Lo + n, Hi: after.Hi + n}
	},
	alwaysLegal: func(m *Move, pile int64) bool { return m.Amount.Lo <= pile },
}

var multiplying = Operation{
	Operand: Factor, Sign: "*", Grows: true,
	result: func(_ *Move, pile, n int64) int64 { return span.Times(pile, n) },
	Bounds: func(_ *Move, pile, n span.Span) (span.Span, formula.Truth) { return pile.Mul(n), differs(pile, 0) },
	Before: func(_ *Move, after span.Span, n int64) span.Span {
		return span.Span{Lo: (after.Lo + n - 1) / n, Hi: after.Hi / n}
	},
	Unmoved: func(*Move) span.Span { return span.Point(0) },
}

var dividing = Operation{
	Operand: Factor, Sign: "/", Shrinks: true,
	result: func(m *Move, pile, n int64) int64 {
		if m.Rounding == Up {
			return span.CeilDiv(pile, n)
		}
		return span.FloorDiv(pile, n)
	},
	Bounds: func(m *Move, pile, n span.Span) (span.Span, formula.Truth) {
		if m.Rounding == Up {
			return pile.Neg().Div(n).Neg(), min(differs(pile, 0), differs(pile, 1))
		}
		return pile.Div(n), differs(pile, 0)
	},
	Before: func(m *Move, after span.Span, n int64) span.Span {
		if m.Rounding == Up {
			return span.Span{Lo: (after.Lo-1)*n + 1, Hi: after.Hi * n}
		}
		return span.Span{Lo: after.Lo * n, Hi: after.Hi*n + n - 1}
	},
	Unmoved:     func(m *Move) span.Span { return span.Span{Hi: choose.If[int64](m.Rounding == Up, 1, 0)} },
	alwaysLegal: func(m *Move, pile int64) bool { return m.Rounding != Exact && pile >= 2 },
}
