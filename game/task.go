// Package game holds a game and its questions as plain data, and reads and
// writes task files and sets. docs/task-format.md describes the fields.
package game

import (
	"cmp"
	"slices"
	"strings"

	"kucha/internal/base/plaintext"
)

// Task is one game and the questions asked about it. An empty field takes its default.
type Task struct {
	Title    string
	Text     string
	Moves    []Move
	End      string
	LastWins string
	Allow    string
	NoRepeat string
	Start    string
	Vary     []Unknown
	Ask      []Question
	// Game names the game, and so its kind. Without it the task is about piles.
	Game string
	// Size is for a game that its name and size describe in full, such as "8x8".
	Size string
	// Options are the further keys of a named game, in alphabetical order. Its kind knows what they mean.
	Options []Option
	// Settled are the sentences of the texts that Kucha cannot read, each with what the teacher said that it means.
	Settled []Settled
}

// Settled is a sentence as it stands in a text. Means is the same in words that Kucha reads,
// or empty if the sentence does not change the game.
type Settled struct{ Words, Means string }

// Option is a key of a task file with its value, such as corner = "h8".
type Option struct{ Name, Value string }

// Move is a short move such as "+1", or else a formula move.
type Move struct {
	Short     string
	To, If, K string
}

// Unknown is a name used in the start position, with its range: "1..58" or "20..".
type Unknown struct{ Name, Range string }

// Question asks for something about the starts that meet a condition.
type Question struct {
	Label      string
	Find       string
	Where      string
	Of         string
	Start      string
	Vary       []Unknown
	Descending bool
	// Answer is someone's printed key, nil if there is none. It is only ever compared.
	Answer []int64
	Text   string
}

// Answer is the key to one question. No values means that too few exist.
type Answer struct {
	Label  string
	Values []int64
}

// Answers is a task's key, in the order of its questions.
type Answers []Answer

// Of returns the values under a label, and whether there is such a question.
func (a Answers) Of(label string) ([]int64, bool) {
	for _, answer := range a {
		if answer.Label == label {
			return answer.Values, true
		}
	}
	return nil, false
}

// Equal reports whether two keys are the same.
func (a Answers) Equal(b Answers) bool {
	return slices.EqualFunc(a, b, func(x, y Answer) bool {
		return x.Label == y.Label && slices.Equal(x.Values, y.Values)
	})
}

// compareLabels is the natural order: 2 before 10, 20a before 20b.
func compareLabels(a, b string) int {
	x, y := a, b
	for x != "" && y != "" {
		var p, q string
		p, x = cutRun(x)
		q, y = cutRun(y)
		if plaintext.IsDigit(p[0]) && plaintext.IsDigit(q[0]) {
			p, q = strings.TrimLeft(p, "0"), strings.TrimLeft(q, "0")
			if len(p) != len(q) {
				return cmp.Compare(len(p), len(q))
			}
		}
		if p != q {
			return cmp.Compare(p, q)
		}
	}
	return cmp.Or(cmp.Compare(x, y), cmp.Compare(a, b))
}

// cutRun splits off the leading digits, or the leading non-digits.
func cutRun(s string) (run, rest string) {
	i := 1
	for i < len(s) && plaintext.IsDigit(s[i]) == plaintext.IsDigit(s[0]) {
		i++
	}
	return s[:i], s[i:]
}
