package lessons

import (
	"fmt"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/grid"
	"kucha/internal/kind/piles/strategy"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// The largest pile of a table, and the longest side of a board. More would not fit a worksheet.
const largestPile, longestSide = 30, 20

// table is the field and the stage of a game of two numbers that fall. A move is answered by where it leads.
// On a chessboard the numbers are a piece's distances from its corner; otherwise they are written as a pair.
type table struct {
	plainLesson
	files, ranks int64
	start        rules.Piles
	chessboard   bool
	corner       corner
	// axes are the keys that name the numbers of a pair.
	axes [2]string
}

// corner is where a chessboard has the position (0, 0). The zero value is a1.
type corner struct{ right, top bool }

// corners follows the order of cornerOption's values.
var corners = []corner{{true, true}, {false, false}, {false, true}, {true, false}}

var twoPiles = [2]string{"lesson.first_pile", "lesson.second_pile"}

// flip turns a position into its file and rank, counted from 0, and back.
func (t table) flip(p rules.Piles) rules.Piles {
	if t.corner.right {
		p[0] = t.files - 1 - p[0]
	}
	if t.corner.top {
		p[1] = t.ranks - 1 - p[1]
	}
	return p
}

func (t table) from() rules.Piles           { return t.start }
func (t table) notation(role) kind.Notation { return t }

func (t table) area() [2]span.Span {
	return [2]span.Span{kind.Between(0, t.files-1), kind.Between(0, t.ranks-1)}
}

func (t table) has(p rules.Piles) bool { return t.area()[0].Has(p[0]) && t.area()[1].Has(p[1]) }

func (t table) voice() wording.Voice {
	return wording.Voice{Place: t.place, Unsigned: true, Corner: choose.If(t.chessboard, t.place(rules.Piles{}), "")}
}

func (t table) place(p rules.Piles) string {
	if t.chessboard {
		return strategy.Cell(t.flip(p))
	}
	return fmt.Sprintf("(%d, %d)", p[0], p[1])
}

func (t table) listed(p rules.Piles) (int64, bool) { return t.encode(t.flip(p)), true }

func (t table) moveQuestion(from rules.Piles) game.Question {
	return game.Question{
		Find: rules.All, Of: t.codeFormula(), Where: "some(L and a == K and b == S)", Start: fixedStart(from, 2),
		Vary: []game.Unknown{unknown("K", 0, from[0]), unknown("S", 0, from[1])},
	}
}

func (t table) moved(_ rules.Piles, value int64) rules.Piles { return t.decode(value) }

func (t table) picture(lang msg.Lang, paint func(rules.Piles) grid.Tile) doc.Figure {
	return t.cells(lang).Figure(func(file, rank int) grid.Tile { return paint(t.at(file, rank)) })
}

func (t table) at(file, rank int) rules.Piles { return t.flip(rules.Piles{int64(file), int64(rank)}) }

func (t table) cells(lang msg.Lang) grid.Board {
	const height, width = 85, 135 // the room on a worksheet, in millimetres
	cell := min(9, max(4.2, height/float64(t.ranks)), width/float64(t.files))
	if t.chessboard {
		return grid.Chessboard(int(t.files), int(t.ranks), cell)
	}
	return grid.Board{
		Files: grid.Names(int(t.files), strconv.Itoa), Ranks: grid.Names(int(t.ranks), strconv.Itoa),
		Across: lang.T(t.axes[0]), Down: lang.T(t.axes[1]), Cell: cell,
	}
}

// parse takes two numbers on a chessboard for a file and a rank.
func (t table) parse(g *rules.Game, text string) (rules.Piles, error) {
	cell, isCell := readCell(text)
	if !isCell || !t.chessboard {
		p, _, err := strategy.ParsePosition(g, text)
		if err != nil || !t.chessboard {
			return p.Piles, err
		}
		cell = p.Piles
	}
	if !t.has(cell) {
		return cell, msg.New("lesson.no_such_cell", t.files, t.ranks)
	}
	return t.flip(cell), nil
}

func (t table) moveName(_, to rules.Piles) string { return t.place(to) }

func (t table) acts(_ msg.Lang, from scene, to rules.Piles) []act {
	spot := func(p rules.Piles) int {
		cell := t.flip(p)
		return int((t.ranks-1-cell[1])*t.files + cell[0])
	}
	return []act{{t.place(to), scene{at: to}, slide(spot(from.at), spot(to))}}
}

// slice is a table with too many losing pairs to list. Its first question keeps the first number as it is
// at the start, and asks for the second.
type slice struct{ table }

// newSlice has the pairs from (0, 0) to the start, which an option gives.
func newSlice(c *chosen, o *kind.Option, most int64, axes [2]string) slice {
	const least = 3 // below it the first question has no answer
	start := c.pair(o, least, most)
	return slice{table{files: start[0] + 1, ranks: start[1] + 1, start: start, axes: axes}}
}

func (s slice) notation(r role) kind.Notation {
	if r == losingPositions {
		return nil
	}
	return s.table
}

func (s slice) listed(p rules.Piles) (int64, bool) { return p[1], p[0] == s.start[0] }

// posed adds the start and the first question to the rules.
func (s slice) posed(task game.Task) game.Task {
	task.Start, task.Vary = fmt.Sprint(s.start[0], ", S"), []game.Unknown{unknown("S", 1, s.start[1])}
	task.Ask = listLosing("")
	return task
}
