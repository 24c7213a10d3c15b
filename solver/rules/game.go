// Package rules compiles a task into the one value that the solver plays and
// the wording describes.
package rules

import (
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/formula"
)

// Limits on one task.
const (
	MaxMoves     = 50
	MaxQuestions = 30
	MaxPiles     = 3
)

// PileNames are the piles' names in formulas.
var PileNames = [MaxPiles]string{"a", "b", "c"}

// Game is a checked task. It is never changed, so goroutines may share it.
type Game struct {
	// Task is the source, with the natural range and the usual questions filled in.
	Task      game.Task
	Piles     int
	Moves     []*Move
	Steps     []Step
	End       *Test
	LastWins  *Test
	Allow     *Test
	NoRepeat  string
	Starts    *Starts
	Questions []*Question
	// NeverStuck promises a legal move from every unfinished position without negative piles.
	NeverStuck bool
	// ForfeitRank is the rank of a finished game that the last mover has lost:
	// W0, or W1 under the reading that counts such a win as a move.
	ForfeitRank Rank
	// AskedByDefault says that the task had no questions, and was given the usual ones.
	AskedByDefault bool

	memory int
}

// Normal reports whether the last mover always wins.
func (g *Game) Normal() bool { return g.LastWins.Always() }

// FirstRank is the first layer that a game in progress can lie in.
func (g *Game) FirstRank() Rank {
	if g.Normal() {
		return W(1)
	}
	return L(0)
}

// Compile checks a task. An error names the key at fault.
func Compile(task game.Task) (*Game, error) {
	g := &Game{Task: task}
	stages := [...]func(*Game) error{
		(*Game).countPiles, (*Game).compileMoves, (*Game).compileTests, (*Game).compileRepeatBan,
		(*Game).compileStarts, (*Game).compileQuestions,
	}
	for _, stage := range stages {
		if err := stage(g); err != nil {
			return nil, err
		}
	}
	g.NeverStuck = g.provablyNeverStuck()
	return g, nil
}

func missing(key, example string) error { return msg.At(key, msg.New("task.missing", example)) }

func (g *Game) countPiles() error {
	switch {
	case len(g.Task.Moves) == 0:
		return missing("moves", `moves = ["+1", "*2"]`)
	case g.Task.Start == "":
		return missing("start", `start = "7, S"`)
	case g.Task.Size != "":
		return msg.At("size", msg.New("task.no_size"))
	}
	start, err := parseStart(g.Task.Start)
	g.Piles = len(start.exprs)
	return msg.At("start", err)
}

func (g *Game) compileTests() (err error) {
	if g.End, err = g.test(g.Task.End, "False"); err != nil {
		return msg.At("end", err)
	}
	if g.LastWins, err = g.test(g.Task.LastWins, "True"); err != nil {
		return msg.At("last_wins", err)
	}
	g.Allow, err = g.test(g.Task.Allow, "True")
	return msg.At("allow", err)
}

func (g *Game) compileStarts() (err error) {
	if err := g.spellRangesPlainly(); err != nil {
		return err
	}
	if len(g.Task.Vary) == 0 {
		if err := g.fillNaturalRanges(); err != nil {
			return err
		}
	}
	g.Starts, err = g.starts("", g.Task.Start, g.withoutQuestionsUnknowns())
	return err
}

func (g *Game) compileQuestions() (err error) {
	if len(g.Task.Ask) == 0 {
		g.Task.Ask, g.AskedByDefault = UsualQuestions(g.Piles), true
	}
	if len(g.Task.Ask) > MaxQuestions {
		return msg.At("ask", msg.New("task.many_questions", MaxQuestions))
	}
	g.Questions = make([]*Question, len(g.Task.Ask))
	for i, asked := range g.Task.Ask {
		if g.Questions[i], err = g.Question(asked); err != nil {
			return err
		}
	}
	return nil
}

// withoutQuestionsUnknowns leaves out of vary the unknowns that only a question's own start uses.
func (g *Game) withoutQuestionsUnknowns() []game.Unknown {
	start, _ := parseStart(g.Task.Start) // checked by countPiles
	if len(start.names) == 0 || len(start.names) >= len(g.Task.Vary) {
		return g.Task.Vary
	}
	return slices.DeleteFunc(slices.Clone(g.Task.Vary), func(u game.Unknown) bool {
		name := formula.Clean(u.Name)
		return !slices.Contains(start.names, name) && slices.ContainsFunc(g.Task.Ask, func(q game.Question) bool {
			own, _ := parseStart(q.Start) // the question's own check reports a fault
			return slices.Contains(own.names, name)
		})
	})
}

// UsualQuestions are tasks 19 to 21 as the exam most often asks them of so many piles.
func UsualQuestions(piles int) []game.Question {
	first := "blunder"
	if piles == 1 {
		first = "L1"
	}
	return []game.Question{
		{Label: "19", Find: Min, Where: first},
		{Label: "20", Find: Min2, Where: "W2"},
		{Label: "21", Find: Min, Where: "L2"},
	}
}

func (g *Game) compileMoves() error {
	if len(g.Task.Moves) > MaxMoves {
		return msg.At("moves", msg.New("task.many_moves", MaxMoves))
	}
	g.Moves = make([]*Move, len(g.Task.Moves))
	g.Steps = make([]Step, 0, len(g.Moves)*g.Piles)
	for entry, source := range g.Task.Moves {
		move, err := ParseMove(source, g.Piles)
		if err != nil {
			return msg.At("moves["+strconv.Itoa(entry+1)+"]", err)
		}
		g.Moves[entry] = move
		switch {
		case move.Which == Both || !Operations[move.Op].OnPile():
			g.Steps = append(g.Steps, Step{move, entry, AllPiles})
		case move.Which >= PileA:
			g.Steps = append(g.Steps, Step{move, entry, int(move.Which - PileA)})
		default:
			for pile := range g.Piles {
				g.Steps = append(g.Steps, Step{move, entry, pile})
			}
		}
	}
	return nil
}

func pileScope(piles int) (scope formula.Scope) {
	copy(scope[:], PileNames[:piles])
	return scope
}
