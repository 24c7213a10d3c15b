package lessons

import (
	"fmt"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/solver"
	"kucha/solver/rules"
)

// role is what a question asks for.
type role int

const (
	losingPositions role = iota
	winner
	winningMoves
)

// A worksheet has three questions, so that 0 to 3 points give each mark from 2 to 5. The first release asked two.
var (
	threeQuestions = []role{losingPositions, winner, winningMoves}
	twoQuestions   = []role{losingPositions, winningMoves}
)

// sheet is a lesson with its questions.
type sheet struct {
	lesson lesson
	roles  []role
	task   game.Task
	// opening is the first player's move that the second has to answer, if the second wins.
	// The statement names it whoever wins, and so gives nothing away.
	opening rules.Piles
	// asked is the position whose winning moves are asked for: the start or the opening.
	asked rules.Piles
}

// newSheet asks three questions or, if early, the first release's two.
func newSheet(l lesson, early bool) (sheet, error) {
	s := sheet{lesson: l, roles: threeQuestions, task: l.task(), asked: l.from()}
	if early {
		question, ok := l.firstMoves()
		if !ok {
			return s, msg.New("lesson.misfit", s.task.Game)
		}
		s.roles = twoQuestions
		s.ask(question)
		return s, nil
	}
	g, err := rules.Compile(s.task)
	if err != nil {
		return s, err
	}
	verdict, err := solver.New(g, solver.Light).Judge(rules.Pos{Piles: l.from()})
	if err != nil {
		return s, err
	}
	if s.opening, err = shortestMove(g, l.from(), verdict.Choices); err != nil {
		return s, err
	}
	if verdict.Rank.Loses() {
		s.asked = s.opening
	}
	s.ask(game.Question{Find: rules.Winner, Start: fixedStart(l.from(), g.Piles)})
	s.ask(l.moveQuestion(s.asked))
	return s, nil
}

func (s *sheet) ask(q game.Question) {
	q.Label = fmt.Sprint(len(s.task.Ask) + 1)
	s.task.Ask = append(s.task.Ask, q)
}

func (s sheet) isEarly() bool { return len(s.roles) == len(twoQuestions) }

// listLosing is the first question. Its values are those of the formula, or of the unknown if that is empty.
func listLosing(of string) []game.Question {
	return []game.Question{{Label: "1", Find: rules.All, Of: of, Where: "L"}}
}

func fixedStart(p rules.Piles, piles int) string { return msg.Join(p[:piles], ", ") }

// shortestMove is the move that changes least, and leaves the game going. Stored tasks depend on this choice.
func shortestMove(g *rules.Game, from rules.Piles, choices []solver.Choice) (rules.Piles, error) {
	var goOn []rules.Piles
	for _, c := range choices {
		if !isOver(g, c.To.Piles) {
			goOn = append(goOn, c.To.Piles)
		}
	}
	if goOn == nil {
		return from, msg.New("lesson.too_short")
	}
	order := func(p rules.Piles) []int64 { return []int64{distance(p[0], from[0]) + distance(p[1], from[1]), p[0]} }
	return slices.MinFunc(goOn, func(p, q rules.Piles) int { return slices.Compare(order(p), order(q)) }), nil
}

func distance(a, b int64) int64 { return max(a-b, b-a) }

func isOver(g *rules.Game, p rules.Piles) bool {
	over, _ := rules.IsOver(g, rules.Pos{Piles: p}, rules.PositionMeter()) // a lesson's formulas cannot fail
	return over
}

// startOf reads the start of a task that has three questions.
func startOf(g *rules.Game) rules.Piles {
	p, _ := rules.StartAt(g.Questions[1].Starts, rules.Values{}) // a task where that fails is no lesson's
	return p.Piles
}
