package checker_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/testing/testsets"
)

// refuses marks a class whose answers are made from the keys of a set, which may be another.
func refuses(t *testing.T, set, answered *game.Set, answer func(key []int64) []int64) bool {
	c := checker.New(set, checker.Options{})
	var results []checker.Result
	for i := range set.Variants {
		var answers [][]int64
		for _, key := range answered.Variants[i].Key() {
			answers = append(answers, answer(slices.Clone(key.Values)))
		}
		results = append(results, marked(t, c, &set.Variants[i], answers))
	}
	return c.OfAnotherSet(results)
}

func TestAnotherSetIsToldFromAWeakClass(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	perfect := func(key []int64) []int64 { return key }
	// One answer in four is right, and the others miss by up to five.
	weak := func(key []int64) []int64 {
		if r.IntN(4) > 0 {
			key[len(key)-1] += 1 + r.Int64N(5)
		}
		return key
	}
	for _, family := range []string{"exam", "take-away", "race"} {
		var sets []*game.Set
		for n := range *variants / 16 {
			sets = append(sets, testsets.Generated(t, family, 15, int64(n)))
		}
		var others, own rate
		for _, set := range sets {
			for _, answered := range sets {
				if answered != set {
					others, own = others.with(refuses(t, set, answered, perfect)), own.with(refuses(t, set, set, weak))
				}
			}
		}
		t.Log(family, "refused: another set's", others, "; a weak class's", own)
		if others.percent() < 65 || own.percent() > 2 {
			t.Error("too few of the first, or too many of the second")
		}
	}
}
