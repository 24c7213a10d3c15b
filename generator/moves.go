package generator

import (
	"cmp"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/solver/rules"
)

// movePool makes a family's lists of moves.
type movePool kind.MovePool

func itoa(n int64) string { return strconv.FormatInt(n, 10) }

// accepts reports whether games of the pool may have the pinned moves.
func (pool movePool) accepts(moves []*rules.Move) bool {
	fits := map[string][2]rules.Op{"+": {rules.Add, rules.Multiply}, "-": {rules.Take, rules.Divide}}[pool.Sign]
	return !slices.ContainsFunc(moves, func(m *rules.Move) bool {
		scales := m.Op == fits[1] && pool.Factors[0].Hi > 0 && m.Rounding != rules.Exact
		ordinary := pool.Sign != "" && m.Which == rules.AnyPile && !m.Amount.Open() && (m.Op == fits[0] || scales)
		return !ordinary && m.String() != pool.Own
	})
}

func (pool movePool) lists(l kind.Level, p pins) [][]game.Move {
	var lists [][]game.Move
	switch {
	case p.moves != nil:
		lists = [][]game.Move{nil}
		for _, m := range p.moves {
			if m.String() != pool.Own {
				lists[0] = append(lists[0], game.Move{Short: m.String()})
			}
		}
	case pool.Sign == "":
		return [][]game.Move{nil}
	default:
		for n := pool.Count[l].Lo; n <= pool.Count[l].Hi; n++ {
			lists = append(lists, pool.combinations(nil, cmp.Or(p.amounts, pool.Amounts[l]), n)...)
		}
		if pool.Factors[l].Hi > 0 {
			lists = cross(lists, pool.scalings(cmp.Or(p.factors, pool.Factors[l])))
		}
	}
	if pool.Own != "" {
		lists = cross(lists, []string{pool.Own})
	}
	return lists
}

func (pool movePool) combinations(chosen []game.Move, from span.Span, n int64) (lists [][]game.Move) {
	if n == 0 {
		return [][]game.Move{chosen}
	}
	for amount := from.Lo; amount <= from.Hi && (len(chosen) > 0 || amount == 1 || !pool.WithOne); amount++ {
		longer := append(slices.Clip(chosen), game.Move{Short: pool.Sign + itoa(amount)})
		lists = append(lists, pool.combinations(longer, kind.Between(amount+1, from.Hi), n-1)...)
	}
	return lists
}

func (pool movePool) scalings(factors span.Span) (moves []string) {
	for n := factors.Lo; n <= factors.Hi; n++ {
		if pool.Sign == "+" {
			moves = append(moves, "*"+itoa(n))
		}
		for _, rounding := range pool.Roundings {
			moves = append(moves, "/"+itoa(n)+rounding)
		}
	}
	return moves
}

func cross(lists [][]game.Move, last []string) (out [][]game.Move) {
	for _, list := range lists {
		for _, short := range last {
			out = append(out, slices.Clip(append(slices.Clip(list), game.Move{Short: short})))
		}
	}
	return out
}
