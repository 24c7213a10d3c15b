package piles

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/kind"
	"kucha/internal/kind/piles/strategy"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// position is a kind.Position.
type position struct {
	board
	at rules.Pos
	// cells names two small piles as on a chessboard.
	cells bool
}

func (p position) Name() string {
	if p.cells && slices.Min(p.at.Piles[:]) >= 0 && p.at.Piles[0] < 26 {
		return strategy.Cell(p.at.Piles)
	}
	return p.Place(p.at.Piles)
}

// move is named with where it leads: "×3 → (6, 57)".
func (p position) move(c solver.Choice) kind.Move {
	to := position{p.board, c.To, p.cells}
	if sign := p.Sign(c.Ply); sign != "" && !p.cells {
		return kind.Move{Name: sign + " → " + to.Name(), To: to}
	}
	return kind.Move{Name: to.Name(), To: to}
}

func (p position) Turn() (kind.Turn, error) {
	v, err := p.solver.Judge(p.at)
	if err != nil || len(v.Choices) == 0 {
		return kind.Turn{Won: v.Rank.Wins()}, err
	}
	return kind.Turn{
		Moves: lists.Map(v.Choices, p.move),
		Advise: func() kind.Advice {
			return kind.Advice{Best: slices.Index(v.Choices, solver.Best(v.Choices)), Hint: p.hint(v)}
		},
		Find: func(text string) int { return strategy.TypedMove(p.Game(), v.Choices, text) },
	}, nil
}

// hint tells the player to move how the game stands and what to do.
func (p position) hint(v solver.Verdict) string {
	best := p.move(solver.Best(v.Choices)).Name
	switch {
	case v.Rank.Wins():
		return p.T("play.hint_win", v.Rank.Moves(), best)
	case v.Rank.Loses():
		return p.T("play.hint_loss", v.Rank.Moves(), best)
	case v.Depth == solver.AnyDepth:
		return p.T("play.hint_draw", best)
	}
	return p.T("play.hint_unknown", v.Depth.Moves(), best)
}

// textSize is in points.
const textSize = 11

// Verdict says who wins from the position with Petya to move, how soon, and by which moves.
func (p position) Verdict() (doc.Document, error) {
	v, err := p.solver.Judge(p.at)
	if err != nil {
		return doc.Document{}, err
	}
	standing, err := p.standing(v)
	blocks := []doc.Block{doc.Prose(p.Brief()), doc.Prose(standing)}
	heading, shown := movesWorthShowing(v)
	var items doc.List
	for _, c := range shown {
		item := p.move(c).Name
		if c.Rank.Loses() {
			item += ": " + p.Outcome(c.Rank+1, 0)
		} else if c.Rank.Wins() {
			item += ": " + p.Outcome(c.Rank, 1)
		}
		items = append(items, item)
	}
	if len(items) > 0 {
		blocks = append(blocks, doc.Prose(p.T(heading, v.Depth.Moves())), items)
	}
	if v.Rank.Wins() && v.Depth != solver.AnyDepth {
		blocks = append(blocks, doc.Prose(p.T("position.slower_unknown", v.Depth.Moves())))
	}
	return doc.Single("", p.Lang, textSize, doc.Section{Blocks: blocks}), err
}

func (p position) standing(v solver.Verdict) (string, error) {
	name := p.Name()
	switch {
	case len(v.Choices) == 0:
		allowed, err := rules.Holds(p.Game().Allow, p.at.Piles)
		over := choose.If(v.Rank.Loses(), "position.over_won", "position.over_lost")
		return p.T(choose.If(allowed, over, "position.forbidden"), name), err
	case v.Rank != rules.Undecided:
		return p.T("position.verdict", name, p.Outcome(v.Rank, 0), v.Rank.String()), nil
	case v.Depth != solver.AnyDepth:
		return p.T("position.unknown", name, v.Depth.Moves()), nil
	}
	return p.T("position.draw", name), nil
}

// movesWorthShowing gives the moves that keep the position's result, with the key of their heading.
func movesWorthShowing(v solver.Verdict) (heading string, shown []solver.Choice) {
	switch {
	case v.Rank.Loses():
		return "position.all_lose", v.Choices
	case v.Rank.Wins():
		shown = lists.Filter(v.Choices, func(c solver.Choice) bool { return c.Rank.Loses() })
		slices.SortStableFunc(shown, func(a, b solver.Choice) int { return int(a.Rank - b.Rank) })
		return "position.winning_moves", shown
	}
	shown = lists.Filter(v.Choices, func(c solver.Choice) bool { return !c.Rank.Wins() })
	return choose.If(v.Depth == solver.AnyDepth, "position.safe_moves", "position.safe_for_now"), shown
}
