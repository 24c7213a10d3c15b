package explain

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/lists"
	"kucha/internal/base/span"
	"kucha/internal/kind/piles/derive"
	"kucha/internal/kind/piles/wording"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// hand words a derivation.
type hand struct {
	*Explainer
	*derive.Derivation
	sets    span.Arena
	draft   draft
	unknown string // the name of S in the question at hand
	// listedRest is set once the layers beyond the derivation have been listed.
	listedRest bool
	// toldStrongest is set once it has been said how W1 is found in another row.
	toldStrongest bool
}

func (x *Explainer) hand(d *derive.Derivation, shown draft) *hand {
	return &hand{Explainer: x, Derivation: d, draft: shown, unknown: x.g.Starts.Names[0]}
}

// method says how a layer is derived, and explains what this game adds: illegal moves, and the sign of division.
func (h *hand) method() string {
	var illegal, down, up string
	barred := func(b derive.Branch) bool { return len(b.Barred) > 0 }
	if h.Any(func(s *derive.Step) bool { return slices.ContainsFunc(s.Branches, barred) }) {
		illegal = h.T("hand.illegal_moves")
	}
	for _, m := range h.g.Moves {
		if m.Op == rules.Divide {
			down = h.T("hand.floor")
		}
		if n := m.Amount.Lo; m.Rounding == rules.Up {
			up = h.T("hand.ceiling", n, h.term(derive.Term{Times: 1, Plus: n - 1, Over: n}))
		}
	}
	return doc.Sentences(h.Explainer.method(), h.T("hand.method"), illegal, down, up)
}

// task says what a question asks, in terms of layers.
func (h *hand) task(q *rules.Question) doc.Paragraph {
	lead, wanted := h.T("solution.task", q.Label)+".", h.Wanted(q)
	if q.Find == rules.Count && len(q.Starts.Names) > 1 {
		wanted = h.T("hand.number_of_starts")
	}
	return doc.Paragraph{Lead: lead, Text: doc.Sentences(h.meaning(q), h.T("hand.wanted", wanted)), Keep: true}
}

// stages words what a question, counted from 0, adds to the derivation.
func (h *hand) stages(question int) (stages []stage) {
	q, own := h.g.Questions[question], h.Parts[question].Stages
	h.unknown = q.Starts.Names[0]
	if h.draft.tight && h.draft.work < resultsOnly && tabulatedNext(own) {
		layer := append([]*derive.Step{own[0].Step}, own[1].Aids...)
		stages = []stage{{idea: h.idea(own[0].Step), work: []doc.Block{doc.Prose(h.cellsOf(layer)), h.aidTable(layer)}}}
		own = append([]derive.Stage{{Step: own[1].Step}}, own[2:]...)
	}
	for _, s := range own {
		work := append(h.aids(s), h.branches(s.Step), doc.Prose(h.outcome(s.Step)))
		stages = append(stages, stage{h.idea(s.Step), h.exercise(s.Step), work})
	}
	return append(stages, h.beyond(q)...)
}

// beyond lists, once, the layers that a question needs and the derivation does not give.
func (h *hand) beyond(q *rules.Question) []stage {
	first := choose.If(q.Starts.Axis < 0, 0, h.Deepest+1)
	deeper := func(c *rules.Cond) bool { return c.Rank >= first }
	if h.listedRest || q.Starts != h.g.Starts || !q.Cond.Unbounded() && !q.Cond.Any(deeper) {
		return nil
	}
	h.listedRest = true
	return h.layers(first)
}

// tabulatedNext reports whether the first stage can be a line in the table with which the second begins.
func tabulatedNext(stages []derive.Stage) bool {
	if len(stages) < 2 || len(stages[0].Aids) > 0 || len(stages[1].Aids) == 0 {
		return false
	}
	return lists.All(stages[1].Aids, func(aid *derive.Step) bool { return aid.Cond.Is(stages[0].Cond.Rank) })
}

