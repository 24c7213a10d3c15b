package wording

import (
	"slices"
	"strings"

	"kucha/internal/base/lists"
	"kucha/solver/rules"
)

// Turn counts the moves made before the position that is being described.
type Turn int

// names gives the player who has the turn, in the nominative and the genitive.
func (w *Words) names(t Turn) []string {
	return strings.Split(w.T([]string{"player.first", "player.second"}[t%2]), "|")
}

// Player names the player who has the turn.
func (w *Words) Player(t Turn) string { return w.names(t)[0] }

// About renders a sentence whose arguments 0 and 1 name the mover, and 2 and 3 the opponent.
func (w *Words) About(key string, t Turn, args ...any) string {
	mover, other := w.names(t), w.names(t+1)
	return w.T(key, append([]any{mover[0], mover[1], other[0], other[1]}, args...)...)
}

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
	return strings.Join(lists.Map(positions, w.PlaceInPlay), " → ")
}

// History says, in brackets, what the rules remember of earlier moves. It is empty if they remember nothing.
func (w *Words) History(state rules.State) string {
	var moves, facts []string
	for _, entry := range slices.Backward(state.Last[:]) {
		if entry > 0 {
			moves = append(moves, w.shortMove(w.g.Moves[entry-1]))
		}
	}
	if moves != nil {
		facts = append(facts, w.T("layer.after", w.List(moves, "common.and")))
	}
	if state.Passed {
		facts = append(facts, w.T("layer.passed"))
	}
	if facts == nil {
		return ""
	}
	return "(" + strings.Join(facts, ", ") + ")"
}
