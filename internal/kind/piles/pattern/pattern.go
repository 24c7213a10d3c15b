// Package pattern finds the rule in one sentence that the colouring of a game of piles follows, if it follows one.
package pattern

import (
	"embed"
	"iter"
	"slices"

	"kucha/internal/base/choose"
	"kucha/internal/base/msg"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver/rules"
)

//go:embed words.toml
var catalogue embed.FS

func init() { msg.Add(catalogue) }

// Rule says how to win, and on how many positions that was checked: the starts and all that play can reach
// from them. It is empty if no rule fits every one, or if they are too many to go through.
func Rule(w *wording.Words, starts iter.Seq[rules.Pos]) string {
	s := surveyed(w.Game(), starts)
	for _, g := range s.guesses {
		if goal := g.goal(w); goal != "" && s.bearsOut(g) {
			advice := w.T(choose.If(g.wary, "pattern.wary", "pattern.rule"), goal)
			return doc.Sentences(advice, w.T("pattern.checked", s.unfinished))
		}
	}
	return ""
}

// guess is that all the positions of one class of a shape have one colour.
type guess struct {
	shape
	// wary leaves out the positions that are won at once, which a player is then told to watch for.
	wary    bool
	classes []tally
}

// tally counts the positions of one class by their colour.
type tally struct{ won, lost int }

// guesses lists what is worth trying, the simplest first.
func guesses(piles int) (all []*guess) {
	for _, wary := range []bool{false, true} {
		for _, s := range shapes(piles) {
			all = append(all, &guess{s, wary, make([]tally, s.count)})
		}
	}
	return all
}

// fits counts a position, and reports whether its class still has one colour.
// A game that the last move has won is no evidence: a player needs no rule to see it.
func (g *guess) fits(p rules.Piles, v verdict) bool {
	if v == justLost || g.wary && (v == winsAtOnce || v == justWon) {
		return true
	}
	t := &g.classes[g.classOf(p)]
	if v == loses {
		t.lost++
	} else {
		t.won++
	}
	return t.won == 0 || t.lost == 0
}

func (g *guess) aimsAt(p rules.Piles) bool { return g.classes[g.classOf(p)].lost > 0 }

// goal is what to do at each move; it is empty if the losing classes have no short name.
func (g *guess) goal(w *wording.Words) string {
	var losing []int64
	for class, t := range g.classes {
		if t.lost > 0 {
			losing = append(losing, int64(class))
		}
	}
	if len(losing) == 0 || len(losing) == g.count {
		return ""
	}
	return g.words(w, losing)
}

// bearsOut reports whether a guess that fits every position is a pattern and a strategy: each
// class occurs, each losing one recurs, and the rule still has a move when the game is about to end.
func (s *survey) bearsOut(g *guess) bool {
	sightings := slices.Clone(g.classes)
	for p, v := range s.verdicts {
		if v == justLost && !g.wary && g.aimsAt(p.Piles) {
			sightings[g.classOf(p.Piles)].lost++
		}
	}
	enough := choose.If(g.wary, 3, 2)
	scarce := func(t tally) bool { return t.won == 0 && t.lost < enough }
	stranded := func(wins []rules.Piles) bool { return !slices.ContainsFunc(wins, g.aimsAt) }
	return !slices.ContainsFunc(sightings, scarce) && (g.wary || !slices.ContainsFunc(s.lastMoves, stranded))
}
