package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kucha/internal/base/span"
	"kucha/internal/kind/grid"
	"kucha/output/doc"
	"kucha/output/typeset"
	"kucha/solver/rules"
)

func TestABoardsSpotsAreItsCells(t *testing.T) {
	pairs := grid.Chessboard(3, 2, 9)
	pairs.Across, pairs.Down = "first pile", "second pile"
	bare := grid.Chessboard(3, 2, 4)
	bare.Bare, bare.Border = true, 6
	for _, b := range []grid.Board{grid.Chessboard(3, 2, 12), pairs, bare} {
		f := b.Figure(func(file, rank int) grid.Tile { return grid.Tile{Fill: doc.RGB(uint32(10*file + rank))} })
		for i := range 6 {
			file, rank := i%3, i/3
			spot := b.Spot(file, rank, "")
			cell := doc.Rect(spot.X, spot.Y, spot.W, spot.H, doc.RGB(uint32(10*file+rank)), 0.12).In(doc.Grey)
			if !slices.Contains(f.Shapes, cell) || spot.X+spot.W > f.Width || spot.Y+spot.H > f.Height {
				t.Errorf("%+v: no cell lies under the spot (%d, %d)", b, file, rank)
			}
		}
		if a1, c2 := b.Spot(0, 0, ""), b.Spot(2, 1, ""); a1.X >= c2.X || a1.Y <= c2.Y {
			t.Errorf("%+v: a1 is not at the bottom left", b)
		}
	}
}

func TestABoardInText(t *testing.T) {
	f := grid.Chessboard(3, 2, 9).Figure(func(file, rank int) grid.Tile {
		if file == 2 && rank == 1 {
			return grid.Tile{Text: "Ф", Marked: true}
		}
		return grid.Tile{}
	})
	if got, want := strings.Join(f.Alt, "\n"), "  2  ·  · Ф*\n  1  ·  ·  ·\n     a  b  c"; got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestALongLineWrapsAndLosesNoCell(t *testing.T) {
	f := grid.Grid{
		Columns: grid.Points(span.Of(1, 90)), Rows: []grid.Row{{}}, Cell: 8,
		Tile: func(_ int, column span.Span) grid.Tile { return grid.RankTile(rules.W(int(column.Lo))) },
	}.Figure()
	if f.Width > typeset.LineWidth {
		t.Errorf("the line is %.0f mm wide", f.Width)
	}
	words := strings.Fields(strings.Join(f.Alt, " "))
	for n := 1; n <= 90; n++ {
		name := fmt.Sprint("W", n)
		if !slices.Contains(words, name) || !slices.ContainsFunc(f.Shapes, func(s doc.Shape) bool { return s.Text == name }) {
			t.Errorf("%s is missing", name)
		}
	}
}
