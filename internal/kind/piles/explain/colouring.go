package explain

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/internal/kind/grid"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// The colouring of a solution shows the start row and the rows that the first
// moves lead to. Neighbouring values that are alike in all of them share one
// column, so it stays exact and legible whatever the size of the numbers.
const (
	mostPoints    = 56 // a row this short is drawn cell by cell
	roomyColumns  = 25 // further rows are added while the map stays within one band
	mostColumns   = 110
	mostRowsOfMap = 8
)

// colouredRow is the layers of one row; the index is the rank.
type colouredRow struct {
	base   rules.Piles
	layers []span.Set
	live   span.Set
}

func (r colouredRow) tile(value int64) grid.Tile {
	if !r.live.Has(value) {
		return grid.Finished
	}
	return grid.RankTile(rules.Rank(slices.IndexFunc(r.layers, func(s span.Set) bool { return s.Has(value) })))
}

var unfinished = rules.Join(rules.Not, &rules.Cond{Kind: rules.Finished})

func (x *Explainer) colourRow(base rules.Piles, over span.Span) colouredRow {
	starts := x.g.Row(base, x.g.Starts.Axis, over)
	row := colouredRow{base: base}
	if x.err == nil {
		row.layers, x.err = x.solver.Layers(starts, x.deepest)
	}
	row.live = x.selected(starts, unfinished)
	return row
}

// columnsOf cuts the range wherever any of the rows changes colour.
func columnsOf(rows []colouredRow, over span.Span) (columns []span.Span) {
	cuts := []int64{over.Lo}
	for _, row := range rows {
		for _, s := range slices.Concat(append([]span.Set{row.live}, row.layers...)...) {
			cuts = append(cuts, s.Lo)
			if s.Hi < over.Hi {
				cuts = append(cuts, s.Hi+1)
			}
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	for i, lo := range cuts {
		column := span.Span{Lo: lo, Hi: over.Hi}
		if i+1 < len(cuts) {
			column.Hi = cuts[i+1] - 1
		}
		if len(rows) == 1 && (column.Len() <= 5 || over.Len() <= mostPoints) {
			columns = append(columns, grid.Points(column)...)
		} else {
			columns = append(columns, column)
		}
	}
	return columns
}

// neighbours lists the rows one move away, with the axis left at zero.
func (x *Explainer) neighbours(base rules.Piles) (rows []rules.Piles) {
	for _, step := range x.g.Steps {
		if step.Pile == x.g.Starts.Axis || !rules.Operations[step.Op].Numbered() {
			continue
		}
		for n := step.Amount.Lo; n <= min(step.Amount.Hi, step.Amount.Lo+2); n++ {
			next := base
			for pile := range x.g.Piles {
				if pile != x.g.Starts.Axis && step.Touches(pile) {
					next[pile] = step.Result(base[pile], n)
				}
			}
			if slices.Min(next[:]) >= 0 && slices.Max(next[:]) < rules.MaxNumber {
				rows = append(rows, next)
			}
		}
	}
	return rows
}

// colouring draws the start row and, if wide, those up to two moves away.
func (x *Explainer) colouring(wide bool) []doc.Block {
	starts := x.g.Starts
	if starts.Axis < 0 || x.unbounded && starts.Ranges[0].Len() <= mostColumns && x.g.Piles == 1 {
		area := defaultArea(x.solver, choose.If[int64](x.g.Piles == 1, mostColumns, 28))
		return []doc.Block{doc.Figures{x.areaFigure(area, x.depth())}, doc.Caption(x.T("picture.area"), x.legend())}
	}
	over := starts.Ranges[0]
	rows := []colouredRow{x.colourRow(starts.Base, over)}
	if !wide {
		return x.rowsPicture(rows, columnsOf(rows, over))
	}
	near := x.neighbours(starts.Base)
	wanted := slices.Clone(near)
	for _, base := range near {
		wanted = append(wanted, x.neighbours(base)...)
	}
	if x.g.Piles == 2 {
		for _, step := range []int64{1, -1, 2, -2} {
			base := starts.Base
			if base[1-starts.Axis] += step; base[1-starts.Axis] >= 0 {
				wanted = append(wanted, base)
			}
		}
	}
	for i, base := range wanted {
		if len(rows) < mostRowsOfMap && !slices.ContainsFunc(rows, func(r colouredRow) bool { return r.base == base }) {
			more := append(slices.Clip(rows), x.colourRow(base, over))
			columns := len(columnsOf(more, over))
			if columns <= roomyColumns || i < len(near) && columns <= 2*roomyColumns {
				rows = more
			}
		}
	}
	slices.SortFunc(rows, func(a, b colouredRow) int { return slices.Compare(a.base[:], b.base[:]) })
	return x.rowsPicture(rows, columnsOf(rows, over))
}

func (x *Explainer) rowsPicture(rows []colouredRow, columns []span.Span) []doc.Block {
	starts := x.g.Starts
	picture := grid.Grid{
		Columns: columns[:min(len(columns), mostColumns)], Cell: 6, Flat: len(rows) > 1, Across: starts.Names[0],
		Tile: func(row int, column span.Span) grid.Tile { return rows[row].tile(column.Lo) },
	}
	if x.g.Piles == 1 && len(columns) <= 19 {
		picture.Cell = 8.5
	}
	fixed := func(items []string) string {
		return strings.Join(slices.Delete(slices.Clone(items[:x.g.Piles]), starts.Axis, starts.Axis+1), ", ")
	}
	for i, row := range rows {
		label := fixed(doc.Numbers(row.base[:]))
		apart := i > 0 && x.g.Piles == 2 && row.base[1-starts.Axis] > rows[i-1].base[1-starts.Axis]+1
		marked := x.g.Piles > 1 && row.base == starts.Base
		picture.Rows = append(picture.Rows, grid.Row{Label: label, Marked: marked, Apart: apart})
	}
	caption, cut := x.T("picture.line"), ""
	if len(rows) == 1 {
		picture.Rows = []grid.Row{{}}
	} else {
		picture.Down, picture.Across = fixed(rules.PileNames[:]), rules.PileNames[starts.Axis]
		caption = x.T("picture.map", picture.Down, picture.Across)
	}
	if len(columns) > mostColumns {
		cut = x.T("picture.cut")
	}
	return []doc.Block{doc.Figures{picture.Figure()}, doc.Caption(caption, x.legend(), cut)}
}

func (x *Explainer) legend() string {
	if rules.Remembers(x.g) {
		return x.T("picture.legend") + " " + x.T("picture.fresh")
	}
	return x.T("picture.legend")
}
