package spreadsheet

import (
	"fmt"
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// pageColumns is how many columns the text of the first sheet runs across.
const pageColumns = 10

// thresholdRow lies under the heading, the answers and an empty row.
func (w *writer) thresholdRow() int { return len(w.g.Questions) + 3 }

func (w *writer) answersSheet(key game.Answers, words kind.Wording, starts doc.Sheet) doc.Sheet {
	sheet := doc.Sheet{Name: w.T("spreadsheet.answers")}
	sheet.Cells = append(sheet.Cells, []doc.Cell{heading(w.T("spreadsheet.label")), heading(w.T("spreadsheet.answer"))})
	width := pageColumns
	for i, q := range w.g.Questions {
		row := append([]doc.Cell{heading(q.Label)}, w.answerCells(q, key[i].Values)...)
		sheet.Cells, width = append(sheet.Cells, row), max(width, len(row))
	}
	sheet.Cells = append(sheet.Cells, nil)
	if w.threshold.exists {
		sheet.Cells = append(sheet.Cells, w.thresholdCells())
	}
	sheet.Cells = append(sheet.Cells, w.notes(words, starts)...)
	sheet.Widths = slices.Repeat([]float64{12}, width)
	return sheet
}

// thresholdCells are the threshold and, beside it, a warning that is blank while the threshold is allowed.
func (w *writer) thresholdCells() []doc.Cell {
	name, allowed := w.T("spreadsheet.threshold_name"), w.threshold.allowed
	warning := quoted(w.T("spreadsheet.outside", allowed.Lo, allowed.Hi))
	within := call("AND", name+">="+w.Show(allowed.Lo), name+"<="+w.Show(allowed.Hi), name+"="+call("INT", name))
	check := call("IF", call("ISNUMBER", name), call("IF", within, blank, warning), warning)
	return []doc.Cell{
		heading(name),
		{Value: w.threshold.Limit, Role: doc.Input},
		{Formula: check, Value: "", Role: doc.Warning, Across: pageColumns - 3},
	}
}

// answerCells pick an answer from its question's column, a number to a cell.
func (w *writer) answerCells(q *rules.Question, answer []int64) []doc.Cell {
	l := w.listOf(q)
	place := l.questionColumn(q)
	from := fmt.Sprintf("%s!%s:%s", w.T("spreadsheet.starts"),
		address(place, firstStartRow), address(place, firstStartRow+len(l.values)-1))
	var cells []doc.Cell
	for i, pick := range picks(q, from, len(answer)) {
		otherwise := choose.If(i == 0, w.T("spreadsheet.none"), "")
		cell := doc.Cell{Formula: pick.formula, Value: otherwise, Role: doc.Result}
		if pick.needs > 0 {
			cell.Formula = call("IF", call("COUNT", from)+"<"+w.Show(pick.needs), quoted(otherwise), pick.formula)
		}
		if i < len(answer) {
			cell.Value = answer[i]
		} else if i > 0 {
			cell.Role = doc.SpareResult
		}
		if w.threshold.exists {
			warned := fmt.Sprintf("$C$%d<>%s", w.thresholdRow(), blank)
			cell.Formula = call("IF", warned, choose.If(i == 0, quoted("?"), blank), cell.Formula)
		}
		cells = append(cells, cell)
	}
	return cells
}

// pick is a number of an answer, which exists if the column has enough values.
type pick struct {
	formula string
	needs   int
}

func picks(q *rules.Question, from string, found int) []pick {
	nth := func(function string, n, needs int) pick { return pick{call(function, from, fmt.Sprint(n)), needs} }
	if q.Find == rules.All {
		// Another threshold may give more values. If even these cells are too few, the last one says so.
		const spare = 6
		var all []pick
		for n := 1; n <= found+spare; n++ {
			all = append(all, nth(choose.If(q.Descending, "LARGE", "SMALL"), n, n))
		}
		return append(all, pick{quoted("…"), len(all) + 1})
	}
	least, greatest := pick{call("MIN", from), 1}, pick{call("MAX", from), 1}
	chosen := map[string][]pick{
		rules.Min: {least}, rules.Max: {greatest}, rules.MinMax: {least, greatest},
		rules.Min2:   {nth("SMALL", 1, 2), nth("SMALL", 2, 2)},
		rules.Max2:   {nth("LARGE", 2, 2), nth("LARGE", 1, 2)},
		rules.Winner: {{call("IF", call("COUNT", from)+">0", "1", "2"), 0}},
		rules.Count:  {{call("COUNT", from), 0}},
		rules.Sum:    {{call("SUM", from), 1}}, rules.Product: {{call("PRODUCT", from), 1}},
	}[q.Find]
	if q.Descending {
		slices.Reverse(chosen)
	}
	return chosen
}
