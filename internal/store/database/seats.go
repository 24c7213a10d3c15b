package database

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"math/big"
	"time"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/school"
)

// CodeDigits is the length of a pupil's code. Digits can be typed in any keyboard layout.
const CodeDigits = 12

// Why a pupil's answers are not taken.
var (
	ErrNotRunning = errors.New("the test is not open")
	ErrSubmitted  = errors.New("already submitted")
	ErrStale      = errors.New("there are later answers than those that were reviewed")
)

// Seat is one pupil's place in a test, with what has been typed there.
type Seat struct {
	school.Seat
	SetID int64
	// SetVariants is how many variants the set has.
	SetVariants int
	State       State
	// Listed is the name of the seat's pupil, if it has one.
	Listed string
	// Draft and Submitted are nil until there is one.
	Draft     *school.Draft
	Submitted *game.Submission
	// Attempt is the submission's, and Author whose it now is; both are 0 until there is one.
	Attempt school.AttemptID
	Author  school.PupilID
	// KeyShown says that the code has shown a key. It never takes answers again.
	KeyShown bool
	// Shown says when it first showed each variant's. Earlier releases did not note that.
	Shown map[int]time.Time
	// KeysSince is when the test was first released since the seat could last answer, in Unix milliseconds, or 0.
	KeysSince int64
}

// TakesAnswers reports whether the seat's pupil can work on their paper.
func (s Seat) TakesAnswers() bool { return s.State == Running && s.Submitted == nil && !s.KeyShown }

// Reassigned reports whether the seat's submission has been given to another pupil.
func (s Seat) Reassigned() bool { return s.Submitted != nil && s.Pupil != 0 && s.Author != s.Pupil }

const seatsWhere = `
	SELECT s.code, s.variant, s.pupil_id, s.set_id, sets.variants, sets.state, coalesce(p.name, ''), s.draft,
		coalesce(a.json, ''), s.attempt_id, coalesce(a.pupil_id, 0), s.key_shown, s.shown, s.keys_since
	FROM seats s JOIN sets ON sets.id = s.set_id AND NOT sets.deleted
	LEFT JOIN pupils p ON p.id = s.pupil_id LEFT JOIN attempts a ON a.id = s.attempt_id WHERE `

func scanSeat(rows *sql.Rows) (s Seat, err error) {
	err = rows.Scan(&s.Code, &s.Variant, &s.Pupil, &s.SetID, &s.SetVariants, &s.State, &s.Listed,
		asJSON{&s.Draft}, asJSON{&s.Submitted}, &s.Attempt, &s.Author, &s.KeyShown, asJSON{&s.Shown}, &s.KeysSince)
	return s, err
}

func readSeat(in session, code string) (Seat, error) {
	return only(query(in, scanSeat, seatsWhere+"s.code = ?", code))
}

func readSeats(in session, id int64) ([]Seat, error) {
	return query(in, scanSeat, seatsWhere+"s.set_id = ? ORDER BY p.id IS NULL, p.place, s.variant, s.rowid", id)
}

// Seat finds the seat that a code opens.
func (s *Store) Seat(ctx context.Context, code string) (Seat, error) {
	return readSeat(s.reading(ctx), code)
}

// Seats lists a test's seats in the order of the class list, and then by variant.
func (s *Store) Seats(ctx context.Context, id int64) ([]Seat, error) {
	return readSeats(s.reading(ctx), id)
}

func newCode() string {
	n, _ := rand.Int(rand.Reader, new(big.Int).Exp(big.NewInt(10), big.NewInt(CodeDigits), nil)) // it cannot fail
	return fmt.Sprintf("%0*d", CodeDigits, n)
}

// SetState moves a test on, giving a code to each pupil or variant that has none.
func (s *Store) SetState(id int64, set *game.Set, state State) error {
	return s.write(func(in session) error {
		if err := changeWork(in, id, func(w *school.Work) error { w.DealSeats(set); return nil }); err != nil {
			return err
		}
		return in.exec(`UPDATE sets SET state = ?1 WHERE id = ?2;
			UPDATE seats SET keys_since = ?3 WHERE set_id = ?2 AND ?1 = 'released' AND keys_since = 0;
			UPDATE seats SET keys_since = 0 WHERE set_id = ?2 AND ?1 = 'open' AND NOT key_shown`,
			state, id, time.Now().UnixMilli())
	})
}

// Unreleased lists the tests that have codes and are not released.
func (s *Store) Unreleased(ctx context.Context) ([]Entry, error) {
	return query(s.reading(ctx), scanEntry, entries+
		"WHERE NOT deleted AND state != ? AND EXISTS (SELECT 1 FROM seats WHERE set_id = s.id) ORDER BY s.id", Released)
}

