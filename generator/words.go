package generator

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/msg"
)

// Words puts new games into the words of a model's text.
type Words struct {
	// Model stands for the task whose text it is. It is the same game, but may be spelt otherwise.
	Model game.Task
	// FixedRange says that the text has no number for the end of its range, as in «двузначное число».
	FixedRange bool
	// Trimmed says that the text has more than the statement, which is all that new games get.
	Trimmed bool
	// Tell gives a game like the model its text, or says why it can have none. Calls may be concurrent.
	Tell func(game.Task, game.Answers) (game.Task, error)
}

// wordsOf is nil if games like the task are to have Kucha's words. It then notes why, if the task has others.
func (p *plan) wordsOf(task *game.Task) *Words {
	switch {
	case !hasOwnText(task):
	case p.Reword == nil || task.Game != "":
		p.notes.Note(msg.New("generate.text_dropped"))
	case p.noWords != nil:
		p.notes.Note(p.noWords)
	default:
		words, err := p.Reword(*task)
		if err == nil {
			return &words
		}
		p.notes.Note(msg.New("reword.dropped", err))
	}
	return nil
}

// word gives a candidate the model's words. It is done last, and only for those that a set looks at.
// One that cannot have them is set aside, and stands only when there is no other.
func (s *stream) word(c *candidate) (stands bool) {
	if s.words == nil {
		return true
	}
	c.task, c.wordless = s.words.Tell(c.task, c.key)
	if c.wordless == nil || s.anyWords {
		return true
	}
	s.wordless = append(s.wordless, c)
	return false
}

// admitWordless lets a stream that has run out use what it set aside, and reports whether it had any.
// The model's words are worth wider numbers, so those are tried first, unless no game at all can have had them.
func (p *plan) admitWordless(s *stream) bool {
	if len(s.wordless) == 0 || !p.stretch && p.placed+len(p.Exclude) > 0 {
		return false
	}
	s.waiting, s.wordless = append(s.wordless, s.waiting...), nil
	s.anyWords, s.failures = true, 0
	return true
}

// boundByWords reports whether a model would have more games without its words.
func (p *plan) boundByWords() bool {
	for _, m := range p.models {
		if m.keepsRange() {
			return true
		}
	}
	return false
}

func (m *model) keepsRange() bool { return !m.hasThreshold && m.words != nil && m.words.FixedRange }

// noteWords tells which variants are not in their model's words, and why.
func (p *plan) noteWords() {
	var numbers []string
	var reason error
	games := 0
	for i, paper := range p.dealt() {
		for _, c := range paper {
			games++
			if c.wordless != nil {
				numbers, reason = append(numbers, strconv.Itoa(i+1)), c.wordless
			} else if words := c.stream.words; words != nil && words.Trimmed {
				p.notes.Note(msg.New("reword.trimmed"))
			}
		}
	}
	switch wordless := len(numbers); {
	case wordless == games:
		p.notes.Note(msg.New("reword.dropped", reason))
	case wordless > 0:
		p.notes.Note(msg.New("reword.partly", wordless, games, msg.Clip(msg.Russian.Show(slices.Compact(numbers))), reason))
	}
}
