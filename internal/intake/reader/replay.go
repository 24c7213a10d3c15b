package reader

import (
	"maps"
	"slices"
	"strings"

	"kucha/solver/rules"
)

// checkExamples plays each example in the compiled game.
func (d *draft) checkExamples(g *rules.Game) {
	endless := g.Task // an example may start from a position in which the game would be over
	endless.End = ""
	free, err := rules.Compile(endless)
	if err != nil {
		return
	}
	for _, e := range d.examples {
		plies := d.pliesOf(free, e)
		reached := map[rules.Piles]bool{}
		for _, ply := range plies {
			reached[ply.To.Piles] = true
		}
		if !e.agrees(reached, len(plies)) || !d.finishes(g, e, plies) {
			var shown []string
			for _, piles := range slices.SortedFunc(maps.Keys(reached), func(a, b rules.Piles) int {
				return slices.Compare(a[:], b[:])
			}) {
				shown = append(shown, g.Show(piles))
			}
			d.complain("read.example", at(e.run, d.movesRun()), strings.Join(shown[:min(len(shown), 12)], ", "))
		}
	}
}

// mostResults is more steps than listing the moves of any example takes.
const mostResults = 5000

func (d *draft) pliesOf(g *rules.Game, e example) []rules.Ply {
	plies, _ := rules.LegalMoves(g, rules.Pos{Piles: e.from}, rules.NewMeter(mostResults)) // none, if there are too many
	for _, via := range e.via {
		made := slices.IndexFunc(plies, func(ply rules.Ply) bool { return ply.To.Piles == via })
		if made < 0 {
			return nil
		}
		plies, _ = rules.LegalMoves(g, plies[made].To, rules.NewMeter(mostResults))
	}
	return plies
}

// agrees lets the count be that of the moves, two of which may lead to one position.
func (e example) agrees(reached map[rules.Piles]bool, moves int) bool {
	if slices.ContainsFunc(e.denied, func(p rules.Piles) bool { return reached[p] }) {
		return false
	}
	if len(e.results) == 0 {
		return true
	}
	listed := map[rules.Piles]bool{}
	for _, result := range e.results {
		listed[result] = true
	}
	if reached[e.from] { // the pass may be left out
		listed[e.from] = true
	}
	return maps.Equal(listed, reached) && (e.count == 0 || e.count == len(e.results) || e.count == moves)
}

func (d *draft) finishes(g *rules.Game, e example, plies []rules.Ply) bool {
	holds := func(t *rules.Test, p rules.Piles) bool {
		yes, err := rules.Holds(t, p)
		return yes && err == nil
	}
	if slices.ContainsFunc(e.finished, func(p rules.Piles) bool { return !holds(g.End, p) }) {
		return false
	}
	return e.winner == nobody || slices.ContainsFunc(plies, func(ply rules.Ply) bool {
		return g.Steps[ply.Step].Entry == d.built.entries[e.finisher] &&
			holds(g.End, ply.To.Piles) && holds(g.LastWins, ply.To.Piles) == (e.winner == firstPlayer)
	})
}
