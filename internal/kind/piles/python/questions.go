package python

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// picks takes the answer from the sorted values, v, for each value of find.
var picks = map[string]string{
	rules.Min: "min(v)", rules.Max: "max(v)", rules.Min2: "*v[:2]", rules.Max2: "*v[-2:]",
	rules.MinMax: "*[min(v), max(v)]", rules.All: "*v",
	rules.Sum: "sum(v)", rules.Product: "prod(v)", rules.Count: "len(v)",
}

func mayBeBoolean(e *formula.Expr) bool {
	return e.Precedence() <= formula.Apply(formula.Eq).Precedence() || e.Op == formula.Prime || e.Op == formula.Bool
}

var plainName = regexp.MustCompile(`^[A-Z]$`)

// unknownName keeps an unknown from shadowing one of the program's own names.
func unknownName(starts *rules.Starts, index int) string {
	if name := starts.Names[index]; plainName.MatchString(name) {
		return name
	}
	return "X" + strconv.Itoa(index+1)
}

// expression prints a formula of a question, with the piles taken from the named position.
func (p *program) expression(e *formula.Expr, starts *rules.Starts, position string) *formula.Expr {
	return e.Rewrite(func(e *formula.Expr) *formula.Expr {
		if unknown := slices.Index(starts.Names, e.Name); unknown >= 0 {
			e.Name = unknownName(starts, unknown)
		} else if pile := slices.Index(rules.PileNames[:], e.Name); pile >= 0 && p.single() {
			e.Name = position
		} else if pile >= 0 {
			e.Name = fmt.Sprintf("%s[%d]", position, pile)
		}
		return e
	})
}

// selection writes the statements that answer one question.
func (p *program) selection(q *rules.Question, starts *rules.Starts, answer []int64) string {
	var loops, start []string
	for i, r := range starts.Ranges {
		loops = append(loops, loop(unknownName(starts, i), r))
	}
	for _, f := range starts.Formulas {
		start = append(start, p.expression(f.Expr, starts, "").String())
	}
	for range p.stateNames() {
		start = append(start, "0")
	}
	position := p.tuple(start)
	if p.single() && starts.Axis < 0 {
		position = "(" + position + ")"
	}
	filter := p.condition(q.Cond, starts, position, 0)
	switch {
	case q.Find == rules.Winner && len(answer) > 0:
		return printing(q.Label, "v", "1 if "+filter+" else 2", false)
	case q.Find == rules.FirstMove && q.At == "":
		return p.winningMoves(q, starts, position)
	case q.OfOneStart() && len(answer) == 0:
		return printing(q.Label, "*v", "[]", false)
	}
	if p.mayStartOver(starts) {
		if q.Cond.Kind == rules.Or {
			filter = "(" + filter + ")"
		}
		over := choose.If(p.short, "f(%s, 0)", "over(%s)")
		filter = "not " + fmt.Sprintf(over, strings.Join(start, ", ")) + " and " + filter
	}
	value := unknownName(starts, 0)
	if q.Report != nil {
		value = operand(p.expression(q.Report.Expr, starts, position))
		if q.Report.Any(mayBeBoolean) {
			value = "int(" + value + ")"
		}
	}
	items := comprehension(value+" "+strings.Join(loops, " "), filter)
	if q.Find == rules.FirstMove {
		return fmt.Sprintf("%s = %s([%s])\n%s", value, q.At, items, p.winningMoves(q, starts, position))
	}
	list, picked := "["+items+"]", picking(q.Find, q.Descending)
	if q.Find != rules.Count && (q.Report != nil || len(loops) > 1) {
		list = "sorted({" + items + "})"
	}
	if len(answer) == 0 {
		picked = "*(v if len(v) > 1 else [])"
	}
	return printing(q.Label, picked, list, p.short)
}

// winningMoves prints the piles after each winning move, in one line.
func (p *program) winningMoves(q *rules.Question, starts *rules.Starts, position string) string {
	list := "sorted(" + p.movesInto(q.WinningMove(), starts, position, 0) + ")"
	if p.single() {
		return printing(q.Label, "*v", list, false)
	}
	return printing(q.Label, "*sum(v, ())", list, false)
}

// movesInto prints the set of the piles after the moves that lead to where a condition holds.
func (p *program) movesInto(c *rules.Cond, starts *rules.Starts, position string, depth int) string {
	next := "q" + strings.Repeat("q", depth)
	piles, test := next, p.condition(c, starts, next, depth+1)
	if len(p.stateNames()) > 0 {
		piles = fmt.Sprintf("%s[:%d]", next, p.g.Piles)
	}
	if depth > 0 {
		test = fmt.Sprintf("not over(%s) and (%s)", p.spread(position), test)
	}
	return fmt.Sprintf("{%s for %s in moves(%s) if %s}", piles, next, p.spread(position), test)
}

