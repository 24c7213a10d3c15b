package school

import (
	"slices"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/intake/roster"
)

// arrival is a row on its way into a work.
type arrival struct {
	*Attempt
	signature
	// earlier is its latest version in another upload, if it has one.
	earlier *Attempt
}

func arrive(record Record) *arrival {
	return &arrival{Attempt: &Attempt{Record: record}, signature: record.signature()}
}

// identifier finds whose each row of one sheet is.
type identifier struct {
	*list
	work *Work
	set  *game.Set
	// named says that the sheet has names, and nameless counts its works without one, by variant.
	named    bool
	nameless map[int]int
	// taught has the people to whom the teacher has given a signature.
	taught map[signature][]PupilID
	guests map[string][]*guest
	// hasWork marks those with answers from before, and answers those found to have some in this sheet.
	hasWork, answers map[PupilID]bool
}

// guest is a named person off the list, with how they have last signed and what they wrote.
type guest struct {
	id PupilID
	signature
	answers map[string]game.Cell
}

// identify gives each row a person. A step sees all the rows before the next sees any.
func (w *Work) identify(set *game.Set, rows []*arrival) {
	id := newIdentifier(w, set, rows)
	steps := []func(*arrival) PupilID{
		id.sameRow, id.listedName, id.freeNamesake, id.taughtName, id.nearName, id.onlyHolder, id.guest,
	}
	for _, step := range steps {
		for _, row := range rows {
			if row.Pupil != 0 {
				continue
			}
			row.Pupil = step(row)
			if row.Pupil != 0 && row.Answered() {
				id.answers[row.Pupil] = true
			}
		}
	}
}

func newIdentifier(w *Work, set *game.Set, rows []*arrival) *identifier {
	id := &identifier{
		list: listOf(w.Entrants), work: w, set: set, nameless: map[int]int{}, taught: map[signature][]PupilID{},
		guests: map[string][]*guest{}, hasWork: map[PupilID]bool{}, answers: map[PupilID]bool{},
	}
	for _, row := range rows {
		if row.name != "" {
			id.named = true
		} else if row.Answered() {
			id.nameless[row.Variant]++
		}
	}
	written := map[PupilID]map[string]game.Cell{}
	for _, a := range w.Attempts {
		if a.isWork() {
			id.hasWork[a.Pupil], written[a.Pupil] = true, a.Answers
		}
		if a.Given && a.Source == FromSheet {
			id.taught[a.signature()] = append(id.taught[a.signature()], a.Pupil)
		}
	}
	for _, e := range w.Entrants {
		for _, name := range append([]string{e.Name}, e.Spellings...) {
			if key := roster.Key(name); e.Unlisted() && key != "" {
				id.guests[key] = append(id.guests[key], &guest{e.ID, signature{key, groupKey(e.Group), e.Variant}, written[e.ID]})
			}
		}
	}
	return id
}

// sameRow follows a row that has come before to where the teacher, or its signature, has put it.
func (id *identifier) sameRow(row *arrival) PupilID {
	if row.earlier == nil {
		return 0
	}
	_, listed := id.entrants[row.earlier.Pupil]
	row.Given = row.earlier.Given
	if row.Given || listed && row.earlier.signature() == row.signature {
		return row.earlier.Pupil
	}
	return 0
}

// listedName takes a name on the list. The variant decides between namesakes, and a shortened name
// is not enough against it. A full name on another variant is its pupil's, but in doubt.
func (id *identifier) listedName(row *arrival) PupilID {
	people, exact := id.fitting(row.Student)
	holders := id.holdersOf(id.set, row.Variant)
	if pupil := sole(lists.Filter(people, func(p PupilID) bool { return slices.Contains(holders, p) })); pupil != 0 {
		return pupil
	}
	pupil := sole(people)
	if exact || row.Variant == 0 || row.Drawn || id.entrants[pupil].Variant == 0 {
		return pupil
	}
	return 0
}

// freeNamesake gives «н» to the one of two namesakes who has no answers.
func (id *identifier) freeNamesake(row *arrival) PupilID {
	if !row.SaysAbsent {
		return 0
	}
	people, _ := id.fitting(row.Student)
	return sole(lists.Filter(people, func(p PupilID) bool { return !id.answers[p] && !id.hasWork[p] }))
}

// taughtName takes a signature that the teacher has identified, unless it fits the list and so may be anybody's.
func (id *identifier) taughtName(row *arrival) PupilID {
	if fitting, _ := id.fitting(row.Student); row.name == "" || len(fitting) > 1 && row.Variant == 0 {
		return 0
	}
	pupil := sole(id.taught[row.signature])
	row.Given = pupil != 0
	return pupil
}

// nearName takes a name with one wrong letter for its variant's pupil, but never in place of a work that they have.
func (id *identifier) nearName(row *arrival) PupilID {
	holders := id.holdersOf(id.set, row.Variant)
	if fitting, _ := id.fitting(row.Student); len(holders) > crowd || len(fitting) > 0 {
		return 0
	}
	return sole(lists.Filter(holders, func(p PupilID) bool {
		return !id.answers[p] && !id.hasWork[p] && oneLetterApart(id.entrants[p].Name, row.Student)
	}))
}

// onlyHolder goes by the variant in a sheet that has no names. Among named rows, a nameless work may be anybody's.
func (id *identifier) onlyHolder(row *arrival) PupilID {
	if row.name != "" || !row.SaysAbsent && (id.named || id.nameless[row.Variant] > 1) {
		return 0
	}
	return sole(id.holdersOf(id.set, row.Variant))
}

// guest finds, or makes, a person known to this work alone. A row without a name, or with one that
// fits several pupils and no variant, is a person of its own.
func (id *identifier) guest(row *arrival) PupilID {
	if row.earlier != nil && id.entrants[row.earlier.Pupil].ID == 0 {
		return row.earlier.Pupil
	}
	namesakes := id.guests[row.name]
	namesakes = namesakes[max(0, len(namesakes)-crowd):]
	if fitting, _ := id.fitting(row.Student); len(fitting) > 1 && row.Variant == 0 {
		namesakes = nil
	}
	found := lists.Filter(namesakes, func(g *guest) bool { return g.signature == row.signature })
	if len(found) == 0 {
		found = lists.Filter(namesakes, row.mayBe)
	}
	if len(found) != 1 {
		found = []*guest{{id: id.work.addGuest(row.Student, row.Group, row.Variant).ID, signature: row.signature}}
		if row.name != "" {
			id.guests[row.name] = append(id.guests[row.name], found[0])
		}
	}
	if row.Answered() {
		found[0].signature, found[0].answers = row.signature, row.Answers
	}
	return found[0].id
}

// mayBe allows for a variant or a group that one of the two lacks, and for a work sent again under another number.
func (row *arrival) mayBe(g *guest) bool {
	sameGroup := g.group == "" || row.group == "" || g.group == row.group
	sameVariant := g.variant == 0 || row.variant == 0 || g.variant == row.variant
	return sameGroup && (sameVariant || mostlySame(g.answers, row.Answers))
}
