package python

import (
	"fmt"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver"
	"kucha/solver/rules"
)

// Script is a short program that can be edited and run without Python. Its statements are those of the solution.
type Script struct {
	function
	asks []ask
}

// ask is the statement that prints one answer.
type ask struct {
	question *rules.Question
	find     string
	// The unknown runs over values, in the place axis of start.
	values span.Span
	start  rules.Piles
	axis   int
	tests  tests
}

// NewScript is nil unless the task has a short program, all of whose questions pick among the sizes of one pile.
func NewScript(g *rules.Game, key game.Answers) *Script {
	if !hasExamRules(g) {
		return nil
	}
	p, err := newProgram(solver.New(g, solver.Full), key, msg.English)
	if err != nil || !p.short {
		return nil
	}
	s := &Script{function: p.function()}
	for i := range g.Questions {
		a, plain := p.ask(i, key[i].Values)
		if !plain {
			return nil
		}
		s.asks = append(s.asks, a)
	}
	return s
}

func (p *program) ask(question int, answer []int64) (a ask, plain bool) {
	q, starts := p.g.Questions[question], p.closed[question]
	a = ask{q, q.Find, starts.Ranges[0], starts.Base, starts.Axis, testsOf(q.Cond)}
	if !q.Positional() || a.axis < 0 || a.tests == nil || len(answer) == 0 {
		return a, false
	}
	if p.mayStartOver(starts) {
		a.tests = slices.Insert(a.tests, 0, test{negated: true})
	}
	return a, true
}

func (a *ask) statement(piles int) string {
	unknown, start := unknownName(a.question.Starts, 0), lists.Map(a.start[:piles], func(n int64) string {
		return fmt.Sprint(n)
	})
	start[a.axis] = unknown
	list := comprehension(unknown+" "+loop(unknown, a.values), a.tests.text(strings.Join(start, ", ")))
	return printing(a.question.Label, picking(a.find, a.question.Descending), "["+list+"]", true)
}

// Lists reports whether a value is in the list from which a question's answer is picked.
func (s *Script) Lists(question int, value int64) bool {
	a := &s.asks[question]
	start := a.start
	start[a.axis] = value
	return a.values.Has(value) && a.tests.hold(&s.function, positionOf(start))
}

// Answer is what the program prints for a question, in ascending order. It fails on taking min or max of nothing.
func (s *Script) Answer(question int) (values []int64, ok bool) {
	a := &s.asks[question]
	first := func(count int, from, step int64) (found []int64) {
		for value := from; a.values.Has(value) && len(found) != count; value += step {
			if s.Lists(question, value) {
				found = append(found, value)
			}
		}
		slices.Sort(found)
		return found
	}
	switch lo, hi := a.values.Lo, a.values.Hi; a.find {
	case rules.All:
		return first(-1, lo, 1), true
	case rules.Min2:
		return first(2, lo, 1), true
	case rules.Max2:
		return first(2, hi, -1), true
	case rules.Min:
		values = first(1, lo, 1)
	case rules.Max:
		values = first(1, hi, -1)
	default:
		values = append(first(1, lo, 1), first(1, hi, -1)...)
	}
	return values, values != nil
}

// Run is what the program prints for each question. After a failure it prints nothing more.
func (s *Script) Run() [][]int64 {
	printed := make([][]int64, len(s.asks))
	for question, ok := 0, true; ok && question < len(printed); question++ {
		printed[question], ok = s.Answer(question)
	}
	return printed
}

// Statements are those of the function's body and then the questions', as they stand in the program.
func (s *Script) Statements() []string {
	return append(s.statements(), lists.Map(s.asks, func(a ask) string { return a.statement(s.piles) })...)
}
