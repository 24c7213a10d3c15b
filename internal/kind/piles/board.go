package piles

import (
	"slices"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/strategy"
	"kucha/internal/kind/piles/wording"
	"kucha/solver"
	"kucha/solver/rules"
)

// board is a kind.Board.
type board struct {
	solver *solver.Solver
	*wording.Words
}

// Opening picks a start from which the person, moving first or second, can win but not at once.
func (b board) Opening(second bool) (kind.Position, error) {
	at, err := b.opening(second)
	return position{board: b, at: at}, err
}

func (b board) opening(second bool) (rules.Pos, error) {
	starts := b.Game().Starts
	var values rules.Values
	for i, r := range starts.Ranges {
		values[i] = min(r.Hi, r.Lo+min(r.Len(), 200)/2+int64(i))
	}
	found, err := b.solver.Select(starts, rules.Layer(choose.If(second, rules.L(2), rules.W(2))))
	if err == nil && len(found) > 0 && len(starts.Names) == 1 {
		values[0] = found[0].Lo
	}
	return rules.StartAt(starts, values)
}

func (b board) At(text string) (kind.Position, error) {
	at, cells, err := strategy.ParsePosition(b.Game(), text)
	return position{b, at, cells}, err
}

// What a visitor may ask for in practice: the only unknown's value, or else a pile.
const largestValue, largestPile = 3000, 25

// Practice takes the value of the only unknown, or else a whole position.
func (b board) Practice(text string, second bool) (start kind.Start, err error) {
	starts := b.Game().Starts
	if starts.Axis >= 0 {
		start.Unknown = starts.Names[0]
	}
	p := position{board: b}
	switch value, notNumber := strconv.ParseInt(text, 10, 64); {
	case text == "":
		p.at, err = b.practiceOpening(second)
	case starts.Axis < 0:
		p.at, _, err = strategy.ParsePosition(b.Game(), text)
		if most := max(largestPile, slices.Max(starts.Base[:])); slices.Max(p.at.Piles[:]) > most {
			err = msg.New("own.whole", msg.New("practice.position"), most)
		}
	case notNumber != nil || value < 0 || value > largestValue:
		err = msg.New("own.whole", start.Unknown, largestValue)
	default:
		p.at.Piles = starts.Base
		p.at.Piles[starts.Axis] = value
	}
	if err != nil {
		return start, err
	}
	start.Position, start.Typed = p, p.Name()
	if starts.Axis >= 0 {
		start.Typed = strconv.FormatInt(p.at.Piles[starts.Axis], 10)
	}
	return start, nil
}

// The layers in which practice begins, the best first: the visitor can win, though not at once, or else
// lasts more than a move. They are ranked for whoever moves first.
var (
	visitorFirst = []rules.Rank{rules.W(2), rules.W(3), rules.W(4), rules.L(3), rules.L(2), rules.W(1)}
	solverFirst  = []rules.Rank{rules.L(2), rules.L(3), rules.L(4), rules.L(1), rules.W(3), rules.W(2)}
)

// practiceOpening is an opening that gives no answer of the task away, and that the solver does not win at once.
func (b board) practiceOpening(second bool) (rules.Pos, error) {
	for _, rank := range choose.If(second, solverFirst, visitorFirst) {
		if at, found := b.startIn(rank); found {
			return at, nil
		}
	}
	return b.opening(second)
}

// startIn finds a start in a layer. A layer that is too deep for the solver's effort has none.
func (b board) startIn(rank rules.Rank) (rules.Pos, bool) {
	starts := b.Game().Starts
	if starts.Axis < 0 {
		return b.smallStartIn(rank)
	}
	layer, err := b.solver.Select(starts, rules.Layer(rank))
	if err != nil {
		return rules.Pos{}, false
	}
	answers := b.keyValues()
	for _, run := range layer {
		for value := run.Lo; value <= min(run.Hi, largestValue); value++ {
			if !slices.Contains(answers, value) {
				at := rules.Pos{Piles: starts.Base}
				at.Piles[starts.Axis] = value
				return at, true
			}
		}
	}
	return rules.Pos{}, false
}

// smallStartIn tries starts of several unknowns one by one, along the last of them.
func (b board) smallStartIn(rank rules.Rank) (rules.Pos, bool) {
	game, answers := b.Game(), b.keyValues()
	if game.Starts.Fixed() {
		return rules.Pos{}, false
	}
	var values rules.Values
	for i, r := range game.Starts.Ranges {
		values[i] = r.Lo + (min(r.Hi, largestPile)-r.Lo)/2
	}
	last := len(game.Starts.Ranges) - 1
	along := game.Starts.Ranges[last]
	for values[last] = along.Lo; values[last] <= min(along.Hi, largestPile); values[last]++ {
		at, err := rules.StartAt(game.Starts, values)
		if err != nil || slices.Max(at.Piles[:]) > largestPile || slices.Contains(answers, values[last]) {
			continue
		}
		if found, err := b.solver.Rank(at, rank); err == nil && found == rank {
			return at, true
		}
	}
	return rules.Pos{}, false
}

func (b board) keyValues() (all []int64) {
	for _, q := range b.Game().Questions {
		values, _, _ := b.solver.Answer(q) // a question that cannot be answered has nothing to give away
		all = append(all, values...)
	}
	return all
}
