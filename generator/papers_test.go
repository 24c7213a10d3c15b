package generator

import (
	"slices"
	"testing"

	"kucha/game"
	"kucha/internal/kind/kinds"
	"kucha/internal/testing/testkit"
)

func TestEveryFamilyCanBeRetaken(t *testing.T) {
	t.Parallel()
	for _, f := range kinds.Families() {
		family := f.Name
		old := testkit.Must(Generate(t.Context(), Request{Count: 6, Family: family, Seed: 2}))(t)
		fresh := testkit.Must(Generate(t.Context(), Request{Again: old.Variants, Seed: 2}))(t)
		identities := map[string]bool{}
		for _, v := range slices.Concat(old.Variants, fresh.Variants) {
			identities[testkit.Must(kinds.OfVariant(&v, 0))(t).Identity()] = true
		}
		if len(identities) != 12 {
			t.Errorf("%s: %d different games of 12", family, len(identities))
		}
		for i, v := range fresh.Variants {
			was := old.Variants[i]
			alike := slices.EqualFunc(v.Games[0].Task.Ask, was.Games[0].Task.Ask, func(a, b game.Question) bool {
				return a.Find == b.Find && a.Where == b.Where
			})
			if v.Games[0].Family != family || f.Slots != nil && !alike {
				t.Errorf("%s: %+v is not like %+v", family, v.Games[0].Task, was.Games[0].Task)
			}
		}
	}
}

func TestAClassGetsTheMixThatItHasMetLeast(t *testing.T) {
	t.Parallel()
	met := slices.Repeat([]map[string]int{{"one-pile": 1, "one-pile-down": 1}}, 3)
	set := testkit.Must(Generate(t.Context(), Request{Count: 8, Games: 2, Met: met, Exam: NextExam}))(t)
	for i, v := range set.Variants {
		if v.Games[0].Family != "two-piles" || v.Games[1].Family != "two-piles-down" {
			t.Errorf("variant %d has %+v", v.Number, v.Games)
		}
		if i > 0 && clash(&candidate{key: v.Key()}, &candidate{key: set.Variants[i-1].Key()}) {
			t.Errorf("variant %d shares an answer with its neighbour", v.Number)
		}
	}
}
