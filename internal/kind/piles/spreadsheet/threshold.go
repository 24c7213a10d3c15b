package spreadsheet

import (
	"cmp"
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/solver"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// threshold is the number in a game's end that the workbook lets one change.
type threshold struct {
	rules.Bound
	// exists is false unless the end is an inequality with a number.
	exists bool
	// allowed are the values for which the workbook is right.
	allowed span.Span
	// longest is the game under the allowed value that ends it last. What is over in it is over in all.
	original, longest *rules.Game
}

func thresholdOf(g *rules.Game) threshold {
	bound, ok := rules.AsBound(g.End.Expr)
	return threshold{Bound: bound, exists: ok && bound.Op.Orders(), original: g, longest: g}
}

func (t threshold) upwards() bool { return t.Op == formula.Ge || t.Op == formula.Gt }

// widened allows the threshold to move so far each way.
func (t threshold) widened(leeway int64) (_ threshold, err error) {
	if !t.exists {
		return t, nil
	}
	const least = 3 // below it, shrinking piles may run out of moves before the end
	t.allowed = span.Span{Lo: max(t.Limit-leeway, min(t.Limit, least)), Hi: t.Limit + leeway}
	t.longest, err = t.game(choose.If(t.upwards(), t.allowed.Hi, t.allowed.Lo))
	return t, err
}

// game is the original with another threshold.
func (t threshold) game(limit int64) (*rules.Game, error) {
	if !t.exists {
		return t.original, nil
	}
	task := t.original.Task
	t.Limit = limit
	task.End = t.Expr().String()
	return rules.Compile(task)
}

// follow moves those ends of a question's ranges that only say "while the game is not over".
// An end that is the task's own choice stays.
func (t threshold) follow(q *rules.Question) *rules.Starts {
	natural := func(g *rules.Game) (*rules.Game, error) {
		return rules.Compile(game.Task{Moves: g.Task.Moves, End: g.Task.End, Start: cmp.Or(q.Start, g.Task.Start)})
	}
	before, noneBefore := natural(t.original)
	after, noneAfter := natural(t.longest)
	if noneBefore != nil || noneAfter != nil {
		return q.Starts
	}
	ranges := slices.Clone(q.Starts.Ranges)
	for i, name := range q.Starts.Names {
		at := slices.Index(before.Starts.Names, name)
		was, now := before.Starts.Ranges[at], after.Starts.Ranges[at]
		if ranges[i].Lo <= was.Lo {
			ranges[i].Lo = min(ranges[i].Lo, now.Lo)
		}
		if ranges[i].Hi >= was.Hi {
			ranges[i].Hi = max(ranges[i].Hi, now.Hi)
		}
	}
	return q.Starts.Over(ranges...)
}

// closed ends an open range past every start that an answer depends on, under every allowed threshold.
func (t threshold) closed(starts *rules.Starts, questions []*rules.Question) (*rules.Starts, error) {
	if !slices.ContainsFunc(starts.Ranges, span.Span.Open) {
		return starts, nil
	}
	if len(starts.Ranges) > 1 {
		return nil, errTooLarge
	}
	const spare = 10 // rows that show where the last layer stops
	top, work := starts.Ranges[0].Lo, rules.NewMeter(mostWork)
	for limit := t.allowed.Hi; limit >= t.allowed.Lo; limit-- {
		g, err := t.game(limit)
		if err != nil {
			return nil, err
		}
		s := solver.New(g, solver.Full)
		for _, q := range questions {
			last, ok := lastNeeded(s, starts, q)
			if !ok {
				return nil, errTooLarge
			}
			top = max(top, last)
		}
		if rules.Charge(work, s.Spent()) != nil {
			return nil, errTooLarge
		}
	}
	return starts.Over(span.Of(starts.Ranges[0].Lo, top+spare)), nil
}

// lastNeeded is the largest value of the unknown that bears on the answer, if there is a largest.
func lastNeeded(s *solver.Solver, starts *rules.Starts, q *rules.Question) (last int64, ok bool) {
	if q.Positional() && (q.Find == rules.Min || q.Find == rules.Min2) {
		smallest := *q
		smallest.Starts = starts
		values, _, err := s.Answer(&smallest)
		return slices.Max(append(values, 0)), err == nil
	}
	fitting, err := s.Select(starts, q.Cond)
	if err != nil || fitting.Open() {
		return 0, false
	}
	return slices.Max(append(fitting.Last(1), 0)), true
}
