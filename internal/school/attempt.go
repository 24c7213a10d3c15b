package school

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"kucha/game"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/roster"
)

// Source says how an attempt came.
type Source string

// The sources. Those before FromGrid bring works, and the others are the teacher's word on top of them.
const (
	FromTest    Source = "test"
	FromSheet   Source = "sheet"
	FromMessage Source = "message"
	// FromPhoto is one page of a paper. A pupil's pages of one variant are one work.
	FromPhoto Source = "photo"
	// FromGrid holds only the cells that the teacher has changed.
	FromGrid Source = "grid"
	// Absence says that the pupil was absent.
	Absence Source = "absence"
	// KeySent says that the pupil has been sent the key of its variant. It changes no mark.
	KeySent Source = "key"
	// FromUpgrade holds the cells that counted under an earlier release's rules, and would not under these.
	FromUpgrade Source = "upgrade"
)

// Record is what was handed in. It never changes.
type Record struct {
	// Reading has the name and the variant as they were written, and a sheet's own row and time.
	game.Reading
	Source   Source    `json:"source"`
	Received time.Time `json:"received,omitzero"`
	Sheet    SheetID   `json:"sheet,omitempty"`
	// Line is the first version of a row that has come before, perhaps since corrected.
	Line AttemptID `json:"line,omitempty"`
	// Unchanged says that its pupil's rows are as they were in the sheet's previous version.
	Unchanged bool `json:"unchanged,omitempty"`
	// Gone stands for a row that a sheet had, and its new version lacks.
	Gone bool `json:"gone,omitempty"`
	// Over is the work that the teacher's word was said of, with no corrections.
	Over game.Submission `json:"over,omitzero"`
	// Amends marks a correction that is only part of a work, and counts only beside the rest.
	Amends bool `json:"amends,omitempty"`
	// Renumbers is the variant that a correction has put right, if any.
	Renumbers int `json:"renumbers,omitempty"`
	// Corrected lists the cells of a sheet's row that the teacher had overwritten in schema 1.
	// What the sheet itself said there is not known.
	Corrected []string `json:"corrected,omitempty"`
	// Shot is set for a photograph that was read.
	Shot *Shot `json:"shot,omitempty"`
}

// Doubt is what speaks against an attempt being its pupil's work. Until the teacher decides, it waits.
type Doubt string

// The doubts.
const (
	OtherVariant Doubt = "variant"
	// OtherGroup is a row with another class or address than the pupil's first in its sheet.
	OtherGroup Doubt = "group"
	// Rival is a work that was given to a pupil who has one already.
	Rival Doubt = "rival"
	// NearCode is a line whose code is only nearly that of the pupil's paper.
	NearCode Doubt = "code"
	// InQuotation is a quoted line below another of the pupil's: a letter quotes older ones, and a chat any.
	InQuotation Doubt = "quoted"
	// AfterKey is a line that has come since its variant's key was sent out.
	AfterKey Doubt = "key"
	// OverWork is a line, pasted for another work, from a pupil who has handed this one in some other way.
	OverWork Doubt = "over"
)

// Status is what has been found out about an attempt, or said of it.
type Status struct {
	// Dealt is the variant that the list gives to a row that has none.
	Dealt int   `json:"dealt,omitempty"`
	Doubt Doubt `json:"doubt,omitempty"`
	// Given says that the teacher has said whose it is, and Accepted that it may take answers away.
	Given    bool `json:"given,omitempty"`
	Accepted bool `json:"accepted,omitempty"`
}

// Attempt is a record with what has been said about it since.
type Attempt struct {
	ID    AttemptID
	Pupil PupilID
	Record
	Status
	// Removed is set by the teacher for this attempt, and Undone for its whole sheet.
	Removed, Undone bool
	// Decisions are the teacher's own points for its cells, by label.
	Decisions map[string]Decision
	// passedOver is set by Prefer, and never stored.
	passedOver bool
}

// Decision holds for a cell's text as an answer to one variant.
type Decision struct {
	Points  int `json:"points"`
	Variant int `json:"variant"`
}

func (a *Attempt) live() bool { return !a.Removed && !a.Undone && !a.passedOver }

// Paper is the variant that the answers are to; 0 if that is not known.
func (a *Attempt) Paper() int { return cmp.Or(a.Variant, a.Dealt) }

// Answered reports whether the attempt is a work: a submitted test or a page, however empty, or anything written.
func (a *Attempt) Answered() bool {
	return a.Source == FromTest || a.Shot != nil || anyWritten(a.Answers)
}

