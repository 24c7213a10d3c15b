package app

import (
	"bytes"
	"cmp"
	"context"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/school"
	"kucha/internal/store/database"
)

// SetFileName finds sets among a folder's files: set.json, a downloaded CODE-set.json, and a numbered copy of either.
var SetFileName = regexp.MustCompile(`(^|-)set( ?\(\d+\))?\.json$`)

// Verdict is what an import has done with one thing.
type Verdict int

// The verdicts.
const (
	// Taken was added, wholly or in part.
	Taken Verdict = iota
	// Present was here already.
	Present
	// LeftOut was not added, for the reason in its notes.
	LeftOut
)

// Imported is a class, a set or a file that an import has met.
type Imported struct {
	Verdict Verdict
	// Set or Class says where it is here. Both are 0 if it has no page.
	Set   int64
	Class school.ClassID
	Name  *msg.Text
	Notes []*msg.Text
}

// Import adds the sets, and what is missing of the backups, among the files. A bad file does not stop
// the others, and is an error only if it is alone. Importing the same again adds nothing.
func (w *Workspace) Import(ctx context.Context, files ...Upload) (all []Imported, err error) {
	if len(files) == 0 {
		return nil, msg.New("home.no_set_file")
	}
	w.importing.Lock()
	defer w.importing.Unlock()
	for _, file := range files {
		met, err := w.importFile(ctx, file)
		if ctx.Err() != nil || err != nil && len(files) == 1 && len(met) == 0 {
			return nil, msg.At(file.Name, cmp.Or(ctx.Err(), err))
		}
		if all = append(all, met...); err != nil {
			name, reason := msg.New("import.file", file.Name), msg.New("import.refused", err)
			all = append(all, Imported{Verdict: LeftOut, Name: name, Notes: []*msg.Text{reason}})
		}
	}
	w.lastImport.Store(&all)
	return all, nil
}

// ImportCopy imports one of the program's own backups.
func (w *Workspace) ImportCopy(ctx context.Context, name string) ([]Imported, error) {
	copies := w.Copies()
	at := slices.IndexFunc(copies, func(c Copy) bool { return c.Name == name })
	if at < 0 {
		return nil, msg.New("import.copy_gone")
	}
	data, err := os.ReadFile(copies[at].Path)
	if err != nil {
		return nil, msg.At(name, err)
	}
	return w.Import(ctx, Upload{Name: name, Data: data})
}

// LastImport is what the latest import of this run has met, if there was one.
func (w *Workspace) LastImport() (all []Imported, ok bool) {
	if last := w.lastImport.Load(); last != nil {
		return *last, true
	}
	return nil, false
}

func (w *Workspace) importFile(ctx context.Context, file Upload) ([]Imported, error) {
	switch extension := strings.ToLower(path.Ext(file.Name)); {
	case database.IsBackup(file.Data):
		return w.importBackup(ctx, file.Data)
	case extension == ".db":
		return nil, msg.New("import.damaged")
	case extension != ".json":
		return nil, msg.New("import.foreign")
	}
	met, err := w.importSet(ctx, file)
	if err != nil {
		return nil, err
	}
	return []Imported{met}, nil
}

// importSet stores a set once its keys are confirmed. If a copy of it is here, that gains the papers that it lacks.
func (w *Workspace) importSet(ctx context.Context, file Upload) (Imported, error) {
	set, err := game.ReadSet(bytes.NewReader(file.Data))
	if err != nil {
		return Imported{}, err
	}
	entry, missing, err := w.findSet(ctx, set)
	if err == nil {
		err = confirmKeys(ctx, missing)
	}
	switch {
	case err != nil:
		return Imported{}, err
	case entry.ID == 0:
		id, err := w.Keep(set)
		if err == nil {
			entry, err = w.db.Entry(ctx, id)
		}
		return importedSet(Taken, entry), err
	case !entry.IsDeleted() && len(missing) == 0:
		return importedSet(Present, entry, msg.New("import.same_set", file.Name)), nil
	}
	met := importedSet(Taken, entry)
	if entry.IsDeleted() {
		met.note("import.brought_back")
		if err := w.BringBack(entry.ID); err != nil || len(missing) == 0 {
			return met, err
		}
	}
	merged, err := w.db.Merge(entry.ID, set)
	if err != nil {
		return Imported{}, err
	}
	met.notePapers(merged)
	return met, nil
}

// findSet looks for the copy of a set that lacks the fewest of its papers: the earliest such, and among
// the deleted last. If there is none, the entry is zero and all the papers are missing.
func (w *Workspace) findSet(ctx context.Context, set *game.Set) (found Entry, missing []game.Variant, err error) {
	listed, failed := w.db.Entries(ctx)
	deleted, err := w.db.Deleted(ctx)
	if err = cmp.Or(failed, err); err != nil {
		return found, nil, err
	}
	slices.Reverse(listed)
	missing = set.Variants
	for _, entry := range slices.Concat(listed, deleted) {
		if entry.Code != set.Code {
			continue
		}
		stored, err := w.db.Set(ctx, entry.ID)
		if err != nil {
			return found, nil, err
		}
		if !stored.IsCopyOf(set) {
			continue
		}
		if added := stored.Merge(set).Added; len(added) < len(missing) {
			found, missing = entry, added
		}
	}
	return found, missing, nil
}

func importedSet(verdict Verdict, entry Entry, notes ...*msg.Text) Imported {
	title := strings.TrimSuffix(entry.Title, " · "+entry.Code) // an untitled set is named by its code already
	met := Imported{Verdict: verdict, Name: msg.New("import.set", title, entry.Code), Notes: notes}
	if entry.ClassName != "" {
		met.Name = msg.New("import.work", title, entry.Code, entry.ClassName)
	}
	if verdict != LeftOut {
		met.Set = entry.ID
	}
	return met
}
