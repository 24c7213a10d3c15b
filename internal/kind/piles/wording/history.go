package wording

import (
	"slices"
	"strings"

	"kucha/solver/rules"
)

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
