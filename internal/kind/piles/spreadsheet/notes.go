package spreadsheet

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// page is the text under the answers.
type page [][]doc.Cell

func (p *page) add(role doc.Role, text string) {
	*p = append(*p, []doc.Cell{{Value: text, Role: role, Across: pageColumns - 1}})
}

func (p *page) section(title string) {
	*p = append(*p, nil)
	p.add(doc.Subheading, title)
}

// notes state the task, and explain each sort of formula by a real cell.
func (w *writer) notes(words kind.Wording, starts doc.Sheet) page {
	var p page
	example := func(sheet doc.Sheet, column, row int) {
		p.add(doc.Listing, address(column, row)+":\u00a0"+asSeen(sheet.Cells[row-1][column].Formula, w.Lang))
	}
	if w.threshold.exists {
		p.add(doc.Remark, w.T("spreadsheet.change", w.threshold.allowed.Lo, w.threshold.allowed.Hi))
	} else {
		p.add(doc.Remark, w.T("spreadsheet.no_threshold"))
	}
	p.section(w.T("spreadsheet.statement"))
	p.add(doc.Remark, words.Brief())
	for i, q := range w.g.Questions {
		p.add(doc.Remark, w.T("spreadsheet.task", q.Label)+": "+words.BriefQuestion(i))
	}

	p.section(w.T("spreadsheet.sheet", w.layers.Name))
	p.add(doc.Remark, w.T(choose.If(w.g.Piles == 1, "spreadsheet.one_pile", "spreadsheet.two_piles")))
	for _, s := range w.table.stages {
		if s.rank <= rules.L(2) {
			p.add(doc.Remark, w.look(s).note)
			place := s.place[s.columns[0]]
			example(w.layers, place, w.typicalRow(place))
		}
	}
	if slices.ContainsFunc(w.table.stages, func(s *stage) bool { return s.purpose == nextLayer || s.purpose == leads }) {
		p.add(doc.Remark, w.T("spreadsheet.lookup"))
	}

	p.section(w.T("spreadsheet.sheet", starts.Name))
	p.add(doc.Remark, w.T("spreadsheet.selection"))
	l := w.lists[0]
	example(starts, l.questionColumn(l.questions[len(l.questions)/2]), firstStartRow+len(l.values)/2)
	return p
}

// typicalRow finds a cell whose formula has every move: at the table's edges some are against the rules.
func (w *writer) typicalRow(column int) int {
	best, most := 0, -1
	for row := w.headings(); row < len(w.layers.Cells); row++ {
		if terms := strings.Count(w.layers.Cells[row][column].Formula, ","); terms > most {
			best, most = row, terms
		}
	}
	return best + 1
}
