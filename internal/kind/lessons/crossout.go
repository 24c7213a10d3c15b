package lessons

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/msg"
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
	build: newCrossOut, draw: func(c *chosen, d kind.Draw) bool { return c.drawSides(sizeOption, d, 0) },
}

// crossOut is a board whose rows and columns are crossed out. A position is how many of each are left.
type crossOut struct{ slice }

func newCrossOut(c *chosen) lesson {
	return crossOut{newSlice(c, sizeOption, longestSide, [2]string{"lesson.rows", "lesson.columns"})}
}

func (c crossOut) task() game.Task {
	return c.posed(game.Task{Game: "cross-out", Moves: game.ShortMoves("-1"), End: "min(a, b) == 0"})
}

func (c crossOut) texts(w words) texts {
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
			lines[i] = lines[i] || left == 0
			if !lines[i] {
				left--
			}
		}
	}
	return crossed
}

func (c crossOut) lineName(lang msg.Lang, spot int) string {
	if rows := int(c.start[0]); spot >= rows {
		return lang.T("lesson.column", grid.File(spot-rows))
	}
	return lang.T("lesson.row", spot+1)
}

func (c crossOut) diagram(lang msg.Lang, s scene) (d kind.Diagram) {
	rows, columns, crossed := int(c.start[0]), int(c.start[1]), c.crossed(s)
	heading := func(spot int, label string) grid.Tile {
		if crossed[spot] {
			return grid.Tile{Text: label, Fill: grid.Finished.Fill, Ink: grid.Finished.Ink}
		}
		return grid.Tile{Text: label, Fill: tokenInk, Ink: doc.White}
	}
	// The headings are cells too, the top rank and the first file, so that they can be clicked.
	board := grid.Board{Files: make([]string, columns+1), Ranks: make([]string, rows+1), Cell: 9, Border: 0.5, Bare: true}
	d.Figure = board.Figure(func(file, rank int) grid.Tile {
		switch row, column := rows-1-rank, file-1; {
		case row < 0 && column < 0:
			return grid.Tile{Text: " "}
		case row < 0:
			return heading(rows+column, grid.File(column))
		case column < 0:
			return heading(row, strconv.Itoa(row+1))
		case crossed[row] || crossed[rows+column]:
			return grid.Finished
		}
		return grid.Tile{}
	})
	d.Alt = d.Alt[:rows+1]
	for row := range rows {
		d.Spots = append(d.Spots, board.Spot(0, rows-1-row, c.lineName(lang, row)))
	}
	for column := range columns {
		d.Spots = append(d.Spots, board.Spot(column+1, rows, c.lineName(lang, rows+column)))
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
