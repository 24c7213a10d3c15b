package rules

import (
	"testing"

	"kucha/game"
	"kucha/internal/base/span"
	"kucha/solver/formula"
)

func TestEveryOperationIsWhole(t *testing.T) {
	for op, o := range Operations {
		switch {
		case o == nil:
			t.Errorf("operation %d has no entry", op)
		case o.OnPile() && (o.result == nil || o.Bounds == nil || o.Sign == ""):
			t.Errorf("operation %d lacks its result, bounds or sign", op)
		}
	}
}

func TestBoundsAndInversesAgreeWithResults(t *testing.T) {
	for _, short := range []string{"+3", "-3", "*3", "/3", "/3 up", "+other"} {
		m, err := ParseMove(game.Move{Short: short}, 2)
		if err != nil {
			t.Fatal(err)
		}
		op, target := Operations[m.Op], span.Span{Lo: 7, Hi: 11}
		for pile := range int64(40) {
			result := m.Result(pile, 3)
			bounds, changes := op.Bounds(m, span.Point(pile), span.Point(3))
			if bounds != span.Point(result) || changes != formula.Known(result != pile) {
				t.Errorf("%s makes %d of %d, but is bounded by %v, %v", short, result, pile, bounds, changes)
			}
			if op.Before != nil && op.Before(m, target, 3).Has(pile) != target.Has(result) {
				t.Errorf("%s makes %d of %d, but its inverse disagrees", short, result, pile)
			}
			if unmoved := op.Unmoved != nil && op.Unmoved(m).Has(pile); unmoved != (result == pile) {
				t.Errorf("%s makes %d of %d, but Unmoved says %v", short, result, pile, unmoved)
			}
		}
	}
}
