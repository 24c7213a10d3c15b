// Package proof finds the short reasons why a player wins, and checks them against the rules.
package proof

import "kucha/internal/kind/circle/games"

// Idea is a sort of proof.
type Idea int

// The ideas.
const (
	// Count is a measure that every move changes by one, so that all games are equally long.
	Count Idea = iota
	// Parity is a measure whose parity no move changes, and which decides the game.
	Parity
	// Mirror is a symmetry under which no free move conflicts with its image.
	Mirror
	// Pairing is a symmetry that pairs off cells and lines, but for those of the centre.
	Pairing
	// Geometry is the half turn of a round table. It is an argument: the moves cannot be listed.
	Geometry
)

// Proof shows who wins a position.
type Proof struct {
	Idea Idea
	// Wins is about the player to move.
	Wins bool

	// Measure is that of a Count or a Parity. A Count has Length moves to go.
	Measure games.Measure
	Length  int

	// The winner makes the Opening, which is one move or none, and then answers by the Symmetry.
	Symmetry games.Symmetry
	Opening  []games.Move
	// A Pairing gives the winner Own lines outright, and one of each of the Pairs of lines.
	Own, Pairs int
}

// AnyPlay reports whether the result does not depend on the moves.
func (p *Proof) AnyPlay() bool { return p.Idea == Count || p.Idea == Parity }

// Find gives the simplest proof for a position, or nil.
func Find(p games.Position) *Proof {
	if found := invariant(p); found != nil {
		return found
	}
	for found := range Symmetric(p) {
		return found
	}
	return nil
}

// String is the idea as solve --json names it.
func (i Idea) String() string {
	return [...]string{Count: "count", Parity: "parity", Mirror: "symmetry", Pairing: "pairing", Geometry: "geometry"}[i]
}
