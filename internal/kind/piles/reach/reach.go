// Package reach finds out which of a game's rules ever come into play, so that a statement
// says all that is needed and no more. Where a search is cut short, the answer is the cautious one.
package reach

import (
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/solver"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// mostPositions bounds a walk through a game.
const mostPositions = 5000

// MayStartFinished reports whether the game may be over at some start, by its end or for want of a move.
func MayStartFinished(g *rules.Game, starts *rules.Starts) bool {
	neverStuck := g.NeverStuck && starts.Lowest() >= 0
	if !neverStuck && slices.ContainsFunc(starts.Ranges, span.Span.Open) {
		return true
	}
	var box formula.Box
	copy(box[formula.SlotUnknown:], starts.Ranges)
	return startSearch{g, starts, neverStuck, rules.PositionMeter()}.mayBeOver(box)
}

type startSearch struct {
	g          *rules.Game
	starts     *rules.Starts
	neverStuck bool
	meter      *rules.Meter
}

// mayBeOver halves a box of unknowns until its bounds decide, or one start is left.
func (s startSearch) mayBeOver(box formula.Box) bool {
	if rules.Charge(s.meter, 1+s.g.TestCost()) != nil {
		return true
	}
	if s.neverStuck {
		var piles formula.Box
		for i, f := range s.starts.Formulas {
			piles[i] = f.Bounds(&box)
		}
		if ended := s.g.End.Holds(&piles); ended != formula.Maybe {
			return ended == formula.Always
		}
	}
	var values rules.Values
	widest := formula.SlotUnknown
	for i := range s.starts.Ranges {
		slot := formula.SlotUnknown + i
		values[i] = box[slot].Lo
		if box[slot].Len() > box[widest].Len() {
			widest = slot
		}
	}
	if whole := box[widest]; whole.Len() > 1 {
		lower, upper := box, box
		lower[widest].Hi = whole.Lo + (whole.Hi-whole.Lo)/2
		upper[widest].Lo = lower[widest].Hi + 1
		return s.mayBeOver(lower) || s.mayBeOver(upper)
	}
	start, err := rules.StartAt(s.starts, values)
	if err != nil {
		return true
	}
	over, err := rules.IsOver(s.g, start, s.meter)
	return over || err != nil
}

// MayGetStuck reports whether a player may be left without a move before the game's end.
func MayGetStuck(g *rules.Game) bool {
	return !g.NeverStuck && !walk(g, func(_ rules.Pos, plies []rules.Ply) bool { return len(plies) > 0 })
}

// DeadEnd finds a position of the game that is short of its end, and has no move. Unlike MayGetStuck, it is never
// merely cautious.
func DeadEnd(g *rules.Game) (at rules.Piles, found bool) {
	if !g.NeverStuck {
		walk(g, func(p rules.Pos, plies []rules.Ply) bool {
			at, found = p.Piles, len(plies) == 0
			return !found
		})
	}
	return at, found
}

// StartsAtDeadEnd reports whether one of the first starts is such a position.
func StartsAtDeadEnd(g *rules.Game, starts *rules.Starts) bool {
	meter, seen := rules.PositionMeter(), 0
	for values := range rules.Combinations(starts.Ranges) {
		start, err := rules.StartAt(starts, values)
		if seen++; err != nil || seen > mostPositions || g.NeverStuck {
			break
		}
		ended, _ := rules.Holds(g.End, start.Piles)
		if over, err := rules.IsOver(g, start, meter); err == nil && over && !ended {
			return true
		}
	}
	return false
}

// HasDeadMove reports whether some listed move is legal nowhere in the game.
func HasDeadMove(g *rules.Game) bool {
	unseen := uint64(1)<<len(g.Moves) - 1
	return walk(g, func(_ rules.Pos, plies []rules.Ply) bool {
		for _, ply := range plies {
			unseen &^= 1 << g.Steps[ply.Step].Entry
		}
		return unseen != 0
	})
}

// Positions lists those short of the game's end, and reports whether they were few enough to list all.
func Positions(g *rules.Game) (positions []rules.Pos, whole bool) {
	whole = walk(g, func(p rules.Pos, _ []rules.Ply) bool {
		positions = append(positions, p)
		return true
	})
	return positions, whole
}

// walk shows visit the moves from each position short of the end, until it returns false.
// It reports whether it went through the whole game.
func walk(g *rules.Game, visit func(rules.Pos, []rules.Ply) bool) bool {
	meter, seen := rules.PositionMeter(), map[rules.Pos]bool{}
	var from func(p rules.Pos) bool
	from = func(p rules.Pos) bool {
		if ended, err := rules.Holds(g.End, p.Piles); err != nil || ended || seen[p] {
			return err == nil && rules.Charge(meter, 1) == nil
		}
		plies, err := rules.LegalMoves(g, p, meter)
		if err != nil || len(seen) == mostPositions || !visit(p, plies) {
			return false
		}
		seen[p] = true
		return lists.All(plies, func(ply rules.Ply) bool { return from(ply.To) })
	}
	for i, q := range g.Questions {
		if i > 0 && q.Starts == g.Questions[i-1].Starts {
			continue
		}
		for values := range rules.Combinations(q.Starts.Ranges) {
			if start, err := rules.StartAt(q.Starts, values); err != nil || !from(start) {
				return false
			}
		}
	}
	return true
}

var blunderWithoutWin = rules.Join(rules.And, rules.Blunder, rules.Join(rules.Not, rules.Layer(rules.W(1))))

// MissedWinMatters reports whether a question about an unlucky move has another answer
// for someone who takes it that Petya could not have won with that move instead.
func MissedWinMatters(s *solver.Solver, q *rules.Question, answer []int64) bool {
	if !q.Cond.IsBlunder() {
		return false
	}
	narrower := *q
	narrower.Cond = blunderWithoutWin
	other, _, err := s.Answer(&narrower)
	return err != nil || !slices.Equal(other, answer)
}

// Recounted is the game for someone who counts a win by the opponent's overshoot as a move of the winner's.
// It is nil if nobody can overshoot.
func Recounted(g *rules.Game) *rules.Game {
	if !g.LastWins.Op.Orders() {
		return nil
	}
	recounted := *g
	recounted.ForfeitRank = rules.W(1)
	return &recounted
}
