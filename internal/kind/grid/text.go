package grid

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"
)

// chart is a grid or a board in characters.
type chart struct {
	columns      []string
	rows         []Row
	tiles        [][]Tile // by row, then column
	across, down string
	labelsBelow  bool
}

// lines wraps the chart for a terminal.
func (c chart) lines() (lines []string) {
	const terminal = 100
	margin := utf8.RuneCountInString(c.down)
	for _, row := range c.rows {
		margin = max(margin, utf8.RuneCountInString(row.Label)+2)
	}
	for column := 0; column < len(c.columns); {
		band := []string{fmt.Sprintf("%*s", margin, c.down)}
		for _, row := range c.rows {
			if row.Marked {
				row.Label = "> " + row.Label
			}
			band = append(band, fmt.Sprintf("%*s", margin, row.Label))
		}
		for ; column < len(c.columns) && utf8.RuneCountInString(band[0]) < terminal; column++ {
			cells, width := c.column(column)
			for i, cell := range cells {
				band[i] += fmt.Sprintf(" %*s", width, cell)
			}
		}
		band[0] = strings.TrimRight(band[0]+"  "+c.across, " ")
		if c.labelsBelow {
			band = append(band[1:], band[0])
		}
		lines = append(lines, band...)
	}
	return lines
}

// column is a column's name and then its tiles, with the width that holds them all.
func (c chart) column(index int) (cells []string, width int) {
	cells, width = []string{c.columns[index]}, max(2, utf8.RuneCountInString(c.columns[index]))
	for _, row := range c.tiles {
		text := cmp.Or(row[index].Text, "·")
		if row[index].Marked {
			text += "*"
		}
		cells, width = append(cells, text), max(width, utf8.RuneCountInString(text))
	}
	return cells, width
}
