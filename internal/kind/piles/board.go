package piles

import (
	"slices"
	"strconv"

	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/strategy"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// board is a kind.Board.
type board struct {
	solver *solver.Solver
	words  *wording.Words
}

func (b board) Opening(second bool) (kind.Position, error) { return b.opening(second) }
func (b board) At(text string) (kind.Position, error)      { return b.at(text) }

func (b board) opening(second bool) (position, error) {
	at, err := strategy.Opening(b.solver, second)
	return b.position(at, false), err
}

func (b board) at(text string) (position, error) {
	at, cells, err := strategy.ParsePosition(b.solver.Game(), text)
	return b.position(at, cells), err
}

func (b board) position(at rules.Pos, cells bool) position {
	return position{b.solver, explain.Narrator{Words: b.words, Cells: cells}, at}
}

// What a visitor may ask for in practice: the only unknown's value, or else a pile.
const largestValue, largestPile = 3000, 25

// Practice takes the value of the only unknown, or else a whole position.
func (b board) Practice(text string, second bool) (start kind.Start, err error) {
	starts := b.solver.Game().Starts
	if starts.Axis >= 0 {
		start.Unknown = starts.Names[0]
	}
	var p position
	switch value, notNumber := strconv.ParseInt(text, 10, 64); {
	case text == "":
		p, err = b.practiceOpening(second)
	case starts.Axis < 0:
		p, err = b.at(text)
		if slices.Max(p.at.Piles[:]) > largestPile {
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
	start.Position, start.Typed = p, p.Name()
	if starts.Axis >= 0 {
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
		Advise: func() kind.Advice {
			return kind.Advice{Best: slices.Index(verdict.Choices, solver.Best(verdict.Choices)), Hint: p.tell.Hint(verdict)}
		},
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
