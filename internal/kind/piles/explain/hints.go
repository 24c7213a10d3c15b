package explain

import (
	"kucha/internal/kind/piles/derive"
	"kucha/output/doc"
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
