package course

import (
	"kucha/internal/base/span"
	"kucha/internal/kind/grid"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/solver/rules"
)

// The most cells that a pupil is asked to colour: along a strip, and along a side of a table.
const longestStrip, longestSide = 120, 30

// field is the positions that are drawn. A strip has no rows, and a game that is too large has no columns either.
type field struct{ columns, rows []span.Span }

func (t *tutor) field() field {
	if table, ok := t.table(); ok {
		return table
	}
	if starts := t.g.Starts.Ranges[0]; starts.Len() <= longestStrip {
		return field{columns: grid.Points(starts)}
	}
	return field{}
}

// table is the field of two piles that grow to a sum, if it is small. Unless it is tiny it leaves out most of W1,
// which lies to the right and below, but ends at a round number so as not to give the edge of W1 away.
func (t *tutor) table() (f field, ok bool) {
	const round, tiny = 5, 16
	g, starts := t.g, t.g.Starts.Ranges[0]
	if g.Piles != 2 || g.Starts.Axis != 1 || !t.grows() || !g.End.SumOfAll(2) || !(rules.Vocabulary{}).Covers(g) {
		return f, false
	}
	columns := span.Span{Lo: starts.Lo, Hi: min(starts.Hi, span.CeilDiv(t.edge(rules.W(1))+1, round)*round)}
	if starts.Len() <= tiny {
		columns = starts
	}
	rows := span.Point(g.Starts.Base[0])
	for ; rows.Len() <= longestSide && columns.Len() <= longestSide; rows.Hi++ {
		if corner := (rules.Pos{Piles: rules.Piles{rows.Hi, columns.Lo}}); t.over(corner) || t.rank(corner) == rules.W(1) {
			return field{grid.Points(columns), grid.Points(rows)}, true
		}
	}
	return f, false
}

// picture is the field with its layers coloured up to a rank, and some cells outlined.
func (t *tutor) picture(found rules.Rank, outlined ...rules.Pos) doc.Figure {
	f := t.field()
	if f.columns == nil {
		return t.band()
	}
	picture := grid.Grid{Columns: f.columns, Rows: []grid.Row{{}}, Cell: 8.4, Across: "S"}
	if f.rows != nil {
		picture.Rows, picture.Down, picture.Across = nil, rules.PileNames[0], rules.PileNames[1]
		picture.Cell, picture.Flat, picture.Unwrapped = min(picture.Cell, 165/float64(len(f.columns))), true, true
		for i, row := range f.rows {
			picture.Rows = append(picture.Rows, grid.Row{Label: doc.Number(row.Lo), Marked: i == 0 && outlined == nil})
		}
	}
	picture.Tile = func(row int, column span.Span) (tile grid.Tile) {
		p := t.at(column.Lo)
		if f.rows != nil {
			p.Piles[0] = f.rows[row].Lo
		}
		if t.over(p) {
			tile = grid.Finished
		} else if found > 0 && t.rank(p) <= found {
			tile = grid.RankTile(t.rank(p))
		}
		for _, other := range outlined {
			tile.Marked = tile.Marked || other == p
		}
		return tile
	}
	return picture.Figure()
}

// blank is the field for a pupil to colour.
func (t *tutor) blank() doc.Figure {
	figure := t.picture(0)
	if t.field().columns != nil {
		figure.Palette = &doc.Palette{HowTo: t.T("course.how_to_colour")}
		for _, rank := range layers {
			tile := grid.RankTile(rank)
			figure.Palette.Brushes = append(figure.Palette.Brushes, doc.Brush{Text: tile.Text, Fill: tile.Fill, Ink: tile.Ink})
		}
	}
	return figure
}

// band is a strip without cells, on which a pupil marks where the layers begin and end.
func (t *tutor) band() doc.Figure {
	const width, top, height, size = typeset.LineWidth - 1, 4.5, 9, 9
	starts, last := t.g.Starts.Ranges[0], "…"
	if !starts.Open() {
		last = doc.Number(starts.Hi)
	}
	f := doc.Figure{Width: width, Height: top + height, Alt: []string{doc.Bounds("S", starts)}}
	f.Add(doc.Rect(0, top, width, height, 0, 0.15),
		doc.Text(0, top-1, doc.Number(starts.Lo), size, doc.Regular, doc.Left),
		doc.Text(width, top-1, last, size, doc.Regular, doc.Right))
	return f
}

// enlarged is a figure as wide as the page, for the back of a classroom.
func enlarged(f doc.Figure) doc.Figures {
	scale := max(1, typeset.LineWidth/f.Width)
	large := doc.Figure{Width: f.Width * scale, Height: f.Height * scale, Alt: f.Alt}
	for _, shape := range f.Shapes {
		large.Add(shape.Moved(0, 0, scale))
	}
	return doc.Figures{large}
}
