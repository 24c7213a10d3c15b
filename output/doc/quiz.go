package doc

import "kucha/internal/base/msg"

// Quiz is a set as questions that a machine marks. Items are made on demand, possibly at the same time.
type Quiz struct {
	Title string
	Lang  msg.Lang
	// Origin names the set. With an item's name it opens each question, so that a report of the answers can be marked.
	Origin string
	Items  int
	Item   func(index int) (Item, error)
}

// Item is one variant.
type Item struct {
	Number   int
	Name     string
	Category []string // from the widest to the narrowest
	Rules    []Block
	Parts    []Part
	Solution []Block
}

// Part is one question of an item.
type Part struct {
	Label  string
	Blocks []Block
	// Rules are those of a further game of the item, which begins with this part.
	Rules []Block
	// Values are the answer's numbers, cells or pairs, each as a pupil writes it.
	Values []string
	// Others are as right as the Values, where any of several answers will do.
	Others [][]string
	// Ordered says that the Values in another order are not just misplaced, but another position.
	Ordered bool
	// Fuller lists further right answers: the Values with some that may be left out.
	Fuller [][]string
	// AnyOf, if set, lists every text that is a right answer, for a question that has many or is answered in words.
	AnyOf []string
	// Numbers tells plain numbers from cells and pairs, which count in any order.
	Numbers bool
	// Runs says that a dash between numbers is a range, and that their order is free.
	Runs bool
	// Signless says that the values also count with a minus before each, as stones taken are often written.
	Signless bool
	// Hint says how to type the answer where it must match letter for letter.
	Hint string
}

// Homework is one pupil's paper as a page to fill in. It has no place for a key.
type Homework struct {
	Title, Whose string
	Lang         msg.Lang
	Rules        []Block
	Questions    []Question
	// Line is what to send back, with blanks, and Opening is its part before the answers.
	Line, Opening string
	// Name ends the line, if it is not empty or the page AsksName.
	Name     string
	AsksName bool
}

// Question is one of a homework's. Its fields are as in a Part.
type Question struct {
	Label         string
	Rules, Blocks []Block
	Numbers       bool
	// Count is how many numbers are asked for, or 0 for a list.
	Count int
	Hint  string
}
