package slips

import (
	"kucha/solver/formula"
	"kucha/solver/rules"
)

// EveryEntry stands for all the moves, as the Entry of a slip's Step.
const EveryEntry = -1

// Covers reports whether the slip is made in an entry of moves, on a pile.
func (s *Slip) Covers(entry, pile int) bool {
	return (s.Step.Entry == entry || s.Step.Entry == EveryEntry) && (s.WholeMove || s.Step.Pile == pile)
}

// Typos lists the slips that exist only as edits of the usual program for one or two piles. They have no Game.
func Typos(g *rules.Game) (all []Slip) {
	for _, step := range g.Steps {
		if rounds(step.Move) && firstOfEntry(g, step) {
			all = append(all, Slip{Kind: Rounding, Way: Unrounded, Step: step, WholeMove: true})
			if step.Rounding == rules.Up {
				all = append(all, Slip{Kind: Rounding, Way: UnroundedUp, Step: step, WholeMove: true})
			}
		}
	}
	if g.Piles == 1 {
		return all
	}
	everyMove := rules.Step{Entry: EveryEntry, Pile: 1}
	all = append(all, Slip{Kind: BothPiles, Step: everyMove, WholeMove: true}, Slip{Kind: WrongLetter, Step: everyMove})
	for _, step := range g.Steps {
		if firstOfEntry(g, step) {
			all = append(all, Slip{Kind: BothPiles, Step: step, WholeMove: true})
		}
		all = append(all, Slip{Kind: BothPiles, Step: step}, Slip{Kind: WrongLetter, Step: step})
	}
	twiceA := g.End.Rewrite(func(e *formula.Expr) *formula.Expr {
		if e.Name == "b" {
			e.Name = "a"
		}
		return e
	})
	return append(all, Slip{Kind: WrongLetter, Right: g.End.Expr, Wrong: twiceA})
}

// OldPiles lists the sizes that the given pile may have had in the task for which a program was last used.
// Like Typos, they have no Game.
func OldPiles(g *rules.Game) (all []Slip) {
	const usual, most = 40, 200
	if g.Piles == 1 || g.Starts.Axis < 0 {
		return nil
	}
	own := g.Starts.Base[1-g.Starts.Axis]
	for size := range min(most, max(usual, 2*own)) {
		if size+1 != own {
			all = append(all, Slip{Kind: OldPile, Number: size + 1})
		}
	}
	return all
}
