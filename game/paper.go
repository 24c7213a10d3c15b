package game

import (
	"cmp"
	"slices"
	"strings"

	"kucha/internal/base/msg"
)

// MaxGames is the most games on one paper.
const MaxGames = 20

// CheckGames refuses a number of games that no paper can have. Zero stands for the usual one.
func CheckGames(games int) error {
	if games < 0 || games > MaxGames {
		return msg.At(msg.New("option.games"), msg.New("generate.bound", 1, MaxGames))
	}
	return nil
}

// Game is a task with its key, as a paper has it.
type Game struct {
	Family     string
	Difficulty string
	Task       Task
	Answers    Answers
}

// Alone is a paper that has only this game.
func (g Game) Alone() *Variant { return &Variant{Number: 1, Games: []Game{g}} }

// Several reports whether the whole paper has more than one game, and so numbers them.
func (v *Variant) Several() bool { return len(v.Games)+len(v.Passed) > 1 }

// Blame says that an error, if there is one, is about this variant.
func (v *Variant) Blame(err error) error {
	if err == nil {
		return nil
	}
	return msg.At(msg.New("sheet.variant", v.Number), err)
}

// Numeral is what the paper calls a game, counted from 0: "II". It is empty if there is only one.
// Numerals are Roman because a spreadsheet would take the label 2.19 for a date.
func (v *Variant) Numeral(game int) string {
	if !v.Several() {
		return ""
	}
	return Roman(v.Place(game))
}

// Roman is the numeral of a game's place.
func Roman(place int) string {
	units := [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
	return strings.Repeat("X", place/10) + units[place%10]
}

// Label is what the paper calls a question of a game: "19" or, among several games, "II.19".
func (v *Variant) Label(game int, label string) string {
	if !v.Several() {
		return label
	}
	return v.Numeral(game) + "." + label
}

// Key is the answers to all the games, under the paper's labels.
func (v *Variant) Key() Answers {
	if !v.Several() {
		return v.Games[0].Answers
	}
	var key Answers
	for i, g := range v.Games {
		for _, answer := range g.Answers {
			key = append(key, Answer{v.Label(i, answer.Label), answer.Values})
		}
	}
	return key
}

// Labels lists the labels of the questions on all the papers: by game, and then in natural order.
func (s *Set) Labels() []string {
	type question struct {
		game         int
		own, onPaper string
	}
	var questions []question
	seen := map[string]bool{}
	for i := range s.Variants {
		v := &s.Variants[i]
		for game, g := range v.Games {
			for _, answer := range g.Answers {
				if label := v.Label(game, answer.Label); !seen[label] {
					seen[label], questions = true, append(questions, question{v.Place(game), answer.Label, label})
				}
			}
		}
	}
	slices.SortStableFunc(questions, func(a, b question) int {
		return cmp.Or(a.game-b.game, compareLabels(a.own, b.own))
	})
	var labels []string
	for _, q := range questions {
		labels = append(labels, q.onPaper)
	}
	return labels
}

// InUse is the set without the variants that have been replaced.
func (s *Set) InUse() *Set {
	replaced := func(v Variant) bool { return v.ReplacedBy != 0 }
	if !slices.ContainsFunc(s.Variants, replaced) {
		return s
	}
	current := *s
	current.Variants = slices.DeleteFunc(slices.Clone(s.Variants), replaced)
	return &current
}

// Successor is the variant that is in use in place of a numbered one: itself, unless it was replaced.
func (s *Set) Successor(number int) *Variant {
	v := s.Variant(number)
	for v != nil && v.ReplacedBy != 0 {
		v = s.Variant(v.ReplacedBy)
	}
	return v
}
