package spreadsheet

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/output/doc"
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// firstStartRow is the row under the headings of the sheet of starts.
const firstStartRow = 2

func (w *writer) startsSheet() (doc.Sheet, error) {
	var width, height int
	for _, l := range w.lists {
		width, height = l.first+l.width(), max(height, 1+len(l.values))
	}
	sheet := doc.Sheet{
		Name: w.T("spreadsheet.starts"), FrozenRows: 1, FrozenColumns: 1,
		Widths:     slices.Repeat([]float64{15}, width),
		Cells:      slices.Collect(slices.Chunk(make([]doc.Cell, width*height), width)),
		Highlights: w.highlights(address(0, firstStartRow) + ":" + address(width-1, height)),
	}
	for _, l := range w.lists {
		w.writeStarts(sheet.Cells, l)
		for _, q := range l.questions {
			if err := w.writeQuestion(sheet.Cells, l, q); err != nil {
				return sheet, err
			}
		}
	}
	return sheet, nil
}

// writeStarts lists the unknowns, and copies what the stages say of each start.
func (w *writer) writeStarts(rows [][]doc.Cell, l *startList) {
	for unknown, name := range l.starts.Names {
		rows[0][l.first+unknown] = heading(name)
		for i, values := range l.values {
			rows[i+1][l.first+unknown] = heading(values[unknown])
		}
	}
	for _, s := range l.stages {
		place := l.stageColumn(s)
		rows[0][place] = heading(choose.If(s.purpose >= leads, w.look(s).name, w.T("spreadsheet.layer")))
		for i, start := range l.positions {
			c, size := w.table.locate(start)
			rows[i+1][place] = doc.Cell{
				Formula: w.layers.Name + "!" + address(s.place[c], w.sheetRow(size)),
				Value:   w.layers.Cells[w.sheetRow(size)-1][s.place[c]].Value,
			}
		}
	}
}

func (w *writer) writeQuestion(rows [][]doc.Cell, l *startList, q *rules.Question) error {
	reported, err := w.reported(l, q)
	if err != nil {
		return err
	}
	place := l.questionColumn(q)
	rows[0][place] = heading(w.T("spreadsheet.task", q.Label))
	for i, values := range l.values {
		plies, err := rules.LegalMoves(w.table.endless, l.positions[i], rules.PositionMeter())
		if err != nil {
			return err
		}
		cell := doc.Cell{Formula: blank, Value: ""}
		if len(plies) > 0 {
			cell.Formula = w.selection(l, q, firstStartRow+i)
		}
		if value, fits := reported[values]; fits {
			cell.Value = value
		}
		rows[i+1][place] = cell
	}
	return nil
}

// reported gives the question's value for each start that fits it under the task's own threshold.
func (w *writer) reported(l *startList, q *rules.Question) (map[rules.Values]int64, error) {
	fitting, err := w.solver.Values(&rules.Question{Starts: l.starts, Cond: q.Cond, Report: l.starts.Numbering()})
	if err != nil {
		return nil, err
	}
	reported := map[rules.Values]int64{}
	for _, number := range fitting.First(len(l.values)) {
		values := l.starts.Numbered(number)
		if reported[values] = values[0]; q.Find == rules.Winner {
			reported[values] = rules.FirstPlayer
		}
		if q.Report == nil {
			continue
		}
		points := lists.Map(values[:len(l.starts.Names)], span.Point)
		alone := *q
		alone.Starts, alone.Find = l.starts.Over(points...), rules.Min
		value, _, err := w.solver.Answer(&alone)
		if err != nil {
			return nil, err
		}
		reported[values] = value[0]
	}
	return reported, nil
}

// selection is the formula that gives a question's value if the row's start fits, and else a blank.
func (w *writer) selection(l *startList, q *rules.Question, row int) string {
	names := map[string]*formula.Expr{}
	for i, name := range l.starts.Names {
		names[name] = atom("$" + address(l.first+i, row))
	}
	for i, pile := range l.starts.Formulas {
		names[rules.PileNames[i]] = substituted(pile.Expr, names)
	}
	value := formula.Number(rules.FirstPlayer)
	if q.Find != rules.Winner {
		value = names[l.starts.Names[0]]
	}
	if q.Report != nil {
		value = substituted(q.Report.Expr, names)
	}
	test := w.condition(l, q.Cond, names, row)
	if !w.excludesFinished(q.Cond) && !w.g.End.Never() {
		test = call("AND", call("NOT", w.ended(names)), test)
	}
	return call("IF", test, written(value), blank)
}

var connectives = map[rules.Kind]string{rules.And: "AND", rules.Or: "OR", rules.Not: "NOT"}

// condition prints a condition that canSelect has admitted.
func (w *writer) condition(l *startList, c *rules.Cond, names map[string]*formula.Expr, row int) string {
	says := func(s *stage, label string) string { return address(l.stageColumn(s), row) + "=" + quoted(label) }
	switch path, isLead := leadOf(w.g, c); {
	case isLead && path.moves == 0:
		return says(l.stages[0], w.mark(path))
	case isLead:
		return says(w.stageOf(c), w.mark(path))
	case c.Kind == rules.Winning || c.Kind == rules.Losing:
		return says(w.stageOf(c), choose.If(c.Kind == rules.Winning, "W", "L"))
	case c.Kind == rules.Plain:
		return written(substituted(c.Test.Expr, names))
	}
	parts := lists.Map(c.Args, func(arg *rules.Cond) string { return w.condition(l, arg, names, row) })
	return call(connectives[c.Kind], parts...)
}
