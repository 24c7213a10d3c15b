package python

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// function is the short program's f. Each of its parts both prints itself and computes what Python makes of
// that text, so the two cannot part. Piles are floats, as they become in Python after "/".
type function struct {
	piles int
	end   end
	calls []call
	// legalOnly filters the moves, and switched gives f the parameter "unlucky".
	legalOnly, switched bool
	// exact has "m == 0" for "m % 2 == 0", and anyLeft has "any" for "all".
	exact, anyLeft bool
}

// statements are the body of f, without the indent of their first lines.
func (f *function) statements() []string {
	won, rival, choice := "m % 2 == 0", "all", "m % 2 == 1"
	if f.exact {
		won = "m == 0"
	}
	if f.anyLeft {
		rival = "any"
	}
	if f.switched {
		choice += " or unlucky"
	}
	return slices.Concat(
		[]string{fmt.Sprintf("if %s: return %s", f.end, won), "if m == 0: return False"},
		f.moves(),
		[]string{fmt.Sprintf("return any(h) if %s else %s(h)", choice, rival)},
	)
}

func (f *function) moves() []string {
	each := func(format string) []string {
		return lists.Map(f.calls, func(c call) string {
			return fmt.Sprintf(format, strings.Join(lists.Map(c.to[:f.piles], term.String), ", "))
		})
	}
	switch {
	case !f.legalOnly:
		return []string{wrapped("h = [", each("f(%s, m - 1)"))}
	case f.piles == 1:
		return []string{wrapped("to = [", each("%s")), "h = [f(x, m - 1) for x in to if 0 <= x < a]"}
	}
	return []string{
		wrapped("to = [", each("(%s)")), "h = [f(x, y, m - 1) for x, y in to if min(x, y) >= 0 and (x, y) != (a, b)]",
	}
}

const indent = "    "

// wrapped closes a list, with two items to a line if one line would be too long for a page.
func wrapped(opening string, items []string) string {
	const widest = 72
	if line := opening + strings.Join(items, ", ") + "]"; len(line) <= widest {
		return line
	}
	var lines []string
	for pair := range slices.Chunk(items, 2) {
		lines = append(lines, strings.Join(pair, ", "))
	}
	return opening + strings.Join(lines, ",\n"+indent+strings.Repeat(" ", len(opening))) + "]"
}

// position is a struct, which unlike an array is passed in registers. With one pile, b stays 0.
type position struct{ a, b float64 }

func positionOf(piles rules.Piles) position { return position{float64(piles[0]), float64(piles[1])} }

func (f *function) call(at position, m int, unlucky bool) bool {
	if f.end.reached(at) {
		return m == 0 || m%2 == 0 && !f.exact
	}
	if m == 0 {
		return false
	}
	oneIsEnough := m%2 == 1 || unlucky || f.anyLeft
	for i := range f.calls {
		if oneIsEnough { // the order changes no answer, and the last moves are the long ones, which win soonest
			i = len(f.calls) - 1 - i
		}
		terms := &f.calls[i].to
		to := position{terms[0].value(at), terms[1].value(at)}
		if f.legalOnly && (to.a < 0 || to.b < 0 || to == at || f.piles == 1 && to.a > at.a) {
			continue
		}
		if f.call(to, m-1, false) == oneIsEnough {
			return oneIsEnough
		}
	}
	return !oneIsEnough
}

// end is the test that the game is over: a sum of piles against a number, or several of those joined by "or".
type end struct {
	*formula.Expr
	bounds []bound
}

// bound holds where a sum, which takes each pile so many times, lies from lo to hi.
type bound struct {
	times  [2]float64
	lo, hi float64
}

func endOf(e *formula.Expr) end {
	if e.Op == formula.Or {
		return end{e, slices.Concat(endOf(e.Args[0]).bounds, endOf(e.Args[1]).bounds)}
	}
	compared, _ := rules.AsBound(e) // hasExamRules has seen to that
	limit, b := float64(compared.Limit), bound{lo: math.Inf(-1), hi: math.Inf(1)}
	for node := range compared.Subject.Nodes() {
		if pile := slices.Index(rules.PileNames[:], node.Name); pile >= 0 {
			b.times[pile]++
		}
	}
	switch compared.Op {
	case formula.Ge:
		b.lo = limit
	case formula.Gt:
		b.lo = math.Nextafter(limit, b.hi)
	case formula.Le:
		b.hi = limit
	default:
		b.hi = math.Nextafter(limit, b.lo)
	}
	return end{e, []bound{b}}
}

