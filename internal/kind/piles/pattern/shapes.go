package pattern

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// shape sorts positions into classes that can be named, such as the remainders on division by 4.
type shape struct {
	count   int
	classOf func(rules.Piles) int64
	// words tells a player to aim for these classes. It is empty if that takes more than a short sentence.
	words func(w *wording.Words, losing []int64) string
}

// The largest divisors that are tried, and how many remainders a sentence can hold.
const (
	longestPeriod        = 101
	longestPeriodOfPiles = 12
	mostRemainders       = 5
)

func shapes(piles int) (all []shape) {
	if piles == 1 {
		for divisor := int64(2); divisor <= longestPeriod; divisor++ {
			all = append(all, remainders(number, divisor))
		}
		return append(all, property("pattern.below_power", "", func(p rules.Piles) bool { return p[0]&(p[0]+1) == 0 }))
	}
	oddPiles := func(p rules.Piles) int { return int(p[0]&1 + p[1]&1 + p[2]&1) }
	quantities := []quantity{sum}
	if piles == 2 {
		quantities = append(quantities, difference, smaller)
		all = append(all, property("pattern.equal", "pattern.diagonal", func(p rules.Piles) bool { return p[0] == p[1] }))
	}
	all = append(all,
		property("pattern.all_even", "pattern.even_cells", func(p rules.Piles) bool { return oddPiles(p) == 0 }),
		property("pattern.all_odd", "pattern.odd_cells", func(p rules.Piles) bool { return oddPiles(p) == piles }),
	)
	for divisor := int64(2); divisor <= longestPeriodOfPiles; divisor++ {
		for _, q := range quantities {
			all = append(all, remainders(q, divisor))
		}
	}
	if piles == 3 {
		all = append(all,
			property("pattern.one_parity", "", func(p rules.Piles) bool { return oddPiles(p)%piles == 0 }),
			property("pattern.nim", "", func(p rules.Piles) bool { return p[0]^p[1]^p[2] == 0 }),
		)
	}
	return all
}

// property has two classes, and is a rule only if the positions that have it are the losing ones.
// Its keys word it for piles and, if it can be, for a piece on a board.
func property(asPiles, asCells string, holds func(rules.Piles) bool) shape {
	return shape{
		count:   2,
		classOf: func(p rules.Piles) int64 { return choose.If[int64](holds(p), 1, 0) },
		words: func(w *wording.Words, losing []int64) string {
			key := choose.If(w.Corner() == "", asPiles, asCells)
			if key == "" || !slices.Equal(losing, []int64{1}) {
				return ""
			}
			return w.T(key, w.Corner())
		},
	}
}

// quantity is a number that can be read off a position. Its keys are as those of a property, and take a predicate.
type quantity struct {
	asPiles, asCells string
	of               func(rules.Piles) int64
}

var (
	number  = quantity{"pattern.number", "", func(p rules.Piles) int64 { return p[0] }}
	sum     = quantity{"pattern.sum", "pattern.sum_cells", func(p rules.Piles) int64 { return p[0] + p[1] + p[2] }}
	smaller = quantity{"pattern.smaller", "", func(p rules.Piles) int64 { return min(p[0], p[1]) }}

	difference = quantity{"pattern.difference", "pattern.difference_cells",
		func(p rules.Piles) int64 { return max(p[0]-p[1], p[1]-p[0]) }}
)

func remainders(q quantity, divisor int64) shape {
	return shape{
		count:   int(divisor),
		classOf: func(p rules.Piles) int64 { return (q.of(p)%divisor + divisor) % divisor },
		words: func(w *wording.Words, losing []int64) string {
			key := choose.If(w.Corner() == "", q.asPiles, q.asCells)
			if key == "" || len(losing) > mostRemainders {
				return ""
			}
			return w.T(key, numberWith(w, losing, divisor), w.Corner())
		},
	}
}

// numberWith names a number that leaves one of these remainders.
func numberWith(w *wording.Words, remainders []int64, divisor int64) string {
	switch {
	case divisor == 2:
		return w.T(choose.If(remainders[0] == 0, "pattern.even", "pattern.odd"))
	case slices.Equal(remainders, []int64{0}):
		return w.T("pattern.multiple", divisor)
	}
	return w.T("pattern.remainder", divisor, w.List(doc.Numbers(remainders), "common.or"))
}
