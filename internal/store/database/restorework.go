package database

import (
	"cmp"
	"context"
	"errors"
	"time"

	"kucha/game"
	"kucha/internal/school"
)

// Fate is what a restore has done with a set.
type Fate int

// The fates.
const (
	// Added was not here.
	Added Fate = iota
	// Merged was here, and has got the answers that it lacked, if any.
	Merged
	// BroughtBack was here among the deleted, and is merged too.
	BroughtBack
	// Expired was deleted in the backup too long ago.
	Expired
	// Refused cannot be read, or has failed the check.
	Refused
)

// RestoredWork is what became of a backup's set.
type RestoredWork struct {
	// Entry is the set as it now is here or, if it is left out, as it is in the backup.
	Entry Entry
	Fate  Fate
	// Refusal is the reason for Refused.
	Refusal error
	// Stopped says that the test was open in the backup, and is closed here.
	Stopped bool
	// Drafts counts the unsubmitted answers that were added.
	Drafts int
	// Papers is zero unless a class set was here already.
	Papers game.Merged
	school.Absorbed
}

func (r restoring) allWorks(ctx context.Context, s *Store, check func(*game.Set) error) ([]RestoredWork, error) {
	uids, failed := readUIDs[int64](r.backup, "sets")
	sets, err := query(r.backup, scanEntry, entries+"ORDER BY s.id")
	if err = cmp.Or(failed, err); err != nil {
		return nil, err
	}
	var all []RestoredWork
	for _, theirs := range sets {
		done := RestoredWork{Entry: theirs}
		here, err := idOf[int64](s.reading(ctx), "sets", uids[theirs.ID])
		var set *game.Set
		if err == nil {
			set, done.Fate, done.Refusal = r.admit(s.reading(ctx), here, theirs, check)
		}
		if err = cmp.Or(err, ctx.Err()); err == nil && set != nil {
			err = s.write(func(in session) error { return r.work(in, here, uids[theirs.ID], set, &done) })
		}
		if err != nil {
			return all, err
		}
		all = append(all, done)
	}
	return all, nil
}

// admit reads a backup's set and checks the papers that the one here, if any, lacks.
// It may take long, so it is outside any transaction.
func (r restoring) admit(in session, here int64, theirs Entry, check func(*game.Set) error) (*game.Set, Fate, error) {
	if here == 0 && theirs.IsDeleted() && time.Now().After(theirs.Expires()) {
		return nil, Expired, nil
	}
	set, err := readSet(r.backup, theirs.ID)
	if err != nil {
		return nil, Refused, err
	}
	fate, missing := Added, set
	if here != 0 {
		ours, err := readSet(in, here)
		if err != nil {
			return nil, Refused, err
		}
		fate, missing = Merged, &game.Set{Variants: ours.Merge(set).Added}
	}
	if err := check(missing); err != nil {
		return nil, Refused, err
	}
	return set, fate, nil
}

// work merges the backup's done.Entry into a set or, if the id is 0, into a new one.
func (r restoring) work(in session, id int64, uid string, set *game.Set, done *RestoredWork) error {
	theirs := done.Entry
	from, err := readWork(r.backup, theirs.ID)
	if err != nil {
		return err
	}
	crops, err := readCrops(r.backup, theirs.ID)
	if err != nil {
		return err
	}
	absorb := (*school.Work).Absorb
	if id == 0 {
		absorb = (*school.Work).AbsorbWhole
		id, err = r.copySet(in, theirs, uid)
	} else if err = r.rejoinClass(in, id, theirs); err == nil && !theirs.Bank {
		done.Papers, err = merge(in, id, set, from)
	}
	if err != nil {
		return err
	}
	err = changeWork(in, id, func(w *school.Work) error {
		done.Absorbed, w.Crops = absorb(w, from, r.pupils), crops
		return nil
	})
	if err != nil {
		return err
	}
	if done.Drafts, err = r.seats(in, id, theirs.ID, done); err != nil {
		return err
	}
	if done.Papers.Set != nil { // after the seats, so that a newcomer who has used a code gets no other
		if err := grow(in, id, done.Papers.Set); err != nil {
			return err
		}
	}
	return takeState(in, id, theirs, done)
}

// rejoinClass gives a deleted work back to its class, which it lost if the class was deleted after it.
func (r restoring) rejoinClass(in session, id int64, theirs Entry) error {
	ours, err := readEntry(in, id)
	if err != nil || !ours.IsDeleted() || ours.Class != 0 || theirs.IsDeleted() || theirs.Class == 0 {
		return err
	}
	set, err := readSet(in, id)
	if err != nil {
		return err
	}
	return give(in, id, set, Giving{Title: ours.Title, Date: theirs.Date, Class: r.classes[theirs.Class]})
}

