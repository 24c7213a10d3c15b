package derive_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"kucha/game"
	"kucha/generator"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/derive"
	kit "kucha/internal/testing/testkit"
	"kucha/solver"
	"kucha/solver/rules"
)

// judge checks a derivation against the rules and the solver.
type judge struct {
	*testing.T
	task   game.Task
	game   *rules.Game
	solver *solver.Solver
	floor  int64
	seen   map[*derive.Step]bool
}

// derived reports whether the task has a derivation, and checks all of it.
func derived(t *testing.T, task game.Task) bool {
	g := kit.Must(rules.Compile(task))(t)
	d := derive.Of(g)
	if d == nil {
		return false
	}
	j := judge{t, task, g, solver.New(g, solver.Full), d.Floor, map[*derive.Step]bool{}}
	for i, part := range d.Parts {
		for _, stage := range part.Stages {
			for _, step := range append(slices.Clone(stage.Aids), stage.Step) {
				j.step(step)
			}
		}
		if part.Answer != nil {
			j.answer(g.Questions[i], part.Answer)
		}
	}
	return true
}

func (j judge) want(ok bool, what string, s *derive.Step, value int64) {
	if !ok {
		j.Fatalf("%s\n%s is wrong at %v, in the step into %v", kit.Must(j.task.MarshalJSON())(j), what,
			s.Row.At(value), s.Into)
	}
}

func (j judge) rank(p rules.Pos, deepest rules.Rank) rules.Rank {
	return kit.Must(j.solver.Rank(p, deepest))(j)
}

func (j judge) over(p rules.Pos) bool {
	return kit.Must(rules.IsOver(j.game, p, rules.PositionMeter()))(j)
}

// edges lists the values on both sides of each end of the sets, where a mistake in an inequality would show.
func (j judge) edges(sets ...span.Set) []int64 {
	values := []int64{j.floor}
	for _, s := range slices.Concat(sets...) {
		values = append(values, s.Lo-1, s.Lo, s.Hi, s.Hi+1)
	}
	slices.Sort(values)
	return slices.DeleteFunc(slices.Compact(values), func(v int64) bool { return v < j.floor || v >= span.Inf })
}

func (j judge) step(s *derive.Step) {
	if j.seen[s] {
		return
	}
	j.seen[s] = true
	compared := j.wholeRow(s)
	for _, v := range j.edges(s.Values, s.Live) {
		p := s.Row.At(v)
		live := !j.over(p)
		j.want(s.Live.Has(v) == live && s.Unfinished.Holds(v) == live, "the end of the game", s, v)
		if !compared {
			holds := live && kit.Must(j.solver.Holds(s.Cond, p, rules.Values{}))(j)
			j.want(s.Values.Has(v) == holds, "the layer", s, v)
		}
	}
	for _, earlier := range s.Earlier {
		j.step(earlier)
	}
	for _, b := range s.Branches {
		for _, v := range j.edges(b.Values, b.Barred) {
			j.branch(s, b, v)
		}
	}
}

// wholeRow compares whole sets, where the solver can be asked about the row.
func (j judge) wholeRow(s *derive.Step) (compared bool) {
	const beyond = 1000
	axis := slices.Index(s.Row.Piles[:], derive.Unknown)
	base := s.Row.At(0)
	if axis < 0 || base.State != (rules.State{}) || !j.game.End.Linear ||
		slices.ContainsFunc(j.game.Moves, func(m *rules.Move) bool { return !m.Fixed() || m.Which != rules.AnyPile }) {
		return false
	}
	var sets span.Arena
	over := span.Span{Lo: j.floor, Hi: slices.Max(j.edges(s.Values)) + beyond}
	solved := kit.Must(j.solver.Select(j.game.Row(base.Piles, axis, over), s.Cond))(j)
	j.want(slices.Equal(solved, sets.Both(s.Values, span.Set{over})), "the whole row", s, 0)
	return true
}

func (j judge) branch(s *derive.Step, b derive.Branch, v int64) {
	fails := func(i derive.Inequality) bool { return !i.Holds(v) }
	j.want(b.Values.Has(v) != slices.ContainsFunc(b.Conditions, fails), "the solution of an inequality", s, v)
	if !s.Live.Has(v) {
		return
	}
	to, legal := j.play(s.Row.At(v), b)
	if !legal {
		j.want(s.Every() == (b.Values.Has(v) != b.Barred.Has(v)), "an illegal move", s, v)
		return
	}
	j.want(b.Finish == nil || b.Finish.After.Piles == b.Conditions[0].Piles, "the strongest move", s, v)
	j.want(!b.Barred.Has(v) && to == b.After.At(v) && to == b.To.At(b.Via.At(v)), "a move", s, v)
	rank := j.rank(to, max(b.Into, rules.L(0)))
	arrives := rank == b.Into
	if s.Every() && b.Into > rules.W(0) {
		arrives = rank.Wins() && rank <= b.Into || j.over(to)
	}
	j.want(b.Values.Has(v) == arrives, "where a move leads", s, v)
}

