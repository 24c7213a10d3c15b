package school

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"kucha/game"
	"kucha/internal/base/msg"
)

var labels = []string{"19", "20", "21"}

func cellsOf(texts []string) map[string]game.Cell {
	cells := map[string]game.Cell{}
	for i, text := range texts {
		cells[labels[i]] = game.Cell{Text: text}
	}
	return cells
}

// desk is a work with its set, as a teacher has it before them.
type desk struct {
	*Work
	set *game.Set
	t   *testing.T
}

// listed makes a set of nine variants, the first of which bear names. The pupils' ids are their variants.
func listed(t *testing.T, names ...string) desk {
	d := desk{&Work{}, &game.Set{Variants: make([]game.Variant, 9)}, t}
	for i := range d.set.Variants {
		d.set.Variants[i].Number = i + 1
	}
	for i, name := range names {
		d.set.Variants[i].Student = name
	}
	d.ListNames(d.set)
	return d
}

// readingOf reads "name;variant;19;20;21", "name;н", or "name;?" for a flawed row. A name may end in @minute or /group.
func readingOf(row string) (r game.Reading) {
	fields := strings.Split(row, ";")
	name, minute, timed := strings.Cut(fields[0], "@")
	r.Student, r.Group, _ = strings.Cut(name, "/")
	if n, _ := strconv.Atoi(minute); timed {
		r.Time = time.Date(2026, 9, 1, 10, n, 0, 0, time.UTC)
	}
	r.Variant, _ = strconv.Atoi(fields[1])
	if r.SaysAbsent = fields[1] == "н"; fields[1] == "?" {
		r.Flaw = &msg.Both{English: "a flaw"}
	}
	if cells := cellsOf(fields[2:]); anyWritten(cells) {
		r.Answers = cells
	}
	return r
}

func (d desk) upload(rows ...string) Changes {
	var readings []game.Reading
	for _, row := range rows {
		readings = append(readings, readingOf(row))
	}
	id := d.AddSheet(d.set, Sheet{Name: fmt.Sprint(len(d.Sheets))}, readings)
	return ChangesBy(id, d.People(d.set))
}

// rowOf writes a standing as upload takes it, with "!" after a cell that the teacher has settled.
func rowOf(s Standing) string {
	if s.Absent {
		return ";н"
	}
	if !s.Handed() {
		return ""
	}
	row := fmt.Sprint(";", s.Variant)
	for _, label := range labels {
		row += ";" + s.Answers[label].Text
		if s.Answers[label].Settled != nil {
			row += "!"
		}
	}
	return row
}

// counted lists the works that are marked and the absences, with "?" after each pupil whose mark waits.
func (d desk) counted() string {
	var rows []string
	for _, p := range d.People(d.set) {
		switch {
		case p.Waits():
			rows = append(rows, p.Name+rowOf(p.Standing)+"?")
		case p.Marked(), p.Standing.Absent:
			rows = append(rows, p.Name+rowOf(p.Standing))
		}
	}
	return strings.Join(rows, " | ")
}

func (d desk) want(rows ...string) {
	d.t.Helper()
	if got := d.counted(); got != strings.Join(rows, " | ") {
		d.t.Errorf("\ngot  %s\nwant %s", got, strings.Join(rows, " | "))
	}
}

func (d desk) questions() []Question { return Questions(d.People(d.set)) }

// reply answers the open questions, which must be so many, all alike.
func (d desk) reply(count int, yes bool) {
	d.t.Helper()
	var replies []Reply
	for _, q := range d.questions() {
		reply := q.Accept()
		reply.Yes = yes
		replies = append(replies, reply)
	}
	if len(replies) != count {
		d.t.Fatalf("%d questions, not %d: %s", len(replies), count, d.counted())
	}
	must(d.t, d.Answer(d.set, replies...))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// typeIn changes a pupil's row of the grid by pairs of a label and a text.
func (d desk) typeIn(pupil PupilID, pairs ...string) {
	d.t.Helper()
	s := Count(d.ByPupil()[pupil])
	variant := d.Entrant(pupil).Variant
	if s.Answered() {
		variant = s.Variant
	}
	edit := Edit{Pupil: pupil, Variant: cmp.Or(variant, 1), WasVariant: variant, Cells: map[string]CellEdit{}}
	for i := 0; i < len(pairs); i += 2 {
		edit.Cells[pairs[i]] = CellEdit{Text: pairs[i+1], Was: s.Answers[pairs[i]].Text}
	}
	must(d.t, d.SaveGrid(d.set, []Edit{edit}))
}

func (d desk) submit(seat Seat, name string, texts ...string) {
	d.HandIn(seat, game.Submission{Student: name, Variant: seat.Variant, Answers: cellsOf(texts)})
}
