package report

import (
	"cmp"
	"strconv"

	"kucha/checker"
	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/templates/statement"
)

// MaxFeedback bounds the slips of one document, which is more than anyone prints and cuts out.
const MaxFeedback = 2000

// Feedback is a slip for each pupil, up to MaxFeedback, to cut out and hand back.
func Feedback(r *school.Report) doc.Document {
	return handouts(r, r.Results, "feedback.nobody", answersWithKey)
}

// Corrections has hints in place of the key, for those who have something to correct.
func Corrections(r *school.Report) doc.Document {
	if len(r.Results) == 0 {
		return Feedback(r)
	}
	erred := func(result school.Result) bool { return result.Total+result.Pending < len(result.Marks) }
	return handouts(r, lists.Filter(r.Results, erred), "feedback.flawless", answersToCorrect)
}

// handouts has a slip for each of the results or, if there are none, the message with the key nobody.
func handouts(
	r *school.Report, results []school.Result, nobody string,
	answers func(*school.Report, *school.Result) ([]doc.Block, error),
) doc.Document {
	const textSize = 11
	lang := r.Lang
	title := lang.T("feedback.title", statement.Heading(r.Set))
	if len(results) == 0 {
		return doc.Single(title, lang, textSize, doc.Section{Blocks: []doc.Block{doc.Prose(lang.T(nobody))}})
	}
	return doc.Document{
		Title: title, Lang: lang, TextSize: textSize, Sections: min(MaxFeedback, len(results)),
		Section: func(i int) (doc.Section, error) {
			blocks, err := answers(r, &results[i])
			return slip(r, &results[i], blocks), err
		},
	}
}

func slip(r *school.Report, result *school.Result, answers []doc.Block) doc.Section {
	lang := r.Lang
	score := lang.T("feedback.score", result.Earned(), result.OutOf(), result.Grade)
	if result.Pending > 0 || result.Grade == 0 {
		score = lang.T("feedback.provisional", result.Earned(), result.OutOf())
	}
	name := pupilName(result, lang)
	if credit := creditText(result, lang); credit != "" {
		answers = append(answers, doc.Caption(credit))
	}
	return doc.Section{Bookmark: name, Placement: doc.Slip, Blocks: append([]doc.Block{
		doc.Title{Left: name, Right: score},
		doc.Caption(lang.T("sheet.variant", result.Variant), "·", statement.HeadingWithCode(r.Set)),
	}, answers...)}
}

// creditText says how the games that a retake leaves out are counted. It is empty for a whole paper.
func creditText(result *school.Result, lang msg.Lang) string {
	var sentences []string
	if result.Credit() > 0 {
		sentences = append(sentences, lang.T("retake.credited", result.Credit()))
	}
	if result.Forfeited > 0 {
		sentences = append(sentences, lang.T("retake.forfeited", result.Forfeited))
	}
	return doc.Sentences(sentences...)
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
			comment = doc.Sentences(lang.T("feedback.blank"), comment)
		case mark.Note == nil:
			comment = lang.T("report.settled")
		}
		key := shorten(texts[i].Key, longestAnswer)
		table.Rows = append(table.Rows, []string{mark.Label, typedText(mark), key, pointsText(mark), comment})
	}
	return append([]doc.Block{table}, diagnoses...), nil
}

// answersToCorrect lists the answers that have no point, and under them the hints.
func answersToCorrect(r *school.Report, result *school.Result) ([]doc.Block, error) {
	lang := r.Lang
	table := doc.Table{Widths: []float64{0.12, 0.44, 0.44}, Rows: [][]string{
		{lang.T("report.task"), lang.T("feedback.typed"), lang.T("hint.corrected")},
	}}
	for _, mark := range result.Marks {
		if mark.Pending {
			table.Rows = append(table.Rows, []string{mark.Label, typedText(mark), lang.T("feedback.pending")})
		} else if mark.Points == 0 {
			table.Rows = append(table.Rows, []string{mark.Label, typedText(mark), ""})
		}
	}
	blocks := []doc.Block{table}
	for _, hint := range Hints(&result.Result, lang) {
		blocks = append(blocks, doc.Prose(hint))
	}
	return blocks, nil
}

func typedText(mark checker.Mark) string {
	return cmp.Or(shorten(mark.Cell.Text, longestAnswer), "—")
}

func pointsText(mark checker.Mark) string {
	return choose.If(mark.Pending, "?", strconv.Itoa(mark.Points))
}
