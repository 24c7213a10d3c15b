// Package python writes the recursive program with which a pupil would solve a task:
// the one short function for a task of the exam's shape, and a general program for the rest.
package python

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// supports reports whether the general program can play a game.
var supports = rules.Vocabulary{
	rules.AddOther, rules.Pass, rules.Formula, rules.Field("To"), rules.Field("If"), rules.Field("K"),
	rules.Larger, rules.Smaller, rules.Both, rules.Exact,
	rules.Field("LastWins"), rules.Field("Allow"), rules.NoRepeatOpponent, rules.NoRepeatOwn,
	rules.Winner, rules.FirstMove, rules.Counted, rules.FixedStart,
}.Covers

type program struct {
	msg.Lang
	g      *rules.Game
	solver *solver.Solver
	closed []*rules.Starts // each question's starts, with no range left open
	lowest int64           // no start has a smaller pile
	short  bool            // the short program serves
	// enough is, in a game that may have cycles, a number of moves within which every win is won.
	enough          int
	layered, solved bool // which helpers the questions call
}

// Program writes a program that prints lines such as "20: 10 19": the short one where it serves, else the general one.
// The key only sets how far an open range is tried.
func Program(s *solver.Solver, key game.Answers, lang msg.Lang) (string, error) {
	p, err := newProgram(s, key, lang)
	if err != nil {
		return "", err
	}
	if p.short {
		return p.shortProgram(key), nil
	}
	var questions []string
	for i, q := range p.g.Questions {
		questions = append(questions, p.selection(q, p.closed[i], key[i].Values))
	}
	return strings.Join(slices.Concat(p.helpers(), questions), "\n") + "\n", nil
}

func newProgram(s *solver.Solver, key game.Answers, lang msg.Lang) (p *program, err error) {
	if !supports(s.Game()) {
		return nil, msg.New("python.unknown_rule")
	}
	p = &program{Lang: lang, g: s.Game(), solver: s, lowest: 1, closed: make([]*rules.Starts, len(key))}
	for i, q := range p.g.Questions {
		if p.closed[i], err = p.close(q, key[i].Values); err != nil {
			return nil, err
		}
		if err := p.survey(q, p.closed[i]); err != nil {
			return nil, err
		}
	}
	p.short = p.fitsShort()
	return p, nil
}

func (p *program) acyclic() bool { return p.g.Direction() != 0 }

const importProd = "from math import prod"

func (p *program) multiplies() bool {
	return slices.ContainsFunc(p.g.Questions, func(q *rules.Question) bool { return q.Find == rules.Product })
}

func operand(e *formula.Expr) string {
	if e.Precedence() <= formula.Apply(formula.Or).Precedence() {
		return "(" + e.String() + ")"
	}
	return e.String()
}

func (p *program) helpers() []string {
	g := p.g
	imports := []string{"from functools import cache"}
	var lines []string
	define := func(cached bool, header, comment string, body ...string) {
		lines = append(lines, "")
		if cached {
			lines = append(lines, "@cache")
		}
		lines = append(lines, "def "+header+":  # "+p.T(comment))
		for _, line := range body {
			lines = append(lines, "    "+line)
		}
	}
	define(false, "moves("+p.parameters()+")", "python.moves", p.movesBody()...)
	over := g.End.String()
	mayGoNegative := p.lowest < 0 || g.Direction() == 0 && rules.Has(g, isShort)
	if stuck := "not moves(" + p.parameters() + ")"; g.End.Never() {
		over = stuck
	} else if !g.NeverStuck || mayGoNegative {
		over = operand(g.End.Expr) + " or " + stuck
	}
	define(false, "over("+p.parameters()+")", "python.over", "return "+over)
	at := p.spread("p")
	lost, won := "True", "False"
	if g.LastWins.Never() {
		lost, won = won, lost
	} else if !g.Normal() {
		define(false, "last_wins("+p.parameters()+")", "python.last_wins", "return "+g.LastWins.String())
		lost, won = "last_wins("+at+")", "not last_wins("+at+")"
	}
	finished := "if over(" + at + "): return "
	if p.layered {
		define(true, "wins(p, k)", "python.wins", finished+won,
			"return k > 0 and any(loses(q, k - 1) for q in moves("+at+"))")
		define(true, "loses(p, k)", "python.loses", finished+lost,
			"return all(wins(q, k) for q in moves("+at+"))")
	}
	if p.solved {
		define(true, "winning(p)", "python.winning", finished+won,
			"return any(not winning(q) for q in moves("+at+"))")
	}
	if slices.ContainsFunc(g.Questions, needsPrimes) || strings.Contains(strings.Join(lines, "\n"), "prime(") {
		define(false, "prime(n)", "python.prime", "return n > 1 and all(n % d for d in range(2, int(n ** 0.5) + 1))")
	}
	if p.multiplies() {
		imports = append(imports, importProd)
	}
	if p.recursesDeeply() {
		imports = append(imports, "import sys", "sys.setrecursionlimit(100000)")
	}
	return append(append(imports, lines...), "")
}

// recursesDeeply reports whether a game may run to the few hundred moves that exhaust Python's default stack.
func (p *program) recursesDeeply() bool {
	const safe = 120
	high := func(r span.Span) bool { return r.Hi > safe/2 }
	long := p.enough > safe/2 || slices.ContainsFunc(p.g.Questions, func(q *rules.Question) bool {
		return q.Cond.Reach() > safe || q.Cond.Unbounded() && slices.ContainsFunc(q.Starts.Ranges, high)
	})
	farEnd := p.g.Direction() > 0 && (!p.g.End.Linear || p.g.End.Within.Lo > safe)
	return long || p.solved && (slices.Max(p.g.Starts.Base[:]) > safe/2 || farEnd)
}
