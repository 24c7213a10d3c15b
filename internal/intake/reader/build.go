package reader

import (
	"cmp"
	"reflect"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/rules"
)

// built is what a draft comes to.
type built struct {
	task      game.Task
	questions []Question
	// entries gives, for each of the draft's moves, its first entry in the task's.
	entries []int
	// doubts are about the rules, and so hang over every question.
	doubts []doubt
	// unsure are the problems that unread text may settle.
	unsure []Problem
	// label is the number of a heading that stood over the rules, for the question that follows them.
	label int64
}

// finish builds the task, and checks all that the statement says twice.
func (d *draft) finish() {
	d.questions = slices.DeleteFunc(d.questions, func(q question) bool {
		if !q.asked() {
			d.unread = append(d.unread, q.sentences...)
		}
		return !q.asked()
	})
	task := game.Task{Text: d.prose(d.sentences)}
	d.checkPiles()
	d.buildMoves(&task)
	d.buildEnd(&task)
	d.buildWinner(&task)
	d.checkLetters(d.opening.ranges, d.opening)
	d.buildQuestions(&task)
	label(d.questions, task.Ask)
	d.placeKeys(&task)
	d.built.task = task
	if len(d.unread) > 0 { // what is missing is most likely in the unread text
		d.built.unsure, d.problems, d.notes = d.problems, nil, nil
	}
	if len(d.unread)+len(d.problems) > 0 {
		return
	}
	if g, err := rules.Compile(task); err != nil {
		d.problems = append(d.problems, Problem{Message: msg.New("read.no_task", err)})
	} else {
		d.checkExamples(g)
	}
}

// continuedBy reports whether the next task has the same rules, and only asks what this one has not.
func (d *draft) continuedBy(next *draft) bool {
	a, b := d.built.task, next.built.task
	if len(a.Ask) == 0 || len(b.Ask) != 1 || len(a.Moves) == 0 || b.Ask[0].Label <= a.Ask[len(a.Ask)-1].Label {
		return false
	}
	a.Text, a.Ask, b.Text, b.Ask = "", nil, "", nil
	return reflect.DeepEqual(a, b)
}

func (d *draft) absorb(next *draft) {
	d.built.task.Ask = append(d.built.task.Ask, next.built.task.Ask...)
	d.built.questions = append(d.built.questions, next.built.questions...)
	d.questions = append(d.questions, next.questions...)
	d.phrases = append(d.phrases, next.phrases...)
	d.numbers = append(d.numbers, next.numbers...)
	d.unread = append(d.unread, next.unread...)
	d.problems = append(d.problems, next.problems...)
	d.notes = append(d.notes, next.notes...)
}

func (d *draft) statement() Statement {
	s := Statement{Task: d.built.task, Questions: d.built.questions, draft: d}
	slices.SortFunc(d.unread, func(a, b run) int { return a.from - b.from })
	s.Unread = d.quotes(d.unread)
	s.Problems, s.Notes = distinct(d.problems), distinct(d.notes)
	s.Unsure = distinct(d.built.unsure)
	s.Phrases, s.Numbers = d.readPhrases(), d.readNumbers()
	quotes := slices.Clone(s.Unread)
	for _, p := range s.Phrases {
		quotes = append(quotes, p.Quote)
	}
	for i, q := range quotes {
		if i == 0 || q.Start < s.Start {
			s.Start = q.Start
		}
		s.End = max(s.End, q.End)
	}
	return s
}

func distinct(problems []Problem) (kept []Problem) {
	seen := map[string]bool{}
	for _, p := range problems {
		if text := p.Message.Error(); !seen[text] {
			kept, seen[text] = append(kept, p), true
		}
	}
	return kept
}

// isUnread reports whether a token is in a sentence that was read at first, and then found to belong nowhere.
func (d *draft) isUnread(token int) bool {
	_, found := slices.BinarySearchFunc(d.unread, token, func(r run, token int) int {
		if token >= r.from && token < r.to {
			return 0
		}
		return cmp.Compare(r.from, token)
	})
	return found
}

func (d *draft) readPhrases() (phrases []Phrase) {
	for _, p := range d.phrases {
		if p.to > p.from && !d.isUnread(p.from) {
			phrases = append(phrases, Phrase{d.quote(p.run), p.fact})
		}
	}
	return phrases
}

func (d *draft) readNumbers() (numbers []Number) {
	slices.SortFunc(d.numbers, func(a, b noted) int { return a.token - b.token })
	for _, n := range d.numbers {
		if d.isUnread(n.token) {
			continue
		}
		t := d.Tokens[n.token]
		n.Span, n.Value, n.Form, n.Case = Span{t.From, t.To}, t.Value, t.Kind, t.Case
		if n.Move < len(d.built.entries) {
			n.Move = d.built.entries[n.Move]
		}
		n.Question = slices.IndexFunc(d.built.questions, func(q Question) bool { return q.Start <= t.From && t.To <= q.End })
		numbers = append(numbers, n.Number)
	}
	return numbers
}
