package database

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"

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

// tasksOf fingerprints a set's first variants.
func tasksOf(set *game.Set, count int) string {
	sum := sha256.New()
	for i := range set.Variants[:count] {
		for _, v := range set.Variants[i].Games {
			task, _ := v.Task.MarshalJSON() // neither can fail
			_, _ = fmt.Fprintln(sum, set.Variants[i].Number, string(task))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:8])
}

// counterpart finds the set here into which a backup's is merged; its id is 0 if there is none. Two copies that
// have grown apart have different games under one number, so the backup's gets a uid of its own.
func (r restoring) counterpart(in session, uid string, theirs Entry) (id int64, ownUID string, err error) {
	if id, err = idOf[int64](in, "sets", uid); err != nil || id == 0 || theirs.Bank {
		return id, uid, err
	}
	ours, err := readSet(in, id)
	if err != nil {
		return 0, uid, err
	}
	set, err := readSet(r.backup, theirs.ID)
	if err != nil {
		return 0, uid, nil // admit will refuse it, with the reason
	}
	shared := min(len(ours.Variants), len(set.Variants))
	if tasksOf(ours, shared) == tasksOf(set, shared) {
		return id, uid, nil
	}
	return r.counterpart(in, uid+"/"+tasksOf(set, shared), theirs)
}

// catchUp gives a set the variants that only its backup has.
func (r restoring) catchUp(in session, id int64, theirs Entry) error {
	ours, err := readEntry(in, id)
	if err != nil || ours.Variants >= theirs.Variants {
		return err
	}
	set, err := readSet(r.backup, theirs.ID)
	if err != nil {
		return err
	}
	return grow(in, id, set)
}
