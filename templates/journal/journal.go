// Package journal words a class's journal.
package journal

import (
	"math"
	"strconv"
	"strings"

	"kucha/checker"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/templates/report"
)

// Text is a journal's cell: a mark, «н», a sign that the teacher must look, or nothing.
func Text(score school.Score, lang msg.Lang) string {
	switch {
	case score.Waits():
		return "?"
	case score.Absent:
		return lang.T("journal.absent_mark")
	case score.Result == nil:
		return ""
	}
	return strconv.Itoa(score.Grade())
}

// Column has a line for each present pupil, so that the marks meet the same list elsewhere.
// One who has no mark yet has an empty line. A work that has retakes gives the marks that count.
func Column(class school.Class, column school.Column, lang msg.Lang) string {
	var lines strings.Builder
	column = column.Counted()
	for _, pupil := range class.Present() {
		lines.WriteString(strings.TrimSuffix(Text(column.Scores[pupil.ID], lang), "?") + "\n")
	}
	return lines.String()
}

// Workbook is journal.xlsx: the marks, each work summed up, and each exam task over time.
func Workbook(j *school.Journal, lang msg.Lang) doc.Workbook {
	sheets := []doc.Sheet{markSheet(j, lang), workSheet(j, lang)}
	for _, label := range school.ExamTasks {
		sheets = append(sheets, taskSheet(j, label, lang))
	}
	return doc.Workbook{Title: lang.T("journal.of", j.Class.Name), Sheets: sheets}
}

func share(s school.Share) doc.Cell {
	if s.Whole == 0 {
		return doc.Cell{}
	}
	return doc.Cell{Value: float64(s.Part) / float64(s.Whole)}
}

// pupilsByWorks is a sheet with a cell for each score, and more columns on the right.
func pupilsByWorks(
	j *school.Journal, lang msg.Lang, cell func(school.Score) doc.Cell,
	more []doc.Column, rest func(school.PupilID) []doc.Cell,
) doc.Sheet {
	columns := []doc.Column{{Title: lang.T("quiz.number"), Centred: true}, {Title: lang.T("column.student")}}
	for _, work := range j.Columns {
		columns = append(columns, doc.Column{Title: work.Date.Format("02.01") + " " + work.Title, Centred: true})
	}
	pupils := j.Rows()
	columns = append(columns, more...)
	return doc.Sheet{Columns: columns, FrozenColumns: 2, Rows: len(pupils), Row: func(i int) ([]doc.Cell, error) {
		pupil := pupils[i]
		row := doc.Row(i+1, pupil.Name)
		if pupil.Left {
			row = doc.Row(nil, lang.T("journal.left_pupil", pupil.Name))
		}
		for _, work := range j.Columns {
			row = append(row, cell(work.Scores[pupil.ID]))
		}
		return append(row, rest(pupil.ID)...), nil
	}}
}

func markSheet(j *school.Journal, lang msg.Lang) doc.Sheet {
	more := []doc.Column{{Title: lang.T("journal.average"), Centred: true, Bold: true}}
	for _, label := range school.ExamTasks {
		more = append(more, doc.Column{Title: lang.T("solution.task", label), Centred: true, Percent: true})
	}
	sheet := pupilsByWorks(j, lang, func(score school.Score) doc.Cell { return markCell(score, lang) }, more,
		func(pupil school.PupilID) []doc.Cell {
			cells := make([]doc.Cell, 1)
			if average, waits := j.Average(pupil); waits {
				cells[0].Value = "?"
			} else if average > 0 {
				cells[0].Value = math.Round(100*average) / 100
			}
			for _, label := range school.ExamTasks {
				cells = append(cells, share(j.Success(pupil, label)))
			}
			return cells
		})
	sheet.Name = lang.T("journal.title")
	return sheet
}

func markCell(score school.Score, lang msg.Lang) (cell doc.Cell) {
	if text := Text(score, lang); text != "" {
		cell.Value = text
	}
	if score.Waits() || score.Result != nil {
		cell.Fill = report.GradeFill(score.Grade())
	}
	if score.Grade() > 0 {
		cell.Value = score.Grade()
	}
	if score.SetAside { // as text, so that the teacher's own formulas leave it out too
		return doc.Cell{Value: lang.T("retake.set_aside", Text(score, lang))}
	}
	return cell
}

func taskSheet(j *school.Journal, label string, lang msg.Lang) doc.Sheet {
	points := func(score school.Score) doc.Cell {
		if score.Absent || score.Asked {
			return doc.Cell{Value: Text(score, lang)}
		}
		return pointsCell(score.Marks(label), lang)
	}
	success := []doc.Column{{Title: lang.T("report.success"), Centred: true, Percent: true}}
	sheet := pupilsByWorks(j, lang, points, success, func(pupil school.PupilID) []doc.Cell {
		return []doc.Cell{share(j.Success(pupil, label))}
	})
	sheet.Name = lang.T("solution.task", label)
	return sheet
}

// pointsCell is a task's point or, on a paper of several games, how many of its points there are.
func pointsCell(marks []checker.Mark, lang msg.Lang) doc.Cell {
	if len(marks) == 0 {
		return doc.Cell{}
	}
	points, worst := 0, marks[0]
	for _, mark := range marks {
		if mark.Pending {
			return doc.Cell{Value: "?", Fill: report.MarkFill(mark)}
		}
		points += mark.Points
		if mark.Points == 0 {
			worst = mark
		}
	}
	if len(marks) > 1 {
		return doc.Cell{Value: lang.T("paper.out_of", points, len(marks)), Fill: report.MarkFill(worst)}
	}
	return doc.Cell{Value: points, Fill: report.MarkFill(worst)}
}

func workSheet(j *school.Journal, lang msg.Lang) doc.Sheet {
	columns := []doc.Column{{Title: lang.T("work.date")}, {Title: lang.T("journal.work")}}
	for grade := 5; grade >= 2; grade-- {
		columns = append(columns, doc.Column{Title: lang.T("journal.grade", grade), Centred: true})
	}
	columns = append(columns,
		doc.Column{Title: lang.T("journal.absentees"), Centred: true},
		doc.Column{Title: lang.T("report.pending"), Centred: true},
		doc.Column{Title: lang.T("journal.passing"), Centred: true, Percent: true},
		doc.Column{Title: lang.T("journal.quality"), Centred: true, Percent: true})
	row := func(i int) ([]doc.Cell, error) {
		work := j.Columns[i]
		s := work.Counted().Summary()
		counts := doc.Row(work.Date.Format("02.01.2006"), work.Title,
			s.Grades[5], s.Grades[4], s.Grades[3], s.Grades[2], s.Absent, s.Grades[0])
		return append(counts, share(s.Passing()), share(s.Quality())), nil
	}
	return doc.Sheet{Name: lang.T("journal.works"), Columns: columns, Rows: len(j.Columns), Row: row}
}
