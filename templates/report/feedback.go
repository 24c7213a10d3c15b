package report

import (
	"cmp"
	"strconv"

	"kucha/checker"
	"kucha/internal/base/choose"
	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/templates/statement"
)

// MaxFeedback bounds the slips of one document, which is more than anyone prints and cuts out.
const MaxFeedback = 2000

// Feedback is a slip for each pupil, up to MaxFeedback, to cut out and hand back.
func Feedback(r *school.Report) doc.Document { return handouts(r, answersWithKey) }

// Corrections is Feedback with hints in place of the key, for pupils to correct their work themselves.
func Corrections(r *school.Report) doc.Document { return handouts(r, answersToCorrect) }

func handouts(r *school.Report, answers func(*school.Report, *school.Result) ([]doc.Block, error)) doc.Document {
	const textSize = 11
	lang := r.Lang
	title := lang.T("feedback.title", statement.Heading(r.Set))
	if len(r.Results) == 0 {
		return doc.Single(title, lang, textSize, doc.Section{Blocks: []doc.Block{doc.Prose(lang.T("feedback.nobody"))}})
	}
	return doc.Document{
		Title: title, Lang: lang, TextSize: textSize, Sections: min(MaxFeedback, len(r.Results)),
		Section: func(i int) (doc.Section, error) {
			blocks, err := answers(r, &r.Results[i])
			return slip(r, &r.Results[i], blocks), err
		},
	}
}

func slip(r *school.Report, result *school.Result, answers []doc.Block) doc.Section {
	lang := r.Lang
	score := lang.T("feedback.score", result.Total, len(result.Marks), result.Grade)
	if result.Pending > 0 || result.Grade == 0 {
		score = lang.T("feedback.provisional", result.Total, len(result.Marks))
	}
	name := pupilName(result, lang)
	return doc.Section{Bookmark: name, Placement: doc.Slip, Blocks: append([]doc.Block{
		doc.Title{Left: name, Right: score},
		doc.Caption(lang.T("sheet.variant", result.Variant), "·", statement.HeadingWithCode(r.Set)),
	}, answers...)}
}

const longestAnswer = 150

func answersWithKey(r *school.Report, result *school.Result) ([]doc.Block, error) {
	lang := r.Lang
	texts, err := MarkTexts(r.Set, &result.Result, lang)
	if err != nil {
		return nil, err
	}
	table := doc.Table{Widths: []float64{0.1, 0.14, 0.16, 0.07, 0.53}, Rows: [][]string{
		{
			lang.T("report.task"), lang.T("feedback.typed"), lang.T("feedback.key"),
			lang.T("feedback.point"), lang.T("feedback.comment"),
		},
	}}
	var diagnoses []doc.Block
	for i, mark := range result.Marks {
		if d := texts[i].Diagnosis; d != nil && d.ForPupil {
			diagnoses = append(diagnoses, d.blocks()...)
		}
		comment := texts[i].ForPupil
		switch {
		case mark.Pending:
			comment = lang.T("feedback.pending")
		case mark.Points > 0:
			comment = lang.T("feedback.right")
		case mark.Blank:
			comment = lang.T("feedback.blank")
		case mark.Note == nil:
			comment = lang.T("report.settled")
		}
		key := shorten(texts[i].Key, longestAnswer)
		table.Rows = append(table.Rows, []string{mark.Label, typedText(mark), key, pointsText(mark), comment})
	}
	return append([]doc.Block{table}, diagnoses...), nil
}

func answersToCorrect(r *school.Report, result *school.Result) ([]doc.Block, error) {
	lang := r.Lang
	table := doc.Table{Widths: []float64{0.1, 0.14, 0.07, 0.53, 0.16}, Rows: [][]string{
		{
			lang.T("report.task"), lang.T("feedback.typed"), lang.T("feedback.point"),
			lang.T("hint.heading"), lang.T("hint.corrected"),
		},
	}}
	for _, mark := range result.Marks {
		comment := cmp.Or(Hint(mark, lang), lang.T(choose.If(mark.Pending, "feedback.pending", "feedback.right")))
		table.Rows = append(table.Rows, []string{mark.Label, typedText(mark), pointsText(mark), comment, ""})
	}
	return []doc.Block{table}, nil
}

func typedText(mark checker.Mark) string {
	return cmp.Or(shorten(mark.Cell.Text, longestAnswer), "—")
}

func pointsText(mark checker.Mark) string {
	return choose.If(mark.Pending, "?", strconv.Itoa(mark.Points))
}
