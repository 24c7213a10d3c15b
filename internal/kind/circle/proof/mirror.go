package proof

import (
	"iter"
	"math/rand/v2"
	"reflect"
	"slices"

	"kucha/internal/kind/circle/games"
)

// Symmetric gives a proof for each of the board's symmetries that makes a winning strategy.
func Symmetric(p games.Position) iter.Seq[*Proof] {
	return func(yield func(*Proof) bool) {
		free := p.Legal()
		for _, s := range p.Symmetries() {
			var found *Proof
			switch r := p.Rules.(type) {
			case games.Coins:
				found = geometry(r, p, s)
			case games.Placing:
				found = mirror(r, p.Played, free, s)
			case games.Crosses:
				found = pairing(r, p, s)
			}
			if found != nil && !yield(found) {
				return
			}
		}
	}
}

// mirror looks for an opening, if one is needed, that leaves no move which breaks the symmetry.
// A symmetry keeps conflicts, so a move and its reply leave the free moves symmetric, and so on to the end.
func mirror(r games.Placing, played, free []games.Move, s games.Symmetry) *Proof {
	breakers := breaking(r, played, free, s)
	if breakers == nil {
		return &Proof{Idea: Mirror, Symmetry: s}
	}
	// Shuffled, the breakers soon show one that an opening spares. The order changes no result.
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(breakers), reflect.Swapper(breakers))
	for _, opening := range free {
		spares := func(m games.Move) bool { return !r.Conflict(opening, m) }
		if slices.ContainsFunc(breakers, spares) {
			continue
		}
		opened := append(slices.Clip(played), opening)
		if !slices.ContainsFunc(free, func(m games.Move) bool { return breaks(r, opened, m, s) }) {
			return &Proof{Idea: Mirror, Wins: true, Symmetry: s, Opening: []games.Move{opening}}
		}
	}
	return nil
}

// breaks reports whether a move is legal, and cannot be answered by its image.
func breaks(r games.Placing, played []games.Move, m games.Move, s games.Symmetry) bool {
	image := s.Image(m)
	return (r.Conflict(m, image) || games.Blocked(r, played, image)) && !games.Blocked(r, played, m)
}

func breaking(r games.Placing, played, moves []games.Move, s games.Symmetry) (breakers []games.Move) {
	for _, m := range moves {
		if breaks(r, played, m, s) {
			breakers = append(breakers, m)
		}
	}
	return breakers
}

// Risky lists the moves of the empty board that conflict with their own images. A Mirror has ruled them all out.
func Risky(r games.Placing, s games.Symmetry) []games.Move { return breaking(r, nil, r.Moves(nil), s) }

// Trap is a symmetry by which the second player might hope to answer, with all the first moves that break it.
type Trap struct {
	Symmetry games.Symmetry
	Breakers []games.Move
}

// Tempting finds a symmetry of an empty grid that fails, though most moves can be answered by it. It may be nil.
func Tempting(p games.Position) *Trap {
	r, ok := p.Rules.(games.Placing)
	_, gridded := p.Rules.(games.Gridded)
	if !ok || !gridded || len(p.Played) > 0 {
		return nil
	}
	free := p.Legal()
	for _, s := range p.Symmetries()[:games.Rising] { // few would try a diagonal
		if breakers := Risky(r, s); breakers != nil && 2*len(breakers) <= len(free) {
			return &Trap{s, breakers}
		}
	}
	return nil
}
