package lessons

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/output/doc"
	"kucha/solver/rules"
)

var crossOutRecipe = &recipe{
	Family: kind.Family{
		Name: "cross-out", Games: []string{"cross-out"}, Group: classics,
		Title: msg.Both{Russian: "Вычёркивание строк и столбцов", English: "Crossing out rows and columns"},
		Sizes: kind.Bands(4, 10, 12, 15), Options: []*kind.Option{sizeOption},
	},
	sizedBy: sizeOption, dials: otherSide(sizeOption, 15), roomy: kind.Choices{"size": "9x10"},
	build: newCrossOut, read: readSlice(longestSide, crossOutOf), after: playedLike(crossOutOf(rules.Piles{3, 3})),
	draft: func(c *chosen, d kind.Draw) (lesson, bool) {
		distinct := c.drawSides(sizeOption, d, 0)
		return newCrossOut(c), distinct
	},
}

// crossOut is a board whose rows and columns are crossed out. A position is how many of each are left.
type crossOut struct{ slice }

func crossOutOf(size rules.Piles) lesson {
	return crossOut{slice{pairsUpTo(size, [2]string{"lesson.rows", "lesson.columns"})}}
}

func newCrossOut(c *chosen) lesson { return crossOutOf(c.pair(sizeOption, smallestSlice, longestSide)) }

func (c crossOut) task() game.Task {
	return c.posed(game.Task{Game: "cross-out", Moves: game.ShortMoves("-1"), End: "min(a, b) == 0"})
}

func (c crossOut) texts(w phrasing) texts {
	rows, columns := c.start[0], c.start[1]
	return texts{
		rules: w.T("lesson.cross_out", rows, columns), brief: w.T("lesson.brief_cross_out", rows, columns),
		losing: w.T("lesson.cross_out_losing", rows, columns), howToAnswer: w.T("lesson.answer_pair"),
		insight: w.T("lesson.cross_out_insight"), clicking: w.T("lesson.click_line"), programNote: c.codeNote(w.Lang),
	}
}

// The spots are the headings of the rows, and then those of the columns.

// crossed tells which spots are crossed out. A position that was typed has lost its last rows and columns.
func (c crossOut) crossed(s scene) []bool {
	crossed := make([]bool, c.start[0]+c.start[1])
	for _, spot := range s.spent {
		crossed[spot] = true
	}
	for pile, lines := range [][]bool{crossed[:c.start[0]], crossed[c.start[0]:]} {
		left := s.at[pile]
		for i := range lines {
			if lines[i] = lines[i] || left == 0; !lines[i] {
				left--
			}
		}
	}
	return crossed
}

func (c crossOut) lineName(lang msg.Lang, spot int) string {
	if rows := int(c.start[0]); spot >= rows {
		return lang.T("lesson.column", columnLetter(int64(spot-rows)))
	}
	return lang.T("lesson.row", spot+1)
}

func columnLetter(column int64) string { return string(rune('a' + column)) }

func (c crossOut) diagram(lang msg.Lang, s scene) kind.Diagram {
	rows, crossed := int(c.start[0]), c.crossed(s)
	// The headings are cells too, the first row and the first column, so that they can be clicked.
	spotOf := func(row int, column int64) int { return choose.If(row == 0, rows+int(column)-1, row-1) }
	picture := grid.Grid{
		Columns: grid.Points(kind.Between(0, c.start[1])), Rows: make([]grid.Row, rows+1), Cell: 9,
		ColumnName: func(int64) string { return "" },
	}
	picture.Tile = func(row int, column span.Span) grid.Tile {
		switch {
		case row == 0 && column.Lo == 0:
			return grid.Tile{Text: " "}
		case row > 0 && column.Lo > 0:
			return choose.If(crossed[row-1] || crossed[spotOf(0, column.Lo)], grid.Finished, grid.Tile{})
		}
		label := choose.If(row == 0, columnLetter(column.Lo-1), doc.Number(int64(row)))
		heading := grid.Tile{Text: label, Fill: tokenInk, Ink: doc.White}
		if crossed[spotOf(row, column.Lo)] {
			heading.Fill, heading.Ink = grid.Finished.Fill, grid.Finished.Ink
		}
		return heading
	}
	d := picture.Diagram(func(int, int64) string { return "" })
	cells, width := d.Spots, len(picture.Columns)
	d.Spots, d.Alt = nil, d.Alt[1:]
	for spot := range crossed {
		heading := cells[choose.If(spot < rows, (spot+1)*width, spot-rows+1)]
		heading.Name = c.lineName(lang, spot)
		d.Spots = append(d.Spots, heading)
	}
	return d
}

func (c crossOut) acts(lang msg.Lang, from scene, to rules.Piles) (all []act) {
	if !c.has(from.at) {
		return c.table.acts(lang, from, to)
	}
	for spot, gone := range c.crossed(from) {
		if isRow := spot < int(c.start[0]); !gone && isRow == (to[0] < from.at[0]) {
			next := scene{to, append(slices.Clone(from.spent), spot)}
			all = append(all, act{c.lineName(lang, spot) + " → " + c.place(to), next, [][]int{{spot}}})
		}
	}
	return all
}
