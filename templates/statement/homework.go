package statement

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/chat"
	"kucha/internal/kind/kinds"
	"kucha/output/doc"
)

// Homework is one pupil's paper, to be answered by a message.
type Homework struct {
	Set     *game.Set
	Variant *game.Variant
	// Shared says that others have the same variant, so that its code does not say whose an answer is.
	Shared bool
}

// Line is what the pupil sends back, with blanks for the answers.
func (h Homework) Line() string {
	var parts []string
	for _, answer := range h.Variant.Key() {
		parts = append(parts, answer.Label+": "+chat.Blank)
	}
	if name := h.lang().T("chat.name") + ": "; h.Variant.Student == "" {
		parts = append(parts, name+chat.Blank)
	} else if h.Shared {
		parts = append(parts, name+h.Variant.Student)
	}
	return h.opening() + " " + strings.Join(parts, "; ")
}

func (h Homework) opening() string { return chat.Tag + " " + h.Set.PaperCode(h.Variant) }

func (h Homework) lang() msg.Lang { return msg.Lang(h.Set.Lang) }

// Page is the homework to fill in.
func (h Homework) Page() (doc.Homework, error) {
	lang, v := h.lang(), h.Variant
	page := doc.Homework{
		Title: Heading(h.Set), Whose: Bookmark(h.Set, v), Lang: lang, Opening: h.opening(), Line: h.Line(),
		AsksName: v.Student == "",
	}
	if h.Shared {
		page.Name = v.Student
	}
	told, err := Word(v, lang)
	if err != nil {
		return page, err
	}
	page.Rules = told.Rules
	for i, one := range v.Games {
		g, err := kinds.OfVariant(v, i)
		if err != nil {
			return page, err
		}
		for n := range one.Answers {
			q := told.Questions[len(page.Questions)]
			question := doc.Question{Label: q.Label, Rules: q.Rules, Blocks: q.Blocks, Numbers: true, Count: q.Cells}
			if notation := g.Form(n).Notation; notation != nil {
				question.Numbers, question.Hint = false, notation.Hint(lang)
			} else if q.Cells != 1 {
				question.Hint = lang.T("homework.several")
			}
			page.Questions = append(page.Questions, question)
		}
	}
	return page, nil
}

// Paper is the homework to read, in a PDF or in a message.
func (h Homework) Paper() doc.Document {
	const textSize = 14
	lang := h.lang()
	section := func(int) (doc.Section, error) {
		page, err := h.Page()
		blocks := append([]doc.Block{doc.Title{Text: page.Title, Left: page.Whose}}, page.Rules...)
		for _, q := range page.Questions {
			task := doc.Task{Label: q.Label, Blocks: q.Blocks}
			if q.Hint != "" {
				task.Blocks = append(slices.Clip(q.Blocks), doc.Paragraph{Text: q.Hint, Small: true})
			}
			blocks = append(append(blocks, q.Rules...), task)
		}
		blocks = append(blocks,
			doc.Heading{Text: lang.T("homework.how"), Level: 2},
			doc.Paragraph{Text: lang.T("homework.by_hand"), Keep: true},
			doc.Paragraph{Lead: page.Line})
		return doc.Section{Placement: doc.OwnPages, Pages: len(h.Variant.Games), Blocks: blocks}, err
	}
	return doc.Document{Title: Heading(h.Set), Lang: lang, TextSize: textSize, Sections: 1, Section: section}
}
