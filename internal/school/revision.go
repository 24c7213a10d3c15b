package school

import (
	"maps"
	"slices"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/intake/roster"
)

// few is so short a sheet that a likeness to another says little, and one respelt name would hide it.
const few = 3

// revisedBy lists the rows of each sheet, the latest first, at least half of whose names an upload repeats.
// A new version is told by its names, since it is often saved under another file's name.
func (w *Work) revisedBy(rows []*arrival) (revised [][]*Attempt) {
	if len(w.Sheets) == 0 {
		return nil
	}
	names, bySheet := map[string]bool{}, map[SheetID][]*Attempt{}
	for _, row := range rows {
		names[row.name] = true
	}
	for _, a := range w.Attempts {
		if a.Source == FromSheet && !a.Gone {
			bySheet[a.Sheet] = append(bySheet[a.Sheet], a)
		}
	}
	for _, sheet := range slices.Backward(w.Sheets) {
		earlier := bySheet[sheet.ID]
		repeated := lists.Filter(earlier, func(a *Attempt) bool {
			respelt := func(row *arrival) bool { return alike(a.Student, row.Student) }
			return names[roster.Key(a.Student)] || len(earlier) <= few && slices.ContainsFunc(rows, respelt)
		})
		if len(repeated) > 0 && 2*len(repeated) >= len(earlier) {
			revised = append(revised, earlier)
		}
	}
	return revised
}

// findVersions pairs rows with their earlier versions: the very same row in any upload or else, in a
// sheet that this one revises, a row of the same name and time that has since been corrected.
func (w *Work) findVersions(rows []*arrival, revised [][]*Attempt) {
	taken := map[AttemptID]bool{}
	match := func(earlier []*Attempt, blur func(*content), fits func(*Attempt, *arrival) bool) {
		key := func(a *Attempt) content {
			c := a.content()
			blur(&c)
			return c
		}
		pool := map[content][]*Attempt{}
		for _, a := range earlier {
			pool[key(a)] = append(pool[key(a)], a)
		}
		for _, row := range rows {
			if row.earlier != nil || len(pool) == 0 {
				continue
			}
			own := key(row.Attempt)
			pool[own] = dropWhile(pool[own], func(a *Attempt) bool { return taken[a.line()] })
			if len(pool[own]) > 0 && fits(pool[own][0], row) {
				row.earlier = pool[own][0]
				row.Line, taken[row.earlier.line()] = row.earlier.line(), true
			}
		}
	}
	latestFirst := lists.Filter(w.Attempts, func(a *Attempt) bool { return a.Source == FromSheet })
	slices.SortStableFunc(latestFirst, func(a, b *Attempt) int { return int(b.Sheet - a.Sheet) })
	match(latestFirst, func(*content) {}, func(*Attempt, *arrival) bool { return true })
	works := lists.Filter(slices.Concat(revised...), (*Attempt).Answered)
	sameWork := func(a *Attempt, row *arrival) bool { return mostlySame(a.Answers, row.Answers) }
	match(w.resigned(works), func(c *content) { c.answers, c.variant, c.group = "", 0, "" }, sameWork)
	match(works, func(c *content) { c.answers = "" }, func(a *Attempt, row *arrival) bool {
		same, _ := shared(a.Answers, row.Answers)
		return row.Answered() && (same > 0 || row.name != "" && len(rows) > few && !a.Given)
	})
	match(works, func(c *content) { c.answers, c.variant = "", 0 }, sameWork)
}

// resigned is the works that the teacher has given away, as they would be if the file were put right to agree.
func (w *Work) resigned(works []*Attempt) (all []*Attempt) {
	for _, a := range lists.Filter(works, func(a *Attempt) bool { return a.Given }) {
		signed := *a
		signed.Student = w.Entrant(a.Pupil).Name
		all = append(all, &signed)
	}
	return all
}

