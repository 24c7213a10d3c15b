package solution

import (
	"iter"
	"slices"

	"kucha/game"
	"kucha/internal/base/msg"
	"kucha/internal/kind"
	"kucha/output/doc"
	"kucha/output/typeset"
)

// Detail says how much of a solution is shown. A kind of game with no short solution always shows all.
type Detail uint8

// The details.
const (
	Short   Detail = iota // a game in the place of each tree
	OnePage               // Short, cut down as far as one page requires
	Full
)

// Worked is the solution of one game.
func Worked(s kind.Solver, key game.Answers, lang msg.Lang, detail Detail) []doc.Block {
	if detail == Full || s.ShortSolution == nil {
		return s.Solution(key, lang)
	}
	return firstDraft(s.ShortSolution(key, lang), func(draft []doc.Block) bool {
		return detail == Short || fitsPage(draft)
	})
}

// firstDraft is the first that will do, or else the last.
func firstDraft(drafts iter.Seq[[]doc.Block], willDo func([]doc.Block) bool) (draft []doc.Block) {
	for draft = range drafts {
		if willDo(draft) {
			break
		}
	}
	return draft
}

// fitsPage reports whether the blocks and a title fit one page in type that is still easy to read.
func fitsPage(blocks []doc.Block) bool {
	const readable, margins = 9, 14 // in points; in millimetres, beyond those of a scroll
	section := doc.Section{Blocks: slices.Concat([]doc.Block{doc.Title{}}, blocks)}
	scroll, _ := typeset.Scroll(doc.Single("", "", readable, section)) // a ready section cannot fail
	return scroll.Height <= typeset.PageHeight-margins
}
