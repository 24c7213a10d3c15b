package explain

import (
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/kind/piles/strategy"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
)

// Narrator words positions and moves during play.
type Narrator struct {
	*wording.Words
	// Cells names two small piles as on a chessboard.
	Cells bool
}

// Position names a position.
func (n Narrator) Position(p rules.Pos) string {
	if n.Cells && slices.Min(p.Piles[:]) >= 0 && p.Piles[0] < 26 {
		return strategy.Cell(p.Piles)
	}
	return n.Place(p.Piles)
}

// Move names a move and where it leads: "×3 → (6, 57)".
func (n Narrator) Move(ply rules.Ply) string {
	if sign := n.Sign(ply); sign != "" && !n.Cells {
		return sign + " → " + n.Position(ply.To)
	}
	return n.Position(ply.To)
}

// Hint tells the player to move how the game stands and what to do.
func (n Narrator) Hint(v solver.Verdict) string {
	best := n.Move(solver.Best(v.Choices).Ply)
	switch {
	case v.Rank.Wins():
		return n.T("play.hint_win", v.Rank.Moves(), best)
	case v.Rank.Loses():
		return n.T("play.hint_loss", v.Rank.Moves(), best)
	case v.Depth == solver.AnyDepth:
		return n.T("play.hint_draw", best)
	}
	return n.T("play.hint_unknown", v.Depth.Moves(), best)
}

// textSize is in points.
const textSize = 11

// Verdict says who wins from a position with Petya to move, how soon, and by which moves.
func (n Narrator) Verdict(p rules.Pos, v solver.Verdict) (doc.Document, error) {
	standing, err := n.standing(p, v)
	blocks := []doc.Block{doc.Prose(n.Brief()), doc.Prose(standing)}
	heading, shown := movesWorthShowing(v)
	var items doc.List
	for _, c := range shown {
		item := n.Move(c.Ply)
		if c.Rank.Loses() {
			item += ": " + n.Outcome(c.Rank+1, 0)
		} else if c.Rank.Wins() {
			item += ": " + n.Outcome(c.Rank, 1)
		}
		items = append(items, item)
	}
	if len(items) > 0 {
		blocks = append(blocks, doc.Prose(n.T(heading, v.Depth.Moves())), items)
	}
	if v.Rank.Wins() && v.Depth != solver.AnyDepth {
		blocks = append(blocks, doc.Prose(n.T("position.slower_unknown", v.Depth.Moves())))
	}
	return doc.Single("", n.Lang, textSize, doc.Section{Blocks: blocks}), err
}

func (n Narrator) standing(p rules.Pos, v solver.Verdict) (string, error) {
	name := n.Position(p)
	switch {
	case len(v.Choices) == 0:
		allowed, err := rules.Holds(n.Game().Allow, p.Piles)
		over := choose.If(v.Rank.Loses(), "position.over_won", "position.over_lost")
		return n.T(choose.If(allowed, over, "position.forbidden"), name), err
	case v.Rank != rules.Undecided:
		return n.T("position.verdict", name, n.Outcome(v.Rank, 0), v.Rank.String()), nil
	case v.Depth != solver.AnyDepth:
		return n.T("position.unknown", name, v.Depth.Moves()), nil
	}
	return n.T("position.draw", name), nil
}

// movesWorthShowing gives the moves that keep the position's result, with the key of their heading.
func movesWorthShowing(v solver.Verdict) (heading string, shown []solver.Choice) {
	shown = slices.Clone(v.Choices)
	switch {
	case v.Rank.Loses():
		return "position.all_lose", shown
	case v.Rank.Wins():
		shown = slices.DeleteFunc(shown, func(c solver.Choice) bool { return !c.Rank.Loses() })
		slices.SortStableFunc(shown, func(a, b solver.Choice) int { return int(a.Rank - b.Rank) })
		return "position.winning_moves", shown
	}
	shown = slices.DeleteFunc(shown, func(c solver.Choice) bool { return c.Rank.Wins() })
	return choose.If(v.Depth == solver.AnyDepth, "position.safe_moves", "position.safe_for_now"), shown
}
