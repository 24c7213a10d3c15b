// Package classlist reads the pupils' names from a list as a teacher keeps or pastes it.
// Every line that is not empty gives a pupil, or is reported as skipped.
package classlist

import (
	"slices"
	"strings"
	"unicode/utf8"

	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

const longestName = 200

// List is a class list, read.
type List struct {
	Names   []string
	Skipped []SkippedLine
}

// SkippedLine is a line, or the words beside a name, that gave no pupil.
type SkippedLine struct {
	// Line counts from 1, as an editor or a spreadsheet shows it.
	Line   int
	Text   string
	Reason *msg.Text
}

// line is a row of the list with what was made of it.
type line struct {
	row  sheet.Row
	text string
	// pieces are those of the columns of names, and margin is what opens the line to the left of them.
	pieces []piece
	margin string
	pupils []pupil
	// aside has the names that are not pupils'.
	aside []SkippedLine
	// beside holds the words that stand by the names and are not names.
	beside []string
	// reason is why the line has no pupils.
	reason *msg.Text
	// closing marks a total or a signature.
	closing bool
}

// pupil is a name, with its number in the list if it has one.
type pupil struct {
	name     string
	number   int
	numbered bool
}

func (l *line) skip(reason string) { l.pupils, l.beside, l.reason = nil, nil, msg.New(reason) }

func (l *line) numbered() bool { return len(l.pupils) > 0 && l.pupils[0].numbered }

// Read reads an XLSX, CSV or text file of at most so many pupils. The encoding is that of sheet.Read.
func Read(name string, data []byte, encoding string, most int) (List, error) {
	tables, err := sheet.Read(name, data, encoding)
	if err != nil {
		return List{}, err
	}
	list, err := fromTables(tables)
	if len(list.Names) > most {
		list, err = List{}, msg.New("students.many", len(list.Names), most)
	}
	return list, msg.At(name, err)
}

// worksheet is a table's lines. Those from header up to body are its header.
type worksheet struct {
	sheet.Table
	lines               []line
	width, header, body int
}

func fromTables(tables []sheet.Table) (list List, err error) {
	worksheets, headed := make([]worksheet, len(tables)), false
	for i, table := range tables {
		w := &worksheets[i]
		w.Table = table
		w.lines, w.width = cutLines(table)
		w.header, w.body = findHeader(w.lines)
		headed = headed || w.body > 0
	}
	var sources []string
	for _, w := range worksheets {
		if headed && w.body == 0 { // beside a worksheet with a header, one without is taken for notes
			for n := range w.lines {
				w.lines[n].reason = msg.New("students.on_other_worksheet", w.Name)
			}
		} else if err := w.read(); err != nil {
			return List{}, err
		}
		if names := inOrder(w.lines); len(names) > 0 {
			list.Names, sources = names, append(sources, w.Name)
		}
		list.Skipped = append(list.Skipped, skippedOf(w.lines)...)
	}
	switch {
	case len(sources) == 0:
		return list, msg.New("students.none")
	case len(sources) > 1:
		return List{}, msg.New("students.worksheets", sources)
	}
	return list, nil
}

// read picks the columns of names, reads each line, and then judges the lines by those around them.
func (w worksheet) read() error {
	for i := range w.lines[:w.body] {
		if w.lines[i].read(listStyle{}); w.lines[i].reason == nil {
			w.lines[i].skip("students.above_header")
		}
	}
	body := w.lines[w.body:]
	restoreNumberCell(body)
	headers := headersOf(w.lines[w.header:w.body], w.width)
	others := keepNames(headers, body)
	if keepsSurnamesApart(body) {
		for i := range body {
			body[i].joinSurname()
		}
	}
	style := listStyle{roman: slices.ContainsFunc(body, hasRomanTwo), oneLine: len(w.lines) == 1}
	for i := range body {
		body[i].read(style)
	}
	// In a table with headers, a number before a name may as well be a variant or a mark.
	if w.body == 0 || headers[1] == "" {
		applyNumbering(body)
	}
	if w.body == 0 {
		skipOddOpening(body)
	}
	if err := sideBySide(body, style.oneLine || w.Separator == ',' && !others); err != nil {
		return err
	}
	for i := range body {
		if err := body[i].checkNames(); err != nil {
			return err
		}
	}
	return nil
}

// checkNames refuses what cannot be a name, and sets aside those who are no pupils.
func (l *line) checkNames() error {
	for _, p := range slices.Clone(l.pupils) {
		switch {
		case utf8.RuneCountInString(p.name) > longestName:
			return msg.New("students.long", l.row.Number, longestName)
		case l.hasIn(sheet.Formula, p.name):
			return msg.New("students.formula", l.row.Number)
		case sheet.IsTestPupil(p.name):
			l.setAside(p, "students.test_pupil")
		}
	}
	return nil
}

// hasIn reports whether some of a name comes from a cell of that kind.
func (l *line) hasIn(kind sheet.Kind, name string) bool {
	return slices.ContainsFunc(l.pieces, func(p piece) bool {
		if l.row.At(p.column).Kind != kind {
			return false
		}
		_, text := cutNumber(p.text, listStyle{})
		return strings.Contains(" "+name+" ", " "+text+" ")
	})
}

func (l *line) setAside(p pupil, reason string) {
	l.pupils = slices.DeleteFunc(l.pupils, func(other pupil) bool { return other == p })
	l.aside = append(l.aside, SkippedLine{l.row.Number, p.name, msg.New(reason)})
}

func skippedOf(lines []line) (skipped []SkippedLine) {
	for _, l := range lines {
		skipped = append(skipped, l.aside...)
		switch {
		case len(l.pupils)+len(l.aside) == 0:
			skipped = append(skipped, SkippedLine{l.row.Number, strings.Trim(plaintext.Tidy(l.text), ",;| "), l.reason})
		case len(l.beside) > 0:
			skipped = append(skipped, SkippedLine{l.row.Number, strings.Join(l.beside, ", "), msg.New("students.beside")})
		}
	}
	return skipped
}
