package statement

import (
	"cmp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
)

// Heading is the set's title, or the default for its tasks.
func Heading(set *game.Set) string {
	ofTheExam := func(a game.Answer) bool { return a.Label == "20" || a.Label == "21" }
	first := set.Variants[0].Games[0]
	key := choose.If(slices.ContainsFunc(first.Answers, ofTheExam), "sheet.title", "sheet.title_games")
	return cmp.Or(set.Title, msg.Lang(set.Lang).T(key))
}

// VariantName is "Variant 3", or in a bank "Task 3".
func VariantName(set *game.Set, number int) string {
	if set.Bank {
		return msg.Lang(set.Lang).T("sheet.problem", number)
	}
	return msg.Lang(set.Lang).T("sheet.variant", number)
}

// Bookmark is a variant with its pupil.
func Bookmark(set *game.Set, v *game.Variant) string {
	if v.Student == "" {
		return VariantName(set, v.Number)
	}
	return VariantName(set, v.Number) + " — " + v.Student
}

// GameBookmark is a Bookmark with one of the paper's games, counted from 0, if it has several.
func GameBookmark(set *game.Set, v *game.Variant, game int) string {
	if !v.Several() {
		return Bookmark(set, v)
	}
	return msg.Lang(set.Lang).T("paper.game_of", Bookmark(set, v), v.Numeral(game))
}

// GameHeading opens one of a paper's games. A paper of one game needs none.
func GameHeading(v *game.Variant, game int, lang msg.Lang) []doc.Block {
	if !v.Several() {
		return nil
	}
	return []doc.Block{doc.Heading{Text: lang.T("paper.game", v.Numeral(game)), Level: 1}}
}

// Numbered puts a game's numeral before a line about it, if the paper has several.
func Numbered(v *game.Variant, game int, line string) string {
	if !v.Several() {
		return line
	}
	return v.Numeral(game) + ". " + line
}

// HeadingWithCode tells one set's files from another's.
func HeadingWithCode(set *game.Set) string {
	return Heading(set) + " · " + msg.Lang(set.Lang).T("sheet.code", set.Code)
}

// FamilyName is a family's name in words.
func FamilyName(lang msg.Lang, family string) string {
	switch f := kinds.Family(family); {
	case f != nil:
		return lang.Show(f.Title)
	case family == kind.OwnTask:
		return lang.T("family.custom")
	case family == kind.AfterModel:
		return lang.T("family.like")
	}
	return family
}

var levelKeys = []string{kind.Easy: "level.easy", kind.Exam: "level.exam", kind.Hard: "level.hard"}

// LevelName is a difficulty in words; a teacher's own task has none.
func LevelName(lang msg.Lang, level string) string {
	if i := slices.Index(kind.LevelNames, level); i >= 0 {
		return lang.T(levelKeys[i])
	}
	return level
}

// Brief is a variant's rules, in a line for each game.
func Brief(v *game.Variant, lang msg.Lang) (string, error) {
	var lines []string
	for i := range v.Games {
		g, err := kinds.OfVariant(v, i)
		if err != nil {
			return "", err
		}
		lines = append(lines, Numbered(v, i, g.Wording(lang).Brief()))
	}
	return strings.Join(lines, "\n"), nil
}

// PassedText says which games a retake leaves out, and how its mark is reckoned.
func PassedText(v *game.Variant, lang msg.Lang) string {
	var numerals []string
	for _, passed := range v.Passed {
		numerals = append(numerals, game.Roman(passed.Number))
	}
	points := game.PointsOf(v.Passed)
	key := "retake.passed_one"
	if len(numerals) > 1 {
		key = "retake.passed_many"
	}
	return lang.T(key, lang.List(numerals, "common.and"), points, points+len(v.Key()))
}
