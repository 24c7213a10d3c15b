package answersheet

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// reference is a column's letter or, where that is also a header, "C:C" as in a spreadsheet.
func (l *layout) reference(column int) string {
	letter := l.columnName(column)
	if l.headed(letter) >= 0 {
		return letter + ":" + letter
	}
	return letter
}

func (l *layout) headed(name string) int {
	name = plaintext.Fold(name)
	return slices.IndexFunc(l.headers, func(header string) bool { return plaintext.Fold(header) == name })
}

// namedColumns finds the columns that the teacher has named.
func (c *reader) namedColumns(l *layout) map[string][]int {
	find := func(name string) int {
		if at := l.headed(name); at >= 0 {
			l.roleWords++ // this row has a header that the teacher has named
			return at
		}
		name = strings.ToUpper(strings.TrimSpace(name))
		for i := range l.headers {
			if letter := l.columnName(i); name == letter || name == letter+":"+letter {
				return i
			}
		}
		return -1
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
	for _, role := range allRoles {
		columns, sure := named[role]
		if !sure && role == roleName {
			columns, sure = sheet.NameColumns(l.filledHeaders())
		} else if !sure {
			columns = strongest(func(h heading) bool { return h.role == role })
			sure = len(columns) < 2 || role != roleVariant || neverTogether(l.body, columns)
			if role != roleVariant {
				columns = columns[:min(1, len(columns))]
			}
		}
		l.roles[role] = columns
		if !sure {
			l.roles[role], l.rivals[role] = columns[:1], columns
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
		l.answers[label] = columns
		if !sure {
			l.answers[label], l.rivals[label] = columns[:1], columns
		}
	}
}

// filledHeaders leaves out the headers of empty columns, such as the name that an anonymous form never learns.
func (l *layout) filledHeaders() []string {
	headers := slices.Clone(l.headers)
	for column, header := range headers {
		if len(l.body) > 0 && sheet.NameHeader(header) != sheet.NoName && !isFilled(l.body, column) {
			headers[column] = ""
		}
	}
	return headers
}

var oneNumber = regexp.MustCompile(`^-?\d+([.,]0+)?$`)

func (l *layout) holdsOneNumber(column int) bool {
	return mostly(l.body, column, func(text string) bool { return oneNumber.MatchString(plaintext.Fold(text)) })
}

// parts reports whether the columns under a label make one answer, and adds
// those that a merged header leaves without a name.
func (c *reader) parts(l *layout, label string, columns []int, headings []heading) ([]int, bool) {
	several := c.hasSeveralValues(label)
	if first := columns[0]; len(columns) == 1 {
		next := first + 1
		// A CSV's row that is longer than its header has a flaw of its own.
		inHeader := next < len(l.headerRow.Cells) || l.Separator == 0 && l.turnedFrom == nil
		unnamed := inHeader && next < len(l.headers) && plaintext.Tidy(l.headers[next]) == ""
		oneHeader := l.headerRow.At(next).FromLeft || unnamed && l.holdsOneNumber(first) && l.holdsOneNumber(next)
		if several && oneHeader && !holdsPoints(l.body, next) {
			columns = append(columns, next)
		}
		return columns, true
	}
	numbered := headings[columns[0]].part > 0
	for i, column := range columns[1:] {
		numbered = numbered && headings[column].part != headings[columns[i]].part
	}
	sideBySide := len(columns) == 2 && columns[1] == columns[0]+1 &&
		l.holdsOneNumber(columns[0]) && !holdsPoints(l.body, columns[1])
	if several && (numbered || sideBySide) || neverTogether(l.body, columns) {
		return columns, true
	}
	answers := slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return holdsPoints(l.body, column) })
	if len(answers) > 0 && len(answers) < len(columns) {
		return c.parts(l, label, answers, headings)
	}
	return columns, false
}
