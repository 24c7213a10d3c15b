package answersheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/sheet"
	"kucha/internal/kind/kinds"
)

// partSeparator joins the columns of one answer.
const partSeparator = "; "

// rowReader turns the rows of one layout into answers.
type rowReader struct {
	*reader
	*layout
	// block is the one being read.
	block
	found *Sheet
	// qualified adds the worksheet's name to addresses.
	qualified bool
	// ragged says that some row is no longer than the header.
	ragged, moodle bool
	// byTeacher says that no form or quiz has made the sheet, so that a plus in it is a tick.
	byTeacher bool
	// latest has each pupil's work so far, in a sheet with a row for each answer.
	latest map[signed]int
	// otherSet is the code of another set, if a row bears one.
	otherSet string
	// works indexes the rows found that were handed in, and stamps has the time of each, as it was written.
	works  []int
	stamps []string
}

func (r *rowReader) read() error {
	r.moodle = r.fromMoodle()
	if r.moodle {
		r.body = r.withTriesJoined()
	}
	r.byTeacher, r.latest = !r.fromForm(), map[signed]int{}
	r.ragged = slices.ContainsFunc(r.body, func(row sheet.Row) bool { return len(row.Cells) <= len(r.headerRow.Cells) })
	blocks := r.blocks()
	var hidden []string
	for i, row := range r.body {
		r.block = blocks[0]
		name := row.Join(r.roles[roleName])
		if r.isNotAPupil(row, name, i == 0) {
			continue
		}
		before := len(r.works)
		if err := r.readRow(row, name, blocks); err != nil {
			return err
		}
		if row.Hidden && len(r.works) > before {
			hidden = append(hidden, cmp.Or(msg.Clip(name), strconv.Itoa(row.Number)))
		}
	}
	r.block = blocks[0]
	r.setTimes()
	r.warnOfCorrections()
	if hidden != nil {
		r.warnings = append(r.warnings, msg.New("check.hidden_rows", msg.SomeOf(hidden)))
	}
	return nil
}

// readRow reads each work in a pupil's row. A row with none is absent or blank.
func (r *rowReader) readRow(row sheet.Row, name string, blocks []block) error {
	var absent, answered bool
	for _, r.block = range blocks {
		cells := r.cells(row)
		switch {
		case r.isAbsent(row, cells):
			absent = true
		case r.hasWork(row, cells):
			answered = true
			if err := r.readWork(row, name, cells); err != nil {
				return err
			}
		}
	}
	r.block = blocks[0]
	if answered || sheet.IsCaption(name) && !absent {
		return nil
	}
	empty := r.reading(row, name)
	empty.SaysAbsent = absent
	if number, _ := variantNumber(row.Join(r.roles[roleVariant])); r.set.Variant(number) != nil {
		empty.Variant = number
	}
	switch {
	case name != "" || absent && empty.Variant != 0 && !r.list.Empty():
		r.found.Rows = append(r.found.Rows, empty)
	case absent:
		r.warn(row, name, msg.New("check.nameless_absence"))
	}
	return nil
}

func (r *rowReader) reading(row sheet.Row, name string) game.Reading {
	return game.Reading{Submission: game.Submission{Row: row.Number, Student: name, Group: row.Join(r.roles[roleGroup])}}
}

// hasWork reports whether a block has answers. A dash is an answer left out, except in a block among several, which
// was not attempted, and in Moodle's row for a pupil who never began.
func (r *rowReader) hasWork(row sheet.Row, cells map[string]game.Cell) bool {
	neverBegan := r.moodle && r.roles[roleState] != nil && plaintext.IsDash(row.Join(r.roles[roleState]))
	dashIsNothing := len(r.later) > 0 || neverBegan
	for _, cell := range cells {
		if cell.Text != "" && (!dashIsNothing || !plaintext.IsDash(cell.Text) && !isEmptyCloze(cell.Text)) {
			return true
		}
	}
	return false
}

func isEmptyCloze(text string) bool {
	parts := clozeParts(text)
	return parts != nil && !slices.ContainsFunc(parts, func(part string) bool { return part != "" })
}

func (r *rowReader) readWork(row sheet.Row, name string, cells map[string]game.Cell) error {
	if r.continueWork(row, cells) {
		return nil
	}
	work := r.reading(row, name)
	flaw := r.rowFlaw(row)
	if state := row.Join(r.roles[roleState]); flaw == nil && !r.isFinished(state) {
		flaw, work.Harmless = msg.New("check.unfinished", msg.Clip(state)), true
	}
	if flaw == nil {
		flaw = r.readVariant(row, &work)
	}
	if flaw == nil {
		paper := r.set.Variant(cmp.Or(work.Variant, r.listedVariant(name)))
		key := kinds.Written(cmp.Or(paper, &r.set.Variants[0]))
		for _, answer := range key {
			if r.answers[answer.Label] == nil {
				return msg.New("check.no_answer_column", answer.Label)
			}
		}
		if len(r.roles[roleTask]) > 0 {
			flaw = r.keepOwnTask(row, cells)
		} else {
			flaw = r.splitShared(row, key, cells)
		}
	}
	r.readTicks(cells)
	switch {
	case flaw != nil:
		work.Flaw = msg.InBoth(r.at(row, name, flaw))
	case r.addToEarlier(work, cells):
		return nil
	default:
		work.Answers = cells
	}
	if !work.Harmless {
		r.works, r.stamps = append(r.works, len(r.found.Rows)), append(r.stamps, row.Join(r.roles[roleTime]))
	}
	r.found.Rows = append(r.found.Rows, work)
	return nil
}

