package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/kind/grid"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// overMark stands for a finished game where the last move always wins.
var overMark = grid.Finished.Text

// otherPileRow is the heading that holds the size of the pile of the columns.
const otherPileRow = 2

// headings counts the rows above the table: the stages, the other pile, the earlier moves.
func (w *writer) headings() int { return w.g.Piles + choose.If(rules.Remembers(w.g), 1, 0) }

// sheetRow is the number of the row for a size of the pile.
func (w *writer) sheetRow(size int64) int { return w.headings() + 1 + int(size-w.table.rows.Lo) }

func (w *writer) columnRange(column string) string {
	return fmt.Sprintf("%s$%d:%[1]s$%[3]d", column, w.headings()+1, w.sheetRow(w.table.rows.Hi))
}

func heading(value any) doc.Cell { return doc.Cell{Value: value, Role: doc.Header} }

func (w *writer) layersSheet() (doc.Sheet, error) {
	t := w.table
	width, height := t.width(), w.sheetRow(t.rows.Hi)
	sheet := doc.Sheet{
		Name: w.T("spreadsheet.layers"), FrozenRows: w.headings(), FrozenColumns: 1,
		Widths:     slices.Repeat([]float64{choose.If(rules.Remembers(w.g) || w.g.Piles == 1, 11.0, 8)}, width),
		Cells:      slices.Collect(slices.Chunk(make([]doc.Cell, width*height), width)),
		Highlights: w.highlights(address(1, w.headings()+1) + ":" + address(width-1, height)),
	}
	w.writeHeadings(sheet.Cells)
	for i, s := range t.stages {
		const headingWidth, gapWidth = 20.0, 1.0
		sheet.Widths[s.place[s.columns[0]]-1] = choose.If(i == 0, headingWidth, gapWidth)
		for _, c := range s.columns {
			if err := w.writeColumn(sheet.Cells, s, c); err != nil {
				return sheet, err
			}
		}
	}
	return sheet, nil
}

func (w *writer) writeHeadings(rows [][]doc.Cell) {
	t := w.table
	rows[0][0] = heading(w.T("spreadsheet.pile"))
	if w.g.Piles == 2 {
		rows[0][0] = heading(w.T("spreadsheet.stage"))
		rows[otherPileRow-1][0] = heading(w.T("spreadsheet.both_piles", t.rowPile+1, 2-t.rowPile))
	}
	if rules.Remembers(w.g) {
		rows[w.headings()-1][0] = heading(w.T("spreadsheet.earlier"))
	}
	for size := t.rows.Lo; size <= t.rows.Hi; size++ {
		rows[w.sheetRow(size)-1][0] = heading(size)
	}
	for _, s := range t.stages {
		rows[0][s.place[s.columns[0]]] = doc.Cell{Value: w.look(s).name, Role: doc.Header, Across: len(s.columns) - 1}
		for _, c := range s.columns {
			if w.g.Piles == 2 {
				rows[otherPileRow-1][s.place[c]] = heading(c.otherPile)
			}
			if rules.Remembers(w.g) {
				rows[w.headings()-1][s.place[c]] = heading(w.earlierMoves(c.state))
			}
		}
	}
}

// earlierMoves lists what a position remembers, in the order of play.
func (w *writer) earlierMoves(state rules.State) string {
	var moves []string
	if state.Passed {
		moves = append(moves, w.T("spreadsheet.passed"))
	}
	for _, entry := range slices.Backward(state.Last[:rules.Memory(w.g)]) {
		if entry > 0 {
			moves = append(moves, w.g.Moves[entry-1].String())
		}
	}
	return cmp.Or(strings.Join(moves, ", "), "—")
}

func (w *writer) writeColumn(rows [][]doc.Cell, s *stage, c column) error {
	t := w.table
	var positions []rules.Pos
	for size := t.rows.Lo; size <= t.rows.Hi; size++ {
		positions = append(positions, t.position(c, size))
	}
	ranks, err := w.solver.Ranks(positions, choose.If(s.purpose == outcomes, solver.AnyDepth, s.rank))
	if err != nil {
		return err
	}
	for i, p := range positions {
		at := cell{column: c, row: p.Piles[t.rowPile]}
		at.piles = piles{
			rules.PileNames[t.rowPile]:   atom("$" + address(0, w.sheetRow(at.row))),
			rules.PileNames[1-t.rowPile]: atom(fmt.Sprintf("%s$%d", letters(s.place[c]), otherPileRow)),
		}
		if at.plies, err = rules.LegalMoves(t.endless, p, rules.PositionMeter()); err != nil {
			return err
		}
		label, err := w.label(s, p, ranks[i])
		if err != nil {
			return err
		}
		rows[w.sheetRow(at.row)-1][s.place[c]] = doc.Cell{Formula: w.formulaOf(s, at), Value: label}
	}
	return nil
}

// label is what a stage's formula gives under the task's own threshold.
func (w *writer) label(s *stage, p rules.Pos, rank rules.Rank) (string, error) {
	over, err := rules.IsOver(w.g, p, rules.PositionMeter())
	switch {
	case err != nil:
		return "", err
	case s.purpose == outcomes:
		return choose.If(rank.Wins(), "W", "L"), nil
	case s.purpose == leads:
		holds, err := w.solver.Holds(s.cond(), p, rules.Values{})
		return choose.If(holds && !over, w.mark(s.lead), ""), err
	case over && w.table.direct:
		return overMark, nil
	case rank == rules.Undecided, rank > s.rank, s.purpose == ends && !over:
		return "", nil
	}
	return rank.String(), nil
}

// look is how a stage is shown: its heading, the note on its formula, and its labels' colours in a solution.
type look struct {
	name, note string
	colours    []colour
}

type colour struct {
	label string
	tile  grid.Tile
}

func (w *writer) look(s *stage) look {
	tile := grid.RankTile
	switch s.purpose {
	case ends:
		colours := []colour{{"W0", grid.Finished}, {"L0", tile(rules.L(0))}}
		return look{w.T("spreadsheet.ends"), w.T("spreadsheet.note_ends"), colours}
	case firstWins:
		return look{s.String(), w.T("spreadsheet.note_first"), []colour{{overMark, grid.Finished}, {"W1", tile(s.rank)}}}
	case outcomes:
		return look{"W / L", w.T("spreadsheet.note_outcome"), []colour{{"W", tile(rules.W(1))}, {"L", tile(rules.L(1))}}}
	case leads:
		note := w.T("spreadsheet.note_lead", s.lead, s.rest())
		if s.cond().IsBlunder() {
			note = w.T("spreadsheet.note_blunder")
		}
		return look{s.String(), note, []colour{{w.mark(s.lead), tile(rules.W(3))}}}
	case nextLayer:
	}
	key := "spreadsheet.note_loss"
	if s.rank.Wins() {
		key = "spreadsheet.note_win"
	} else if w.takesAnyLabel(s) {
		key = "spreadsheet.note_later_loss"
	}
	return look{s.String(), w.T(key, s.rank, s.rank-1), []colour{{s.rank.String(), tile(s.rank)}}}
}

func (w *writer) highlights(area string) (all []doc.Highlight) {
	for _, s := range w.table.stages {
		for _, c := range w.look(s).colours {
			all = append(all, doc.Highlight{Range: area, Text: c.label, Fill: c.tile.Fill, Ink: c.tile.Ink})
		}
	}
	return all
}
