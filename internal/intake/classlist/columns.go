package classlist

import (
	"slices"
	"strings"

	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
)

// column is what a table's column holds, judged by its first cells.
type column struct {
	header string
	// worded counts the cells that hold more than a mark, a date or an address.
	worded int
	// candidates counts those that are no title or signature either. Of them, shaped counts those written as a
	// name or a part of one is, and of these some are full names and some initials.
	candidates, shaped, full, initials int
	distinct                           map[string]bool
}

func survey(headers []string, body []line) []column {
	const sample = 60
	columns := make([]column, len(headers))
	for i := range columns {
		columns[i] = column{header: headers[i], distinct: map[string]bool{}}
	}
	for _, l := range body[:min(sample, len(body))] {
		counted := -1
		for _, p := range l.pieces {
			if p.column != counted && columns[p.column].count(p.text) {
				counted = p.column
			}
		}
	}
	return columns
}

// count reports whether a piece may be a name. A cell is judged by its first such piece.
func (c *column) count(text string) bool {
	if detail.MatchString(text) {
		return false
	}
	c.worded++
	number, name := cutNumber(text, listStyle{roman: true})
	if reason, _ := notAName(text, name, number.numbered); reason != "" {
		return false
	}
	c.candidates++
	c.distinct[name] = true
	switch {
	case initials.MatchString(name):
		c.initials++
	case beginsWithName(name):
		c.full++
	case !oneWord.MatchString(sheet.Unbracketed(name)) && !allCapitals.MatchString(name):
		return true
	}
	c.shaped++
	return true
}

func (c column) mostly(count int) bool { return count > 0 && 2*count >= c.candidates }

// holdsNames leaves out a column that says the same few things again and again: a teacher, a town, a status.
func (c column) holdsNames() bool {
	const few, repeats = 5, 3
	return c.mostly(c.shaped) && (len(c.distinct) > few || c.candidates < repeats*len(c.distinct))
}

func those(columns []column, test func(column) bool) (places []int) {
	for i, c := range columns {
		if test(c) {
			places = append(places, i)
		}
	}
	return places
}

// byContent picks the columns of names. If those do not add up to a full name, it leaves nothing out.
func byContent(columns []column) []int {
	named := those(columns, column.holdsNames)
	if len(named) > 1 || len(named) == 1 && columns[named[0]].mostly(columns[named[0]].full) {
		return named
	}
	return those(columns, func(c column) bool {
		return c.header == "" || c.holdsNames() || sheet.NameHeader(c.header) != sheet.NoName
	})
}

// byHeader picks the columns whose headers speak of the pupil's name and of nobody else's, if there are any.
// Parts says that they are the parts of one name, in order.
func byHeader(columns []column) (places []int, parts bool) {
	own := those(columns, func(c column) bool { return c.worded > 0 && isOwnHeader(c.header) })
	headers := make([]string, len(columns))
	for _, i := range own {
		headers[i] = columns[i].header
		if part := sheet.NameHeader(headers[i]); pupilWord.MatchString(plaintext.Fold(headers[i])) &&
			columns[i].mostly(columns[i].full) && (part == sheet.NoName || part >= sheet.FullName) {
			places = append(places, i) // beside «ФИО ребёнка», a plain «ФИО» is a parent's
		}
	}
	if places != nil {
		return places, false
	}
	places, sure := sheet.NameColumns(headers)
	if !sure || places == nil {
		return own, false
	}
	if len(places) == 1 { // a bare letter is a mark or a sex unless its header calls it an initial
		places = append(places, those(columns, func(c column) bool { return initialsHeader.MatchString(c.header) })...)
	}
	// «Фамилия, имя» above whole names is one header, though its comma has cut it in two.
	first := columns[places[0]]
	return places, len(places) > 1 && !first.mostly(first.full) && first.candidates >= columns[places[1]].candidates/2
}

// keepNames leaves in each line only the cells of the pupils' names, and their numbers.
// It reports whether the table has anything else.
func keepNames(headers []string, body []line) (others bool) {
	columns := survey(headers, body)
	places, parts := byHeader(columns)
	if places == nil {
		places = byContent(columns)
	}
	for i, c := range columns {
		goesOn := c.header == "" && c.holdsNames() || c.mostly(c.initials) && slices.Contains(places, i-1)
		if goesOn && !parts && !slices.Contains(places, i) {
			places = append(places, i)
		}
	}
	kept := make([]bool, len(columns)+1)
	for _, i := range places {
		kept[i] = true
	}
	for i := range body {
		l := &body[i]
		if len(l.pieces) > 0 && !kept[l.pieces[0].column] {
			l.margin = l.pieces[0].text
		}
		l.pieces = slices.DeleteFunc(l.pieces, func(p piece) bool {
			if kept[p.column] || (p.column == 0 || kept[p.column+1]) && isNumber(p.text) {
				return false
			}
			if headers[p.column] == "" && !detail.MatchString(p.text) {
				l.beside = append(l.beside, p.text)
			}
			others = true
			return true
		})
		if parts {
			l.joinParts(places)
		}
	}
	return others
}

// joinParts makes one piece of the cells of a name.
func (l *line) joinParts(columns []int) {
	var words []string
	from := columns[0]
	for _, column := range columns {
		if kind := l.row.At(column).Kind; kind == sheet.StruckOut || kind == sheet.Formula {
			from = column // one such part spoils the name
		}
		for _, p := range l.pieces {
			if p.column == column && !plaintext.IsDash(p.text) {
				words = append(words, p.text)
			}
		}
	}
	l.pieces = slices.DeleteFunc(l.pieces, func(p piece) bool { return p.column >= slices.Min(columns) })
	if words != nil {
		l.pieces = append(l.pieces, piece{text: strings.Join(words, " "), column: from})
	}
}
