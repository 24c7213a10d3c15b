package app

import (
	"context"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// maxSheetRows bounds a sheet that a workspace keeps.
const maxSheetRows = 10_000

// AddSheet reads a table of answers and adds its rows to the work.
func (s Stored) AddSheet(ctx context.Context, file Upload, opts SheetOptions) (id school.SheetID, err error) {
	trial, err := s.Work(ctx)
	if err != nil {
		return 0, err
	}
	found, err := readSheet(s.Set, trial, file, opts)
	says := func(row game.Reading) bool { return len(row.Answers) > 0 || row.SaysAbsent || row.Flaw != nil }
	switch {
	case err != nil:
		return 0, err
	case !slices.ContainsFunc(found.Rows, says):
		return 0, msg.At(file.Name, msg.New("work.empty_sheet"))
	case len(found.Rows) > maxSheetRows:
		return 0, msg.New("marks.many_rows", maxSheetRows)
	}
	sheet := school.Sheet{Name: file.Name, Notes: map[msg.Lang]school.Notes{}}
	for _, lang := range msg.Languages {
		sheet.Notes[lang] = school.Notes{Columns: onPage(lang, found.Columns), Warnings: onPage(lang, found.Warnings)}
	}
	// Marking takes the solver, and so is done on a copy, outside the transaction.
	if !opts.SameSet {
		papers := trial.PapersIn(trial.AddSheet(s.Set, sheet, found.Rows))
		if err := refuseOtherSet(ctx, s.Set, s.checker(false), papers, file.Name); err != nil {
			return 0, err
		}
	}
	err = s.Change(func(w *school.Work) error {
		id = w.AddSheet(s.Set, sheet, found.Rows)
		return nil
	})
	return id, err
}

func onPage(lang msg.Lang, texts []*msg.Text) (shown []string) {
	for _, text := range texts {
		shown = append(shown, lang.Show(msg.OnPage(text)))
	}
	return shown
}
