package app

import (
	"context"

	"kucha/internal/base/msg"
	"kucha/internal/base/parallel"
	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/templates/journal"
)

// Journal marks all of a class's works. It looks for no slips, which takes the solver.
func (w *Workspace) Journal(ctx context.Context, id school.ClassID) (*school.Journal, error) {
	return w.journal(ctx, id, 0)
}

// PupilJournal is a journal with one pupil's scores alone, and their slips.
func (w *Workspace) PupilJournal(
	ctx context.Context, id school.ClassID, pupil school.PupilID,
) (*school.Journal, error) {
	j, err := w.journal(ctx, id, pupil)
	if err == nil && j.Class.Pupil(pupil) == nil {
		return nil, ErrNotFound
	}
	return j, err
}

func (w *Workspace) journal(ctx context.Context, id school.ClassID, only school.PupilID) (*school.Journal, error) {
	class, works, err := w.db.ClassWorks(ctx, id)
	if err != nil {
		return nil, err
	}
	j := &school.Journal{Class: class, Columns: make([]school.Column, len(works))}
	err = parallel.For(ctx, len(works), func(i int) error {
		entry := works[i].Entry
		stored, err := w.stored(ctx, entry)
		if err != nil {
			return err
		}
		j.Columns[i] = school.Column{SetID: entry.ID, Set: stored.Set, Title: entry.Title, Date: entry.Date}
		return j.Columns[i].Fill(works[i].Work, stored.checker(only == 0), only)
	})
	if err != nil {
		return nil, err
	}
	j.Arrange()
	return j, nil
}

// JournalFile is a journal as a workbook.
func JournalFile(j *school.Journal, lang msg.Lang) File {
	return xlsx("journal.xlsx", func() doc.Workbook { return journal.Workbook(j, lang) })
}
