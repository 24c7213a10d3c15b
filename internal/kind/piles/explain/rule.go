package explain

import (
	"slices"

	"kucha/internal/base/span"
	"kucha/internal/kind/piles/pattern"
	"kucha/solver/rules"
)

// Rule is how to win from any of the task's starts, in a sentence. It is empty if there is no such rule,
// or if a range is open, since that cannot be checked to its end.
func (x *Explainer) Rule() string {
	starts := x.g.Starts
	if slices.ContainsFunc(starts.Ranges, span.Span.Open) {
		return ""
	}
	return pattern.Rule(x.Words, func(yield func(rules.Pos) bool) {
		for values := range rules.Combinations(starts.Ranges) {
			// A start that cannot be computed is not in the game.
			if p, err := rules.StartAt(starts, values); err == nil && !yield(p) {
				return
			}
		}
	})
}

// ruleOn is Rule for an area, which has a range for each pile.
func (x *Explainer) ruleOn(area []span.Span) string {
	return pattern.Rule(x.Words, func(yield func(rules.Pos) bool) {
		for point := range rules.Combinations(area) {
			if !yield(rules.Pos{Piles: rules.Piles(point[:])}) {
				return
			}
		}
	})
}
