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
	sets span.Arena
	// full asks for every move in every row, where the short solution has the moves that decide.
	full    bool
	unknown string // the name of S in the question at hand
	// listedRest is set once the layers beyond the derivation have been listed.
	listedRest bool
	// toldStrongest is set once it has been said how W1 is found in another row.
	toldStrongest bool
}

func (x *Explainer) hand(d *derive.Derivation, full bool) *hand {
	return &hand{Explainer: x, Derivation: d, full: full, unknown: x.g.Starts.Names[0]}
}

// method opens a derivation, and explains what this game adds: illegal moves, and the sign of division.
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
	return doc.Sentences(h.Explainer.method(), illegal, down, up)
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
	for _, s := range own {
		idea, work := h.idea(s.Step), []doc.Block(nil)
		if h.full {
			idea.Text = doc.Sentences(idea.Text, h.aboutTables(s.Step))
			work = append(h.aids(s), h.branches(s.Step), doc.Prose(h.outcome(s.Step)))
		} else {
			work = h.told(q, s)
		}
		stages = append(stages, stage{idea, h.T("hand.seek", h.unknown, h.goal(s.Step)), work})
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

func (h *hand) idea(s *derive.Step) doc.Paragraph {
	idea := doc.Paragraph{Lead: h.T("hand.blunder"), Text: h.T("hand.blunder_is")}
	if !s.Cond.IsBlunder() {
		idea = doc.Paragraph{Lead: s.Cond.Rank.String() + ".", Text: h.definition(s.Cond.Rank)}
	}
	if s.Cond.Is(rules.W(1)) && !h.g.Normal() && !h.hasL0() {
		idea.Text = h.T("hand.W1_without_L0")
	}
	return idea
}

// aboutTables explains what is not plain in the inequalities of a step.
func (h *hand) aboutTables(s *derive.Step) (text string) {
	if s.Cond.Is(rules.L(1)) {
		text = h.T(choose.If(h.g.Normal(), "hand.ending_moves", "hand.ending_or_forfeit"), h.unknown)
	}
	if !h.toldStrongest && slices.ContainsFunc(s.Branches, func(b derive.Branch) bool { return b.Finish != nil }) {
		text, h.toldStrongest = doc.Sentences(text, h.T("hand.strongest")), true
	}
	return text
}

func (h *hand) hasL0() bool {
	return h.Any(func(s *derive.Step) bool { return s.Cond.Is(rules.L(0)) })
}

// goal is aim without the moves that end a normal game, which only shorten the working.
func (h *hand) goal(s *derive.Step) string {
	if s.Every() && h.g.Normal() {
		return h.T("hand.aim_layer", h.List(winsUpTo(s.Into), "common.or"))
	}
	return h.aim(s)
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
	if len(found) > 0 && (s.Cond.IsBlunder() || taken != nil || unfinished != "") {
		joined += ": " + h.values(found)
	}
	switch {
	case len(found) == 0 && s.Cond.IsBlunder():
		return h.T("solution.fit_none")
	case len(found) == 0:
		return h.result(s)
	case s.Cond.IsBlunder():
		return joined + "."
	case taken != nil:
		return doc.Sentences(joined+".", unfinished, h.T("hand.taken", strings.Join(taken, "; ")), h.result(s))
	}
	return doc.Sentences(joined+".", unfinished, h.result(s))
}

// result is a row's layer. An empty one names its row, since the next step may find that layer in another.
func (h *hand) result(s *derive.Step) string {
	const mostNamed = 3
	layer := s.Cond.Rank.String()
	switch {
	case len(s.Values) == 0 && h.g.Piles > 1:
		return h.T("hand.result_none_in_row", layer, h.row(s.Row))
	case len(s.Values) == 0:
		return h.T("hand.result_none", layer)
	case len(s.Values) > mostNamed:
		return h.T("hand.result", layer, h.listed(s.Values))
	}
	runs := lists.Map(s.Values, func(run span.Span) string { return h.listed(span.Set{run}) })
	return h.T("hand.result", layer, strings.Join(runs, " "+h.T("common.or")+" "))
}
