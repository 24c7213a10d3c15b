package school

import (
	"maps"
	"slices"
	"time"

	"kucha/game"
	"kucha/internal/base/lists"
	"kucha/internal/base/plaintext"
)

// oldCount is what counted under schemas 2 and 3. It serves Upgrade alone, and its rules must never change.
// The standing's Work is the latest attempt that changed anything.
func oldCount(attempts []OldAttempt) Standing {
	t := oldTally{sheetSaid: map[string]string{}}
	t.Answers, t.sources = map[string]game.Cell{}, map[string]*Attempt{}
	attempts = lists.Filter(attempts, OldAttempt.live)
	hasWork := slices.ContainsFunc(attempts, OldAttempt.isWork)
	lastOfSheet := map[SheetID]*Attempt{}
	for _, a := range attempts {
		if a.Source == FromSheet && (a.Answered() || lastOfSheet[a.Sheet] == nil) {
			lastOfSheet[a.Sheet] = a.Attempt
		}
	}
	for _, a := range attempts {
		repeated := func(b OldAttempt) bool { return !b.Leftover && b.Repeats(a.Attempt) }
		switch chosen := slices.IndexFunc(attempts, func(b OldAttempt) bool { return b.ID == a.Chosen }); {
		case a.Source == FromTest:
			t.takeTest(a.Attempt)
		case a.Source == FromGrid && (hasWork || !a.Amends):
			t.correct(a.Attempt)
		case lastOfSheet[a.Sheet] == a.Attempt && (!a.Leftover || !slices.ContainsFunc(attempts, repeated)):
			t.readRow(a.Attempt)
		case a.Source == Absence:
			t.Absent = true
		case chosen >= 0 && attempts[chosen].Source == FromGrid:
			t.correct(attempts[chosen].Attempt)
		case chosen >= 0:
			t.startOver(attempts[chosen].Variant)
			t.submitted = attempts[chosen].Source == FromTest
			t.takeAll(attempts[chosen].Attempt)
		}
	}
	if t.submitted && !t.Answered() {
		t.Work = &Attempt{Record: Record{Source: FromTest}} // a test is a work, however empty
	}
	return t.Standing
}

type oldTally struct {
	Standing
	submitted bool
	// What the sheets have said so far: by label, about the variant, and the latest time of their own.
	sheetSaid    map[string]string
	sheetVariant int
	sheetTime    time.Time
	// renumbered says that the sheets' answers stand, under a variant that the teacher has corrected.
	renumbered bool
	// saidUnknown has the labels whose text in the sheets is yet to be learnt.
	saidUnknown []string
}

func (t *oldTally) answered() bool { return t.submitted || anyWritten(t.Answers) }

func (t *oldTally) startOver(variant int) {
	t.Variant, t.submitted, t.renumbered = variant, false, false
	clear(t.Answers)
	clear(t.sources)
}

func (t *oldTally) takeAll(a *Attempt) {
	for label, cell := range a.Answers {
		t.Answers[label], t.sources[label] = cell, a
	}
	t.Work, t.Absent = a, false
}

func (t *oldTally) takeTest(a *Attempt) {
	if len(a.Answers) == 0 && t.answered() {
		return
	}
	if a.Variant != t.Variant {
		t.startOver(a.Variant)
	}
	fromTest := func(label string) bool { return t.sources[label] != nil && t.sources[label].Source == FromTest }
	maps.DeleteFunc(t.Answers, func(label string, _ game.Cell) bool { return fromTest(label) })
	maps.DeleteFunc(t.sources, func(label string, _ *Attempt) bool { return fromTest(label) })
	t.submitted = true
	t.takeAll(a)
}

func (t *oldTally) correct(a *Attempt) {
	switch {
	case a.Variant == t.Variant:
	case a.Renumbers == t.Variant && t.Variant != 0:
		t.Variant, t.renumbered = a.Variant, t.renumbered || t.Variant == t.sheetVariant
	case a.Amends && t.answered():
		return
	default:
		t.startOver(a.Variant)
	}
	t.takeAll(a)
}

func (t *oldTally) readRow(a *Attempt) {
	if !a.Answered() {
		t.Absent = t.Absent || a.SaysAbsent && !t.answered()
		return
	}
	resubmitted := !t.sheetTime.IsZero() && a.Time.After(t.sheetTime)
	if !a.Time.IsZero() {
		if a.Time.Before(t.sheetTime) {
			return
		}
		t.sheetTime = a.Time
	}
	isNew := func(label string) bool {
		return !plaintext.IsDash(a.Answers[label].Text) && !sameText(a.Answers[label].Text, t.sheetSaid[label])
	}
	if asBefore := a.Variant == t.sheetVariant; a.Variant != t.Variant && (!asBefore || !t.renumbered) {
		if asBefore && !slices.ContainsFunc(slices.Collect(maps.Keys(a.Answers)), isNew) {
			return
		}
		t.startOver(a.Variant)
		clear(t.sheetSaid)
	}
	t.sheetVariant = a.Variant
	for label, cell := range a.Answers {
		fromSheet := t.sources[label] == nil || t.sources[label].Source == FromSheet
		switch {
		case plaintext.IsDash(cell.Text):
			if fromSheet && (t.Answers[label].Text == "" || resubmitted) {
				delete(t.sheetSaid, label)
				t.Answers[label], t.sources[label] = cell, a
			}
		case slices.Contains(t.saidUnknown, label) && !resubmitted:
			t.sheetSaid[label] = cell.Text
		case isNew(label):
			t.sheetSaid[label], t.Answers[label], t.sources[label], t.Work, t.Absent = cell.Text, cell, a, a, false
		}
	}
	t.saidUnknown = a.Corrected
	if t.Work == nil {
		t.Work, t.Absent = a, false
	}
}