func (h *hand) idea(s *derive.Step) doc.Paragraph {
	idea := doc.Paragraph{Lead: h.T("hand.blunder"), Text: h.T("hand.blunder_is")}
	if !s.Cond.IsBlunder() {
		idea = doc.Paragraph{Lead: s.Cond.Rank.String() + ".", Text: h.definition(s.Cond.Rank)}
	}
	if s.Cond.Is(rules.W(1)) && !h.g.Normal() && !h.hasL0() {
		idea.Text = h.T("hand.W1_without_L0")
	} else if s.Cond.Is(rules.L(1)) {
		idea.Text += " " + h.T(choose.If(h.g.Normal(), "hand.ending_moves", "hand.ending_or_forfeit"), h.unknown)
	}
	if !h.toldStrongest && slices.ContainsFunc(s.Branches, func(b derive.Branch) bool { return b.Finish != nil }) {
		idea.Text, h.toldStrongest = idea.Text+" "+h.T("hand.strongest"), true
	}
	return idea
}

func (h *hand) hasL0() bool {
	return h.Any(func(s *derive.Step) bool { return s.Cond.Is(rules.L(0)) })
}

// exercise is the step as a hint poses it. The moves that end the game only shorten the working, and are left out.
func (h *hand) exercise(s *derive.Step) string {
	aim := h.aim(s)
	if s.Every() && h.g.Normal() {
		aim = h.T("hand.aim_layer", h.List(winsUpTo(s.Into), "common.or"))
	}
	return h.T("hand.seek", h.unknown, aim)
}

// aim is what a step wants of a move: "leads to L1".
func (h *hand) aim(s *derive.Step) string {
	switch {
	case s.Into == rules.W(0):
		return h.T("hand.aim_forfeit")
	case s.Into == rules.L(0) && h.g.Normal():
		return h.T("hand.aim_end")
	case s.Into == rules.L(0):
		return h.T(choose.If(h.hasL0(), "hand.aim_victory_or_L0", "hand.aim_victory"))
	case s.Every():
		return h.T("hand.aim_wins", h.List(winsUpTo(s.Into), "common.or"))
	}
	return h.T("hand.aim_layer", s.Into.String())
}

// outcome puts the branches together, and takes out what is finished or taken.
func (h *hand) outcome(s *derive.Step) string {
	joined, found, unfinished := h.T(choose.If(s.Every(), "hand.every", "hand.some")), s.Found, ""
	if s.Into <= rules.L(0) && !slices.Equal(found, h.sets.Both(found, s.Live)) {
		live := &derive.Branch{Conditions: []derive.Inequality{s.Unfinished}, Values: s.Live}
		unfinished = h.T("hand.unfinished", h.solved(live, "hand.that_is"))
	} else {
		found = h.sets.Both(found, s.Live)
	}
	var taken []string
	for _, earlier := range s.Earlier {
		if shared := h.sets.Both(found, earlier.Values); len(shared) > 0 {
			taken = append(taken, wording.Ranges(h.Lang, shared, mostRanges)+" ("+earlier.Cond.Rank.String()+")")
		}
	}
	joined = choose.If(len(found) == 0, h.T("hand.joined_none", joined), joined+": "+h.values(found)+".")
	if s.Cond.IsBlunder() {
		return joined
	}
	var earlier string
	if taken != nil {
		earlier = h.T("hand.taken", strings.Join(taken, "; "))
	} else if len(s.Earlier) > 0 && len(found) > 0 {
		earlier = h.T("hand.none_taken")
	}
	return doc.Sentences(joined, unfinished, earlier, h.result(s))
}

func (h *hand) result(s *derive.Step) string {
	if len(s.Values) == 0 {
		return h.T("hand.result_none", s.Cond.Rank.String())
	}
	return h.T("hand.result", s.Cond.Rank.String(), h.values(s.Values))
}
