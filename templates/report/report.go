// Package report composes what marking gives: the report, its workbook and JSON, and the pupils' slips.
package report

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/school"
	"kucha/output/doc"
	"kucha/templates/statement"
)

// mostOnScreen bounds each list in the terminal.
const mostOnScreen = 200

// Text is a marked class as the terminal shows it, in the report's language.
func Text(r *school.Report) (doc.Document, error) {
	lang := r.Lang
	blocks := []doc.Block{doc.Prose(statement.HeadingWithCode(r.Set))}
	for _, line := range columnLines(r) {
		blocks = append(blocks, doc.Paragraph{Lead: lang.T("report.columns") + ":", Text: line})
	}
	section := func(title string, items []string, total int) {
		if total > 0 {
			items = items[:min(len(items), mostOnScreen)]
			blocks = append(blocks, doc.Heading{Text: lang.T(title)}, doc.List(items))
		}
		if total > len(items) {
			blocks = append(blocks, doc.Prose(lang.T("report.more", total-len(items))))
		}
	}
	shown := r.Results[:min(mostOnScreen, len(r.Results))]
	table, diagnoses, pending, err := resultTable(r, shown)
	if len(shown) > 0 {
		blocks = append(blocks, doc.Heading{Text: lang.T("report.legend")}, table)
	}
	if rest := len(r.Results) - len(shown); rest > 0 {
		blocks = append(blocks, doc.Prose(lang.T("report.more", rest)))
	}
	section("report.diagnosis", diagnoses, len(diagnoses))
	if len(r.Results) > 1 {
		var tasks []string
		for _, t := range r.Tasks {
			share := "—"
			if marked := t.Right + t.Wrong + t.Blank; marked > 0 {
				share = lang.T("report.share", t.Right, marked, int(math.Round(100*t.Success())))
			}
			tasks = append(tasks, t.Name()+": "+share)
		}
		section("report.success", tasks, len(tasks))
		section("report.lesson", nextLesson(r), len(r.Slips))
	}
	// What needs the teacher comes last, where the terminal stops.
	var problems []string
	for _, problem := range r.Problems {
		problems = append(problems, lang.Show(problem.Message))
	}
	section("report.pending", pending, len(pending))
	section("report.problems", problems, len(problems))
	section("report.absent", r.Absent(), len(r.Missing))
	scale := lang.T("report.scale_text", r.Scale.String())
	blocks = append(blocks, doc.Heading{Text: lang.T("report.marked", len(r.Results), scale)})
	return doc.Single(statement.Heading(r.Set), lang, 0, doc.Section{Blocks: blocks}), err
}

// nextLesson groups the pupils by cause.
func nextLesson(r *school.Report) (list []string) {
	for _, group := range Groups(r) {
		item := r.Lang.T("report.group", group.Name, len(group.Results), group.Who)
		if group.Example != "" {
			item += indented(r.Lang.T("report.board") + ". " + group.Example)
		}
		list = append(list, item)
	}
	return list
}

// indented sets lines under an item of a list in the terminal.
func indented(lines string) string { return strings.ReplaceAll("\n"+lines, "\n", "\n      ") }

func resultTable(
	r *school.Report, results []school.Result,
) (table doc.Table, diagnoses, pending []string, err error) {
	const longestCell = 16
	lang, header := r.Lang, []string{r.Lang.T("column.student"), r.Lang.T("column.variant")}
	place := map[string]int{}
	for _, task := range r.Tasks {
		place[task.Label], header = len(header), append(header, task.Label)
	}
	table.Rows = [][]string{append(header, lang.T("report.total"), lang.T("report.grade"))}
	for i := range results {
		result := &results[i]
		texts, err := MarkTexts(r.Set, &result.Result, lang)
		if err != nil {
			return table, nil, nil, err
		}
		row := make([]string, len(header))
		row[0], row[1] = cmp.Or(shorten(result.Author.Name, 40), "—"), strconv.Itoa(result.Variant)
		for n, mark := range result.Marks {
			typed := shorten(mark.Cell.Text, longestCell)
			if mark.Blank {
				typed = lang.T("report.no_answer")
			}
			remark := pupilName(result, lang) + ", " + lang.T("role.task", mark.Label) + ". " + texts[n].Apart
			switch {
			case mark.Pending && mark.Cell.Doubt != "": // it has its own question mark
				row[place[mark.Label]], pending = typed, append(pending, remark)
				continue
			case mark.Pending:
				row[place[mark.Label]], pending = "? "+typed, append(pending, remark)
				continue
			case mark.Points > 0:
				row[place[mark.Label]] = "+ " + typed
			default:
				row[place[mark.Label]] = "− " + typed + " (" + shorten(texts[n].Key, longestCell) + ")"
			}
			if texts[n].Apart != "" {
				diagnoses = append(diagnoses, remark)
			}
			if d := texts[n].Diagnosis; d != nil {
				diagnoses = append(diagnoses, pupilName(result, lang)+" — "+d.Title+indented(d.String()))
			}
		}
		if credit := creditText(result, lang); credit != "" {
			diagnoses = append(diagnoses, pupilName(result, lang)+". "+credit)
		}
		total := strconv.Itoa(result.Earned()) + "/" + strconv.Itoa(result.OutOf())
		table.Rows = append(table.Rows, append(row, total, lang.Show(gradeOf(result))))
	}
	return table, diagnoses, pending, nil
}

func columnLines(r *school.Report) []string {
	lines := make([]string, len(r.Columns))
	for i, line := range r.Columns {
		lines[i] = r.Lang.Show(line)
	}
	return lines
}

func pupilName(result *school.Result, lang msg.Lang) string {
	return cmp.Or(msg.Clip(result.Author.Name), lang.T("sheet.variant", result.Variant))
}

func gradeOf(result *school.Result) any {
	if result.Grade == 0 {
		return "?"
	}
	return result.Grade
}

// shorten puts a user's text on one line of at most so many characters.
func shorten(text string, most int) string {
	runes := []rune(plaintext.Tidy(text))
	if len(runes) > most {
		return strings.TrimSpace(string(runes[:most-1])) + "…"
	}
	return string(runes)
}
