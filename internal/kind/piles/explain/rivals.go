package explain

import (
	"slices"
	"strings"

	"kucha/internal/base/choose"
	"kucha/internal/base/span"
	"kucha/internal/kind/piles/derive"
	"kucha/output/doc"
	"kucha/solver/rules"
)

// answer picks a question's answer from its step, and says why no rival value fits.
func (h *hand) answer(question int, answer []int64) doc.Paragraph {
	q, s := h.g.Questions[question], h.Parts[question].Answer
	lead := h.conclusion(answer)
	if s == nil {
		return doc.Paragraph{Lead: lead, Text: h.fitting(q)}
	}
	fitting, stages := "", h.Parts[question].Stages
	justFound := len(stages) > 0 && stages[len(stages)-1].Step == s
	if inRange := h.sets.Both(s.Values, span.Set{q.Starts.Ranges[0]}); !justFound || !slices.Equal(inRange, s.Values) {
		fitting = choose.If(len(inRange) == 0, h.T("solution.fit_none"), h.T("hand.in_range", h.listed(inRange)))
	}
	return doc.Paragraph{Lead: lead, Text: doc.Sentences(fitting, h.noOthers(q, s, answer))}
}

var rivalsOf = map[string]string{
	rules.Min: "hand.no_smaller", rules.Min2: "hand.no_other_smaller",
	rules.Max: "hand.no_larger", rules.Max2: "hand.no_other_larger", rules.MinMax: "hand.no_outer",
}

func (h *hand) noOthers(q *rules.Question, s *derive.Step, answer []int64) string {
	var reasons []string
	for _, r := range s.Rejections(derive.Rivals(q, answer)) {
		switch values := h.listed(r.Values); {
		case r.Taken != nil:
			reasons = append(reasons, h.T("hand.lies_in", values, r.Taken.Cond.Rank.String()))
		case r.Failed != nil && s.Into > rules.W(0):
			move := h.moveName(r.Failed.Option)
			if h.g.Piles > 1 {
				move = h.T("hand.move_to", h.place(r.Failed.After))
			}
			key := choose.If(s.Into == rules.W(1), "hand.escapes", "hand.escapes_all")
			reasons = append(reasons, h.T(key, values, move, strings.Join(winsUpTo(s.Into), h.T("hand.nor"))))
		case r.Failed != nil:
			reasons = append(reasons, h.T("hand.plays_on", values))
		default:
			reasons = append(reasons, h.T("hand.no_move", values, h.aim(s)))
		}
	}
	if reasons == nil {
		return ""
	}
	key, extreme := rivalsOf[q.Find]
	return h.T(choose.If(extreme && q.Report == nil, key, "hand.no_others"), strings.Join(reasons, "; "))
}
