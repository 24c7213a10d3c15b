package school

import (
	"slices"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/intake/photo"
)

// HoldNearMisses makes a sure answer wait if it is wrong, but would be right were one box misread. Most answers are
// right, so among these a misreading is far likelier than the reader, which knows no key, can tell.
// The key never changes a reading, and never makes one sure.
func HoldNearMisses(set *game.Set, pages []photo.Page) {
	judge, papers := checker.New(set, checker.Options{AnyOrder: true, PointsOnly: true}), set.Papers()
	for _, page := range pages {
		variant := papers[game.FoldCode(page.Code)].Number
		for i, a := range page.Answers {
			isRight := func(text string) bool {
				result, err := judge.Mark(checker.Paper{Variant: variant, Answers: map[string]game.Cell{a.Label: {Text: text}}})
				return err == nil && result.Total > 0
			}
			if a.Sure() && !isRight(a.Text) && slices.ContainsFunc(a.Rivals, isRight) {
				page.Answers[i].Doubt = photo.Unclear
			}
		}
	}
}
