package piles

import (
	"slices"
	"strconv"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/strategy"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// Board is a kind.Board for any game that is played by the rules of piles.
type Board struct {
	Solver *solver.Solver
	Teller explain.Teller
	// From, if set, is where every game begins.
	From *rules.Piles
	// Admit, if set, refuses a position that the game does not have.
	Admit func(rules.Piles) error
}

func (b Board) Opening(second bool) (kind.Position, error) { return b.opening(second) }
func (b Board) At(text string) (kind.Position, error)      { return b.at(text) }

func (b Board) opening(second bool) (p position, err error) {
	if b.From != nil {
		return b.position(rules.Pos{Piles: *b.From}, false), nil
	}
	at, err := strategy.Opening(b.Solver, second)
	return b.position(at, false), err
}

func (b Board) at(text string) (position, error) {
	at, cells, err := strategy.ParsePosition(b.Solver.Game(), text)
	if err == nil && b.Admit != nil {
		err = b.Admit(at.Piles)
	}
	return b.position(at, cells), err
}

func (b Board) position(at rules.Pos, cells bool) position {
	return position{b.Solver, explain.Narrate(b.Teller, cells), at}
}

// What a visitor may ask for in practice: the only unknown's value, or else a pile.
const largestValue, largestPile = 3000, 25

// Practice takes the value of the only unknown, or else a whole position.
func (b Board) Practice(text string, second bool) (start kind.Start, err error) {
	starts := b.Solver.Game().Starts
	if starts.Axis >= 0 {
		start.Unknown = starts.Names[0]
	}
	var p position
	switch value, notNumber := strconv.ParseInt(text, 10, 64); {
	case text == "":
		p, err = b.practiceOpening(second)
	case starts.Axis < 0:
		if p, err = b.at(text); slices.Max(p.at.Piles[:]) > largestPile {
			err = msg.New("own.whole", msg.New("practice.position"), largestPile)
		}
		p = b.position(p.at, false)
	case notNumber != nil || value < 0 || value > largestValue:
		err = msg.New("own.whole", start.Unknown, largestValue)
	default:
		p = b.position(rules.Pos{Piles: starts.Base}, false)
		p.at.Piles[starts.Axis] = value
	}
	if err != nil {
		return start, err
	}
	if start.Position, start.Typed = p, p.Name(); starts.Axis >= 0 {
		start.Typed = strconv.FormatInt(p.at.Piles[starts.Axis], 10)
	}
	return start, nil
}

type position struct {
	solver *solver.Solver
	tell   explain.Narrator
	at     rules.Pos
}

func (p position) Name() string { return p.tell.Position(p.at) }

func (p position) Turn() (kind.Turn, error) {
	verdict, err := p.solver.Judge(p.at)
	if err != nil || len(verdict.Choices) == 0 {
		return kind.Turn{Won: verdict.Rank.Wins()}, err
	}
	turn := kind.Turn{
		Best: slices.Index(verdict.Choices, solver.Best(verdict.Choices)),
		Hint: p.tell.Hint(verdict),
		Find: func(text string) int { return strategy.TypedMove(p.solver.Game(), verdict.Choices, text) },
	}
	for _, c := range verdict.Choices {
		turn.Moves = append(turn.Moves, kind.Move{Name: p.tell.Move(c.Ply), To: position{p.solver, p.tell, c.To}})
	}
	return turn, nil
}

func (p position) Verdict() (doc.Document, error) {
	verdict, err := p.solver.Judge(p.at)
	if err != nil {
		return doc.Document{}, err
	}
	return p.tell.Verdict(p.at, verdict)
}
