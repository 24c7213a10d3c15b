package explain

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/internal/kind/piles/derive"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// branches goes through the moves: in a table if each may be made in any pile, and else in a list.
func (h *hand) branches(s *derive.Step) doc.Block {
	onOnePile := func(m *rules.Move) bool { return m.Fixed() && m.Which <= rules.Smaller }
	if h.g.Piles > 1 && lists.All(h.g.Moves, onOnePile) {
		return h.branchTable(s)
	}
	var items []string
	for _, option := range h.Options {
		if b := branchOf(s, option); b != nil {
			items = append(items, h.moveName(option)+choose.If(h.g.Piles > 1, ", ", ": ")+h.branch(s, b))
		}
	}
	return doc.Punctuated(items)
}

func (h *hand) branchTable(s *derive.Step) doc.Table {
	piles := h.g.Piles
	header := []string{h.T("hand.move_column"), h.T(inPile[0]), h.T(inPile[1]), h.T(inPile[2])}
	rows := [][]string{header[:1+piles]}
	for options := range slices.Chunk(h.Options, piles) {
		row := []string{h.sign(options[0])}
		for _, option := range options {
			cell := h.T(choose.If(s.Every() && len(s.Values) == 0, "hand.unchecked", "hand.illegal"))
			if b := branchOf(s, option); b != nil {
				cell = h.branch(s, b)
			}
			row = append(row, cell)
		}
		rows = append(rows, row)
	}
	return tableOf(rows)
}

// branchOf is nil for a move that cannot be made, or did not need checking.
func branchOf(s *derive.Step, option derive.Option) *derive.Branch {
	if i := slices.IndexFunc(s.Branches, func(b derive.Branch) bool { return b.Option == option }); i >= 0 {
		return &s.Branches[i]
	}
	return nil
}

func (h *hand) sign(o derive.Option) string { return h.Sign(rules.Ply{Step: o.Step, Amount: o.Amount}) }

func (h *hand) moveName(o derive.Option) string {
	if h.g.Steps[o.Step].Op == rules.Pass {
		return h.T("hand.pass")
	}
	return h.T("hand.move", h.sign(o))
}

// branch is "(6, 3S): 6 + 3S ≥ 65, so S ≥ 20".
func (h *hand) branch(s *derive.Step, b *derive.Branch) string {
	text := h.solved(b, "hand.so")
	if b.Into < s.Into {
		text = h.T("hand.sooner_is_enough", text, b.Into.String(), h.unknown)
	}
	if b.Finish != nil {
		text = h.route(b) + ": " + text
	} else if h.g.Piles > 1 {
		text = h.place(b.After) + ": " + text
	}
	return h.withBarred(text, b)
}

// route is where a move leads, and then the strongest move from there, if the branch uses one.
func (h *hand) route(b *derive.Branch) string {
	if b.Finish == nil {
		return h.place(b.After)
	}
	return h.place(b.After) + " → " + h.place(b.Finish.After)
}

// solved joins a branch's conditions to their solution by the given phrase.
func (h *hand) solved(b *derive.Branch, phrase string) string {
	if len(b.Conditions[0].Within) == 0 {
		return h.noTarget(b)
	}
	return h.solution(h.List(lists.Map(b.Conditions, h.inequality), "common.and"), b.Values, phrase)
}

// noTarget says that a move leads to a row that lacks the wanted layer.
func (h *hand) noTarget(b *derive.Branch) string {
	if h.g.Piles == 1 {
		return h.T("hand.no_target", b.Into.String())
	}
	if b.After == b.To {
		return h.T("hand.no_target_among", b.Into.String())
	}
	return h.T("hand.no_target_in_row", b.Into.String(), h.row(b.To))
}

func (h *hand) solution(text string, set span.Set, phrase string) string {
	values := h.values(set)
	switch {
	case text == values:
		return values
	case len(set) == 0:
		return h.T("hand.unsolvable", text)
	case strings.Contains(text, ", "): // a bare comma would run a list into its solution
		phrase = "hand.so"
	}
	return h.T(phrase, text, values)
}

func (h *hand) withBarred(text string, b *derive.Branch) string {
	if len(b.Barred) == 0 {
		return text
	}
	spoilsSolution := b.Values.Has(b.Barred[0].Lo)
	return h.T(choose.If(spoilsSolution, "hand.but_barred", "hand.also_barred"), text, h.at(b.Barred))
}
