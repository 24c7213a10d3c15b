package report

import (
	"slices"
	"strings"

	"kucha/checker"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/templates/statement"
)

var (
	rightFill   = doc.RGB(0xD5EDD0)
	wrongFill   = doc.RGB(0xF8D4D0)
	pendingFill = doc.RGB(0xFFE98A)
	blankFill   = doc.RGB(0xEBEBEB)
	// gradeFills is indexed by the mark; 0 is one that waits for the teacher.
	gradeFills = [...]doc.Colour{0: pendingFill, 2: wrongFill, 3: doc.RGB(0xFCE8D2), 4: doc.RGB(0xEAF4DA), 5: rightFill}
)

// Workbook is report.xlsx: the pupils, the tasks with a chart, the slips, what was not marked, and the diagnoses.
func Workbook(r *school.Report) doc.Workbook {
	sheets := []doc.Sheet{resultSheet(r), taskSheet(r), slipSheet(r), remarkSheet(r)}
	if diagnoses := diagnosisSheet(r); diagnoses.Rows > 0 {
		sheets = append(sheets, diagnoses)
	}
	return doc.Workbook{Title: statement.HeadingWithCode(r.Set), Sheets: sheets}
}

// GradeFill is the colour of a mark; 0 is one that waits for the teacher.
func GradeFill(grade int) doc.Colour { return gradeFills[grade] }

// MarkFill is the colour of an answer.
func MarkFill(mark checker.Mark) doc.Colour {
	switch {
	case mark.Pending:
		return pendingFill
	case mark.Points > 0:
		return rightFill
	case mark.Blank:
		return blankFill
	}
	return wrongFill
}

func resultSheet(r *school.Report) doc.Sheet {
	lang, place := r.Lang, map[string]int{}
	columns := []doc.Column{{Title: lang.T("column.student")}, {Title: lang.T("column.variant"), Centred: true}}
	for _, task := range r.Tasks {
		place[task.Label] = len(columns)
		for _, key := range []string{"report.typed", "report.key", "report.point"} {
			columns = append(columns, doc.Column{Title: lang.T(key, task.Label), Centred: true})
		}
	}
	totals := len(columns)
	columns = append(columns, doc.Column{Title: lang.T("report.total"), Centred: true, Bold: true},
		doc.Column{Title: lang.T("report.grade"), Centred: true, Bold: true},
		doc.Column{Title: lang.T("report.diagnosis")})
	sheet := doc.Sheet{Name: lang.T("report.results"), Columns: columns, FrozenColumns: 1}
	sheet.Rows = len(r.Results) + len(r.Missing)
	sheet.Row = func(i int) ([]doc.Cell, error) {
		if i >= len(r.Results) {
			return missingRow(r.Missing[i-len(r.Results)], len(columns), lang), nil
		}
		result := &r.Results[i]
		texts, err := MarkTexts(r.Set, &result.Result, lang)
		if err != nil {
			return nil, err
		}
		row, fill := make([]doc.Cell, len(columns)), gradeFills[result.Grade]
		row[0], row[1] = doc.Cell{Value: result.Author.Name, Fill: fill}, doc.Cell{Value: result.Variant, Fill: fill}
		var notes []string
		for n, mark := range result.Marks {
			var points any = mark.Points
			if mark.Pending {
				points = "?"
			}
			if mark.Pending && mark.Cell.Doubt != "" { // or the teacher would read the key into the handwriting
				texts[n].Key = ""
			}
			copy(row[place[mark.Label]:], []doc.Cell{
				{Value: mark.Cell.Text, Fill: MarkFill(mark)}, {Value: texts[n].Key}, {Value: points, Fill: MarkFill(mark)},
			})
			note := texts[n].Apart
			if mark.Cell.Settled != nil {
				note = doc.Sentences(lang.T("report.settled"), note)
			}
			if note != "" {
				notes = append(notes, mark.Label+". "+note)
			}
			if d := texts[n].Diagnosis; d != nil {
				notes = append(notes, d.Title)
			}
		}
		if credit := creditText(result, lang); credit != "" {
			notes = append(notes, credit)
		}
		copy(row[totals:], []doc.Cell{
			{Value: result.Earned(), Fill: fill}, {Value: gradeOf(result), Fill: fill}, {Value: strings.Join(notes, "\n")},
		})
		return row, nil
	}
	return sheet
}

