package python

import (
	"fmt"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/solver"
	"kucha/solver/rules"
)

// Short is the program that pupils memorise, with the lines in which they slip, without indents or comments.
type Short struct {
	Text      string
	end       string // if a + b >= 133: return m % 2 == 0
	moves     string // h = [f(a + 4, b, m - 1), …]
	questions []selection
}

const (
	choiceLine = "return any(h) if m % 2 == 1 else all(h)"
	// With this switch one run answers task 19 as well, where a pupil would edit the word and run again.
	switchedChoiceLine = "return any(h) if m % 2 == 1 or unlucky else all(h)"
)

// ShortProgram writes the short program, or gives nil for a task that is not of the exam's shape.
func ShortProgram(s *solver.Solver, key game.Answers, lang msg.Lang) (*Short, error) {
	p, err := newProgram(s, key, lang)
	if err != nil || !p.short {
		return nil, err
	}
	return p.shortProgram(key), nil
}

func (p *program) shortProgram(key game.Answers) *Short {
	s := &Short{end: "if " + p.g.End.String() + ": return m % 2 == 0", moves: p.shortMoves()}
	var unlucky, others []string
	for i, q := range p.g.Questions {
		s.questions = append(s.questions, p.selection(q, p.closed[i], key[i].Values))
		if q.Cond.Any((*rules.Cond).IsBlunder) {
			unlucky = append(unlucky, q.Label)
		} else {
			others = append(others, q.Label)
		}
	}
	counters, choice, advice := "m", choiceLine, p.T("short.if_unlucky")
	if unlucky != nil {
		counters, choice = "m, unlucky=False", switchedChoiceLine
		advice = p.T("short.unlucky", p.labels(unlucky), len(unlucky))
		if others != nil {
			advice += "\n" + p.T("short.change_back", p.labels(others), len(others))
		}
	}
	body := strings.Join([]string{s.end, "if m == 0: return False", s.moves, choice}, "\n")
	lines := []string{
		"def f(" + p.parameters() + ", " + counters + "):  # " + p.T("short.function"),
		"    " + strings.ReplaceAll(body, "\n", "\n    "),
		"",
		"# " + strings.ReplaceAll(advice, "\n", "\n# "),
	}
	if p.multiplies() {
		lines = slices.Insert(lines, 0, importProd, "")
	}
	for _, q := range s.questions {
		lines = append(lines, q.print)
	}
	s.Text = strings.Join(lines, "\n") + "\n"
	return s
}

// labels lists questions in a comment, which a line break in a label must not end.
func (p *program) labels(labels []string) string {
	visible := func(r rune) rune { return choose.If(r < ' ', ' ', r) }
	return strings.Map(visible, p.List(labels, "short.and"))
}

// shortMoves is the statement that calls f for every move.
func (p *program) shortMoves() string {
	if !p.meetsIllegalMoves() {
		return p.plainMoves()
	}
	legal := "h = [f(x, m - 1) for x in to if 0 <= x < a]"
	if !p.single() {
		legal = "h = [f(x, y, m - 1) for x, y in to if min(x, y) >= 0 and (x, y) != (a, b)]"
	}
	return wrapped("to = [", p.targets()) + "\n" + legal
}

func (p *program) plainMoves() string {
	call := func(target string) string { return "f(" + p.spread(target) + ", m - 1)" }
	return wrapped("h = [", lists.Map(p.targets(), call))
}

func (p *program) targets() []string {
	return lists.Map(fixedSteps(p.g), func(s rules.Step) string { return p.step(s).target })
}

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
	return opening + strings.Join(lines, ",\n"+strings.Repeat(" ", len(opening))) + "]"
}

// shortCondition prints a layer, or an unlucky move, as calls of f.
func (p *program) shortCondition(c *rules.Cond, position string) string {
	call := func(m int) string { return fmt.Sprintf("f(%s, %d)", p.spread(position), m) }
	if c.IsBlunder() {
		return fmt.Sprintf("f(%s, 2, unlucky=True)", p.spread(position))
	}
	m := movesOfBoth(c.Rank)
	if m <= 2 {
		return call(m)
	}
	return "not " + call(m-2) + " and " + call(m)
}

// movesOfBoth is how many moves the two players make from a layer: 1 from W1, 2 from L1, 3 from W2.
func movesOfBoth(rank rules.Rank) int { return int(rank) - 1 }
