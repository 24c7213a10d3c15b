package web

import (
	"fmt"
	"slices"
	"strings"

	"kucha/internal/app"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/templates/journal"
)

type journalView struct {
	classView
	Works []journalWork
	Rows  []journalRow
	Tasks []string
}

// HasRetakes reports whether some of the marks may not count.
func (v journalView) HasRetakes() bool {
	return slices.ContainsFunc(v.Works, func(w journalWork) bool { return w.Original != 0 })
}

type journalWork struct {
	school.Column
	school.Summary
	// Lines is the column as it is copied.
	Lines string
	// Outdone are the pupils whose best mark does not count.
	Outdone []string
}

type journalRow struct {
	school.Pupil
	Cells   []journalCell
	Average string
	Success []school.Share
}

// journalCell is a score, with the style sheet's class for each exam task in it.
type journalCell struct {
	SetID int64
	Text  string
	Grade int
	Tasks []string
	// SetAside says that another work of its group counts instead.
	SetAside bool
}

func journalPage(r classRequest) error {
	j, err := r.app.Journal(r.ctx, r.class.ID)
	if err != nil {
		return err
	}
	v := journalView{classView: r.tab("journal.title"), Tasks: school.ExamTasks}
	for _, column := range j.Columns {
		lines := journal.Column(j.Class, column, r.Lang)
		v.Works = append(v.Works, journalWork{column, column.Counted().Summary(), lines, j.Outdone(column)})
	}
	for _, pupil := range j.Rows() {
		v.Rows = append(v.Rows, r.journalRow(j, pupil))
	}
	return r.page("journal", v, nil)
}

func (r *request) journalRow(j *school.Journal, pupil school.Pupil) journalRow {
	row := journalRow{Pupil: pupil}
	if average, waits := j.Average(pupil.ID); waits {
		row.Average = "?"
	} else if average > 0 {
		row.Average = strings.Replace(fmt.Sprintf("%.2f", average), ".", choose.If(r.Lang == msg.Russian, ",", "."), 1)
	}
	for _, label := range school.ExamTasks {
		row.Success = append(row.Success, j.Success(pupil.ID, label))
	}
	for _, column := range j.Columns {
		score := column.Scores[pupil.ID]
		cell := journalCell{SetID: column.SetID, Text: journal.Text(score, r.Lang), SetAside: score.SetAside}
		if cell.Text == "" && score.Expected {
			cell.Text = "·"
		}
		cell.Grade = score.Grade()
		for _, mark := range score.Marks(school.ExamTasks...) {
			cell.Tasks = append(cell.Tasks, outcomeOf(mark).Class)
		}
		row.Cells = append(row.Cells, cell)
	}
	return row
}

func downloadJournal(r classRequest) error {
	j, err := r.app.Journal(r.ctx, r.class.ID)
	if err != nil {
		return err
	}
	return r.sendFile(r.class.Name, app.JournalFile(j, r.Lang))
}
