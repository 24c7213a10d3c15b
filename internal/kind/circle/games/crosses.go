package games

import (
	"cmp"
	"slices"
)

// Crosses is noughts and crosses by majority: on the full board, each row and
// each column scores for whoever has more marks in it.
type Crosses struct{ Grid }

// Marks is 1 for each cell with a cross, -1 for a nought and 0 for an empty one.
func (c Crosses) Marks(played []Move) []int8 {
	marks := make([]int8, c.Spots())
	for i, m := range played {
		marks[m.A] = int8(1 - i%2*2)
	}
	return marks
}

func (c Crosses) Moves(played []Move) []Move {
	marks := c.Marks(played)
	return slices.DeleteFunc(c.cells(), func(m Move) bool { return marks[m.A] != 0 })
}

func (c Crosses) State(played []Move) string {
	var state []byte
	for _, mark := range c.Marks(played) {
		state = append(state, byte(mark))
	}
	return string(state)
}

// Lines lists the cells of each row, and then of each column.
func (c Crosses) Lines() [][]int {
	lines := make([][]int, c.Height+c.Width)
	for spot := range c.Spots() {
		x, y := c.XY(spot)
		lines[y], lines[c.Height+x] = append(lines[y], spot), append(lines[c.Height+x], spot)
	}
	return lines
}

// Points counts the lines in which each player has more marks.
func (c Crosses) Points(played []Move) (crosses, noughts int) {
	marks := c.Marks(played)
	for _, line := range c.Lines() {
		sum := 0
		for _, spot := range line {
			sum += int(marks[spot])
		}
		if sum > 0 {
			crosses++
		} else if sum < 0 {
			noughts++
		}
	}
	return crosses, noughts
}

func (c Crosses) Result(played []Move) Outcome { return Outcome(cmp.Compare(c.Points(played))) }