// missingRow has «н» for a mark if the pupil was absent, and otherwise says that there is no work.
func missingRow(p *school.Person, width int, lang msg.Lang) []doc.Cell {
	row := slices.Repeat([]doc.Cell{{Fill: blankFill}}, width)
	row[0].Value, row[width-1].Value = p.Name, lang.T(whyMissing(p))
	if p.Standing.Absent {
		row[width-2].Value = lang.T("journal.absent_mark")
	}
	return row
}

func whyMissing(p *school.Person) string {
	return choose.If(p.Standing.Absent, "report.was_absent", "report.absent")
}

// fixedSheet is a sheet of rows that are already made, under headers from the catalogue.
func fixedSheet(r *school.Report, name string, rows [][]doc.Cell, headers ...string) doc.Sheet {
	columns := make([]doc.Column, len(headers))
	for i, header := range headers {
		columns[i].Title = r.Lang.T(header)
		if len(rows) > 0 {
			_, isText := rows[0][i].Value.(string)
			columns[i].Centred = !isText
		}
	}
	row := func(i int) ([]doc.Cell, error) { return rows[i], nil }
	return doc.Sheet{Name: r.Lang.T(name), Columns: columns, Rows: len(rows), Row: row}
}

func taskSheet(r *school.Report) doc.Sheet {
	var rows [][]doc.Cell
	for _, t := range r.Tasks {
		rows = append(rows, doc.Row(t.Name(), t.Success(), t.Right, t.Wrong, t.Blank, t.Pending))
	}
	tasks := fixedSheet(r, "report.tasks", rows,
		"report.task", "report.success", "report.right", "report.wrong", "report.blank", "report.pending")
	tasks.Columns[1].Percent, tasks.Chart = true, &doc.Chart{Title: r.Lang.T("report.chart"), Labels: 0, Values: 1}
	return tasks
}

func slipSheet(r *school.Report) doc.Sheet {
	var rows [][]doc.Cell
	for _, group := range Groups(r) {
		rows = append(rows, doc.Row(group.Name, group.Answers, len(group.Results), group.Who, group.Example))
	}
	return fixedSheet(r, "report.slips", rows,
		"report.slip", "report.answers", "report.pupils", "report.who", "report.board")
}

// diagnosisSheet has a row for each diagnosis, with the faulty line beside the right one.
func diagnosisSheet(r *school.Report) doc.Sheet {
	type place struct {
		result *school.Result
		game   int
	}
	var places []place
	for i := range r.Results {
		for _, diagnosis := range r.Results[i].Diagnoses() {
			places = append(places, place{&r.Results[i], diagnosis.Game})
		}
	}
	sheet := fixedSheet(r, "report.diagnosis", nil,
		"column.student", "report.slip", "report.details", "report.wrong_line", "report.right_line")
	sheet.Rows, sheet.Row = len(places), func(i int) ([]doc.Cell, error) {
		result := places[i].result
		texts, err := MarkTexts(r.Set, &result.Result, r.Lang)
		for n, text := range texts {
			if d, mark := text.Diagnosis, result.Marks[n]; d != nil && mark.Game == places[i].game {
				wrong, right := waysCode(mark.Diagnosis.Ways, r.Lang)
				return doc.Row(pupilName(result, r.Lang), d.Title, d.Text, wrong, right), nil
			}
		}
		return nil, err
	}
	return sheet
}

func remarkSheet(r *school.Report) doc.Sheet {
	var rows [][]doc.Cell
	add := func(key string, fill doc.Colour, text any) {
		rows = append(rows, []doc.Cell{{Value: r.Lang.T(key), Fill: fill}, {Value: r.Lang.Show(text)}})
	}
	for _, warning := range r.Warnings {
		add("report.warning", pendingFill, warning)
	}
	for _, problem := range r.Problems {
		add("report.problems", wrongFill, problem.Message)
	}
	for _, p := range r.Missing {
		add(whyMissing(p), blankFill, p.Name)
	}
	for _, line := range columnLines(r) {
		add("report.columns", 0, line)
	}
	add("report.scale", 0, r.Lang.T("report.scale_text", r.Scale.String()))
	return fixedSheet(r, "report.remarks", rows, "report.what", "report.details")
}