func loop(unknown string, over span.Span) string {
	return fmt.Sprintf("for %s in range(%d, %d)", unknown, over.Lo, over.Hi+1)
}

func comprehension(source, filter string) string {
	const widest = 80
	if len(source)+len(filter) > widest {
		source += "\n" + indent
	}
	return source + " if " + filter
}

// picking takes the answer from the sorted values, v.
func picking(find string, descending bool) string {
	switch {
	case descending && picks[find][0] == '*':
		return picks[find] + "[::-1]"
	case find == rules.MinMax:
		return "min(v), max(v)"
	}
	return picks[find]
}

// printing writes the statements that pick the answer from a list and print it.
func printing(label, picked, list string, brief bool) string {
	label = strconv.Quote(label + ":")
	if brief && strings.Count(picked, "v") == 1 {
		return fmt.Sprintf("print(%s, %s)", label, strings.Replace(picked, "v", list, 1))
	}
	return fmt.Sprintf("v = %s\nprint(%s, %s)", list, label, picked)
}

func (p *program) mayStartOver(starts *rules.Starts) bool {
	live := &rules.Question{Starts: starts, Cond: rules.Join(rules.Not, &rules.Cond{Kind: rules.Finished})}
	live.Find = rules.Count
	_, count, err := p.solver.Answer(live)
	return err != nil || count < countStarts(starts)
}

// condition prints a condition on a position that lies so many moves from the start.
func (p *program) condition(c *rules.Cond, starts *rules.Starts, position string, depth int) string {
	if p.short && (c.Kind == rules.InLayer || c.IsBlunder()) {
		return testsOf(c).text(p.spread(position))
	}
	part := func(i int) string {
		text := p.condition(c.Args[i], starts, position, depth)
		if c.Kind == rules.Not && strings.Contains(text, " ") || c.Kind == rules.And && c.Args[i].Kind == rules.Or {
			return "(" + text + ")"
		}
		return text
	}
	within := func(wins bool, moves int) string {
		p.layered = true
		return fmt.Sprintf("%s(%s, %d)", choose.If(wins, "wins", "loses"), position, moves)
	}
	over := "over(" + p.spread(position) + ")"
	switch k := c.Rank.Moves(); c.Kind {
	case rules.InLayer:
		if k == 0 || k == 1 && (c.Rank.Wins() && (depth == 0 || p.g.Normal()) || depth == 0 && p.g.Normal()) {
			return within(c.Rank.Wins(), k)
		}
		return within(c.Rank.Wins(), k) + " and not " + within(c.Rank.Wins(), k-1)
	case rules.Winning, rules.Losing, rules.Drawn:
		p.solved = p.acyclic()
		switch {
		case p.solved && c.Kind == rules.Winning:
			return "winning(" + position + ")"
		case p.solved && c.Kind == rules.Losing:
			return "not winning(" + position + ")"
		case p.solved:
			return "False"
		case c.Kind == rules.Drawn:
			return "not " + within(true, p.enough) + " and not " + within(false, p.enough)
		}
		return within(c.Kind == rules.Winning, p.enough)
	case rules.Finished:
		return over
	case rules.And:
		return part(0) + " and " + part(1)
	case rules.Or:
		return part(0) + " or " + part(1)
	case rules.Not:
		return "not " + part(0)
	case rules.Plain:
		return operand(p.expression(c.Test.Expr, starts, position))
	case rules.Counted:
		count := "len(" + p.movesInto(c.Args[0], starts, position, depth) + ")"
		if c.Count.Open() {
			return fmt.Sprintf("%s >= %d", count, c.Count.Lo)
		} else if c.Count.Len() == 1 {
			return fmt.Sprintf("%s == %d", count, c.Count.Lo)
		}
		return fmt.Sprintf("%s <= %d", count, c.Count.Hi)
	case rules.SomeMove, rules.EveryMove:
	case rules.ByStep:
		panic("python: no task can ask about one step")
	}
	next := "q" + strings.Repeat("q", depth)
	then := p.condition(c.Args[0], starts, next, depth+1)
	inner := fmt.Sprintf("(%s for %s in moves(%s))", then, next, p.spread(position))
	switch {
	case c.Kind == rules.SomeMove && depth == 0:
		return "any" + inner
	case c.Kind == rules.SomeMove:
		return "not " + over + " and any" + inner
	case depth == 0:
		return "all" + inner
	}
	return "(" + over + " or all" + inner + ")"
}
