package app

import (
	"cmp"
	"context"
	"slices"

	"kucha/checker"
	"kucha/internal/kind"
)

// Reopened is a work that an earlier release had stored, with the pupils whose marks in it now wait.
type Reopened struct {
	Entry Entry
	Names []string
}

// Reopened lists the marks that were numbers before the database was upgraded, until the teacher has seen them.
func (w *Workspace) Reopened(ctx context.Context) (all []Reopened, err error) {
	entries, err := w.db.Entries(ctx)
	entries = slices.DeleteFunc(entries, func(e Entry) bool { return !e.Upgraded })
	for _, entry := range entries {
		names, err := w.reopenedIn(ctx, entry)
		if err != nil {
			return nil, err
		}
		if names != nil {
			all = append(all, Reopened{entry, names})
		}
	}
	if len(entries) > 0 && all == nil {
		err = w.ForgetUpgrade()
	}
	return all, err
}

func (w *Workspace) reopenedIn(ctx context.Context, entry Entry) (names []string, err error) {
	s, err := w.stored(ctx, entry)
	if err != nil {
		return nil, err
	}
	work, failed := s.Work(ctx)
	group, err := s.group(ctx)
	if err = cmp.Or(failed, err); err != nil {
		return nil, err
	}
	for _, p := range work.People(s.Set) {
		result, err := p.Mark(s.checker(true))
		if err != nil {
			return nil, err
		}
		fitsOwnVariant := func(m checker.Mark) bool { return m.Pending && m.Note.Reason == kind.OtherPaper }
		waits := result != nil && (p.Waits() || !p.Marked() || slices.ContainsFunc(result.Marks, fitsOwnVariant))
		if waits || len(group) > 0 && group[0].SetID == entry.ID && group.Undecided(p.ID) {
			names = append(names, cmp.Or(p.Name, "—"))
		}
	}
	return names, nil
}

// ForgetUpgrade ends the list of Reopened.
func (w *Workspace) ForgetUpgrade() error { return w.db.ForgetUpgrade() }
