package reader

import (
	"slices"
	"strings"

	"kucha/solver/rules"
)

// mostResults is more steps than listing the moves of any example takes.
const mostResults = 5000

// checkExamples plays each example in the compiled game.
func (d *draft) checkExamples(g *rules.Game) {
	endless := g.Task // an example may start from a position in which the game would be over
	endless.End = ""
	free, err := rules.Compile(endless)
	if err != nil {
		return
	}
	for _, e := range d.examples {
		if next, agrees := e.replay(g, free); !agrees {
			slices.SortFunc(next, func(a, b rules.Ply) int { return slices.Compare(a.To.Piles[:], b.To.Piles[:]) })
			var shown []string
			for _, ply := range next {
				shown = slices.Compact(append(shown, g.Show(ply.To.Piles)))
			}
			d.complain("read.example", at(e.run, d.movesRun()), strings.Join(shown[:min(len(shown), 12)], ", "))
		}
	}
}

// replay gives the moves that the rules have at the end of an example, or where it parts from them.
func (e example) replay(g, free *rules.Game) (next []rules.Ply, agrees bool) {
	now := rules.Pos{Piles: e.from}
	found := func(t turn) int {
		return slices.IndexFunc(next, func(ply rules.Ply) bool { return t.leads(now.Piles, ply.To.Piles) })
	}
	for i := 0; ; i++ {
		next, _ = rules.LegalMoves(free, now, rules.NewMeter(mostResults)) // none, if there are too many
		if i == len(e.via) {
			break
		}
		made := found(e.via[i])
		if made < 0 {
			return next, false
		}
		now = next[made].To
	}
	goesOn := func(p rules.Piles) bool { return !holds(g.End, p) }
	lastMoverWon := (e.winner == firstPlayer) == (len(e.via)%2 == 1)
	return next, e.lists(next, now.Piles) && !slices.ContainsFunc(e.finished, goesOn) &&
		!slices.ContainsFunc(e.open, func(t turn) bool { return found(t) < 0 }) &&
		!slices.ContainsFunc(e.denied, func(t turn) bool { return found(t) >= 0 }) &&
		(e.winner == nobody || !goesOn(now.Piles) && holds(g.LastWins, now.Piles) == lastMoverWon)
}

func holds(t *rules.Test, p rules.Piles) bool {
	yes, err := rules.Holds(t, p)
	return yes && err == nil
}

// leads reports whether a step from one position to another can be the move that is told.
func (t turn) leads(from, to rules.Piles) bool {
	for i := range from {
		if result, known := t.act.result(from[i]); !known || result == to[i] && from[i] != to[i] {
			return t.to == nil || *t.to == to
		}
	}
	return false
}

// lists reports whether the open moves are all that there are. The pass may be left out, and the count may be that of
// the moves, two of which may lead to one position.
func (e example) lists(next []rules.Ply, now rules.Piles) bool {
	unlisted := func(ply rules.Ply) bool {
		return ply.To.Piles != now && !slices.ContainsFunc(e.open, func(t turn) bool { return *t.to == ply.To.Piles })
	}
	return len(e.open) == 0 ||
		!slices.ContainsFunc(next, unlisted) && (e.count == 0 || e.count == len(e.open) || e.count == len(next))
}
