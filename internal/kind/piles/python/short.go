package python

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/solver"
	"kucha/solver/rules"
)

// ShortProgram writes the program that pupils memorise. It is empty for a task that is not of the exam's shape.
func ShortProgram(s *solver.Solver, key game.Answers, lang msg.Lang) (string, error) {
	p, err := newProgram(s, key, lang)
	if err != nil || !p.short {
		return "", err
	}
	return p.shortProgram(key), nil
}

func (p *program) shortProgram(key game.Answers) string {
	f := p.function()
	var unlucky, others, prints []string
	for i, q := range p.g.Questions {
		if a, plain := p.ask(i, key[i].Values); plain {
			prints = append(prints, a.statement(f.piles))
		} else {
			prints = append(prints, p.selection(q, p.closed[i], key[i].Values))
		}
		if q.Cond.Any((*rules.Cond).IsBlunder) {
			unlucky = append(unlucky, q.Label)
		} else {
			others = append(others, q.Label)
		}
	}
	counters, advice := "m", p.T("short.if_unlucky")
	if unlucky != nil {
		counters = "m, unlucky=False"
		advice = p.T("short.unlucky", p.labels(unlucky), len(unlucky))
		if others != nil {
			advice += "\n" + p.T("short.change_back", p.labels(others), len(others))
		}
	}
	lines := []string{
		"def f(" + p.parameters() + ", " + counters + "):  # " + p.T("short.function"),
		indent + strings.Join(f.statements(), "\n"+indent),
		"",
		"# " + strings.ReplaceAll(advice, "\n", "\n# "),
	}
	if p.multiplies() {
		lines = slices.Insert(lines, 0, importProd, "")
	}
	return strings.Join(append(lines, prints...), "\n") + "\n"
}

func (p *program) function() function {
	f := function{piles: p.g.Piles, end: endOf(p.g.End.Expr), calls: callsOf(p.g)}
	f.legalOnly = p.meetsIllegalMoves(f)
	// With the switch one run answers task 19 as well, where a pupil would edit the word and run again.
	f.switched = slices.ContainsFunc(p.g.Questions, func(q *rules.Question) bool {
		return q.Cond.Any((*rules.Cond).IsBlunder)
	})
	return f
}

// labels lists questions in a comment, which a line break in a label must not end.
func (p *program) labels(labels []string) string {
	visible := func(r rune) rune { return choose.If(r < ' ', ' ', r) }
	return strings.Map(visible, p.List(labels, "short.and"))
}
