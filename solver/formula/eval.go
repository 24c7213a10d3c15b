package formula

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/internal/throw"
)

// MaxUnknowns is how many unknowns a task may have.
const MaxUnknowns = 4

// Slots of the variables: the piles come first, then a move's k, then the unknowns.
const (
	SlotK       = 3
	SlotUnknown = 4
)

// Scope names the variables that a formula may use, by slot; "" is an unused slot.
type Scope [SlotUnknown + MaxUnknowns]string

// Names lists the variables in scope.
func (s *Scope) Names() []string {
	return slices.DeleteFunc(slices.Clone(s[:]), func(name string) bool { return name == "" })
}

// Env holds the variables' values. It is small enough to travel in registers.
type Env struct {
	A, B, C, K int64
	Unknowns   *[MaxUnknowns]int64
}

type evaluator func(Env) int64

// Formula is a compiled expression. Truth is as in Python: anything but zero.
type Formula struct {
	*Expr
	// Cost is the work of one evaluation, in nodes.
	Cost  int64
	scope Scope
	eval  evaluator
}

// Eval computes the formula. Overflow and division by zero are thrown.
func (f *Formula) Eval(env Env) int64 { return f.eval(env) }

// Compile checks the names in a formula and turns it into closures.
func Compile(e *Expr, scope Scope) (_ *Formula, err error) {
	defer throw.Catch(&err)
	f := &Formula{Expr: e, scope: scope}
	f.eval = f.compile(e)
	return f, nil
}

func (f *Formula) compile(e *Expr) evaluator {
	f.Cost++
	args := make([]evaluator, len(e.Args))
	for i, arg := range e.Args {
		args[i] = f.compile(arg)
	}
	switch e.Op {
	case Num, Bool:
		value := e.Value
		return func(Env) int64 { return value }
	case Name:
		slot := slices.Index(f.scope[:], e.Name)
		if slot < 0 {
			throw.Error(msg.New("formula.name", msg.Clip(e.Name), msg.Suggest(e.Name, f.scope.Names())))
		}
		return variable(slot)
	case Some, Every, Moves:
		throw.Error(msg.New("formula.where_only", string(e.Op)))
	case If:
		return func(env Env) int64 {
			if args[0](env) != 0 {
				return args[1](env)
			}
			return args[2](env)
		}
	case Neg, Not, Abs, Prime:
		return f.unary(e.Op, args[0])
	}
	folded := args[0]
	for _, next := range args[1:] {
		folded = f.binary(e.Op, folded, next)
	}
	return folded
}

func variable(slot int) evaluator {
	switch slot {
	case 0:
		return func(env Env) int64 { return env.A }
	case 1:
		return func(env Env) int64 { return env.B }
	case 2:
		return func(env Env) int64 { return env.C }
	case SlotK:
		return func(env Env) int64 { return env.K }
	}
	return func(env Env) int64 { return env.Unknowns[slot-SlotUnknown] }
}

// No value is ever math.MinInt64, so negation cannot overflow.
func (f *Formula) unary(op Op, x evaluator) evaluator {
	switch op {
	case Neg:
		return func(env Env) int64 { return -x(env) }
	case Not:
		return func(env Env) int64 { return truth(x(env) == 0) }
	case Abs:
		return func(env Env) int64 { v := x(env); return max(v, -v) }
	}
	f.Cost += 500 // what a test of a large number takes
	return func(env Env) int64 { return truth(isPrime(x(env))) }
}

func (f *Formula) binary(op Op, x, y evaluator) evaluator {
	switch op {
	case Add:
		return func(env Env) int64 { return f.add(x(env), y(env), env) }
	case Sub:
		return func(env Env) int64 { return f.add(x(env), -y(env), env) }
	case Mul:
		return func(env Env) int64 { return f.multiply(x(env), y(env), env) }
	case Div:
		return func(env Env) int64 { return span.FloorDiv(x(env), f.divisor(y(env), env)) }
	case Mod:
		return func(env Env) int64 {
			v, d := x(env), f.divisor(y(env), env)
			return v - d*span.FloorDiv(v, d)
		}
	case Min:
		return func(env Env) int64 { return min(x(env), y(env)) }
	case Max:
		return func(env Env) int64 { return max(x(env), y(env)) }
	case And, Or:
		decides := op == Or
		return func(env Env) int64 {
			if v := x(env); (v != 0) == decides {
				return v
			}
			return y(env)
		}
	case Lt, Le, Gt, Ge, Eq, Ne:
		return comparison(op, x, y)
	}
	panic("formula: no evaluation of " + op)
}

func comparison(op Op, x, y evaluator) evaluator {
	less := truth(op == Lt || op == Le || op == Ne)
	equal := truth(op == Le || op == Ge || op == Eq)
	greater := truth(op == Gt || op == Ge || op == Ne)
	return func(env Env) int64 {
		switch v, w := x(env), y(env); {
		case v < w:
			return less
		case v > w:
			return greater
		}
		return equal
	}
}

func (f *Formula) add(x, y int64, env Env) int64 {
	sum := x + y
	if (sum > x) != (y > 0) || sum == math.MinInt64 {
		f.Fail("formula.overflow", env)
	}
	return sum
}

func (f *Formula) multiply(x, y int64, env Env) int64 {
	if high, low := bits.Mul64(uint64(max(x, -x)), uint64(max(y, -y))); high != 0 || low > math.MaxInt64 {
		f.Fail("formula.overflow", env)
	}
	return x * y
}

func (f *Formula) divisor(d int64, env Env) int64 {
	if d == 0 {
		f.Fail("formula.zero", env)
	}
	return d
}

// Fail throws the message under key, naming the formula and the values that it was given.
func (f *Formula) Fail(key string, env Env) {
	var values []string
	for slot, name := range f.scope {
		if name != "" && (slot < SlotUnknown || env.Unknowns != nil) {
			values = append(values, fmt.Sprintf("%s = %d", name, variable(slot)(env)))
		}
	}
	throw.Error(msg.New(key, msg.Clip(f.String()), strings.Join(values, ", ")))
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func isPrime(n int64) bool {
	const trialLimit = 1000
	for d := int64(2); d < trialLimit; d += 1 + d&1 {
		if d*d > n {
			return n > 1
		}
		if n%d == 0 {
			return false
		}
	}
	return big.NewInt(n).ProbablyPrime(0) // exact below 2^64
}