// Unsat lists the works that have neither codes nor answers.
func (s *Store) Unsat(ctx context.Context) ([]Entry, error) {
	return query(s.reading(ctx), scanEntry, entries+`WHERE NOT deleted AND NOT bank
		AND s.id NOT IN (SELECT set_id FROM seats UNION SELECT set_id FROM attempts WHERE NOT undone AND NOT removed)
		ORDER BY s.id`)
}

// ShownKey is a variant whose key some code has shown.
type ShownKey struct {
	SetID                int64
	SetVariants, Variant int
}

// ShownKeys looks through all the sets, since deleting one takes no key back.
func (s *Store) ShownKeys(ctx context.Context) ([]ShownKey, error) {
	return query(s.reading(ctx), func(rows *sql.Rows) (k ShownKey, err error) {
		err = rows.Scan(&k.SetID, &k.SetVariants, &k.Variant)
		return k, err
	}, `SELECT DISTINCT set_id, sets.variants, coalesce(noted.key, variant)
		FROM seats JOIN sets ON sets.id = set_id LEFT JOIN json_each(shown) noted WHERE key_shown`)
}

// NoteKeyShown notes a variant's key at a seat, and at any other at which its pupil has that paper.
func (s *Store) NoteKeyShown(seat Seat, pupil school.PupilID, variant int) error {
	return s.exec(`UPDATE seats SET key_shown = 1, shown = json_patch(?, shown)
		WHERE set_id = ? AND (code = ? OR pupil_id = ? AND variant = ?)`,
		encode(map[int]time.Time{variant: time.Now()}), seat.SetID, seat.Code, pupil, variant)
}

// whileRunning changes a seat only if, within the same transaction, it takes answers.
func (s *Store) whileRunning(code string, change func(session, Seat) error) error {
	return s.write(func(in session) error {
		switch seat, err := readSeat(in, code); {
		case err != nil:
			return err
		case seat.Submitted != nil:
			return ErrSubmitted
		case !seat.TakesAnswers():
			return ErrNotRunning
		default:
			return change(in, seat)
		}
	})
}

// SaveDraft merges what a pupil has sent into their draft. Stale says that the draft had later answers.
func (s *Store) SaveDraft(code string, sent school.Draft) (merged school.Draft, stale bool, err error) {
	err = s.whileRunning(code, func(in session, seat Seat) error {
		merged, stale = seat.Draft.Merge(sent)
		return putDraft(in, code, merged)
	})
	return merged, stale, err
}

func putDraft(in session, code string, draft school.Draft) error {
	return in.exec("UPDATE seats SET draft = ? WHERE code = ?", encode(draft), code)
}

// Submit takes a pupil's one submission, unless their draft has later answers, which they must see first.
func (s *Store) Submit(code string, sent school.Draft) error {
	return s.whileRunning(code, func(in session, seat Seat) error {
		merged, stale := seat.Draft.Merge(sent)
		if stale {
			return ErrStale
		}
		return errors.Join(putDraft(in, code, merged), handIn(in, seat, merged.Submission))
	})
}

// handIn reads the work only for a seat that may have had a guest, since a whole class submits at once.
func handIn(in session, seat Seat, answers game.Submission) (err error) {
	part := &school.Work{}
	if seat.Pupil == 0 && seat.Draft != nil && seat.Draft.Returned {
		if part, err = readWork(in, seat.SetID); err != nil {
			return err
		}
	}
	return saveChange(in, seat.SetID, part, func(w *school.Work) error {
		return in.exec("UPDATE seats SET attempt_id = ? WHERE code = ?", w.HandIn(seat.Seat, answers), seat.Code)
	})
}

// AcceptDrafts counts the drafts of the seats with these codes as their submissions.
func (s *Store) AcceptDrafts(codes []string) error {
	return s.write(func(in session) error {
		for _, code := range codes {
			seat, err := readSeat(in, code)
			if err == nil && seat.Submitted == nil && seat.Draft.Answered() {
				err = handIn(in, seat, seat.Draft.Submission)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Return gives a seat its submission back as a draft. The attempt stays, removed from the count.
func (s *Store) Return(code string) error {
	return s.write(func(in session) error {
		seat, err := readSeat(in, code)
		if err != nil {
			return err
		}
		if seat.Submitted == nil {
			return ErrNotFound
		}
		if seat.KeyShown {
			return msg.New("test.no_return")
		}
		draft := school.Draft{Submission: *seat.Submitted, Revisions: cmp.Or(seat.Draft, &school.Draft{}).Revisions}
		draft.Return()
		if seat.Reassigned() {
			seat.Attempt, draft.Answers = 0, nil // those answers stay the other pupil's
		}
		return in.exec(`UPDATE attempts SET removed = 1 WHERE id = ?1;
			UPDATE seats SET draft = ?2, attempt_id = 0 WHERE code = ?3`, seat.Attempt, encode(draft), code)
	})
}
