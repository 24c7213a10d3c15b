package app

import (
	"context"
	"slices"

	"kucha/checker"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/templates/report"
)

// maxSheetRows bounds a sheet that a workspace keeps.
const maxSheetRows = 10_000

// AddSheet reads a table of answers and adds its rows to the work.
func (s Stored) AddSheet(ctx context.Context, file Upload, opts checker.Options) (id school.SheetID, err error) {
	work, err := s.Work(ctx)
	if err != nil {
		return 0, err
	}
	c := checker.New(work.DealtToAnyName(s.Set), opts)
	intake, err := readSheet(c, file)
	if err != nil {
		return 0, err
	}
	switch rows := len(intake.Submissions) + len(intake.Problems) + len(intake.Absent); {
	case rows == 0:
		return 0, msg.At(file.Name, msg.New("work.empty_sheet"))
	case rows+len(intake.Blank) > maxSheetRows:
		return 0, msg.New("marks.many_rows", maxSheetRows)
	}
	// The sheet is marked alone, as check would mark it, for the same warnings.
	named := *intake
	named.Submissions = work.UnderListedNames(intake.Submissions)
	alone, err := c.Report(&named)
	if err != nil {
		return 0, err
	}
	upload := school.Upload{
		Sheet: sheetOf(file.Name, alone), Rows: intake.Submissions, Blank: intake.Blank, Absent: intake.Absent,
	}
	for _, v := range s.Set.Variants {
		if v.ReplacedBy != 0 {
			upload.Replaced = append(upload.Replaced, v.Number)
		}
	}
	err = s.change(func(w *school.Work) error {
		id = w.AddSheet(upload)
		return nil
	})
	return id, err
}

func sheetOf(name string, alone *checker.Report) school.Sheet {
	sheet := school.Sheet{Name: name, Notes: map[msg.Lang]school.Notes{}}
	for _, problem := range alone.Problems {
		sheet.Unmarked = append(sheet.Unmarked, school.Row{Number: problem.Row, Student: problem.Student})
	}
	for _, lang := range msg.Languages {
		notes := school.Notes{Columns: report.ColumnLines(alone.Columns, lang)}
		for _, warning := range alone.Warnings {
			notes.Warnings = append(notes.Warnings, lang.Show(msg.OnPage(warning)))
		}
		for _, problem := range alone.Problems {
			notes.Problems = append(notes.Problems, lang.Show(msg.OnPage(problem.Message)))
		}
		sheet.Notes[lang] = notes
	}
	return sheet
}

// UndoSheet takes an upload out of the count, or puts it back.
func (s Stored) UndoSheet(id school.SheetID, undone bool) error {
	return s.change(func(w *school.Work) error { return w.Undo(id, undone) })
}

// UndoSheetsNamed takes every upload of a file's name out of the count.
func (s Stored) UndoSheetsNamed(name string) error {
	return s.change(func(w *school.Work) error {
		for _, sheet := range slices.Backward(w.Sheets) {
			if sheet.Name == name {
				if err := w.Undo(sheet.ID, true); err != nil {
					return err
				}
			}
		}
		return nil
	})
}
