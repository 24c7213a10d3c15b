package rules

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/solver/formula"
)

// provablyNeverStuck looks for enough moves that are legal wherever the game goes on.
func (g *Game) provablyNeverStuck() bool {
	if !g.Allow.Always() {
		return false
	}
	var tallest int64 // some pile of an unfinished position is at least this
	if end := g.End; end.SumOfAll(g.Piles) && end.Within.Lo < 0 {
		tallest = (end.Within.Hi + int64(g.Piles)) / int64(g.Piles)
	}
	sure := 0
	for _, m := range g.Moves {
		onTallest := m.Which == AnyPile || m.Which == Larger || g.Piles == 1 && m.Which != Smaller
		if legal := Operations[m.Op].alwaysLegal; legal != nil && legal(m, choose.If(onTallest, tallest, 0)) {
			sure++
		}
	}
	return sure > 1 || g.memory == 0 && (sure == 1 || g.coversEveryRemainder())
}

// coversEveryRemainder reports whether formula moves such as "if a is even" and
// "if a is odd" leave no position out. Conditions on remainders repeat, so one period decides.
func (g *Game) coversEveryRemainder() bool {
	const longestPeriod = 36
	var conditions []*formula.Formula
	var divisors []int64
	for _, m := range g.Moves {
		if m.If != nil && m.KFrom == nil && onRemainders(m.If.Expr, &divisors) {
			conditions = append(conditions, m.If)
		}
	}
	period := int64(1)
	for slices.ContainsFunc(divisors, func(d int64) bool { return period%d != 0 }) && period <= longestPeriod {
		period++
	}
	if conditions == nil || period > longestPeriod {
		return false
	}
	for n := range []int64{period, period * period, period * period * period}[g.Piles-1] {
		p := Piles{n % period, n / period % period, n / period / period}
		if !slices.ContainsFunc(conditions, func(f *formula.Formula) bool { return f.Eval(p.Env()) != 0 }) {
			return false
		}
	}
	return true
}

// onRemainders reports whether a condition only compares remainders of piles, and collects their divisors.
func onRemainders(e *formula.Expr, divisors *[]int64) bool {
	if e.Op == formula.Mod {
		_, ofPiles := Terms(e.Args[0], formula.Add)
		if !ofPiles || e.Args[1].Op != formula.Num || e.Args[1].Value < 1 {
			return false
		}
		*divisors = append(*divisors, e.Args[1].Value)
		return true
	}
	connective := e.Op == formula.And || e.Op == formula.Or || e.Op == formula.Not
	irregular := func(arg *formula.Expr) bool { return !onRemainders(arg, divisors) }
	return (connective || e.Op.Compares() || e.Op == formula.Num) && !slices.ContainsFunc(e.Args, irregular)
}
