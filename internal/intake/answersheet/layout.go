package answersheet

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

const (
	headerDepth = 30
	// mostTurned bounds the rows of a table that may have a pupil a column.
	mostTurned = 200
	// noColumn, as a column's name, says that the sheet has none.
	noColumn = "-"
)

// layout says which columns of a grid hold what.
type layout struct {
	grid
	headers   []string
	headerRow sheet.Row
	body      []sheet.Row
	block
	// later holds the further blocks of a row that has several works side by side.
	later []block
	// shared marks a header that gives all the answers one column.
	shared bool
	// strays counts numbers in the header that are not labels: many mean that it is no header.
	strays int
	// guessedName marks a column of names that was known by its content alone.
	guessedName bool
	warnings    []*msg.Text
	// flaw is why the layout cannot be used, should it be the best there is.
	flaw error
}

func (l *layout) recognised() int {
	n := len(l.answers)
	if l.shared {
		n = 1 // "Ответы" may be only the upper storey of a header
	}
	for _, role := range []string{roleName, roleVariant} {
		n += min(1, len(l.roles[role]))
	}
	return n
}

// findLayout finds the header of a table, along the top or down the side. It is nil if there is none.
func (c *reader) findLayout(table sheet.Table) *layout {
	var upright, turned *layout
	if c.opts.Pupils != "columns" {
		upright = c.bestHeader(grid{Table: table})
	}
	if c.opts.Pupils != "rows" && len(table.Rows) <= mostTurned {
		turned = c.bestHeader(turn(table))
	}
	if turned != nil && turned.strays > 0 && len(turned.roles[roleName]) == 0 && c.opts.Pupils == "" {
		turned = nil // an ordinary column of variants, which happens to pass 19, 20 and 21
	}
	best := cmp.Or(upright, turned)
	if upright != nil && turned != nil {
		switch lead := cmp.Or(upright.recognised()-turned.recognised(), turned.strays-upright.strays); {
		case lead < 0:
			best = turned
		case lead == 0 && len(c.opts.Columns) == 0:
			best.flaw = msg.New("check.two_readings")
		}
	}
	if best != nil {
		c.complete(best)
	}
	return best
}

func (c *reader) bestHeader(g grid) (best *layout) {
	for at := range min(headerDepth, len(g.Rows)) {
		l := c.layoutAt(g, at)
		if len(l.answers) > 0 && l.recognised() > 1 && (best == nil || l.outranks(best)) {
			best = l
		}
	}
	return best
}

// outranks reports whether a row is a better header than one above it.
func (l *layout) outranks(upper *layout) bool {
	lowerStorey := upper.shared && !l.shared && len(l.roles[roleName]) > 0
	return l.recognised() > upper.recognised() || l.recognised() == upper.recognised() && lowerStorey
}

