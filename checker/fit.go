package checker

import (
	"math"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
)

// Sampled is enough works to judge a class by.
const Sampled = 200

// Misdealt is the warning for a class whose answers are the keys of other pupils' variants, or nil. A set's
// code comes of its tasks alone, so the same set dealt to a list in another order has the same code.
func (c *Checker) Misdealt(results []Result) *msg.Text {
	mirror := c.set.Variants[0].Number + c.set.Variants[len(c.set.Variants)-1].Number
	var own, foreign, mirrored int
	keys := map[int]bool{}
	for _, result := range results[:min(Sampled, len(results))] {
		convincing := min(2, len(result.Marks)) // one number matches by chance
		switch other, matches := c.likeliestOther(&result); {
		case matches >= convincing && matches > result.Total:
			foreign, keys[other] = foreign+1, true
			if result.Variant+other == mirror {
				mirrored++
			}
		case result.Total >= convincing:
			own++
		}
	}
	switch {
	case foreign <= own:
	case 2*mirrored > foreign:
		return msg.New("check.reversed_list", foreign)
	case len(keys) > 1: // one key all round is copying
		return msg.New("check.misdealt", foreign)
	}
	return nil
}

// likeliestOther is the other variant whose key a work's answers match best.
func (c *Checker) likeliestOther(result *Result) (variant, matches int) {
	counts := map[int]int{result.Variant: math.MinInt}
	for _, owners := range c.owners(result) {
		for _, number := range owners {
			counts[number]++
			if counts[number] > matches {
				variant, matches = number, counts[number]
			}
		}
	}
	return variant, matches
}

// OfAnotherSet reports whether a class's answers look like real work and yet have nothing to do with their
// keys: they come no closer to them than to other variants' keys, and no known slip explains them.
// A weak class still shows its own set, by right answers, near misses or slips.
func (c *Checker) OfAnotherSet(results []Result) bool {
	const fewestWorks, fewestVariants, nearMiss = 5, 3, 2
	results = results[:min(Sampled, len(results))]
	variants, distinct := map[int]bool{}, map[string]bool{}
	var whole, explained int
	for i := range results {
		result, text := &results[i], ""
		for _, mark := range result.Marks {
			text += answerText(mark.Label, mark.values)
		}
		if c.looksLikeAKey(result) {
			whole, variants[result.Variant], distinct[text] = whole+1, true, true
		}
		if _, matches := c.likeliestOther(result); matches == len(result.Marks) || isDiagnosed(result) {
			explained++
		}
	}
	realWork := whole >= fewestWorks && 2*whole > len(results) && min(len(variants), len(distinct)) >= fewestVariants
	return realWork && 3*explained < len(results) && !c.beatsChance(results, 0) && !c.beatsChance(results, nearMiss)
}

func isDiagnosed(result *Result) bool {
	return slices.ContainsFunc(result.Diagnoses(), func(d *Diagnosis) bool { return d.Kind != kind.OtherVariant })
}

// looksLikeAKey reports whether every question has an answer that some key could be: of a likely size and,
// if all the keys have so many values, with as many.
func (c *Checker) looksLikeAKey(result *Result) bool {
	const largest = 900
	unlike := func(m Mark) bool {
		if len(m.values) == 0 {
			return m.Blank || m.Pending
		}
		right, _ := c.set.Variant(result.Variant).Key().Of(m.Label)
		varies := slices.ContainsFunc(c.sample(), func(v game.Variant) bool {
			other, _ := v.Key().Of(m.Label)
			return len(other) != len(right)
		})
		huge := slices.Max(m.values) > largest && (len(right) == 0 || slices.Max(right) < largest/2)
		return huge || !varies && len(m.values) != len(right)
	}
	return !slices.ContainsFunc(result.Marks, unlike)
}

func (c *Checker) sample() []game.Variant {
	return c.set.Variants[:min(classSized, len(c.set.Variants))]
}

// beatsChance reports whether answers are within a distance of their own keys clearly more often than of others'.
func (c *Checker) beatsChance(results []Result, distance int64) bool {
	const deviations = 2.5
	others := c.sample()
	var hits, chance float64
	for _, result := range results {
		for _, mark := range result.Marks {
			isClose := func(variant int) bool {
				key, _ := c.set.Variant(variant).Key().Of(mark.Label)
				return len(key) > 0 && within(mark.values, key, distance)
			}
			if isClose(result.Variant) {
				hits++
			}
			for i := range others {
				if others[i].Number != result.Variant && isClose(others[i].Number) {
					chance += 1 / float64(len(others)-1)
				}
			}
		}
	}
	return hits > chance+deviations*math.Sqrt(chance)+0.5
}

func within(values, key []int64, distance int64) bool {
	return slices.EqualFunc(values, key, func(a, b int64) bool { return b-distance <= a && a <= b+distance })
}
