// Package statement composes what pupils are given: the worksheets, and the blank for their answers.
package statement

import (
	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
)

// Word states a variant: all its games, under the paper's labels, after its hints if it is a retake.
func Word(v *game.Variant, lang msg.Lang) (paper kind.Statement, err error) {
	if v.Passed != nil {
		paper.Rules = append(paper.Rules, doc.Caption(PassedText(v, lang)))
	}
	for i, hint := range v.Hints {
		lead := choose.If(i == 0, lang.T("paper.hint"), "")
		paper.Rules = append(paper.Rules, doc.Paragraph{Lead: lead, Text: hint, Small: true})
	}
	for i, one := range v.Games {
		one.Task = kind.WithReferences(one.Task, func(label string) string { return v.Label(i, label) })
		told, err := kinds.Statement(one, lang, true)
		if err != nil {
			return kind.Statement{}, v.Blame(err)
		}
		paper.Pages += told.Pages
		rules := append(GameHeading(v, i, lang), told.Rules...)
		if i == 0 {
			paper.Rules, rules = append(paper.Rules, rules...), nil
		}
		for _, q := range told.Questions {
			q.Label, q.Rules, rules = v.Label(i, q.Label), rules, nil
			paper.Questions = append(paper.Questions, q)
		}
	}
	return paper, nil
}

// Worksheets are the pupils' papers, one or two to a page: all the set's, or only the given ones.
func Worksheets(set *game.Set, perPage int, only ...game.Variant) doc.Document {
	lang, placement, digits := msg.Lang(set.Lang), doc.OwnPages, boxesFor(set)
	if perPage == 2 && !set.Bank {
		placement = doc.HalfPage
	}
	if len(only) == 0 {
		only = set.Variants
	}
	return doc.Document{
		Title: Heading(set), Lang: lang, TextSize: 14, Sections: len(only),
		Section: func(i int) (doc.Section, error) {
			v := &only[i]
			statement, err := Word(v, lang)
			if err != nil {
				return doc.Section{}, err
			}
			pages := max(statement.Pages, (len(v.Games)+1)/2)
			section := doc.Section{Bookmark: Bookmark(set, v), Placement: placement, Pages: pages}
			if !set.Bank {
				section.Form = formOf(set.PaperCode(v), giveBoxes(statement.Questions, kinds.Written(v), digits), lang)
			}
			section.Blocks = append([]doc.Block{
				doc.Title{Text: Heading(set), Left: VariantName(set, v.Number), Right: lang.T("sheet.code", set.Code)},
				doc.Fields{
					{Label: lang.T("sheet.name"), Value: v.Student, Share: 0.8},
					{Label: lang.T("sheet.class"), Share: 0.2},
				},
			}, statement.Blocks(lang, true)...)
			return section, nil
		},
	}
}
