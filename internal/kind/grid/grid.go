// Package grid draws coloured positions: on a Board of square cells, on a Strip, or on the Grid of a map.
package grid

import (
	"slices"
	"strings"

	"kucha/internal/base/span"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/solver/rules"
)

// Tile is how one cell of a colouring looks.
type Tile struct {
	Text      string
	Fill, Ink doc.Colour
	Marked    bool
	// Disc, if set, is the colour of a piece that stands in the cell, under its text.
	Disc doc.Colour
}

// draw adds the cell, with its text as large as fits.
func (t Tile) draw(f *doc.Figure, x, y, width, height, size float64) {
	f.Add(doc.Rect(x, y, width, height, t.Fill, 0.12).In(doc.Grey))
	if t.Disc != 0 {
		side := 0.84 * min(width, height)
		f.Add(doc.Rect(x+(width-side)/2, y+(height-side)/2, side, side, t.Disc, 0).Rounded(side / 2))
	}
	if t.Text != "" {
		fitting := min(size, size*(width-0.6)/typeset.Width(t.Text, size, doc.Regular))
		f.Add(doc.Label(x+width/2, y+height/2, t.Text, fitting, doc.Regular).In(t.Ink))
	}
}

// textSize is the points for the text of a cell of so many millimetres.
func textSize(cell float64) float64 { return min(9, 1.35*cell) }

// Wins are light and losses dark, and deeper layers lean towards the middle, so
// the colouring survives a black-and-white printer. Cells are lettered as well.
var (
	winFills  = []uint32{0xFFFFFF, 0xE2F1DC, 0xA9CFE8, 0xF3D98B, 0xD9C8EA}
	lossFills = []uint32{0x000000, 0x7A1420, 0x9A5A12, 0x33507A, 0x5B5566}
)

// RankTile is the look of a layer.
func RankTile(rank rules.Rank) Tile {
	if rank == rules.Undecided {
		return Tile{}
	}
	t := Tile{Text: rank.String(), Fill: doc.RGB(winFills[min(rank.Moves(), len(winFills)-1)]), Ink: doc.Black}
	if rank.Loses() {
		t.Fill, t.Ink = doc.RGB(lossFills[min(rank.Moves(), len(lossFills)-1)]), doc.White
	}
	return t
}

// Finished is the look of a position where the game is over.
var Finished = Tile{Text: "×", Fill: doc.RGB(0xEDEDED), Ink: doc.Grey}

// Row is a row of a grid.
type Row struct {
	Label  string
	Marked bool
	// Apart draws a gap above the row, where rows have been skipped.
	Apart bool
}

// Grid is a number line or a map. A column may stand for a whole range.
type Grid struct {
	Columns      []span.Span
	Rows         []Row
	Tile         func(row int, column span.Span) Tile
	Cell         float64 // in millimetres
	Flat         bool    // rows are lower than columns are wide
	Across, Down string  // the axes' names
	// Unwrapped keeps one band however wide, for a picture that is not bound to a page.
	Unwrapped bool
}

// Points is a column for each number.
func Points(s span.Span) (columns []span.Span) {
	for n := s.Lo; n <= s.Hi; n++ {
		columns = append(columns, span.Point(n))
	}
	return columns
}

// columnLabel has two lines for a range.
func columnLabel(c span.Span) []string {
	switch {
	case c.Open():
		return []string{doc.Number(c.Lo) + "…", ""}
	case c.Lo < c.Hi:
		return []string{doc.Number(c.Lo) + "–", doc.Number(c.Hi)}
	}
	return []string{doc.Number(c.Lo)}
}

// Figure wraps the columns into as many bands as the page's width needs.
func (g Grid) Figure() doc.Figure {
	size := textSize(g.Cell)
	margin := typeset.Width(g.Down, size, doc.Italic)
	for _, row := range g.Rows {
		margin = max(margin, typeset.Width(row.Label, size, doc.Bold))
	}
	if margin > 0 {
		margin += 1.5
	}
	widths := make([]float64, len(g.Columns))
	total := 0.0
	for i, c := range g.Columns {
		widths[i] = g.Cell
		for _, line := range columnLabel(c) {
			widths[i] = max(widths[i], typeset.Width(line, size, doc.Regular)+1)
		}
		total += widths[i]
	}
	room := typeset.LineWidth - margin - 1 - typeset.Width(g.Across, size, doc.Italic)
	bands := int(total/room) + 1
	room = min(room, total/float64(bands)+slices.Max(widths))
	if g.Unwrapped {
		room = total + 1
	}
	var f doc.Figure
	for from := 0; from < len(g.Columns); {
		to, width := from+1, widths[from]
		for ; to < len(g.Columns) && width+widths[to] <= room; to++ {
			width += widths[to]
		}
		g.band(&f, g.Columns[from:to], widths[from:to], margin, size)
		from = to
	}
	f.Height -= 1.5
	return f
}

func (g Grid) band(f *doc.Figure, columns []span.Span, widths []float64, margin, size float64) {
	lineHeight, height := 1.05*size*doc.PointMM, g.Cell
	if g.Flat {
		height *= 0.8
	}
	lines := 1
	for _, c := range columns {
		lines = max(lines, len(columnLabel(c)))
	}
	text := chart{rows: g.Rows, across: g.Across, down: g.Down}
	right := margin + 0.4
	for i, c := range columns {
		label := columnLabel(c)
		for n, line := range label {
			y := f.Height + (float64(lines-len(label)+n)+0.5)*lineHeight + 0.4
			f.Add(doc.Label(right+widths[i]/2, y, line, size, doc.Regular))
		}
		right += widths[i]
		text.columns = append(text.columns, strings.Join(label, ""))
	}
	f.Height += float64(lines)*lineHeight + 0.9
	f.Add(doc.Text(right+1, f.Height-1.1, g.Across, size, doc.Italic, doc.Left))
	f.Add(doc.Text(margin-1, f.Height-1.1, g.Down, size, doc.Italic, doc.Right))
	var frames []doc.Shape
	for r, row := range g.Rows {
		if row.Apart {
			f.Height += 1.3
		}
		x, face, tiles := margin+0.4, doc.Regular, make([]Tile, len(columns))
		for i, c := range columns {
			tiles[i] = g.Tile(r, c)
			tiles[i].draw(f, x, f.Height, widths[i], height, size)
			if tiles[i].Marked {
				frames = append(frames, doc.Rect(x, f.Height, widths[i], height, 0, 0.8))
			}
			x += widths[i]
		}
		if row.Marked {
			frames, face = append(frames, doc.Rect(margin+0.4, f.Height, right-margin-0.4, height, 0, 0.7)), doc.Bold
		}
		f.Add(doc.Text(margin-1, f.Height+height/2+0.33*size*doc.PointMM, row.Label, size, face, doc.Right))
		f.Height += height
		text.tiles = append(text.tiles, tiles)
	}
	f.Add(frames...)
	f.Height += 2
	f.Width = max(f.Width, right+1.5+typeset.Width(g.Across, size, doc.Italic))
	f.Alt = append(f.Alt, text.lines()...)
}
