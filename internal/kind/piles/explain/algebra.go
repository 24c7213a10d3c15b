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
	"kucha/solver/formula"
)

const mostRanges = 40

// term is "7", "S + 1", "3S" or "(S + 1) // 2".
func (h *hand) term(t derive.Term) string {
	if t.Constant() {
		return doc.Number(t.Plus)
	}
	text := choose.If(t.Times == 1, "", doc.Number(t.Times)) + h.unknown
	if t.Plus != 0 {
		text += choose.If(t.Plus > 0, " + ", " − ") + doc.Number(max(t.Plus, -t.Plus))
	}
	if t.Over > 1 {
		return bracketed(text, t.Plus != 0) + " // " + doc.Number(t.Over)
	}
	return text
}

func (h *hand) place(p derive.Position) string {
	return bracketed(strings.Join(lists.Map(p.Piles[:h.g.Piles], h.term), ", "), h.g.Piles > 1)
}

// row is a place with the history that tells it from other rows.
func (h *hand) row(p derive.Position) string { return doc.Sentences(h.place(p), h.History(p.State)) }

func (h *hand) inequality(i derive.Inequality) string {
	return h.within(h.subject(i, i.Subject, false), i.Within)
}

// unmet is the opposite of an inequality that has one bound.
func (h *hand) unmet(i derive.Inequality) string {
	if i.Within.Open() {
		return h.subject(i, i.Subject, false) + " < " + doc.Number(i.Within[0].Lo)
	}
	return h.subject(i, i.Subject, false) + " > " + doc.Number(i.Within[0].Hi)
}

// subject prints a formula with the piles' terms put in. An operand that is a sum gets brackets.
func (h *hand) subject(i derive.Inequality, e *formula.Expr, operand bool) string {
	if e.Op == formula.Num {
		return doc.Number(e.Value)
	}
	if e.Op == formula.Name {
		t := i.Pile(e.Name)
		return bracketed(h.term(t), operand && !t.Constant() && t.Plus != 0 && t.Over == 1)
	}
	sign, infix := map[formula.Op]string{formula.Add: " + ", formula.Mul: " · "}[e.Op]
	args := lists.Map(e.Args, func(arg *formula.Expr) string { return h.subject(i, arg, infix && arg.Op != e.Op) })
	if !infix {
		return string(e.Op) + "(" + strings.Join(args, ", ") + ")"
	}
	return bracketed(strings.Join(args, sign), operand && e.Op == formula.Add)
}

func bracketed(text string, needed bool) string {
	if needed {
		return "(" + text + ")"
	}
	return text
}

// within says that a quantity lies in a set: "x ≥ 5", "3 ≤ x ≤ 9", "x is one of 1, 4–6 or x ≥ 9".
func (h *hand) within(subject string, set span.Set) string {
	var below, between, above []string
	if len(set) > 0 && set[0].Lo <= -span.Inf {
		if set[0].Open() {
			return h.T("hand.any", h.unknown)
		}
		below, set = []string{subject + " ≤ " + doc.Number(set[0].Hi)}, set[1:]
	}
	if last := len(set) - 1; set.Open() {
		above, set = []string{subject + " ≥ " + doc.Number(set[last].Lo)}, set[:last]
	}
	if len(set) > 0 {
		between = []string{h.among(subject, set, subject == h.unknown)}
	}
	return strings.Join(slices.Concat(below, between, above), " "+h.T("common.or")+" ")
}

// among says that a quantity lies in a set, and never equates it with a range. Only a bare unknown may equal a list.
func (x *Explainer) among(subject string, set span.Set, bare bool) string {
	isRange := func(s span.Span) bool { return s.Len() > 2 }
	switch {
	case set.Len() == 1, bare && len(set) <= mostRanges && !slices.ContainsFunc(set, isRange):
		return subject + " = " + wording.Ranges(x.Lang, set, mostRanges)
	case len(set) == 1:
		return doc.Bounds(subject, set[0])
	}
	return x.T("hand.one_of", subject, wording.Ranges(x.Lang, set, mostRanges))
}

// values is a solution, without a lower end that is only the least S there is.
func (h *hand) values(set span.Set) string {
	if len(set) == 0 {
		return h.T("hand.no_values")
	}
	return h.within(h.unknown, h.WithoutFloor(set))
}

// listed is "S = 8", "1 ≤ S ≤ 8" or, of several ranges, just "1–8, 10".
func (h *hand) listed(set span.Set) string {
	if len(set) == 1 {
		return h.among(h.unknown, set, true)
	}
	return wording.Ranges(h.Lang, set, mostRanges)
}

// at is "at S = 8" or "at the values 1–8, 10".
func (h *hand) at(set span.Set) string {
	if len(set) == 1 {
		return h.T("hand.at", h.listed(set))
	}
	return h.T("hand.at_values", h.listed(set))
}
