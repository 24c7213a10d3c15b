package school

import (
	"cmp"
	"slices"

	"kucha/checker"
)

// ChooseCounted records whose mark counts for some pupils: see Entrant.Counted.
func (w *Work) ChooseCounted(codes map[PupilID]string) error {
	for pupil, code := range codes {
		e := w.Entrant(pupil)
		if e == nil {
			return ErrNotFound
		}
		e.Counted = code
	}
	return nil
}

// Retaker is a pupil who erred or has no work.
type Retaker struct {
	*Person
	// Paper is the variant that they had, or were to have; 0 if that is not known.
	Paper int
	// Result is nil if they have no work.
	Result *checker.Result
	// AtBest is the most that their mark for the work can come to without a retake. It is 0 if they have none.
	AtBest int
	// Elsewhere, if set, is why they hardly need a retake of this work.
	Elsewhere Elsewhere
}

// Retakers lists, in the order of the report's people, who has surely lost a point or has no work.
// Undecided are those of whom that depends on something that waits for the teacher.
func (r *Report) Retakers() (all []Retaker, undecided []*Person) {
	results, missing := map[*Person]*checker.Result{}, map[*Person]bool{}
	for i := range r.Results {
		results[r.Results[i].Author] = &r.Results[i].Result
	}
	for _, p := range r.Missing {
		missing[p] = true
	}
	for _, p := range r.People {
		switch result := results[p]; {
		case p.Left:
		case p.Waits():
			undecided = append(undecided, p)
		case missing[p]:
			all = append(all, Retaker{Person: p, Paper: p.Variant})
		case result == nil:
		case result.Failed():
			all = append(all, Retaker{Person: p, Paper: result.Variant, Result: result, AtBest: result.AtBest})
		case result.Pending > 0:
			undecided = append(undecided, p)
		}
	}
	return all, undecided
}

// Group is a work with its retakes, the earliest first. One mark of a pupil's in it counts.
type Group []Column

// Arrange puts each retake after its original, and decides which marks count.
// Of retakes whose original is not in the journal, the earliest takes its place.
func (j *Journal) Arrange() {
	var groups []Group
	var retakes []Column
	for _, column := range j.Columns {
		isOriginal := func(c Column) bool { return c.Set.Code == column.Set.RetakeOf }
		if column.Set.RetakeOf != "" &&
			(slices.ContainsFunc(j.Columns, isOriginal) || slices.ContainsFunc(groups, column.belongsTo)) {
			retakes = append(retakes, column)
		} else {
			groups = append(groups, Group{column})
		}
	}
	for _, retake := range retakes {
		at := slices.IndexFunc(groups, retake.belongsTo)
		if at < 0 { // its original is a retake too, which takes an edited file
			groups = append(groups, Group{retake})
			continue
		}
		retake.Original = groups[at][0].SetID
		groups[at] = append(groups[at], retake)
	}
	for _, group := range groups {
		group.decide()
	}
	j.Columns = slices.Concat(groups...)
}

func (c Column) belongsTo(g Group) bool {
	return c.Set.RetakeOf == g[0].Set.Code || c.Set.RetakeOf == g[0].Set.RetakeOf
}

// Group finds the group that a set is in; it is nil if the journal has no such set.
func (j *Journal) Group(setID int64) Group {
	at := slices.IndexFunc(j.Columns, func(c Column) bool { return c.SetID == setID })
	if at < 0 {
		return nil
	}
	original := cmp.Or(j.Columns[at].Original, setID)
	return slices.DeleteFunc(slices.Clone(j.Columns), func(c Column) bool {
		return c.SetID != original && c.Original != original
	})
}

// Outdone names the pupils for whom the teacher's choice counts, though they have a better mark.
func (j *Journal) Outdone(original Column) (names []string) {
	if original.Final == nil {
		return nil
	}
	group := j.Group(original.SetID)
	for _, pupil := range j.Rows() {
		final := original.Final[pupil.ID]
		better := func(c Column) bool { return c.Scores[pupil.ID].Grade() > final.Grade() }
		if !final.Waits() && slices.ContainsFunc(group, better) {
			names = append(names, pupil.Name)
		}
	}
	return names
}

