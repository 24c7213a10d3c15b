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

// Operations holds all that the engine knows of each Op. An entry lives in a file of its own.
var Operations = [opCount]*Operation{
	Add:      &adding,
	Take:     &taking,
	Multiply: &multiplying,
	Divide:   &dividing,
	AddOther: &addingOther,
	Pass:     &passing,
	Formula:  &byFormula,
}

// Operand is what an operation applies to a pile.
type Operand uint8

// The operands.
const (
	// NoOperand marks an operation on the whole position, for which no pile is chosen.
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

	// An operation on the whole position has these two, which also tell whether the move is legal.
	whole       func(m *Move, from Piles, n int64) (Piles, bool)
	WholeBounds func(m *Move, from formula.Box, n int64) (formula.Box, formula.Truth)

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
