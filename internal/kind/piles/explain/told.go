package explain

import (
	"slices"

	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/internal/kind/piles/derive"
	"kucha/internal/kind/piles/strategy"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// told finds a stage's values as a teacher would at the board: by the move that decides, where there is one.
func (h *hand) told(q *rules.Question, stage derive.Stage) []doc.Block {
	s := stage.Step
	if b := s.Strongest(); b != nil {
		return []doc.Block{doc.Prose(h.T("told.strongest", h.moveIn(b.Option), h.solved(b, "hand.so")), h.result(s))}
	}
	if test, ok := s.TestOfL1(); ok {
		return []doc.Block{doc.Prose(h.byWeakest(test, s), h.advice())}
	}
	if p := s.Quickest(q.Find == rules.Min); p != nil && (q.Find == rules.Min || q.Find == rules.Max) {
		return []doc.Block{doc.Prose(h.byQuickest(s, p))}
	}
	if sieve, left := s.Sieve(); s.Every() && sieve != nil {
		return []doc.Block{doc.Prose(h.bySieve(s, sieve, left), h.result(s))}
	}
	var items []string
	var likewise string
	for _, b := range s.Branches {
		text := h.solved(&b, "hand.so")
		if test, ok := b.Target.TestOfL1(); ok && b.Via == derive.Unknown {
			text = h.solution(h.briefly(test), b.Values, "hand.so")
		} else if b.Target != nil && b.To != s.Row {
			likewise = h.T("told.likewise", b.Into.String())
		}
		items = append(items, h.moveTo(b.Move)+": "+h.withBarred(text, &b))
	}
	lead := doc.Prose(likewise, h.T("told.each_move", h.unknown, h.aim(s)))
	return []doc.Block{lead, doc.Punctuated(items), doc.Prose(h.outcome(s))}
}

// byWeakest finds L1 from two inequalities.
func (h *hand) byWeakest(t derive.TestOfL1, s *derive.Step) string {
	text := h.T("told.weakest", h.unmet(t.Strongest), h.moveIn(t.Option), h.place(t.After), h.inequality(t.Ends))
	if len(s.Values) == 0 {
		text += " " + h.T("told.never_both")
	}
	return text + " " + h.result(s)
}

// advice says that the two inequalities serve any other row too.
func (h *hand) advice() string {
	switch {
	case h.g.Piles == 1:
		return ""
	case !h.g.End.SumOfAll(h.g.Piles) || !lists.All(h.g.Moves, isPlainGrowth):
		return h.T("told.any_row")
	}
	return h.T("told.any_row") + " " + h.T("told.usually")
}

func isPlainGrowth(m *rules.Move) bool {
	return m.Which == rules.AnyPile && (m.Op == rules.Add || m.Op == rules.Multiply)
}

// briefly is byWeakest for a pupil who has already read it.
func (h *hand) briefly(t derive.TestOfL1) string {
	return h.T("told.test_L1", h.unmet(t.Strongest), h.place(t.After), h.inequality(t.Ends))
}

func (h *hand) byQuickest(s *derive.Step, p *derive.Pair) string {
	text := h.T("told.quickest", h.deed(p.Option), h.deed(p.Reply), h.solution(h.inequality(p.Ends), p.Values, "hand.so"))
	var others span.Set
	for _, b := range s.Branches {
		if b.Pair != p {
			others = h.sets.Union(others, b.Pair.Values)
		}
	}
	if len(others) == 0 || slices.Equal(others, p.Values) {
		return text
	}
	return text + " " + h.T("told.slower", h.values(others))
}

func (h *hand) bySieve(s *derive.Step, sieve *derive.Branch, left span.Set) string {
	needed := h.withBarred(h.List(lists.Map(sieve.Conditions, h.inequality), "common.and"), sieve)
	if len(sieve.Conditions[0].Within) == 0 {
		needed = h.withBarred(h.noTarget(sieve), sieve)
	}
	text := h.T("told.sieve", h.moveTo(sieve.Move), h.goal(s), needed)
	if sieve.Target != nil && sieve.To != s.Row {
		text = h.T("told.likewise", sieve.Into.String()) + " " + text
	}
	if len(left) == 0 {
		return text
	}
	rest := h.T("told.rest")
	if s.Cond.Is(rules.L(2)) && h.g.Normal() {
		rest = h.T("told.rest_L2")
	}
	return doc.Sentences(text, h.T("told.left", wording.Ranges(h.Lang, left, mostRanges)), rest)
}

// loose tests the positions of L1 at which a small tree stops, if they lie off the row of the starts.
func (h *hand) loose(ends []*strategy.Node) []doc.Block {
	var tests []string
	for _, end := range ends {
		if test, ok := h.TestAt(end.To); ok {
			if text := h.Place(end.To.Piles) + ": " + h.briefly(test); !slices.Contains(tests, text) {
				tests = append(tests, text)
			}
		}
	}
	if tests == nil || h.g.Piles == 1 {
		return nil
	}
	if len(h.Options) > fewMoves {
		return []doc.Block{doc.Prose(h.T("told.loose_one", tests[0]))}
	}
	return []doc.Block{doc.Prose(h.T("told.loose")), doc.Punctuated(tests)}
}

// moveIn is "×2 in the second pile".
func (h *hand) moveIn(o derive.Option) string {
	pile := h.g.Steps[o.Step].Pile
	if h.g.Piles == 1 || pile == rules.AllPiles {
		return h.sign(o)
	}
	return h.sign(o) + " " + h.T(inPile[pile])
}

var inPile = [rules.MaxPiles]string{"hand.in_first", "hand.in_second", "hand.in_third"}

// moveTo is "the move ×2 to (17, 2S)".
func (h *hand) moveTo(m derive.Move) string {
	if h.g.Piles == 1 {
		return h.moveName(m.Option)
	}
	return h.T("told.move_to", h.moveName(m.Option), h.place(m.After))
}

// deed is "doubles the second pile".
func (h *hand) deed(o derive.Option) string {
	step := h.g.Steps[o.Step]
	pile := h.T("told.the_pile")
	if h.g.Piles > 1 {
		pile = h.T([]string{"told.first_pile", "told.second_pile", "told.third_pile"}[step.Pile])
	}
	switch {
	case step.Op == rules.Multiply && o.Amount == 2:
		return h.T("told.doubles", pile)
	case step.Op == rules.Multiply && o.Amount == 3:
		return h.T("told.triples", pile)
	case step.Op == rules.Multiply:
		return h.T("told.multiplies", pile, o.Amount)
	case step.Op == rules.Divide:
		return h.T("told.divides", pile, o.Amount)
	}
	return h.T("told.plays", h.moveIn(o))
}
