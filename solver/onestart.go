package solver

import (
	"slices"

	"kucha/internal/base/msg"
	"kucha/solver/internal/throw"
	"kucha/solver/rules"
)

// mostWinningMoves bounds a key, of which a quiz spells out every move.
const mostWinningMoves = 400

// Opening is the play from the start of a question about who wins, or about the winning move.
type Opening struct {
	Start rules.Pos
	// Values are the unknowns that give the Start.
	Values rules.Values
	// Rank is Undecided for a draw.
	Rank rules.Rank
	// Winning has the piles after each winning move, in ascending order.
	Winning []rules.Piles
}

// Opening is nil if no start fits the question, or the game is over at its start.
func (s *Solver) Opening(q *rules.Question) (_ *Opening, err error) {
	defer throw.Catch(&err)
	return s.opening(q), nil
}

func (s *Solver) opening(q *rules.Question) *Opening {
	var values rules.Values
	if q.At != "" {
		extreme := *q
		extreme.Find = q.At
		set, _ := s.gather(&extreme)
		if len(set) == 0 {
			return nil
		}
		values[0] = pick(q.At, set)[0]
	}
	s.rewind()
	o := &Opening{Start: q.Starts.At(&values), Values: values}
	if s.game.Over(o.Start, &s.meter) {
		return nil
	}
	o.Rank = s.rank(o.Start, reach(q.Cond))
	o.Winning = s.movesInto(q.WinningMove(), o.Start, &values)
	return o
}

// movesInto lists the different piles after the moves that lead to where the condition holds.
func (s *Solver) movesInto(c *rules.Cond, p rules.Pos, values *rules.Values) (found []rules.Piles) {
	for _, ply := range s.game.Plies(p, &s.meter) {
		if s.holds(c, ply.To, values) {
			found = append(found, ply.To.Piles)
		}
	}
	slices.SortFunc(found, func(a, b rules.Piles) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(found)
}

// ofOneStart gives the winner's number, or the piles after each winning move in one list.
func (s *Solver) ofOneStart(q *rules.Question) []int64 {
	o, values := s.opening(q), []int64{}
	switch {
	case o == nil:
	case q.Find == rules.FirstMove && len(o.Winning) > mostWinningMoves:
		throw.Error(msg.Classed(rules.ErrTooLarge, "limit.pick", q.Spelt, mostWinningMoves))
	case q.Find == rules.FirstMove:
		for _, piles := range o.Winning {
			values = append(values, piles[:s.game.Piles]...)
		}
	case o.Rank.Wins():
		values = append(values, rules.FirstPlayer)
	case o.Rank.Loses():
		values = append(values, rules.SecondPlayer)
	}
	return values
}
