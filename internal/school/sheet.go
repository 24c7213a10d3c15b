package school

import (
	"maps"
	"slices"
	"time"

	"kucha/checker"
	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/msg"
)

// Sheet is one upload: a table of answers, a chat, or photographs.
type Sheet struct {
	ID       SheetID   `json:"-"`
	Undone   bool      `json:"-"`
	Name     string    `json:"name"`
	Received time.Time `json:"received,omitzero"`
	// Notes is what reading it had to say, in each language.
	Notes map[msg.Lang]Notes `json:"notes"`
	Chat  bool               `json:"chat,omitempty"`
	// Photos marks photographs or their review, and Phone those that came by the phone's link.
	Photos bool `json:"photos,omitempty"`
	Phone  bool `json:"phone,omitempty"`
	// Unread says which of them gave nothing, and what to do.
	Unread []msg.Both `json:"unread,omitempty"`
	// Revises is the earlier sheet that this one is a new version of, if any.
	Revises SheetID `json:"revises,omitempty"`
}

// Notes is what reading a sheet had to say, in one language.
type Notes struct {
	Columns  []string `json:"columns"`
	Warnings []string `json:"warnings"`
}

// AddSheet adds a sheet's rows as attempts, each to the person whose it is.
func (w *Work) AddSheet(set *game.Set, sheet Sheet, readings []game.Reading) SheetID {
	sheet.ID, sheet.Received = w.Last.Sheet+1, time.Now()
	rows := make([]*arrival, len(readings))
	for i, reading := range readings {
		rows[i] = arrive(Record{Reading: reading, Source: FromSheet})
	}
	if w.justAdded(sheet.Name, rows) {
		return w.Sheets[len(w.Sheets)-1].ID
	}
	own, before := w.ByPupil(), map[PupilID]Standing{}
	for pupil, attempts := range own {
		before[pupil] = Count(attempts)
	}
	revised := w.revisedBy(rows)
	w.findVersions(rows, revised)
	w.identify(set, rows)
	orderByTime(rows)
	w.examine(set, rows, before)

	var gone []*arrival
	if revised = lists.Filter(revised, func(rows []*Attempt) bool { return !rows[0].Undone }); len(revised) > 0 {
		sheet.Revises, gone = revised[0][0].Sheet, w.goneRows(rows, revised, before)
		markUnchanged(rows, revised)
	}
	for _, row := range slices.Concat(rows, gone) {
		if row.earlier != nil {
			row.inherit(own[row.Pupil])
		}
		row.Sheet, row.Received = sheet.ID, sheet.Received
		w.append(row.Attempt)
	}
	w.followRespelt(gone, rows, before)
	w.Last.Sheet, w.Sheets = sheet.ID, append(w.Sheets, sheet)
	return sheet.ID
}

// orderByTime puts each pupil's works in the order of their own times, if all have one: the last counts.
func orderByTime(rows []*arrival) {
	places := map[PupilID][]int{}
	for i, row := range rows {
		if row.Answered() || row.Flaw != nil && !row.Time.IsZero() {
			places[row.Pupil] = append(places[row.Pupil], i)
		}
	}
	for _, own := range places {
		if slices.ContainsFunc(own, func(i int) bool { return rows[i].Time.IsZero() }) {
			continue
		}
		var works []*arrival
		for _, i := range own {
			works = append(works, rows[i])
		}
		slices.SortStableFunc(works, func(a, b *arrival) int { return a.Time.Compare(b.Time) })
		for n, i := range own {
			rows[i] = works[n]
		}
	}
}

// justAdded reports whether a sheet is the very one that came last, as after a second click.
func (w *Work) justAdded(name string, rows []*arrival) bool {
	if len(w.Sheets) == 0 || len(w.Attempts) == 0 {
		return false
	}
	last := w.Sheets[len(w.Sheets)-1]
	if last.Undone || last.Name != name || w.Attempts[len(w.Attempts)-1].Sheet != last.ID {
		return false
	}
	type placed struct {
		row int
		content
	}
	earlier, now := map[placed]int{}, map[placed]int{}
	for _, a := range lists.Filter(w.Attempts, func(a *Attempt) bool { return a.Sheet == last.ID && !a.Gone }) {
		earlier[placed{a.Row, a.content()}]++
	}
	for _, row := range rows {
		now[placed{row.Row, row.content()}]++
	}
	return maps.Equal(earlier, now)
}

// PapersIn lists a sheet's works that can be marked, whether or not they count.
func (w *Work) PapersIn(id SheetID) (papers []checker.Paper) {
	for _, a := range w.Attempts {
		if a.Sheet == id && a.Answered() && !a.unmarkable() {
			papers = append(papers, checker.Paper{Variant: a.Paper(), Answers: a.Answers})
		}
	}
	return papers
}

// Sheet finds a sheet, or is nil.
func (w *Work) Sheet(id SheetID) *Sheet {
	if at := slices.IndexFunc(w.Sheets, func(s Sheet) bool { return s.ID == id }); at >= 0 {
		return &w.Sheets[at]
	}
	return nil
}

// CurrentSheets lists the sheets that are neither undone nor revised by a later one.
func (w *Work) CurrentSheets() []Sheet {
	revised := map[SheetID]bool{}
	for _, sheet := range slices.Backward(w.Sheets) {
		if !sheet.Undone || revised[sheet.ID] {
			revised[sheet.Revises] = true
		}
	}
	return lists.Filter(w.Sheets, func(s Sheet) bool { return !s.Undone && !revised[s.ID] })
}

// Undo takes a sheet's rows out of the count, or puts them back.
func (w *Work) Undo(id SheetID, undone bool) error {
	sheet := w.Sheet(id)
	if sheet == nil {
		return ErrNotFound
	}
	sheet.Undone = undone
	for _, a := range w.Attempts {
		if a.Sheet == id {
			a.Undone = undone
		}
	}
	return nil
}
