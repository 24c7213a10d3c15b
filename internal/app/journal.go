package app

import (
	"context"
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/base/parallel"
	"kucha/internal/school"
	"kucha/internal/store/database"
	"kucha/output/doc"
	"kucha/templates/journal"
)

// Journal marks all of a class's works. It looks for no slips, which takes the solver.
func (w *Workspace) Journal(ctx context.Context, id school.ClassID) (*school.Journal, error) {
	return w.journal(ctx, id, 0, msg.Russian) // points are the same in any language
}

// PupilJournal is a journal with one pupil's scores alone, and their slips.
func (w *Workspace) PupilJournal(
	ctx context.Context, id school.ClassID, pupil school.PupilID, lang msg.Lang,
) (*school.Journal, error) {
	j, err := w.journal(ctx, id, pupil, lang)
	if err == nil && j.Class.Pupil(pupil) == nil {
		return nil, ErrNotFound
	}
	return j, err
}

func (w *Workspace) journal(
	ctx context.Context, id school.ClassID, only school.PupilID, lang msg.Lang,
) (*school.Journal, error) {
	class, works, err := w.db.ClassWorks(ctx, id)
	if err != nil {
		return nil, err
	}
	j := &school.Journal{Class: class, Columns: make([]school.Column, len(works))}
	err = parallel.For(ctx, len(works), func(i int) (err error) {
		if only != 0 {
			people := &works[i].Work.Entrants
			*people = slices.DeleteFunc(*people, func(e school.Entrant) bool { return e.ID != only })
		}
		j.Columns[i], err = w.column(ctx, works[i], lang, only == 0)
		return err
	})
	if err != nil {
		return nil, err
	}
	j.Arrange()
	return j, nil
}

func (w *Workspace) column(
	ctx context.Context, work database.ClassWork, lang msg.Lang, pointsOnly bool,
) (school.Column, error) {
	entry := work.Entry
	column := school.Column{SetID: entry.ID, Title: entry.Title, Date: entry.Date}
	stored, err := w.stored(ctx, entry)
	if err != nil {
		return column, err
	}
	c, own := stored.checker(lang, pointsOnly), work.Work.ByPupil()
	column.Set, column.Scores = stored.Set, map[school.PupilID]school.Score{}
	for _, e := range work.Work.Entrants {
		standing := school.Count(own[e.ID])
		if e.Guest {
			if standing.Handed() {
				column.Unmatched++
			}
			continue
		}
		result, err := markStanding(c, e.Name, standing)
		if err != nil {
			return column, err
		}
		column.Scores[e.ID] = school.Score{
			Expected: e.Listed && !e.Left, Absent: standing.Absent, Result: result, Chosen: e.Counted,
		}
	}
	return column, nil
}

// JournalFile is a journal as a workbook.
func JournalFile(j *school.Journal, lang msg.Lang) File {
	return xlsx("journal.xlsx", func() doc.Workbook { return journal.Workbook(j, lang) })
}

// ScoreText is a journal's cell: a mark, «н», a sign that the teacher must look, or nothing.
func ScoreText(score school.Score, lang msg.Lang) string { return journal.Text(score, lang) }

// ColumnText is a work's marks a line each, in list order, to be pasted into another journal.
func ColumnText(class school.Class, column school.Column, lang msg.Lang) string {
	return journal.Column(class, column, lang)
}
