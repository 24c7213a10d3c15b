package app

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/store/database"
)

// What the database holds, under the names by which a front end knows it.
type (
	// Entry is a stored set as the list shows it, with the teacher's choices for marking.
	Entry = database.Entry
	// State is how far a set's test has got.
	State = database.State
	// Seat is one pupil's place in a test.
	Seat = database.Seat
)

// ErrNotFound is an unknown class, set, pupil, code, file or attempt.
var ErrNotFound = database.ErrNotFound

// The largest sets that are made or tested in a workspace. A folder can hold larger ones.
const (
	MaxClass = 1000
	MaxBank  = 10_000
)

// Workspace is a teacher's sets, tests and marks, in a data folder. It is safe for concurrent use.
type Workspace struct {
	db *database.Store

	lock   sync.Mutex
	loaded map[int64]*loadedSet
	// testedRules holds, by testedSet, the rules of its games.
	testedRules sync.Map
	// importing lets one import run at a time, or two would both find a set missing.
	importing  sync.Mutex
	lastImport atomic.Pointer[[]Imported]
}

// loadedSet is a set in memory, with checkers that have learnt its diagnoses.
type loadedSet struct {
	*game.Set
	checkers sync.Map // by marking
}

// OpenWorkspace creates or upgrades the database in a folder.
func OpenWorkspace(dir string) (*Workspace, error) {
	db, err := database.Open(dir)
	if err != nil {
		return nil, err
	}
	return &Workspace{db: db, loaded: map[int64]*loadedSet{}}, nil
}

// Close waits for the write under way.
func (w *Workspace) Close() error { return w.db.Close() }

// Dir is the data folder.
func (w *Workspace) Dir() string { return w.db.Dir() }

// Backup writes a consistent copy of everything to a file that is new or empty.
func (w *Workspace) Backup(ctx context.Context, path string) error { return w.db.Backup(ctx, path) }

// Entries lists the sets, the newest first.
func (w *Workspace) Entries(ctx context.Context) ([]Entry, error) { return w.db.Entries(ctx) }

// Keep stores a set that MakeSet has made.
func (w *Workspace) Keep(set *game.Set) (id int64, err error) { return w.KeepFor(set, Giving{}) }

// AvoidStored keeps the games of all the stored sets out of an order.
func (w *Workspace) AvoidStored(ctx context.Context, o *Order) error {
	entries, err := w.db.Entries(ctx)
	for _, entry := range entries {
		set, err := w.db.Set(ctx, entry.ID)
		if err != nil {
			return err
		}
		o.Avoid(set)
	}
	return err
}

// load reads a set unless it is in memory with so many variants: it may have grown since.
func (w *Workspace) load(ctx context.Context, id int64, variants int) (*loadedSet, error) {
	const mostLoaded = 16
	w.lock.Lock()
	loaded := w.loaded[id]
	w.lock.Unlock()
	if loaded != nil && len(loaded.Variants) >= variants {
		return loaded, nil
	}
	set, err := w.db.Set(ctx, id)
	if err != nil {
		return nil, err
	}
	w.lock.Lock()
	defer w.lock.Unlock()
	if len(w.loaded) >= mostLoaded {
		clear(w.loaded)
	}
	w.loaded[id] = &loadedSet{Set: set}
	return w.loaded[id], nil
}

// forgetSets is for a merge, which may change a set without adding to it.
func (w *Workspace) forgetSets() {
	w.lock.Lock()
	defer w.lock.Unlock()
	clear(w.loaded)
}

// Stored is a set of a workspace, with its entry as it was when the set was looked up.
type Stored struct {
	Entry Entry
	Set   *game.Set
	// Warn, if set, is told where a retake or a further paper departs from the set.
	Warn   func(error)
	loaded *loadedSet
	w      *Workspace
}

// Stored looks a set up.
func (w *Workspace) Stored(ctx context.Context, id int64) (Stored, error) {
	entry, err := w.db.Entry(ctx, id)
	if err != nil {
		return Stored{}, err
	}
	return w.stored(ctx, entry)
}

func (w *Workspace) stored(ctx context.Context, entry Entry) (Stored, error) {
	loaded, err := w.load(ctx, entry.ID, entry.Variants)
	if err != nil {
		return Stored{}, err
	}
	return Stored{Entry: entry, Set: retitled(loaded.Set, entry.Title), loaded: loaded, w: w}, nil
}

// Dealt is the set as its papers are handed out, under the pupils' present names.
func (s Stored) Dealt(ctx context.Context) (*game.Set, error) {
	work, err := s.Work(ctx)
	if err != nil {
		return nil, err
	}
	return work.Dealt(s.Set), nil
}

// File finds one of the set's Downloads, its results for scripts or, once something has been marked, a report.
func (s Stored) File(ctx context.Context, name string, lang msg.Lang) (File, error) {
	dealt, err := s.Dealt(ctx)
	if err != nil {
		return File{}, err
	}
	for _, paper := range Downloads(s.Set, dealt) {
		if paper.Name == name {
			return paper.File, nil
		}
	}
	marks, err := s.Marks(ctx, lang)
	if err != nil {
		return File{}, err
	}
	marked := marks.forFiles()
	files := []File{resultsFile(marked)}
	if len(marked.Results) > 0 {
		files = append(files, reportFiles(marked)...)
	}
	if at := slices.IndexFunc(files, func(file File) bool { return file.Name == name }); at >= 0 {
		return files[at], nil
	}
	return File{}, ErrNotFound
}
