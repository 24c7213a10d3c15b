package wording

import (
	"slices"
	"strconv"

	"kucha/internal/base/choose"
	"kucha/internal/kind/circle/games"
	"kucha/internal/kind/circle/picture"
	"kucha/internal/kind/circle/proof"
	"kucha/output/doc"
)

func (w Words) outcomes(win, draw, loss string) map[games.Outcome]string {
	return map[games.Outcome]string{games.Win: w.T(win), games.Draw: w.T(draw), games.Loss: w.T(loss)}
}

func (w Words) tree(root *proof.Node) []doc.Figure {
	return picture.Tree{
		Given: len(w.Start.Played), Continued: w.T("circle.continued"),
		Letters: w.outcomes("circle.letter_win", "circle.letter_draw", "circle.letter_loss"),
		Names:   w.outcomes("circle.winning", "circle.drawn", "circle.losing"),
	}.Figures(root)
}

// mirrorsLeftOut says so, if a tree lacks a move because it has that move's image.
func (w Words) mirrorsLeftOut(root *proof.Node) string {
	thinned := func(n *proof.Node) bool { return len(proof.Distinct(n.Position)) < len(n.Legal()) }
	if slices.ContainsFunc(root.Nodes(), thinned) {
		return w.T("circle.mirrors_left_out")
	}
	return ""
}

// labelled draws a tree and tells how it is labelled, leaves first. A tree that is not whole is of a strategy.
func (w Words) labelled(root *proof.Node, whole bool) []doc.Block {
	intro := w.T(choose.If(whole, "circle.whole_tree", "circle.strategy_tree"))
	blocks := []doc.Block{
		doc.Prose(w.T("circle.two_colours"), intro, w.mirrorsLeftOut(root)),
		append(doc.Figures{picture.Draw(w.View(root.Position, treeSide)).Figure}, w.tree(root)...),
		doc.Paragraph{Text: w.T("circle.from_leaves"), Keep: true},
		w.labelling(root.Nodes()),
	}
	if root.Outcome == games.Draw {
		return blocks
	}
	first := w.firstMoves(root.Position) == (root.Outcome == games.Win)
	start := w.T(choose.If(root.Outcome == games.Win, "circle.root_wins", "circle.root_loses"), root.Number)
	return append(blocks, w.byColours(first, start)...)
}

// labelling has a line for the leaves, and one for each level above them.
func (w Words) labelling(nodes []*proof.Node) (steps doc.List) {
	leaves := map[games.Outcome][]string{}
	for _, n := range nodes {
		if n.Height == 0 {
			leaves[n.Outcome] = append(leaves[n.Outcome], strconv.Itoa(n.Number))
			continue
		}
		if n.Height > len(steps) {
			steps = append(steps, "")
		}
		steps[n.Height-1] = doc.Sentences(steps[n.Height-1], w.label(n))
	}
	_, scored := w.Start.Rules.(games.Scored)
	ends := func(outcome games.Outcome, key string) string {
		if leaves[outcome] == nil {
			return ""
		}
		return w.T(key, leaves[outcome])
	}
	lost := ends(games.Loss, choose.If(scored, "circle.leaves_lost", "circle.leaves"))
	first := doc.Sentences(lost, ends(games.Win, "circle.leaves_won"), ends(games.Draw, "circle.leaves_drawn"))
	return append(doc.List{first}, steps...)
}

func (w Words) label(n *proof.Node) string {
	if n.Outcome == games.Loss {
		children := numbersOf(n.Children)
		return w.T(choose.If(len(children) == 1, "circle.node_forced", "circle.node_loses"), n.Number, children)
	}
	best := n.Children[slices.IndexFunc(n.Children, func(child *proof.Node) bool { return child.Outcome == -n.Outcome })]
	key := choose.If(n.Outcome == games.Win, "circle.node_wins", "circle.node_draws")
	return w.T(key, n.Number, n.Write(best.Move()), best.Number)
}

func numbersOf(nodes []*proof.Node) (numbers []string) {
	for _, n := range nodes {
		numbers = append(numbers, strconv.Itoa(n.Number))
	}
	return numbers
}
