package kind

import (
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/solver/rules"
	"kucha/solver/slips"
)

// The kinds of note that are no slip in the solving, as check --json names them. The others are those of slips.
const (
	Order        = "order"
	Swapped      = "swapped"
	OtherVariant = "other-variant"
	WrongLayer   = "wrong-layer"
	Unreadable   = "unreadable"
	Spreadsheet  = "spreadsheet"
	// OneOf is a diagnosis whose answers do not tell one slip from another.
	OneOf = "one-of"
)

// Reason says why a cell is unreadable, or what is wrong with an answer that no slip explains.
type Reason string

// The reasons.
const (
	TurnedIntoDate Reason = "date"
	NoStoredValue  Reason = "formula"
	StruckOut      Reason = "struck"
	BrokenUp       Reason = "broken"
	NoNumber       Reason = "no_number"
	Unclear        Reason = "unclear"
	OtherPaper     Reason = "other_paper" // the answers are those of Variant, which this one replaced or gave way to
	Misplaced      Reason = "misplaced"   // a retake's game is blank, and Home, of a game that it leaves out, is not

	OutOfRange Reason = "out_of_range" // Value is not a start that the task allows
	OtherLayer Reason = "layer"        // Value's start has Rank, as Line shows
	NoSuchMove Reason = "no_move"      // Value is not a first move of the game
	NotAValue  Reason = "not_a_value"  // no start that meets the condition gives Value
	Miscounted Reason = "miscounted"   // the count, sum or product is not that of Fitting
	OnlyFits   Reason = "only_fits"    // the values meet the condition, but others are asked for
	TooFew     Reason = "too_few"
	TooMany    Reason = "too_many"
	Repeated   Reason = "repeated"
	Differs    Reason = "differs" // nothing more can be said
)

// Note explains a mark. Notes are shared between results, and must not be changed.
type Note struct {
	Kind   string
	Reason Reason
	// Values is the answer as it was read, and Value the one that Reason is about.
	Values []int64
	Value  int64
	// Slip is the misreading that gives the answer; its Game is left out.
	// A NotExtreme note has one if a forgotten move explains the answer too.
	Slip *slips.Slip
	// Lone marks a slip that this answer alone speaks for, and that may well be chance.
	Lone bool
	// Line is the start and then best play from it, as far as shows its Rank.
	// An undecided start was searched to Depth.
	Line        []rules.Pos
	Rank, Depth rules.Rank
	// Fitting is every value that meets the condition.
	Fitting span.Set
	// Variant is the other variant, and Matches how many answers agree with its key.
	Variant, Matches int
	// Home is the question whose key a Swapped answer is.
	Home string
	// Own is the note that an OtherVariant one stands in front of. It is the one for the pupil.
	Own *Note
}

// Facts is the note without a guess at what led to the answer.
func Facts(note Note) Note {
	note.Kind, note.Slip, note.Lone = WrongLayer, nil, false
	if note.Reason == OnlyFits {
		note.Kind = slips.NotExtreme
	}
	return note
}

// Diagnoser explains the answers that are not the key. It is not for concurrent use.
type Diagnoser struct {
	// Explain takes one answer to a question, counted from 0.
	Explain func(question int, values []int64) Note
	// Trace, if set, looks at a pupil's answers together. It gives nil unless they have a cause, and would
	// hardly fit it by chance.
	Trace func(answers []Given) *Cause
	// Caution, if set, takes answers that are right or blank. It gives the key of a sentence on what may have left
	// the blanks, if anything. That is no diagnosis: the pupil may have merely given up.
	Caution func(answers []Given) string
}

// Given is a pupil's answer to a question, counted from 0. A blank has no values.
type Given struct {
	Question int
	Values   []int64
}

// Cause is what accounts for all of a pupil's answers to a game, right and wrong.
type Cause struct {
	// Kind is OneOf if the ways are of different kinds.
	Kind string
	// Ways each give all the answers, by one slip or by a pair. There is none if the cause is not in the solving.
	Ways [][]Bug
}

// CauseOf is nil if there is no way.
func CauseOf(ways [][]Bug) *Cause {
	if len(ways) == 0 {
		return nil
	}
	if !lists.All(ways, func(way []Bug) bool { return slices.Equal(KindsOf(way), KindsOf(ways[0])) }) {
		return &Cause{OneOf, ways}
	}
	return &Cause{ways[0][0].Slip.Kind, ways}
}

// KindsOf lists the kinds of some slips.
func KindsOf(way []Bug) []string {
	return lists.Map(way, func(bug Bug) string { return bug.Slip.Kind })
}

// Bug is a slip as it shows in a pupil's work.
type Bug struct {
	// Slip has its Game left out. Question is the first whose answer it spoilt.
	Slip     *slips.Slip
	Question int
	// Lines, put into the solution's program, make it print the pupil's answers. There may be none.
	Lines []Line
}

// Line is a faulty statement, and the one of the solution's program that it replaces.
type Line struct {
	Wrong string `json:"wrong"`
	Right string `json:"right"`
}