// markUnchanged finds the pupils whose rows are just as in the previous version of the sheet. A short sheet
// for a few of them, in between, is no such version.
func markUnchanged(rows []*arrival, revised [][]*Attempt) {
	at := slices.IndexFunc(revised, func(sheet []*Attempt) bool { return 2*len(sheet) >= len(rows) })
	if at < 0 {
		return
	}
	was, now := map[PupilID][]content{}, map[PupilID][]content{}
	for _, a := range revised[at] {
		was[a.Pupil] = append(was[a.Pupil], a.content())
	}
	for _, row := range rows {
		now[row.Pupil] = append(now[row.Pupil], row.content())
	}
	for _, row := range rows {
		row.Unchanged = slices.Equal(was[row.Pupil], now[row.Pupil])
	}
}

func dropWhile[T any](items []T, dropped func(T) bool) []T {
	for len(items) > 0 && dropped(items[0]) {
		items = items[1:]
	}
	return items
}

// inherit gives a row what the teacher has said of the very same one, so that no question is asked twice.
// Leave to take answers away holds only for those that there were then.
func (row *arrival) inherit(own []*Attempt) {
	same := row.earlier
	if same == nil || !same.Repeats(row.Attempt) {
		return
	}
	overtaken := slices.ContainsFunc(own, func(a *Attempt) bool {
		return a.ID > same.ID && a.Sheet != same.Sheet && a.isWork() && !a.IsWord()
	})
	row.Removed = same.Removed && (!overtaken || same.Answered() || same.Flaw != nil)
	row.Accepted = same.Accepted && !overtaken
}

// goneRows stands in for the rows that count, or wait, in the revised sheets, of people whom the upload does not name.
func (w *Work) goneRows(rows []*arrival, revised [][]*Attempt, before map[PupilID]Standing) (gone []*arrival) {
	named, isRevised := map[PupilID]bool{}, map[SheetID]bool{}
	for _, row := range rows {
		named[row.Pupil] = true
	}
	for _, sheet := range revised {
		isRevised[sheet[0].Sheet] = true
	}
	own := w.ByPupil()
	inRevised := func(a *Attempt) bool { return a != nil && isRevised[a.Sheet] }
	for _, e := range w.Entrants {
		s := before[e.ID]
		if named[e.ID] || (!inRevised(s.Work) || s.Work.Gone) && !slices.ContainsFunc(s.Held, inRevised) {
			continue
		}
		named := game.Reading{Submission: game.Submission{Student: e.Name}}
		row := arrive(Record{Reading: named, Source: FromSheet, Gone: true})
		row.Pupil, row.Accepted = e.ID, !s.Answered()
		if earlier := lists.Filter(own[e.ID], func(a *Attempt) bool { return a.Gone }); len(earlier) > 0 && !row.Accepted {
			row.earlier = earlier[len(earlier)-1]
		}
		gone = append(gone, row)
	}
	return gone
}

// followRespelt finds the guests whose row has gone only because its name has been put right. Nothing is
// asked about those, and the teacher's word on the row is copied to its new owner.
func (w *Work) followRespelt(gone, rows []*arrival, before map[PupilID]Standing) {
	const most = 100 // each is compared with each
	own := w.ByPupil()
	for _, old := range gone[:min(most, len(gone))] {
		s := before[old.Pupil]
		heirs := lists.Filter(rows, func(row *arrival) bool {
			isNew := row.earlier == nil && row.Paper() == s.Variant && !before[row.Pupil].Answered()
			return isNew && mostlySame(s.bare.Answers, row.Answers) &&
				(old.name == "" || akin(old.Student, row.Student) || !w.Entrant(row.Pupil).Unlisted())
		})
		if len(heirs) != 1 || !w.Entrant(old.Pupil).Unlisted() {
			continue
		}
		old.Accepted = true
		for _, a := range own[old.Pupil] {
			if a.IsWord() && a.live() {
				w.add(heirs[0].Pupil, a.Record).Decisions = maps.Clone(a.Decisions)
				continue
			}
			for label, decision := range a.Decisions {
				if sameText(a.Answers[label].Text, heirs[0].Answers[label].Text) {
					heirs[0].decide(label, decision)
				}
			}
		}
	}
}
