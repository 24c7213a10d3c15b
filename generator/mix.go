package generator

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
)

// share is one ingredient of a mix, such as "two-piles:3".
type share[T any] struct {
	item   T
	weight int
	credit int
}

// rotation deals its items out in proportion to their weights, as evenly as it can.
type rotation[T comparable] []share[T]

func (r rotation[T]) next() T { return r.nextOfLeast(func(T) int { return 0 }) }

// nextOfLeast deals one of the items that have been used least for their weight.
func (r rotation[T]) nextOfLeast(used func(T) int) T {
	best, total := 0, 0
	for i := range r {
		r[i].credit += r[i].weight
		total += r[i].weight
		rarer := used(r[best].item)*r[i].weight - used(r[i].item)*r[best].weight
		if cmp.Or(rarer, r[i].credit-r[best].credit) > 0 {
			best = i
		}
	}
	r[best].credit -= total
	return r[best].item
}

func (r rotation[T]) has(item T) bool {
	return slices.ContainsFunc(r, func(s share[T]) bool { return s.item == item })
}

// parseShares reads "name" or "name:weight" items, separated by commas.
func parseShares(option *msg.Text, list string, known []string) (shares []share[string], err error) {
	const heaviest = 1_000_000
	for item := range strings.FieldsFuncSeq(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ';' }) {
		name, number, weighted := strings.Cut(strings.Replace(item, "=", ":", 1), ":")
		s := share[string]{item: strings.TrimSpace(name), weight: 1}
		if !slices.Contains(known, s.item) {
			return nil, msg.At(option, msg.New("task.bad_value", msg.Clip(s.item), msg.Suggest(s.item, known)))
		}
		if weighted {
			s.weight, err = strconv.Atoi(strings.Trim(number, " %"))
			if err != nil || s.weight < 0 || s.weight > heaviest {
				return nil, msg.At(option, msg.New("generate.weight", msg.Clip(item), s.item))
			}
		}
		if s.weight > 0 {
			shares = append(shares, s)
		}
	}
	if len(shares) == 0 {
		return nil, msg.At(option, msg.New("task.bad_value", msg.Clip(list), msg.Suggest("", known)))
	}
	return shares, nil
}

// chooseFamilies expands groups. A group keeps only the families that can have the pinned moves.
func chooseFamilies(list string, p pins) (rotation[*kind.Family], error) {
	shares, err := parseShares(msg.New("option.family"), list, kinds.Selectors())
	if err != nil {
		return nil, err
	}
	var chosen rotation[*kind.Family]
	for _, s := range shares {
		misfit := func(f *kind.Family) bool { return !movePool(f.Moves).accepts(p.moves) }
		members := slices.DeleteFunc(kinds.Selected(s.item), misfit)
		if len(members) == 0 {
			return nil, msg.New("generate.moves_misfit", s.item)
		}
		for _, f := range members {
			i := slices.IndexFunc(chosen, func(c share[*kind.Family]) bool { return c.item == f })
			if i < 0 {
				i, chosen = len(chosen), append(chosen, share[*kind.Family]{item: f})
			}
			chosen[i].weight += s.weight
		}
	}
	return chosen, nil
}

func chooseLevels(list string, several bool) (rotation[kind.Level], error) {
	shares, err := parseShares(msg.New("option.difficulty"), list, kind.LevelNames)
	if err != nil {
		return nil, err
	}
	var chosen rotation[kind.Level]
	for l, name := range kind.LevelNames {
		weight := 0
		for _, s := range shares {
			if s.item == name {
				weight += s.weight
			}
		}
		if weight > 0 {
			chosen = append(chosen, share[kind.Level]{item: kind.Level(l), weight: weight})
		}
	}
	if len(chosen) > 1 && !several {
		return nil, msg.New("generate.one_level")
	}
	return chosen, nil
}

// chooseLadder gives each game of a paper its level, in the order asked for. It is nil if they all have one.
func chooseLadder(r *Request, levels rotation[kind.Level]) (ladder []kind.Level, err error) {
	if len(levels) == 1 || r.Bank {
		return nil, nil
	}
	shares, _ := parseShares(nil, r.Difficulty, kind.LevelNames) // the levels were read from it
	asked := 0
	for _, s := range shares {
		level := kind.Level(slices.Index(kind.LevelNames, s.item))
		ladder, asked = append(ladder, slices.Repeat([]kind.Level{level}, min(s.weight, r.Games))...), asked+s.weight
	}
	if asked != r.Games {
		return nil, msg.At(msg.New("option.difficulty"), msg.New("generate.level_for_each", asked, r.Games))
	}
	return ladder, nil
}
