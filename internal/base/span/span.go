// Package span is arithmetic on ranges of integers and on sets made of ranges.
package span

import (
	"math"
	"math/bits"
)

// Inf stands for "no upper end" in Hi, and its negation for "no lower end" in Lo.
const Inf = int64(1) << 62

// Span is the integers from Lo to Hi inclusive. It is empty when Lo > Hi.
type Span struct{ Lo, Hi int64 }

// All holds every integer.
var All = Span{-Inf, Inf}

// Of makes a span, widening ends that lie beyond Inf so that it still covers them.
func Of(lo, hi int64) Span { return Span{min(max(lo, -Inf), Inf-1), max(min(hi, Inf), 1-Inf)} }

// Point is the span of one number.
func Point(n int64) Span { return Of(n, n) }

// Open reports whether the span has no upper end.
func (s Span) Open() bool { return s.Hi >= Inf }

// Len counts the numbers in the span, up to Inf.
func (s Span) Len() int64 {
	if s.Open() || s.Lo <= -Inf {
		return Inf
	}
	return min(max(s.Hi-s.Lo+1, 0), Inf)
}

// Has reports whether n is in the span.
func (s Span) Has(n int64) bool { return s.Lo <= n && n <= s.Hi }

// Hull is the least span that covers both.
func (s Span) Hull(t Span) Span { return Span{min(s.Lo, t.Lo), max(s.Hi, t.Hi)} }

// Neg covers -x for every x in s.
func (s Span) Neg() Span { return Span{-s.Hi, -s.Lo} }

// Add covers x + y.
func (s Span) Add(t Span) Span {
	lo, hi := -Inf, Inf
	if s.Lo > -Inf && t.Lo > -Inf {
		lo = s.Lo + t.Lo
	}
	if s.Hi < Inf && t.Hi < Inf {
		hi = s.Hi + t.Hi
	}
	return Of(lo, hi)
}

// Mul covers x * y.
func (s Span) Mul(t Span) Span {
	a, b, c, d := Times(s.Lo, t.Lo), Times(s.Lo, t.Hi), Times(s.Hi, t.Lo), Times(s.Hi, t.Hi)
	return Of(min(a, b, c, d), max(a, b, c, d))
}

// Div covers x // y, rounded down. It gives up unless y is positive.
func (s Span) Div(t Span) Span {
	if t.Lo < 1 {
		return All
	}
	out := All
	if s.Lo > -Inf {
		out.Lo = min(FloorDiv(s.Lo, t.Lo), FloorDiv(s.Lo, t.Hi))
	}
	if s.Hi < Inf {
		out.Hi = max(FloorDiv(s.Hi, t.Lo), FloorDiv(s.Hi, t.Hi))
	}
	return out
}

// Times multiplies, stopping at ±Inf.
func Times(x, y int64) int64 {
	high, low := bits.Mul64(uint64(max(x, -x)), uint64(max(y, -y)))
	product := Inf
	if high == 0 && low < uint64(Inf) {
		product = int64(low)
	}
	if (x < 0) != (y < 0) {
		return -product
	}
	return product
}

// FloorDiv divides as Python's // does.
func FloorDiv(x, y int64) int64 {
	q := x / y
	if x%y != 0 && (x < 0) != (y < 0) {
		q--
	}
	return q
}

// First is sort.Search for numbers that a 32-bit int cannot hold: the least number of the span
// that passes, or the one after the span. All that follow a number that passes must pass too.
func (s Span) First(passes func(int64) bool) int64 {
	for s.Lo <= s.Hi {
		if middle := s.Lo + (s.Hi-s.Lo+1)/2; passes(middle) {
			s.Hi = middle - 1
		} else {
			s.Lo = middle + 1
		}
	}
	return s.Lo
}

// Int converts without wrapping round, so that on a 32-bit computer 4294967298 is not 2.
func Int(n int64) int { return int(min(max(n, math.MinInt), math.MaxInt)) }

// CeilDiv divides, rounding up.
func CeilDiv(x, y int64) int64 { return -FloorDiv(-x, y) }
