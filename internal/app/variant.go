package app

import (
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

// Heading is the set's title, or the default for its tasks.
func Heading(set *game.Set) string { return statement.Heading(set) }

// Statement is a variant as a pupil reads it. It holds nothing of the key.
func Statement(v *game.Variant, lang msg.Lang) (kind.Statement, error) {
	return statement.Word(v, lang)
}

// Brief is a variant's rules, in a line for each game.
func Brief(v *game.Variant, lang msg.Lang) (string, error) {
	var lines []string
	for i := range v.Games {
		g, err := kinds.OfVariant(v, i)
		if err != nil {
			return "", err
		}
		lines = append(lines, statement.Numbered(v, i, g.Wording(lang).Brief()))
	}
	return strings.Join(lines, "\n"), nil
}

// KeyTexts prints each answer of a variant as a pupil writes it.
func KeyTexts(v *game.Variant, lang msg.Lang) []string { return solution.KeyTexts(v, lang) }

// Bookmark is a variant with its pupil.
func Bookmark(set *game.Set, v *game.Variant) string { return statement.Bookmark(set, v) }
