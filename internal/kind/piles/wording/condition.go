package wording

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/output/doc"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// mood holds the keys of the predicates: "is even", or "becomes even".
type mood struct {
	compared                                          map[formula.Op]string
	even, odd, multiple, notMultiple, prime, notPrime string
	level, formula                                    string
}

var (
	stated = &mood{
		compared: map[formula.Op]string{
			formula.Lt: "is.lt", formula.Le: "is.le", formula.Gt: "is.gt",
			formula.Ge: "is.ge", formula.Eq: "is.eq", formula.Ne: "is.ne",
		},
		even: "is.even", odd: "is.odd", multiple: "is.multiple", notMultiple: "is.not_multiple",
		prime: "is.prime", notPrime: "is.not_prime", level: "is.level", formula: "is.formula",
	}
	becoming = &mood{
		compared: map[formula.Op]string{
			formula.Lt: "becomes.lt", formula.Le: "becomes.le", formula.Gt: "becomes.gt",
			formula.Ge: "becomes.ge", formula.Eq: "becomes.eq", formula.Ne: "becomes.ne",
		},
		even: "becomes.even", odd: "becomes.odd", multiple: "becomes.multiple", notMultiple: "becomes.not_multiple",
		prime: "becomes.prime", notPrime: "becomes.not_prime", level: "becomes.level", formula: "becomes.formula",
	}
)

// wholes names what joining all the piles gives: for two piles, and for three.
var wholes = map[formula.Op][2]string{
	formula.Add: {"subject.sum", "subject.sum"},
	formula.Mul: {"subject.product", "subject.product"},
	formula.Max: {"subject.larger", "subject.larger_of_three"},
	formula.Min: {"subject.smaller", "subject.smaller_of_three"},
}

var negations = map[formula.Op]formula.Op{
	formula.Lt: formula.Ge, formula.Ge: formula.Lt, formula.Gt: formula.Le, formula.Le: formula.Gt,
	formula.Eq: formula.Ne, formula.Ne: formula.Eq,
}

// condition words a formula as a clause: in words where it is a common one, else as mathematics.
func (w *Words) condition(e *formula.Expr, m *mood) string {
	switch e.Op {
	case formula.Bool, formula.Num:
		return w.T(choose.If(e.Value != 0, "math.always", "math.never"))
	case formula.And, formula.Or:
		return w.List(w.conditions(e, e.Op, m), choose.If(e.Op == formula.And, "common.and", "common.or"))
	case formula.Not:
		if inner := e.Args[0]; inner.Op.Compares() {
			return w.condition(formula.Apply(negations[inner.Op], inner.Args...), m)
		} else if inner.Op == formula.Prime {
			return w.T(m.notPrime, w.quantity(inner.Args[0]))
		}
		return w.T("math.not", w.grouped(e.Args[0], stated))
	case formula.Prime:
		return w.T(m.prime, w.quantity(e.Args[0]))
	case formula.If:
		return w.T("math.either", w.grouped(e.Args[0], stated), w.grouped(e.Args[1], m), w.grouped(e.Args[2], m))
	}
	if !e.Op.Compares() {
		return w.condition(formula.Apply(formula.Ne, e, formula.Number(0)), m)
	}
	if bound, ok := rules.AsBound(e); ok {
		if clause := w.boundClause(bound, m); clause != "" {
			return clause
		}
	}
	isPile := func(e *formula.Expr) bool { return e.Op == formula.Name && w.subject(e) != "" }
	left, right := e.Args[0], e.Args[1]
	if e.Op == formula.Eq && w.g.Piles == 2 && isPile(left) && isPile(right) && left.Name != right.Name {
		return w.T(m.level)
	}
	level := e.Precedence() + 1
	return w.T(m.formula, w.operand(left, level)+" "+mathSigns[e.Op]+" "+w.operand(right, level))
}

// conditions flattens a chain of one connective.
func (w *Words) conditions(e *formula.Expr, op formula.Op, m *mood) []string {
	if e.Op != op {
		return []string{w.grouped(e, m)}
	}
	return append(w.conditions(e.Args[0], op, m), w.conditions(e.Args[1], op, m)...)
}

func (w *Words) grouped(e *formula.Expr, m *mood) string {
	if e.Op == formula.And || e.Op == formula.Or || e.Op == formula.If {
		return "(" + w.condition(e, m) + ")"
	}
	return w.condition(e, m)
}

func (w *Words) boundClause(b rules.Bound, m *mood) string {
	if s := b.Subject; s.Op == formula.Mod && s.Args[1].Op == formula.Num && !b.Op.Orders() {
		divisor, equal := s.Args[1].Value, b.Op == formula.Eq
		switch {
		case divisor == 2 && (b.Limit == 0 || b.Limit == 1):
			return w.T(choose.If(equal == (b.Limit == 0), m.even, m.odd), w.quantity(s.Args[0]))
		case divisor > 0 && b.Limit == 0:
			return w.T(choose.If(equal, m.multiple, m.notMultiple), w.quantity(s.Args[0]), divisor)
		case divisor > 0 && equal:
			return w.T("is.remainder", w.quantity(s.Args[0]), divisor, doc.Number(b.Limit))
		}
	}
	if s := b.Subject; s.Op == formula.Mod && s.Args[1].Op == formula.Name && b.Op == formula.Eq && b.Limit == 0 {
		return w.T(m.multiple, w.quantity(s.Args[0]), w.Math(s.Args[1]))
	}
	if subject := w.subject(b.Subject); subject != "" {
		return w.T(m.compared[b.Op], subject, doc.Number(b.Limit))
	}
	return ""
}

// quantity is a neuter noun phrase for any formula.
func (w *Words) quantity(e *formula.Expr) string {
	if subject := w.subject(e); subject != "" {
		return subject
	}
	return w.T("subject.number", w.operand(e, formula.Apply(formula.Add).Precedence()))
}

// subject names a common quantity in words, or is empty.
func (w *Words) subject(e *formula.Expr) string {
	if w.abstract || w.inLetters {
		return ""
	}
	if pile := slices.Index(rules.PileNames[:], e.Name); pile >= 0 {
		return w.T("subject.pile", w.T(choose.If(w.g.Piles == 1, onlyPile, namedPiles[pile]).in))
	}
	keys, named := wholes[e.Op]
	if used, ok := rules.Terms(e, e.Op); !named || !ok || used[0]+used[1]+used[2] != int64(w.g.Piles) {
		return ""
	}
	return w.T(choose.If(w.g.Piles > 2, keys[1], keys[0]))
}