// continueWork adds to the last work a row whose name and some answers are merged with the row above:
// such a row holds the second value of an answer.
func (r *rowReader) continueWork(row sheet.Row, cells map[string]game.Cell) bool {
	names := r.roles[roleName]
	if len(names) == 0 || !row.At(names[0]).FromAbove || len(r.works) == 0 || len(r.later) > 0 {
		return false
	}
	last := &r.found.Rows[r.works[len(r.works)-1]]
	merged := func(label string) bool {
		return slices.ContainsFunc(r.answers[label], func(column int) bool { return row.At(column).FromAbove })
	}
	if !slices.ContainsFunc(r.labels, merged) || last.Student != row.Join(names) || last.Flaw != nil {
		return false
	}
	for label, cell := range cells {
		if !merged(label) && cell.Text != "" {
			last.Answers[label] = joined(last.Answers[label], cell)
		}
	}
	return true
}

// splitShared gives each task its own answer where one cell holds them all.
func (r *rowReader) splitShared(row sheet.Row, key game.Answers, cells map[string]game.Cell) *msg.Text {
	origin := -1
	for _, answer := range key {
		columns := r.answers[answer.Label]
		if len(columns) == 0 || origin >= 0 && row.Origin(columns[0]) != origin {
			return nil
		}
		origin = row.Origin(columns[0])
	}
	whole := cells[key[0].Label]
	if len(key) == 1 && clozeParts(whole.Text) == nil {
		return nil
	}
	parts := splitAnswers(whole.Text, key)
	if parts == nil || whole.Source.Spoilt() {
		return msg.New("check.not_split", msg.Clip(plaintext.Tidy(whole.Text)), key[0].Label)
	}
	if strings.Join(parts, "") == "" {
		parts[0] = "-" // the work was handed in, though empty
	}
	clear(cells)
	for i, answer := range key {
		cells[answer.Label] = game.Cell{Text: parts[i], Address: whole.Address}
	}
	return nil
}

func (r *rowReader) setTimes() {
	if len(r.roles[roleTime]) == 0 {
		return
	}
	unread := false
	for i, moment := range readTimes(r.stamps) {
		r.found.Rows[r.works[i]].Time, unread = moment, unread || moment.IsZero()
	}
	if unread {
		r.warnings = append(r.warnings, msg.New("check.bad_times", r.describe(r.roles[roleTime])))
	}
}

func (r *rowReader) warn(row sheet.Row, student string, message *msg.Text) {
	r.warnings = append(r.warnings, r.at(row, student, message))
}

// at says which row a message is about.
func (r *rowReader) at(row sheet.Row, student string, message *msg.Text) *msg.Text {
	place := msg.New("check.row", row.Number)
	if r.turnedFrom != nil {
		place = msg.New("check.turned_row", sheet.ColumnName(row.Number-1))
	}
	if r.qualified {
		place = msg.New("check.within", msg.New("check.worksheet", r.Name), place)
	}
	if student != "" {
		place = msg.New("check.whose", place, msg.Clip(student))
	}
	return msg.New("common.at", place, message)
}

var sources = map[sheet.Kind]game.CellSource{
	sheet.Untyped: game.FromCSV, sheet.Number: game.FromNumber, sheet.Date: game.FromDate, sheet.Formula: game.FromFormula,
	sheet.StruckOut: game.StruckOut,
}

// cells gathers a row's answers, joining those that are split over columns.
func (r *rowReader) cells(row sheet.Row) map[string]game.Cell {
	cells := make(map[string]game.Cell, len(r.answers))
	for label, columns := range r.answers {
		var cell game.Cell
		if len(columns) == 0 {
			cell.Source = game.NotAsked
		}
		for _, column := range columns {
			part := row.At(column)
			// A caption merged across the table is not an answer.
			caption := part.FromLeft && !r.isAnswerColumn(row.Origin(column))
			if !part.Blank() && !caption && !row.Repeats(column, columns) {
				cell = joined(cell, game.Cell{Text: part.Text, Address: r.address(row, column), Source: sources[part.Kind]})
			}
		}
		if r.qualified && cell.Address != "" {
			cell.Address = r.Name + "!" + cell.Address
		}
		cells[label] = cell
	}
	return cells
}

// joined adds a part to an answer.
func joined(cell, part game.Cell) game.Cell {
	if cell.Text == "" {
		return part
	}
	cell.Text, cell.Address = cell.Text+partSeparator+part.Text, cell.Address+", "+part.Address
	if part.Source.Spoilt() {
		cell.Source = part.Source
	}
	return cell
}

// rowFlaw is why a row must not be marked, whatever its variant.
func (r *rowReader) rowFlaw(row sheet.Row) *msg.Text {
	// An answer with an unquoted separator pushes the cells after it into the wrong columns.
	if width := len(r.headerRow.Cells); r.Separator != 0 && width > 0 && len(row.Cells) > width {
		if r.ragged || filled(sheet.Row{Cells: row.Cells[width:]}) > 0 {
			return msg.New("check.long_row", string(r.Separator))
		}
	}
	return cmp.Or(r.struckOwner(row), r.foreignCode(row.Join(r.roles[roleSet])))
}
