// Package formula reads, evaluates, bounds and prints the small part of Python
// that task files use.
package formula

import (
	"iter"
	"slices"
)

// Op says what a node of a formula does. Its value is the Python spelling.
type Op string

// The kinds of node.
const (
	Num   Op = "number"
	Bool  Op = "boolean"
	Name  Op = "name"
	Neg   Op = "negate"
	Not   Op = "not"
	Add   Op = "+"
	Sub   Op = "-"
	Mul   Op = "*"
	Div   Op = "//"
	Mod   Op = "%"
	Lt    Op = "<"
	Le    Op = "<="
	Gt    Op = ">"
	Ge    Op = ">="
	Eq    Op = "=="
	Ne    Op = "!="
	And   Op = "and"
	Or    Op = "or"
	If    Op = "if" // Args are the condition, then the two branches
	Min   Op = "min"
	Max   Op = "max"
	Abs   Op = "abs"
	Prime Op = "prime"
	Some  Op = "some"
	Every Op = "every"
	Moves Op = "moves"
)

// Compares reports whether the operation is a comparison.
func (op Op) Compares() bool { return op.Orders() || op == Eq || op == Ne }

// Orders reports whether the operation is one of < <= > >=.
func (op Op) Orders() bool { return op == Lt || op == Le || op == Gt || op == Ge }

// Expr is a node of a formula. Trees are shared and never changed.
type Expr struct {
	Op    Op
	Value int64
	Name  string
	Args  []*Expr
}

// Number makes a constant.
func Number(n int64) *Expr { return &Expr{Op: Num, Value: n} }

// Apply makes an inner node.
func Apply(op Op, args ...*Expr) *Expr { return &Expr{Op: op, Args: args} }

// Any reports whether some node of the tree passes the test.
func (e *Expr) Any(test func(*Expr) bool) bool {
	return test(e) || slices.ContainsFunc(e.Args, func(arg *Expr) bool { return arg.Any(test) })
}

// Nodes goes through the tree, root first.
func (e *Expr) Nodes() iter.Seq[*Expr] {
	return func(yield func(*Expr) bool) { e.Any(func(node *Expr) bool { return !yield(node) }) }
}

// Rewrite copies the tree, putting change(node) for each node, leaves first.
func (e *Expr) Rewrite(change func(*Expr) *Expr) *Expr {
	node := *e
	node.Args = make([]*Expr, len(e.Args))
	for i, arg := range e.Args {
		node.Args[i] = arg.Rewrite(change)
	}
	return change(&node)
}
