package kind

import "kucha/output/doc"

// Board sets positions up for play, and names them in one language.
type Board interface {
	// Opening is a start that is worth playing for a person who moves first, or else second.
	Opening(second bool) (Position, error)
	// At reads a position as a person types it.
	At(text string) (Position, error)
	// Practice is an Opening that gives no answer away or, given a text, At for a visitor who may not
	// make the solver work hard.
	Practice(text string, second bool) (Start, error)
}

// Start is where a practice game begins.
type Start struct {
	Position Position
	// Typed is the text that gives this position again.
	Typed string
	// Unknown, if set, is the name of the one number that is typed. It is set even if the text is refused.
	Unknown string
}

// Position is a moment of a game, with the player to move left unnamed.
type Position interface {
	Name() string
	Turn() (Turn, error)
	// Verdict says who wins with the first player to move, and by which moves.
	Verdict() (doc.Document, error)
}

// Turn is what the player to move can do.
type Turn struct {
	// Moves is empty once the game is over, and then Won and Tied say how it ended for that player.
	Moves     []Move
	Won, Tied bool
	// Advise, unless the game is over, sets the solver to work.
	Advise func() Advice
	// Find indexes the move that a text describes; -1 if none does, or several.
	Find func(text string) int

	// The rest is optional. Diagram shows the position, so that it can be played by clicking.
	Diagram func() Diagram
	// Numeric says that Find takes a bare number for a move, so the moves must not be numbered.
	Numeric bool
	// Why says what decided a game that is over, without naming the winner.
	Why string
	// Refusal says why clicks on a Diagram begin no move. Without it, or if it is silent, general words are used.
	Refusal func(clicks []int) string
}

// Advice is what the solver makes of a turn.
type Advice struct {
	// Best indexes the solver's own move, and Hint says how the game stands.
	Best int
	Hint string
	// Aimless says that the Hint recommends no move.
	Aimless bool
}

// Move is a legal move.
type Move struct {
	Name string
	To   Position
	// Clicks lists the ways to make the move on the Diagram of the position that it is made from. Each way is
	// the spots to click, in order, as indexes. No way begins with the whole of another.
	Clicks [][]int
}

// Diagram is a position as a picture. The figure's Alt is the same picture in lines of text.
type Diagram struct {
	doc.Figure
	// Spots are the places to click. They do not overlap, and some may serve no legal move.
	Spots []Spot
}

// Spot is a rectangle of a figure, in its millimetres, with a name for those who cannot see it.
type Spot struct {
	Name       string
	X, Y, W, H float64
	// Round asks for a circle when the spot is pointed out.
	Round bool
	// Trace is where a move that was made here shows, if that is not the spot itself.
	Trace *Spot
}
