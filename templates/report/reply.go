package report

import (
	"slices"

	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

// Reply is what one pupil is sent back in a messenger. It has no tables, so that it also reads as plain text,
// and no label before a colon, so that it is never taken for answers when the chat is pasted again.
type Reply struct {
	*school.Report
	Result *school.Result
}

// Hints says what is right and what to look at again, with no key.
func (r Reply) Hints() doc.Document {
	return r.compose(func() (blocks []doc.Block, err error) {
		lang, result := r.Lang, r.Result
		for _, mark := range result.Marks {
			verdict := lang.T("reply.wrong", typedText(mark))
			switch {
			case mark.Pending:
				verdict = lang.T("feedback.pending")
			case mark.Points > 0:
				verdict = lang.T("feedback.right")
			case mark.Blank:
				verdict = lang.T("feedback.blank")
			}
			blocks = append(blocks, doc.Paragraph{Lead: lang.T("reply.task", mark.Label), Text: verdict})
		}
		hints := Hints(&result.Result, lang)
		if hints == nil {
			return blocks, nil
		}
		paper := *r.Set.Variant(result.Variant)
		paper.Student = result.Author.Name
		again := statement.Homework{Set: r.Set, Variant: &paper, Shared: r.isShared()}
		return append(blocks,
			doc.Heading{Text: lang.T("reply.look_at"), Level: 2}, doc.List(hints),
			doc.Prose(lang.T("reply.again")), doc.Paragraph{Lead: again.Line()}), nil
	})
}

// isShared reports whether the paper's code alone would not say that a line is this pupil's.
func (r Reply) isShared() bool {
	author := r.Result.Author
	return !author.Listed || slices.ContainsFunc(r.People, func(p *school.Person) bool {
		return p != author && p.Listed && p.Variant == r.Result.Variant
	})
}

// Marks gives the mark, the key and the diagnosis.
func (r Reply) Marks() doc.Document { return r.compose(r.marks) }

func (r Reply) marks() ([]doc.Block, error) {
	lang, result := r.Lang, r.Result
	texts, err := MarkTexts(r.Set, &result.Result, lang)
	if err != nil {
		return nil, err
	}
	score := lang.T("reply.score", result.Earned(), result.OutOf(), result.Grade)
	blocks := []doc.Block{doc.Prose(score, creditText(result, lang))}
	var diagnoses []doc.Block
	for i, mark := range result.Marks {
		verdict := lang.T("reply.right", typedText(mark))
		if key := lang.T("reply.key", shorten(texts[i].Key, longestAnswer)); mark.Blank {
			verdict = doc.Sentences(lang.T("feedback.blank"), key, texts[i].ForPupil)
		} else if mark.Points == 0 {
			verdict = doc.Sentences(lang.T("reply.wrong", typedText(mark)), key, texts[i].ForPupil)
		}
		blocks = append(blocks, doc.Paragraph{Lead: lang.T("reply.task", mark.Label), Text: verdict})
		if d := texts[i].Diagnosis; d != nil && d.ForPupil {
			diagnoses = append(diagnoses, d.blocks()...)
		}
	}
	return append(blocks, diagnoses...), nil
}

// Solution is Marks and then the worked solution.
func (r Reply) Solution() doc.Document {
	return r.compose(func() ([]doc.Block, error) {
		marks, err := r.marks()
		if err != nil {
			return nil, err
		}
		worked, err := solution.Of(r.Set.Variant(r.Result.Variant), r.Lang, solver.Full, solution.Short)
		heading := doc.Heading{Text: r.Lang.T("solution.title"), Level: 1}
		return slices.Concat(marks, []doc.Block{heading}, worked), err
	})
}

func (r Reply) compose(body func() ([]doc.Block, error)) doc.Document {
	const textSize = 12
	title := doc.Title{Text: statement.Heading(r.Set), Left: pupilName(r.Result, r.Lang)}
	section := func(int) (doc.Section, error) {
		blocks, err := body()
		return doc.Section{Blocks: append([]doc.Block{title}, blocks...)}, err
	}
	return doc.Document{Title: title.Text, Lang: r.Lang, TextSize: textSize, Sections: 1, Section: section}
}
