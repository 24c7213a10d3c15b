package kind

import (
	"regexp"
	"slices"

	"kucha/game"
)

var (
	// reference matches «в задании 19» or «к заданиям 19 и 20», with the words before it if they point to a game.
	reference = regexp.MustCompile(`(?i)((?:игр|правил|услови|game|rules)[^.\d]{0,40}?)?` +
		`((?:^|\s)(?:задани|задач|вопрос|пункт|номер|task|question)\pL*\s+)` +
		`(?:№\s*)?(\d+(?:(?:\s*[-–—]\s*|\s+(?:и|and)\s+)\d+)*)`)
	digits = regexp.MustCompile(`\d+`)
)

// WithReferences makes the author's questions call each other as a paper does, which gives each label a name.
// A game that is said to be described under some other number, the source's, is that of the first question.
func WithReferences(task game.Task, name func(label string) string) game.Task {
	task.Ask = slices.Clone(task.Ask)
	for i, q := range task.Ask {
		task.Ask[i].Text = reference.ReplaceAllStringFunc(q.Text, func(found string) string {
			parts := reference.FindStringSubmatch(found)
			ofGame, word, numbers := parts[1], parts[2], parts[3]
			named := digits.ReplaceAllStringFunc(numbers, func(number string) string {
				switch {
				case slices.ContainsFunc(task.Ask, func(q game.Question) bool { return q.Label == number }):
					return name(number)
				case ofGame != "":
					return name(task.Ask[0].Label)
				}
				return number
			})
			if named == numbers {
				return found
			}
			return ofGame + word + named
		})
	}
	return task
}
