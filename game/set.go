package game

import (
	"crypto/sha256"
	"slices"
)

// Set is what set.json holds: every task whole, with its key. Its variants may
// share their lists of moves and questions, so copy a list before changing it.
type Set struct {
	Seed int64
	// Code is printed on every page, to tell one set's papers from another's.
	Code     string
	Title    string
	Lang     string
	Bank     bool
	Variants []Variant
	// RetakeOf is the code of the set that this one is a retake of, if any.
	RetakeOf string
	Order    Order
}

// Order is what a set was asked to be, beyond what its papers show. Further papers and retakes follow it.
type Order struct {
	// The texts are those of the flags of the same names.
	Exam      string            `json:"exam,omitempty"`
	Moves     string            `json:"moves,omitempty"`
	Amounts   string            `json:"amounts,omitempty"`
	Factors   string            `json:"factors,omitempty"`
	Threshold string            `json:"threshold,omitempty"`
	Options   map[string]string `json:"options,omitempty"`
	// Lesson is its number in the course, if the set is for one.
	Lesson int `json:"lesson,omitempty"`
	// PerPage is 0 for the usual one paper a page.
	PerPage       int  `json:"per_page,omitempty"`
	FullSolutions bool `json:"full_solutions,omitempty"`
	// Excluded has the fingerprints of the games that must not be used, sorted.
	Excluded []string `json:"excluded,omitempty"`
}

// Exclude adds to the games that must not be used.
func (o *Order) Exclude(fingerprints []string) {
	o.Excluded = slices.Compact(slices.Sorted(slices.Values(slices.Concat(o.Excluded, fingerprints))))
}

// Variant is one pupil's paper.
type Variant struct {
	Number  int
	Student string
	// Games has at least one.
	Games []Game
	// Passed are the games of the whole work that a retake leaves out, in order.
	Passed []Passed
	// Hints head a retake: a paragraph for each slip that the pupil made.
	Hints []string
	// ReplacedBy is the later variant that is handed out instead. This one is kept in case its paper turns up.
	ReplacedBy int
	// PrintedAs lists the other numbers that the paper has in other copies of the set, in order.
	PrintedAs []int
}

// Seal derives the set's code from its tasks.
func (s *Set) Seal() {
	// Nothing here can be misread as a digit, or as a Cyrillic letter that sounds different.
	const letters, digits = "DFGJLNQRSUVWZ", "23456789"
	hash := sha256.New()
	var line object
	for i := range s.Variants {
		for _, g := range s.Variants[i].Games {
			if len(g.Task.Moves) > 0 {
				g.Task.Game = "" // rules that are written out have one code, whether or not they are named
			}
			line = line[:0].task(&g.Task)
			hash.Write(line)
		}
		if s.Variants[i].Several() { // the same games on other papers are another set
			hash.Write([]byte{'\n'})
		}
	}
	code := hash.Sum(nil)[:7]
	for i, b := range code {
		alphabet := [...]string{letters, letters, digits, "-", letters, letters, digits}[i]
		code[i] = alphabet[int(b)%len(alphabet)]
	}
	s.Code = string(code)
}

// Variant finds a variant by its number; it is nil if there is none.
func (s *Set) Variant(number int) *Variant {
	i, ok := slices.BinarySearchFunc(s.Variants, number, func(v Variant, n int) int { return v.Number - n })
	if !ok {
		return nil
	}
	return &s.Variants[i]
}

// NextNumber is that of a paper to be added.
func (s *Set) NextNumber() int { return s.Variants[len(s.Variants)-1].Number + 1 }
