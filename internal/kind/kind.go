// Package kind says what a kind of game provides: its positions and moves, the form of its
// answers, its wording and its picture. A kind is a folder beside this file and a line in
// kinds.All. Everything above works through these types, and what a kind can or cannot do
// is in the Solver that it fills in.
package kind

import (
	"regexp"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// Kind is a sort of game.
type Kind struct {
	// Games lists the values of a task's game that Open takes.
	Games    []string
	Open     func(game.Task) (Game, error)
	Families []*Family
}

// Game is one checked task. It is never changed, so goroutines may share it.
type Game interface {
	// Task is the source, with its name and its defaults filled in.
	Task() game.Task
	// Identity is the same for tasks that are the same game from the same start.
	Identity() string
	// RulesKey is the same for tasks that are played alike, so that one gives the other away.
	RulesKey() string
	Solver(solver.Effort) Solver
	// Form is how the answer to a question, counted from 0, is written.
	Form(question int) Form
	// Diagnoser explains wrong answers to this key.
	Diagnoser(key game.Answers) Diagnoser
	Wording(msg.Lang) Wording
}

// Wording describes one game in one language. It is not for concurrent use.
type Wording interface {
	// Statement leaves out, unless full, what a book says only once.
	Statement(key game.Answers, full bool) Statement
	// Brief is the rules in one line, and BriefQuestion a question in a few words.
	Brief() string
	BriefQuestion(question int) string
	// Mistake words a note that the game's Diagnoser made.
	Mistake(question int, key []int64, note *Note) string
	// Slip completes "you get this answer if" for a slip that the game's Diagnoser found, and then says
	// in a sentence what is right, unless that is plain.
	Slip(Bug) (clause, rule string)
}

// Statement is a variant as a pupil reads it, before any layout.
type Statement struct {
	Rules     []doc.Block
	Questions []Asked
	// Pages is how many it needs in print, if it has more than half a page of text.
	Pages int
}

// Asked is one question of a statement. Cells is how many numbers answer it, or 0 for a list.
type Asked struct {
	Label  string
	Blocks []doc.Block
	Cells  int
	// Digits is how many boxes each number has on a printed paper, if any.
	Digits int
	// Rules are those of a further game of the paper, which begins with this question.
	Rules []doc.Block
}

// Blocks lays the statement out as on the exam paper, with or without cells for the answers.
func (s Statement) Blocks(lang msg.Lang, cells bool) []doc.Block {
	blocks := slices.Clone(s.Rules)
	for _, q := range s.Questions {
		task := doc.Task{Label: q.Label, Blocks: slices.Clone(q.Blocks)}
		if cells {
			boxes := doc.Cells{Label: lang.T("sheet.answer"), Count: max(1, q.Cells), Digits: q.Digits, Wide: q.Cells == 0}
			task.Blocks = append(task.Blocks, boxes)
		}
		blocks = append(append(blocks, q.Rules...), task)
	}
	return blocks
}

// WithoutText is a task that Kucha will word itself.
func WithoutText(task game.Task) game.Task {
	task.Text, task.Settled, task.Ask = "", nil, slices.Clone(task.Ask)
	for i := range task.Ask {
		task.Ask[i].Text = ""
	}
	return task
}

var idleUnknown = regexp.MustCompile(` \+ 0 \* [KS]`)

// Current is a lesson's question as it is written today. Stored ones add "0 * S" to a fixed start, and ask who wins
// as a value of S. They are played as they stand, since a set's code is made of their text.
func Current(q game.Question) game.Question {
	q.Start = idleUnknown.ReplaceAllString(q.Start, "")
	numbersPlayers := slices.Equal(q.Vary, []game.Unknown{{Name: "S", Range: "1..2"}})
	if q.Find == rules.All && q.Where == "W and S == 1 or L and S == 2" && numbersPlayers {
		q.Find, q.Where, q.Vary = rules.Winner, "", nil
	}
	return q
}

// Bare is a task without its author's words and printed answers.
func Bare(task game.Task) game.Task {
	task = WithoutText(task)
	for i := range task.Ask {
		task.Ask[i].Answer = nil
	}
	return task
}
