package derive

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

const (
	// largest bounds every number of a derivation, and largestFactor what it is multiplied by,
	// so that no result comes near overflow, where sums and products stop.
	largest       = 1 << 40
	largestFactor = 1 << 20
	overflow      = 1 << 61
)

// Term is a pile as a function of the unknown S: (Times·S + Plus) // Over.
type Term struct{ Times, Plus, Over int64 }

// Unknown is S itself.
var Unknown = Term{Times: 1, Over: 1}

func constant(n int64) Term { return Term{Plus: n, Over: 1} }

// Constant reports whether the term does not depend on S.
func (t Term) Constant() bool { return t.Times == 0 }

// At is the term's value.
func (t Term) At(s int64) int64 {
	return span.FloorDiv(min(span.Times(t.Times, s), overflow)+t.Plus, t.Over)
}

// Inequality says that a formula of the piles, each of them a term, lies within a set.
// The formula never falls as S grows.
type Inequality struct {
	Subject *formula.Expr
	Piles   [rules.MaxPiles]Term
	Within  span.Set
}

var firstPile = &formula.Expr{Op: formula.Name, Name: rules.PileNames[0]}

func termWithin(t Term, set span.Set) Inequality {
	return Inequality{firstPile, [rules.MaxPiles]Term{t}, set}
}

// Pile is the term that a name in the subject stands for.
func (i Inequality) Pile(name string) Term { return i.Piles[slices.Index(rules.PileNames[:], name)] }

func (i Inequality) value(e *formula.Expr, s int64) int64 {
	if e.Op == formula.Num {
		return e.Value
	}
	if e.Op == formula.Name {
		return i.Pile(e.Name).At(s)
	}
	total, combine := i.value(e.Args[0], s), rising[e.Op]
	for _, arg := range e.Args[1:] {
		total = min(combine(total, i.value(arg, s)), overflow)
	}
	return total
}

// progress is how far the subject of a game's end has gone towards that end.
func (i Inequality) progress(s int64) int64 {
	if i.Within.Open() {
		return i.value(i.Subject, s)
	}
	return -i.value(i.Subject, s)
}

// atEdge is the progress on both sides of where the inequality begins to hold. Moves that give the same values
// differ in it, and a pupil who copies the choice of a move to other numbers needs the truly stronger or weaker.
func (i Inequality) atEdge(values span.Set) int64 {
	if len(values) == 0 {
		return 0
	}
	edge := values[0].Lo
	if !values.Open() {
		edge = values[0].Hi + 1
	}
	return i.progress(max(0, edge-1)) + i.progress(edge)
}

// rising holds the operations whose result never falls when an operand grows, if none is negative.
var rising = map[formula.Op]func(x, y int64) int64{
	formula.Add: func(x, y int64) int64 { return x + y },
	formula.Mul: span.Times,
	formula.Min: func(x, y int64) int64 { return min(x, y) },
	formula.Max: func(x, y int64) int64 { return max(x, y) },
}

// reaches is the least S from the floor up at which the subject is at least n, or span.Inf.
func (i Inequality) reaches(n, floor int64) int64 {
	enough := func(s int64) bool { return i.value(i.Subject, s) >= n }
	if !enough(overflow) {
		return span.Inf
	}
	width := int64(1)
	for !enough(floor + width) {
		width *= 2
	}
	return span.Of(floor, floor+width-1).First(enough)
}

// solve finds the values of S that meet the inequality.
func (d *deriver) solve(i Inequality) (values span.Set) {
	for _, s := range i.Within {
		found := span.Span{Lo: i.reaches(s.Lo, d.Floor), Hi: span.Inf}
		if found.Lo == span.Inf {
			break
		}
		if past := i.reaches(s.Hi+1, d.Floor); past != span.Inf {
			found.Hi = past - 1
		}
		d.require(found.Lo <= largest && (found.Open() || found.Hi <= largest))
		values = values.Extend(found)
	}
	return values
}

// threshold is a rule that holds where a rising formula of the piles lies within a set.
type threshold struct {
	subject *formula.Expr
	within  span.Set
}

var everything = span.Set{span.All}

func (t threshold) at(p Position) Inequality { return Inequality{t.subject, p.Piles, t.within} }

// threshold reads a rule of the game. One that is always or never true has the given subject.
func (d *deriver) threshold(t *rules.Test, subject *formula.Expr) threshold {
	if t.Always() {
		return threshold{subject, everything}
	} else if t.Never() {
		return threshold{subject, nil}
	}
	bound, ok := rules.AsBound(t.Expr)
	within, known := bound.Within()
	if !d.require(ok && known && max(bound.Limit, -bound.Limit) <= largest && !bound.Subject.Any(d.mayFall)) {
		return threshold{subject, nil}
	}
	return threshold{bound.Subject, span.Set{within}}
}

func (d *deriver) mayFall(e *formula.Expr) bool {
	if e.Op == formula.Num || e.Op == formula.Name {
		return e.Value < 0 || e.Value > largest
	}
	// Where stones are taken a term may be negative, and so a product may fall.
	return rising[e.Op] == nil || e.Op == formula.Mul && !d.grows
}
