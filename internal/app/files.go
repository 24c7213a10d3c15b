package app

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/store/setdir"
	"kucha/output"
	"kucha/output/doc"
	"kucha/templates/report"
	"kucha/templates/solution"
	"kucha/templates/statement"
)

// File is a name and a way to make its bytes.
type File = setdir.File

// Paper is one of the files of a set, with the keys of its name and of what it is for.
type Paper struct {
	File
	Title, Note string
}

func pdf(name string, compose func() doc.Document) File {
	return File{Name: name, Write: func(ctx context.Context, w io.Writer) error { return output.PDF(ctx, w, compose()) }}
}

func xlsx(name string, compose func() doc.Workbook) File {
	return File{Name: name, Write: func(ctx context.Context, w io.Writer) error { return output.XLSX(ctx, w, compose()) }}
}

// papers makes the files of one set.
type papers struct{ *game.Set }

func (p papers) whole() Paper {
	write := func(_ context.Context, w io.Writer) error { return p.WriteJSON(w) }
	return Paper{File{Name: setdir.SetJSON, Write: write}, "file.json", "file.json_note"}
}

func (p papers) worksheets(name string, perPage int) File {
	return pdf(name, func() doc.Document { return statement.Worksheets(p.InUse(), perPage) })
}

// apart is the worksheets of a part of a set, named after the first of them.
func (p papers) apart(perPage int) File {
	return p.worksheets(fmt.Sprintf("variant-%d.pdf", p.Variants[0].Number), perPage)
}

func (p papers) key(name string) File {
	return xlsx(name, func() doc.Workbook { return solution.Key(p.Set) })
}

// volumes lists name.pdf and, if the set needs more, name-2.pdf and so on.
func (p papers) volumes(first Paper, size int, compose func(*game.Set, int) doc.Document) (all []Paper) {
	for volume := 0; volume*size < len(p.Variants); volume++ {
		name := first.Name + choose.If(volume == 0, "", "-"+strconv.Itoa(volume+1)) + ".pdf"
		all = append(all, Paper{pdf(name, func() doc.Document { return compose(p.Set, volume) }), first.Title, first.Note})
	}
	return all
}

func blankAnswers(set *game.Set) File {
	return xlsx(setdir.Answers, func() doc.Workbook { return statement.BlankAnswers(set.InUse()) })
}

// ofClass lists what a class set's folder holds.
func (p papers) ofClass(perPage int) []Paper {
	solutions := Paper{File{Name: "solutions"}, "file.solutions", "file.solutions_note"}
	return slices.Concat(
		[]Paper{
			{p.worksheets(setdir.Worksheets, perPage), "file.worksheets", "file.worksheets_note"},
			{p.key(setdir.Key), "file.key", "file.key_note"},
		},
		p.volumes(solutions, solution.PerVolume, solution.Volume),
		[]Paper{{blankAnswers(p.Set), "file.answers", "file.answers_note"}, p.whole()},
	)
}

// ofBank lists a bank's files in the given formats. It always has set.json, without which it is no set.
func (p papers) ofBank(formats []string) (all []Paper) {
	if slices.Contains(formats, "xlsx") {
		all = append(all, Paper{p.key("bank.xlsx"), "file.table", "file.table_note"})
	}
	if slices.Contains(formats, "pdf") {
		book := Paper{File{Name: "bank"}, "file.book", "file.book_note"}
		all = append(all, p.volumes(book, solution.VolumeSize, solution.Book)...)
	}
	return append(append(all, p.exported(formats...)...), p.whole())
}

// Downloads lists every file that can be made of a set. Those that bear pupils' names are made of it as dealt.
func Downloads(set, dealt *game.Set) []Paper {
	p, named := papers{set}, papers{dealt}
	if set.Bank {
		return p.ofBank(BankFormats())
	}
	halves := Paper{named.worksheets("two-a-page.pdf", 2), "file.halves", "file.halves_note"}
	all := append(slices.Insert(named.ofClass(1), 1, halves), p.exported(ExportFormats()...)...)
	for _, instead := range append(named.exported("docx"), p.whole()) {
		all[slices.IndexFunc(all, func(paper Paper) bool { return paper.Name == instead.Name })] = instead
	}
	return all
}

// reportFiles lists what marking gives.
func reportFiles(r *checker.Report) []File {
	return []File{
		xlsx(setdir.Report, func() doc.Workbook { return report.Workbook(r) }),
		pdf(setdir.Feedback, func() doc.Document { return report.Feedback(r) }),
		pdf(setdir.Corrections, func() doc.Document { return report.Corrections(r) }),
	}
}

// resultsFile is what check --json prints.
func resultsFile(r *checker.Report) File {
	return File{Name: "results.json", Write: func(_ context.Context, w io.Writer) error { return report.JSON(w, r) }}
}
