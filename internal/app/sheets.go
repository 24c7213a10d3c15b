package app

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/answersheet"
	"kucha/internal/school"
	"kucha/internal/store/database"
)

// maxSheetRows bounds a sheet that a workspace keeps.
const maxSheetRows = 10_000

// AddSheet reads a table of answers and adds its rows to the work.
func (s Stored) AddSheet(ctx context.Context, file Upload, opts SheetOptions) (id school.SheetID, err error) {
	trial, err := s.Work(ctx)
	if err != nil {
		return 0, err
	}
	found, chosen, err := s.readAsChosen(ctx, trial, file, opts)
	says := func(row game.Reading) bool { return len(row.Answers) > 0 || row.SaysAbsent || row.Flaw != nil }
	switch {
	case err != nil:
		return 0, err
	case len(found.Rows)+len(found.reviews) > maxSheetRows:
		return 0, msg.New("marks.many_rows", maxSheetRows)
	case found.reviews != nil:
		err = s.Change(func(w *school.Work) (err error) {
			id, err = w.AddReviews(s.Set, school.Sheet{Name: file.Name}, found.reviews)
			return err
		})
		return id, err
	case !slices.ContainsFunc(found.Rows, says):
		return 0, msg.At(file.Name, msg.New("work.empty_sheet"))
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
	if err == nil && chosen.Letters != nil && chosen.Key != "" {
		err = s.w.db.RememberColumns(chosen, id)
	}
	return id, err
}

// readAsChosen reads a sheet by the columns that the teacher names now or else, if that works, named for a table
// that was judged alike. A table with the same header and its answers elsewhere is not such a one.
func (s Stored) readAsChosen(
	ctx context.Context, work *school.Work, file Upload, opts SheetOptions,
) (found answerTable, chosen database.Columns, err error) {
	unaided := opts
	if len(opts.Columns) > 0 {
		unaided.Columns, unaided.Pupils = nil, ""
	}
	found, failure := readSheet(s.Set, work, file, unaided)
	if proposal, unsure := errors.AsType[*answersheet.Proposal](failure); unsure {
		chosen.Key = proposal.Key
	} else if failure == nil {
		chosen.Key = found.Key
	}
	if len(opts.Columns) > 0 {
		// That a task was not set holds for this sheet alone.
		unset := func(what, letter string) bool { return letter == "-" && slices.Contains(s.Set.Labels(), what) }
		chosen.Letters, chosen.Pupils = maps.Clone(opts.Columns), opts.Pupils
		maps.DeleteFunc(chosen.Letters, unset)
		found, err = readSheet(s.Set, work, file, opts)
		return found, chosen, err
	}
	if chosen, err = s.w.db.ChosenColumns(ctx, chosen.Key); err != nil || chosen.Letters == nil {
		return found, chosen, cmp.Or(err, failure)
	}
	opts.Columns, opts.Pupils = chosen.Letters, cmp.Or(opts.Pupils, chosen.Pupils)
	again, err := readSheet(s.Set, work, file, opts)
	if err == nil {
		again.Columns = append(again.Columns, msg.New("check.remembered"))
	} else if _, unsure := errors.AsType[*answersheet.Proposal](err); !unsure {
		return found, database.Columns{}, failure
	}
	return again, chosen, err
}

func onPage(lang msg.Lang, texts []*msg.Text) (shown []string) {
	for _, text := range texts {
		shown = append(shown, lang.Show(msg.OnPage(text)))
	}
	return shown
}
