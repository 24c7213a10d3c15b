package diagnosis

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/python"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

// options are what a pupil may write for a question, each in ascending order. The first is the reading's own key.
type options [][]int64

func (o options) has(values []int64) bool {
	return slices.ContainsFunc(o, func(option []int64) bool { return slices.Equal(option, values) })
}

// reading is the game as a pupil took it: one slip on top of another reading.
type reading struct {
	slip  slips.Slip
	under *reading
	// program is the solution's, with the slips made in it. Where there is one, the answers are what it prints.
	program *python.Script
	// named is the slip without its game. Notes outlive this cache, and must not hold games in memory.
	named *slips.Slip
	// solved has the answers by question, as far as they have been needed, and nearby those among the starts near the key.
	solved, nearby []options
}

func trueReading(g *rules.Game, key game.Answers) *reading {
	solved := lists.Map(key, func(answer game.Answer) options { return options{sorted(answer.Values)} })
	return &reading{slip: slips.Slip{Game: g}, program: python.NewScript(g, key), solved: solved}
}

// withEach leaves out a slip that has neither a game nor a place in the program.
func (r *reading) withEach(all []slips.Slip) (readings []*reading) {
	for _, slip := range all {
		if program := r.program.With(&slip); program != nil || slip.Game != nil {
			named, n := slip, len(r.solved)
			named.Game = nil
			readings = append(readings, &reading{slip, r, program, &named, make([]options, n), make([]options, n)})
		}
	}
	return readings
}

// source is the reading that last changed a question, or the game or program in which it is asked.
func (r *reading) source(question int) *reading {
	for r.under != nil && r.program == nil && r.slip.Game.Questions[question] == r.under.slip.Game.Questions[question] {
		r = r.under
	}
	return r
}

func (r *reading) truth() *reading {
	for r.under != nil {
		r = r.under
	}
	return r
}

func (r *reading) key(question int) []int64 { return r.truth().solved[question][0] }

func (r *reading) answers(question int) options {
	switch r = r.source(question); {
	case r.solved[question] != nil:
	case r.program != nil:
		values, _ := r.program.Answer(question)
		r.solved[question] = fitted(r.truth().slip.Game.Questions[question], values, len(r.key(question)))
	default:
		r.solved[question] = written(r.slip.Game, r.slip.Game.Questions[question], len(r.key(question)))
	}
	return r.solved[question]
}

// mayGive is a quick test that spares most searches. Most wrong answers lie near the key, and values that are the
// answer over the whole range are also the answer over any part of it that holds them.
func (r *reading) mayGive(answer kind.Given) bool {
	const margin = 12
	if r = r.source(answer.Question); r.solved[answer.Question] != nil {
		return r.solved[answer.Question].has(answer.Values)
	}
	if r.program != nil {
		return lists.All(answer.Values, func(value int64) bool { return r.program.Lists(answer.Question, value) })
	}
	q, key, values := *r.slip.Game.Questions[answer.Question], r.key(answer.Question), answer.Values
	if !q.Positional() || len(key) == 0 || len(values) == 0 {
		return true
	}
	whole := q.Starts.Ranges[0]
	near := span.Span{Lo: max(whole.Lo, key[0]-margin), Hi: min(whole.Hi, key[len(key)-1]+margin)}
	if !near.Has(values[0]) || !near.Has(values[len(values)-1]) {
		return true
	}
	if r.nearby[answer.Question] == nil {
		q.Starts = q.Starts.Over(near)
		r.nearby[answer.Question] = written(r.slip.Game, &q, len(key))
	}
	return r.nearby[answer.Question].has(values)
}

// fitted is a program's output, and then what pupils make of one that does not suit the cells.
func fitted(q *rules.Question, values []int64, cells int) options {
	switch {
	case q.Find == rules.All && len(values) > cells && cells <= 2:
		return options{values, values[:cells]}
	case len(values) == 2 && values[0] == values[1]:
		return options{values, values[:1]}
	}
	return options{values}
}

// written is the answer to a question of a misread game, and then what else a pupil's own program may lead to.
func written(g *rules.Game, q *rules.Question, cells int) options {
	s := solver.New(g, solver.Light)
	values, found, err := s.Answer(q)
	if err != nil {
		return options{nil} // a misread game that is too hard to solve explains nothing
	}
	all := fitted(q, sorted(values), cells)
	switch {
	case found == 1 && (q.Find == rules.Min2 || q.Find == rules.Max2):
		only := *q
		only.Find = rules.Min
		if values, _, err = s.Answer(&only); err == nil {
			all = append(all, values)
		}
	case q.Find == rules.Min && beginsFinished(g, q):
		all = append(all, []int64{q.Starts.Ranges[0].Lo})
	}
	return all
}

// beginsFinished reports whether a program prints the first start because the game is over there:
// Petya cannot move, which it takes for Vanya's win.
func beginsFinished(g *rules.Game, q *rules.Question) bool {
	if !q.Positional() || !q.Cond.IsBlunder() && !q.Cond.Is(rules.L(1)) {
		return false
	}
	start, err := rules.StartAt(q.Starts, rules.Values{q.Starts.Ranges[0].Lo})
	over, _ := rules.Holds(g.End, start.Piles) // a formula that fails there ends nothing
	return err == nil && over
}

// gives reports whether a pupil who read the game so might write this answer.
func (r *reading) gives(answer kind.Given) bool {
	return r.spares(answer) || r.mayGive(answer) && r.answers(answer.Question).has(answer.Values)
}

func (r *reading) spares(answer kind.Given) bool {
	return r.under != nil && slips.MaySpare(&r.slip, answer.Question) && r.under.gives(answer)
}

// givesAll puts every answer to the quick test before it searches for any.
func (r *reading) givesAll(answers []kind.Given) bool {
	mayGive := func(answer kind.Given) bool { return r.spares(answer) || r.mayGive(answer) }
	return (r.program == nil || lists.All(answers, mayGive)) && lists.All(answers, r.gives)
}
