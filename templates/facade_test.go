// Package templates words games, in Russian and English, and composes the documents and
// workbooks that output renders. It is the exported face of templates and of the
// kinds of game. The sentences are in catalog/.
package templates

import (
	"io"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/templates/report"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

type (
	// Statement is a variant as a pupil reads it: its Rules and its Questions. Blocks lays it out.
	Statement = kind.Statement
	// Asked is one question of a statement: its Label, its Blocks, and how many Cells its answer takes.
	Asked = kind.Asked
	// MarkText is a mark in words: the Key, the Note, and that note as it is ForPupil.
	MarkText = report.MarkText
)

// There are limits to one file, so that it stays quick to open and to print.
const (
	// VolumeSize is how many tasks one Book holds.
	VolumeSize = solution.VolumeSize
	// SolutionsPerVolume is how many variants one volume of Solutions holds.
	SolutionsPerVolume = solution.PerVolume
	// MaxFeedback is how many slips Feedback holds.
	MaxFeedback = report.MaxFeedback
)

// Heading is the set's title, or the default for its tasks.
func Heading(set *game.Set) string { return statement.Heading(set) }

// VariantName is "Variant 3", or in a bank "Task 3".
func VariantName(set *game.Set, number int) string { return statement.VariantName(set, number) }

// FamilyName is a family's name in words.
func FamilyName(lang msg.Lang, family string) string { return statement.FamilyName(lang, family) }

// LevelName is a difficulty in words.
func LevelName(lang msg.Lang, level string) string { return statement.LevelName(lang, level) }

// Word states a variant.
func Word(v *game.Variant, lang msg.Lang) (Statement, error) { return statement.Word(v, lang) }

// Worksheets are the pupils' papers, one or two to a page.
func Worksheets(set *game.Set, perPage int) doc.Document { return statement.Worksheets(set, perPage) }

// BlankAnswers is the sheet into which the teacher types the pupils' answers.
func BlankAnswers(set *game.Set) doc.Workbook { return statement.BlankAnswers(set) }

// Key is the teacher's workbook: the answers and, for a class set, each variant's layers.
func Key(set *game.Set) doc.Workbook { return solution.Key(set) }

// KeyTexts prints each answer of a variant as a pupil writes it. Words, such as who wins, are Russian.
func KeyTexts(v *game.Variant) []string { return solution.KeyTexts(v, msg.Russian) }

// Solution is the full worked solution of a variant.
func Solution(v *game.Variant, lang msg.Lang, effort solver.Effort) ([]doc.Block, error) {
	return solution.Of(v, lang, effort, solution.Full)
}

// Solutions is one volume, counted from 0, of the short solutions of a set's variants, a page to a game.
func Solutions(set *game.Set, volume int) doc.Document { return solution.Volume(set, volume) }

// Book is one volume of a bank, counted from 0: contents, worked examples, the tasks and their answers.
func Book(set *game.Set, volume int) doc.Document { return solution.Book(set, volume) }

// Quiz is a set as self-marking questions, each with its solution.
func Quiz(set *game.Set) doc.Quiz { return solution.Quiz(set) }

// Captioned is a figure with a margin and a caption, for a file of its own.
func Captioned(f doc.Figure, caption string) doc.Figure { return solution.Captioned(f, caption) }

// Report is a marked class as the terminal shows it, in the report's language.
func Report(r *checker.Report) (doc.Document, error) { return report.Text(r) }

// ReportBook is report.xlsx: the pupils, the tasks with a chart, the slips, and what was not marked.
func ReportBook(r *checker.Report) doc.Workbook { return report.Workbook(r) }

// ReportJSON writes what check --json prints.
func ReportJSON(w io.Writer, r *checker.Report) error { return report.JSON(w, r) }

// Feedback is a slip for each pupil, up to MaxFeedback, to cut out and hand back.
func Feedback(r *checker.Report) doc.Document { return report.Feedback(r) }

// MarkTexts words each mark of a result, in the order of its marks.
func MarkTexts(set *game.Set, result *checker.Result, lang msg.Lang) ([]MarkText, error) {
	return report.MarkTexts(set, result, lang)
}

// SlipName is a kind of mistake in words.
func SlipName(lang msg.Lang, kind string) string { return report.SlipName(lang, kind) }

// ColumnLines says which columns were taken for what, a line for each worksheet.
func ColumnLines(columns []checker.Column, lang msg.Lang) []string {
	return report.ColumnLines(columns, lang)
}