// IsWord reports whether the attempt is the teacher's word, and not a pupil's work.
func (a *Attempt) IsWord() bool {
	return a.Source != FromTest && a.Source != FromSheet && a.Source != FromPhoto && !a.isLine()
}

// isLine reports whether the attempt is a line of a chat.
func (a *Attempt) isLine() bool { return a.Source == FromMessage }

// leaves reports whether the attempt says nothing of a question: the teacher has not set it,
// or the pupil has sent only the answers that they correct.
func (a *Attempt) leaves(label string) bool {
	cell, given := a.Answers[label]
	return cell.Source == game.NotAsked || !given && a.isLine()
}

// isWork reports whether the attempt is in the count and can stand by itself.
func (a *Attempt) isWork() bool { return a.live() && a.Answered() && !a.Amends }

// unmarkable reports whether a row has a flaw, or answers to no known variant.
func (a *Attempt) unmarkable() bool { return a.Flaw != nil || a.Answered() && a.Paper() == 0 }

func (a *Attempt) waits() bool { return a.Doubt != "" || a.unmarkable() }

// line is the same for all the versions of a row, and greater for a row that first came later.
func (a *Attempt) line() AttemptID { return cmp.Or(a.Line, a.ID) }

// Repeats reports whether two attempts are one, or the same row in two uploads.
func (a *Attempt) Repeats(b *Attempt) bool {
	return a == b || a.Source == FromSheet && b.Source == FromSheet && a.Pupil == b.Pupil && a.content() == b.content()
}

// saysTheSame reports whether two rows give a pupil the same, however they are signed.
func (a *Attempt) saysTheSame(b *Attempt) bool {
	if !a.Answered() && !b.Answered() {
		return a.SaysAbsent == b.SaysAbsent
	}
	return a.Paper() == b.Paper() && a.Time.Equal(b.Time) && answersText(a.Answers) == answersText(b.Answers)
}

// signature is how a row says whose it is.
type signature struct {
	name, group string
	variant     int
}

func (r *Record) signature() signature {
	return signature{roster.Key(r.Student), groupKey(r.Group), r.Variant}
}

func groupKey(group string) string { return plaintext.Latin(strings.Join(plaintext.Words(group), "")) }

// content is the same for the copies of one row in several uploads.
type content struct {
	signature
	stamp        int64
	answers      string
	flaw, code   string
	absent, gone bool
}

func (r *Record) content() content {
	c := content{
		r.signature(),
		r.Time.Unix(),
		answersText(r.Answers),
		"",
		game.FoldCode(r.SpoiltCode),
		r.SaysAbsent,
		r.Gone,
	}
	if r.Flaw != nil {
		c.flaw = r.Flaw.English
	}
	if r.Shot != nil {
		c.code = r.Shot.ID
	}
	return c
}

func answersText(cells map[string]game.Cell) string {
	var answers strings.Builder
	for _, label := range slices.Sorted(maps.Keys(cells)) {
		if text := plaintext.Tidy(cells[label].Text); text != "" {
			fmt.Fprintf(&answers, "%q%q%t", label, text, cells[label].Source == game.Tick)
		}
	}
	return answers.String()
}

func anyWritten(cells map[string]game.Cell) bool {
	for _, cell := range cells {
		if cell.Text != "" {
			return true
		}
	}
	return false
}

func sameText(a, b string) bool { return a == b || plaintext.Tidy(a) == plaintext.Tidy(b) }

// sameAnswer takes a dash for a blank, but not a pupil's plus for the teacher's.
func sameAnswer(a, b game.Cell) bool {
	if (a.Source == game.Tick) != (b.Source == game.Tick) {
		return false
	}
	return sameText(a.Text, b.Text) || plaintext.IsDash(a.Text) && plaintext.IsDash(b.Text)
}

// shared counts the answers of one work, and those of them that another has too. A tick is no sign of a work.
func shared(one, other map[string]game.Cell) (same, written int) {
	for label, cell := range one {
		if plaintext.IsDash(cell.Text) || cell.Source == game.Tick {
			continue
		}
		written++
		if sameText(cell.Text, other[label].Text) {
			same++
		}
	}
	return same, written
}

// mostlySame reports whether two sets of answers are one work, whatever variants they are entered under.
func mostlySame(one, other map[string]game.Cell) bool {
	same, written := shared(one, other)
	return 2*same > written
}
