package minimax

import (
	"maps"
	"slices"

	"kucha/internal/base/span"
	"kucha/solver/rules"
)

// openScan is the least that is scanned of an open range in which the game never drifts out of reach.
const openScan = 20_000

// scan answers one question by trying its starts one by one.
type scan struct {
	*search
	question
	holds     test
	startPile []value
	reported  value
	values    unknowns
}

func (s *search) newScan(q question) *scan {
	return &scan{
		search: s, question: q, holds: s.test(q.where, q.unknowns),
		startPile: evaluators(q.start, q.unknowns), reported: evaluator(q.of, q.unknowns),
	}
}

func (s *scan) answer() []int64 {
	switch s.find {
	case rules.Min:
		return s.ends(1, 0)
	case rules.Min2:
		return s.ends(2, 0)
	case rules.Max:
		return s.ends(0, 1)
	case rules.Max2:
		return s.ends(0, 2)
	case rules.MinMax:
		return s.ends(1, 1)
	case rules.Winner:
		return s.winner()
	case rules.FirstMove:
		return s.winningMoves(&condition{kind: rules.Losing})
	case rules.MinMove:
		return s.movesFrom(s.ends(1, 0))
	case rules.MaxMove:
		return s.movesFrom(s.ends(0, 1))
	}
	values, starts := s.collect()
	switch s.find {
	case rules.Count:
		return []int64{starts}
	case rules.Any2:
		if len(values) < 2 {
			return nil
		}
		return values
	case rules.All, rules.Any:
		return values
	case rules.Sum:
		return fold(values, func(x, y int64) int64 { return x + y })
	case rules.Product:
		return fold(values, func(x, y int64) int64 { return x * y })
	}
	panic("minimax: unknown find " + s.find)
}

func (s *scan) winner() []int64 {
	if s.over(s.position()) {
		return nil
	}
	return map[outcome][]int64{won: {rules.FirstPlayer}, lost: {rules.SecondPlayer}}[s.outcome(s.position())]
}

// movesFrom lists the moves that win as soon as the question says, from the start that was found, if any.
func (s *scan) movesFrom(found []int64) []int64 {
	if len(found) == 0 {
		return nil
	}
	s.values[0] = found[0]
	return s.winningMoves(&condition{kind: rules.InLayer, moves: s.where.moves - 1})
}

func (s *scan) winningMoves(into *condition) (piles []int64) {
	reached := maps.Keys(s.reached(s.position(), &s.values, s.test(into, nil)))
	for _, p := range slices.SortedFunc(reached, func(x, y [3]int64) int { return slices.Compare(x[:], y[:]) }) {
		piles = append(piles, p[:s.piles]...)
	}
	return piles
}

func fold(values []int64, join func(x, y int64) int64) []int64 {
	for len(values) > 1 {
		values[1] = join(values[0], values[1])
		values = values[1:]
	}
	return values
}

// ends gives so many of the smallest values and of the largest, or none if there are too few.
func (s *scan) ends(low, high int) []int64 {
	var smallest, largest []int64
	if s.of == nil && len(s.ranges) == 1 {
		smallest, largest = s.first(low, 1), s.first(high, -1)
	} else {
		values, _ := s.collect()
		smallest, largest = values[:min(low, len(values))], values[max(0, len(values)-high):]
	}
	if len(smallest) < low || len(largest) < high {
		return nil
	}
	return append(slices.Clip(smallest), largest...)
}

// position is the start for the present values of the unknowns.
func (s *scan) position() position {
	var piles [3]int64
	for i, pile := range s.startPile {
		piles[i] = pile(names{unknowns: &s.values})
	}
	return position{a: piles[0], b: piles[1], c: piles[2]}
}

func (s *scan) counts() bool {
	s.spend(1)
	p := s.position()
	return !s.over(p) && s.holds(p, &s.values)
}

// first finds the first few values from the bottom of the range, or from its top.
func (s *scan) first(want int, direction int64) (found []int64) {
	if want == 0 {
		return nil
	}
	over := s.ranges[0]
	value := over.Lo
	if direction < 0 {
		over = s.closed(0)
		value = over.Hi
	}
	for ; over.Has(value) && len(found) < want; value += direction {
		if over.Open() && value == over.Lo+openScan { // the smallest values seldom need to know the end
			over = s.closed(0)
		}
		s.values[0] = value
		if s.counts() {
			found = append(found, value)
		}
	}
	slices.Sort(found)
	return found
}

// collect tries every start, and returns the distinct values and the number of starts.
func (s *scan) collect() (found []int64, starts int64) {
	ranges := make([]span.Span, len(s.ranges))
	for i := range ranges {
		ranges[i] = s.closed(i)
	}
	var fill func(unknown int)
	fill = func(unknown int) {
		if unknown < len(ranges) {
			for s.values[unknown] = ranges[unknown].Lo; s.values[unknown] <= ranges[unknown].Hi; s.values[unknown]++ {
				fill(unknown + 1)
			}
		} else if s.counts() {
			starts++
			if s.find != rules.Count {
				s.spend(50)
				found = append(found, s.value())
			}
		}
	}
	fill(0)
	slices.Sort(found)
	return slices.Compact(found), starts
}

func (s *scan) value() int64 {
	if s.reported == nil {
		return s.values[0]
	}
	return s.reported(s.position().with(&s.values))
}

// closed gives an open range an end: a start at which the game is over, or so
// far out that no line of play ends it within the question's reach.
func (s *scan) closed(unknown int) span.Span {
	over := s.ranges[unknown]
	if !over.Open() {
		return over
	}
	end, sure := s.driftsAway(unknown)
	if !sure {
		end = max(end, over.Lo+openScan)
	}
	return span.Span{Lo: over.Lo, Hi: max(end, over.Lo+s.leastScan)}
}

// driftsAway looks for a value of the unknown past which starts cannot count, and says whether it is sure.
// Only a game with a direction and a threshold drifts steadily, and only a layer or a blunder fades with it.
func (s *scan) driftsAway(unknown int) (end int64, sure bool) {
	direction := s.direction()
	if direction == 0 || !s.end.Op.Orders() {
		return 0, false
	}
	// Where moves come and go, a start that cannot end the game says nothing of the next one.
	exact := func(m move) bool { return m.rounding == rules.Exact }
	steady := s.allowed == nil && !slices.ContainsFunc(s.moves, exact)
	for i, r := range s.ranges {
		s.values[i] = r.Lo
	}
	plies, unbounded := s.where.plies()
	if s.lastWon == nil {
		plies-- // no game ends in a forfeit
	}
	fades := s.where.kind == rules.InLayer || s.where.isBlunder()
	for end = max(2*s.ranges[unknown].Lo, 16); end < rules.MaxNumber; end += end / 4 {
		s.values[unknown] = end
		p := s.position()
		if direction > 0 && s.ended(p) || direction < 0 && !unbounded && !s.canEnd(p, plies) {
			return end, fades && steady || s.ended(p)
		}
	}
	return 0, false
}

func (s *search) canEnd(p position, moves int) bool {
	if over := s.over(p); over || moves <= 0 {
		return over
	}
	return s.some(p, func(q position) bool { return s.canEnd(q, moves-1) })
}
