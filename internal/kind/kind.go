// Package kind says what a kind of game provides: its positions and moves, the form of its
// answers, its wording and its picture. A kind is a folder beside this file and a line in
// kinds.All. Everything above works through these types.
package kind

import (
	"iter"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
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

// Solver searches one game, and keeps what it learns. It is not for concurrent use.
type Solver interface {
	Key() (game.Answers, error)
	// Confirms checks a key by a second method, which shares no search with Key.
	Confirms(key game.Answers) (bool, error)
	// Facts are further members for the game's line of solve --json.
	Facts(key game.Answers) (map[string]any, error)
	// Solution is the full worked solution.
	Solution(key game.Answers, lang msg.Lang) []doc.Block
	Picture(area Area, lang msg.Lang) (figure doc.Figure, caption string, err error)
	Board(msg.Lang) Board
}

// Area is the part of a game to draw. The zero value leaves the choice to the game.
type Area struct {
	Ranges []span.Span
	Depth  rules.Rank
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
}

// Layered is the Solver of a game whose questions are about the layers W1, L1 and so on.
// The exam's own tools are offered for these games alone.
type Layered interface {
	Solver
	// Audit is Key with what is wrong about each question.
	Audit() ([]solver.Finding, error)
	// Summary shows the layers to a depth, and the findings.
	Summary(findings []solver.Finding, depth int, lang msg.Lang) ([]doc.Block, error)
	// Program is a pupil's program that prints the key.
	Program(key game.Answers, lang msg.Lang) (string, error)
	// Luck counts the common slips that would still give the whole key.
	Luck(key game.Answers) int
}

// Ranked is a Solver whose layers belong in the teacher's key.
type Ranked interface {
	// Layers names the starts, and lists those of each rank as deep as it can.
	Layers(deepest rules.Rank, lang msg.Lang) (starts string, byRank []string)
}

// Tutor is a Solver that also has a short solution, and hints.
type Tutor interface {
	Solver
	// ShortSolution yields ever terser drafts of a solution without trees. A screen shows the first,
	// and paper the first that fits its page.
	ShortSolution(key game.Answers, lang msg.Lang) iter.Seq[[]doc.Block]
	// Trees is the strategy trees that the short solution leaves out.
	Trees(key game.Answers, lang msg.Lang) []doc.Block
	// Hints lead to the answers a step at a time. The first gives no value away.
	Hints(msg.Lang) [][]doc.Block
}

// Audit answers the questions of any game.
func Audit(s Solver) ([]solver.Finding, error) {
	if layered, ok := s.(Layered); ok {
		return layered.Audit()
	}
	key, err := s.Key()
	findings := make([]solver.Finding, len(key))
	for i, answer := range key {
		asked := &rules.Question{Question: game.Question{Label: answer.Label}}
		findings[i] = solver.Finding{Question: asked, Values: answer.Values}
	}
	return findings, err
}

// KeyOf is the key that an audit found.
func KeyOf(findings []solver.Finding) game.Answers {
	key := make(game.Answers, len(findings))
	for i, f := range findings {
		key[i] = game.Answer{Label: f.Question.Label, Values: f.Values}
	}
	return key
}
