package proof

import (
	"math/rand/v2"
	"slices"

	"kucha/internal/kind/circle/games"
)

// TableTrials is how many random games of coins test the argument.
const TableTrials = 200

// Holds checks a proof afresh, by other means than found it: it plays the strategy against
// random moves, by the rules alone, and checks that a Mirror's symmetry keeps conflicts.
func (p *Proof) Holds(from games.Position) bool {
	const work = 1_000_000 // about so many looks at a move
	random := rand.New(rand.NewPCG(1, 2))
	trial, trials := func() bool { return p.winsAGame(from, random) }, 0
	if r, coins := from.Rules.(games.Coins); coins {
		trial, trials = func() bool { return survivesOnTable(r, from.After(p.Opening...).Played, random) }, TableTrials
	} else if spots := from.Spots() + 1; games.Drawable(from.Rules) {
		trials = min(20, work/spots/spots/spots+1)
	}
	for range trials {
		if !trial() {
			return false
		}
	}
	return p.Idea != Mirror || keepsConflicts(from, p.Symmetry, work)
}

// keepsConflicts compares every move with every other or, on a large board, with as many as the work allows.
func keepsConflicts(p games.Position, s games.Symmetry, work int) bool {
	r, moves := p.Rules.(games.Placing), p.Moves(nil)
	for i := 0; i < len(moves); i += len(moves)*len(moves)/work + 1 {
		a, image := moves[i], s.Image(moves[i])
		if slices.ContainsFunc(moves, func(b games.Move) bool { return r.Conflict(a, b) != r.Conflict(image, s.Image(b)) }) {
			return false
		}
	}
	return true
}

func (p *Proof) winsAGame(from games.Position, random *rand.Rand) bool {
	played, followed := p.Play(from, -1, func(moves []games.Move) games.Move { return moves[random.IntN(len(moves))] })
	if p.Idea == Count && len(played) != p.Length {
		return false
	}
	winnerMoves := even(len(played)) == p.Wins
	return followed && from.After(played...).Ending() == games.WinIf(winnerMoves)
}

// Play follows the strategy for so many moves or, given -1, to the end. Pick makes the moves that it leaves open.
// It reports whether the strategy's own moves were all legal.
func (p *Proof) Play(from games.Position, most int, pick func([]games.Move) games.Move) (played []games.Move, ok bool) {
	for legal := from.Legal(); len(legal) > 0 && len(played) != most; {
		var next games.Move
		switch winnerMoves := even(len(played)) == p.Wins; {
		case p.AnyPlay() || !winnerMoves:
			next = pick(legal)
		case len(played) == 0:
			next = p.Opening[0]
		default:
			next = p.Symmetry.Image(played[len(played)-1])
		}
		if !slices.Contains(legal, next) {
			return played, false
		}
		played = append(played, next)
		if r, ok := from.Rules.(games.Placing); ok {
			legal = slices.DeleteFunc(legal, func(m games.Move) bool { return r.Conflict(next, m) })
		} else {
			legal = from.After(played...).Legal()
		}
	}
	return played, true
}
