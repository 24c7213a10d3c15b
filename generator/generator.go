// Package generator invents variants. A family proposes games, named gates
// reject the ill-posed ones, and a second method confirms every key.
package generator

import (
	"context"
	"slices"
	"sync/atomic"

	"kucha/game"
	"kucha/internal/base/parallel"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/solver"
)

// The largest class set and the largest bank.
const (
	MaxVariants = 10_000
	MaxBank     = 100_000
)

// Request describes a set. Its texts are written as the flags of the same names are.
type Request struct {
	Count int
	Seed  int64
	// Bank mixes difficulties, and fills up from another share when one runs out.
	Bank       bool
	Family     string
	Difficulty string
	// Exam names the real exam whose form a class set has. A set with no Family and no Models always has one.
	Exam string
	// Moves pins the moves; Amounts, Factors and Threshold bound their numbers and the end's.
	Moves, Amounts, Factors, Threshold string
	// Options are choices about the games, by the names that their families declare: "piece", "size".
	Options map[string]string
	// Models, if any, are the tasks whose shapes and questions the variants copy: a game on each paper for each.
	Models []game.Task
	// Reword, if set, is asked for the words of each model that has a text, and games that can be told in them are
	// preferred. Its error says why the games must have Kucha's words.
	Reword func(model game.Task) (Words, error)
	// Games is how many games a paper has: from different families, the same for all. It is one by default.
	Games int
	// Lesson, if set, is the number of a lesson of the course. It has its own defaults, and may add steps to each game.
	Lesson int
	// Again, if set, stands for the count and the families. Each of its papers gets a new one, whose
	// games have the same families, levels and forms of question, and none of the same answers.
	Again []game.Variant
	// Exclude holds tasks whose games must not be used.
	Exclude []game.Task
	// Excluded holds more such games, as a set's Order has them.
	Excluded []string
	// Met counts, for each paper's pupil, their earlier games by family. They get the family met least.
	Met []map[string]int
	// Progress, if set, is told the part done, from 0 to 1. Calls may be concurrent.
	Progress func(done float64)
	// Warn, if set, is told where the set departs from the request.
	Warn func(error)
	// staged says that the games will be asked for their whole layers.
	staged bool
}

// Generate makes a set. The same request always gives the same set.
func Generate(ctx context.Context, r Request) (*game.Set, error) {
	if r.Progress == nil {
		r.Progress = func(float64) {}
	}
	if r.Again != nil {
		r.Count = len(r.Again)
	}
	sheetOf, err := r.followLesson()
	if err != nil {
		return nil, err
	}
	p, err := bestPlan(ctx, &r)
	if err != nil {
		return nil, err
	}
	for _, departure := range p.departures() {
		if r.Warn != nil {
			r.Warn(departure)
		}
	}
	set := &game.Set{Seed: r.Seed, Bank: r.Bank, Variants: p.variants(), Order: p.order()}
	var done atomic.Int64
	err = parallel.For(ctx, len(set.Variants), func(i int) (err error) {
		r.Progress(0.5 + 0.5*float64(done.Add(1))/float64(r.Count))
		games := set.Variants[i].Games
		for n := 0; n < len(games) && err == nil; n++ {
			games[n], err = confirmedOn(sheetOf(i, n), games[n])
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	set.Seal()
	return set, nil
}

// Exactly makes a game of this very task, and says what its audit found.
func Exactly(task game.Task, effort solver.Effort) (game.Game, []solver.Finding, error) {
	g, err := kinds.Open(task)
	if err != nil {
		return game.Game{}, nil, err
	}
	findings, err := kind.Audit(g.Solver(effort))
	if err != nil {
		return game.Game{}, nil, err
	}
	own := game.Game{Family: kind.OwnTask, Task: g.Task(), Answers: kind.KeyOf(findings)}
	own.Task.Ask = slices.Clone(own.Task.Ask)
	for i := range own.Task.Ask {
		own.Task.Ask[i].Answer = nil
	}
	for _, f := range findings {
		if len(f.Values) == 0 && f.IllPosed != nil {
			return own, findings, f.IllPosed
		}
	}
	return own, findings, confirm(own)
}
