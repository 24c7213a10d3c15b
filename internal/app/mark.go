package app

import (
	"context"
	"io"
	"path/filepath"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
	"kucha/internal/intake/sheet"
	"kucha/internal/store/setdir"
	"kucha/output/doc"
	"kucha/templates/report"
)

// readSheet finds the submissions in a table of answers.
func readSheet(c *checker.Checker, upload Upload) (*checker.Intake, error) {
	tables, err := sheet.Read(upload.Name, upload.Data, upload.Encoding)
	if err != nil {
		return nil, err
	}
	intake, err := c.Read(tables)
	return intake, msg.At(upload.Name, err)
}

// MarkSheet marks a table of answers against a set from a file.
func MarkSheet(ctx context.Context, set *game.Set, opts checker.Options, upload Upload) (*checker.Report, error) {
	c := checker.New(set, opts)
	intake, err := readSheet(c, upload)
	if err != nil {
		return nil, err
	}
	if err := confirmKeysUsed(ctx, set, intake.Submissions); err != nil {
		return nil, err
	}
	marked, err := c.Report(intake)
	switch {
	case err != nil:
		return nil, err
	case len(marked.Results) > report.MaxFeedback:
		marked.Warnings = append(marked.Warnings, msg.New("check.slips_cut", report.MaxFeedback, len(marked.Results)))
	case len(marked.Results)+len(marked.Problems) == 0:
		marked.Warnings = append(marked.Warnings, msg.New("check.nothing"))
	}
	return marked, nil
}

// MarkAnswers marks one pupil's answers to a variant of a set from a file, in the order of its questions.
func MarkAnswers(
	ctx context.Context, set *game.Set, opts checker.Options, variant int, answers []string,
) (*checker.Report, error) {
	v := set.Variant(variant)
	if v == nil {
		return nil, answersheet.UnknownVariant(set, variant)
	}
	if len(answers) != len(v.Key()) {
		labels := (&game.Set{Variants: []game.Variant{*v}}).Labels()
		return nil, msg.New("check.answer_count", variant, labels, len(answers))
	}
	work := []checker.Submission{{Student: v.Student, Variant: variant, Answers: map[string]checker.Cell{}}}
	for i, key := range v.Key() {
		work[0].Answers[key.Label] = checker.Cell{Text: answers[i]}
	}
	if err := confirmKeysUsed(ctx, set, work); err != nil {
		return nil, err
	}
	marked, err := checker.New(set, opts).Report(&checker.Intake{Submissions: work})
	if err == nil {
		marked.Absent = nil // the rest of the class was not asked about
	}
	return marked, err
}

// SaveReport writes the report and the slips into a folder, never over the sheet that was
// marked, and returns their names. A report on nobody is not written: it might replace a real one.
func SaveReport(ctx context.Context, marked *checker.Report, dir, sheet string) (names []string, err error) {
	files := reportFiles(marked)
	for _, file := range files {
		if path := filepath.Join(dir, file.Name); sameFile(path, sheet) {
			return nil, msg.New("check.would_overwrite", path)
		}
		names = append(names, file.Name)
	}
	if len(marked.Results) == 0 {
		return nil, nil
	}
	marked.Warnings = append(marked.Warnings, MissingOnSlips(marked)...)
	return names, setdir.SaveFiles(ctx, dir, files...)
}

// ReportJSON writes a report for scripts.
func ReportJSON(w io.Writer, marked *checker.Report) error { return report.JSON(w, marked) }

// ReportText is a report for a terminal.
func ReportText(marked *checker.Report) (doc.Document, error) { return report.Text(marked) }

// MarkText is a mark in words.
type MarkText = report.MarkText

// MarkTexts words each mark of a result, in the order of its marks.
func MarkTexts(set *game.Set, result *checker.Result, lang msg.Lang) ([]MarkText, error) {
	return report.MarkTexts(set, result, lang)
}

// SlipGroup is the pupils whose mistakes have one cause.
type SlipGroup = report.Group

// SlipGroups groups a class by cause, for the next lesson.
func SlipGroups(marked *checker.Report) []SlipGroup { return report.Groups(marked) }

// SlipName is a kind of mistake in words.
func SlipName(lang msg.Lang, kind string) string { return report.SlipName(lang, kind) }
