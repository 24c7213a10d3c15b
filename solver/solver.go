// Package solver answers a task's questions by sorting positions into the
// layers W1, L1, W2, L2 and deeper.
package solver

import (
	"math/big"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

// Effort bounds one question. Past it the solver refuses rather than guesses.
type Effort struct {
	steps     int64
	positions int
}

var (
	// Full takes a second or two and a few hundred megabytes to exhaust.
	Full = Effort{steps: 20_000_000, positions: 2_200_000}
	// Light is for work that a server or a generator does many times over.
	Light = Effort{steps: 1_000_000, positions: 100_000}
)

// Solver keeps what it has learnt of one game between questions. It is not for concurrent use.
type Solver struct {
	game    *rules.Game
	effort  Effort
	meter   rules.Meter
	rows    *rows
	graph   *graph
	movable *span.Span // what provenMoves has found, once an open range has asked
	spent   int64      // by the searches before the meter's
}

// New makes a solver for a compiled game.
func New(g *rules.Game, effort Effort) *Solver { return &Solver{game: g, effort: effort} }

// Game is the game being solved.
func (s *Solver) Game() *rules.Game { return s.game }

func (s *Solver) rewind() {
	s.spent, s.meter = s.Spent(), rules.Meter{Left: s.effort.steps, Limit: s.effort.steps}
}

// Spent counts the steps of all searches so far. Unlike time, it is the same on every computer.
func (s *Solver) Spent() int64 { return s.spent + s.meter.Limit - max(0, s.meter.Left) }

// Key answers all the game's questions.
func (s *Solver) Key() (key game.Answers, err error) {
	findings, err := s.Audit()
	for _, f := range findings {
		key = append(key, game.Answer{Label: f.Question.Label, Values: f.Values})
	}
	return key, err
}

// Answer answers one question, and says how many values (for count, starts)
// meet its condition. For the smallest or largest, counting may stop at two.
func (s *Solver) Answer(q *rules.Question) (values []int64, found int64, err error) {
	defer throw.Catch(&err)
	defer throw.At(rules.Path(q.Label))
	if q.OfOneStart() {
		values = s.ofOneStart(q)
		return values, int64(len(values)), nil
	}
	set, starts := s.gather(q)
	if most := mostToPickFrom[q.Pick]; q.Pick > 0 && set.Len() > most {
		throw.Error(msg.Classed(rules.ErrTooLarge, "limit.pick", q.Spelt, most))
	}
	if set.Len() < int64(q.Pick) {
		return []int64{}, set.Len(), nil
	}
	if q.Find == rules.Count {
		if starts >= span.Inf {
			throw.Error(msg.Classed(rules.ErrNeedsRange, "limit.infinite"))
		}
		return []int64{starts}, starts, nil
	}
	values = pick(q.Find, set)
	if q.Descending {
		slices.Reverse(values)
	}
	return values, set.Len(), nil
}

// Values is every value of the question's formula over the starts that meet its condition.
func (s *Solver) Values(q *rules.Question) (set span.Set, err error) {
	defer throw.Catch(&err)
	whole := *q
	whole.Find = rules.All
	set, _ = s.gather(&whole)
	return set, nil
}

// Select is every value of the first unknown at which the condition holds.
func (s *Solver) Select(starts *rules.Starts, cond *rules.Cond) (span.Set, error) {
	return s.Values(&rules.Question{Starts: starts, Cond: cond})
}

// Layers selects each layer of the starts up to the given rank; the index is the rank.
func (s *Solver) Layers(starts *rules.Starts, deepest rules.Rank) ([]span.Set, error) {
	layers := make([]span.Set, deepest+1)
	for rank := deepest; rank >= 0; rank-- { // the deepest first, so that the rest reuse its search
		var err error
		if layers[rank], err = s.Select(starts, rules.Layer(rank)); err != nil {
			return nil, err
		}
	}
	return layers, nil
}

func (s *Solver) gather(q *rules.Question) (values span.Set, starts int64) {
	s.rewind()
	if set, ok := s.byRows(q); ok {
		return set, set.Len()
	}
	return s.sweep(q)
}

const maxListed = 1_000_000

// mostToPickFrom goes by a question's Pick. A quiz spells out every right answer.
var mostToPickFrom = [...]int64{1: 1000, 2: 30}

func pick(find string, set span.Set) []int64 {
	if set.Open() && find != rules.Min && find != rules.Min2 {
		throw.Error(msg.Classed(rules.ErrNeedsRange, "limit.infinite"))
	}
	switch n := set.Len(); {
	case n == 0, n == 1 && (find == rules.Min2 || find == rules.Max2):
		return []int64{}
	case n > maxListed && find == rules.All:
		throw.Error(msg.Classed(rules.ErrTooLarge, "limit.listed", maxListed))
	}
	switch find {
	case rules.Min:
		return set.First(1)
	case rules.Min2:
		return set.First(2)
	case rules.Max:
		return set.Last(1)
	case rules.Max2:
		return set.Last(2)
	case rules.MinMax:
		return []int64{set[0].Lo, set[len(set)-1].Hi}
	case rules.Sum:
		return []int64{sum(set)}
	case rules.Product:
		return []int64{product(set)}
	}
	return set.First(maxListed)
}

func sum(set span.Set) int64 {
	twice := new(big.Int)
	for _, s := range set {
		twice.Add(twice, new(big.Int).Mul(big.NewInt(s.Lo+s.Hi), big.NewInt(s.Len())))
	}
	return fitting(twice.Rsh(twice, 1))
}

func product(set span.Set) int64 {
	if set.Has(0) {
		return 0
	}
	total := int64(1)
	for _, v := range set.First(64) { // so many distinct factors always overflow
		total = fitting(new(big.Int).Mul(big.NewInt(total), big.NewInt(v)))
	}
	return total
}

func fitting(n *big.Int) int64 {
	if !n.IsInt64() {
		throw.Error(msg.New("limit.total"))
	}
	return n.Int64()
}
