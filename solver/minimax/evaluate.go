package minimax

import (
	"fmt"
	"math/big"
	"slices"

	"kucha/internal/base/msg"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
)

// unknowns holds the values of a question's unknowns.
type unknowns [formula.MaxUnknowns]int64

// names holds the values that a formula can name.
type names struct {
	a, b, c, k int64
	unknowns   *unknowns
}

// value computes a formula. It does not watch for overflow, which the solver has refused already.
type value func(names) int64

func evaluator(e *formula.Expr, unknowns []string) value {
	if e == nil {
		return nil
	}
	args := evaluators(e.Args, unknowns)
	switch e.Op {
	case formula.Num, formula.Bool:
		return func(names) int64 { return e.Value }
	case formula.Name:
		return variable(e.Name, unknowns)
	case formula.Neg:
		return func(n names) int64 { return -args[0](n) }
	case formula.Abs:
		return func(n names) int64 { x := args[0](n); return max(x, -x) }
	case formula.Not:
		return func(n names) int64 { return bit(args[0](n) == 0) }
	case formula.Prime:
		return func(n names) int64 { return bit(isPrime(args[0](n))) }
	case formula.If:
		return func(n names) int64 { return args[2-bit(args[0](n) != 0)](n) }
	}
	result := args[0]
	for _, next := range args[1:] {
		result = operation(e, result, next)
	}
	return result
}

func evaluators(list []*formula.Expr, unknowns []string) []value {
	all := make([]value, len(list))
	for i, e := range list {
		all[i] = evaluator(e, unknowns)
	}
	return all
}

func variable(name string, unknowns []string) value {
	if i := slices.Index(unknowns, name); i >= 0 {
		return func(n names) int64 { return n.unknowns[i] }
	}
	switch name {
	case "a":
		return func(n names) int64 { return n.a }
	case "b":
		return func(n names) int64 { return n.b }
	case "c":
		return func(n names) int64 { return n.c }
	}
	return func(n names) int64 { return n.k }
}

func operation(e *formula.Expr, x, y value) value {
	switch e.Op {
	case formula.Add:
		return func(n names) int64 { return x(n) + y(n) }
	case formula.Sub:
		return func(n names) int64 { return x(n) - y(n) }
	case formula.Mul:
		return func(n names) int64 { return x(n) * y(n) }
	case formula.Div:
		return func(n names) int64 { quotient, _ := divide(x(n), y(n), e, n); return quotient }
	case formula.Mod:
		return func(n names) int64 { _, remainder := divide(x(n), y(n), e, n); return remainder }
	case formula.Min:
		return func(n names) int64 { return min(x(n), y(n)) }
	case formula.Max:
		return func(n names) int64 { return max(x(n), y(n)) }
	case formula.Lt:
		return func(n names) int64 { return bit(x(n) < y(n)) }
	case formula.Le:
		return func(n names) int64 { return bit(x(n) <= y(n)) }
	case formula.Gt:
		return func(n names) int64 { return bit(x(n) > y(n)) }
	case formula.Ge:
		return func(n names) int64 { return bit(x(n) >= y(n)) }
	case formula.Eq:
		return func(n names) int64 { return bit(x(n) == y(n)) }
	case formula.Ne:
		return func(n names) int64 { return bit(x(n) != y(n)) }
	case formula.And:
		return func(n names) int64 {
			if x(n) == 0 {
				return 0
			}
			return y(n)
		}
	case formula.Or:
		return func(n names) int64 {
			if first := x(n); first != 0 {
				return first
			}
			return y(n)
		}
	}
	panic("minimax: no evaluation of " + e.Op)
}

// divide is Python's divmod: the remainder has the divisor's sign.
func divide(x, y int64, e *formula.Expr, at names) (quotient, remainder int64) {
	if y == 0 {
		throw.Error(msg.New("formula.zero", msg.Clip(e.String()), fmt.Sprint("a = ", at.a)))
	}
	quotient, remainder = x/y, x%y
	if remainder != 0 && (remainder < 0) != (y < 0) {
		return quotient - 1, remainder + y
	}
	return quotient, remainder
}

func bit(truth bool) int64 {
	if truth {
		return 1
	}
	return 0
}

func isPrime(n int64) bool {
	if n > 1<<20 {
		return big.NewInt(n).ProbablyPrime(0) // exact below 2^64
	}
	for d := int64(2); d*d <= n; d++ {
		if n%d == 0 {
			return false
		}
	}
	return n > 1
}

// work is about how long formulas take, in nodes.
func work(list ...*formula.Expr) (nodes int64) {
	for _, e := range list {
		if e != nil {
			nodes += 1 + 500*bit(e.Op == formula.Prime) + work(e.Args...)
		}
	}
	return nodes
}
