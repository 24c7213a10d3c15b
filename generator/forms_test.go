package generator

import (
	"slices"
	"testing"

	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

func TestAStreamDeliversWhenItsFormsAreFixed(t *testing.T) {
	t.Parallel()
	for family, forms := range map[string][3][2]string{
		"one-pile-down":  {{"min", "L1"}, {"min2", "W2"}, {"min", "L2"}},
		"two-piles-down": {{"min", "blunder"}, {"min2", "W2"}, {"min", "L2"}},
		"two-piles":      {{"min", "blunder"}, {"minmax", "W2"}, {"max", "L2"}},
		"no-repeat":      {{"count", "L1"}, {"max2", "W2"}, {"count", "L2"}},
		"pass":           {{"min", "blunder"}, {"min2", "W2"}, {"max", "W3"}},
	} {
		narrowed := *kinds.Selected(family)[0]
		narrowed.Slots = slices.Clone(narrowed.Slots)
		for i, form := range forms {
			narrowed.Slots[i].Askings = []kind.Asking{{Find: form[0], Where: form[1], Deep: form[1] == "W3"}}
		}
		s := newStream(&narrowed, kind.Exam, pins{}, 1)
		sameDepth(map[streamKey]*stream{{}: s})
		a := assembly{games: map[string]gate{}, keys: map[string]bool{}, progress: func(int) {}}
		for range 10 {
			if c, err := a.add(t.Context(), s); c == nil || err != nil {
				t.Fatalf("%s gave %d games: %v", family, s.accepted, err)
			}
		}
	}
}
