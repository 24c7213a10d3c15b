package formula

import (
	"slices"

	"kucha/internal/base/span"
)

// Drift describes the variables over a block of starts: where each lies, and by
// how much it shifts between two starts of the block that are one period apart.
type Drift struct {
	Box
	Shift [len(Box{})]int64
}

// Trial tests one period, and keeps the first fault found with it. Shifts mean nothing after that.
type Trial struct {
	Failed bool
	// Longer is how many times longer a period would avoid the fault; 0 if none would.
	Longer int64
}

// Require fails the trial, for any period, unless the condition holds.
func (t *Trial) Require(holds bool) { t.Failed = t.Failed || !holds }

// Times is the shift of a value multiplied by a constant.
func (t *Trial) Times(shift, factor int64) int64 { return t.fitting(span.Times(shift, factor)) }

// Plus is the shift of a sum.
func (t *Trial) Plus(x, y int64) int64 { return t.fitting(x + y) }

func (t *Trial) fitting(shift int64) int64 {
	t.Require(max(shift, -shift) < span.Inf)
	return shift % span.Inf
}

// Over is the shift of a value divided by a constant. The remainder must stay as it is.
func (t *Trial) Over(shift, divisor int64) int64 {
	if shift%divisor != 0 && !t.Failed {
		common := divisor
		for rest := shift; rest != 0; {
			common, rest = rest, common%rest
		}
		t.Failed, t.Longer = true, max(divisor/common, -divisor/common)
	}
	return shift / divisor
}

// Repeats requires that the formula is equally true at starts one period apart, and tells what its bounds prove.
func (f *Formula) Repeats(d *Drift, t *Trial) Truth {
	truth := f.Holds(&d.Box)
	t.Require(truth != Maybe || f.Shift(d, t) == 0)
	return truth
}

// Shift is how much the formula changes over one period.
func (f *Formula) Shift(d *Drift, t *Trial) int64 {
	const dearest = 150 // the work grows as the square of a formula's size
	t.Require(f.Cost <= dearest)
	return shifter{f, d, t}.of(f.Expr)
}

type shifter struct {
	formula *Formula
	drift   *Drift
	*Trial
}

func (s shifter) bounds(e *Expr) span.Span { return s.formula.bounds(e, &s.drift.Box) }

func (s shifter) constant(e *Expr) (value int64, is bool) {
	bounds := s.bounds(e)
	return bounds.Lo, bounds.Lo == bounds.Hi
}

func (s shifter) of(e *Expr) int64 {
	if s.Failed {
		return 0
	}
	if _, fixed := s.constant(e); fixed {
		return 0
	}
	if e.Op == Name {
		return s.drift.Shift[slices.Index(s.formula.scope[:], e.Name)]
	}
	args := s.deciding(e)
	shifts := make([]int64, len(args))
	for i, arg := range args {
		shifts[i] = s.of(arg)
	}
	alike := slices.Min(shifts) == slices.Max(shifts)
	switch {
	case alike && (shifts[0] == 0 || e.Op.Compares()):
		return 0
	case alike && (e.Op == Min || e.Op == Max || e.Op == If && len(args) == 1):
		return shifts[0]
	}
	return s.arithmetic(e, shifts)
}

// deciding leaves out the arguments that cannot matter anywhere in the box.
func (s shifter) deciding(e *Expr) []*Expr {
	switch e.Op {
	case If:
		switch nonZero(s.bounds(e.Args[0])) {
		case Always:
			return e.Args[1:2]
		case Never:
			return e.Args[2:]
		case Maybe:
		}
	case Min, Max:
		result := s.bounds(e)
		return slices.DeleteFunc(slices.Clone(e.Args), func(arg *Expr) bool {
			return Equal(s.bounds(arg), result) == Never
		})
	}
	return e.Args
}

// arithmetic gives the shift of a node whose arguments do not all repeat.
func (s shifter) arithmetic(e *Expr, shifts []int64) int64 {
	x, y := shifts[0], shifts[len(shifts)-1]
	right, fixed := s.constant(e.Args[len(e.Args)-1])
	switch e.Op {
	case Neg:
		return -x
	case Add:
		return s.Plus(x, y)
	case Sub:
		return s.Plus(x, -y)
	case Mul:
		if fixed {
			return s.Times(x, right)
		}
		if left, fixed := s.constant(e.Args[0]); fixed {
			return s.Times(y, left)
		}
	case Div, Mod:
		if fixed && right != 0 {
			return s.Over(x, right) * truth(e.Op == Div)
		}
	case Abs:
		if negative := Less(s.bounds(e.Args[0]), span.Point(0)); negative != Maybe {
			return x * (1 - 2*truth(negative == Always))
		}
	}
	s.Require(false)
	return 0
}
