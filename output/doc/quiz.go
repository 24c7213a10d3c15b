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
	// Fuller lists further right answers: the Values with some that may be left out.
	Fuller [][]string
	// AnyOf, if set, lists every text that is a right answer, for a question that has many or is answered in words.
	AnyOf []string
	// Numbers tells plain numbers from cells and pairs, which count in any order.
	Numbers bool
	// Runs says that a dash between numbers is a range, and that their order is free.
	Runs bool
	// Hint says how to type the answer where it must match letter for letter.
	Hint string
}
