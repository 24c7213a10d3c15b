package answersheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

const (
	headerDepth = 30
	widest      = 1000
	// mostTurned bounds the rows of a table that may have a pupil a column.
	mostTurned = 200
	// noColumn, as a column's name, says that the sheet has none.
	noColumn = "-"
)

// layout says which columns of a grid hold what.
type layout struct {
	grid
	// headers and headings have an item for each column. With no header row, they are empty.
	headers   []string
	headings  []heading
	headerRow sheet.Row
	body      []sheet.Row
	block
	// later holds the further blocks of a row that has several works side by side.
	later []block
	// shared marks a header that gives all the answers one column.
	shared bool
	// roleWords and labelWords count what the header itself names: the name and the variant, and tasks.
	// strays counts its numbers that are not labels, of which many mean that it is no header.
	roleWords, labelWords, strays int
	// guessedName marks a column of names that no header announces.
	guessedName bool
	// rivals has the columns that compete for one thing, and unsure marks answers whose content proves too little.
	rivals map[string][]int
	unsure bool
	// outshone says that the columns under the tasks' numbers fit the keys far worse than some others.
	outshone bool
	warnings []*msg.Text
	// flaw is why the layout cannot be used, should it be the best there is.
	flaw error
}

// findLayout reads a table with a pupil a row, or a pupil a column. It is nil if neither shows a task.
func (c *reader) findLayout(table sheet.Table) *layout {
	var upright, turned *layout
	if c.opts.Pupils != "columns" {
		upright = c.layoutOf(grid{Table: table})
	}
	if c.opts.Pupils != "rows" && len(table.Rows) <= mostTurned {
		turned = c.layoutOf(turn(table))
	}
	if upright == nil || turned == nil {
		return cmp.Or(upright, turned)
	}
	lead := cmp.Or(c.rightAnswers(upright)-c.rightAnswers(turned),
		upright.roleWords+upright.labelWords-turned.roleWords-turned.labelWords, turned.strays-upright.strays)
	if lead < 0 && c.doubt(turned) == nil {
		return turned
	}
	if lead == 0 && len(c.opts.Columns) == 0 && c.doubt(turned) == nil {
		upright.flaw = msg.New("check.two_readings")
	}
	return upright
}

func (c *reader) layoutOf(g grid) *layout {
	l := c.bestHeader(g)
	c.weigh(l)
	// Turned, an ordinary column of variants may pass 19, 20 and 21.
	mistaken := g.turnedFrom != nil && c.opts.Pupils == "" && l.strays > 0 && len(l.roles[roleName]) == 0
	if len(l.answers) == 0 && l.flaw == nil || mistaken {
		return nil
	}
	return l
}

// bestHeader takes the row that names the most or, if none names anything, the one above the first pupil's.
func (c *reader) bestHeader(g grid) (best *layout) {
	firstPupil := slices.IndexFunc(sample(g.Rows), c.isPupilsRow)
	for at := range min(headerDepth, len(g.Rows)) {
		l := c.layoutAt(g, at)
		// A pupil's answers may be 19 and 20, and a row's number and variant may be the labels 1 and 2.
		isHeader := l.roleWords > 0 || l.labelWords > l.strays && !c.hasPupil(g.Rows[at])
		if isHeader && (best == nil || l.outranks(best)) {
			best = l
		}
	}
	if best == nil {
		return c.layoutAt(g, max(firstPupil, 0)-1)
	}
	return best
}

// outranks reports whether a row is a better header than one above it.
func (l *layout) outranks(upper *layout) bool {
	if l.roleWords == 0 && upper.roleWords > 0 {
		signed := func(column int) bool { return !l.headerRow.At(column).Blank() && !l.headerRow.At(column).FromAbove }
		if l.strays > 0 || slices.ContainsFunc(upper.roles[roleName], signed) {
			return false
		}
	}
	return l.roleWords+l.labelWords > upper.roleWords+upper.labelWords
}

// layoutAt reads one row as the header, or none if it is -1. The row above may be its upper storey.
func (c *reader) layoutAt(g grid, at int) *layout {
	l := &layout{grid: g, body: g.Rows[at+1:], rivals: map[string][]int{}}
	if at >= 0 && !c.isTitle(g.Rows[at]) {
		l.headerRow = g.Rows[at]
	}
	width := len(l.headerRow.Cells)
	for _, row := range sample(l.body) {
		width = max(width, len(row.Cells))
	}
	l.headers = make([]string, min(widest, width))
	copy(l.headers, l.headerRow.Texts())
	var above sheet.Row
	if at > 0 && filled(g.Rows[at-1]) > 1 {
		above = g.Rows[at-1]
	}
	headings := make([]heading, len(l.headers))
	attempts := make([]string, len(l.headers))
	underScores, games := false, newGameFinder(c.set)
	for i, header := range l.headers {
		attempts[i], header = cutAttempt(header)
		h := readHeading(header, c.labels)
		if games != nil {
			h = games.read(h, header, attempts[i], above.At(i))
		}
		if upper := above.At(i); !upper.Blank() && !upper.FromLeft {
			storey := readHeading(upper.Text, c.labels)
			underScores = storey.score
			if plaintext.Tidy(header) == "" && storey.role != "" {
				l.headers[i], h = upper.Text, storey
			}
		}
		if h.label != "" && underScores {
			h = heading{score: true}
		}
		if _, err := strconv.Atoi(plaintext.Tidy(header)); err == nil && h.label == "" {
			l.strays++
		}
		headings[i] = h
	}
	if games != nil && games.guessed {
		l.warnings = append(l.warnings, msg.New("paper.games_in_order"))
	}
	named := c.namedColumns(l)
	l.countWords(headings)
	for _, column := range allColumns(named) {
		if column < len(headings) {
			headings[column] = heading{score: true}
		}
	}
	if at > 0 {
		nameAttempts(attempts, g.Rows[at-1])
	}
	c.assignBlocks(l, headings, attempts, named)
	l.headings = headings
	return l
}

func (c *reader) isTitle(row sheet.Row) bool {
	return filled(row) == 1 && readHeading(strings.Join(row.Texts(), ""), c.labels) == heading{}
}

func (l *layout) countWords(headings []heading) {
	seen := map[string]bool{}
	for _, h := range headings {
		switch {
		case seen[h.role+h.label]:
		case h.role == roleName, h.role == roleVariant:
			l.roleWords++
		case h.label != "":
			l.labelWords++
		}
		seen[h.role+h.label] = true
	}
}

func allColumns(columns map[string][]int) []int {
	return slices.Concat(slices.Collect(maps.Values(columns))...)
}

func filled(row sheet.Row) (n int) {
	for _, cell := range row.Cells {
		if !cell.Blank() && !cell.FromLeft {
			n++
		}
	}
	return n
}

// describe names columns for the teacher: C «Задание 19».
func (l *layout) describe(columns []int) *msg.Text {
	const longest = 30
	column := columns[0]
	described := msg.New("check.verbatim", l.columnName(column))
	if column < len(l.headers) && plaintext.Tidy(l.headers[column]) != "" {
		header := []rune(plaintext.Tidy(l.headers[column]))
		if len(header) > longest {
			header = append(header[:longest], '…')
		}
		described = msg.New("check.column", l.columnName(column), string(header))
	}
	if most := 6; len(columns) > most {
		return msg.New("check.and_more", described, len(columns)-1)
	}
	if len(columns) > 1 {
		return msg.New("check.columns_joined", described, l.describe(columns[1:]))
	}
	return described
}
