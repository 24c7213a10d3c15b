package formula

import (
	"slices"
	"strconv"
	"strings"
)

// levels lists the operations as Python ranks them, the loosest first.
var levels = [][]Op{{If}, {Or}, {And}, {Not}, {Lt, Le, Gt, Ge, Eq, Ne}, {Add, Sub}, {Mul, Div, Mod}, {Neg}}

// Precedence says how tightly the node binds; an operand that binds less needs brackets.
func (e *Expr) Precedence() int {
	if e.Op == Num && e.Value < 0 {
		return len(levels) // that of its sign
	}
	for i, level := range levels {
		if slices.Contains(level, e.Op) {
			return i + 1
		}
	}
	return len(levels) + 1
}

// String prints the formula as Python, which Parse reads back.
func (e *Expr) String() string {
	level := e.Precedence()
	switch e.Op {
	case Num:
		return strconv.FormatInt(e.Value, 10)
	case Bool:
		return [...]string{"False", "True"}[e.Value]
	case Name:
		return e.Name
	case Neg:
		return "-" + e.Args[0].operand(level+1)
	case Not:
		return "not " + e.Args[0].operand(level)
	case If:
		test, then, otherwise := e.Args[0].operand(level+1), e.Args[1].operand(level+1), e.Args[2].operand(level)
		return then + " if " + test + " else " + otherwise
	case Min, Max, Abs, Prime, Some, Every, Moves:
		return string(e.Op) + "(" + List(e.Args) + ")"
	}
	left := level
	if e.Op.Compares() {
		left++
	}
	return e.Args[0].operand(left) + " " + string(e.Op) + " " + e.Args[1].operand(level+1)
}

func (e *Expr) operand(least int) string {
	if e.Precedence() < least {
		return "(" + e.String() + ")"
	}
	return e.String()
}

// List prints formulas separated by commas.
func List(list []*Expr) string {
	printed := make([]string, len(list))
	for i, e := range list {
		printed[i] = e.String()
	}
	return strings.Join(printed, ", ")
}
