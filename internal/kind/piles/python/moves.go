package python

import (
	"fmt"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/solver/rules"
)

// earlierMoves names what a position remembers of the moves before it, the latest first.
var earlierMoves = []string{"last", "before"}

// stateNames are what a position remembers besides its piles.
func (p *program) stateNames() (names []string) {
	names = append(names, earlierMoves[:rules.Memory(p.g)]...)
	if rules.CanPass(p.g) {
		names = append(names, "passed")
	}
	return names
}

func isShort(op *rules.Operation) bool { return op != rules.Operations[rules.Formula] }

func (p *program) piles() []string { return slices.Clone(rules.PileNames[:p.g.Piles]) }

func (p *program) parameters() string {
	return strings.Join(append(p.piles(), p.stateNames()...), ", ")
}

// single reports whether a position is one number, which needs no tuple.
func (p *program) single() bool { return p.g.Piles == 1 && p.stateNames() == nil }

func (p *program) tuple(items []string) string {
	if p.single() {
		return items[0]
	}
	return "(" + strings.Join(items, ", ") + ")"
}

// spread passes a position as arguments.
func (p *program) spread(position string) string {
	if p.single() {
		return position
	}
	if inner, literal := strings.CutPrefix(position, "("); literal {
		return strings.TrimSuffix(inner, ")")
	}
	return "*" + position
}

// step is a step of the game as Python: a target, perhaps for each k of a range, perhaps under conditions.
type step struct {
	target, loop string
	conditions   []string
}

func (p *program) step(s rules.Step) (out step) {
	piles, amount := p.piles(), fmt.Sprint(s.Amount.Lo)
	all := strings.Join(piles, ", ")
	switch {
	case s.KFrom != nil:
		out.loop = fmt.Sprintf("range(%s, %s + 1)", s.KFrom, operand(s.KTo.Expr))
	case s.Amount.Open():
		out.loop, amount = fmt.Sprintf("range(1, %s + 1)", piles[max(0, s.Pile)]), "k"
	case s.Amount.Len() > 1:
		out.loop, amount = fmt.Sprintf("range(%d, %d)", s.Amount.Lo, s.Amount.Hi+1), "k"
	}
	if memory := rules.Memory(p.g); memory > 0 {
		out.conditions = append(out.conditions, fmt.Sprintf("%s != %d", earlierMoves[memory-1], s.Entry+1))
	}
	if p.g.Piles > 1 && (s.Which == rules.Larger || s.Which == rules.Smaller) {
		compared := choose.If(s.Which == rules.Larger, "==", "<")
		out.conditions = append(out.conditions, fmt.Sprintf("%s %s max(%s)", piles[s.Pile], compared, all))
	}
	if s.If != nil {
		out.conditions = append(out.conditions, operand(s.If.Expr))
	}
	target := slices.Clone(piles)
	for i, pile := range piles {
		if s.Touches(i) {
			target[i] = result(s, i, amount)
		}
		if s.Touches(i) && s.Rounding == rules.Exact {
			out.conditions = append(out.conditions, pile+" % "+amount+" == 0")
		}
	}
	for _, name := range p.stateNames() {
		next := map[string]string{"last": fmt.Sprint(s.Entry + 1), "before": "last", "passed": "passed"}[name]
		if name == "passed" && rules.Operations[s.Op].Once {
			next, out.conditions = "1", append(out.conditions, "not passed")
		}
		target = append(target, next)
	}
	out.target = p.tuple(target)
	return out
}

// result is what a step makes of a pile that it touches.
func result(s rules.Step, index int, amount string) string {
	pile, op := rules.PileNames[index], rules.Operations[s.Op]
	switch {
	case s.To != nil:
		return s.To[index].String()
	case op.Operand == rules.OtherPile:
		return "a " + op.Sign + " b"
	case s.Rounding == rules.Up && s.Fixed():
		return fmt.Sprintf("(%s + %d) // %s", pile, s.Amount.Lo-1, amount)
	case s.Rounding == rules.Up:
		return fmt.Sprintf("(%s + k - 1) // k", pile)
	}
	return pile + " " + strings.Replace(op.Sign, "/", "//", 1) + " " + amount
}

// collect writes the statements that put the steps' targets into the list "to".
func (p *program) collect(steps []rules.Step, started bool) (lines []string) {
	var plain []string
	for _, s := range steps {
		switch move := p.step(s); {
		case move.loop != "":
			filter := ""
			if move.conditions != nil {
				filter = " if " + strings.Join(move.conditions, " and ")
			}
			lines = append(lines, fmt.Sprintf("to += [%s for k in %s%s]", move.target, move.loop, filter))
		case move.conditions != nil:
			test := strings.Join(move.conditions, " and ")
			lines = append(lines, fmt.Sprintf("if %s: to.append(%s)", test, move.target))
		default:
			plain = append(plain, move.target)
		}
	}
	list := "[" + strings.Join(plain, ", ") + "]"
	if len(plain) > 4 {
		half := len(plain) / 2
		list = "[" + strings.Join(plain[:half], ", ") + ",\n          " + strings.Join(plain[half:], ", ") + "]"
	}
	switch {
	case !started:
		lines = slices.Insert(lines, 0, "to = "+list)
	case plain != nil:
		lines = slices.Insert(lines, 0, "to += "+list)
	}
	return lines
}

// movesBody lists the legal moves: the short ones, less the illegal, then the rest.
func (p *program) movesBody() []string {
	short := lists.Filter(p.g.Steps, func(s rules.Step) bool { return rules.Operations[s.Op].OnPile() })
	other := lists.Filter(p.g.Steps, func(s rules.Step) bool { return !rules.Operations[s.Op].OnPile() })
	var lines []string
	if len(short) > 0 {
		lines = p.collect(short, false)
		filter := fmt.Sprintf("min(q) >= 0 and q != (%s)", p.parameters())
		if p.single() {
			filter = "q >= 0 and q != a"
		} else if p.stateNames() != nil {
			filter = fmt.Sprintf("min(q) >= 0 and q[:%d] != (%s,)", p.g.Piles, strings.Join(p.piles(), ", "))
		}
		if !p.shortMovesAlwaysLegal() {
			lines = append(lines, "to = [q for q in to if "+filter+"]")
		}
	}
	if len(other) > 0 {
		lines = append(lines, p.collect(other, len(short) > 0)...)
	}
	if !p.g.Allow.Always() {
		position := p.tuple(append(p.piles(), p.stateNames()...))
		allowed := operand(p.g.Allow.Expr)
		lines = append(lines, fmt.Sprintf("to = [%s for %s in to if %s]", position, p.parameters(), allowed))
	}
	if list, ok := strings.CutPrefix(lines[len(lines)-1], "to = "); ok {
		return append(lines[:len(lines)-1], "return "+strings.ReplaceAll(list, "\n", "\n  "))
	}
	return append(lines, "return to")
}

// shortMovesAlwaysLegal reports whether no short move can leave a pile negative or as it was.
func (p *program) shortMovesAlwaysLegal() bool {
	g := p.g
	if g.Direction() > 0 {
		return p.lowest > 0
	}
	aboveThreshold := g.Piles == 1 && g.End.SumOfAll(1) && g.End.Within.Lo < 0 && g.End.Within.Hi > 0
	mayLack := func(m *rules.Move) bool { return m.Op == rules.Take && m.Amount.Hi > g.End.Within.Hi }
	return aboveThreshold && !slices.ContainsFunc(g.Moves, mayLack)
}