func (e *end) reached(at position) bool {
	for i := range e.bounds {
		b := &e.bounds[i]
		if sum := b.times[0]*at.a + b.times[1]*at.b; b.lo <= sum && sum <= b.hi {
			return true
		}
	}
	return false
}

// call is one item of the list of moves, with the entry of the task's moves and the pile that it stands for.
type call struct {
	to          [2]term
	entry, pile int
}

func callsOf(g *rules.Game) []call {
	return lists.Map(fixedSteps(g), func(s rules.Step) call {
		c := call{to: [2]term{{pile: 0}, {pile: 1}}, entry: s.Entry, pile: s.Pile}
		c.to[s.Pile] = term{s.Pile, formOf(s.Move), float64(s.Amount.Lo)}
		return c
	})
}

// term is an argument of a call: "a", "b + 4", "round(a / 2)".
type term struct {
	pile int
	form *form // nil leaves the pile as it is
	n    float64
}

// form is an operation on a pile x and a number n. Its text is a format of x, n and n - 1.
type form struct {
	text  string
	value func(x, n float64) float64
}

var (
	plus        = &form{"%[1]s + %[2]d", func(x, n float64) float64 { return x + n }}
	minus       = &form{"%[1]s - %[2]d", func(x, n float64) float64 { return x - n }}
	times       = &form{"%[1]s * %[2]d", func(x, n float64) float64 { return x * n }}
	roundedDown = &form{"%[1]s // %[2]d", func(x, n float64) float64 { return math.Floor(x / n) }}
	roundedUp   = &form{"(%[1]s + %[3]d) // %[2]d", func(x, n float64) float64 { return math.Floor((x + n - 1) / n) }}
)

func formOf(m *rules.Move) *form {
	if m.Rounding == rules.Up {
		return roundedUp
	}
	return [...]*form{rules.Add: plus, rules.Take: minus, rules.Multiply: times, rules.Divide: roundedDown}[m.Op]
}

func (t term) String() string {
	if t.form == nil {
		return rules.PileNames[t.pile]
	}
	return fmt.Sprintf(t.form.text, rules.PileNames[t.pile], int64(t.n), int64(t.n)-1)
}

func (t *term) value(at position) float64 {
	x := at.a
	if t.pile == 1 {
		x = at.b
	}
	if t.form == nil {
		return x
	}
	return t.form.value(x, t.n)
}

// test is a call of f from a start, with so many moves left: "not f(S, 1)".
type test struct {
	moves            int
	negated, unlucky bool
}

// tests all hold at the starts that meet a condition.
type tests []test

// testsOf is nil unless the condition is a layer or an unlucky move.
func testsOf(c *rules.Cond) tests {
	switch m := movesOfBoth(c.Rank); {
	case c.IsBlunder():
		return tests{{moves: 2, unlucky: true}}
	case c.Kind != rules.InLayer:
		return nil
	case m <= 2:
		return tests{{moves: m}}
	default:
		return tests{{moves: m - 2, negated: true}, {moves: m}}
	}
}

// movesOfBoth is how many moves the two players make from a layer: 1 from W1, 2 from L1, 3 from W2.
func movesOfBoth(rank rules.Rank) int { return int(rank) - 1 }

func (all tests) text(start string) string {
	return strings.Join(lists.Map(all, func(t test) string {
		text := fmt.Sprintf("f(%s, %d)", start, t.moves)
		if t.unlucky {
			text = fmt.Sprintf("f(%s, %d, unlucky=True)", start, t.moves)
		}
		if t.negated {
			return "not " + text
		}
		return text
	}), " and ")
}

func (all tests) hold(f *function, start position) bool {
	return !slices.ContainsFunc(all, func(t test) bool { return f.call(start, t.moves, t.unlucky) == t.negated })
}
