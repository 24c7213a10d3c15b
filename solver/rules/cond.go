package rules

import (
	"iter"
	"slices"
	"strconv"

	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
)

// Kind says what a node of a condition tests.
type Kind uint8

// The kinds of condition.
const (
	InLayer Kind = iota // the position has exactly Rank
	Winning
	Losing
	Drawn
	Finished
	SomeMove // Args[0] holds after some move
	EveryMove
	ByStep  // Args[0] holds after some move of the given Step
	Counted // the number of different positions after a move in which Args[0] holds is within Count
	And
	Or
	Not
	Plain // Test, a formula over the piles and the unknowns
)

// Cond is a question's where.
type Cond struct {
	Kind  Kind
	Rank  Rank
	Step  int
	Count span.Span
	Args  []*Cond
	Test  *formula.Formula
}

// Layer is the condition of lying in one layer.
func Layer(rank Rank) *Cond { return &Cond{Kind: InLayer, Rank: rank} }

// Join makes an inner node of a condition.
func Join(kind Kind, args ...*Cond) *Cond { return &Cond{Kind: kind, Args: args} }

// Blunder is the condition of having a move after which the opponent wins at once.
var Blunder = Join(SomeMove, Layer(W(1)))

// IsBlunder reports whether the condition is some(W1).
func (c *Cond) IsBlunder() bool { return c.Kind == SomeMove && c.Args[0].Is(W(1)) }

// Is reports whether the condition is just that of lying in the layer.
func (c *Cond) Is(rank Rank) bool { return c.Kind == InLayer && c.Rank == rank }

// Any reports whether some node passes the test.
func (c *Cond) Any(test func(*Cond) bool) bool {
	return test(c) || slices.ContainsFunc(c.Args, func(arg *Cond) bool { return arg.Any(test) })
}

// Nodes goes through the condition and all its parts.
func (c *Cond) Nodes() iter.Seq[*Cond] {
	return func(yield func(*Cond) bool) { c.Any(func(node *Cond) bool { return !yield(node) }) }
}

// Unbounded reports whether the condition needs the game solved to any depth.
func (c *Cond) Unbounded() bool {
	return c.Any(func(c *Cond) bool { return c.Kind == Winning || c.Kind == Losing || c.Kind == Drawn })
}

// Reach is the deepest rank that the condition names, plus the moves made on the way to it.
func (c *Cond) Reach() Rank {
	reach := c.Rank
	if c.Kind == Finished {
		reach = L(0)
	}
	for _, arg := range c.Args {
		reach = max(reach, arg.Reach())
	}
	if c.Kind == SomeMove || c.Kind == EveryMove || c.Kind == ByStep || c.Kind == Counted {
		return max(reach, L(0)) + 1
	}
	return reach
}

// MaxDepth bounds k in Wk and Lk.
const MaxDepth = 1_000_000

var namedConds = map[string]*Cond{
	"W":       {Kind: Winning},
	"L":       {Kind: Losing},
	"draw":    {Kind: Drawn},
	"over":    {Kind: Finished},
	"blunder": Blunder,
}

// namedCond is nil for a name that is not a condition's.
func namedCond(name string) *Cond {
	k, err := strconv.Atoi(name[min(1, len(name)):])
	switch {
	case err != nil || name[0] != 'W' && name[0] != 'L':
		return namedConds[name]
	case k > MaxDepth:
		throw.Error(msg.New("task.too_deep", MaxDepth))
	case name[0] == 'W':
		return Layer(W(k))
	}
	return Layer(L(k))
}

type condKey struct {
	piles           int
	unknowns, where string
}

var conds cache[condKey, *Cond]

func parseCond(prefix, where string, starts *Starts) *Cond {
	return conds.get(condKey{len(starts.Formulas), starts.key, where}, len(where), func() *Cond {
		defer throw.At(prefix + "where")
		return newCond(throw.Must(formula.Parse(where)), starts.scope)
	})
}

var condKinds = map[formula.Op]Kind{
	formula.Some: SomeMove, formula.Every: EveryMove, formula.And: And, formula.Or: Or, formula.Not: Not,
}

// aboutPlay reports whether a formula speaks of layers or moves, and checks its names on the way.
func aboutPlay(e *formula.Expr, scope formula.Scope) bool {
	return e.Any(func(e *formula.Expr) bool {
		named := namedCond(e.Name) != nil
		if !named && e.Op == formula.Name && !slices.Contains(scope[:], e.Name) {
			known := []string{"W1", "L1", "W2", "L2", "W3", "L3", "W", "L", "draw", "over", "blunder"}
			throw.Error(msg.New("formula.name", msg.Clip(e.Name), msg.Suggest(e.Name, append(known, scope.Names()...))))
		}
		return named || e.Op == formula.Some || e.Op == formula.Every || e.Op == formula.Moves
	})
}

func newCond(e *formula.Expr, scope formula.Scope) *Cond {
	switch {
	case !aboutPlay(e, scope):
		return &Cond{Kind: Plain, Test: throw.Must(formula.Compile(e, scope))}
	case e.Op == formula.Name:
		return namedCond(e.Name)
	}
	if bound, ok := AsBound(e); ok && bound.Subject.Op == formula.Moves {
		return counted(bound, newCond(bound.Subject.Args[0], scope))
	}
	if e.Op == formula.Moves {
		throw.Error(msg.New("task.moves_compared", msg.Clip(e.String())))
	}
	isChoice := func(e *formula.Expr) bool { return e.Op == formula.If }
	kind, logical := condKinds[e.Op]
	// The test of an "if" is used twice, so nesting them there would double the work at each level.
	if !logical && (!isChoice(e) || e.Args[0].Any(isChoice)) {
		throw.Error(msg.New("task.layer_arithmetic", msg.Clip(e.String())))
	}
	args := make([]*Cond, len(e.Args))
	for i, arg := range e.Args {
		args[i] = newCond(arg, scope)
	}
	if isChoice(e) {
		return Join(Or, Join(And, args[0], args[1]), Join(And, Join(Not, args[0]), args[2]))
	}
	return Join(kind, args...)
}

// counted reads moves(X) compared with a number.
func counted(bound Bound, after *Cond) *Cond {
	if bound.Op == formula.Ne {
		bound.Op = formula.Eq
		return Join(Not, counted(bound, after))
	}
	bound.Limit = max(-1, min(bound.Limit, MaxNumber))
	count, _ := bound.Within()
	count.Lo = max(count.Lo, 0)
	return &Cond{Kind: Counted, Count: count, Args: []*Cond{after}}
}

// Counts reports whether the condition counts moves.
func (c *Cond) Counts() bool { return c.Any(func(c *Cond) bool { return c.Kind == Counted }) }
