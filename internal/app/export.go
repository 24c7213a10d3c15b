package app

import (
	"context"
	"io"
	"slices"

	"kucha/game"
	"kucha/output"
	"kucha/output/doc"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

// exports are the other systems that can take a set.
var exports = []struct {
	format, file, title, note string
	write                     func(context.Context, io.Writer, *game.Set) error
}{
	{"moodle", "moodle.xml", "file.moodle", "file.moodle_note", asQuiz(output.Moodle)},
	{"gift", "moodle.gift", "file.gift", "file.gift_note", asQuiz(output.GIFT)},
	{"docx", "worksheets.docx", "file.docx", "file.docx_note", asWord},
	{"html", "practice.html", "file.html", "file.html_note", asQuiz(output.Practice)},
}

func asQuiz(render func(context.Context, io.Writer, doc.Quiz) error) func(context.Context, io.Writer, *game.Set) error {
	return func(ctx context.Context, w io.Writer, set *game.Set) error { return render(ctx, w, solution.Quiz(set)) }
}

func asWord(ctx context.Context, w io.Writer, set *game.Set) error {
	return output.DOCX(ctx, w, statement.Worksheets(set, 1))
}

// ExportFormats lists the formats of Export.
func ExportFormats() (formats []string) {
	for _, e := range exports {
		formats = append(formats, e.format)
	}
	return formats
}

// BankFormats lists the outputs that a bank may have.
func BankFormats() []string { return append([]string{"json", "xlsx", "pdf"}, ExportFormats()...) }

func (p papers) exported(formats ...string) (all []Paper) {
	for _, e := range exports {
		if slices.Contains(formats, e.format) {
			write := func(ctx context.Context, w io.Writer) error { return e.write(ctx, w, p.InUse()) }
			all = append(all, Paper{File{Name: e.file, Write: write}, e.title, e.note})
		}
	}
	return all
}

// Export is a set from a file in one of ExportFormats. The other system will mark by its keys, so they are confirmed.
func Export(ctx context.Context, set *game.Set, format string) (File, error) {
	return papers{set}.exported(format)[0].File, confirmExported(ctx, set)
}

func confirmExported(ctx context.Context, set *game.Set) error {
	return confirmEach(ctx, set.Variants, confirmKey, confirmText)
}
