package app

import (
	"cmp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/templates/statement"
)

// listTitle is what a workspace calls a set until it is renamed. An untitled one goes by its games and its code,
// since all of them have the same heading.
func listTitle(set *game.Set) string {
	const mostNamed = 2
	if set.Title != "" {
		return set.Title
	}
	lang := msg.Lang(set.Lang)
	var families []string
	for i := 0; i < len(set.Variants) && len(families) <= mostNamed; i++ {
		for _, v := range set.Variants[i].Games {
			if !slices.Contains(families, v.Family) {
				families = append(families, v.Family)
			}
		}
	}
	var names []string
	for _, family := range families {
		names = append(names, statement.FamilyName(lang, family))
	}
	games := strings.Join(names, " / ")
	if len(families) > mostNamed {
		games = lang.T("papers.mixed")
	}
	return cmp.Or(msg.Clip(games), statement.Heading(set)) + " · " + set.Code
}

// retitled is the set under the title that the teacher has given it since it was made.
func retitled(set *game.Set, title string) *game.Set {
	if title == statement.Heading(set) || title == listTitle(set) {
		return set
	}
	renamed := *set
	renamed.Title = title
	return &renamed
}

// In is the same set with its files in another language.
func (s Stored) In(lang msg.Lang) Stored {
	set := *s.Set
	set.Lang, s.Set = string(lang), &set
	return s
}
