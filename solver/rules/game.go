// Package rules compiles a task into the one value that the solver plays and
// the wording describes.
package rules

import (
	"errors"
	"slices"
	"strconv"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver/formula"
	"kucha/solver/internal/throw"
)

// Limits on one task.
const (
	MaxMoves     = 50
	MaxQuestions = 30
	MaxPiles     = 3
)

// The classes of failure that callers tell apart, with errors.Is.
var (
	// ErrEffort is a search that has passed its limit of steps or positions; more effort may finish it.
	ErrEffort = errors.New("the search is too long")
	// ErrTooLarge is a game or an answer that is too large in any other way.
	ErrTooLarge = errors.New("the game is too large")
	// ErrNeedsRange is a question that cannot be answered until an unknown has both its ends.
	ErrNeedsRange = errors.New("the range needs an end")
	ErrEmptyRange = errors.New("the range is empty")
	ErrIdleMove   = errors.New("the move does nothing")
	ErrNoSuchPile = errors.New("the move is about a missing pile")
	// ErrNoValue is a question whose condition no start meets.
	ErrNoValue = errors.New("no value fits")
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
func Compile(task game.Task) (_ *Game, err error) {
	defer throw.Catch(&err)
	g := &Game{Task: task}
	g.countPiles()
	g.compileMoves()
	g.End = g.test("end", task.End, "False")
	g.LastWins = g.test("last_wins", task.LastWins, "True")
	g.Allow = g.test("allow", task.Allow, "True")
	g.compileRepeatBan()
	g.compileStarts()
	g.compileQuestions()
	g.NeverStuck = g.provablyNeverStuck()
	return g, nil
}

// refuse throws a fault of the task, under the key where it lies.
func refuse(key string, fault error) { throw.Error(msg.At(key, fault)) }

func missing(key, example string) { refuse(key, msg.New("task.missing", example)) }

func (g *Game) countPiles() {
	switch {
	case len(g.Task.Moves) == 0:
		missing("moves", `moves = ["+1", "*2"]`)
	case g.Task.Start == "":
		missing("start", `start = "7, S"`)
	case g.Task.Size != "":
		refuse("size", msg.New("task.no_size"))
	}
	g.Piles = len(parseStart("", g.Task.Start).exprs)
}

func (g *Game) compileStarts() {
	g.spellRangesPlainly()
	if len(g.Task.Vary) == 0 {
		g.fillNaturalRanges()
	}
	g.Starts = g.starts("", g.Task.Start, g.withoutQuestionsUnknowns())
	if g.Starts.Fixed() && len(g.Starts.Names) > 0 {
		refuseUnused("", g.Starts.Names[0], g.Task.Start)
	}
}

func (g *Game) compileQuestions() {
	if len(g.Task.Ask) == 0 && g.Starts.Fixed() {
		g.Task.Ask = []game.Question{{Label: "1", Find: Winner}}
	}
	if len(g.Task.Ask) == 0 {
		g.Task.Ask, g.AskedByDefault = usualQuestions(g.Piles), true
	}
	if len(g.Task.Ask) > MaxQuestions {
		refuse("ask", msg.New("task.many_questions", MaxQuestions))
	}
	g.Questions = make([]*Question, len(g.Task.Ask))
	for i, asked := range g.Task.Ask {
		g.Questions[i] = throw.Must(g.Question(asked))
	}
}

// withoutQuestionsUnknowns leaves out of vary the unknowns that only a question's own start uses.
func (g *Game) withoutQuestionsUnknowns() []game.Unknown {
	start := parseStart("", g.Task.Start)
	if len(start.names) >= len(g.Task.Vary) {
		return g.Task.Vary
	}
	return slices.DeleteFunc(slices.Clone(g.Task.Vary), func(u game.Unknown) bool {
		name := formula.Clean(u.Name)
		return !slices.Contains(start.names, name) && slices.ContainsFunc(g.Task.Ask, func(q game.Question) bool {
			defer throw.Catch(new(error)) // the question's own check reports a fault
			return q.Start != "" && slices.Contains(parseStart("", q.Start).names, name)
		})
	})
}

// usualQuestions are tasks 19 to 21 as the exam most often asks them of so many piles.
func usualQuestions(piles int) []game.Question {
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

func (g *Game) compileMoves() {
	if len(g.Task.Moves) > MaxMoves {
		refuse("moves", msg.New("task.many_moves", MaxMoves))
	}
	g.Moves = make([]*Move, len(g.Task.Moves))
	g.Steps = make([]Step, 0, len(g.Moves)*g.Piles)
	for entry, source := range g.Task.Moves {
		move, err := ParseMove(source, g.Piles)
		if err != nil {
			refuse("moves["+strconv.Itoa(entry+1)+"]", err)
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
}

func pileScope(piles int) (scope formula.Scope) {
	copy(scope[:], PileNames[:piles])
	return scope
}
