package explain

import (
	"kucha/internal/kind/piles/derive"
	"kucha/output/doc"
)

// hints grows by stages. Each hint finishes one stage and poses the next, so that a pupil
// may try every stage before seeing it done.
type hints [][]doc.Block

func (h hints) say(p doc.Paragraph) { h[len(h)-1] = append(h[len(h)-1], p) }

func (h hints) with(stages []stage) hints {
	for _, s := range stages {
		s.idea.Text = doc.Sentences(s.idea.Text, s.how)
		h.say(s.idea)
		h = append(h, s.work)
	}
	return h
}

// Hints lead through the layers. A part that is too large to show has none.
func (x *Explainer) Hints() [][]doc.Block {
	all, byHand := hints{nil}, derive.Of(x.g)
	if byHand == nil {
		all.say(doc.Prose(x.method()))
		if stages, err := x.layers(0); err == nil {
			all = all.with(stages)
		}
		return all
	}
	h := x.hand(byHand, draft{})
	all.say(x.game())
	all.say(doc.Prose(h.method(), x.Notation()))
	for i, q := range x.g.Questions {
		all.say(h.task(q))
		if stages, err := h.stages(i); err == nil {
			all = all.with(stages)
		}
	}
	return all
}
