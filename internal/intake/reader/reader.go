// Package reader turns the Russian statement of a game of piles into a task.
//
// It would rather refuse than misread. A sentence counts only if the grammar in russian/ matches all of it and
// every node of the match is given a meaning; and whatever a statement says twice must agree.
//
// So a new phrasing is usually a word in one of the slots of russian/ and a line in testdata/phrases.txt,
// but a new tag also needs a step that takes it.
package reader

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/intake/prose"
)

// MaxText is the longest text that Read takes, in bytes.
const MaxText = 2 << 20

// Read finds the tasks of a text, in order. It fails only if the text is too long.
func Read(text string) ([]Statement, error) {
	if len(text) > MaxText {
		return nil, msg.New("read.too_long", MaxText>>20)
	}
	var statements []Statement
	for _, d := range joinRepeated(newPage(text).drafts()) {
		statements = append(statements, d.statement())
	}
	return statements, nil
}

// Span is the bytes of the source from Start up to End.
type Span struct{ Start, End int }

// Quote is a part of the source, with its text cleaned of markup and line breaks.
type Quote struct {
	Span
	Text string
}

// Statement is one task as it was found.
type Statement struct {
	Span
	// Task has the cleaned text of the rules and of each question in their Text. Unless the statement is Whole,
	// it is only the part that was understood, and must not be answered.
	Task game.Task
	// Questions go with Task.Ask.
	Questions []Question
	Phrases   []Phrase
	Numbers   []Number
	Unread    []Quote
	Problems  []Problem
	// Unsure are problems that the unread text may settle. Task may lack, or only guess at, what they quote.
	Unsure []Problem
	// Notes are oddities that leave the task as it is read.
	Notes []Problem

	draft *draft
}

// Whole reports whether all was read, and agrees. What only the answers can show is left to Check.
func (s Statement) Whole() bool { return len(s.Unread) == 0 && len(s.Problems) == 0 }

// Question is where a question stands, and what it takes for granted.
type Question struct {
	Quote
	// Values is how many values the question says there are, or 0.
	Values int
	// counted is the words that say so.
	counted Quote
	doubts  []doubt
}

// Problem is a mismatch, a gap or an ambiguity. Its message quotes its places.
type Problem struct {
	Message *msg.Text
	Places  []Quote
}

// Phrase is an understood part of the text. Phrases are in order, and do not overlap.
type Phrase struct {
	Quote
	Role Role
}

// Role is what a phrase does.
type Role string

// The roles of a phrase.
const (
	RolePlayers     Role = "players"
	RolePiles       Role = "piles"
	RoleMoves       Role = "moves"
	RoleRestriction Role = "restriction"
	RoleExample     Role = "example"
	RoleEnd         Role = "end"
	RoleWinner      Role = "winner"
	RoleStart       Role = "start"
	RoleRange       Role = "range"
	RoleQuestion    Role = "question"
	RoleAnswer      Role = "answer"
	RoleHeading     Role = "heading"
	RoleAside       Role = "aside"
)

// Number is a number of the text that has a part in the task. Numbers are in order.
// Those of set phrases, as in «два игрока» or «за один ход», and of headings are not listed.
type Number struct {
	Span
	Value int64
	// Form is prose.Digits, Cardinal, Ordinal, Adverb («вдвое») or Verb («удвоить»). Case is a Cardinal's.
	Form prose.Kind
	Case prose.Case
	Use  Use
	// Move is the index in Task.Moves of an Amount, an AmountEnd or a Guard.
	Move int
	// Question is the index in Task.Ask of the question that holds the number, or -1 in the rules.
	Question int
	// Pile is the pile, from 0, of a FixedPile, an ExampleFrom or an ExampleTo.
	Pile int
	// Example counts the examples' starting positions, and Result the positions that one leads to, both from 0.
	Example, Result int
}

// Use is a number's part in the task.
type Use string

// The uses of a number.
const (
	Amount       Use = "amount"        // a move's, or the low end of its range; also where it is named again
	AmountEnd    Use = "amount-end"    // the high end of a move's range, or what it adds to the other pile
	Guard        Use = "guard"         // in the condition of one move
	Threshold    Use = "threshold"     // in Task.End
	Restated     Use = "restated"      // the threshold, said again; «больше 33» may come back as «34 или больше»
	UpperBound   Use = "upper-bound"   // in Task.LastWins
	Allowed      Use = "allowed"       // in Task.Allow
	FixedPile    Use = "fixed-pile"    // a pile of the start
	StartTerm    Use = "start-term"    // the 2 of «2S», or the 25 of «S + 25»
	RangeLow     Use = "range-low"     // as written: the 1 of «1 < S» too
	RangeHigh    Use = "range-high"    // as written
	ExampleFrom  Use = "example-from"  // a pile of the position that an example starts from
	ExampleTo    Use = "example-to"    // a pile of a position that one move leads to
	ExampleCount Use = "example-count" // «любую из четырёх позиций»
	ExampleVia   Use = "example-via"   // a position on the way to a reply; Result counts the moves before its own
	ExampleOther Use = "example-other" // in a longer example: a reply, a forbidden move, an end of the game
	Tally        Use = "tally"         // counts piles, kinds of move, conditions, values or a player's moves
	Filter       Use = "filter"        // in a further condition on the start, as in «S, большее 40»
)
