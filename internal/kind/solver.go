package kind

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// Solver is all that a kind can do with one game. Its functions share a search, and keep what it learns,
// so they are not for concurrent use.
type Solver struct {
	Key func() (game.Answers, error)
	// Confirms checks a key by a second method, which shares no search with Key.
	Confirms func(key game.Answers) (bool, error)
	// Summary is what solve prints: the answers, and the layers to a depth if the game has them.
	Summary func(findings []solver.Finding, depth int, lang msg.Lang) ([]doc.Block, error)
	// Facts are further members for the game's line of solve --json.
	Facts func(key game.Answers) (map[string]any, error)
	// Solution is the full worked solution.
	Solution func(key game.Answers, lang msg.Lang) []doc.Block
	Picture  func(area Area, lang msg.Lang) (figure doc.Figure, caption string, err error)
	Board    func(msg.Lang) Board

	// The rest are optional: a kind leaves nil what it cannot do.

	// Audit is Key with what is wrong about each question.
	Audit func() ([]solver.Finding, error)
	// DeadEnd tells of a position with no move that the task's author has not foreseen, or gives nil.
	DeadEnd func() *msg.Text
	// Luck counts the common slips that would still give the whole key.
	Luck func(key game.Answers) int
	// Layers, for the teacher's key, names the starts and lists those of each rank as deep as it can.
	Layers func(deepest rules.Rank, lang msg.Lang) (starts string, byRank []string)
	// ShortSolution is the solution for a pupil, meant for one page.
	ShortSolution func(key game.Answers, lang msg.Lang) []doc.Block
	// Trees is the strategy trees that the short solution leaves out.
	Trees func(key game.Answers, lang msg.Lang) []doc.Block
	// Hints lead to the answers a step at a time. The first gives no value away.
	Hints func(msg.Lang) [][]doc.Block
	// Program is a pupil's program that prints the key.
	Program func(key game.Answers, lang msg.Lang) (string, error)
	// Spreadsheet is a workbook whose formulas work the key out. An error says why this game can have none.
	Spreadsheet func(key game.Answers, lang msg.Lang) (doc.Workbook, error)
	// OffersSpreadsheet says, without writing the formulas, whether to offer the workbook beside a solution.
	OffersSpreadsheet func(key game.Answers) bool
	// Theory is how such games are solved, without this one's numbers.
	Theory func(msg.Lang) []doc.Block
	// Problem is the game as a maths circle sets it.
	Problem func(msg.Lang) Problem
	// GivesAway, which comes with Problem, reports whether the start itself shows the idea of the solution.
	GivesAway func() bool
	// Guide is for a player: the rules alone, and how a move is clicked.
	Guide func(msg.Lang) (rules, clicking string)
}

// Problem is a game without its questions, which would give the idea away.
type Problem struct {
	Rules string
	// Start draws the position, if moves have been made.
	Start doc.Figures
	// Hints name the idea, and then lead through it.
	Hints []doc.Block
}

// Area is the part of a game to draw. The zero value leaves the choice to the game.
type Area struct {
	Ranges []span.Span
	Depth  rules.Rank
}

// Audit answers the questions of any game.
func Audit(s Solver) ([]solver.Finding, error) {
	if s.Audit != nil {
		return s.Audit()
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