// Retaken reports whether a pupil has a retake, done or still expected.
func (g Group) Retaken(pupil PupilID) bool {
	return slices.ContainsFunc(g[1:], func(c Column) bool {
		return c.Scores[pupil].Expected || c.Scores[pupil].rank() > 0
	})
}

// Undecided reports whether a pupil has a mark in one sitting, which another that waits may yet beat.
func (g Group) Undecided(pupil PupilID) bool {
	return g[0].Final[pupil].Waits() && slices.ContainsFunc(g, func(c Column) bool { return c.Scores[pupil].Grade() > 0 })
}

// Elsewhere is what a pupil has in the other sittings of a work.
type Elsewhere int

// The zero Elsewhere is nothing that would spare them a retake.
const (
	// Flawless is a work without a mistake.
	Flawless Elsewhere = iota + 1
	// Awaited is a paper of a later retake that they have yet to hand in.
	Awaited
)

// Elsewhere looks at a pupil's sittings but for one.
func (g Group) Elsewhere(pupil PupilID, setID int64) (found Elsewhere) {
	later := false
	for _, column := range g {
		switch score := column.Scores[pupil]; {
		case column.SetID == setID:
			later = true
		case score.Result != nil && score.Result.Earned() == score.Result.OutOf():
			return Flawless
		case later && score.Expected && !score.Absent && score.Result == nil:
			found = Awaited
		}
	}
	return found
}

// decide sets aside all of a pupil's scores but one, which becomes the original's final one.
func (g Group) decide() {
	if len(g) == 1 {
		return
	}
	g[0].Final = map[PupilID]Score{}
	for pupil := range g[0].Scores {
		g.holdUnearned(pupil)
		counted := g.counted(pupil)
		g[0].Final[pupil] = g[counted].Scores[pupil]
		for i, column := range g {
			if score := column.Scores[pupil]; i != counted && (score.rank() > 0 || score.Absent) {
				score.SetAside = true
				column.Scores[pupil] = score
			}
		}
	}
}

// holdUnearned makes a retake's mark wait if it credits a game that is no longer solved in any sitting,
// the original having been corrected since. The teacher's choice of a sitting settles that.
func (g Group) holdUnearned(pupil PupilID) {
	credits := func(c Column) bool { return c.Scores[pupil].Result != nil && c.Scores[pupil].Result.Credited != nil }
	if g[0].Set.RetakeOf != "" || g[0].Scores[pupil].Chosen != "" || !slices.ContainsFunc(g, credits) {
		return
	}
	solved := map[int]bool{}
	for _, column := range g {
		score := column.Scores[pupil]
		if score.Result == nil {
			continue
		}
		for _, credited := range score.Result.Credited {
			score.Unearned = score.Unearned || !solved[credited.Number]
		}
		if score.Unearned {
			held := *score.Result
			held.Grade = 0
			score.Result = &held
			column.Scores[pupil] = score
			continue
		}
		for _, passed := range score.Result.Passed(column.Set.Variant(score.Result.Variant)) {
			solved[passed.Number] = true
		}
	}
}

// counted indexes the work that the teacher has chosen, if the pupil did it, or else the earliest with the best mark.
func (g Group) counted(pupil PupilID) (best int) {
	for i, column := range g {
		score := column.Scores[pupil]
		if score.rank() > 0 && column.Set.Code == g[0].Scores[pupil].Chosen {
			return i
		}
		if score.rank() > g[best].Scores[pupil].rank() {
			best = i
		}
	}
	return best
}

// rank orders scores by the most that they can come to, and a sure mark before one that waits. So the best
// is a number only if nothing that waits could beat it. No work is 0.
func (s Score) rank() int {
	switch {
	case s.Asked:
		return 2*topGrade - 1
	case s.Result == nil:
		return 0
	case s.Waits():
		return 2*s.Result.AtBest - 1
	}
	return 2 * s.Result.Grade
}

// Counted is the column with the marks that count, once its retakes are taken in.
func (c Column) Counted() Column {
	if c.Final != nil {
		c.Scores = c.Final
	}
	return c
}
