package rules

import (
	"cmp"
	"slices"
	"strings"

	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
)

// Test is a condition on the piles.
type Test struct {
	*formula.Formula
	// Linear says that the condition is just "the sum of Coef[i] * pile i lies
	// Within", with each Coef 0 or 1. That can be solved for a pile.
	Linear bool
	Coef   Piles
	Within span.Span
	// Product says that the condition is "the product of the piles marked in Factors lies Within".
	Product bool
	Factors Piles
}

// Of tests a position's piles.
func (t *Test) Of(p *Piles) bool {
	if t.Linear {
		return t.Within.Has(t.Coef[0]*p[0] + t.Coef[1]*p[1] + t.Coef[2]*p[2])
	}
	return t.Eval(p.Env()) != 0
}

// Always reports whether the condition is the constant True.
func (t *Test) Always() bool { return t.Linear && t.Within == span.All }

// Never reports whether the condition is the constant False.
func (t *Test) Never() bool { return t.Linear && t.Within.Len() == 0 }

// SumOfAll reports whether the condition bounds the total of all the piles.
func (t *Test) SumOfAll(piles int) bool {
	return t.Linear && t.Coef[0]+t.Coef[1]+t.Coef[2] == int64(piles)
}

// Bound is a comparison turned so that its constant stands on the right.
type Bound struct {
	Subject *formula.Expr
	Op      formula.Op
	Limit   int64
}

var mirrored = map[formula.Op]formula.Op{
	formula.Lt: formula.Gt, formula.Le: formula.Ge, formula.Gt: formula.Lt, formula.Ge: formula.Le,
	formula.Eq: formula.Eq, formula.Ne: formula.Ne,
}

// AsBound reads a comparison of something with a constant.
func AsBound(e *formula.Expr) (Bound, bool) {
	switch {
	case !e.Op.Compares():
	case e.Args[1].Op == formula.Num:
		return Bound{e.Args[0], e.Op, e.Args[1].Value}, true
	case e.Args[0].Op == formula.Num:
		return Bound{e.Args[1], mirrored[e.Op], e.Args[0].Value}, true
	}
	return Bound{}, false
}

// Expr puts the comparison back together.
func (b Bound) Expr() *formula.Expr { return formula.Apply(b.Op, b.Subject, formula.Number(b.Limit)) }

// Within is the values of the subject that meet the bound. For != they are not one span.
func (b Bound) Within() (within span.Span, ok bool) {
	n := b.Limit
	within, ok = map[formula.Op]span.Span{
		formula.Lt: {Lo: -span.Inf, Hi: n - 1}, formula.Le: {Lo: -span.Inf, Hi: n}, formula.Eq: {Lo: n, Hi: n},
		formula.Ge: {Lo: n, Hi: span.Inf}, formula.Gt: {Lo: n + 1, Hi: span.Inf},
	}[b.Op]
	return within, ok
}

// Terms marks the piles that e joins with op, if it is nothing else and has no pile twice.
func Terms(e *formula.Expr, op formula.Op) (used Piles, ok bool) {
	var walk func(e *formula.Expr) bool
	walk = func(e *formula.Expr) bool {
		if e.Op == op {
			return !slices.ContainsFunc(e.Args, func(arg *formula.Expr) bool { return !walk(arg) })
		}
		pile := slices.Index(PileNames[:], e.Name)
		if pile < 0 || used[pile] == 1 {
			return false
		}
		used[pile] = 1
		return true
	}
	ok = walk(e)
	return used, ok
}

type pileText struct {
	piles  int
	source string
}

var tests cache[pileText, *Test]

func (g *Game) test(key, source, fallback string) *Test {
	source = cmp.Or(strings.TrimSpace(source), fallback)
	return tests.get(pileText{g.Piles, source}, len(source), func() *Test {
		return newTest(compileFormula(key, source, pileScope(g.Piles)))
	})
}

func compileFormula(key, source string, scope formula.Scope) *formula.Formula {
	defer throw.At(key)
	return throw.Must(formula.Compile(throw.Must(formula.Parse(source)), scope))
}

func compileAll(key string, list []*formula.Expr, scope formula.Scope) []*formula.Formula {
	defer throw.At(key)
	all := make([]*formula.Formula, len(list))
	for i, e := range list {
		all[i] = throw.Must(formula.Compile(e, scope))
	}
	return all
}

func newTest(f *formula.Formula) *Test {
	t := &Test{Formula: f}
	if f.Op == formula.Bool || f.Op == formula.Num {
		t.Linear, t.Within = true, span.Span{Lo: 1}
		if f.Value != 0 {
			t.Within = span.All
		}
		return t
	}
	bound, ok := AsBound(f.Expr)
	if !ok || bound.Op == formula.Ne || max(bound.Limit, -bound.Limit) > MaxNumber {
		return t
	}
	t.Coef, t.Linear = Terms(bound.Subject, formula.Add)
	if !t.Linear {
		t.Factors, t.Product = Terms(bound.Subject, formula.Mul)
	}
	t.Within, _ = bound.Within()
	return t
}
