// Package example chooses the position with which a statement shows how moves are made.
package example

import (
	"slices"

	"kucha/game"
	"kucha/solver/rules"
)

// Example is a position and all that one move makes of it.
type Example struct {
	From rules.Piles
	To   []rules.Piles
}

const mostShown = 12

var (
	firstPiles = [...]int64{10, 11, 13, 12, 14, 15, 7, 9, 8, 17, 6, 5, 19, 4, 3, 21, 23, 2, 25, 29}
	otherPiles = [...][2]int64{{5, 8}, {7, 3}, {4, 9}, {9, 6}, {2, 1}}
)

// For finds an example in which no number is also a number of the key.
func For(g *rules.Game, key game.Answers) (Example, bool) {
	// A shrinking game is over at small numbers, so its examples are lifted past the threshold.
	lift := int64(0)
	// The game may never reach this position, and its formula may therefore fail there.
	if over, err := rules.Holds(g.End, rules.Piles{10, 5, 8}); err == nil && over && g.Direction() <= 0 {
		if lift = g.Starts.Base[0]; !g.Starts.Fixed() {
			lift = g.Starts.Ranges[0].Lo
		}
		if bound, ok := rules.AsBound(g.End.Expr); ok && bound.Limit <= rules.MaxNumber {
			lift = bound.Limit / max(1, g.End.Coef[0]+g.End.Coef[1]+g.End.Coef[2])
		}
		lift = (lift + 5) / 10 * 10
	}
	others := otherPiles[:]
	if g.Piles == 1 {
		others = others[:1]
	}
	for _, choosy := range [...]bool{true, false} {
		for _, rest := range others {
			for _, first := range firstPiles {
				from := rules.Piles{lift + first, lift + rest[0], lift + rest[1]}
				clear(from[g.Piles:])
				if found, err := try(g, from, key, choosy); err == nil && found.To != nil {
					return found, true
				}
			}
		}
	}
	return Example{}, false
}

// try rejects a position that shows a number of the key. If choosy, it also
// wants every move to be seen, a remainder to be rounded and the game to go on.
func try(g *rules.Game, from rules.Piles, key game.Answers, choosy bool) (found Example, err error) {
	revealing := func(p rules.Piles) bool {
		return slices.ContainsFunc(key, func(a game.Answer) bool {
			return slices.ContainsFunc(p[:g.Piles], func(n int64) bool { return slices.Contains(a.Values, n) })
		})
	}
	if revealing(from) || g.Piles > 1 && from[0] == from[1] {
		return Example{}, nil
	}
	plies, err := rules.LegalMoves(g, rules.Pos{Piles: from}, rules.NewMeter(1000))
	if err != nil || len(plies) > mostShown {
		return Example{}, err
	}
	found = Example{From: from, To: make([]rules.Piles, 0, len(plies))}
	grows, unseen := g.Direction() > 0, uint64(1)<<len(g.Moves)-1
	for _, ply := range plies {
		step, to := g.Steps[ply.Step], ply.To.Piles
		repeated := slices.Contains(found.To, to)
		rounds := step.Op == rules.Divide && step.Rounding != rules.Exact
		dull := repeated || rounds && step.Pile == 0 && from[0]%ply.Amount == 0
		if choosy && !dull && grows {
			dull, err = rules.Holds(g.End, to)
		}
		if err != nil || revealing(to) || choosy && dull {
			return Example{}, err
		}
		unseen &^= 1 << step.Entry
		if !repeated {
			found.To = append(found.To, to)
		}
	}
	moves := slices.ContainsFunc(found.To, func(to rules.Piles) bool { return to != from })
	if !moves || choosy && unseen != 0 {
		return Example{}, nil
	}
	return found, nil
}
