package app

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/internal/store/database"
)

// importBackup tells of what it has done even if it then failed.
func (w *Workspace) importBackup(ctx context.Context, data []byte) (all []Imported, err error) {
	if database.KeepsLog(data) {
		log := Imported{Verdict: LeftOut, Name: msg.New("import.log")}
		log.note("import.no_log")
		all = append(all, log)
	}
	done, err := w.db.Restore(ctx, data, func(set *game.Set) error { return confirmEach(ctx, set.Variants, confirmKey) })
	w.forgetSets()
	for _, class := range done.Classes {
		all = append(all, restoredClass(class))
	}
	for _, work := range done.Works {
		all = append(all, restoredWork(work))
	}
	return all, err
}

func restoredClass(class database.RestoredClass) Imported {
	met := Imported{Class: class.ID, Name: msg.New("import.class", class.Name)}
	switch {
	case class.New:
		met.note("import.pupils", len(class.Added))
	case len(class.Added) > 0:
		met.note("import.pupils_added", class.Added)
	default:
		met.Verdict = Present
	}
	if class.Name != class.Was {
		met.note(choose.If(class.New, "import.name_taken", "import.was_named"), class.Was)
	}
	return met
}

func restoredWork(work database.RestoredWork) Imported {
	met := importedSet(Taken, work.Entry)
	switch work.Fate {
	case database.Refused:
		return importedSet(LeftOut, work.Entry, msg.New("import.refused", work.Refusal))
	case database.Expired:
		return importedSet(LeftOut, work.Entry, msg.New("import.expired", DaysDeleted))
	case database.Added:
		if len(work.Answered) > 0 {
			met.note("import.with_answers", len(work.Answered))
		}
	case database.BroughtBack:
		met.note("import.brought_back")
		fallthrough
	case database.Merged:
		met.notePapers(work.Papers)
		met.noteAbout("import.answers_added", work.Answered)
		met.noteAbout("import.answers_aside", work.Aside)
	}
	if work.Drafts > 0 {
		met.note("import.drafts", work.Drafts)
	}
	if work.Stopped {
		met.note("import.stopped")
	}
	if work.Fate == database.Merged && len(met.Notes) == 0 {
		met.Verdict = Present
	}
	met.noteAbout("import.differing", work.Differing)
	if work.Entry.IsDeleted() {
		met.Set = 0
		met.note("import.among_deleted")
	}
	return met
}

func (i *Imported) note(key string, args ...any) { i.Notes = append(i.Notes, msg.New(key, args...)) }

// notePapers tells of the papers that a set has gained.
func (i *Imported) notePapers(merged game.Merged) {
	var numbers []string
	for _, v := range merged.Added {
		numbers = append(numbers, strconv.Itoa(v.Number))
	}
	if len(numbers) > 0 {
		i.note("import.papers_added", numbers)
	}
	for _, theirs := range slices.Sorted(maps.Keys(merged.Numbers)) {
		if ours := merged.Numbers[theirs]; ours != theirs && slices.Contains(numbers, strconv.Itoa(ours)) {
			i.note("import.renumbered", theirs, ours)
		}
	}
}

// noteAbout names the people, if there are any.
func (i *Imported) noteAbout(key string, people []school.Named) {
	var names []string
	for _, person := range people {
		names = append(names, cmp.Or(person.Name, "№ "+strconv.Itoa(person.Variant)))
	}
	if len(names) > 0 {
		i.note(key, names)
	}
}