func (j judge) play(from rules.Pos, b derive.Branch) (to rules.Pos, legal bool) {
	for _, ply := range kit.Must(rules.LegalMoves(j.game, from, rules.PositionMeter()))(j) {
		if ply.Step == b.Step && ply.Amount == b.Amount {
			return ply.To, true
		}
	}
	return to, false
}

// answer checks the question's values, and the reason given for each of the others.
func (j judge) answer(q *rules.Question, s *derive.Step) {
	var sets span.Arena
	asked := span.Set{q.Starts.Ranges[0]}
	fitting := kit.Must(j.solver.Select(q.Starts, q.Cond))(j)
	j.want(slices.Equal(fitting, sets.Both(s.Values, asked)), "the answer", s, 0)
	for _, r := range s.Rejections(asked) {
		fitting = sets.Union(fitting, r.Values)
		for _, v := range j.edges(r.Values) {
			j.want(!r.Values.Has(v) || j.justified(s, r, s.Row.At(v)), "a rejection", s, v)
		}
	}
	j.want(slices.Equal(fitting, sets.Both(s.Live, asked)), "the list of rejections", s, 0)
}

func (j judge) justified(s *derive.Step, r derive.Rejection, p rules.Pos) bool {
	switch {
	case r.Taken != nil:
		return j.rank(p, s.Cond.Rank) == r.Taken.Cond.Rank
	case r.Failed != nil:
		to, legal := j.play(p, *r.Failed)
		rank := j.rank(to, s.Into+1)
		return legal && !rank.Wins()
	}
	return !s.Every() && !kit.Must(j.solver.Holds(rules.Join(rules.SomeMove, rules.Layer(s.Into)), p, rules.Values{}))(j)
}

func variants(t *testing.T, family, level string, count int) []game.Variant {
	request := generator.Request{Count: count, Seed: 14, Family: family, Difficulty: level}
	return kit.Must(generator.Generate(t.Context(), request))(t).Variants
}

func TestEveryStepAgreesWithTheSolver(t *testing.T) {
	t.Parallel()
	const collections = "overshoot,misere,no-repeat,no-repeat-own,pass,add-other,product,three-piles,larger-smaller"
	counts := map[string][]int{"exam": {200, 1200, 600}, collections: {27, 54, 27}} // by level
	for families, byLevel := range counts {
		for i, level := range kind.LevelNames {
			count := byLevel[i]
			for _, v := range variants(t, families, level, count) {
				if !derived(t, v.Games[0].Task) {
					t.Errorf("%s, %s: no derivation of %s", v.Games[0].Family, level, kit.Must(v.Games[0].Task.MarshalJSON())(t))
				}
			}
		}
	}
}

func TestPublishedTasks(t *testing.T) {
	t.Parallel()
	const atLeast = 130
	count := 0
	for _, task := range kit.Published(t, "*") {
		if derived(t, task.Task) {
			count++
		}
	}
	if count < atLeast {
		t.Errorf("only %d published tasks have a derivation", count)
	}
}

func TestRandomRulesAreDerivedRightOrNotAtAll(t *testing.T) {
	t.Parallel()
	const tasks, atLeast = 1000, 200
	r, count := rand.New(rand.NewPCG(14, 14)), 0
	for range tasks {
		if derived(t, kit.RandomTask(r, 40)) {
			count++
		}
	}
	if count < atLeast {
		t.Errorf("only %d of %d tasks have a derivation", count, tasks)
	}
}

func TestHugeNumbersAreDerivedRightOrNotAtAll(t *testing.T) {
	t.Parallel()
	for end, want := range map[string]bool{"1000000000": true, "1000000000000": false, "1000000000000000": false} {
		task := kit.Task(t, fmt.Sprintf("moves = ['-1', '/9']\nstart = 'S'\nend = 'a <= %s'\nvary = {S = '1..'}", end))
		if derived(t, task) != want {
			t.Errorf("down to %s: a derivation should exist: %t", end, want)
		}
	}
}
