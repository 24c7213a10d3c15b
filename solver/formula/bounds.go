package formula

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
)

// Box gives each variable a range, by slot.
type Box [SlotUnknown + MaxUnknowns]span.Span

// Truth is what is known of a condition over a whole box. It is ordered so
// that min is "and" and max is "or".
type Truth int8

// The three truth values.
const (
	Never Truth = iota
	Maybe
	Always
)

// Known turns certain knowledge into a Truth.
func Known(b bool) Truth { return Truth(2 * truth(b)) }

// Not negates.
func (t Truth) Not() Truth { return Always - t }

// Choose is "then if t, else otherwise".
func (t Truth) Choose(then, otherwise Truth) Truth {
	switch {
	case t == Always || then == otherwise:
		return then
	case t == Never:
		return otherwise
	}
	return Maybe
}

// Less tells whether x < y.
func Less(x, y span.Span) Truth {
	switch {
	case x.Hi < y.Lo:
		return Always
	case x.Lo >= y.Hi:
		return Never
	}
	return Maybe
}

// Equal tells whether x == y.
func Equal(x, y span.Span) Truth {
	if x.Lo == x.Hi && x == y {
		return Always
	}
	return min(Less(x, y).Not(), Less(y, x).Not(), Maybe)
}

func (t Truth) span() span.Span { return span.Span{Lo: truth(t == Always), Hi: truth(t != Never)} }

func nonZero(s span.Span) Truth { return Equal(s, span.Point(0)).Not() }

// Holds tells whether the formula is true over the box.
func (f *Formula) Holds(box *Box) Truth { return nonZero(f.Bounds(box)) }

// Bounds covers every value that the formula takes over the box.
func (f *Formula) Bounds(box *Box) span.Span { return f.bounds(f.Expr, box) }

func (f *Formula) bounds(e *Expr, box *Box) span.Span {
	switch e.Op {
	case Num, Bool:
		return span.Point(e.Value)
	case Name:
		return box[slices.Index(f.scope[:], e.Name)]
	}
	x := f.bounds(e.Args[0], box)
	switch e.Op {
	case Neg:
		return x.Neg()
	case Not:
		return nonZero(x).Not().span()
	case Abs:
		return span.Span{Lo: max(x.Lo, -x.Hi, 0), Hi: max(x.Hi, -x.Lo)}
	case Prime:
		if x.Lo == x.Hi {
			return Known(isPrime(x.Lo)).span()
		}
		return Maybe.span()
	case If:
		return either(nonZero(x), f.bounds(e.Args[1], box), f.bounds(e.Args[2], box))
	}
	for _, arg := range e.Args[1:] {
		x = combine(e.Op, x, f.bounds(arg, box))
	}
	return x
}

func either(t Truth, then, otherwise span.Span) span.Span {
	if t == Maybe {
		return then.Hull(otherwise)
	}
	return choose.If(t == Always, then, otherwise)
}

func combine(op Op, x, y span.Span) span.Span {
	switch op {
	case Add:
		return x.Add(y)
	case Sub:
		return x.Add(y.Neg())
	case Mul:
		return x.Mul(y)
	case Div:
		return x.Div(y)
	case Mod:
		return remainder(x, y)
	case Min:
		return span.Span{Lo: min(x.Lo, y.Lo), Hi: min(x.Hi, y.Hi)}
	case Max:
		return span.Span{Lo: max(x.Lo, y.Lo), Hi: max(x.Hi, y.Hi)}
	case And:
		return either(nonZero(x), y, span.Point(0))
	case Or:
		if nonZero(x) == Maybe && x.Lo == 0 {
			return y.Hull(span.Span{Lo: 1, Hi: x.Hi})
		}
		return either(nonZero(x), x, y)
	case Lt:
		return Less(x, y).span()
	case Gt:
		return Less(y, x).span()
	case Le:
		return Less(y, x).Not().span()
	case Ge:
		return Less(x, y).Not().span()
	case Eq:
		return Equal(x, y).span()
	case Ne:
		return Equal(x, y).Not().span()
	}
	panic("formula: no bounds for " + op)
}

func remainder(x, y span.Span) span.Span {
	switch {
	case y.Lo < 1 || y.Open():
		return span.All
	case x.Lo == x.Hi && y.Lo == y.Hi:
		return span.Point(x.Lo - y.Lo*span.FloorDiv(x.Lo, y.Lo))
	}
	return span.Span{Hi: y.Hi - 1}
}
