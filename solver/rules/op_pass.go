package rules

import "kucha/solver/formula"

// passing leaves the piles as they are.
var passing = Operation{
	Word: "pass once", Once: true,
	whole: func(_ *Move, from Piles, _ int64) (Piles, bool) { return from, true },
	WholeBounds: func(_ *Move, from formula.Box, _ int64) (formula.Box, formula.Truth) {
		return from, formula.Always
	},
}