// layoutAt reads one row as the header. The row above may be its upper storey.
func (c *reader) layoutAt(g grid, at int) *layout {
	const widest = 1000
	l := &layout{grid: g, headerRow: g.Rows[at], headers: g.Rows[at].Texts(), body: g.Rows[at+1:]}
	l.headers = l.headers[:min(widest, len(l.headers))]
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
			if underScores = storey.score; plaintext.Tidy(header) == "" && storey.role != "" {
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
	for _, column := range allColumns(named) {
		if column < len(headings) {
			headings[column] = heading{score: true}
		}
	}
	if at > 0 {
		nameAttempts(attempts, g.Rows[at-1])
	}
	c.assignBlocks(l, headings, attempts, named)
	if g.turnedFrom == nil && len(l.roles[roleName])+len(l.roles[roleVariant]) > 0 {
		c.assignUnlabelled(l, headings)
	}
	return l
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

// namedColumns finds the columns that the teacher has named.
func (c *reader) namedColumns(l *layout) map[string][]int {
	find := func(name string) int {
		at := slices.IndexFunc(l.headers, func(header string) bool { return plaintext.Fold(header) == plaintext.Fold(name) })
		for i := 0; at < 0 && i < len(l.headers); i++ {
			if strings.EqualFold(l.columnName(i), strings.TrimSpace(name)) {
				at = i
			}
		}
		return at
	}
	named := map[string][]int{}
	for _, what := range slices.Sorted(maps.Keys(c.opts.Columns)) {
		name := c.opts.Columns[what]
		columns := []int{find(name)}
		if name == noColumn {
			columns = []int{}
		} else if columns[0] < 0 {
			columns = columns[:0]
			for part := range strings.SplitSeq(name, "+") {
				columns = append(columns, find(part))
			}
		}
		if slices.Contains(columns, -1) {
			l.flaw = msg.New("check.no_such_column", msg.Clip(name))
		} else {
			named[what] = columns
		}
	}
	return named
}

func (c *reader) assign(l *layout, headings []heading, named map[string][]int) {
	l.block = block{roles: map[string][]int{}, answers: map[string][]int{}}
	strongest := func(test func(heading) bool) (columns []int) {
		for i, h := range headings {
			switch {
			case !test(h):
			case columns == nil || h.strength > headings[columns[0]].strength:
				columns = []int{i}
			case h.strength == headings[columns[0]].strength:
				columns = append(columns, i)
			}
		}
		return columns
	}
	compete := func(what string, columns []int) {
		first, second := l.describe(columns[:1]), l.describe(columns[1:2])
		flaw := msg.New("check.two_columns", what, first, second, l.columnName(columns[0]))
		if repeatsEveryLabel(headings) {
			flaw = msg.New("check.repeated_block", what, first, second, l.columnName(columns[0]))
		}
		l.flaw = cmp.Or(l.flaw, error(flaw))
	}
	for _, role := range allRoles {
		columns, sure := named[role]
		if !sure && role == roleName {
			columns, sure = sheet.NameColumns(l.headers)
		} else if !sure {
			columns = strongest(func(h heading) bool { return h.role == role })
			if sure = len(columns) < 2 || role != roleVariant || neverTogether(l.body, columns); role != roleVariant {
				columns = columns[:min(1, len(columns))]
			}
		}
		if l.roles[role] = columns; !sure {
			compete(role, columns)
		}
	}
	for _, label := range c.labels {
		columns, sure := named[label]
		if !sure {
			if columns = strongest(func(h heading) bool { return h.label == label }); columns == nil {
				continue
			}
			slices.SortStableFunc(columns, func(a, b int) int { return headings[a].part - headings[b].part })
			columns, sure = c.parts(l, label, columns, headings)
		}
		if l.answers[label] = columns; !sure {
			compete(label, columns)
		}
	}
}

var oneNumber = regexp.MustCompile(`^-?\d+([.,]0+)?$`)

// parts reports whether the columns under a label make one answer, and adds
// those that a merged header leaves without a name.
func (c *reader) parts(l *layout, label string, columns []int, headings []heading) ([]int, bool) {
	const sampled = 100
	several := slices.ContainsFunc(c.set.Variants[:min(sampled, len(c.set.Variants))], func(v game.Variant) bool {
		values, _ := v.Key().Of(label)
		return len(values) > 1
	})
	single := func(column int) bool {
		return mostly(l.body, column, func(text string) bool { return oneNumber.MatchString(plaintext.Fold(text)) })
	}
	if first := columns[0]; len(columns) == 1 {
		next := first + 1
		// A worksheet's header row ends with its last filled cell.
		unnamed := next == len(l.headers) && l.Separator == 0 && l.turnedFrom == nil
		if next < len(l.headers) {
			unnamed = plaintext.Tidy(l.headers[next]) == ""
		}
		oneHeader := l.headerRow.At(next).FromLeft || unnamed && single(first) && single(next)
		if several && oneHeader && !holdsPoints(l.body, next) {
			columns = append(columns, next)
		}
		return columns, true
	}
	numbered := headings[columns[0]].part > 0
	for i, column := range columns[1:] {
		numbered = numbered && headings[column].part != headings[columns[i]].part
	}
	sideBySide := len(columns) == 2 && columns[1] == columns[0]+1 && single(columns[0]) && !holdsPoints(l.body, columns[1])
	return columns, several && (numbered || sideBySide) || neverTogether(l.body, columns)
}

// neverTogether reports whether no row fills two of the columns, as in a form with a section for each variant.
func neverTogether(rows []sheet.Row, columns []int) bool {
	return !slices.ContainsFunc(rows, func(row sheet.Row) bool {
		return len(slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return row.At(column).Blank() })) > 1
	})
}

var pointsCell = regexp.MustCompile(`^([01]([.,]0+)?|[+-]|[01]([.,]0+)? ?/ ?1)$`)

func holdsPoints(rows []sheet.Row, column int) bool {
	return mostly(rows, column, func(text string) bool { return pointsCell.MatchString(plaintext.Fold(text)) })
}

var wordy = regexp.MustCompile(`^[^\d@]*\pL{2}[^\d@]*$`)

// complete settles what the header alone does not.
func (c *reader) complete(l *layout) {
	variant := l.roles[roleVariant]
	if len(variant) == 1 && variant[0] < len(l.headers) && oneNumber.MatchString(plaintext.Fold(l.headers[variant[0]])) {
		// The teacher has named columns by letter in a table that has no header.
		l.body, l.headers = l.Rows[len(l.Rows)-len(l.body)-1:], make([]string, len(l.headers))
	}
	if l.roles[roleName] != nil {
		return
	}
	taken := slices.Concat(allColumns(l.roles), allColumns(l.answers), l.questions)
	for column, header := range l.headers {
		free := !slices.Contains(taken, column) && !readHeading(header, c.labels).score
		if free && mostly(l.body, column, wordy.MatchString) {
			l.roles[roleName], l.guessedName = []int{column}, true
			return
		}
	}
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
