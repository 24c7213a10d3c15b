// Package spreadsheet solves a task by a workbook's formulas, as a pupil would.
//
// The sheet of layers has a row for each size of one pile. Its columns come in stages, W1, L1, W2 and so on,
// each of which reads only the stage before it. The sheet of starts tests each start against the
// questions, and the first sheet picks the answers and holds the threshold.
package spreadsheet

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// A workbook of handyCells opens at once; one of mostCells takes a few seconds.
const (
	handyCells = 40_000
	mostCells  = 250_000
)

// plan is all of a workbook that does not depend on the language.
type plan struct {
	g         *rules.Game
	threshold threshold
	lists     []*startList
	table     *table
}

// writer turns a plan into cells.
type writer struct {
	msg.Lang
	*plan
	// solver gives the values that are stored beside the formulas.
	solver *solver.Solver
	// layers is the sheet of layers, once it is written.
	layers doc.Sheet
}

// Build writes the workbook, or says why the task can have none.
func Build(g *rules.Game, key game.Answers, words kind.Wording, lang msg.Lang) (doc.Workbook, error) {
	p, err := widestPlan(g, key)
	if err != nil {
		return doc.Workbook{}, msg.New("spreadsheet.refused", err)
	}
	w := &writer{Lang: lang, plan: p, solver: solver.New(g, solver.Full)}
	if w.layers, err = w.layersSheet(); err != nil {
		return doc.Workbook{}, err
	}
	starts, err := w.startsSheet()
	if err != nil {
		return doc.Workbook{}, err
	}
	return doc.Workbook{
		Title: w.T("spreadsheet.title"), Names: w.names(),
		Sheets: []doc.Sheet{w.answersSheet(key, words, starts), w.layers, starts},
	}, nil
}

// Possible reports whether Build has a workbook for the task.
func Possible(g *rules.Game, key game.Answers) bool {
	_, err := widestPlan(g, key)
	return err == nil
}

// widestPlan lets the threshold move as far as a workbook of handy size allows, and at least a little.
func widestPlan(g *rules.Game, key game.Answers) (*plan, error) {
	if err := supports(g, key); err != nil {
		return nil, err
	}
	const least, most = 10, 500
	t := thresholdOf(g)
	if t.exists {
		for _, leeway := range []int64{max(t.Limit, 5*least), t.Limit / 2, t.Limit / 4} {
			if p, err := newPlan(g, t, min(max(leeway, least), most), handyCells); err == nil {
				return p, nil
			}
		}
	}
	return newPlan(g, t, least, mostCells)
}

func newPlan(g *rules.Game, t threshold, leeway, cells int64) (p *plan, err error) {
	p = &plan{g: g}
	if p.threshold, err = t.widened(leeway); err != nil {
		return nil, err
	}
	if p.table, err = newTable(g, p.threshold, cells); err != nil {
		return nil, err
	}
	if err := p.listStarts(); err != nil {
		return nil, err
	}
	return p, p.table.complete()
}

func (w *writer) names() []doc.NamedRange {
	names := []doc.NamedRange{{Name: w.T("spreadsheet.pile_name"), Reference: w.layers.Name + "!" + w.columnRange("$A")}}
	if w.threshold.exists {
		cell := w.T("spreadsheet.answers") + "!$B$" + w.Show(w.thresholdRow())
		names = append(names, doc.NamedRange{Name: w.T("spreadsheet.threshold_name"), Reference: cell})
	}
	return names
}
