package formula

import (
	"strconv"
	"strings"
)

// Precedence says how tightly the node binds; an operand that binds less needs brackets.
func (e *Expr) Precedence() int {
	switch {
	case e.Op == If:
		return 1
	case e.Op == Or:
		return 2
	case e.Op == And:
		return 3
	case e.Op == Not:
		return 4
	case e.Op.Compares():
		return 5
	case e.Op == Add || e.Op == Sub:
		return 6
	case e.Op == Mul || e.Op == Div || e.Op == Mod:
		return 7
	case e.Op == Neg || e.Op == Num && e.Value < 0:
		return 8
	}
	return 9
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
	case Min, Max, Abs, Prime, Some, Every:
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
