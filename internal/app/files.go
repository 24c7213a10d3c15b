package app

import (
	"context"
	"fmt"
	"io"
	"slices"

	"kucha/game"
	"kucha/internal/school"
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

func (p papers) worksheets(name string, perPage int, only ...game.Variant) File {
	return pdf(name, func() doc.Document { return statement.Worksheets(p.InUse(), perPage, only...) })
}

// apart is the worksheets of a part of a set, named after the first of them.
func (p papers) apart(perPage int, part []game.Variant) File {
	return p.worksheets(fmt.Sprintf("variant-%d.pdf", part[0].Number), perPage, part...)
}

func (p papers) key(name string) File {
	return xlsx(name, func() doc.Workbook { return solution.Key(p.Set) })
}

// volumes lists name.pdf and, if the set needs more, name-2.pdf and so on.
func (p papers) volumes(name, title, note string, size int, compose func(*game.Set, int) doc.Document) (all []Paper) {
	for volume := 0; volume*size < len(p.Variants); volume++ {
		file := pdf(name+".pdf", func() doc.Document { return compose(p.Set, volume) })
		if volume > 0 {
			file.Name = fmt.Sprint(name, "-", volume+1, ".pdf")
		}
		all = append(all, Paper{file, title, note})
	}
	return all
}

func (p papers) solutions(name string, full bool) []Paper {
	if full {
		return p.volumes(name, "file.full_solutions", "file.full_solutions_note", solution.PerVolume, solution.FullVolume)
	}
	return p.volumes(name, "file.solutions", "file.solutions_note", solution.PerVolume, solution.Volume)
}

// ofClass lists what a class set's folder holds beside set.json.
func (p papers) ofClass(order game.Order) []Paper {
	blank := xlsx(setdir.Answers, func() doc.Workbook { return statement.BlankAnswers(p.InUse()) })
	brief := pdf("key.pdf", func() doc.Document { return solution.BriefKey(p.InUse()) })
	return slices.Concat(
		[]Paper{
			{p.worksheets(setdir.Worksheets, order.PerPage), "file.worksheets", "file.worksheets_note"},
			{p.key(setdir.Key), "file.key", "file.key_note"},
			{brief, "file.brief_key", "file.brief_key_note"},
		},
		p.ofCircle(),
		p.solutions("solutions", order.FullSolutions),
		[]Paper{{blank, "file.answers", "file.answers_note"}},
		p.lessonPage(),
	)
}

// ofCircle lists the sheet of bare problems and its hints, if the set has games of a maths circle.
func (p papers) ofCircle() []Paper {
	problems := statement.Problems(p.InUse())
	if problems == nil {
		return nil
	}
	return []Paper{
		{pdf("circle.pdf", problems.Sheets), "problems.file", "problems.file_note"},
		{pdf("circle-hints.pdf", problems.Hints), "problems.hints_file", "problems.hints_file_note"},
	}
}

// ofBank lists a bank's files in the given formats, beside set.json.
func (p papers) ofBank(formats []string) (all []Paper) {
	if slices.Contains(formats, "xlsx") {
		all = append(all, Paper{p.key("bank.xlsx"), "file.table", "file.table_note"})
	}
	if slices.Contains(formats, "pdf") {
		all = append(all, p.volumes("bank", "file.book", "file.book_note", solution.VolumeSize, solution.Book)...)
	}
	return append(all, p.exported(formats...)...)
}

// Downloads lists every file that can be made of a set. Those that bear pupils' names are made of it as dealt.
func Downloads(set, dealt *game.Set) []Paper {
	p, named := papers{set}, papers{dealt}
	if set.Bank {
		return append(p.ofBank(BankFormats()), p.whole())
	}
	halves := Paper{named.worksheets("two-a-page.pdf", 2), "file.halves", "file.halves_note"}
	all := append(slices.Insert(named.ofClass(game.Order{}), 1, halves), p.whole())
	for _, e := range exports {
		if e.format == "docx" {
			all = append(all, named.exported(e.format)...)
		} else {
			all = append(all, p.exported(e.format)...)
		}
	}
	return append(all, named.solutions("solutions-full", true)...)
}

// reportFiles lists what marking gives.
func reportFiles(r *school.Report) []File {
	return []File{
		xlsx(setdir.Report, func() doc.Workbook { return report.Workbook(r) }),
		pdf(setdir.Feedback, func() doc.Document { return report.Feedback(r) }),
		pdf(setdir.Corrections, func() doc.Document { return report.Corrections(r) }),
	}
}

// resultsFile is what check --json prints.
func resultsFile(r *school.Report) File {
	return File{Name: "results.json", Write: func(_ context.Context, w io.Writer) error { return report.JSON(w, r) }}
}
