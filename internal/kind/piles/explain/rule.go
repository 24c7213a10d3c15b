package explain

import (
	"iter"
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
		for point := range points(starts.Ranges) {
			var values rules.Values
			copy(values[:], point)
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
		for point := range points(area) {
			var p rules.Pos
			if copy(p.Piles[:], point); !yield(p) {
				return
			}
		}
	})
}

// points goes through every choice of a number from each range. It reuses the slice.
func points(ranges []span.Span) iter.Seq[[]int64] {
	return func(yield func([]int64) bool) {
		point := make([]int64, len(ranges))
		var fill func(i int) bool
		fill = func(i int) bool {
			if i == len(ranges) {
				return yield(point)
			}
			for point[i] = ranges[i].Lo; point[i] <= ranges[i].Hi; point[i]++ {
				if !fill(i + 1) {
					return false
				}
			}
			return true
		}
		fill(0)
	}
}
