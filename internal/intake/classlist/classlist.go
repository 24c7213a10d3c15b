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
	tables, err := sheet.ReadWithin(limit(most).ofFile(), name, data, encoding)
	if sheet.IsOverLimits(err) {
		err = msg.At(name, limit(most).exceeded())
	}
	if err != nil {
		return List{}, err
	}
	list, err := fromTables(tables, limit(most))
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

func fromTables(tables []sheet.Table, most limit) (list List, err error) {
	worksheets, headed := make([]worksheet, len(tables)), false
	for i, table := range tables {
		w := &worksheets[i]
		w.Table = table
		if w.lines, w.width = cutLines(table); !most.fitsLines(w.lines) {
			return List{}, most.exceeded()
		}
		w.header, w.body = findHeader(w.lines)
		headed = headed || w.body > 0
	}
	var sources []string
	for _, w := range worksheets {
		if headed && w.body == 0 { // beside a worksheet with a header, one without is taken for notes
			for n := range w.lines {
				w.lines[n].reason = msg.New("students.on_other_worksheet", w.Name)
			}
		} else if err := w.read(most); err != nil {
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
func (w worksheet) read(most limit) error {
	for i := range w.lines[:w.body] {
		if w.lines[i].read(listStyle{}); w.lines[i].reason == nil {
			w.lines[i].skip("students.above_header")
		}
	}
	body := w.lines[w.body:]
	restoreNumberCell(body)
	headers := headersOf(w.lines[w.header:w.body], w.width)
	others := keepNames(headers, body)
	if !most.fitsNames(body) {
		return most.exceeded()
	}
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
	unsaved, struck := l.textsOf(sheet.Formula), l.textsOf(sheet.StruckOut)
	for _, p := range slices.Clone(l.pupils) {
		inName := func(text string) bool { return strings.Contains(" "+p.name+" ", " "+text+" ") }
		switch {
		case utf8.RuneCountInString(p.name) > longestName:
			return msg.New("students.long", l.row.Number, longestName)
		case slices.ContainsFunc(unsaved, inName):
			return msg.New("students.formula", l.row.Number)
		case slices.ContainsFunc(struck, inName):
			l.setAside(p, "students.struck")
		case sheet.IsTestPupil(p.name):
			l.setAside(p, "students.test_pupil")
		}
	}
	return nil
}

// textsOf lists the pieces, without their numbers, that come from cells of a kind.
func (l *line) textsOf(kind sheet.Kind) (texts []string) {
	for _, p := range l.pieces {
		if l.row.At(p.column).Kind == kind {
			_, text := cutNumber(p.text, listStyle{})
			texts = append(texts, text)
		}
	}
	return texts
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