func (r restoring) copySet(in session, theirs Entry, uid string) (id int64, err error) {
	set, failed := only(query(r.backup, scanRow, "SELECT * FROM sets WHERE id = ?", theirs.ID))
	file, err := only(query(r.backup, scanRow, "SELECT * FROM set_files WHERE set_id = ?", theirs.ID))
	if err = cmp.Or(failed, err); err != nil {
		return 0, err
	}
	set["id"], set["uid"], set["state"] = nil, uid, NoTest
	if theirs.Class != 0 {
		set["class_id"] = r.classes[theirs.Class]
	}
	if id, err = set.put(in, "sets"); err != nil {
		return 0, err
	}
	file["set_id"] = id
	_, err = file.put(in, "set_files")
	return id, err
}

// takeState gives a set that has had no test the backup's, but never opens one: the lesson is over.
func takeState(in session, id int64, theirs Entry, done *RestoredWork) (err error) {
	if done.Entry, err = readEntry(in, id); err != nil {
		return err
	}
	ours := &done.Entry
	if ours.State == NoTest {
		ours.State = theirs.State
		if done.Stopped = theirs.State == Running; done.Stopped {
			ours.State = Closed
		}
	}
	if ours.IsDeleted() && !theirs.IsDeleted() {
		ours.Deleted, done.Fate = time.Time{}, BroughtBack
	}
	const update = "UPDATE sets SET state = ?, deleted = iif(?, deleted, 0) WHERE id = ?"
	return in.exec(update, ours.State, ours.IsDeleted(), id)
}

// seats copies the codes that a set lacks, and what was typed under those that are unused here.
func (r restoring) seats(in session, id, theirID int64, done *RestoredWork) (drafts int, err error) {
	const ofSet = "SELECT * FROM seats WHERE set_id = ? ORDER BY rowid"
	ours, failed := query(in, scanRow, ofSet, id)
	theirs, err := query(r.backup, scanRow, ofSet, theirID)
	if err = cmp.Or(failed, err); err != nil {
		return 0, err
	}
	for _, seat := range theirs {
		submitted := seat.number("attempt_id") != 0
		seat["set_id"] = id
		if err := renumberSeat(seat, done.Papers.Numbers); err != nil {
			return 0, err
		}
		seat["pupil_id"] = int64(done.People[school.PupilID(seat.number("pupil_id"))])
		seat["attempt_id"] = int64(done.Counted[school.AttemptID(seat.number("attempt_id"))])
		hasDraft := !submitted && seat["draft"] != ""
		wanted, err := wantsSeat(in, seat, hasDraft, len(ours) == 0)
		if err == nil && wanted {
			_, err = seat.put(in, "seats")
		}
		if err != nil {
			return 0, err
		}
		if wanted && hasDraft {
			drafts++
		}
	}
	return drafts, nil
}

func renumberSeat(seat row, numbers map[int]int) error {
	var (
		draft *school.Draft
		shown map[int]time.Time
	)
	err := errors.Join(asJSON{&draft}.Scan(seat["draft"]), asJSON{&shown}.Scan(seat["shown"]))
	renumbered := map[int]time.Time{}
	for variant, when := range shown {
		renumbered[cmp.Or(numbers[variant], variant)] = when
	}
	seat["shown"] = encode(renumbered)
	variant := numbers[int(seat.number("variant"))]
	if variant == 0 {
		return err
	}
	if seat["variant"] = variant; draft != nil {
		draft.Variant = variant
		seat["draft"] = encode(draft)
	}
	return err
}

// wantsSeat reports whether a backup's seat adds anything. A seat that is here already keeps its pupil.
func wantsSeat(in session, seat row, hasDraft, hasNoCodes bool) (bool, error) {
	hasSubmission := seat.number("attempt_id") != 0
	ours, err := only(query(in, scanRow, "SELECT * FROM seats WHERE code = ?", seat["code"]))
	switch {
	case errors.Is(err, ErrNotFound):
		return hasNoCodes || hasDraft || hasSubmission, nil
	case err != nil:
		return false, err
	case ours["set_id"] != seat["set_id"]: // another test has drawn the same code
		seat["code"] = newCode()
		return hasNoCodes, nil
	}
	seat["pupil_id"] = ours["pupil_id"]
	if seat.number("key_shown") != 0 { // a key that either copy has shown is out
		err = in.exec(`UPDATE seats SET key_shown = 1, keys_since = iif(key_shown, keys_since, ?),
			shown = json_patch(?, shown) WHERE code = ?`, seat["keys_since"], seat["shown"], seat["code"])
	}
	delete(seat, "shown")
	delete(seat, "key_shown")
	delete(seat, "keys_since")
	return ours.number("attempt_id") == 0 && (hasSubmission || hasDraft && ours["draft"] == ""), err
}
