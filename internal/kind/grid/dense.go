package grid

import (
	"kucha/internal/base/span"
	"kucha/output/doc"
)

// Dense draws a map too large for letters: one rectangle for each run of a colour, and a few labels.
func (g Grid) Dense(columns span.Span) doc.Figure {
	const margin, size = 16.0, 8.0
	cell := max(0.25, min(3, 300/float64(columns.Len())))
	height := max(cell, min(8, 40/float64(len(g.Rows))))
	cell = min(cell, 1000/float64(columns.Len()))
	height = min(height, 1000/float64(len(g.Rows)))
	f := doc.Figure{Width: 2*margin + cell*float64(columns.Len()), Height: 10 + height*float64(len(g.Rows))}
	every := func(step float64) int64 {
		round := int64(1)
		for i := 0; float64(round)*step < 14; i++ {
			round = round * []int64{4, 5, 4}[i%3] / 2
		}
		return round
	}
	var frames []doc.Shape
	for r, row := range g.Rows {
		y := 7 + height*float64(r)
		for from := columns.Lo; from <= columns.Hi; {
			fill, to := g.Tile(r, span.Point(from)).Fill, from+1
			for to <= columns.Hi && g.Tile(r, span.Point(to)).Fill == fill {
				to++
			}
			if fill != 0 {
				f.Add(doc.Rect(margin+cell*float64(from-columns.Lo), y, cell*float64(to-from), height, fill, 0))
			}
			from = to
		}
		if int64(r)%every(3*height) == 0 {
			f.Add(doc.Text(margin-1, y+height/2+1, row.Label, size, doc.Regular, doc.Right))
		}
		if row.Marked {
			frames = append(frames, doc.Rect(margin, y, f.Width-2*margin, height, 0, 0.25))
		}
	}
	for n := span.CeilDiv(columns.Lo, every(cell)) * every(cell); n <= columns.Hi; n += every(cell) {
		x := margin + cell*(float64(n-columns.Lo)+0.5)
		f.Add(doc.Label(x, 3.5, doc.Number(n), size, doc.Regular), doc.Line(x, 5.5, x, 7, 0.15))
	}
	f.Add(frames...)
	f.Add(doc.Rect(margin, 7, f.Width-2*margin, f.Height-10, 0, 0.15),
		doc.Text(f.Width-margin+8, 4.5, g.Across, size, doc.Italic, doc.Left),
		doc.Text(3, 9, g.Down, size, doc.Italic, doc.Left))
	return f
}
