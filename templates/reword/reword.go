// Package reword puts new games into the words of a teacher's statement.
//
// The reader tells what each number of the statement is for. Each is given its value in the new game, the words
// around it are made to agree, and the result is read again: it stands only if it is exactly the new game.
//
// A new noun is a line in russian/nouns.txt. A new use of a number in the reader needs a case in sourceOf.
package reword

import (
	"slices"
	"strings"

	"kucha/game"
	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/base/plaintext"
	"kucha/internal/intake/reader"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/templates/settle"
)

// Model is a task whose text has been read, and agrees with its keys. Goroutines may share it.
type Model struct {
	// Task is spelt as its text spells it, move for move. New games must be made after it.
	Task game.Task
	// Trimmed says that the text had more than the statement, such as a number, a credit or an answer.
	Trimmed bool

	game *rules.Game
	page page
	// slots are the numbers that stand in the teacher's own parts of the page, in order.
	slots    []slot
	examples []example
	// settled are the sentences for which the page has the teacher's meanings.
	settled []settle.Place
}

// supports reports whether reading a text back would show that it states every rule of a game.
var supports = rules.Vocabulary{
	rules.AddOther, rules.Pass, rules.Formula, rules.Field("To"), rules.Field("If"), rules.Field("K"),
	rules.Larger, rules.Smaller, rules.Both, rules.Exact,
	rules.Field("LastWins"), rules.Field("Allow"), rules.NoRepeatOpponent, rules.NoRepeatOwn,
	rules.Winner, rules.FirstMove, rules.Counted, rules.FixedStart,
}.Covers

// New reads the text of a task about piles. The error says why its words cannot be used.
func New(task game.Task) (*Model, error) {
	task, settled := settle.Plain(task)
	given, err := rules.Compile(task)
	if err != nil {
		return nil, err
	}
	if !supports(given) {
		return nil, msg.New("reword.unknown_rule")
	}
	task = withOwnReferences(given.Task)
	key, err := solve(task)
	if err != nil {
		return nil, err
	}
	first, statement, err := readPrinted(task, key)
	if err != nil {
		return nil, err
	}
	m := &Model{Task: inPlaceOf(task, statement.Task), settled: settled}
	if m.game, err = rules.Compile(m.Task); err != nil {
		return nil, err
	}
	if err := checkAgainstKeys(m.game, given, key); err != nil {
		return nil, err
	}
	if m.page, statement, err = readPrinted(m.Task, key); err != nil {
		return nil, err
	}
	if err := m.checkSettledExamples(); err != nil {
		return nil, err
	}
	m.Trimmed = wordCount(m.page.text) < wordCount(first.text)
	m.slots = slotsOf(m.page, statement.Numbers)
	m.examples = examplesOf(m.slots)
	return m, nil
}

func solve(task game.Task) (game.Answers, error) {
	g, err := kinds.Open(task)
	if err != nil {
		return nil, err
	}
	return g.Solver(solver.Full).Key()
}

func wordCount(text string) int { return len(plaintext.Words(text)) }

// withOwnReferences turns «в задании 4123», which is the source's number, into one that the reader takes for
// this game's. A paper puts its own label there.
func withOwnReferences(task game.Task) game.Task {
	return kind.WithReferences(task, func(label string) string {
		return choose.If(label == "20" && task.Ask[0].Label != "20", label, "19")
	})
}

// inPlaceOf gives a task that was read the labels of the given one, no printed answers, and only the texts that it has.
func inPlaceOf(given, read game.Task) game.Task {
	if isBlank(given.Text) {
		read.Text = ""
	}
	for i, q := range given.Ask {
		read.Ask[i].Label, read.Ask[i].Answer = q.Label, nil
		if isBlank(q.Text) {
			read.Ask[i].Text = ""
		}
	}
	return read
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// FixedRange reports whether the teacher's own rules give no number for the end of the range.
func (m *Model) FixedRange() bool {
	return m.Task.Text != "" && !slices.ContainsFunc(m.slots, func(s slot) bool { return s.Use == reader.RangeHigh })
}

// Tell gives a game like the model's a text in the model's words, or says why it can have none.
func (m *Model) Tell(task game.Task, key game.Answers) (game.Task, error) {
	g, err := m.aligned(task)
	if err != nil {
		return task, err
	}
	change := renumbering{old: m.game, new: g}
	values := make([]int64, len(m.slots))
	for i, s := range m.slots {
		if values[i], err = change.valueOf(s.Number); err != nil {
			return task, err
		}
	}
	edits, err := m.redoExamples(change, key, values)
	if err != nil {
		return task, err
	}
	for i, s := range m.slots {
		said, err := s.say(values[i])
		if err != nil {
			return task, err
		}
		edits = append(edits, said...)
	}
	told := m.page.into(g.Task, edits)
	if err := m.readBack(told, g, key); err != nil {
		return task, err
	}
	return m.withSettled(told, change)
}

// aligned compiles a game with its moves in the model's order, which moves that the teacher has pinned may lack.
func (m *Model) aligned(task game.Task) (*rules.Game, error) {
	g, err := rules.Compile(task)
	if err != nil {
		return nil, err
	}
	unplaced := slices.Clone(g.Moves)
	task.Moves = nil
	for _, old := range m.game.Moves {
		i := slices.IndexFunc(unplaced, func(move *rules.Move) bool {
			return move != nil && move.Op == old.Op && move.Which == old.Which
		})
		if i < 0 || len(g.Moves) != len(m.game.Moves) {
			return nil, msg.New("reword.other_moves")
		}
		task.Moves, unplaced[i] = append(task.Moves, g.Task.Moves[i]), nil
	}
	if slices.Equal(task.Moves, g.Task.Moves) {
		return g, nil
	}
	return rules.Compile(task)
}

// readBack requires that a text is exactly the intended game, and has its key under every fair reading.
// It may rest on no rule that the model could do without.
func (m *Model) readBack(told game.Task, intended *rules.Game, key game.Answers) error {
	printed, err := pageOf(told, key)
	if err != nil {
		return err
	}
	for _, proviso := range printed.provisos {
		if !slices.Contains(m.page.provisos, proviso) {
			return msg.New("reword.needs_proviso", strings.TrimSuffix(proviso, "."))
		}
	}
	statement, err := printed.read()
	if err != nil {
		return msg.New("reword.not_read_back", err)
	}
	statement.Task = inPlaceOf(told, statement.Task)
	read, err := rules.Compile(statement.Task)
	if err != nil || !supports(intended) || !samePlay(read, intended) || !sameQuestions(read, intended) {
		return msg.New("reword.other_game")
	}
	return firstOf(statement.Check(key, solve))
}

func firstOf(problems []reader.Problem) error {
	if len(problems) == 0 {
		return nil
	}
	return problems[0].Message
}
