package templates

import (
	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/base/span"
	"kucha/internal/kind"
	"kucha/internal/kind/kinds"
	"kucha/internal/kind/piles/explain"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver"
	"kucha/solver/rules"
	"kucha/templates/solution"
)

// The functions that take a compiled game of piles, or its solver.

// Narrator words positions and moves during play.
type Narrator = explain.Narrator

// Narrate makes a narrator. With cells, two small piles are named as on a chessboard.
func Narrate(g *rules.Game, lang msg.Lang, cells bool) Narrator {
	return explain.Narrate(kinds.OfRules(g).Teller(lang), cells)
}

// Brief gives a game's rules in one line.
func Brief(g *rules.Game, lang msg.Lang) string { return kinds.OfRules(g).Wording(lang).Brief() }

// Ranges prints a set as "10, 19, 22–58", cut short after so many ranges.
func Ranges(lang msg.Lang, set span.Set, most int) string { return wording.Ranges(lang, set, most) }

// Explain works a game's questions out: the layers, their colouring, each answer with its strategy, and a program.
func Explain(s *solver.Solver, key game.Answers, lang msg.Lang) []doc.Block {
	return kinds.OfRules(s.Game()).Using(s).Solution(key, lang)
}

// Explanation is Explain as a document.
func Explanation(s *solver.Solver, key game.Answers, lang msg.Lang) doc.Document {
	return solution.Single(s.Game().Task.Title, Explain(s, key, lang), lang, solution.Full)
}

// Summary is what solve prints: the rules, the layers to the given depth, and the answers.
// Extra holds other readings of the questions.
func Summary(s *solver.Solver, name string, findings, extra []solver.Finding, depth int, lang msg.Lang) doc.Document {
	blocks := explain.New(kinds.OfRules(s.Game()).Teller(lang), s).Summary(findings, extra, depth)
	return solution.Summary(name, s.Game().Task, blocks, lang)
}

// Map is the colouring of an area, with a caption. With no depth given it goes as
// deep as the task's questions do; with no area, it covers the starts.
func Map(s *solver.Solver, area []span.Span, depth rules.Rank, lang msg.Lang) (doc.Figure, string, error) {
	return kinds.OfRules(s.Game()).Using(s).Picture(kind.Area{Ranges: area, Depth: depth}, lang)
}
