package explain

import (
	"slices"

	"kucha/internal/kind/piles/derive"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// Hints lead through the layers. Each finishes one stage and poses the next, so that a pupil may try every
// stage before seeing it done. A part that is too large to show has none.
func (x *Explainer) Hints() [][]doc.Block {
	var hints [][]doc.Block
	var hint []doc.Block
	pose := func(stages []stage) {
		if x.failure() != nil {
			return
		}
		for _, s := range stages {
			s.idea.Text = doc.Sentences(s.idea.Text, s.how)
			hints, hint = append(hints, append(hint, s.idea)), s.work
		}
	}
	if byHand := derive.Of(x.g); byHand == nil {
		hint = append(hint, doc.Prose(x.method()))
		pose(x.layers(0))
	} else {
		h := x.hand(byHand, false)
		hint = append(hint, x.game(), doc.Prose(h.method(), x.Notation()))
		for i, q := range x.g.Questions {
			hint = append(hint, h.task(q))
			pose(h.stages(i))
		}
	}
	return append(hints, hint)
}

// Theory defines the exam's layers, and says how each is found in a game of this sort.
func (x *Explainer) Theory() []doc.Block {
	var layers doc.List
	for rank := x.g.FirstRank(); rank <= rules.L(2); rank++ {
		layers = append(layers, rank.String()+". "+x.definition(rank))
	}
	how := []string{x.T("theory.order")}
	if d := derive.Of(x.g); d != nil && d.Any(func(s *derive.Step) bool { _, ok := s.TestOfL1(); return ok }) {
		how = append(how, x.T("theory.race"))
	}
	if x.g.Piles > 1 {
		how = append(how, x.T("theory.piles"))
	}
	if slices.ContainsFunc(x.g.Moves, func(m *rules.Move) bool { return m.Op == rules.Divide }) {
		how = append(how, x.T("theory.division"))
	}
	if !x.g.Allow.Always() {
		how = append(how, x.T("hand.illegal_moves"))
	}
	return []doc.Block{doc.Prose(x.T("rule.strategy"), x.method()), layers, doc.Prose(how...)}
}
