package school

import (
	"slices"
	"strconv"

	"kucha/internal/base/lists"
	"kucha/internal/intake/roster"
)

// Changes is what an upload has done, in the light of all that the teacher has said since.
type Changes struct {
	// New are the works that were not there before, and Unmatched those of them that are nobody's on the list.
	New, Unmatched []Named
	Changed        []Change
	// Same counts the works that stay as they were.
	Same              int
	Absent, Withdrawn []Named
	// Waiting have a row that the teacher must look at, and Kept one that has not replaced their answers.
	Waiting, Kept []Named
	// TakenFor are the names that are not quite those on the list, as Was and Now.
	TakenFor []Change
}

// Named is somebody's name, with a variant to go by if that is empty.
type Named struct {
	Name    string
	Variant int
}

// Change is an answer, or with no Label the variant, that an upload has changed.
type Change struct {
	Named
	Label, Was, Now string
	// Overrules says that it has put aside the teacher's correction or decision or, with OfTest, the pupil's test.
	Overrules, OfTest bool
}

// ChangesBy compares what counted just before a sheet with what counted just after.
func ChangesBy(sheet SheetID, people []*Person) (changes Changes) {
	inSheet := func(a *Attempt) bool { return a.Sheet == sheet }
	for _, p := range people {
		rows := lists.Filter(p.Attempts, inSheet)
		if len(rows) == 0 {
			continue
		}
		was := Count(p.Attempts[:slices.Index(p.Attempts, rows[0])])
		now := Count(p.Attempts[:slices.Index(p.Attempts, rows[len(rows)-1])+1])
		who := Named{p.Name, max(now.Variant, rows[0].Paper())}
		changes.noteSpelling(p, rows)
		asked := func(held *Attempt) bool { return slices.ContainsFunc(rows, held.Repeats) }
		counts := func(a *Attempt) bool { return a.isWork() && (now.Work == nil || a.line() >= now.Work.line()) }
		leftOut := !slices.ContainsFunc(rows, counts)
		switch changed := differences(who, was, now); {
		case slices.ContainsFunc(p.Standing.Held, asked), p.withheld():
			changes.Waiting = append(changes.Waiting, who)
		case now.Absent && !was.Absent:
			changes.Absent = append(changes.Absent, who)
		case !now.Handed() && was.Handed():
			changes.Withdrawn = append(changes.Withdrawn, who)
		case !now.Handed():
		case leftOut, slices.ContainsFunc(now.Held, inSheet):
			changes.Kept = append(changes.Kept, who)
		case !was.Handed() && p.Stranger:
			changes.Unmatched = append(changes.Unmatched, who)
		case !was.Handed():
			changes.New = append(changes.New, who)
		case len(changed) == 0:
			changes.Same++
		default:
			changes.Changed = append(changes.Changed, changed...)
		}
	}
	return changes
}

func (c *Changes) noteSpelling(p *Person, rows []*Attempt) {
	for _, row := range rows {
		taken := Change{Was: row.Student, Now: p.Name}
		if !p.Unlisted() && row.Student != "" && roster.Key(row.Student) != roster.Key(p.Name) && !row.Gone {
			c.TakenFor = slices.Compact(append(c.TakenFor, taken))
		}
	}
}

func differences(who Named, was, now Standing) (changes []Change) {
	if was.Variant != now.Variant {
		changes = append(changes, Change{Named: who, Was: strconv.Itoa(was.Variant), Now: strconv.Itoa(now.Variant)})
	}
	labels := slices.Concat(was.labels(), now.labels())
	slices.Sort(labels)
	for _, label := range slices.Compact(labels) {
		if old, fresh := was.Answer(label), now.Answer(label); !sameAnswer(old.Cell, fresh.Cell) {
			byTeacher := old.ByHand(label) || old.Settled != nil
			ofTest := !byTeacher && old.Text != "" && old.From.Source == FromTest
			changes = append(changes, Change{who, label, old.Text, fresh.Text, byTeacher || ofTest, ofTest})
		}
	}
	return changes
}
