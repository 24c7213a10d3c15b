package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"kucha/internal/base/choose"
	"kucha/internal/kind"
)

// Strip is cells in a line, without labels. It wraps like text.
type Strip struct {
	// PerRow is ten by default, which leaves a cell wide enough for a finger on a phone.
	PerRow int
	names  []string
	tiles  []Tile
}

// Add appends a cell, with the name of its spot.
func (s *Strip) Add(name string, t Tile) {
	s.names, s.tiles = append(s.names, name), append(s.tiles, t)
}

// Diagram has a spot for each cell, in order.
func (s *Strip) Diagram() (d kind.Diagram) {
	const margin, widest, textSize = 0.5, 160.0, 1.1 // the size is in points for a millimetre of the side
	perRow := cmp.Or(s.PerRow, 10)
	side := min(10, widest/float64(perRow))
	for i, t := range s.tiles {
		x, y := margin+side*float64(i%perRow), margin+side*float64(i/perRow)
		t.draw(&d.Figure, x, y, side, side, textSize*side)
		d.Spots = append(d.Spots, kind.Spot{Name: s.names[i], X: x, Y: y, W: side, H: side})
		d.Width, d.Height = max(d.Width, x+side+margin), y+side+margin
	}
	d.Alt = s.text(perRow)
	return d
}

// text puts the marked cells in brackets.
func (s *Strip) text(perRow int) (lines []string) {
	width := 1
	for _, t := range s.tiles {
		width = max(width, utf8.RuneCountInString(t.Text))
	}
	for row := range slices.Chunk(s.tiles, perRow) {
		var line strings.Builder
		for _, t := range row {
			fmt.Fprintf(&line, choose.If(t.Marked, "[%*s]", " %*s "), width, cmp.Or(t.Text, "·"))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	return lines
}
