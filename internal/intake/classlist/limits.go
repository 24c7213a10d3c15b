package classlist

import (
	"slices"

	"kucha/internal/base/msg"
	"kucha/internal/intake/sheet"
)

// limit is the most pupils that a list may have. Reading a name takes far longer than cutting it out, so what
// is plainly past the limit is refused unread.
type limit int

// lines allows for titles, totals and signatures.
func (most limit) lines() int { return int(most) + 200 }

func (most limit) ofFile() sheet.Limits {
	const megabyte = 1 << 20
	return sheet.Limits{Rows: most.lines(), Cells: 200_000, File: 3 * megabyte, Text: 2 * megabyte, Parsed: 6 * megabyte}
}

func (most limit) exceeded() error { return msg.New("students.too_large", int(most)) }

// fitsLines reports whether no line has more pieces than a whole list, with its numbers, would.
func (most limit) fitsLines(lines []line) bool {
	return !slices.ContainsFunc(lines, func(l line) bool { return len(l.pieces) > 2*most.lines() })
}

// fitsNames is for lines that hold only the columns of names.
func (most limit) fitsNames(lines []line) bool {
	const piecesOfAPupil = 4 // a number, and three parts of a name
	names, pieces := 0, 0
	for _, l := range lines {
		for _, p := range l.pieces {
			if _, name := cutNumber(p.text, listStyle{}); beginsWithName(name) {
				names++
			}
			if pieces++; names > most.lines() || pieces > piecesOfAPupil*most.lines() {
				return false
			}
		}
	}
	return true
}
