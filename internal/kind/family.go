package kind

import (
	"errors"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
)

// Level is a difficulty.
type Level int

// The levels.
const (
	Easy Level = iota
	Exam
	Hard
)

// LevelNames holds the levels as --difficulty and set.json name them.
var LevelNames = []string{Easy: "easy", Exam: "exam", Hard: "hard"}

// Group is a heading under which families are offered.
type Group struct {
	// Name, if set, stands for the group's families in --family.
	Name  string
	Title msg.Both
	// InAll makes its families members of "all".
	InAll bool
}

// ByLevel gives each level a range.
type ByLevel [3]span.Span

// Family says what the games of one sort are made of. The generator goes through every Draw of it.
type Family struct {
	Name  string
	Title msg.Both
	Group *Group
	// Games lists the values of a task's game that the family makes, for --like.
	Games []string
	// Sizes are the three bands of the threshold; the middle one is what exams and collections use.
	Sizes ByLevel
	Moves MovePool
	// Extras are the ranges of the further numbers that Draft receives.
	Extras []span.Span
	// Draft writes a task, and says whether it is worth solving.
	Draft func(Draw) (game.Task, bool)
	// Slots offers a game of piles forms for each question. Without it, the draft's own questions stand.
	Slots []Slot
	// Usual is the percentage of games asked in the first form of every slot, which is the exam's own.
	Usual int
	// Special marks a family whose own rule must change an answer.
	Special bool
	// Options are what a teacher may choose, and Narrow gives the family of the games that agree with the choices.
	Options []*Option
	Narrow  func(Choices) (*Family, error)
	// After, if set, reports whether a game is played as the family's are, and which choices keep its character.
	// Those that are not among the Options keep its very questions.
	After func(Game) (Choices, bool)
	// Narrowed marks what Narrow gives. Whatever it draws for a level counts as being of that level.
	Narrowed bool
	// Empty, if set, says that the first of Games needs only a size to be played.
	Empty *EmptyBoard
}

// EmptyBoard is the sizes at which a visitor may play a game from its very start.
type EmptyBoard struct {
	// Sizes are those to suggest, the usual one first. A game with no size has none.
	Sizes []string
	// Largest bounds each number of a size, and so the solver's work.
	Largest int
}

// The families of variants that no Family has drafted.
const (
	OwnTask    = "custom"
	AfterModel = "like"
)

// Draw is one point of a family's space.
type Draw struct {
	Moves     []game.Move
	Threshold int64
	Extras    []int64
}

// MovePool describes a family's lists of moves: a few additions or subtractions, then
// one multiplication or division if it has factors. The zero value offers no moves.
type MovePool struct {
	Sign                    string
	Count, Amounts, Factors ByLevel
	Roundings               []string
	WithOne                 bool   // the amounts always include 1
	Own                     string // a move that every game of the family has
}

// Slot is a task of the worksheet with the ways in which it may be asked.
type Slot struct {
	Label   string
	Askings []Asking
}

// Asking is one way to ask a question.
type Asking struct {
	Find, Where string
	// Exactly is how many values "all" must find: the wording then asks for the value, or the two.
	Exactly int
	// Weight is how often it is tried first, outside the family's Usual share.
	Weight int
	// Deep marks a form that looks further ahead than the exam does.
	Deep bool
}

// Between is the range from lo to hi.
func Between(lo, hi int64) span.Span { return span.Span{Lo: lo, Hi: hi} }

// Bands cuts least..most at the two ends of the usual band.
func Bands(least, usualLo, usualHi, most int64) ByLevel {
	return ByLevel{Between(least, usualLo-1), Between(usualLo, usualHi), Between(usualHi+1, most)}
}

// UpTo gives the levels ranges that start alike, and end at these numbers.
func UpTo(least, easy, exam, hard int64) ByLevel {
	return ByLevel{Between(least, easy), Between(least, exam), Between(least, hard)}
}

// The classes of failure of a request for games.
var (
	// ErrTooFewGames is a request for more variants than pass the gates, and ErrTooFewForBank more than exist at all.
	ErrTooFewGames   = errors.New("too few games")
	ErrTooFewForBank = errors.New("too few games for the bank")
	// ErrUnconfirmed is a key that the second method does not give.
	ErrUnconfirmed = errors.New("the key is not confirmed")
)

// Option is something that a teacher may choose about a game: a key of a task file, a flag and a field of a form.
// Families that share an option share its pointer.
type Option struct {
	Name string
	// Title heads its field, and Help says what may be written there.
	Title, Help msg.Both
	// Values, if any, are offered as a list. The kind may understand others too.
	Values []Value
}

// Size is the option that every kind with a board has.
var Size = &Option{
	Name: "size", Title: msg.Both{Russian: "Размер", English: "Size"},
	Help: msg.Both{
		Russian: "доска 8x8; число точек 20; длина полоски 20 или 15..25",
		English: "a board, 8x8; a count of points, 20; a strip's length, 20 or 15..25",
	},
}

// Value is one entry of an option's list.
type Value struct {
	Name  string
	Title msg.Both
}

// Place names the option in an error: as a flag in the terminal, and as a field on a page.
func (o *Option) Place() *msg.Text { return msg.New("option.named", o.Name, o.Title) }

// Choices holds what was typed for some options, by their names. What is absent is left to the family.
type Choices map[string]string

// OptionsOf lists the options of some families, each once.
func OptionsOf(families []*Family) (all []*Option) {
	for _, f := range families {
		for _, o := range f.Options {
			if !slices.Contains(all, o) {
				all = append(all, o)
			}
		}
	}
	return all
}
