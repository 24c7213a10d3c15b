package rules

import (
	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/solver/formula"
)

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
