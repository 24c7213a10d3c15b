package sheet

import (
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// spreadMerged puts the value of each merged range, such as "A2:A5", into all its cells.
// It adds neither rows nor columns: those would hold nothing but copies.
func (b *budget) spreadMerged(table *Table, ranges []string) error {
	if len(ranges) == 0 {
		return nil
	}
	width, places := 0, make(map[int]int, len(table.Rows))
	for i, row := range table.Rows {
		width, places[row.Number] = max(width, len(row.Cells)), i
	}
	for _, merged := range ranges {
		from, to, _ := strings.Cut(merged, ":")
		left, top, _ := excelize.CellNameToCoordinates(from)
		right, bottom, err := excelize.CellNameToCoordinates(to)
		first, filled := places[top]
		if err != nil || !filled || right < left || table.Rows[first].At(left-1).Blank() {
			continue
		}
		value := table.Rows[first].At(left - 1)
		for i := first; i < len(table.Rows) && table.Rows[i].Number <= bottom; i++ {
			value.FromAbove = i > first
			if err := b.fill(&table.Rows[i], left-1, min(right, width), value); err != nil {
				return err
			}
		}
	}
	return nil
}

// fill gives one value to a row's columns, from the first up to the end.
func (b *budget) fill(row *Row, first, end int, value Cell) error {
	added := max(0, end-len(row.Cells))
	b.cells += max(added, end-first)
	b.text += int(min(int64(end-first)*int64(len(value.Text)), maxText+1)) // the product may not fit an int
	if b.cells > b.most.Cells || b.text > b.most.Text {
		return errTooManyCells
	}
	row.Cells = append(row.Cells, make([]Cell, added)...)
	for column := first; column < end; column++ {
		value.FromLeft = column > first
		row.Cells[column] = value
	}
	return nil
}

// Origin is the column in which a cell's value was typed: its own, unless it is merged with cells on its left.
func (r Row) Origin(column int) int {
	for r.At(column).FromLeft {
		column--
	}
	return column
}

// Repeats reports whether a cell is merged with its left neighbour, and that is one of the columns.
func (r Row) Repeats(column int, columns []int) bool {
	return r.At(column).FromLeft && slices.Contains(columns, column-1)
}
