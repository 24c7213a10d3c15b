// Package games holds the rules of the circle's games, written for clarity and not for speed.
// It knows nothing of who wins them.
package games

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// Move names one spot, or two with A the lesser. A spot is a cell, a dot or a point, counted from 0.
type Move struct{ A, B int }

// At is the move on one spot.
func At(spot int) Move { return Move{spot, spot} }

// Join is the move on two spots.
func Join(a, b int) Move { return Move{min(a, b), max(a, b)} }

// Outcome is how a game ends for one player. Its negative is how it ends for the other.
type Outcome int8

// The outcomes.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// WinIf is the outcome of a game that cannot be drawn.
func WinIf(won bool) Outcome {
	if won {
		return Win
	}
	return Loss
}

// Rules is one game at one size. A position is the list of the moves played.
type Rules interface {
	// Spots is how many spots the game has.
	Spots() int
	// Moves lists the legal moves, in ascending order.
	Moves(played []Move) []Move
	// State is the same for orders of moves that lead to the same position.
	State(played []Move) string
	Symmetries() []Symmetry
	Write(Move) string
	// Read takes folded text. A move that it gives may be illegal, or Nowhere.
	Read(text string) (moves []Move, ok bool)
}

// Placing is a game in which a move is legal unless it conflicts with one already made.
type Placing interface {
	Rules
	// Conflict does not depend on the order of the moves, and holds between a move and itself.
	Conflict(a, b Move) bool
}

// Scored is a game that the last move does not decide. Its players have different aims.
type Scored interface {
	Rules
	// Result is how a finished game went for the player who began it.
	Result(played []Move) Outcome
}

// The largest games that are drawn, and so can be played or begun from a position.
const (
	LongestSide = 26
	MostPoints  = 130
)

// Drawable reports whether a game is small enough to draw.
func Drawable(r Rules) bool {
	switch r := r.(type) {
	case Gridded:
		return max(r.Field().Width, r.Field().Height) <= LongestSide
	case Signs:
		return r.Last <= MostPoints
	}
	return r.Spots() <= MostPoints
}

// Measure is a number that is read off a position, and may be the key to the game.
type Measure struct {
	Name Quantity
	// End is the Value when the game is over, if all games end alike.
	Value, End int
}

// Quantity says what a Measure counts.
type Quantity int

// The quantities.
const (
	Fragments Quantity = iota
	FreeRows
	FreeColumns
	Total
)

// Measured is a game that offers a measure, with small sizes of itself on which to try it.
type Measured interface {
	Rules
	Measure(played []Move) Measure
	Small() []Measured
}

// Position is a moment of a game.
type Position struct {
	Rules
	Played []Move
}

// Legal lists the moves of the player to move.
func (p Position) Legal() []Move { return p.Moves(p.Played) }

// After is the position that the moves lead to.
func (p Position) After(moves ...Move) Position {
	return Position{p.Rules, slices.Concat(p.Played, moves)}
}

// Ending is how a finished game went for the player to move.
func (p Position) Ending() Outcome {
	scored, ok := p.Rules.(Scored)
	switch {
	case !ok:
		return Loss
	case len(p.Played)%2 == 0:
		return scored.Result(p.Played)
	}
	return -scored.Result(p.Played)
}

// Keeps reports whether a symmetry leaves the position looking the same.
func (p Position) Keeps(s Symmetry) bool {
	images := make([]Move, len(p.Played))
	for i, m := range p.Played {
		images[i] = s.Image(m)
	}
	return p.State(images) == p.State(p.Played)
}

// Resolve finds the legal move that a move as written stands for.
func (p Position) Resolve(written Move) (Move, bool) {
	if bar, ok := p.Rules.(Chocolate); ok {
		written = bar.wholeBreak(p.Played, written)
	}
	return written, slices.Contains(p.Legal(), written)
}

// Compare orders moves.
func Compare(a, b Move) int { return cmp.Or(a.A-b.A, a.B-b.B) }

// Blocked reports whether a move conflicts with any of those played.
func Blocked(r Placing, played []Move, m Move) bool {
	return slices.ContainsFunc(played, func(earlier Move) bool { return r.Conflict(earlier, m) })
}

// unblocked keeps, of all the moves of the empty board, those that are still legal.
func unblocked(r Placing, played, all []Move) []Move {
	return slices.DeleteFunc(all, func(m Move) bool { return Blocked(r, played, m) })
}

// setOf is the State of a game in which the order of the moves does not matter.
func setOf(played []Move) string {
	sorted, state := slices.Clone(played), make([]byte, 0, 4*len(played))
	slices.SortFunc(sorted, Compare)
	for _, m := range sorted {
		state = binary.AppendUvarint(binary.AppendUvarint(state, uint64(m.A)), uint64(m.B))
	}
	return string(state)
}
