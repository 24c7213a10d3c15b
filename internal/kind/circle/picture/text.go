package picture

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
)

// marked puts one sign on all the spots of some moves.
func marked(moves []games.Move, sign string) map[int]string {
	signs := map[int]string{}
	for _, m := range moves {
		signs[m.A], signs[m.B] = sign, sign
	}
	return signs
}

// numbered puts each move's number on its spots, and a sign on those of the start.
func (c *canvas) numbered(given string) map[int]string {
	signs := marked(c.Played[:c.Given], given)
	for i, m := range c.Played[c.Given:] {
		signs[m.A], signs[m.B] = strconv.Itoa(i+1), strconv.Itoa(i+1)
	}
	return signs
}

// cellText is a board in characters. A later layer of signs covers an earlier one.
func (c *canvas) cellText(g games.Grid, layers ...map[int]string) {
	signs := map[int]string{}
	for _, layer := range append(layers, marked(c.Good, "+"), marked(c.Barred, "!")) {
		maps.Copy(signs, layer)
	}
	width := choose.If(len(c.Played)-c.Given > 99, 4, 3)
	for y := g.Height - 1; y >= 0; y-- {
		row := fmt.Sprintf("%2d ", y+1)
		for x := range g.Width {
			row += fmt.Sprintf("%*s", width, cmp.Or(signs[g.Spot(x, y)], "·"))
		}
		c.Alt = append(c.Alt, strings.TrimRight(row, " "))
	}
	c.Alt = append(c.Alt, columnNames(g, width))
}

// linkText is a grid in characters, with a stroke between the neighbours that are linked.
func (c *canvas) linkText(g games.Grid, sign string, linked func(games.Move) bool) {
	for y := g.Height - 1; y >= 0; y-- {
		row, below := fmt.Sprintf("%2d ", y+1), "   "
		for x := range g.Width {
			spot := g.Spot(x, y)
			row += choose.If(x > 0 && linked(games.Join(spot-1, spot)), "--", "  ") + sign
			below += choose.If(y > 0 && linked(games.Join(spot-g.Width, spot)), "  |", "   ")
		}
		c.Alt = append(c.Alt, row)
		if y > 0 {
			c.Alt = append(c.Alt, strings.TrimRight(below, " "))
		}
	}
	c.Alt = append(c.Alt, columnNames(g, 3))
}

func columnNames(g games.Grid, width int) string {
	names := "   "
	for x := range g.Width {
		names += fmt.Sprintf("%*s", width, games.Column(x))
	}
	return names
}

// wrapped breaks words into lines for a terminal.
func wrapped(words []string) (lines []string) {
	const terminal = 78
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < terminal {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
