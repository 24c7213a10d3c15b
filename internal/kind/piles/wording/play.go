package wording

import (
	"strings"

	"kucha/solver/rules"
)

// Remembers reports whether earlier moves decide which ones are legal.
func (w *Words) Remembers() bool { return rules.Remembers(w.g) }

// Place names a position as the worksheet does.
func (w *Words) Place(p rules.Piles) string {
	if w.voice.Place != nil {
		return w.voice.Place(p)
	}
	return w.position(p)
}

// Outcome says who wins from a layer, and how soon.
func (w *Words) Outcome(rank rules.Rank, t Turn) string {
	winner := t + Turn(rank%2)
	switch {
	case rank == rules.Undecided:
		return w.T("outcome.draw")
	case rank.Moves() == 0:
		return w.About("outcome.forfeit", winner)
	}
	return w.About("outcome.wins", winner, rank.Moves())
}

// PlaceInPlay names a position with what the rules remember there, without which
// the same number would seem to lie in two layers.
func (w *Words) PlaceInPlay(p rules.Pos) string {
	history := w.History(p.State)
	if history == "" {
		return w.Place(p.Piles)
	}
	if ended, _ := rules.Holds(w.g.End, p.Piles); ended { // if that fails, the history does no harm
		return w.Place(p.Piles)
	}
	return w.Place(p.Piles) + " " + history
}

// Line names positions that follow one another.
func (w *Words) Line(positions []rules.Pos) string {
	places := make([]string, len(positions))
	for i, p := range positions {
		places[i] = w.PlaceInPlay(p)
	}
	return strings.Join(places, " → ")
}
