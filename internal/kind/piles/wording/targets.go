package wording

import (
	"kucha/internal/base/choose"
	"kucha/solver/rules"
)

// target holds the keys that name the pile of a move, in the three cases that Russian needs.
type target struct{ into, from, in string }

var (
	onlyPile   = target{"into.only", "from.only", "in.only"}
	chosenPile = target{"into.chosen", "from.chosen", "in.chosen"}
	anyPile    = target{"into.any", "from.any", "in.any"}
	everyPile  = target{"into.both", "from.both", "in.both"}
	larger     = target{"into.larger", "from.larger", "in.larger"}
	smaller    = target{"into.smaller", "from.smaller", "in.smaller"}
	largest    = target{"into.largest", "from.largest", "in.largest"}
	notLargest = target{"into.not_largest", "from.not_largest", "in.not_largest"}
	namedPiles = [rules.MaxPiles]target{
		{"into.a", "from.a", "in.a"},
		{"into.b", "from.b", "in.b"},
		{"into.c", "from.c", "in.c"},
	}
)

// sharedChoice reports whether every move applies to a pile of the player's choice, which is then said once.
func (w *Words) sharedChoice() bool {
	ownPile := func(m *rules.Move) bool { return m.Which != rules.AnyPile || !rules.Operations[m.Op].OnPile() }
	return w.g.Piles > 1 && !w.hasMove(ownPile)
}

func (w *Words) target(m *rules.Move) target {
	if w.g.Piles == 1 {
		return onlyPile
	}
	switch m.Which {
	case rules.AnyPile:
		return choose.If(w.sharedChoice(), chosenPile, anyPile)
	case rules.Larger:
		return choose.If(w.g.Piles == 2, larger, largest)
	case rules.Smaller:
		return choose.If(w.g.Piles == 2, smaller, notLargest)
	case rules.Both:
		return everyPile
	case rules.PileA, rules.PileB, rules.PileC:
	}
	return namedPiles[m.Which-rules.PileA]
}
