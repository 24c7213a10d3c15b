package database

import (
	"bytes"
	"cmp"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// A set changes only by gaining variants, so their count tells its versions apart.

// Grow stores a set that has gained one variant since it was read: a newcomer's, if one is named.
func (s *Store) Grow(id int64, set *game.Set, newcomer string) error {
	return s.write(func(in session) error {
		entry, err := readEntry(in, id)
		switch {
		case err != nil:
			return err
		case entry.Variants != len(set.Variants)-1:
			return msg.New("amend.changed_meanwhile")
		}
		if newcomer != "" {
			if err := givePaper(in, entry, newcomer, set.Variants[len(set.Variants)-1].Number); err != nil {
				return err
			}
		}
		return grow(in, id, set)
	})
}

// givePaper makes a stranger a pupil of the work's class, if it has one.
func givePaper(in session, entry Entry, name string, variant int) error {
	name, failed := school.CleanName(name)
	w, err := readAnswers(in, entry.ID)
	if err = cmp.Or(failed, err); err != nil {
		return err
	}
	if known := w.Called(name); entry.Class != 0 && (known == nil || known.Guest) {
		err = changeClass(in, entry.Class, func(c *school.Class) error {
			_, err := c.AddNewcomer(name)
			return err
		})
	}
	if err != nil {
		return err
	}
	return changeWork(in, entry.ID, func(w *school.Work) error { w.GivePaper(name, variant); return nil })
}

func grow(in session, id int64, set *game.Set) error {
	var data bytes.Buffer
	if err := set.WriteJSON(&data); err != nil {
		return err
	}
	return cmp.Or(
		in.exec("UPDATE set_files SET json = ? WHERE set_id = ?", data.Bytes(), id),
		in.exec("UPDATE sets SET variants = ? WHERE id = ?", len(set.Variants), id),
		changeWork(in, id, func(w *school.Work) error { w.Redeal(set); return nil }))
}

// Merge adds to a stored set the papers that only another copy of it has. Their pupils join the work.
func (s *Store) Merge(id int64, theirs *game.Set) (merged game.Merged, err error) {
	var listed school.Work
	listed.ListNames(theirs)
	err = s.write(func(in session) (err error) {
		if merged, err = merge(in, id, theirs, &listed); err != nil {
			return err
		}
		return grow(in, id, merged.Set)
	})
	return merged, err
}

// merge renumbers the other copy's work as the papers are numbered here, and lists its guests who are newcomers.
// The set that it gives is yet to be stored.
func merge(in session, id int64, theirs *game.Set, from *school.Work) (merged game.Merged, err error) {
	entry, failed := readEntry(in, id)
	ours, err := readSet(in, id)
	if err = cmp.Or(failed, err); err != nil {
		return merged, err
	}
	merged = ours.Merge(theirs)
	from.Renumber(merged.Numbers)
	for _, e := range from.Entrants {
		if !e.Guest || !e.Listed || !slices.Contains(merged.Newcomers, e.Variant) {
			continue
		}
		w, err := readAnswers(in, id)
		if err != nil {
			return merged, err
		}
		if known := w.Called(e.Name); known == nil || !known.Listed || known.Variant == 0 {
			if err := givePaper(in, entry, e.Name, e.Variant); err != nil {
				return merged, err
			}
		}
	}
	return merged, nil
}
