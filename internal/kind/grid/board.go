package grid

import (
	"slices"
	"strconv"

	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/output/typeset"
)

// Board is square cells, lettered below and on the left as a chessboard is. Files are counted from the left
// and ranks from the bottom, both from 0.
type Board struct {
	Files, Ranks []string // their names
	Across, Down string   // the axes' names, if they have any
	// Cell is a cell's side, and Border the room between the cells and the lettering, in millimetres.
	Cell, Border float64
	// Bare leaves the lettering and its room out.
	Bare bool
}

// Chessboard has lettered files and numbered ranks.
func Chessboard(files, ranks int, cell float64) Board {
	number := func(rank int) string { return strconv.Itoa(rank + 1) }
	return Board{Files: Names(files, File), Ranks: Names(ranks, number), Cell: cell}
}

// File is the letter of one of the first 26 files.
func File(file int) string { return string(rune('a' + file)) }

// Names names so many files or ranks.
func Names(count int, name func(int) string) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = name(i)
	}
	return names
}

// The room for the lettering and on the other two sides, in millimetres, and the size of an axis' name.
const lettering, edge, axisSize = 5, 2, 8

// corner is where the top left cell begins.
func (b Board) corner() (left, top float64) {
	switch {
	case b.Bare:
		return b.Border, b.Border
	case b.Down == "":
		return lettering + b.Border, edge + b.Border
	}
	return max(lettering, typeset.Width(b.Down, axisSize, doc.Italic)+1.5) + b.Border, lettering + b.Border
}

// Spot is a cell as a place to click.
func (b Board) Spot(file, rank int, name string) kind.Spot {
	left, top := b.corner()
	x, y := left+b.Cell*float64(file), top+b.Cell*float64(len(b.Ranks)-1-rank)
	return kind.Spot{Name: name, X: x, Y: y, W: b.Cell, H: b.Cell}
}

// Lettering is the board without its cells.
func (b Board) Lettering() (f doc.Figure) {
	left, top := b.corner()
	right, bottom := left+b.Cell*float64(len(b.Files))+b.Border, top+b.Cell*float64(len(b.Ranks))+b.Border
	if b.Bare {
		return doc.Figure{Width: right, Height: bottom}
	}
	size, below := min(10, 2.2*b.Cell), bottom+lettering/2.0
	for file, name := range b.Files {
		f.Add(doc.Label(b.Spot(file, 0, "").X+b.Cell/2, below, name, size, doc.Regular))
	}
	for rank, name := range b.Ranks {
		f.Add(doc.Label(left-b.Border-lettering/2.0-0.3, b.Spot(0, rank, "").Y+b.Cell/2, name, size, doc.Regular))
	}
	if b.Down != "" {
		f.Add(doc.Text(left-1, top-1.1, b.Down, axisSize, doc.Italic, doc.Right),
			doc.Text(right+1, below+1, b.Across, axisSize, doc.Italic, doc.Left))
	}
	f.Width, f.Height = right+edge+typeset.Width(b.Across, axisSize, doc.Italic), bottom+lettering
	return f
}

// Figure is the board with a tile in each cell.
func (b Board) Figure(tile func(file, rank int) Tile) doc.Figure {
	f := b.Lettering()
	text := chart{columns: b.Files, across: b.Across, down: b.Down, labelsBelow: true}
	var frames []doc.Shape
	for rank, name := range slices.Backward(b.Ranks) {
		tiles := make([]Tile, len(b.Files))
		for file := range tiles {
			tiles[file] = tile(file, rank)
			cell := b.Spot(file, rank, "")
			tiles[file].draw(&f, cell.X, cell.Y, b.Cell, b.Cell, textSize(b.Cell))
			if tiles[file].Marked {
				frames = append(frames, doc.Rect(cell.X, cell.Y, b.Cell, b.Cell, 0, 0.8))
			}
		}
		text.rows, text.tiles = append(text.rows, Row{Label: name}), append(text.tiles, tiles)
	}
	f.Add(frames...)
	f.Alt = text.lines()
	return f
}
